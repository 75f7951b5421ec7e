/* The real program, played by keys. Under --step each key is half a second, whatever the clock
 * does. */
#include "support/tmux.h"

/* The prey is out of range, off to the left, and higher up. */
static const char range[] = "<SpawnPoint direction='1,0,0' />\n"
                            "<SpaceShip name=prey team=1 position='900,300,-1300' health=20\n"
                            "           shieldhealth=0 />\n";

TEST(a_person_flies_to_a_ship_and_destroys_it)
{
    test_file("range.oxw", range);
    tmux_start(80, 24, "ponder space --map range.oxw --step --ascii --seed 1 --set scatter=0");
    tmux_wait("@>");
    tmux_keys("Left Left");
    assert_lacks(tmux_wait("prey"), "IN SIGHTS");
    tmux_keys("b Up Up Up Up Down");
    tmux_wait("IN SIGHTS");
    tmux_keys("Space Space Space Space Space Space");
    tmux_wait("YOU WIN");
    tmux_wait("score 1");
    tmux_keys("q");
    tmux_wait("exit 0");
}

TEST(a_wingmans_target_leads_to_its_leaders_decision)
{
    tmux_start(80, 24,
               "ponder watch space --map mirror --seed 1 --ascii --speed 8 "
               "--break 'agent=red2 and same_target=no'");
    tmux_wait("from red1, tick");
    tmux_keys("Enter");
    tmux_wait("| red1  ");
    tmux_wait("Targets blue");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_person_flies_to_a_ship_and_destroys_it, tmux_stop),
        cmocka_unit_test_teardown(a_wingmans_target_leads_to_its_leaders_decision, tmux_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
