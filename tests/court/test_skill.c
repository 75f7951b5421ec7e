/* Whether the game takes skill. These are small samples with wide bounds; `make bench` has more. */
#include "court/person.h"

TEST(two_keys_pressed_blind_lose)
{
    assert_in_range(skill_best_loop(&court_game, "duel", "", "c v", 6, 40).wins, 0, 12);
}

TEST(presets_get_harder_for_a_person)
{
    const int32_t easy = person_plays("duel", "preset=easy", 40).wins;
    const int32_t normal = person_plays("duel", "preset=normal", 40).wins;
    assert_in_range(normal, 24, 38);
    assert_true(easy > normal && normal > person_plays("duel", "preset=hard", 40).wins);
}

TEST(a_person_does_worse_without_each_skill)
{
    static const char *const lacks[] = {"dodges=no", "aims=no", "paces=no", "hot_streak=0"};
    const int32_t whole = person_plays("duel", "", 60).margin;
    for (int32_t i = 0; i < COUNT(lacks); i++)
        assert_true(person_plays("duel", lacks[i], 60).margin < whole - 60);
}

/* At the middle boss's depth. Near the top an elite is beaten either way. */
TEST(using_an_elites_flaw_wins_more_than_ignoring_it)
{
    static const char *const tricks[] = {"keeps_away", "stays_out", "waits_at_arc", "feints"};
    assert_int_equal(TABLE_COUNT(court_game.run.elites), COUNT(tricks));
    for (int32_t i = 0; i < COUNT(tricks); i++) {
        const struct line match =
            line_of("%s depth=8 %s", court_game.run.settings, court_game.run.elites[i].settings);
        const int32_t ignoring = person_plays("random", match.text, 250).wins;
        const int32_t using =
            person_plays("random", line_of("%s %s=yes", match.text, tricks[i]).text, 250).wins;
        print_message("%s: %d and %d of 250\n", court_game.run.elites[i].name, ignoring, using);
        assert_true(using >= ignoring + 20);
    }
}

TEST(each_relic_wins_more_matches)
{
    const double bare = gauntlet_share(NULL, 88);
    for (const struct relic *relic = court_game.run.relics; relic->name; relic++) {
        const double share = gauntlet_share(relic, 88);
        print_message("%s: %.0f%%, from %.0f%%\n", relic->name, share, bare);
        assert_true(share >= bare + 4);
    }
}

TEST(the_ladder_rises_from_bottom_to_middle_to_top)
{
    const int32_t bottom = person_plays("bricklayers", "", 30).wins;
    const int32_t middle = person_plays("wall", "", 30).wins;
    assert_true(bottom >= 25 && bottom > middle && middle > person_plays("king", "", 30).wins);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_pressed_blind_lose),
        cmocka_unit_test(presets_get_harder_for_a_person),
        cmocka_unit_test(a_person_does_worse_without_each_skill),
        cmocka_unit_test(using_an_elites_flaw_wins_more_than_ignoring_it),
        cmocka_unit_test(each_relic_wins_more_matches),
        cmocka_unit_test(the_ladder_rises_from_bottom_to_middle_to_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
