/* Long work can be stopped, and a match stops by itself when its person is away. */
#include "support/pty.h"

TEST(a_match_pauses_when_its_person_is_away)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank " PTY_ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "w\033[O");
    pty_wait_screen(pty, "lost the focus");
    pty_send(pty, "p");
    pty_wait(pty, "no key for 15 s");
    pty_quit_cleanly(pty);
}

/* Work shows only after 0.3 s, and this match takes several times that to resume. */
TEST(resuming_a_very_long_match_shows_progress_and_stops_at_control_c)
{
    test_shell("rm -rf state");
    test_shell("mkdir -p state/ponder/matches; ponder trace seek --map flock --set "
               "time_limit=86400 --seed 1 --ticks 700000 --agent boid1 --when team=7 "
               "--record long >/dev/null;"
               "sed -e '$d' -e '/^ticks /d' -e 's/^person no/person yes/' long "
               ">state/ponder/matches/long.ponder; cp state/ponder/matches/long.ponder long");
    struct pty *pty = pty_start(80, 24, "exec ponder resume");
    pty_wait(pty, "Working");
    pty_send(pty, "\003");
    pty_wait_exit(pty);
    assert_true(pty_is_restored(pty));
    pty_free(pty);
    assert_int_equal(test_shell("cmp long state/ponder/matches/long.ponder && [ $(ls -A "
                                "state/ponder/matches | wc -l) = 1 ]"),
                     0);
}

#define LONG_SEARCH "watch seek --map flock --set time_limit=86400 --paused"

TEST(a_long_search_stops_at_any_key_and_in_a_kiosk_by_itself)
{
    for (int32_t kiosk = 0; kiosk < 2; kiosk++) {
        struct pty *pty =
            pty_start(80, 24, "exec ponder " LONG_SEARCH " %s", kiosk ? "--kiosk" : "");
        pty_wait(pty, "p play");
        pty_send(pty, "/team=9\r");
        pty_wait(pty, "Working");
        pty_send(pty, kiosk ? "" : "q");
        pty_wait_screen(pty, "Stopped");
        pty_send(pty, "/team=9\r");
        pty_wait(pty, "Working");
        pty_send(pty, "\003");
        assert_int_equal(pty_wait_exit(pty), 0);
        pty_free(pty);
    }
}

TEST(a_long_sim_shows_progress_and_stops_cleanly_on_control_c)
{
    struct pty *pty = pty_start(80, 24, "exec ponder sim court --seeds 1-100000000 --jobs 2");
    pty_wait(pty, "Ctrl-C stops");
    pty_send(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), 130);
    assert_contains(pty_text(pty), "Stopped early");
    assert_contains(pty_text(pty), "team 0 wins");
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_pauses_when_its_person_is_away),
        cmocka_unit_test(resuming_a_very_long_match_shows_progress_and_stops_at_control_c),
        cmocka_unit_test(a_long_search_stops_at_any_key_and_in_a_kiosk_by_itself),
        cmocka_unit_test(a_long_sim_shows_progress_and_stops_cleanly_on_control_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
