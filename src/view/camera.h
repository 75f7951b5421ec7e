/* Where the world lies on a canvas. A game aims the camera while it draws; the inspector then uses
 * it to add marks, scores and ghosts. */
#ifndef PONDER_VIEW_CAMERA_H
#define PONDER_VIEW_CAMERA_H

#include "brain/decision.h"
#include "view/canvas.h"

enum camera_plane {
    PLANE_XY,   /* y runs down the screen */
    PLANE_XZ,   /* z runs down the screen: seen from above, where y is up */
    PLANE_SIDE, /* y runs up the screen */
};

/* Positions here that are a vec2 are flattened: see camera_flatten. */
struct camera {
    enum camera_plane plane;
    struct rect area;   /* the part of the canvas that shows the world */
    struct vec2 corner; /* the world at its top left */
    struct vec2 scale;  /* world units in a column, and in a row */
    bool pinned;        /* the look cursor is steering: follow `pin`, not the focus */
    struct vec2 pin;
};

struct bounds {
    struct vec2 low, high;
};

struct vec2 camera_flatten(const struct camera *camera, struct vec3 at);
/* Shows the world at a given scale. It is centred where it fits; elsewhere the camera stays still
 * until the focus nears an edge, then jumps, which saves a slow link. */
void camera_follow(struct camera *camera, struct rect area, struct vec2 scale, struct bounds world,
                   struct vec2 focus);
/* Shows all of the world, as large as fits, with a row as tall as two columns are wide. */
void camera_fit(struct camera *camera, struct rect area, struct bounds world);

/* The canvas cell of a point, which may lie outside the area. */
struct cell camera_cell(const struct camera *camera, struct vec3 at);
struct cell camera_flat_cell(const struct camera *camera, struct vec2 flat);
/* The same for a pixel of view/paint.h, and a length in the world as so many of those. */
struct cell camera_pixel(const struct camera *camera, struct vec3 at);
fix camera_pixels(const struct camera *camera, fix length);
/* The middle of a canvas cell. */
struct vec2 camera_point(const struct camera *camera, struct cell cell);
bool camera_shows(const struct camera *camera, struct cell cell);

/* As canvas_thing, if the cell is inside the area. */
void camera_thing(const struct camera *camera, const struct canvas *canvas, struct cell cell,
                  uint32_t style, const char *text, const char *what, int32_t agent);

/* Draws a mark with canvas_tint, inside the area. A NULL glyph follows the mark's shape. */
void camera_mark(const struct camera *camera, const struct canvas *canvas, struct mark mark,
                 uint32_t style, const char *glyph);
/* An arrow for one of eight directions on the screen, from east toward south. */
const char *camera_arrow(const struct canvas *canvas, angle direction);

#endif
