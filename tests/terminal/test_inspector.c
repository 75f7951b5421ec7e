/* The real program in tmux, used as a person would use it. */
#include "support/tmux.h"

static void wait_for_tick(int32_t tick)
{
    tmux_wait(line_of("tick %d ", tick).text);
}

TEST(play_pause_step_both_ways_read_and_quit)
{
    tmux_start(80, 24,
               "ponder tank --seed 7 --preset classic --set lives=99 --set hq_armoured=yes");
    tmux_wait("Space fire");
    tmux_keys("Up Space");
    tmux_wait_gone(" 0:00 ");
    tmux_keys("p");
    const int32_t paused = tmux_tick();
    tmux_keys(", ,");
    wait_for_tick(paused - 2);
    tmux_keys("Right >");
    wait_for_tick(paused + 59);
    tmux_keys("Home");
    wait_for_tick(0);

    tmux_type("/agent=tank1 and shoot_anyway=yes");
    assert_contains(tmux_wait("the dice said shoot"), "> the dice said shoot");
    assert_contains(tmux_screen(), "needs under 0.6");
    assert_contains(tmux_screen(), "waiting shoot 5.0s");
    const int32_t shot = tmux_tick();
    tmux_keys("Down");
    tmux_wait("> fires");
    tmux_keys("Up v");
    tmux_wait("( the dice said shoot");
    tmux_keys("v");
    tmux_wait("now Fires");
    tmux_keys("v");
    tmux_wait("until it may fire again");
    tmux_keys("V V V N");
    tmux_wait_gone(line_of("tick %d ", shot).text);
    tmux_keys("n");
    wait_for_tick(shot);
    tmux_keys("?");
    tmux_wait("a capital goes backward");
    tmux_keys("Space q");
    assert_contains(tmux_wait("exit 0"), "ponder resume");
}

TEST(break_on_a_lucky_shot_force_it_off_and_read_the_difference)
{
    test_shell("rm -rf state");
    tmux_start(80, 24,
               "ponder watch tank --seed 7 --preset classic --speed 10 --break shoot_anyway=yes");
    assert_contains(tmux_wait("Breakpoint: shoot_anyway=yes"), "> the dice said shoot");
    const int32_t shot = tmux_tick();
    tmux_keys("f");
    const char *screen = tmux_wait("first difference ─");
    assert_contains(screen, "BRANCH");
    assert_contains(screen, line_of("tank1, tick %d", shot).text);
    assert_contains(screen, "original Fires");
    assert_contains(screen, "Holds its fire");
    assert_contains(screen, "wins at");
    tmux_keys("d");
    tmux_wait("it is made to think");
    tmux_keys("b");
    assert_contains(tmux_wait("ORIGINAL"), "the dice said shoot");
    tmux_keys("c");
    tmux_wait_gone(line_of("tick %d ", shot).text);
    tmux_keys("C");
    wait_for_tick(shot);
    tmux_keys("q");
    tmux_wait("exit 0");
    assert_int_equal(test_shell("cd state/ponder/matches && ponder check * >/dev/null && ls | wc "
                                "-l && grep -h :force *"),
                     0);
    assert_contains(test_output(),
                    line_of("2\n%d :force tank1.shoot.shoot_anyway=no\n", shot).text);
}

TEST(after_game_over_one_key_goes_to_the_cause)
{
    tmux_start(80, 24, "ponder tank --seed 3 --enemy hunter --set lives=1 --speed 100");
    tmux_wait("? help");
    tmux_keys(".");
    tmux_wait("GAME OVER");
    tmux_keys("!");
    assert_contains(tmux_wait(" later: "), "Fires");
    const int32_t cause = tmux_tick();
    tmux_keys(",");
    wait_for_tick(cause - 1);
    tmux_keys("End");
    tmux_wait("The match is over");
}

TEST(a_mistyped_query_stays_open_with_the_nearest_field)
{
    tmux_start(80, 24, "ponder watch tank --seed 7 --paused");
    tmux_wait("PAUSED");
    tmux_type("/team=1 and oder=fire");
    tmux_wait("unknown field 'oder'; did you mean 'order'?");
    /* The cursor is on the mistake. */
    tmux_keys("Right r Enter");
    tmux_wait("Found (m next, M back): team=1 and order=fire");
}

TEST(under_step_the_world_moves_only_with_the_person)
{
    static const char *const names[] = {"tank", "court", "space", "seek"};
    for (int32_t i = 0; i < COUNT(names); i++) {
        tmux_start(80, 24, "ponder %s --seed 1 --step", names[i]);
        tmux_wait("STEP");
        tmux_keys("p");
        assert_int_equal(tmux_tick(), 0);
        tmux_keys("p Left . . z z p");
        tmux_wait_gone("tick 0 ");
        assert_in_range(tmux_tick(), 3, 180);
    }
}

TEST(control_z_pauses_and_keys_work_after_fg)
{
    tmux_start(80, 24, "PS1='ready> ' ENV= sh -i");
    tmux_wait("ready>");
    tmux_type("ponder watch tank --seed 1");
    tmux_wait("? help");
    tmux_keys("C-z");
    tmux_wait("Stopped");
    tmux_type("fg");
    tmux_wait("Paused by Ctrl-Z");
    const int32_t tick = tmux_tick();
    tmux_keys("Right");
    wait_for_tick(tick + 1);
    tmux_keys("q");
    tmux_wait_gone("PAUSED");
    tmux_type("echo $((6 * 7))");
    tmux_wait("42");
}

