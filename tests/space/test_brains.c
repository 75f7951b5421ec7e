/* The shipped brains that are not the published AI, and what any brain may ask for. */
#include "space/scenes.h"

TEST(map_holds_the_charts_of_division_unchanged)
{
    const char *division = library_find(&space_game, "division", NULL)->text;
    assert_contains(library_find(&space_game, "map", NULL)->text,
                    strstr(division, "\n# Actionpoints are"));
}

TEST(the_starter_wins_a_fight_from_either_side)
{
    static const char level[] = LEADER("a", 0, "0,0,0", "") LEADER("b", 1, "3000,0,900", "");
    assert_int_equal(trial_play(&space_game, level, "ally=starter close=0", 1).outcome.winner, 0);
    assert_int_equal(trial_play(&space_game, level, "enemy=starter close=0", 1).outcome.winner, 1);
}

TEST(the_raider_hits_runs_and_comes_back)
{
    struct trial *trial =
        scene(LEADER("raider", 0, "0,0,0", "") HULK("prey", "1200,0,0"), "ally=raider");
    for (int32_t pass = 0; pass < 3; pass++) {
        trial_until_event(trial, "hit", "prey", 900);
        for (int32_t i = 0; i < 600 && !trial_step(trial, "raider", "turn_back"); i++)
            trial_run(trial, 1);
        assert_non_null(trial_step(trial, "raider", "turn_back"));
        assert_true(units_between(ship(trial, "raider")->at, ship(trial, "prey")->at) > 500);
    }
    trial_close(trial);
}

TEST(a_sides_brain_leaves_its_freighters_to_the_level)
{
    struct trial *trial = scene("convoy", "ally=starter");
    assert_string_equal(match_brain(trial->match, trial_agent(trial, "blue2"))->name, "starter");
    assert_string_equal(match_brain(trial->match, trial_agent(trial, "convoy"))->name, "map");
    trial_run(trial, 60);
    assert_string_equal(stance(trial, "convoy"), "fly");
    trial_close(trial);
}

TEST(one_ship_can_be_drafted_by_its_own_brain)
{
    struct trial *trial = scene("patrol", "seat:pirate1=division");
    assert_int_equal(ship(trial, "pirate1")->rank, CONTROLLER_DIVISION);
    assert_int_equal(ship(trial, "pirate2")->rank, CONTROLLER_PATROL);
    trial_close(trial);
}

TEST(the_shortlist_is_the_brains_to_choose)
{
    for (int32_t most = 1; most <= 3; most++) {
        struct trial *trial = scene(LEADER("lead", 0, "0,0,0", FIGHTALL) HULK("a", "900,0,0")
                                        HULK("b", "0,0,800") HULK("c", "0,700,0"),
                                    line_of("shortlist=%d", most).text);
        trial_run(trial, SLOT_TICKS + 1);
        assert_int_equal(trial_step(trial, "lead", "best")->candidates.count, most);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_holds_the_charts_of_division_unchanged),
        cmocka_unit_test(the_starter_wins_a_fight_from_either_side),
        cmocka_unit_test(the_raider_hits_runs_and_comes_back),
        cmocka_unit_test(a_sides_brain_leaves_its_freighters_to_the_level),
        cmocka_unit_test(one_ship_can_be_drafted_by_its_own_brain),
        cmocka_unit_test(the_shortlist_is_the_brains_to_choose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
