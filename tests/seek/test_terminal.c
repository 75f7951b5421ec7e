/* The yard in a real terminal. Under --step, each key is one turn, whatever the clock does. */
#include "support/tmux.h"

enum { YARD_COLUMNS = 58 };

/* Where a letter is in the yard, which lies under the top line and left of the panel; else -1. */
static int32_t column_of(const char *screen, char letter)
{
    int32_t column = 0;
    for (const char *c = strchr(screen, '\n'); c && *c; c++) {
        if (*c == letter && column < YARD_COLUMNS)
            return column;
        column = *c == '\n' ? 0 : column + 1;
    }
    return -1;
}

static bool tank_rests_east_of(const char *screen, const void *column)
{
    return strstr(screen, "speed    0\n") && strstr(screen, "distance 40\n") &&
           column_of(screen, 'T') > *(const int32_t *)column;
}

static void press(const char *key, int32_t times)
{
    for (int32_t i = 0; i < times; i++)
        tmux_keys(key);
}

TEST(the_tank_follows_the_target)
{
    tmux_start(80, 24, "ponder play seek --preset classic --seed 10 --step --ascii --plain");
    const int32_t start = column_of(tmux_wait("bearing"), '@');
    press(".", 35);
    const int32_t first_stop = column_of(tmux_wait_until(tank_rests_east_of, &start), 'T');
    assert_in_range(first_stop, start + 1, start + 4);

    /* Ten turns are 300 units, or 21 columns. */
    press("Right", 10);
    press(".", 35);
    const int32_t further = first_stop + 12;
    const char *screen = tmux_wait_until(tank_rests_east_of, &further);
    assert_in_range(column_of(screen, '@'), start + 21, start + 22);
    assert_in_range(column_of(screen, '@') - column_of(screen, 'T'), 2, 4);
}

TEST(the_inspector_shows_the_turn_limit)
{
    tmux_start(80, 24, "ponder watch seek --preset classic --seed 10 --break sharp=yes");
    tmux_wait("Turns hard right to face the target");
    tmux_wait("2.8, needs > 0.05");
}

TEST(standing_still_among_hunters_ends_the_game)
{
    tmux_start(80, 24, "ponder play seek --map survival --seed 3 --step");
    tmux_wait("Gather the gems");
    press(".", 50);
    tmux_wait("the target was caught");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tank_follows_the_target),
        cmocka_unit_test(the_inspector_shows_the_turn_limit),
        cmocka_unit_test(standing_still_among_hunters_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, tmux_stop);
}