TEST(the_menu_starts_resumes_and_replays)
{
    test_shell("rm -rf state");
    tmux_start(80, 24, "ponder --step");
    tmux_wait("> New run");
    tmux_keys("Down Enter");
    tmux_wait("> stage1");
    tmux_keys("Enter Up Up Up p");
    const int32_t tick = tmux_tick();
    tmux_type(":save mine");
    tmux_wait("Saved as");
    tmux_keys("q q Home");
    tmux_wait("> Resume");
    tmux_keys("Enter");
    tmux_wait("Resumed");
    assert_int_equal(tmux_tick(), tick);
    tmux_keys("q End Enter");
    tmux_wait("mine");
    tmux_keys("q q");
    tmux_wait("exit 0");
}

TEST(a_won_stage_leads_to_the_next_and_is_remembered)
{
    test_shell("rm -rf state; mkdir -p state/ponder/matches; ponder trace tank --seed 1 --record "
               "won >/dev/null\n"
               "sed -e '$d' -e 's/^person no/person yes/; s/^purpose custom/purpose match/' "
               "-e 's/^\\([0-9]*\\) player /\\1 @player /' won >state/ponder/matches/won.ponder");
    tmux_start(80, 24, "ponder resume --step; ponder");
    tmux_wait("Resumed");
    tmux_keys("> > > > p");
    assert_contains(tmux_wait("YOU WIN"), "a new best");
    tmux_keys("Enter");
    tmux_wait("Stage 2");
    tmux_keys("q");
    tmux_wait("> Resume");
    tmux_keys("Down Down Enter");
    assert_contains(tmux_wait("> stage2"), "won, best ");
}

TEST(edit_opens_a_copy_of_a_shipped_brain_and_shows_what_the_change_does)
{
    test_file("editor",
              "for file; do :; done\n"
              "sed 's/do go(ball)/do go(hoop)/' \"$file\" >changed && cat changed >\"$file\"\n");
    tmux_start(80, 24, "VISUAL='sh editor' ponder watch court --ally brawler --seed 1 --paused");
    tmux_wait("PAUSED");
    tmux_type(":goto 300");
    tmux_wait("tick 300 ");
    tmux_type(":edit");
    assert_contains(tmux_wait("the first decision that differs"), "BRANCH");
    assert_int_equal(test_shell("grep 'go(hoop)' state/ponder/brains/my-brawler.brain"), 0);
}

TEST(edit_opens_the_used_file_that_holds_the_step_and_never_as_an_option)
{
    test_file("editor", "echo \"$@\" >opened\n");
    test_file("+base.brain", "game court\nevery tick run main\nchart main\n  do go(ball)\n");
    test_file("top.brain", "game court\nuse \"+base.brain\"\n");
    tmux_start(80, 24,
               "VISUAL='sh editor' ponder watch court --ally top.brain --enemy top.brain --paused");
    tmux_wait("PAUSED");
    tmux_type(":edit");
    tmux_wait("Nothing has changed");
    assert_int_equal(test_shell("grep -x './+base.brain' opened"), 0);
}

TEST(the_tutorial_can_be_followed_to_its_end)
{
    static const char *const reading[] = {"Left", "p", "Down", ",", "v", "Enter"};
    tmux_start(80, 24, "ponder tutorial");
    tmux_wait("> The tour");
    tmux_keys("Enter");
    for (int32_t i = 0; i < COUNT(reading); i++) {
        tmux_wait(line_of("reading a mind, %d of 6", i + 1).text);
        tmux_keys(reading[i]);
    }
    tmux_wait("changing a mind, 1 of 8");
    tmux_keys("!");
    tmux_wait("2 of 8");
    tmux_type("/shoot_anyway=yes");
    assert_contains(tmux_wait("3 of 8"), "the dice said shoot");
    tmux_keys("f");
    assert_contains(tmux_wait("4 of 8"), "first difference");
    tmux_keys("> >");
    tmux_wait("5 of 8");
    tmux_keys("b");
    assert_lacks(tmux_wait("6 of 8"), "what if");
    tmux_keys("v v i");
    tmux_wait("Enter pin it");
    tmux_keys("Down Enter");
    assert_lacks(tmux_wait("7 of 8"), "Fires");
    tmux_keys("> V");
    assert_lacks(tmux_wait("first difference"), "the match is the same");
    tmux_wait("8 of 8");
    tmux_keys("Enter");
    tmux_wait("> A tank that fires through a wall");
    tmux_keys("Enter");
    assert_contains(tmux_wait("Note 1 of"), "Fires");
    tmux_keys("q q");
    tmux_wait("exit 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_pause_step_both_ways_read_and_quit),
        cmocka_unit_test(break_on_a_lucky_shot_force_it_off_and_read_the_difference),
        cmocka_unit_test(after_game_over_one_key_goes_to_the_cause),
        cmocka_unit_test(a_mistyped_query_stays_open_with_the_nearest_field),
        cmocka_unit_test(under_step_the_world_moves_only_with_the_person),
        cmocka_unit_test(control_z_pauses_and_keys_work_after_fg),
        cmocka_unit_test(the_menu_starts_resumes_and_replays),
        cmocka_unit_test(a_won_stage_leads_to_the_next_and_is_remembered),
        cmocka_unit_test(edit_opens_a_copy_of_a_shipped_brain_and_shows_what_the_change_does),
        cmocka_unit_test(edit_opens_the_used_file_that_holds_the_step_and_never_as_an_option),
        cmocka_unit_test(the_tutorial_can_be_followed_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
