/* The pictures of the run's screens. */
#ifndef PONDER_SCREENS_EMBLEMS_H
#define PONDER_SCREENS_EMBLEMS_H

#include "view/emblem.h"

extern const struct emblem emblem_fire, emblem_stall, emblem_eye, emblem_grave, emblem_daylight;

#endif
