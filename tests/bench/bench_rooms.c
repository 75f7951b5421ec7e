/* Each kind of room of one game, or of all, with no cards and with a usual hand: bench_rooms [GAME
 * [SEEDS [ELITE]]]. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/games.h"
#include "support/bender.h"

static void measure(const struct game *game, const struct elite *elite, int32_t floor,
                    int32_t seeds)
{
    int32_t wins[2] = {0}, played[CARD_COUNT] = {0};
    int64_t ticks = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        struct trial *trial = trial_open(
            game, "random",
            line_of("seed=%d %s depth=%d %s ally=%s", 5001 + seed, game->run.settings,
                    4 * floor - (!elite ? 2 : !elite->boss), elite ? elite->settings : "",
                    game->run.player ? game->run.player : "starter")
                .text);
        for (int32_t bends = 0; bends <= 1; bends++) {
            const struct result result =
                bender_play(trial->setup, bends ? bender_usual_hand(floor) : NULL, played);
            wins[bends] += result.outcome.winner == 0;
            ticks += bends * result.ticks;
        }
        trial_close(trial);
    }
    printf("%-8s floor %d  %-14s no cards %3d%%  cards %3d%%  %4d s ", game->name, floor,
           elite ? elite->name : "ordinary", 100 * wins[0] / seeds, 100 * wins[1] / seeds,
           (int)(ticks / seeds / TICKS_PER_SECOND));
    for (int32_t card = 0; card < CARD_COUNT; card++)
        if (played[card] > 0)
            printf(" %s %d", cards[card].name, played[card]);
    puts("");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const int32_t seeds = argc > 2 ? int_max(1, (int32_t)strtol(argv[2], NULL, 10)) : 40;
    for (const struct game *const *game = games; *game; game++)
        for (int32_t floor = 1; floor <= 3 && (argc < 2 || strcmp(argv[1], (*game)->name) == 0);
             floor++) {
            if (argc < 4 || strcmp(argv[3], "ordinary") == 0)
                measure(*game, NULL, floor, seeds);
            for (const struct elite *elite = (*game)->run.elites; elite->name; elite++)
                if ((elite->boss ? int_max(1, elite->floor) == floor : floor == 2) &&
                    (argc < 4 || strcmp(argv[3], elite->name) == 0))
                    measure(*game, elite, floor, seeds);
        }
    return 0;
}
