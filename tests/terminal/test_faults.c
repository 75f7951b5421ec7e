/* What goes wrong with terminal games, one fault at a time, on a bare pty. */
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/pty.h"

#define ENDLESS "--set lives=99 --set hq_armoured=yes --set enemies=200 --set time_limit=1800"

static void forget_matches(void)
{
    test_shell("rm -rf state");
}

static struct pty *start_paused(const char *before, const char *after)
{
    struct pty *pty = pty_start(80, 24, "%s exec ponder tank --seed 1 --paused %s", before, after);
    pty_wait(pty, "p play");
    return pty;
}

static void quit_cleanly(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_free(pty);
}

TEST(keys_work_as_real_terminals_send_them)
{
    struct pty *pty = start_paused("", "");
    pty_send(pty, "\033[C\033OC\033[1;5C\033On");
    pty_wait_screen(pty, "tick 4 ");
    pty_send(pty, "\033[D\033OD");
    pty_wait_screen(pty, "tick 2 ");
    /* A function key, a mouse report, a title report and a paste: all full of live keys. */
    pty_send(pty, "\033[15~\033[M>q>\033]l>>q\033\\\033[?1;2c\033[200~>>>qp\033[201~.");
    pty_wait_screen(pty, "PAUSED tick 3 ");
    /* Esc destroys nothing, and Ctrl-S freezes nothing. */
    pty_send(pty, "\033\033\033[C\023.");
    pty_wait_screen(pty, "PAUSED tick 5 ");
    quit_cleanly(pty);
}

TEST(the_numpad_drives_and_firing_does_not_stop_it)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 1 --step --record keys");
    pty_wait(pty, "STEP");
    pty_send(pty, "\033Ox \033Ot\033Ou");
    quit_cleanly(pty);
    test_shell("grep @player keys | cut -d' ' -f3- | tr '\\n' ,");
    assert_string_equal(test_output(), "drive up,fire,drive left,stop,");
}

TEST(a_lone_escape_pauses_without_a_second_key)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank " ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "\033");
    pty_wait(pty, "PAUSED");
    quit_cleanly(pty);
}

TEST(nothing_is_written_and_nothing_wakes_while_it_stands_still)
{
    static const char *const commands[] = {"puzzle", "tank --paused", "tank --step",
                                           "tactics --map mirror"};
    for (int32_t i = 0; i < COUNT(commands); i++) {
        struct pty *pty = pty_start(80, 24, "exec ponder %s", commands[i]);
        pty_wait(pty, i == 0 ? "Enter" : "? help");
        /* It must come to a whole second without a byte or a wake-up. */
        bool still = false;
        for (int32_t tries = 0; !still; tries++) {
            const int64_t wakes = pty_status(pty, "voluntary_ctxt_switches:"),
                          bytes = pty->bytes.length;
            pty_pump(pty, SECOND);
            still =
                wakes == pty_status(pty, "voluntary_ctxt_switches:") && bytes == pty->bytes.length;
            require(tries < 30);
        }
        quit_cleanly(pty);
    }
}

TEST(a_terminal_that_never_answers_is_asked_once_and_still_plays)
{
    struct pty *pty = pty_start(80, 24, "exec ponder watch tank --speed 4 --break tick=200");
    pty->mute = true;
    pty_wait(pty, "Breakpoint");
    assert_int_equal(pty->queries, 1);
    quit_cleanly(pty);
}

TEST(a_link_that_goes_silent_gets_few_frames_and_pauses_the_match)
{
    forget_matches();
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 2 " ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "w");
    pty_wait_queries(pty, pty->queries + 10);
    pty->mute = true;
    for (int32_t tries = 0, same = 0; same < 2; tries++) {
        test_shell("cat state/ponder/matches/* | wc -c");
        const struct line before = line_of("%s", test_output());
        pty_pump(pty, SECOND);
        test_shell("cat state/ponder/matches/* | wc -c");
        same = strcmp(before.text, test_output()) == 0 ? same + 1 : 0;
        require(tries < 40);
    }
    assert_in_range(pty->answers_due.count, 1, 12);
    pty->mute = false;
    pty_wait_screen(pty, "went silent");
    quit_cleanly(pty);
}

