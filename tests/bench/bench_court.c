#include "games/court/game.h"
#include "support/bench.h"

int main(void)
{
    bench_report("court, default match", bench_ticks_per_second(&court_game, "duel", ""), "ticks/s",
                 NO_TARGET, 0);
    bench_report("court pairs", bench_ticks_per_second(&court_game, "pairs", ""), "ticks/s",
                 AT_LEAST, 1000000);
    bench_report("court pairs, classic",
                 bench_ticks_per_second(&court_game, "pairs", "preset=classic"), "ticks/s",
                 AT_LEAST, 1000000);
    bench_report("court threes, pro against pro",
                 bench_ticks_per_second(&court_game, "threes", "enemy=pro"), "ticks/s", NO_TARGET,
                 0);
    struct trial *trial = trial_open(&court_game, "pairs", "");
    bench_report("court pairs, a keyframe", (double)trial->match->size, "bytes", NO_TARGET, 0);
    trial_close(trial);
    return 0;
}
