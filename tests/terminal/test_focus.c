/* Pins in a match with stakes, and the focus that pays for them. */
#include "support/tmux.h"

static void play_two_seconds(void)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder tank --seed 7 --step");
    tmux_wait("focus 3");
    for (int32_t turn = 1; turn <= 12; turn++) {
        tmux_keys(". p");
        tmux_wait(line_of("PAUSED  tick %d ", 10 * turn).text);
        tmux_keys("p");
        tmux_wait("STEP");
    }
}

TEST(two_keys_from_play_pin_an_enemy_and_resuming_gives_no_focus_back)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder court --seed 7 --step");
    tmux_wait("focus 3");
    tmux_keys(". . . . . . p");
    tmux_wait("PAUSED  tick 60 ");
    tmux_keys("p i");
    tmux_wait("i take it");
    tmux_keys("i");
    assert_contains(tmux_wait("Bent: "), "focus 2");
    tmux_keys(". . . . . . p");
    tmux_wait("PAUSED  tick 120 ");
    tmux_keys("q");
    tmux_wait("exit 0");
    assert_int_equal(
        test_shell("ponder trace state/ponder/matches/* --json | grep -c '\"forced\":true'"), 0);
    tmux_start(80, 24, "ponder resume");
    assert_contains(tmux_wait("Resumed"), "focus 2");
}

TEST(a_pin_that_changes_nothing_is_given_back)
{
    play_two_seconds();
    tmux_keys("p");
    tmux_wait("PAUSED");
    tmux_type(":pin tank1.unstick.may_try=yes");
    tmux_wait("focus 2");
    tmux_keys("p z");
    tmux_wait("focus 3");
}

TEST(a_run_refuses_a_bend_for_which_no_card_is_held)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder gauntlet court --seed 2");
    tmux_wait("keeper");
    tmux_keys("p");
    assert_contains(tmux_wait("PAUSED"), "charges 3");
    tmux_type(":pin keeper.@contrary=yes");
    assert_contains(tmux_wait("no card"), "charges 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_from_play_pin_an_enemy_and_resuming_gives_no_focus_back),
        cmocka_unit_test(a_pin_that_changes_nothing_is_given_back),
        cmocka_unit_test(a_run_refuses_a_bend_for_which_no_card_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, tmux_stop);
}