TEST(a_terminal_that_reads_nothing_blocks_nothing)
{
    struct pty *pty = pty_start(
        400, 120,
        "exec ponder watch space --map fleet --fps 60 --speed 4 --ticks 900 --record deaf");
    pty->deaf = true;
    for (int32_t tries = 0; test_shell("grep -q '900 :end' deaf") != 0; tries++) {
        pty_pump(pty, SECOND / 10);
        require(tries < 900);
    }
    pty->deaf = false;
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
}

TEST(no_late_answer_is_left_for_the_shell)
{
    struct pty *pty = pty_start(80, 24, "exec ponder watch tank");
    pty->answer_delay = 400 * MILLISECOND;
    pty_wait_queries(pty, 20);
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_int_equal(pty->answers_due.count, 0);
    assert_true(pty_is_restored(pty));
    pty_free(pty);
}

TEST(every_way_out_keeps_the_match_and_restores_the_terminal)
{
    enum { HANG_UP = -1, CONTROL_C = -2 };
    static const int ways[] = {SIGHUP, SIGTERM, SIGINT, SIGKILL, SIGABRT, HANG_UP, CONTROL_C};
    for (int32_t i = 0; i < COUNT(ways); i++) {
        forget_matches();
        struct pty *pty = start_paused(ways[i] == HANG_UP ? "trap '' HUP;" : "ulimit -c 0;", "");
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
        quit_cleanly(pty);
        assert_int_equal(test_shell("ponder check state/ponder/matches/* && test $(ls "
                                    "state/ponder/matches | wc -l) = 1"),
                         0);
    }
}

TEST(a_kill_in_mid_play_loses_at_most_a_second)
{
    forget_matches();
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 1 " ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "w");
    pty_wait_screen(pty, " 0:03 ");
    pty_free(pty);
    test_shell("ponder check state/ponder/matches/* | sed 's/.*recording, //'");
    assert_in_range(strtol(test_output(), NULL, 10), 120, TICK_LIMIT);
}

TEST(a_match_that_another_copy_still_holds_is_resumed_as_a_copy)
{
    forget_matches();
    struct pty *first = start_paused("", "");
    pty_send(first, ">");
    pty_wait_screen(first, "tick 60 ");
    struct pty *second = pty_start(80, 24, "exec ponder resume tank");
    pty_wait(second, "PAUSED tick 60 ");
    pty_send(second, ">>");
    pty_send(first, ">");
    quit_cleanly(first);
    quit_cleanly(second);
    assert_int_equal(test_shell("ponder check state/ponder/matches/*"), 0);
    assert_contains(test_output(), " 120 ticks");
    assert_contains(test_output(), " 180 ticks");
}

TEST(a_damaged_recording_gives_its_good_part_and_is_not_lost)
{
    forget_matches();
    struct pty *pty = start_paused("", "");
    pty_send(pty, ">>>");
    quit_cleanly(pty);
    test_shell("f=$(ls state/ponder/matches/*); sed 's/^120 :hash .*/120 :hash 0000000000000000/' "
               "$f >bad; cp bad $f");
    pty = pty_start(80, 24, "exec ponder resume");
    pty_wait_screen(pty, "PAUSED tick 60 ");
    pty_wait_screen(pty, "good part");
    quit_cleanly(pty);
    assert_int_equal(test_shell("find state -type f -exec cmp -s bad {} \\; -print | grep ."), 0);
}

