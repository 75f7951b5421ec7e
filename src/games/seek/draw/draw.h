/* What the files that draw share. draw.c calls ground.c, agents.c, overlays.c and panel.c, which
 * call only looks.c. Drawing changes nothing but the camera. */
#ifndef PONDER_GAMES_SEEK_DRAW_DRAW_H
#define PONDER_GAMES_SEEK_DRAW_DRAW_H

#include "games/seek/mind/mind.h"
#include "view/effects.h"
#include "view/keys.h"

enum { PANEL_WIDTH = 21 };

enum seek_overlay { O_RINGS, O_BEARING, O_TRAIL, O_FORCES };

/* What the keys keep for the screen. */
struct view {
    int32_t tabs; /* presses of Tab, which choose whom the panel describes */
};

/* How an agent, or a force's arrow, looks. The letter tells them apart without colour. */
struct look {
    char letter[2];
    enum hue hue;
};

/* For the game's table. */
extern const struct key_help seek_keys[];
extern const char *const seek_overlays[];
bool seek_key(struct controls *controls, int32_t key);
void seek_draw(const struct scene *scene);
struct line seek_status(const struct match *match, int32_t agent);
struct line seek_tell(const struct match *match, const struct event *event, struct viewer viewer);

/* The parts of the picture. */
void seek_draw_ground(const struct scene *scene);
void seek_draw_agents(const struct scene *scene);
void seek_draw_overlay(const struct scene *scene);
void seek_draw_panel(const struct scene *scene, const struct canvas *panel);
/* The rows that a small inspector keeps under the field, in place of the panel. */
int32_t seek_strip_height(const struct scene *scene);

/* looks.c */
extern const struct look seek_force_looks[FORCE_COUNT];
struct look seek_look(const struct scene *scene, int32_t agent);
/* The agent whose figures, forces and overlays are shown. */
int32_t seek_shown_agent(const struct scene *scene);
const struct mind *seek_shown_mind(const struct scene *scene);

static inline fix seek_round_down(fix value, fix step)
{
    return (value < 0 ? value - step + 1 : value) / step * step;
}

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

/* Paints a ring, in the world's units. A disc has an `inner` of 0. */
static inline void seek_paint_ring(const struct scene *scene, struct vec2 at, fix inner, fix outer,
                                   struct brush brush)
{
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    paint_ring(&field, camera_pixel(scene->camera, vec3_of(at)),
               camera_pixels(scene->camera, inner), camera_pixels(scene->camera, outer), brush);
}

#endif
