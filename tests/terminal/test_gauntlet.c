/* Gauntlets and puzzles in tmux: stakes, focus, and writers that have gone stale. */
#include "cli/games.h"
#include "run/run_file.h"
#include "store/progress.h"
#include "support/pty.h"
#include "support/tmux.h"

static void begin_a_run(void)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder gauntlet seek --seed 2 --speed 100");
    tmux_wait("Choose your way on");
    tmux_keys("Enter");
    tmux_wait("gauntlet depth 1");
}

TEST(focus_undoes_a_death_and_does_not_come_back_with_resume)
{
    begin_a_run();
    tmux_keys(".");
    assert_contains(tmux_wait("GAME OVER"), "u undo it (focus 3)");
    tmux_keys("u");
    assert_contains(tmux_wait("Gone back"), "focus 2");
    const int32_t tick = tmux_tick();
    tmux_keys(">");
    tmux_wait("has to be played");

    tmux_start(80, 24, "ponder resume --speed 100");
    assert_contains(tmux_wait("Resumed"), "focus 2");
    assert_int_equal(tmux_tick(), tick);
    tmux_keys("p");
    tmux_wait("GAME OVER");
    tmux_keys("Enter");
    tmux_wait("The run ended at depth 1");
    tmux_keys("Enter");
    tmux_wait("PAUSED");
    tmux_keys("q");
    tmux_wait("exit 0");
    assert_int_equal(test_shell("ponder resume"), 1);
    assert_contains(test_output(), "no unfinished match");
}

TEST(a_stale_copy_does_not_bring_a_dead_run_back)
{
    test_shell("rm -rf state");
    struct pty *stale = pty_start(80, 24, "exec ponder gauntlet seek --seed 2 --step");
    pty_wait(stale, "Choose your way on");
    pty_send(stale, "\r.p");
    pty_wait(stale, "PAUSED");
    tmux_start(80, 24, "ponder resume --speed 100");
    tmux_wait("Resumed");
    tmux_keys("p");
    tmux_wait("GAME OVER");
    tmux_keys("Enter");
    tmux_wait("The run ended");
    pty_hang_up(stale);
    pty_wait_exit(stale);
    pty_free(stale);
    assert_int_not_equal(test_shell("ls state/ponder/gauntlets | grep seek"), 0);
}

TEST(two_kiosk_visitors_get_a_daily_run_each)
{
    struct pty *visitors[2];
    test_shell("rm -rf state");
    for (int32_t i = 0; i < 2; i++) {
        visitors[i] = pty_start(80, 24, "exec ponder gauntlet court --daily --kiosk --step");
        pty_wait(visitors[i], "Choose your way on");
        pty_send(visitors[i], "\r.p");
        pty_wait(visitors[i], "PAUSED");
    }
    assert_int_equal(test_shell("[ $(ls state/ponder/gauntlets | grep -c court) = 2 ]"), 0);
    pty_free(visitors[0]);
    pty_free(visitors[1]);
}

static void take_the_first_releases_state(void)
{
    char *top = realpath("tests/recordings/1.0.0/state", NULL);
    test_shell("rm -rf state; cp -R '%s' . && chmod -R u+w state", top);
    free(top);
}

TEST(a_run_of_the_first_release_goes_on)
{
    take_the_first_releases_state();
    tmux_start(80, 24, "ponder gauntlet --seed 20261225 --step");
    assert_contains(tmux_wait("depth 3"), "Flak vests");
    tmux_keys("Enter");
    tmux_wait("gauntlet depth 3");
}

TEST(a_run_of_the_first_release_reaches_the_ending_with_its_upgrades)
{
    struct run run = {.games = games, .seed = 20261225};

    struct way_on ways[WAY_LIMIT];
    struct error error;
    take_the_first_releases_state();
    require(run_claim(&run, false, &error) == RUN_OK);
    assert_int_equal(run.depth, 3);

    while (run.depth <= RUN_DEPTHS) {
        require(run_ways(&run, NULL, ways) > 0);
        struct setup *setup = run_setup(&run, &ways[0], &error);
        require(setup);
        setup_free(setup);
        run_win(&run, &ways[0], 0);
        require(run_save(&run, &error) == RUN_OK && run_load(&run, &error) == RUN_OK);
    }
    assert_int_equal(run.bonuses.count, 2);
    run_free(&run);
    tmux_start(80, 24, "ponder gauntlet --seed 20261225");
    assert_contains(tmux_wait("you are through"), "Flak vests");
    tmux_keys("Enter");
    assert_contains(tmux_wait("12 won"), "600     3  all");
}

