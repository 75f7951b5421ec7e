/* A brain's flow charts, for `ponder list charts` and `ponder sim --branches --dot`. */
#ifndef PONDER_VIEW_CHARTS_H
#define PONDER_VIEW_CHARTS_H

#include "query/tally.h"

void chart_put_text(struct buffer *out, const struct chart *chart);
void chart_put_json(struct buffer *out, const struct chart *chart);

void dot_begin(struct buffer *out, const char *title);
/* `number` is one that no other chart of the graph has. With `tallies`, which are its brain's,
 * each arrow is as thick as it was often taken. */
void chart_put_dot(struct buffer *out, const struct chart *chart, int32_t number,
                   const struct tally *tallies);
void dot_end(struct buffer *out);

#endif
