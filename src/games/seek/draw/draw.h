/* What the files that draw share. draw.c draws the ground, and then calls pieces.c for the agents,
 * overlays.c, and panel.c for the figures. Drawing changes nothing but the camera. */
#ifndef PONDER_GAMES_SEEK_DRAW_DRAW_H
#define PONDER_GAMES_SEEK_DRAW_DRAW_H

#include "games/seek/mind/mind.h"
#include "view/effects.h"

enum { PANEL_WIDTH = 21 };

/* What the keys keep for the screen. */
struct view {
    int32_t tabs; /* presses of Tab, which choose whom the panel describes */
};

/* How an agent, or a force's arrow, looks. The letter tells them apart without colour. */
struct look {
    char letter[2];
    enum hue hue;
};

void seek_draw(const struct scene *scene);

/* pieces.c */
struct look seek_look(const struct scene *scene, int32_t agent);
void seek_draw_pieces(const struct scene *scene);

/* overlays.c */
extern const struct look seek_force_looks[FORCE_COUNT];
/* The agent whose figures, forces and overlays are shown. */
int32_t seek_studied(const struct scene *scene);
const struct mind *seek_studied_mind(const struct scene *scene);
void seek_draw_overlay(const struct scene *scene);

/* panel.c */
/* The rows that a small inspector keeps under the field, for the figures. */
int32_t seek_strip_height(const struct scene *scene);
void seek_draw_panel(const struct scene *scene, const struct canvas *panel);

/* Whether the canvas has pixels, and not only whole cells. */
static inline bool seek_has_pixels(const struct scene *scene)
{
    return scene->canvas->painted && scene->canvas->unicode;
}

static inline void seek_put(const struct scene *scene, struct vec2 at, uint32_t style,
                            const char *glyph, const char *what, int32_t agent)
{
    const struct cell cell = camera_cell(scene->camera, vec3_of(at));
    camera_thing(scene->camera, scene->canvas, cell, style, glyph, what, agent);
}

/* A ring, in the world's units. A disc has an `inner` of 0. */
static inline void seek_paint_ring(const struct scene *scene, struct vec2 at, fix inner, fix outer,
                                   struct brush brush)
{
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    paint_ring(&field, camera_pixel(scene->camera, vec3_of(at)),
               camera_pixels(scene->camera, inner), camera_pixels(scene->camera, outer), brush);
}

#endif
