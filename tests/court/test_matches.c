/* Whole matches. These are small samples with wide bounds; ponder-court(6) has the full figures. */
#include "court/scenes.h"

static const char *const brains[] = {"basic", "steal", "brawler", "pro"};

TEST(every_pairing_scores_on_every_map_and_preset)
{
    uint32_t seed = 0;
    for (const struct map_info *map = court_game.maps; map->name; map++)
        for (int32_t preset = 0; preset < PRESET_COUNT; preset++)
            for (int32_t pair = 0; pair < 16; pair++) {
                const struct line options =
                    line_of("preset=%s ally=%s enemy=%s", preset_names[preset], brains[pair / 4],
                            brains[pair % 4]);
                const struct outcome outcome =
                    trial_play(&court_game, map->name, options.text, ++seed).outcome;
                assert_int_not_equal(outcome.winner, NO_TEAM);
                assert_true(outcome.score[outcome.winner] > 0);
            }
}

TEST(pro_beats_each_published_brain_from_either_side)
{
    for (int32_t brain = 0; brain < 3; brain++) {
        const struct line home = line_of("ally=pro enemy=%s", brains[brain]);
        const struct line away = line_of("ally=%s enemy=pro", brains[brain]);
        assert_in_range(wins("duel", home.text, 0, 50) + wins("duel", away.text, 1, 50), 75, 100);
        assert_in_range(wins("pairs", home.text, 0, 50) + wins("pairs", away.text, 1, 50), 75, 100);
    }
}

TEST(neither_side_is_favoured)
{
    assert_in_range(wins("duel", "preset=classic game_time=20", 0, 300), 125, 175);
    assert_in_range(wins("pairs", "enemy=pro same_reflexes=yes game_time=20", 0, 200), 80, 120);
}

TEST(presets_get_harder)
{
    const int32_t easy = wins("duel", "preset=easy ally=starter", 0, 30);
    const int32_t normal = wins("duel", "preset=normal ally=starter", 0, 30);
    assert_true(easy > normal && normal > wins("duel", "preset=hard ally=starter", 0, 30));
}

TEST(random_opponents_get_harder_with_depth)
{
    const int32_t top = wins("random", "depth=1", 0, 40),
                  middle = wins("random", "depth=24", 0, 40);
    const int32_t bottom = wins("random", "depth=40", 0, 40);
    assert_true(top >= 34 && top > middle && middle > bottom && bottom <= 16);
}

TEST(orders_alone_give_the_same_match)
{
    struct trial *trial = trial_open(&court_game, "threes", "game_time=40");
    struct match *replay = match_new(trial->setup);
    while (!trial->match->head->over) {
        trial_run(trial, 1);
        match_step(replay, &(struct tick_input){.orders = trial->match->orders.items,
                                                .order_count = trial->match->orders.count,
                                                .brains_off = true});
        assert_true(match_hash(replay) == match_hash(trial->match));
    }
    match_free(replay);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pairing_scores_on_every_map_and_preset),
        cmocka_unit_test(pro_beats_each_published_brain_from_either_side),
        cmocka_unit_test(neither_side_is_favoured),
        cmocka_unit_test(presets_get_harder),
        cmocka_unit_test(random_opponents_get_harder_with_depth),
        cmocka_unit_test(orders_alone_give_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
