/* From what the user asked for to all that stays fixed during a match. */
#ifndef PONDER_MATCH_SETUP_H
#define PONDER_MATCH_SETUP_H

#include "match/corrections.h"
#include "match/mapfile.h"
#include "match/settings.h"

/* Of the rules that every game shares. Each is named for what it corrected. */
enum engine_revision {
    ENGINE_FIRST = 1,
    ENGINE_FULL_WORK_FOR_LINES, /* a first value or a timer's line may do as much work as a walk */
    ENGINE_NEWEST = ENGINE_FULL_WORK_FOR_LINES,
};

enum { SPEC_SENSE_LIMIT = 64 };

/* What the user asked for. Start from spec_of(). */
struct spec {
    const struct game *game;
    const char *map;      /* a shipped name, "random" or a path; NULL for the preset's */
    const char *map_text; /* if set, the map itself, decoded */
    uint32_t seed;
    enum preset_name preset;
    bool person;             /* a person has team 0's seats */
    bool programs[2];        /* by side: an outside program has the seats that no person has */
    const char *commands[2]; /* that start them. Only the command line gives one */
    int32_t patience_ms;     /* for each of their answers; 0 for the usual */
    bool keeps_running;      /* they go on from one match of a job to the next */
    const struct brain *senses[SPEC_SENSE_LIMIT + 1]; /* for their observes; see observe_sense */
    bool recorded; /* `map_text` is from a recording, and so are all the settings */

    int32_t rules_revision, engine_revision;
    struct settings given; /* only the locked ones count */
};

extern const char *const preset_names[];

struct spec spec_of(const struct game *game);
/* Gives a knob, `ally` or `enemy` a value that wins over the preset and the map. */
bool spec_set(struct spec *spec, const char *name, const char *value, struct error *error);
/* The same for words such as "enemy=hunter lives=3". */
bool spec_set_all(struct spec *spec, const char *settings, struct error *error);

/* The same for a stored file's words, which may also name corrections of the rules. */
bool spec_set_stored(struct spec *spec, const char *settings, struct error *error);

bool spec_of_lesson(struct spec *spec, const struct game *game, const struct lesson *lesson,
                    struct error *error);

struct seat {
    struct word id;
    struct word name;          /* on the screen and in sentences; by default its id */
    int32_t side;              /* ALLY or ENEMY */
    bool playable;             /* the person's, when one plays */
    const struct brain *brain; /* at the start */
    int32_t body;              /* which that brain asks for; it stays when another takes over */
    bool own_brain;            /* the user gave it one, so it is no seat for its side's program */
};

/* A brain on one side. There is one for each side of each of the settings' known brains, in order.
 */
struct role {
    const struct brain *brain;
    int32_t first_knob;        /* among all the brains' knobs of the match */
    const int32_t *team_slots; /* where each of its team variables is among a team's */
};

/* A count that `ponder check` gives for a map: so many "ships". */
struct census {
    const char *name;
    int32_t count;
};

struct setup {
    const struct game *game;
    const char *map_name, *map_text;
    bool map_is_scripted; /* its text was made by scripts, which may roll the seed's dice */
    const char *title;    /* the map's `title`, else its name */
    uint32_t seed;
    enum preset_name preset;
    bool person, programs[2];
    int32_t rules_revision, engine_revision; /* lower than the newest for an older recording */
    struct settings settings; /* every brain of the match is among its known brains */
    struct census census;
    LIST(struct seat) seats;
    LIST(struct error) warnings;
    struct role *roles;
    LIST(fix) brain_knobs; /* at the start */
    int32_t knob_count, hold_count;
    int32_t timer_count, variable_count; /* the most that one of its brains has */
    int32_t team_variable_count;
    bool imagines;               /* one of its brains does */
    struct imagine_cache *cache; /* of what they imagined, for every copy of the match */
    const void *data;            /* the game's own */

    size_t world_size, mind_size;
    struct arena arena;
};

/* NULL on failure. */
struct setup *setup_new(const struct spec *spec, struct error *error);
void setup_free(struct setup *setup);
/* What makes the same match again, for a start from which to change it. */
struct spec setup_spec(const struct setup *setup);
/* Has later matches of the spec use the setup's map without reading it again, unless that depends
 * on the seed. */
void spec_keep_map(struct spec *spec, const struct setup *setup);
/* The index of a role, or -1 if the match does not know the brain. */
int32_t setup_role(const struct setup *setup, const struct brain *brain, int32_t side);
/* The name of its brain, or "program". */
const char *setup_side_name(const struct setup *setup, int32_t side);
bool setup_is_generated(const struct setup *setup);
/* The id of an agent or the name of a thing; "nobody" for anything else. */
const char *setup_name(const struct setup *setup, int32_t target);
/* What people call it on every screen: "s2", "the ball". */
const char *setup_title(const struct setup *setup, int32_t target);
/* The reverse of either; NOBODY, with a message, for an unknown name. */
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
    uint32_t seed;
    bool person;
    struct arena *arena; /* lives as long as the setup */

    /* For `load` to fill in. */
    const void *data;

    size_t world_size, mind_size; /* both pointer-free; the mind is one agent's */
    const char *title;            /* optional */
    struct census census;         /* optional */

    /* The engine's. */
    struct setup *setup;
};

static inline bool loading_corrects(const struct loading *loading, int32_t correction)
{
    return revision_corrects(loading->setup->rules_revision, correction);
}

/* Adds an agent, and returns its index, which is its own for the whole match. The id is made safe
 * and unique ("allied#2"). Orders and events hold it in 16 bits. Its brain is the one that the user
 * gave that id, else `seat.brain`, else its side's. */
int32_t loading_agent(struct loading *loading, const char *id, struct seat seat);
/* The brain of a side, for its noun and its body. */
const struct brain *loading_brain(const struct loading *loading, int32_t side);
/* The brain whose `marker` line has this text, or NULL. */
const struct brain *loading_marked_brain(const struct loading *loading, const char *marker);
/* Sets a knob, `ally` or `enemy` from a foreign format, unless the user has. */
bool loading_set(struct loading *loading, const char *name, const char *value, int32_t line,
                 struct error *error);
void loading_warn(struct loading *loading, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
