/* A gauntlet in tmux: a match, an upgrade, a hang-up, and the end. */
#include "cli/games.h"
#include "match/spelling.h"
#include "store/gauntlet.h"
#include "store/store.h"
#include "support/tmux.h"

/* Leaves the run of `seed` a moment before its first win, as if a person had played like the
 * stand-in: no test can steer that well through a terminal. */
static void nearly_win(uint32_t seed)
{
    struct run run = {.games = games, .seed = seed, .depth = 1};
    struct error error;
    struct setup *setup = run_setup(&run, &error);
    require(setup);
    struct timeline *brain = timeline_new(setup, NULL), *person = timeline_new(setup, NULL);
    const int32_t seat = match_person(person->match);
    timeline_stand_in(brain);
    while (timeline_step(brain, NULL))
        for (int32_t i = 0; i < brain->match->orders.count; i++)
            if (brain->match->orders.items[i].agent == seat)
                *LIST_PUSH(person->script.cues) =
                    (struct cue){brain->end - 1, true, brain->match->orders.items[i]};
    assert_int_equal(match_outcome(brain->match).winner, 0);
    timeline_seek(person, brain->end - 1);
    require(store_record(person, (struct recording_notes){PURPOSE_GAUNTLET, TICK_LIMIT}, &error));
    run.recording = line_of("%s", strrchr(recorder_path(person), '/') + 1);
    require(run_save(&run, &error));
    timeline_free(brain);
    timeline_free(person);
    setup_free(setup);
}

TEST(a_run_goes_through_a_win_an_upgrade_a_hang_up_and_death)
{
    test_folder();
    nearly_win(11);
    tmux_start(80, 24, "ponder gauntlet --seed 11");
    assert_contains(tmux_wait("Resumed"), "gauntlet depth 1");
    /* Reading is allowed; changing, and looking ahead, are not. */
    tmux_type(":set gap_ratio=9");
    tmux_wait("One life");
    tmux_keys(">");
    tmux_wait("has to be played");
    tmux_keys("< < p");
    tmux_wait("YOU WIN");
    tmux_keys("Enter");
    assert_contains(tmux_wait("Choose an upgrade"), "Next: court");

    tmux_start(80, 24, "ponder resume --step");
    assert_contains(tmux_wait("Choose an upgrade"), "depth 2   100 points");
    tmux_keys("Down Enter");
    tmux_wait("gauntlet depth 2");
    tmux_keys("Left Left Left z z p");
    const int32_t tick = tmux_tick();
    assert_int_equal(test_shell("grep -c '^upgrade court ' state/ponder/gauntlets/all-11"), 0);

    tmux_start(80, 24, "ponder resume --speed 100");
    tmux_wait("Resumed");
    assert_int_equal(tmux_tick(), tick);
    tmux_keys("p");
    tmux_wait("GAME OVER");
    tmux_keys("Enter");
    assert_contains(tmux_wait("The run ended at depth 2"), ">  1.     100     1  all");
    tmux_keys("Enter");
    assert_contains(tmux_wait(" later: "), "PAUSED");
    tmux_keys("q");
    tmux_wait("exit 0");
    assert_int_equal(test_shell("ponder resume"), 1);
    assert_contains(test_output(), "no unfinished match");
}

TEST(a_daily_run_takes_its_seed_from_the_date)
{
    tmux_start(80, 24, "date -u +'seed %%Y%%m%%d' >before; ponder gauntlet space --daily");
    const struct line title = line_of("%.100s", tmux_wait("Next: space"));
    test_shell("{ cat before; date -u +'seed %%Y%%m%%d'; } | tr '\\n' ,");
    require(strstr(title.text, "seed "));
    assert_contains(test_output(), line_of("%.13s", strstr(title.text, "seed ")).text);
}

TEST(an_upgrade_changes_its_knob_and_nothing_else)
{
    for (int32_t g = 0; games[g]; g++)
        for (const struct upgrade *upgrade = games[g]->upgrades; upgrade && upgrade->name;
             upgrade++) {
            struct run run = {.games = games, .only = games[g], .seed = 3, .depth = 4};
            struct error error;
            struct setup *plain = run_setup(&run, &error);
            *LIST_PUSH(run.upgrades) = (struct taken_upgrade){games[g], upgrade};
            require(run_save(&run, &error));
            run.upgrades.count = 0;
            assert_int_equal(run_load(&run, &error), RUN_FOUND);
            struct setup *better = run_setup(&run, &error);
            require(plain && better);
            assert_string_equal(plain->map_text, better->map_text);
            for (int32_t i = 0; i < plain->knob_count; i++)
                assert_int_equal(plain->settings.knobs[i] != better->settings.knobs[i],
                                 i == TABLE_FIND(games[g]->knobs, upgrade->knob));
            setup_free(plain);
            setup_free(better);
            run_remove(&run);
            run_free(&run);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_goes_through_a_win_an_upgrade_a_hang_up_and_death),
        cmocka_unit_test(a_daily_run_takes_its_seed_from_the_date),
        cmocka_unit_test(an_upgrade_changes_its_knob_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
