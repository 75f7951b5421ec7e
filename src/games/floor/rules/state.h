/* The dungeon floor: its plan, one visit to it, and the enums that index its tables. */
#ifndef PONDER_GAMES_FLOOR_RULES_STATE_H
#define PONDER_GAMES_FLOOR_RULES_STATE_H

#include "core/path.h"
#include "match/match.h"

enum floor_knob {
    K_ROOMS,
    K_LEVEL,
    K_CLEARED,
    K_MORE_STRIDES,
    K_YOU_X,
    K_YOU_Y,
    K_KEEPER_X,
    K_KEEPER_Y,
    K_STRIDES,
    K_SEEN_ROOMS,
    K_SEEN_WAYS,
    K_KNOWN_ROOMS,
    K_ENTERED,
    K_TIME_LIMIT,
    KNOB_COUNT,
};

enum floor_verb { V_STEP, V_WAIT, V_TRAVEL, V_WALK };
enum floor_hold { HOLD_JOURNEY = 1 };
enum floor_event { E_ENTERED, E_CAUGHT, E_TIRED };
enum floor_signal { S_TURN };

/* Each is an agent, and the team that it is alone in. */
enum { YOU, KEEPER, WALKER_COUNT };
enum { PLAN_WIDTH = 54, PLAN_HEIGHT = 19, PLAN_CELLS = PLAN_WIDTH * PLAN_HEIGHT };
enum { ROOM_LIMIT = 10, WAY_LIMIT = 24, DOOR_LIMIT = 64, NOTE_LIMIT = 4, HAND_LIMIT = 16 };
enum { NO_ROOM = -1, STRIDE_LIMIT = 999 };

enum terrain { ROCK, ROOM_FLOOR, CORRIDOR, DOOR };

/* The setup: written by the loader, and fixed from then on. */

struct room {
    struct cell middle;
    uint32_t ways; /* a bit for each that ends at one of its doors */
    char glyph;    /* 0 if it is empty */
    const char *title;
    const char *notes[NOTE_LIMIT];
    int32_t note_count;
};

struct door {
    struct cell at;
    int32_t room;
    const char *side; /* of that room: "east" */
};

/* A way is a connected stretch of corridor, with its doors. */
struct plan {
    uint8_t terrain[PLAN_CELLS];
    uint8_t part[PLAN_CELLS]; /* which room a room's floor is of; else which way */
    struct room rooms[ROOM_LIMIT];
    struct door doors[DOOR_LIMIT];
    const char *hand[HAND_LIMIT];
    int32_t room_count, way_count, door_count, hand_count;
    struct cell starts[WALKER_COUNT];
};

/* The world: written by the rules alone. */

enum sighting { UNSEEN, REMEMBERED, IN_SIGHT };

struct visit {
    struct cell at[WALKER_COUNT];
    int32_t turn; /* YOU or KEEPER */
    int32_t strides;
    int32_t entering; /* the room whose sign you have stepped on, or NO_ROOM */
    bool entered, caught;
    bool has_next; /* a step or a wait of yours is yet to be taken */
    struct cell next;
    uint32_t seen_rooms, seen_ways; /* those that you have been in */
    uint32_t known_rooms;           /* those whose content you know */
    uint8_t sightings[PLAN_CELLS];
};

/* Questions that the rules, the senses and the drawing all ask. */

static inline const struct plan *plan_of(const struct match *match)
{
    return match->data;
}

static inline const struct visit *visit_of(const struct match *match)
{
    return match->world;
}

static inline bool has_bit(uint32_t mask, int32_t bit)
{
    return bit >= 0 && (mask >> bit & 1);
}

static inline int32_t plan_index(struct cell cell)
{
    return cell.y * PLAN_WIDTH + cell.x;
}

static inline struct cell plan_cell(int32_t index)
{
    return (struct cell){index % PLAN_WIDTH, index / PLAN_WIDTH};
}

static inline struct cell cell_plus(struct cell cell, struct cell step)
{
    return (struct cell){cell.x + step.x, cell.y + step.y};
}

static inline bool plan_holds(struct cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < PLAN_WIDTH && cell.y < PLAN_HEIGHT;
}

static inline enum terrain terrain_at(const struct plan *plan, struct cell cell)
{
    return plan_holds(cell) ? (enum terrain)plan->terrain[plan_index(cell)] : ROCK;
}

static inline int32_t room_at(const struct plan *plan, struct cell cell)
{
    return terrain_at(plan, cell) == ROOM_FLOOR ? plan->part[plan_index(cell)] : NO_ROOM;
}

/* The room whose sign stands on a cell, or NO_ROOM. */
static inline int32_t sign_at(const struct plan *plan, struct cell cell)
{
    const int32_t room = room_at(plan, cell);
    return room != NO_ROOM && plan->rooms[room].glyph && cell_equal(plan->rooms[room].middle, cell)
               ? room
               : NO_ROOM;
}

/* Whether a room has something in it, and you know what. */
static inline bool is_on_offer(const struct match *match, int32_t room)
{
    return has_bit(visit_of(match)->known_rooms, room) && plan_of(match)->rooms[room].glyph;
}

#endif
