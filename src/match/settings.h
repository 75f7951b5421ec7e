/* What a user, a preset or a map asks of a match: knobs, and who has which brain. */
#ifndef PONDER_MATCH_SETTINGS_H
#define PONDER_MATCH_SETTINGS_H

#include "match/library.h"

enum { ALLY, ENEMY, BOTH_SIDES };
enum { ASSIGNMENT_LIMIT = 160, SEATING_LIMIT = 64, KNOWN_BRAIN_LIMIT = 96 };

/* "ally" and "enemy". */
extern const char *const side_names[];

/* A value for the knob of that name, in whichever brains have one. */
struct assignment {
    struct word name, value;
    int32_t side;
    bool locked;
};

struct seating {
    struct word id;
    const struct brain *brain;
};

/* What is locked is settled, so that a map cannot change it. */
struct settings {
    fix knobs[KNOB_LIMIT];
    bool knob_locked[KNOB_LIMIT];
    const struct brain *brains[2];
    bool brain_locked[2];
    struct assignment assignments[ASSIGNMENT_LIMIT];
    struct seating seatings[SEATING_LIMIT];
    /* Brains that the match must know, seated or not: a recording's, or those that take over in a
     * fork. Their names come before the shipped ones. */
    const struct brain *known[KNOWN_BRAIN_LIMIT];
    int32_t assignment_count, seating_count, known_count;
};

/* Sets `ally`, `enemy`, a knob or SIDE.KNOB. A locked value always applies; another only where
 * there is no locked one. */
bool settings_set(struct settings *settings, const struct game *game, const char *name,
                  const char *text, bool locked, struct error *error);
/* The same for words such as "enemy=hunter lives=3". `words` may be NULL. */
bool settings_set_all(struct settings *settings, const struct game *game, const char *words,
                      bool locked, struct error *error);
/* Whether settings_set knows the name. If not, it offers those that it does know. */
bool settings_know(const struct settings *settings, const struct game *game, const char *name,
                   struct guess *guess);
/* The same, with a message. */
bool settings_need(const struct settings *settings, const struct game *game, const char *name,
                   struct error *error);
/* Gives brains' knobs a value unchecked, and not locked. */
bool settings_assign(struct settings *settings, const char *name, const char *value,
                     struct error *error);
/* The knob of that name in the side's brain, else in any in reach; or NULL. */
const struct knob *settings_find_brain_knob(const struct settings *settings,
                                            const struct game *game, const char *name,
                                            int32_t side);
/* Each brain whose knobs and nodes may be named, and then NULL: those given, then the shipped ones.
 * Some come twice. */
const struct brain *settings_brain_in_reach(const struct settings *settings,
                                            const struct game *game, int32_t index);
bool settings_give_brain(struct settings *settings, int32_t side, const struct brain *brain,
                         bool locked, struct error *error);
bool settings_seat(struct settings *settings, const char *id, const struct brain *brain,
                   struct error *error);
bool settings_add_brain(struct settings *settings, const struct brain *brain, struct error *error);
/* Lays the locked ones of `given` over them. */
void settings_impose(struct settings *settings, const struct settings *given);

/* A known brain by its label, or a shipped brain. */
const struct brain *settings_find_brain(const struct settings *settings, const struct game *game,
                                        const char *label, struct error *error);
/* A brain's name, with "#2" if it is the second known brain of that name. */
struct word settings_label(const struct settings *settings, const struct brain *brain);
bool brain_suits_side(const struct brain *brain, int32_t side, struct error *error);
/* Takes "ally." or "enemy." off the front of a knob's name, and gives that side or BOTH_SIDES. */
int32_t side_of_knob(const char **name);
/* The value of a brain's knob on one side. False if it was given one that it cannot take. */
bool settings_brain_knob(const struct settings *settings, const struct game *game,
                         const struct knob *knob, int32_t side, fix *value, struct error *error);

#endif
