/* From what the user asked for to all that stays fixed during a match. */
#ifndef PONDER_MATCH_SETUP_H
#define PONDER_MATCH_SETUP_H

#include "match/game.h"
#include "match/mapfile.h"

enum { ALLY, ENEMY };

/* Knobs and brains, and which of them are settled, so that a map cannot change them. */
struct settings {
    fix knobs[KNOB_LIMIT];
    bool knob_firm[KNOB_LIMIT];
    int32_t brains[2];
    bool brain_firm[2];
};

/* What the user asked for. Start from spec_of(). */
struct spec {
    const struct game *game;
    const char *map;      /* a shipped name, "random" or a path; NULL for the preset's */
    const char *map_text; /* if set, the map itself, decoded */
    uint32_t seed;
    enum preset_name preset;
    bool person;   /* a person has team 0's seats */
    bool recorded; /* `map_text` is from a recording */
    int32_t rules_revision;
    struct settings given; /* only the firm ones count */
};

extern const char *const preset_names[];

struct spec spec_of(const struct game *game);
/* Gives a knob, `ally` or `enemy` a value that wins over the preset and the map. */
bool spec_set(struct spec *spec, const char *name, const char *value, struct error *error);
/* The same for words such as "enemy=hunter lives=3". */
bool spec_set_all(struct spec *spec, const char *settings, struct error *error);

bool spec_of_lesson(struct spec *spec, const struct game *game, const struct lesson *lesson,
                    struct error *error);

struct seat {
    struct word id;
    bool playable; /* the person's, when one plays */
};

/* A count that `ponder check` gives for a map: so many "ships". */
struct census {
    const char *name;
    int32_t count;
};

struct setup {
    const struct game *game;
    const char *map_name, *map_text;
    const char *title; /* the map's `title`, else its name */
    uint32_t seed;
    enum preset_name preset;
    bool person;
    int32_t rules_revision; /* lower than the game's for an older recording */
    struct settings settings;
    struct census census;
    LIST(struct seat) seats;
    LIST(struct error) warnings;
    struct program program;
    int32_t knob_count, timer_count, hold_count;
    const void *data; /* the game's own */
    void *scratch;
    size_t world_size, mind_size;
    struct arena arena;
};

/* NULL on failure. */
struct setup *setup_new(const struct spec *spec, struct error *error);
void setup_free(struct setup *setup);
bool setup_is_generated(const struct setup *setup);
/* The id of an agent or the name of a thing; "nobody" for anything else. */
const char *setup_name(const struct setup *setup, int32_t target);
/* The reverse; NOBODY, with a message, for an unknown name. */
int32_t setup_find(const struct setup *setup, const char *name, struct error *error);

/* What a game's `load` works with. */
struct loading {
    /* The map, decoded. A loader that runs scripts in it puts the result in `text`, which is what
     * recordings and `ponder map` keep; it runs none in a map that is `recorded`. */
    const char *name, *text;
    bool recorded;
    bool foreign;        /* `recognises` claimed it, so `file` is not filled in */
    struct mapfile file; /* its knobs are applied already, and its keys checked */
    const fix *knobs;
    const int32_t *brains; /* [ALLY] and [ENEMY] */
    uint32_t seed;
    bool person;
    struct arena *arena; /* lives as long as the setup */

    /* For `load` to fill in. */
    const void *data;
    /* Working memory, shared by every copy of the match and in no keyframe: whatever is cached
     * here must give the same answers as working them out afresh. */
    void *scratch;
    size_t world_size, mind_size; /* both pointer-free; the mind is one agent's */
    const char *title;            /* optional */
    struct census census;         /* optional */

    struct setup *setup; /* the engine's */
};

/* Adds an agent, and returns its index, which is its own for the whole match. The id is made safe
 * and unique ("allied#2"). Orders and events hold it in 16 bits. */
int32_t loading_agent(struct loading *loading, const char *id, bool playable);
/* Sets a knob, `ally` or `enemy` from a foreign format, unless the user has. */
bool loading_set(struct loading *loading, const char *name, const char *value, int32_t line,
                 struct error *error);
void loading_warn(struct loading *loading, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Built from the files under maps/. */
struct shipped_map {
    const char *game, *name;
    const unsigned char *text;
};

extern const struct shipped_map shipped_maps[];

#endif
