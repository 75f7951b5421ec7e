/* What draw.c, which draws the yard, shares with panel.c, which draws the figures beside it. */
#ifndef PONDER_GAMES_SEEK_DRAW_H
#define PONDER_GAMES_SEEK_DRAW_H

#include "games/seek/think.h"
#include "view/scene.h"

enum { PANEL_WIDTH = 21 };

/* What the keys keep for the screen. */
struct view {
    int32_t tabs; /* presses of Tab, which choose whom the panel describes */
};

/* How an agent, or a force's arrow, looks. The letter tells them apart without colour. */
struct look {
    const char *letter;
    uint32_t style;
    const char *what;
};

extern const struct look seek_force_looks[FORCE_COUNT];

/* The agent whose figures, forces and overlays are shown. */
int32_t seek_studied(const struct scene *scene);
const struct mind *seek_studied_mind(const struct scene *scene);
/* In play the panel is one column, PANEL_WIDTH wide; in the inspector, a strip of two. */
int32_t seek_strip_height(const struct scene *scene);
void seek_draw_panel(const struct scene *scene, const struct canvas *panel);
void seek_draw(const struct scene *scene);

#endif
