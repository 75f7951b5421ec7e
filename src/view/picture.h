/* The game's picture, with what the engine adds: pins, a step's marks, ghosts and the look cursor.
 */
#ifndef PONDER_VIEW_PICTURE_H
#define PONDER_VIEW_PICTURE_H

#include "view/intent_marks.h"

struct picture {
    struct camera camera;
    void *view; /* the game's own */
    int32_t overlay;
    struct cell origin; /* of its canvas on the screen, when it was last drawn */
    struct cell look;   /* the look cursor, while the camera is pinned */
    struct tile looked;
    struct intent_cache intents;
    bool shows_future; /* something else is drawn over it, in place of intents */
};

/* What is being inspected. */
struct study {
    int32_t agent;
    const struct decision_log *log;
    const struct step *step;        /* may be NULL */
    const struct candidate *winner; /* of that step; may be NULL */
    const struct match *ghost;      /* may be NULL */
    int32_t search_at; /* how many cells of the step's search are expanded; 0 hides it */
};

struct picture picture_new(const struct game *game);
void picture_free(struct picture *picture);
/* `study` is NULL in play. `panel` is as in struct scene. */
void picture_draw(struct picture *picture, const struct session *session,
                  const struct canvas *canvas, struct rect panel, const struct study *study);
/* Only the field, of a match that nobody plays. */
void picture_draw_bare(struct picture *picture, const struct timeline *timeline,
                       const struct canvas *canvas);
void picture_next_overlay(struct picture *picture, struct session *session);
/* The agent that is drawn nearest a cell of its canvas, and may be read; or NOBODY. */
int32_t picture_agent_near(const struct picture *picture, const struct session *session,
                           struct cell cell);
/* What is under the look cursor. */
struct line picture_look_text(const struct picture *picture, const struct session *session,
                              const struct study *study);

#endif
