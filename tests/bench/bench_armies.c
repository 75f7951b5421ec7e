/* Tactics with large armies: two lines of tacticians on a field of 128 x 128 with scattered cover.
 */
#include "support/bench.h"

enum { SIZE = 128, WEST = 44, EAST = 83 };

static void write_map(int32_t units)
{
    struct dice_run dice = {.seed = 1};
    struct buffer text = {0};
    buffer_put(&text, "game = tactics\n\n");
    for (int32_t y = 0; y < SIZE; y++) {
        const int32_t rank = y - (SIZE - units) / 2;
        const bool has_units = rank >= 0 && rank < units && rank % 2 == 0;
        for (int32_t x = 0; x < SIZE; x++) {
            const int32_t ground = dice_next(&dice, 0, 24);
            const bool is_beside = has_units && (int_abs(x - WEST) <= 1 || int_abs(x - EAST) <= 1);
            buffer_printf(&text, "%c",
                          has_units && x == WEST     ? "STN"[rank / 2 % 3]
                          : has_units && x == EAST   ? "stn"[rank / 2 % 3]
                          : ground < 3 && !is_beside ? "#%,"[ground]
                                                     : '.');
        }
        buffer_char(&text, '\n');
    }
    test_file("army.map", text.data);
    buffer_free(&text);
}

static double seconds_of(const char *command)
{
    return bench_command_seconds(
        line_of("ponder %s --map army.map --ally tactician --enemy tactician >/dev/null", command)
            .text);
}

int main(void)
{
    write_map(32);
    const double few = seconds_of("sim tactics --seeds 1-4 --jobs 1");
    write_map(64);
    bench_report("tactics: a match of 64 units against one of 32",
                 seconds_of("sim tactics --seeds 1-4 --jobs 1") / few, "times", AT_MOST, 3);
    bench_report("tactics, 64 units: trace against sim",
                 seconds_of("trace tactics --seed 1") / seconds_of("sim tactics --seeds 1-1"),
                 "times", AT_MOST, 4);
    return 0;
}
