/* Whole matches. Only claims with a wide margin are here: bench_balance_court.c has the rates. */
#include "court/scenes.h"

static const char *const brains[] = {"basic", "steal", "brawler", "pro"};

/* Each map is played under each preset, and the 16 pairings take turns. */
TEST(every_pairing_map_and_preset_gives_a_winner)
{
    uint32_t seed = 0;
    for (const struct map_info *map = court_game.maps; map->name; map++)
        for (int32_t preset = 0; preset < PRESET_COUNT; preset++, seed++) {
            const uint32_t pair = seed + seed / 16;
            const struct line options = line_of("preset=%s ally=%s enemy=%s", preset_names[preset],
                                                brains[pair / 4 % 4], brains[pair % 4]);
            const struct outcome outcome =
                trial_play(&court_game, map->name, options.text, seed).outcome;
            assert_int_not_equal(outcome.winner, NO_TEAM);
            assert_true(outcome.score[outcome.winner] > 0);
        }
}

TEST(pro_beats_each_published_brain_from_either_side)
{
    for (int32_t brain = 0; brain < 3; brain++) {
        const struct line home = line_of("ally=pro enemy=%s", brains[brain]);
        const struct line away = line_of("ally=%s enemy=pro", brains[brain]);
        assert_in_range(wins("duel", home.text, 0, 3) + wins("duel", away.text, 1, 3), 4, 6);
        assert_in_range(wins("pairs", home.text, 0, 3) + wins("pairs", away.text, 1, 3), 4, 6);
    }
}

TEST(random_opponents_get_harder_with_depth)
{
    assert_true(wins("random", "depth=1", 0, 8) >= wins("random", "depth=40", 0, 8) + 3);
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
        cmocka_unit_test(every_pairing_map_and_preset_gives_a_winner),
        cmocka_unit_test(pro_beats_each_published_brain_from_either_side),
        cmocka_unit_test(random_opponents_get_harder_with_depth),
        cmocka_unit_test(orders_alone_give_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
