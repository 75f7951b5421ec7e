/* A run's cards. Each is a kind of bend that works in every game, and its charges come back with
 * each match. */
#ifndef PONDER_RUN_CARDS_H
#define PONDER_RUN_CARDS_H

#include "future/offers.h"

enum card_name {
    CARD_BLIND,
    CARD_TURNCOAT,
    CARD_UNDO,
    CARD_HESITATE,
    CARD_SECOND_THOUGHTS,
    CARD_LOADED_DICE,
    CARD_DOUBT,
    CARD_WHIM,
    CARD_CONTRARY,
    CARD_MERCY,
    CARD_RUMOUR,
    CARD_SMOKE,
    CARD_COUNT,
};

enum { CARD_LEVEL_LIMIT = 3 };

struct card {
    const char *name; /* stored in runs and recordings */
    const char *title, *help;
    struct offer_kind kind;
    int32_t charges; /* at level 1 */
    int32_t price;
};

extern const struct card cards[];

/* A kind of change that may be made, so many times in one match. */
struct held_card {
    const char *name, *title, *help;
    struct offer_kind kind;
    bool is_undo;
    int32_t charges;
};

/* Level 2 has one more charge. Level 3 takes one more mind, or for Undo has a third charge. */
struct held_card card_at_level(enum card_name card, int32_t level);
/* What the next level adds. */
const char *card_improvement(enum card_name card, int32_t level);

#endif
