/* The parts of the picture, for one another. A cell of the maze is `zoom` pixels square, which is
 * `zoom` columns by half as many rows; so a tank is always a whole number of rows. */
#ifndef PONDER_GAMES_TANK_DRAW_H
#define PONDER_GAMES_TANK_DRAW_H

#include "games/tank/rules/maze.h"
#include "view/effects.h"
#include "view/keys.h"

enum { PANEL_WIDTH = 25, LEAST_ZOOM = 2, MOST_GLYPH_ZOOM = 5, MOST_ZOOM = 8 };

enum tank_overlay { OVERLAY_FIRE, OVERLAY_ROUTE, OVERLAY_TIMERS };

/* Where a sprite goes. */
struct spot {
    int32_t x, y; /* its top left pixel */
    int32_t zoom;
};

/* The maze on the screen. */
struct board {
    const struct scene *scene;
    struct field_view view;
    struct canvas canvas; /* the scene's, clipped to the part of the maze that is in view */
    struct spot origin;   /* of the maze's first cell */
};

/* How a tank is to look. */
struct livery {
    uint8_t facing, hull, hp;
    enum hue hue;
    char letter; /* '@', or the first of its kind */
    bool shielded, carrier, glowing;
};

static inline struct spot board_spot(const struct board *board, struct cell cell)
{
    const struct spot origin = board->origin;
    return (struct spot){origin.x + origin.zoom * cell.x, origin.y + origin.zoom * cell.y,
                         origin.zoom};
}

static inline bool has_pixels(const struct canvas *canvas)
{
    return canvas->painted && canvas->unicode;
}

/* The row that holds a pixel, above the canvas too. */
static inline int32_t row_of(int32_t y)
{
    return (y - (y & 1)) / 2;
}

/* ground.c */

/* Draws bare ground, with its rubble and scorch marks. */
void tank_draw_ground(const struct board *board);
/* Draws the terrain of these kinds. */
void tank_draw_terrain(const struct board *board, uint8_t kinds);

/* sprites.c */

/* How a tank looks to the viewer. */
struct livery tank_livery(const struct scene *scene, int32_t agent);
void tank_draw_tank(const struct canvas *canvas, struct spot at, struct livery livery,
                    int32_t agent);
void tank_draw_shell(const struct canvas *canvas, struct spot at, int32_t way, bool friendly);
void tank_draw_hq(const struct canvas *canvas, struct spot at, bool standing, bool shuttered);
void tank_draw_pickup(const struct canvas *canvas, struct spot at, enum gift gift);
void tank_draw_gate(const struct canvas *canvas, struct spot at);

/* agents.c */

void tank_draw_lanes(const struct board *board);
void tank_draw_tanks(const struct board *board, bool under_trees);
void tank_draw_shells(const struct board *board);
void tank_draw_blasts(const struct board *board);
void tank_draw_captions(const struct board *board);

/* panel.c, overlays.c */

void tank_draw_panel(const struct scene *scene, const struct canvas *panel);
void tank_draw_overlay(const struct scene *scene);

static inline enum hue tank_hostile_hue(int32_t hull)
{
    return hull == HULL_FAST || hull == HULL_POWER ? HUE_RIVAL : HUE_FOE;
}

/* The team whose colours are friendly: a watcher sides with the defenders. */
static inline int32_t tank_home_team(const struct scene *scene)
{
    return scene->viewer.team == NO_TEAM ? DEFENDERS : scene->viewer.team;
}

/* draw.c, keys.c, messages.c: see struct game_drawing. */

void tank_draw(const struct scene *scene);
extern const struct key_help tank_keys[];
bool tank_key(struct controls *controls, int32_t key);
enum pace tank_pace(const struct match *match);
int32_t tank_turn_ticks(const struct match *match, int32_t agent);
struct line tank_status(const struct match *match, int32_t agent);
void tank_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line tank_tell(const struct match *match, const struct event *event, struct viewer viewer);

#endif
