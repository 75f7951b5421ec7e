/* A gauntlet's screens between its matches. */
#ifndef PONDER_SCREENS_RUN_SCREENS_H
#define PONDER_SCREENS_RUN_SCREENS_H

#include "screens/app.h"

/* "floor 2   hearts 4 of 5   coins 35" */
struct line run_status(const struct run *run);
/* Each of these gives the index of what was chosen, or CHOSE_NOTHING to quit. */
enum { CHOSE_TO_GO_ON = CARD_COUNT, CHOSE_HEARTS, CHOSE_TO_STEP_BACK };
/* What is known of an elite, a boss or the keeper. There is no stepping back from the keeper. */
int32_t run_show_foe(struct app *app, const struct run *run);
/* A ware, or CHOSE_TO_GO_ON. The cursor starts on `at`, or if that is -1 on the first to be had. */
int32_t run_show_shop(struct app *app, const struct run *run, int32_t at);
/* A card to improve, or CHOSE_HEARTS. */
int32_t run_show_rest(struct app *app, const struct run *run);
enum { ENDING_RETIRE, ENDING_ENDLESS };
int32_t run_show_ending(struct app *app, const struct run *run);
/* The story of a run that has ended: its route, its build, `how` it ended and its best bend. */
void run_put_story(struct buffer *out, const struct run *run, const char *how);
/* The name under which its best bend is saved. */
struct line run_best_bend_name(const struct run *run);
/* True if the last match is to be looked at again. */
bool run_show_story(struct app *app, const char *story, bool lost);
void run_show_bestiary(struct app *app);
/* The best runs. */
void run_put_score_table(struct buffer *out);
/* What the bestiary knows an elite by. */
struct line elite_key(const struct game *game, const struct elite *elite);

#endif
