/* What a game's `draw` is given. */
#ifndef PONDER_VIEW_SCENE_H
#define PONDER_VIEW_SCENE_H

#include "match/match.h"
#include "view/camera.h"

struct scene {
    /* Blank. At 80 x 24 it is 80 x 22 in play, for the map and the game's own panel, and 40 x 20
     * in the inspector, for the map alone. It can be any size at all. */
    const struct canvas *canvas;
    struct camera *camera; /* to aim; it lasts from frame to frame */
    const struct match *match;
    const void *view; /* what the game's `key` keeps */
    bool inspecting;
    struct viewer viewer; /* whose picture it is: its fog, its camera and its "you" */
    bool fogged;      /* show only what the viewer's team knows */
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

#endif
