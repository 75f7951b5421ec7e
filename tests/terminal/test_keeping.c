/* Nothing that was played is lost: not to a kill, a second copy, a damaged file or a full disk. */
#include <signal.h>

#include "support/pty.h"

TEST(every_way_out_keeps_the_match_and_restores_the_terminal)
{
    enum { HANG_UP = -1, CONTROL_C = -2 };
    static const int ways[] = {SIGHUP, SIGTERM, SIGINT, SIGKILL, SIGABRT, HANG_UP, CONTROL_C};
    for (int32_t i = 0; i < COUNT(ways); i++) {
        test_shell("rm -rf state");
        struct pty *pty =
            pty_start_paused(ways[i] == HANG_UP ? "trap '' HUP;" : "ulimit -c 0;", "");
        pty_send(pty, ">>.");
        pty_wait_screen(pty, "tick 121 ");
        if (ways[i] == HANG_UP)
            pty_hang_up(pty);
        else if (ways[i] == CONTROL_C)
            pty_send(pty, "\003");
        else
            kill(pty->process, ways[i]);
        const bool killed = ways[i] == SIGKILL || ways[i] == SIGABRT;
        assert_int_equal(pty_wait_exit(pty), killed ? 128 + ways[i] : 0);
        assert_true(ways[i] == HANG_UP || ways[i] == SIGKILL || pty_is_restored(pty));
        pty_free(pty);

        pty = pty_start(80, 24, "exec ponder resume");
        pty_wait(pty, "PAUSED tick 121 ");
        pty_quit_cleanly(pty);
        assert_int_equal(test_shell("ponder check state/ponder/matches/* && test $(ls "
                                    "state/ponder/matches | wc -l) = 1"),
                         0);
    }
}

TEST(a_kill_in_mid_play_loses_at_most_a_second)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 1 " PTY_ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "w");
    pty_wait_screen(pty, " 0:03 ");
    pty_free(pty);
    test_shell("ponder check state/ponder/matches/* | sed 's/.*recording, //'");
    assert_in_range(strtol(test_output(), NULL, 10), 120, TICK_LIMIT);
}

TEST(a_match_that_another_copy_still_holds_is_resumed_as_a_copy)
{
    test_shell("rm -rf state");
    struct pty *first = pty_start_paused("", "");
    pty_send(first, ">");
    pty_wait_screen(first, "tick 60 ");
    struct pty *second = pty_start(80, 24, "exec ponder resume tank");
    pty_wait(second, "PAUSED tick 60 ");
    pty_send(second, ">>");
    pty_send(first, ">");
    pty_quit_cleanly(first);
    pty_quit_cleanly(second);
    assert_int_equal(test_shell("ponder check state/ponder/matches/*"), 0);
    assert_contains(test_output(), " 120 ticks");
    assert_contains(test_output(), " 180 ticks");
}

TEST(a_damaged_recording_gives_its_good_part_and_is_not_lost)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start_paused("", "");
    pty_send(pty, ">>>");
    pty_quit_cleanly(pty);
    test_shell("f=$(ls state/ponder/matches/*); sed 's/^120 :hash .*/120 :hash 0000000000000000/' "
               "$f >bad; cp bad $f");
    pty = pty_start(80, 24, "exec ponder resume");
    pty_wait_screen(pty, "PAUSED tick 60 ");
    pty_wait_screen(pty, "good part");
    pty_quit_cleanly(pty);
    assert_int_equal(test_shell("find state -type f -exec cmp -s bad {} \\; -print | grep ."), 0);
}

TEST(resuming_adds_to_the_file_even_after_an_editor_marked_it)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start_paused("", "");
    pty_send(pty, ">>>");
    pty_quit_cleanly(pty);
    test_shell("cd state/ponder/matches; f=$(ls); { printf '\\357\\273\\277'; cat $f; } "
               ">../../marked; cp ../../marked $f; ls -i >../../node");
    pty = pty_start(80, 24, "exec ponder resume");
    pty_wait(pty, "PAUSED tick 180 ");
    pty_send(pty, ">");
    pty_quit_cleanly(pty);
    assert_int_equal(
        test_shell(
            "cd state/ponder/matches; ls -i | cmp - ../../node && ponder check /dev/stdin <$(ls)"),
        0);
    assert_contains(test_output(), " 240 ticks");
}

