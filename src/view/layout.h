/* Where things go on a match's screen. On a large one the field is the same in play and paused. */
#ifndef PONDER_VIEW_LAYOUT_H
#define PONDER_VIEW_LAYOUT_H

#include "view/canvas.h"

struct layout {
    bool large;
    struct rect body;  /* between the title and the rows at the foot */
    struct rect field; /* the part of it that is left beside the side column */
    struct rect side;
    int32_t foot; /* the first row under the body */
};

static inline struct layout layout_of(const struct canvas *canvas, bool paused)
{
    const bool large = canvas->width >= 120 && canvas->height >= 30;
    const int32_t rows = canvas->height - (large || paused ? 4 : 2);
    const int32_t split = canvas->width - int_clamp(canvas->width * 3 / 10, 40, 62);
    return (struct layout){large,
                           {0, 1, canvas->width, rows},
                           {0, 1, split, rows},
                           {split + 1, 1, canvas->width - split - 1, rows},
                           rows + 1};
}

#endif
