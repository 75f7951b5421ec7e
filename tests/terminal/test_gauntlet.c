/* Gauntlets and puzzles in tmux: stakes, focus, and writers that have gone stale. */
#include "cli/games.h"
#include "run/rooms.h"
#include "run/run_file.h"
#include "store/progress.h"
#include "support/pty.h"
#include "support/runner.h"
#include "support/tmux.h"

/* Leaves a run of seek with one heart, at the door of its first room of that kind. */
static void store_a_run(enum room_kind kind, bool is_elite)
{
    struct run run = {.games = games, .only = games[4], .seed = 2};
    struct way_on rooms[ROOM_LIMIT], *way = rooms;
    struct error error;
    test_shell("rm -rf state");
    require(run_claim(&run, false, &error) == RUN_NONE);
    for (run_rooms(&run, rooms); way->kind != kind || !way->elite == is_elite;)
        way++;
    run.taken = *way;
    memset(run.cards, 0, sizeof run.cards);
    run.cards[CARD_BLIND] = run.cards[CARD_TURNCOAT] = run.cards[CARD_UNDO] = 1;
    run.hearts = 1;
    run.coins = 45;
    require(run_save(&run, &error) == RUN_OK);
    run_free(&run);
}

TEST(a_newcomer_wins_the_first_room_by_a_bend_and_meets_it_once)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder gauntlet --seed 5 --speed 100");
    tmux_wait("an ambush");
    assert_contains(tmux_wait("e: end phase"), "Press i");
    tmux_keys("i");
    tmux_wait("times in 10");
    tmux_keys("i");
    tmux_wait("Bent.");
    tmux_keys("e e");
    assert_contains(tmux_wait("turn 2/"), "t2 is down");
    tmux_keys("Space Space");
    tmux_wait("YOU WIN");
    tmux_keys("Enter");
    tmux_wait("keeper");
    tmux_start(80, 24, "ponder gauntlet --seed 6");
    tmux_wait("Find the stairs");
}

TEST(a_kiosk_visitor_wins_the_first_room_over_a_slow_and_distant_link)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start(80, 24, "exec ponder gauntlet --seed 5 --kiosk --speed 100");
    pty->bytes_per_second = 2000;
    pty->answer_delay = 300 * MILLISECOND;
    pty_wait(pty, "e: end phase");
    pty_send(pty, "i");
    pty_wait(pty, "in 10");
    pty_send(pty, "i");
    pty_wait(pty, "Bent.");
    pty_send(pty, "ee");
    pty_wait(pty, "t2 is down");
    pty_send(pty, "  ");
    pty_wait(pty, "YOU WIN");
    pty_send(pty, "\r");
    pty_wait(pty, "keeper");
    pty_free(pty);
}

TEST(the_pace_of_a_walk_is_not_that_of_the_next_match)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder gauntlet tank --seed 5");
    tmux_wait("Find the stairs");
    tmux_keys("+ + + 2");
    assert_lacks(tmux_wait("STEP"), "x8");
}

TEST(a_purchase_stands_though_the_run_is_killed)
{
    store_a_run(ROOM_SHOP, false);
    tmux_start(80, 24, "ponder gauntlet seek --seed 2");
    tmux_wait("coins 45");
    tmux_keys("Enter");
    tmux_wait("sold");
    tmux_start(80, 24, "ponder resume");
    assert_null(strstr(tmux_wait("sold"), "coins 45"));
}

TEST(one_may_step_back_from_an_elite_and_it_is_still_there)
{
    store_a_run(ROOM_MATCH, true);
    tmux_start(80, 24, "ponder gauntlet seek --seed 2");
    tmux_wait("Step back");
    tmux_keys("Down Enter");
    assert_contains(tmux_wait("You step back"), "hearts 1 of 5");
    assert_int_equal(test_shell("grep -x 'cleared 0' state/ponder/gauntlets/seek-2"), 0);
    assert_int_equal(test_shell("grep ^taken state/ponder/gauntlets/seek-2"), 1);
}

TEST(an_undo_takes_back_a_death_and_does_not_come_back_with_resume)
{
    store_a_run(ROOM_MATCH, false);
    tmux_start(80, 24, "ponder gauntlet seek --seed 2 --speed 100");
    tmux_wait("charges 3");
    tmux_keys("z .");
    assert_contains(tmux_wait("GAME OVER"), "u undo it");
    tmux_keys("u");
    assert_contains(tmux_wait("Gone back"), "charges 2");
    const int32_t tick = tmux_tick();
    tmux_keys(">");
    tmux_wait("has to be played");

    tmux_start(80, 24, "ponder resume --speed 100");
    assert_contains(tmux_wait("Resumed"), "charges 2");
    tmux_keys("p");
    tmux_wait("PAUSED");
    assert_int_equal(tmux_tick(), tick);
    tmux_keys("p z .");
    tmux_wait("GAME OVER");
    tmux_keys("Enter");
    tmux_wait("This is kept in");
    tmux_keys("q");
    tmux_wait("exit 0");
    assert_int_equal(test_shell("grep -q 'ended on floor 1, in seek' state/ponder/stories/*"), 0);
    assert_int_equal(test_shell("ponder resume"), 1);
    assert_contains(test_output(), "no unfinished match");
}