TEST(a_trace_that_is_cut_off_replaces_no_recording)
{
    assert_int_equal(test_shell("t='ponder trace tank --seed 7 --record m'; $t >/dev/null; cp m "
                                "whole; $t | head -3; cmp m whole &&"
                                "{ $t >&-; ponder check m; }"),
                     0);
    assert_lacks(test_output(), " 0 ticks");
    assert_int_equal(test_shell("ponder sim court --seeds 1-100000000 --jobs 2 --json >/dev/full"),
                     1);
}

TEST(a_maps_name_in_capitals_is_the_same_map_and_a_folders_name_stays_text)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start_paused("", "--map STAGE1");
    pty_send(pty, ":goto 99999\r");
    pty_wait(pty, "is over");
    pty_quit_cleanly(pty);
    assert_int_equal(test_shell("grep ' tank stage1 normal ' state/ponder/scores"), 0);
    pty = pty_start_paused("export XDG_STATE_HOME=\"$PWD/$(printf '\\033]0;x\\a')\";", "");
    pty_send(pty, ">:save mine\r");
    pty_wait(pty, "Saved as");
    pty_send(pty, "q");
    pty_wait_exit(pty);
    assert_lacks(pty->bytes.data, "\033]0;x");
    pty_free(pty);
}

TEST(a_kiosk_visitor_cannot_fill_the_disk)
{
    test_shell("rm -rf state");
    test_shell(
        "mkdir -p state/ponder/saved; head -c 17000000 /dev/zero >state/ponder/saved/big.ponder");
    struct pty *pty = pty_start_paused("", "--kiosk");
    pty_send(pty, ">:save more\r.");
    pty_send(pty, "\003");
    pty_wait_exit(pty);
    pty_free(pty);
    assert_int_equal(
        test_shell(
            "[ ! -e state/ponder/saved/more.ponder ] || [ ! -e state/ponder/saved/big.ponder ]"),
        0);
}

TEST(a_full_disk_or_an_unusable_home_gives_one_warning_and_play_goes_on)
{
    static const char *const faults[] = {"export XDG_STATE_HOME=/dev/null/state;",
                                         "ulimit -f 100;"};
    for (int32_t i = 0; i < COUNT(faults); i++) {
        test_shell("rm -rf state");
        struct pty *pty = pty_start_paused(faults[i], PTY_ENDLESS);
        if (i == 1)
            pty_send(pty, ":goto 30000\r");
        pty_wait_screen(pty, "Warning: cannot save");
        pty_send(pty, ":goto 30600\r");
        pty_wait_screen(pty, "tick 30600 ");
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_lacks(pty_text(pty), "Warning: cannot save");
        assert_contains(pty_text(pty), "not everything could be saved");
        pty_free(pty);
    }
    assert_int_equal(test_shell("ponder check state/ponder/matches/*"), 0);
}

TEST(copies_that_end_at_once_lose_no_score)
{
    test_shell("rm -rf state");
    struct pty *copies[4];
    for (int32_t i = 0; i < COUNT(copies); i++) {
        copies[i] = pty_start(80, 24, "exec ponder tank --seed %d --paused", i);
        pty_wait(copies[i], "p play");
    }
    for (int32_t i = 0; i < COUNT(copies); i++)
        pty_send(copies[i], ":goto 99999\r");
    for (int32_t i = 0; i < COUNT(copies); i++) {
        pty_wait(copies[i], "is over");
        pty_quit_cleanly(copies[i]);
    }
    test_shell(
        "grep ' tank stage1 normal ' state/ponder/scores | cut -d' ' -f5 | sort | tr -d '\\n'");
    assert_string_equal(test_output(), "0123");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_out_keeps_the_match_and_restores_the_terminal),
        cmocka_unit_test(a_kill_in_mid_play_loses_at_most_a_second),
        cmocka_unit_test(a_match_that_another_copy_still_holds_is_resumed_as_a_copy),
        cmocka_unit_test(a_damaged_recording_gives_its_good_part_and_is_not_lost),
        cmocka_unit_test(resuming_adds_to_the_file_even_after_an_editor_marked_it),
        cmocka_unit_test(a_trace_that_is_cut_off_replaces_no_recording),
        cmocka_unit_test(a_maps_name_in_capitals_is_the_same_map_and_a_folders_name_stays_text),
        cmocka_unit_test(a_kiosk_visitor_cannot_fill_the_disk),
        cmocka_unit_test(a_full_disk_or_an_unusable_home_gives_one_warning_and_play_goes_on),
        cmocka_unit_test(copies_that_end_at_once_lose_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
