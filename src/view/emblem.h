/* A picture that fills what a screen of text leaves free. */
#ifndef PONDER_VIEW_EMBLEM_H
#define PONDER_VIEW_EMBLEM_H

#include "view/paint.h"

struct emblem {
    struct sprite sprite;
    enum hue hues[3];
    enum hue light; /* that it casts on the wall and the ground */
};

/* As large as fits, standing on the foot of the canvas; nothing if that is too low. */
void emblem_draw(const struct canvas *canvas, const struct emblem *emblem);

#endif
