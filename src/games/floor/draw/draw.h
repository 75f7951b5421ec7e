/* What the files of the drawing offer to each other, and to the game's table. */
#ifndef PONDER_GAMES_FLOOR_DRAW_DRAW_H
#define PONDER_GAMES_FLOOR_DRAW_DRAW_H

#include "games/floor/mind/mind.h"
#include "view/keys.h"
#include "view/paint.h"
#include "view/scene.h"

enum { PANEL_WIDTH = 24 };

struct view {
    /* The last journey that was held back because it leads into the keeper. */
    bool warned;
    struct cell warned_of;
};

/* The plan as it lies on a canvas. */
struct board {
    const struct match *match;
    const struct canvas *canvas;
    struct cell origin;
    int32_t zoom;   /* columns, and rows, to a cell */
    bool shows_all; /* the inspector shows the unseen too, dimly: the keeper's routes run there */
};

static inline struct rect board_area(const struct board *board, struct cell cell)
{
    return (struct rect){board->origin.x + cell.x * board->zoom,
                         board->origin.y + cell.y * board->zoom, board->zoom, board->zoom};
}

/* ground.c and figures.c */
void floor_draw_ground(const struct board *board);
void floor_draw_figures(const struct board *board);
enum hue floor_room_hue(const struct plan *plan, int32_t room);

/* panel.c and draw.c */
void floor_draw_panel(const struct match *match, const struct canvas *canvas);
void floor_draw(const struct scene *scene);

/* keys.c */
extern const struct key_help floor_keys[];
bool floor_key(struct controls *controls, int32_t key);

/* messages.c */
/* "two rooms away, coming by the east door" */
struct line floor_keeper_news(const struct match *match);
struct line floor_status(const struct match *match, int32_t agent);
struct line floor_tell(const struct match *match, const struct event *event, struct viewer viewer);

#endif
