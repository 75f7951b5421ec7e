/* What goes wrong with terminals and links, one fault at a time, on a bare pty. */
#include "support/pty.h"

TEST(keys_work_as_real_terminals_send_them)
{
    struct pty *pty = pty_start_paused("", "");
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
    pty_quit_cleanly(pty);
}

TEST(the_numpad_drives_and_firing_does_not_stop_it)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 1 --step --record keys");
    pty_wait(pty, "STEP");
    pty_send(pty, "\033Ox \033Ot\033Ou");
    pty_quit_cleanly(pty);
    test_shell("grep @player keys | cut -d' ' -f3- | tr '\\n' ,");
    assert_string_equal(test_output(), "drive up,fire,drive left,stop,");
}

TEST(a_lone_escape_pauses_without_a_second_key)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank " PTY_ENDLESS);
    pty_wait(pty, "help");
    pty_send(pty, "\033");
    pty_wait(pty, "PAUSED");
    pty_quit_cleanly(pty);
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
        pty_quit_cleanly(pty);
    }
}

TEST(a_terminal_that_never_answers_is_asked_once_and_still_plays)
{
    struct pty *pty = pty_start(80, 24, "exec ponder watch tank --speed 4 --break tick=200");
    pty->mute = true;
    pty_wait(pty, "Breakpoint");
    assert_int_equal(pty->queries, 1);
    pty_quit_cleanly(pty);
}

TEST(a_link_that_goes_silent_gets_few_frames_and_pauses_the_match)
{
    test_shell("rm -rf state");
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 2 " PTY_ENDLESS);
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
    pty_quit_cleanly(pty);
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

TEST(a_title_is_whole_and_stays_text)
{
    test_shell("{ printf 'title = \"Level #1 \\342\\200\\256\"\\n'; ponder map tank | grep -v "
               "^title; } >titled.map");
    struct pty *pty = pty_start_paused("", "--map titled.map");
    assert_contains(pty->bytes.data, "#1");
    assert_lacks(pty->bytes.data, "\342\200\256");
    pty_send(pty, ":help\r");
    pty_wait_screen(pty, ":whynot ORDER");
    pty_send(pty, " ");
    pty_quit_cleanly(pty);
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
    pty_quit_cleanly(pty);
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
            pty_start_paused(cases[i].setting, line_of("--plain %s", cases[i].flags).text);
        pty_send(pty, ">>nv");
        pty_wait_screen(pty, "% count");
        assert_int_equal(is_plain(pty->bytes.data), cases[i].ascii);
        assert_int_equal(strstr(pty->bytes.data, "36m") != NULL, cases[i].colour);
        /* Unpainted, it never sets a background, nor black or white ink, so it reads on any. */
        assert_true(!strstr(pty->bytes.data, "40m") && !strstr(pty->bytes.data, "37m") &&
                    !strstr(pty->bytes.data, "30m"));
        pty_quit_cleanly(pty);
    }
}

TEST(without_a_usable_terminal_it_points_to_trace)
{
    test_shell("rm -rf state");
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
    struct pty *pty = pty_start_paused("", "--kiosk");
    pty_send(pty, "\032:save ./stolen\r");
    pty_wait_screen(pty, "plain name");
    assert_null(strstr(pty->bytes.data, "\033[?2004l"));
    pty_quit_cleanly(pty);
    assert_int_not_equal(test_shell("ls stolen"), 0);
    assert_int_equal(test_shell("ponder tank --kiosk --map ./x.map"), 2);
    assert_int_equal(test_shell("ponder map tank >bare; ponder tank --kiosk --map bare"), 2);
    assert_int_equal(test_shell("ponder replay keys --kiosk"), 2);
    assert_int_equal(test_shell("ponder tank --kiosk --record x"), 2);
}

TEST(a_large_screen_starts_as_a_sketch_and_is_filled_in_once_that_has_crossed)
{
    struct pty *pty = pty_start(160, 48, "exec ponder tactics --seed 1 --plain");
    pty->mute = true;
    pty_wait(pty, "help");
    /* Only the glyph whose width is asked about is not ASCII. */
    const struct line start = line_of("%.190s", strstr(pty->bytes.data, "tactics"));
    assert_true(is_plain(start.text));
    assert_lacks(start.text, "38;5;");
    pty_wait(pty, "│");
    assert_contains(pty->bytes.data, "38;5;");
    pty->mute = false;
    pty_quit_cleanly(pty);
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
        cmocka_unit_test(a_title_is_whole_and_stays_text),
        cmocka_unit_test(a_small_terminal_pauses_says_what_it_needs_and_recovers),
        cmocka_unit_test(odd_terminals_play_with_what_they_have),
        cmocka_unit_test(without_a_usable_terminal_it_points_to_trace),
        cmocka_unit_test(a_kiosk_takes_no_file_name_and_no_control_z),
        cmocka_unit_test(a_large_screen_starts_as_a_sketch_and_is_filled_in_once_that_has_crossed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
