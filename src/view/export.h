/* Pictures as files, with no terminal. */
#ifndef PONDER_VIEW_EXPORT_H
#define PONDER_VIEW_EXPORT_H

#include "view/canvas.h"

void export_svg(struct buffer *out, const struct canvas *canvas, const char *title);
/* The first line of an asciicast, version 2. */
void export_cast_header(struct buffer *out, const struct canvas *canvas, const char *title);
/* A line that turns the picture `before`, which is NULL at first, into this one; none if they are
 * alike. */
void export_cast_frame(struct buffer *out, const struct canvas *canvas, const struct canvas *before,
                       double seconds);

#endif
