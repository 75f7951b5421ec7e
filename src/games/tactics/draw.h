/* What the keys, the map, the panel and the words share. */
#ifndef PONDER_GAMES_TACTICS_DRAW_H
#define PONDER_GAMES_TACTICS_DRAW_H

#include "games/tactics/choice.h"
#include "view/keys.h"
#include "view/scene.h"

/* One frame's picture. */
struct board {
    const struct scene *scene;
    const struct match *match;
    struct rect area; /* of the map, on the scene's canvas */
    struct canvas map;
    struct rect shown; /* the cells on it */
    int32_t viewer;    /* the team whose fog applies, or NO_TEAM */
    unit_set known;    /* the living units that may be shown */
    struct choice choice;
    bool choosing; /* the clock waits for the person, and the workspace has their unit's survey */

    /* While choosing. */
    int32_t pointed; /* the known unit under the cursor, or NOBODY */
    const struct survey *survey;
    bool walkable;
    struct route route;
};

/* keys.c */

extern const struct key_help tactics_keys[];
bool tactics_key(struct controls *controls, int32_t key);

/* draw.c, overlays.c, panel.c */

void tactics_draw(const struct scene *scene);
/* Marks a cell of the map, as canvas_tint does. */
void tactics_tint(const struct board *board, struct cell cell, uint32_t style, const char *glyph);
uint32_t tactics_ink(const struct match *match, int32_t agent);
void tactics_draw_overlay(const struct board *board);
void tactics_draw_reach(const struct board *board, const struct survey *survey);
void tactics_draw_panel(const struct board *board, const struct canvas *panel, bool with_log);
/* The latest events that `words` has words for, from row `top` down. Returns the row after them. */
int32_t tactics_draw_log(const struct board *board, const struct canvas *canvas, int32_t top,
                         struct line (*words)(const struct match *match, const struct event *event,
                                              struct viewer viewer));
void tactics_draw_prompt(const struct board *board, const struct canvas *prompt);

/* messages.c */

struct line tactics_status(const struct match *match, int32_t agent);
void tactics_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line tactics_tell(const struct match *match, const struct event *event,
                         struct viewer viewer);
/* The same in a few words, for the combat log. */
struct line tactics_log_entry(const struct match *match, const struct event *event,
                              struct viewer viewer);

#endif
