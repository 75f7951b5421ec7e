/* The parts of the level reader that know attributes and warnings, but not ships. */
#ifndef PONDER_GAMES_SPACE_LEVEL_READER_H
#define PONDER_GAMES_SPACE_LEVEL_READER_H

#include "games/space/level/level.h"
#include "games/space/level/xml.h"

#define READER_FROM_THE_START "what is inactive or invisible takes part from the start"

/* A warning, and how often it was due. */
struct complaint {
    struct line what;
    int32_t line, count;
};

/* Where a ship stands in the XML, and what its triggers need to know of it. */
struct ship_entry {
    const struct xml_element *ship, *controller; /* the second may be NULL */
    const char *template, *beacon;               /* and so may these */
    bool off[GATE_COUNT];
};

struct named {
    const char *name;
    const struct xml_element *element;
};

struct reader {
    struct loading *loading;
    struct draft *draft;
    struct xml xml;
    struct line_origins origins;
    LIST(struct complaint) complaints;
    LIST(struct ship_entry) entries;       /* one for each ship */
    LIST(struct named) sources;            /* of events: ships and triggers */
    LIST(struct named) targets;            /* a name, and the dispatcher that sends it events */
    LIST(struct named) templates;          /* a template's name, and the beacon in it */
    int32_t teams[TEAM_LIMIT], team_count; /* the level's numbers, in order of appearance */
    bool mission;
    struct error *error;
};

/* Warnings with the same words are given once, by reader_finish, which also frees the reader. */
void reader_warn(struct reader *r, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_finish(struct reader *r);
/* Warns of each attribute that is not among `known`, which ends with NULL. */
void reader_warn_unknown(struct reader *r, const struct xml_element *element,
                         const char *const *known);

/* Finds an attribute. NULL if it is absent, or is Lua's to write, which gets a warning. */
const struct xml_attribute *reader_find(struct reader *r, const struct xml_element *element,
                                        const char *name);

/* An attribute's text, as a copy that outlives the reader; or NULL. */
const char *reader_text(struct reader *r, const struct xml_element *element, const char *name);

/* These leave the value alone when reader_find finds nothing, and fail on a bad one. */
bool reader_number(struct reader *r, const struct xml_element *element, const char *name,
                   int32_t low, int32_t high, fix *value);
bool reader_whole(struct reader *r, const struct xml_element *element, const char *name,
                  int32_t low, int32_t high, int32_t *value);
bool reader_flag(struct reader *r, const struct xml_element *element, const char *name,
                 bool *value);
bool reader_word(struct reader *r, const struct xml_element *element, const char *name,
                 const char *const *words, int32_t *value);
bool reader_vector(struct reader *r, const struct xml_element *element, const char *name,
                   struct vec3 *value);
/* From `orientation`, `lookat` or `direction`, and then `yaw` and `pitch`. */
bool reader_nose(struct reader *r, const struct xml_element *element, struct vec3 at,
                 struct vec3 *nose);
/* Takes an offset from an element's own axes to its parent's, by the same and by `roll`. */
bool reader_turn(struct reader *r, const struct xml_element *element, struct vec3 *offset);

/* network.c */

bool network_is_trigger(const struct xml_element *element);
/* Takes note of a ship, a trigger, an <EventTarget> or the definition of a template. */
bool network_note(struct reader *r, const struct xml_element *element);
/* The name of the beacon on a ship or in its template, or NULL. */
const char *network_beacon(const struct reader *r, const struct xml_element *ship,
                           const char *template);
/* Once every element is noted, this gives the draft its triggers, and its ships their gates. */
bool network_build(struct reader *r);

#endif
