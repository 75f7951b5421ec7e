/* What agents are about to do, on the map. */
#ifndef PONDER_VIEW_INTENT_MARKS_H
#define PONDER_VIEW_INTENT_MARKS_H

#include "future/intents.h"
#include "session/session.h"
#include "view/camera.h"

/* The last that were worked out. All zero is none. */
struct intent_cache {
    struct intents intents;
    const struct timeline *timeline;
    uint32_t generation;
    int32_t tick;
    bool is_full, fogged;
};

/* While time waits, every visible enemy's, and on a pause everyone's; in real time, only a mark on
 * whoever is about to attack the viewer. `selected` may be NOBODY. */
void intent_marks_draw(struct intent_cache *cache, const struct session *session,
                       const struct camera *camera, const struct canvas *field, int32_t selected);
/* The attack on the viewer's side that was last drawn and comes first, in words; or "". */
struct line intent_warning(const struct intent_cache *cache, const struct session *session);

#endif
