/* What a game's `draw` is given. */
#ifndef PONDER_VIEW_SCENE_H
#define PONDER_VIEW_SCENE_H

#include "match/match.h"
#include "view/camera.h"

struct scene {
    /* Blank, and of any size at all. At 80 x 24 it is 80 x 22 in play, for the field and the game's
     * own panel, and 40 x 20 in the inspector, for the field alone. */
    const struct canvas *canvas;
    /* On a large screen, in play: the part on the right that is for the game's panel. The rest,
     * less one column, is the canvas that the inspector gives, so a field drawn there keeps its
     * place when the match is paused. It is 0 wide in the inspector, and on a small screen. */
    struct rect panel;
    struct camera *camera; /* to aim; it lasts from frame to frame */
    const struct match *match;
    const void *view; /* what the game's `key` keeps */
    bool inspecting;
    struct viewer viewer; /* whose picture it is: its fog, its camera and its "you" */
    bool fogged;          /* show only what the viewer's team knows */
    int32_t selected; /* the agent to follow: the inspector's choice, else the viewer's or NOBODY */
    int32_t overlay;  /* an index into the game's overlays, or -1 */
    /* The selected agent's mind, and the decisions of the tick in which it last thought (NULL in
     * play), for overlays. */
    const void *mind;
    const struct decision_log *log;
    /* The events so far that are not quiet, oldest first: for logs, tracers and explosions. */
    const struct event *events;
    int32_t event_count;
};

/* Where the field goes. `narrow_panel` is the width that the game's panel takes on a small screen.
 */
static inline struct rect scene_field(const struct scene *scene, int32_t narrow_panel)
{
    const int32_t taken = scene->inspecting        ? 0
                          : scene->panel.width > 0 ? scene->panel.width + 1
                                                   : narrow_panel;
    return (struct rect){0, 0, int_max(0, scene->canvas->width - taken), scene->canvas->height};
}

#endif
