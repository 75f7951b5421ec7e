/* A run of the gauntlet: three floors to walk, with hearts, coins, cards and relics. It is its seed
 * and its choices. */
#ifndef PONDER_RUN_RUN_H
#define PONDER_RUN_RUN_H

#include "match/setup.h"
#include "run/cards.h"

enum { RUN_FLOORS = 3, DEPTHS_A_FLOOR = 4, RUN_HEARTS = 5, RANK_LIMIT = 5, NO_CARD = -1 };

/* A relic, and the game that it works in, which is NULL for every game. */
struct game_relic {
    const struct game *game;
    const struct relic *relic;
};

/* A lasting change to a knob in one game, which is no relic. */
struct bonus {
    const struct game *game;
    struct word setting; /* KNOB+=CHANGE */
    struct word title;
};

enum room_kind {
    ROOM_NONE,
    ROOM_MATCH,
    ROOM_KEEPER,
    ROOM_FIRST,
    ROOM_PUZZLE,
    ROOM_SHOP,
    ROOM_REST
};

extern const char *const room_kind_names[];

/* What is behind a door. */
struct way_on {
    const struct game *game;   /* NULL unless it is a match or a puzzle */
    const struct elite *elite; /* NULL for an ordinary match */
    struct game_relic reward;  /* may have no relic */
    int32_t points;
    enum room_kind kind;
    int32_t room;  /* on the floor; 0 for none */
    int32_t depth; /* how hard its map is; 0 for the run's own */
    int32_t card;  /* that it gives, or NO_CARD */
    int32_t risk;  /* in hearts */
};

/* The bend that gained most. */
struct best_bend {
    int32_t gain; /* in points of the chance of winning */
    int32_t tick;
    struct line text;
};

struct run {
    const struct game *const *games;
    const struct game *only; /* NULL goes through all that take part */
    uint32_t seed;
    bool daily;
    int32_t slot; /* tells apart runs of one seed that are on at once, in a kiosk */

    int32_t rank, floor;
    int32_t depth; /* one more than the matches won */
    int32_t tries; /* the matches lost, so that no map comes twice */
    int32_t hearts, coins, points;
    bool forgiven; /* a last heart has been, by a relic */
    bool endless;
    int32_t cards[CARD_COUNT]; /* the level of each; 0 if it is not held */
    LIST(struct game_relic) relics;
    LIST(struct bonus) bonuses;
    struct line route; /* a glyph for each room, with a '-' after one that was lost */
    struct best_bend best;

    /* On this floor. */
    int32_t cleared, bought; /* a bit for each room, and for each of the shop's wares */
    int32_t strides;         /* that the keeper has gained since the last walk */
    bool keeper_bent;
    struct line walk; /* where things stood at the end of that, as the floor's settings */

    struct way_on taken;   /* the room in hand; of no kind while walking */
    struct line recording; /* the name of the match or the walk in hand, or "" */

    /* Its file's. */
    int64_t written; /* as in struct stored */
    int32_t holder;  /* the process that is playing it, or 0 */
    bool claimed;    /* by this process */
};

/* Those that work in every game. Only three are still given; a stored run may hold any. */
enum common_relic {
    RELIC_THREAD,
    RELIC_CONTAGION,
    RELIC_HOURGLASS,
    RELIC_JAR,
    RELIC_ATLAS,
    RELIC_SKIN,
    RELIC_OATH
};

extern const struct relic common_relics[];

/* A run has only the first DECK_SIZE of these, which its seed shuffles, so that no two runs are won
 * alike. It starts with the first few in hand. */
enum { DECK_SIZE = 6, FIRST_HAND = 3 };
void run_deck(const struct run *run, int32_t deck[CARD_COUNT]);
/* The same run, before anything has happened in it. */
struct run run_at_start(const struct run *run);
void run_free(struct run *run);
/* "all", or its one game. */
const char *run_scope(const struct run *run);
bool run_holds(const struct run *run, const struct relic *relic);
bool run_has(const struct run *run, enum common_relic relic);
int32_t run_most_hearts(const struct run *run);
/* Its cards as they are played, with the relics at work. Returns how many. */
int32_t run_hand(const struct run *run, struct held_card hand[CARD_COUNT]);
/* The match of a way, with the relics at work. NULL on failure. */
struct setup *run_setup(const struct run *run, const struct way_on *way, struct error *error);

/* Each of these ends the room in hand. */
/* Takes its reward; after a boss, goes down the stairs. */
void run_win(struct run *run);
/* Pays its risk. A boss's room stays as it was. False if that ends the run. */
bool run_lose(struct run *run);
/* With neither. */
void run_leave_room(struct run *run);

/* A card is learned or improved; one that can be neither turns into coins. */
void run_take_card(struct run *run, int32_t card);

#endif