TEST(every_relic_and_elite_makes_a_match_and_is_kept_in_the_run)
{
    for (int32_t g = 0; games[g]; g++) {
        struct run run = {.games = games, .only = games[g], .seed = 3};
        struct error error;
        require(run_claim(&run, false, &error) != RUN_FAILED);
        for (const struct relic *relic = games[g]->run.relics; relic->name; relic++)
            *LIST_PUSH(run.relics) = (struct game_relic){games[g], relic};
        require(run_save(&run, &error) == RUN_OK && run_load(&run, &error) == RUN_OK);
        assert_int_equal(run.relics.count, TABLE_COUNT(games[g]->run.relics));
        for (const struct elite *elite = games[g]->run.elites; elite->name; elite++) {
            struct setup *setup =
                run_setup(&run, &(struct way_on){.game = games[g], .elite = elite}, &error);
            if (!setup)
                test_fail("%s: %s", elite->name, error.text);
            setup_free(setup);
        }
        run_remove(&run);
        run_free(&run);
    }
}

TEST(a_puzzle_is_solved_by_keys_with_hints_and_is_remembered)
{
    tmux_start(80, 24, "ponder puzzle hard-rock --speed 20; ponder puzzle");
    tmux_wait("pins 1");
    tmux_keys("p");
    tmux_wait("if left alone");
    tmux_keys("H");
    tmux_wait("Hint: It swerves");
    tmux_keys("H H");
    tmux_wait("Hint: pin the step");
    tmux_keys("i");
    tmux_wait("Pinned");
    tmux_keys("p");
    tmux_wait("SOLVED, with 1 pin");
    tmux_keys("q");
    tmux_wait("solved");
    assert_int_equal(test_shell("grep -q hard-rock state/ponder/progress"), 0);
}

TEST(a_puzzle_is_saved_from_the_inspector_and_then_listed_proved_and_played)
{
    tmux_start(80, 24, "ponder watch court --seed 7 --ally starter --paused; ponder puzzle");
    tmux_wait("PAUSED");
    tmux_type(":goto 300");
    tmux_wait("tick 300 ");
    tmux_type(":puzzle stop-him 300 avoid event=nonsense");
    tmux_wait("unknown");
    tmux_keys("Escape");
    tmux_wait_gone("unknown");
    tmux_type(":puzzle hard-rock 300 avoid event=scored");
    tmux_wait("a shipped puzzle has that name");
    tmux_keys("Escape");
    tmux_wait_gone("a shipped puzzle");
    tmux_type(":puzzle stop-him 300 avoid event=scored");
    tmux_wait("Saved.");
    assert_int_equal(test_shell("ponder list puzzles | tail -1; ponder puzzle stop-him --solve"),
                     0);
    assert_contains(test_output(), "stop-him             court ");
    assert_contains(test_output(), "--try");
    tmux_keys("q");
    tmux_wait("Daily puzzle");
    tmux_keys("End");
    tmux_wait("saved");
    tmux_keys("Enter");
    tmux_wait("tick 300 ");
    tmux_keys("p");
    tmux_wait("if left alone");
}

TEST(the_bestiary_keeps_those_that_were_met_and_the_flaws_of_the_beaten)
{
    test_shell("rm -rf state");
    struct error error;
    require(progress_add(FEAT_MET, "tank/sapper", &error) &&
            progress_add(FEAT_BEATEN, "tank/sapper", &error));
    tmux_start(80, 24, "ponder");
    tmux_wait("Gauntlet");
    tmux_keys("End Up Up Enter");
    tmux_wait("Bestiary");
    tmux_keys("Down Down Enter");
    const char *screen = tmux_wait("You have met 1 of");
    assert_contains(screen, "Its flaw: ");
    assert_contains(screen, "ponder brain tank sapper");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(focus_undoes_a_death_and_does_not_come_back_with_resume),
        cmocka_unit_test(a_stale_copy_does_not_bring_a_dead_run_back),
        cmocka_unit_test(two_kiosk_visitors_get_a_daily_run_each),
        cmocka_unit_test(a_run_of_the_first_release_goes_on),
        cmocka_unit_test(a_run_of_the_first_release_reaches_the_ending_with_its_upgrades),
        cmocka_unit_test(every_relic_and_elite_makes_a_match_and_is_kept_in_the_run),
        cmocka_unit_test(a_puzzle_is_solved_by_keys_with_hints_and_is_remembered),
        cmocka_unit_test(a_puzzle_is_saved_from_the_inspector_and_then_listed_proved_and_played),
        cmocka_unit_test(the_bestiary_keeps_those_that_were_met_and_the_flaws_of_the_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, tmux_stop);
}