TEST(a_stale_copy_does_not_bring_a_dead_run_back)
{
    store_a_run(ROOM_MATCH, false);
    struct pty *stale = pty_start(80, 24, "exec ponder gauntlet seek --seed 2");
    pty_wait(stale, "charges");
    pty_send(stale, ".p");
    pty_wait(stale, "PAUSED");
    tmux_start(80, 24, "ponder resume --speed 100");
    tmux_wait("Resumed");
    tmux_keys("z .");
    tmux_wait("GAME OVER");
    tmux_keys("Enter");
    tmux_wait("This is kept in");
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
        pty_wait(visitors[i], "keeper");
        pty_send(visitors[i], ".p");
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
    assert_contains(tmux_wait("keeper"), "hearts 5 of 5");
    assert_int_equal(test_shell("grep -q 'Flak vests' state/ponder/gauntlets/all-20261225"), 0);
}

TEST(a_run_of_the_first_release_reaches_the_ending_with_its_upgrades)
{
    struct run run = {.games = games, .seed = 20261225};

    struct way_on rooms[ROOM_LIMIT];
    struct error error;
    take_the_first_releases_state();
    require(run_claim(&run, false, &error) == RUN_OK);
    assert_int_equal(run.depth, 3);

    while (run.floor <= RUN_FLOORS) {
        runner_walk(&run, run_rooms(&run, rooms) - 1);
        struct setup *setup = run_setup(&run, &run.taken, &error);
        require(setup);
        setup_free(setup);
        run_win(&run);
        require(run_save(&run, &error) == RUN_OK && run_load(&run, &error) == RUN_OK);
    }
    assert_int_equal(run.bonuses.count, 2);
    run_free(&run);
    tmux_start(80, 24, "ponder gauntlet --seed 20261225");
    tmux_wait("you are through");
    tmux_keys("Enter");
    assert_contains(tmux_wait("This is kept in"), "Flak vests");
}

TEST(no_two_doors_of_a_floor_offer_the_same_and_no_boss_comes_twice)
{
    for (uint32_t seed = 0; seed < 600; seed++) {
        struct run run = {.games = games, .only = games[seed % 6], .seed = seed};
        const struct elite *bosses[RUN_FLOORS];
        for (run.floor = 1; run.floor <= RUN_FLOORS; run.floor++) {
            struct way_on rooms[ROOM_LIMIT];
            const int32_t count = run_rooms(&run, rooms);
            bosses[run.floor - 1] = rooms[count - 1].elite;
            require(rooms[count - 1].elite->boss);
            for (const struct way_on *a = rooms + 1; a < rooms + count - 1; a++)
                for (const struct way_on *b = rooms + 1; b < a; b++)
                    require(a->card != b->card || (a->card == NO_CARD && a->kind != b->kind));
        }
        require(bosses[0] != bosses[1] && bosses[1] != bosses[2] && bosses[0] != bosses[2]);
    }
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
    tmux_type(":puzzle too-easy 2 avoid event=scored");
    tmux_wait("solved with no pin");
    assert_int_equal(test_shell("rm state/ponder/saved/too-easy*"), 0);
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
    tmux_wait("New run");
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
        cmocka_unit_test_teardown(a_newcomer_wins_the_first_room_by_a_bend_and_meets_it_once,
                                  tmux_stop),
        cmocka_unit_test_teardown(a_kiosk_visitor_wins_the_first_room_over_a_slow_and_distant_link,
                                  tmux_stop),
        cmocka_unit_test_teardown(the_pace_of_a_walk_is_not_that_of_the_next_match, tmux_stop),
        cmocka_unit_test_teardown(a_purchase_stands_though_the_run_is_killed, tmux_stop),
        cmocka_unit_test_teardown(one_may_step_back_from_an_elite_and_it_is_still_there, tmux_stop),
        cmocka_unit_test_teardown(an_undo_takes_back_a_death_and_does_not_come_back_with_resume,
                                  tmux_stop),
        cmocka_unit_test_teardown(a_stale_copy_does_not_bring_a_dead_run_back, tmux_stop),
        cmocka_unit_test_teardown(two_kiosk_visitors_get_a_daily_run_each, tmux_stop),
        cmocka_unit_test_teardown(a_run_of_the_first_release_goes_on, tmux_stop),
        cmocka_unit_test_teardown(a_run_of_the_first_release_reaches_the_ending_with_its_upgrades,
                                  tmux_stop),
        cmocka_unit_test_teardown(no_two_doors_of_a_floor_offer_the_same_and_no_boss_comes_twice,
                                  tmux_stop),
        cmocka_unit_test_teardown(every_relic_and_elite_makes_a_match_and_is_kept_in_the_run,
                                  tmux_stop),
        cmocka_unit_test_teardown(a_puzzle_is_solved_by_keys_with_hints_and_is_remembered,
                                  tmux_stop),
        cmocka_unit_test_teardown(
            a_puzzle_is_saved_from_the_inspector_and_then_listed_proved_and_played, tmux_stop),
        cmocka_unit_test_teardown(
            the_bestiary_keeps_those_that_were_met_and_the_flaws_of_the_beaten, tmux_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
