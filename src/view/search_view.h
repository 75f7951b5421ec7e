/* A step's route search, shown on the map as far as it had got. */
#ifndef PONDER_VIEW_SEARCH_VIEW_H
#define PONDER_VIEW_SEARCH_VIEW_H

#include "view/camera.h"

struct search_moment {
    int32_t expanded, all; /* cells, so far and in the end */
    int32_t open;
    int32_t note_count;                /* how many of its notes have happened */
    const struct search_note *current; /* the cell last expanded; NULL for an empty search */
};

struct search_moment search_moment_of(const struct decision_log *log, const struct step *step,
                                      int32_t expanded);
void search_draw(const struct camera *camera, const struct canvas *field,
                 const struct decision_log *log, const struct step *step, int32_t expanded);

#endif
