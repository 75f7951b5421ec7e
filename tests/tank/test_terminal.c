/* The real program, played by keys. Under --step no time passes between them. */
#include "support/tmux.h"

/* The enemy can only enter at the left of the top row, and is held there by water. */
static const char range[] = "title = Range\n"
                            "enemies = 1\n"
                            "mixed_hulls = no\n"
                            "entry_blink_ms = 0\n"
                            "clever_shot_ms = 60000\n"
                            "..@@@@@@@@\n"
                            "..@@@@@@@@\n"
                            "~~@@@@@@@@\n"
                            "##........\n"
                            "..........\n"
                            "...PP...HH\n"
                            "...PP...HH\n";

TEST(a_person_drives_breaks_a_wall_and_wins)
{
    test_file("range.map", range);
    tmux_start(80, 24, "ponder tank --map range.map --step --ascii --plain --seed 1");
    tmux_wait("Drive or fire to start");
    tmux_keys("Left");
    tmux_wait("====[(@@)]");
    tmux_keys("a h");
    tmux_wait("|====[(@@)]");
    tmux_keys("W");
    tmux_wait("|HH[(@@)]HH");
    tmux_wait("|##########");
    tmux_keys("Space . .");
    tmux_wait_gone("|##########");
    tmux_keys("Space . . .");
    tmux_wait("every enemy was destroyed");
    tmux_keys("q");
    tmux_wait("exit 0");
}

TEST(nothing_moves_until_the_first_key)
{
    tmux_start(80, 24, "ponder tank --ascii --plain --seed 1");
    tmux_wait("Drive or fire to start");
    tmux_keys("p");
    tmux_wait("tick 0");
    tmux_keys("p Up");
    tmux_wait_gone("Drive or fire to start");
    tmux_wait("0:02");
}

TEST(spare_rows_list_the_latest_events)
{
    tmux_start(160, 48, "ponder watch tank --seed 4 --speed 8");
    tmux_wait(" The player destroyed tank1 (clever)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_person_drives_breaks_a_wall_and_wins, tmux_stop),
        cmocka_unit_test_teardown(nothing_moves_until_the_first_key, tmux_stop),
        cmocka_unit_test_teardown(spare_rows_list_the_latest_events, tmux_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
