/* The grid maps and scenario files of the Moving AI path-finding benchmarks. Both readers take
 * text from text_decode, and `name` is for errors. */
#ifndef PONDER_CORE_MOVINGAI_H
#define PONDER_CORE_MOVINGAI_H

#include "core/error.h"
#include "core/grid.h"
#include "core/memory.h"

enum { MOVINGAI_LIMIT = 2048 };

/* Whether the text starts as such a map does. */
bool movingai_recognises(const char *text);
/* Gives a grid of costs, as path.h takes them: 1 for '.', 'G' and 'S'; 0 for '@', 'O', 'T' and
 * 'W'. Its cells live in the arena. */
bool movingai_read_map(const char *name, const char *text, struct arena *arena, struct grid *map,
                       struct error *error);
/* The same for a route that starts in water, which it can cross but not leave: 1 for 'W' alone. */
bool movingai_read_water(const char *name, const char *text, struct arena *arena, struct grid *map,
                         struct error *error);

struct movingai_route {
    struct cell size; /* of the map as the route takes it: the format scales the map to this */
    fix scale;        /* the side of one of those cells, in the map's own */
    struct cell from, to;
    fix optimal;
    int32_t line;
};

struct movingai_scenario {
    const struct movingai_route *routes;
    int32_t count; /* at least 1 */
};

/* The map names in the file are ignored: published files often have them wrong. */
bool movingai_read_scenario(const char *name, const char *text, const struct grid *map,
                            struct arena *arena, struct movingai_scenario *scenario,
                            struct error *error);

#endif
