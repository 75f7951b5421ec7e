/* A user's change to a match at one tick. */
#ifndef PONDER_REPLAY_EDIT_H
#define PONDER_REPLAY_EDIT_H

#include "match/match.h"

enum edit_kind {
    EDIT_SET,
    EDIT_FORCE,
    EDIT_SEAT,
    EDIT_DICE,
    EDIT_PIN,
    EDIT_BRAIN,
    EDIT_RULES,
    EDIT_IMAGINE
};
enum sitter { SITTER_BRAIN, SITTER_PERSON, SITTER_PROGRAM };

extern const char *const edit_names[];

struct edit {
    int32_t tick;
    enum edit_kind kind;
    int32_t index; /* set: the game's knob, or -1. seat: the agent. brain: the agent, or NOBODY */
    fix value;     /* set: the value. seat: an enum sitter. dice: the new seed. rules: the revision.
                      imagine: the team whose first future it becomes */
    int32_t side;  /* of a brain's knob, or of a brain for no one agent */
    const struct knob *knob;
    const struct brain *brain;
    struct force force;
};

/* Reads what follows the kind's name: "[SIDE.]KNOB=VALUE", "AGENT.[CHART.]NODE=RESULT",
 * "AGENT person|brain|program", "SEED", a force and "[for TICKS|phase]", or "AGENT|@SIDE BRAIN".
 * The tick is left at 0. */
bool edit_parse(const struct setup *setup, enum edit_kind kind, const char *text, struct edit *edit,
                struct error *error);
/* The same from a person, who may call a pick's candidate what the screen does: t2 for enemy2. */
bool edit_parse_typed(const struct setup *setup, enum edit_kind kind, const char *text,
                      struct edit *edit, struct error *error);
/* The kind's name, and then that. */
struct line edit_text(const struct setup *setup, const struct edit *edit);
/* "AGENT.CHART.NODE=RESULT" */
struct line force_text(const struct setup *setup, const struct force *force);
/* How long a pin lasts unless it says. */
int32_t pin_usual_ticks(const struct game *game);
/* A force needs no applying: it goes into its tick's input. */
void edit_apply(struct match *match, const struct edit *edit);

#endif
