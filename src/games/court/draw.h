/* The court for people: its picture, its words and its keys. */
#ifndef PONDER_GAMES_COURT_DRAW_H
#define PONDER_GAMES_COURT_DRAW_H

#include "games/court/belief.h"
#include "view/keys.h"
#include "view/scene.h"

enum court_overlay { OVERLAY_RANGE, OVERLAY_DISTANCES, OVERLAY_BELIEF, OVERLAY_ODDS };

/* The last direction key, so that two pressed together can make a diagonal. */
struct court_view {
    struct cell way;
    int32_t tick;
};

static inline uint32_t court_ink(int32_t team)
{
    return team == 0 ? INK_CYAN : team == 1 ? INK_RED : team == 2 ? INK_GREEN : INK_MAGENTA;
}

static inline char court_letter(int32_t team)
{
    return (char)(court_team_names[team][0] - 'a' + 'A');
}

/* draw.c, floor.c, overlays.c, panel.c. All but the first need the camera to be aimed. */
void court_draw(const struct scene *scene);
void court_draw_floor(const struct scene *scene);
void court_draw_overlay(const struct scene *scene);
void court_draw_scoreboard(const struct scene *scene, int32_t row);
/* The whole length of the court in one row, for a view that shows only part of it. */
void court_draw_overview(const struct scene *scene, int32_t row);
/* What the person can do now, or who has the ball; and under it, a legend. */
void court_draw_prompt(const struct scene *scene, int32_t row);

/* keys.c */
extern const struct key_help court_keys[];
bool court_key(struct controls *controls, int32_t key);
int32_t court_turn_ticks(const struct match *match, int32_t agent);
/* Whom a person's punch is for: the ball's owner if he is close, else the nearest opponent. */
int32_t court_punch_target(const struct match *match, int32_t agent);
/* The standing team-mate with the best shot, or NOBODY. */
int32_t court_pass_target(const struct match *match, int32_t agent);

/* messages.c */
struct line court_status(const struct match *match, int32_t agent);
void court_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line court_tell(const struct match *match, const struct event *event, struct viewer viewer);

#endif
