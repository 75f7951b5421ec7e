/* Long work, outside programs and editors, on a real terminal. */
#include "support/pty.h"

#define HEAVY                                                                                      \
    "game court\nevery tick run main\nchart main\n  ask sum(sum(count(c for c in around(b, 75)) "  \
    "for b in around(a, 75)) for a in around(me, 75)) > 0\n    do shoot\n"

TEST(ctrl_c_ends_the_wait_for_a_program_that_hangs)
{
    struct pty *pty =
        pty_start(80, 24, "exec ponder watch court --timeout 3600 --ally 'exec:sleep 3600'");
    pty_wait(pty, "Waiting for the program");
    pty_send(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
}

TEST(a_puzzle_with_a_slow_brain_shows_that_it_is_being_opened)
{
    test_file("heavy.brain", HEAVY);
    test_shell(
        "ponder trace court --seed 1 --ticks 2 --ally heavy.brain --record m >/dev/null; { printf "
        "'ponder puzzle 1\\nat 8000\\nhorizon 60\\navoid event=scored\\n'; cat m; } >slow.puzzle");
    struct pty *pty = pty_start(80, 24, "exec ponder puzzle slow.puzzle");
    pty_wait(pty, "Working for");
    pty_free(pty);
}

TEST(an_editor_gets_the_real_size_and_under_replay_the_brains_own_file)
{
    test_file("editor", "echo \"size=$LINES$COLUMNS. file=$1\" >told\n");
    test_shell("ponder brain court >mine.brain; ponder trace court --seed 1 --ticks 60 --ally "
               "mine.brain --record r >/dev/null");
    struct pty *pty =
        pty_start(120, 40, "exec env -u LINES -u COLUMNS VISUAL='sh editor' ponder replay r");
    pty_wait(pty, "PAUSED");
    pty_send(pty, "\t");
    pty_wait_screen(pty, "of mine");
    pty_send(pty, ":edit\r");
    pty_wait_screen(pty, "Nothing has changed in mine.brain");
    test_shell("cat told");
    assert_string_equal(test_output(), "size=. file=mine.brain\n");
    pty_send(pty, ":note kept\rq");
    pty_wait(pty, "Your notes are kept in");
    pty_free(pty);
}

TEST(a_puzzle_is_not_solved_by_losing_and_explains_its_own_failure)
{
    struct pty *pty = pty_start(80, 24, "exec ponder puzzle bottom-row --speed 20");
    pty_wait(pty, "PAUSED");
    pty_send(pty, "p");
    pty_wait_screen(pty, "left alone");
    pty_send(pty, "!ip");
    pty_wait_screen(pty, "Not solved");
    pty_free(pty);
    pty = pty_start(80, 24, "exec ponder puzzle friendly-fire --speed 20");
    pty_wait(pty, "PAUSED");
    pty_send(pty, "p");
    pty_wait_screen(pty, "left alone");
    pty_send(pty, "!");
    pty_wait_screen(pty, "What you want does not happen");
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_c_ends_the_wait_for_a_program_that_hangs),
        cmocka_unit_test(a_puzzle_with_a_slow_brain_shows_that_it_is_being_opened),
        cmocka_unit_test(an_editor_gets_the_real_size_and_under_replay_the_brains_own_file),
        cmocka_unit_test(a_puzzle_is_not_solved_by_losing_and_explains_its_own_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
