/* A review's curve, drawn. */
#ifndef PONDER_VIEW_REVIEW_PLOT_H
#define PONDER_VIEW_REVIEW_PLOT_H

#include "future/review.h"
#include "view/canvas.h"

/* Bars from the foot of the area, for the ticks from 0 to `last`, with the turning points numbered.
 * In one row of ASCII they are digits, for tenths. */
void review_plot(const struct review *review, const struct canvas *canvas, struct rect area,
                 int32_t last);

#endif
