/* A gauntlet's screens between its matches. */
#ifndef PONDER_SCREENS_RUN_SCREENS_H
#define PONDER_SCREENS_RUN_SCREENS_H

#include "screens/app.h"

/* The index of the way that is chosen, or CHOSE_NOTHING. `news` says what has just happened. */
int32_t run_choose_way(struct app *app, const struct run *run, const char *news);
enum { ENDING_RETIRE, ENDING_ENDLESS };
int32_t run_show_ending(struct app *app, const struct run *run);
/* True if the last match is to be looked at again. */
bool run_show_summary(struct app *app, const struct run *run, const struct score *score,
                      const char *summary, bool lost);
void run_show_bestiary(struct app *app);
/* The best runs, with `mine` marked unless it is NULL. */
void run_put_score_table(struct buffer *out, const struct score *mine);
/* What the bestiary knows an elite by. */
struct line elite_key(const struct game *game, const struct elite *elite);

#endif
