/* What the keys, the field, the panel and the messages share. */
#ifndef PONDER_GAMES_TACTICS_DRAW_DRAW_H
#define PONDER_GAMES_TACTICS_DRAW_DRAW_H

#include "games/tactics/draw/choice.h"
#include "view/effects.h"
#include "view/keys.h"

enum tactics_overlay { O_VIEW, O_THREAT, O_REACH, O_ROUTE, O_SCORES };

/* One frame's picture. */
struct board {
    const struct scene *scene;
    const struct match *match;
    struct canvas field; /* the scene's canvas, clipped */
    struct cell size;    /* of a cell, in columns and rows */
    struct cell origin;  /* where the map's top left corner is */
    struct rect shown;   /* the cells in view */
    int32_t fog_team;    /* whose fog applies, or NO_TEAM */
    unit_set known;      /* the living units that may be shown */
    struct choice choice;
    bool choosing; /* the clock waits for this viewer, and there is a plan */
    struct plan plan;
};

/* board.c */

/* The part of the canvas that a cell takes. */
struct rect board_rect(const struct board *board, struct cell cell);
/* The viewer's side is friendly; for a watcher, team 0. */
enum hue board_hue(const struct board *board, int32_t agent);
/* Whether the unit may be drawn, standing or fallen. */
bool board_shows(const struct board *board, int32_t agent);
/* Puts a glyph in the middle of a cell that can be walked on, on `paper` unless that is NO_COLOUR.
 */
void board_mark(const struct board *board, struct cell cell, uint32_t style, const char *glyph,
                colour paper);
/* A thin line between two cells. */
void board_line(const struct board *board, struct cell from, struct cell to, uint32_t style);
/* The seconds until the unit's next look: "1.2". */
struct line board_look_time(const struct board *board, int32_t agent);

/* ground.c */

void tactics_draw_terrain(const struct board *board);
/* Smoke, and the cells that grenades will blast. */
void tactics_draw_hazards(const struct board *board);

/* overlays.c */

void tactics_draw_overlay(const struct board *board);
/* Where the chosen unit can go or throw, and what its next order would do. */
void tactics_draw_plan(const struct board *board);

/* agents.c */

void tactics_draw_units(const struct board *board);
void tactics_draw_effects(const struct board *board);
void tactics_draw_cursor(const struct board *board);

/* prompt.c */

/* Shows the chosen or active unit, in one row if `canvas` is wide. Returns the rows taken. */
int32_t tactics_draw_gauge(const struct board *board, const struct canvas *canvas);
/* What the next key would do. */
struct line tactics_advice(const struct board *board);

/* panel.c, draw.c, keys.c */

/* `with_prompt` adds the gauge and the advice, which a small screen has under the field. */
void tactics_draw_panel(const struct board *board, const struct canvas *panel, bool with_prompt);
void tactics_draw(const struct scene *scene);
extern const struct key_help tactics_keys[];
bool tactics_key(struct controls *controls, int32_t key);

/* messages.c */

struct line tactics_status(const struct match *match, int32_t agent);
void tactics_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line tactics_tell(const struct match *match, const struct event *event,
                         struct viewer viewer);
/* An event in a few words, for the combat log. */
struct line tactics_log_entry(const struct match *match, const struct event *event,
                              struct viewer viewer);

#endif