TEST(resuming_adds_to_the_file_even_after_an_editor_marked_it)
{
    forget_matches();
    struct pty *pty = start_paused("", "");
    pty_send(pty, ">>>");
    quit_cleanly(pty);
    test_shell("cd state/ponder/matches; f=$(ls); { printf '\\357\\273\\277'; cat $f; } "
               ">../../marked; cp ../../marked $f; ls -i >../../node");
    pty = pty_start(80, 24, "exec ponder resume");
    pty_wait(pty, "PAUSED tick 180 ");
    pty_send(pty, ">");
    quit_cleanly(pty);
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

TEST(a_match_pauses_when_its_person_is_away)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank " ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "w\033[O");
    pty_wait_screen(pty, "lost the focus");
    pty_send(pty, "p");
    pty_wait(pty, "no key for 15 s");
    quit_cleanly(pty);
}

TEST(a_title_is_whole_and_stays_text)
{
    test_shell("{ printf 'title = \"Level #1 \\342\\200\\256\"\\n'; ponder map tank | grep -v "
               "^title; } >titled.map");
    struct pty *pty = start_paused("", "--map titled.map");
    assert_contains(pty->bytes.data, "#1");
    assert_lacks(pty->bytes.data, "\342\200\256");
    pty_send(pty, ":help\r");
    pty_wait_screen(pty, ":whynot ORDER");
    pty_send(pty, " ");
    quit_cleanly(pty);
}

TEST(a_maps_name_in_capitals_is_the_same_map_and_a_folders_name_stays_text)
{
    forget_matches();
    struct pty *pty = start_paused("", "--map STAGE1");
    pty_send(pty, ":goto 99999\r");
    pty_wait(pty, "is over");
    quit_cleanly(pty);
    assert_int_equal(test_shell("grep ' tank stage1 normal ' state/ponder/scores"), 0);
    pty = start_paused("export XDG_STATE_HOME=\"$PWD/$(printf '\\033]0;x\\a')\";", "");
    pty_send(pty, ">:save mine\r");
    pty_wait(pty, "Saved as");
    pty_send(pty, "q");
    pty_wait_exit(pty);
    assert_lacks(pty->bytes.data, "\033]0;x");
    pty_free(pty);
}

TEST(resuming_a_very_long_match_shows_progress_and_stops_at_control_c)
{
    forget_matches();
    test_shell("mkdir -p state/ponder/matches; ponder trace seek --map flock --set "
               "time_limit=86400 --seed 1 --ticks 100000 --when team=7 --record long >/dev/null;"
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

TEST(a_kiosk_visitor_cannot_fill_the_disk)
{
    forget_matches();
    test_shell(
        "mkdir -p state/ponder/saved; head -c 17000000 /dev/zero >state/ponder/saved/big.ponder");
    struct pty *pty = start_paused("", "--kiosk");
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
        forget_matches();
        struct pty *pty = start_paused(faults[i], ENDLESS);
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
    forget_matches();
    struct pty *copies[4];
    for (int32_t i = 0; i < COUNT(copies); i++) {
        copies[i] = pty_start(80, 24, "exec ponder tank --seed %d --paused", i);
        pty_wait(copies[i], "p play");
    }
    for (int32_t i = 0; i < COUNT(copies); i++)
        pty_send(copies[i], ":goto 99999\r");
    for (int32_t i = 0; i < COUNT(copies); i++) {
        pty_wait(copies[i], "is over");
        quit_cleanly(copies[i]);
    }
    test_shell(
        "grep ' tank stage1 normal ' state/ponder/scores | cut -d' ' -f5 | sort | tr -d '\\n'");
    assert_string_equal(test_output(), "0123");
}

TEST(a_small_terminal_pauses_says_what_it_needs_and_recovers)
{
    struct pty *pty = pty_start(1, 1, "exec ponder court");
    pty_wait_queries(pty, 1);
    pty_resize(pty, 79, 24);
    pty_wait(pty, "needs 80 x 24");
    pty_resize(pty, 132, 43);
    pty_wait(pty, "PAUSED");
    pty_send(pty, "p");
    pty_wait_screen(pty, "Space shoot");
    pty_resize(pty, 20, 5);
    pty_wait(pty, "20 x 5");
    quit_cleanly(pty);
}

static bool is_plain(const char *bytes)
{
    for (; *bytes; bytes++)
        if ((uint8_t)*bytes > 127 || *bytes == '\016' || strncmp(bytes, "\033(0", 3) == 0)
            return false;
    return true;
}

TEST(odd_terminals_play_with_what_they_have)
{
    static const struct {
        const char *setting, *flags;
        bool colour, ascii;
    } cases[] = {
        {"export TERM=xterm-nobody-knows;", "", true, false},
        {"unset TERM;", "", true, false},
        {"export TERM=linux;", "", true, false},
        {"export TERM=vt100;", "", false, true},
        {"export TERM=screen LANG=C;", "", true, true},
        {"export NO_COLOR=1;", "", false, false},
        {"", "--ascii --no-color", false, true},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct pty *pty =
            start_paused(cases[i].setting, line_of("--plain %s", cases[i].flags).text);
        pty_send(pty, ">>nv");
        pty_wait_screen(pty, "% count");
        assert_int_equal(is_plain(pty->bytes.data), cases[i].ascii);
        assert_int_equal(strstr(pty->bytes.data, "36m") != NULL, cases[i].colour);
        /* Unpainted, it never sets a background, nor black or white ink, so it reads on any. */
        assert_true(!strstr(pty->bytes.data, "40m") && !strstr(pty->bytes.data, "37m") &&
                    !strstr(pty->bytes.data, "30m"));
        quit_cleanly(pty);
    }
}

TEST(without_a_usable_terminal_it_points_to_trace)
{
    forget_matches();
    struct pty *pty = pty_start(80, 24, "TERM=dumb exec ponder tank");
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), "'ponder trace'");
    pty_free(pty);
    assert_int_equal(test_shell("ponder watch court </dev/null"), 1);
    assert_contains(test_output(), "'ponder trace'");
    assert_int_not_equal(test_shell("ls state/ponder/matches/*"), 0);
}

TEST(a_kiosk_takes_no_file_name_and_no_control_z)
{
    struct pty *pty = start_paused("", "--kiosk");
    pty_send(pty, "\032:save ./stolen\r");
    pty_wait_screen(pty, "plain name");
    assert_null(strstr(pty->bytes.data, "\033[?2004l"));
    quit_cleanly(pty);
    assert_int_not_equal(test_shell("ls stolen"), 0);
    assert_int_equal(test_shell("ponder tank --kiosk --map ./x.map"), 2);
    assert_int_equal(test_shell("ponder map tank >bare; ponder tank --kiosk --map bare"), 2);
    assert_int_equal(test_shell("ponder replay keys --kiosk"), 2);
    assert_int_equal(test_shell("ponder tank --kiosk --record x"), 2);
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
        cmocka_unit_test(keys_work_as_real_terminals_send_them),
        cmocka_unit_test(the_numpad_drives_and_firing_does_not_stop_it),
        cmocka_unit_test(a_lone_escape_pauses_without_a_second_key),
        cmocka_unit_test(nothing_is_written_and_nothing_wakes_while_it_stands_still),
        cmocka_unit_test(a_terminal_that_never_answers_is_asked_once_and_still_plays),
        cmocka_unit_test(a_link_that_goes_silent_gets_few_frames_and_pauses_the_match),
        cmocka_unit_test(a_terminal_that_reads_nothing_blocks_nothing),
        cmocka_unit_test(no_late_answer_is_left_for_the_shell),
        cmocka_unit_test(every_way_out_keeps_the_match_and_restores_the_terminal),
        cmocka_unit_test(a_kill_in_mid_play_loses_at_most_a_second),
        cmocka_unit_test(a_match_that_another_copy_still_holds_is_resumed_as_a_copy),
        cmocka_unit_test(a_damaged_recording_gives_its_good_part_and_is_not_lost),
        cmocka_unit_test(resuming_adds_to_the_file_even_after_an_editor_marked_it),
        cmocka_unit_test(a_trace_that_is_cut_off_replaces_no_recording),
        cmocka_unit_test(a_match_pauses_when_its_person_is_away),
        cmocka_unit_test(a_title_is_whole_and_stays_text),

        cmocka_unit_test(a_maps_name_in_capitals_is_the_same_map_and_a_folders_name_stays_text),
        cmocka_unit_test(resuming_a_very_long_match_shows_progress_and_stops_at_control_c),
        cmocka_unit_test(a_kiosk_visitor_cannot_fill_the_disk),
        cmocka_unit_test(a_full_disk_or_an_unusable_home_gives_one_warning_and_play_goes_on),
        cmocka_unit_test(copies_that_end_at_once_lose_no_score),
        cmocka_unit_test(a_small_terminal_pauses_says_what_it_needs_and_recovers),
        cmocka_unit_test(odd_terminals_play_with_what_they_have),
        cmocka_unit_test(without_a_usable_terminal_it_points_to_trace),
        cmocka_unit_test(a_kiosk_takes_no_file_name_and_no_control_z),
        cmocka_unit_test(a_long_search_stops_at_any_key_and_in_a_kiosk_by_itself),
        cmocka_unit_test(a_long_sim_shows_progress_and_stops_cleanly_on_control_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
