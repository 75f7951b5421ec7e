/* What each file of the rules offers to the others, to the senses and to the drawing. */
#ifndef PONDER_GAMES_SPACE_RULES_RULES_H
#define PONDER_GAMES_SPACE_RULES_RULES_H

#include "games/space/rules/state.h"

typedef bool space_wanted(const struct match *match, int32_t agent, int32_t other);

/* A search for the `most` ships nearest to `centre`, within `radius`, that `agent` wants. */
struct search {
    int32_t agent;
    space_wanted *wanted;
    struct vec3 centre;
    fix radius;
    int32_t most;
};

struct shortlist {
    int32_t total, count; /* how many were found, and how many are listed, nearest first */
    int16_t ids[SHIP_LIMIT];
};

/* What a ship wants for the coming beat. A `way` of zero keeps its heading. */
struct wish {
    struct vec3 way;
    fix speed;
    bool boost;
};

/* What the knobs make of a ship's hull. */
struct handling {
    fix cruise;
    fix cosine, sine; /* of the most that it turns in a beat */
};

/* Within `room` of this place along x and z, a ship meets neither a rock nor the edge. */
struct clearing {
    fix x, z, room;
};

/* What steering keeps of a ship. The wish does not outlast its beat. */
struct helm {
    struct handling handling;
    struct clearing clearing;
    struct wish wish;
};

struct scratch {
    /* The last search for foes, since a brain often counts them and then lists them. */
    struct cache_key foes_key;
    struct shortlist foes;
    int16_t found[SHIP_LIMIT]; /* by the last search of the index */
    struct cache_key handling_key;
    struct helm helms[]; /* by agent */
};

static inline struct scratch *scratch_of(const struct match *match)
{
    return match->scratch;
}

/* terrain.c */

/* How much of the way from one place to another is clear of rocks, from 0 to 1. */
fix space_free_share(const struct match *match, struct vec3 from, struct vec3 to);
/* A ship's velocity, turned along the face of any rock that it would enter. */
struct vec3 space_slide(const struct match *match, int32_t agent, struct vec3 velocity);
/* How far a place is inside the arena's edge; negative outside it. */
fix space_edge_room(const struct match *match, struct vec3 place);

/* The space round a ship that is free of rocks and of the edge. Its room may be negative. */
struct clearing space_clearing_of(const struct match *match, int32_t agent);

static inline bool space_sees(const struct match *match, struct vec3 from, struct vec3 to)
{
    return space_free_share(match, from, to) == FIX_ONE;
}

/* geometry.c */

/* The direction to a ship's right: level, and of length 1. */
struct vec3 space_right_of(struct vec3 nose);
/* An offset from a ship that flies level, whose front is -z, as the world sees it. */
struct vec3 space_carried(struct vec3 nose, struct vec3 offset);
struct vec3 space_step_way(const struct ship *ship, enum side_step step);
/* Where to aim so that a bullet meets the target. */
struct vec3 space_lead(const struct match *match, int32_t agent, int32_t target);
/* The angle between a ship's nose and a point, in degrees. */
fix space_off_nose(const struct ship *ship, struct vec3 point);
/* The turn, in degrees to the right, that would set a ship's course for a point. */
fix space_turn_to(const struct ship *ship, struct vec3 point);

/* spatial_index.c. The index is built at the end of each beat, and whenever the roster changes. */

size_t space_index_size(const struct level *level);
void space_index_build(struct match *match);
/* Finds at least the flying ships within `reach` of the box between two points. Returns how many,
 * and lists them, in no useful order, in the scratch memory's `found`. */
int32_t space_index_search(const struct match *match, const struct vec3 *a, const struct vec3 *b,
                           fix reach);
void space_nearest(const struct match *match, const struct search *search, struct shortlist *list);
/* The same list, but its `total` may be short: in a large battle it looks near by first. */
void space_nearest_few(const struct match *match, const struct search *search,
                       struct shortlist *list);
/* Returns NOBODY if no enemy flies. */
int32_t space_nearest_enemy(const struct match *match, int32_t agent);

/* flight.c */

/* Where a ship belongs in its formation; its own position if it follows nobody. */
struct vec3 space_slot_of(const struct match *match, int32_t agent);
struct vec3 space_point_at(const struct match *match, const struct point *point);
int32_t space_dodge_wait(const struct match *match, int32_t agent);
/* Sets every ship's velocity for the coming beat. */
void space_steer(struct match *match);

/* damage.c */

/* The face that a ship shows in a direction. */
enum face space_face_to(const struct match *match, int32_t agent, struct vec3 way);
/* How much of a shot's damage gets through there. */
fix space_face_percent(const struct match *match, int32_t shooter, enum face face);
void space_hurt(struct match *match, int32_t agent, struct blow blow);
/* If a ship has the relic, hurts the enemies round it by the heat of its gun. */
void space_vent(struct match *match, int32_t agent);
/* Adds the heat of one shot. */
void space_heat_gun(struct match *match, int32_t agent);
/* Hurts the enemies that a boosting ship has run into, which ends its boost. */
void space_ram(struct match *match, int32_t agent);

/* missiles.c */

int32_t space_launcher_wait(const struct match *match, int32_t agent);
/* Why a ship cannot lock on to `target` now, or NULL. */
const char *space_launch_refusal(const struct match *match, int32_t agent, int32_t target);
void space_lock(struct match *match, int32_t agent, int32_t target);
/* The nearest missile that is homing on a ship, else the soonest lock on it, else NULL. */
const struct missile *space_missile_at(const struct match *match, int32_t agent);
/* Whether its target would shake it off by rolling now. */
bool space_missile_is_close(const struct match *match, const struct missile *missile);
/* Shakes off the missiles that are close to a rolling ship, and judges the roll. */
enum timing space_shake_missiles(struct match *match, int32_t agent);
/* Moves every missile on, at the end of a beat. */
void space_fly_missiles(struct match *match);

/* guns.c */

/* How far off the nose its gun can point, in degrees. */
fix space_gun_arc(const struct match *match, int32_t agent);
/* Whether a shot now would be aimed at `target`, which may be NOBODY, and would reach it. */
bool space_in_sights(const struct match *match, int32_t agent, int32_t target);
/* Fires every gun that has been told to, and is loaded. */
void space_fire_guns(struct match *match);
/* Follows the bullets through the beat that ends with this tick, and takes off the damage. */
void space_strike(struct match *match);
void space_find_threats(struct match *match);

/* division.c */

/* The top of a ship's chain of command, which may be itself. */
int32_t space_head_of(const struct match *match, int32_t agent);
/* The other ship of its pair, or NOBODY. */
int32_t space_partner_of(const struct match *match, int32_t agent);
enum place space_place_of(const struct match *match, int32_t agent);
/* The ship in a place of the division that `agent` belongs to, or NOBODY. */
int32_t space_member(const struct match *match, int32_t agent, enum place place);
enum ship_role space_role_of(const struct match *match, int32_t agent);
/* The actionpoint that a ship's division is carrying out, or NULL. */
const struct point *space_current_point(const struct match *match, int32_t agent);
/* One of the actionpoints or waypoints that the level gave to `owner`, or NULL. */
const struct point *space_point_of(const struct match *match, int32_t owner, int32_t index);
/* Why `agent` cannot take that place behind `leader`, or NULL. */
const char *space_join_refusal(const struct match *match, int32_t agent, int32_t leader,
                               bool as_section);
void space_join(struct match *match, int32_t agent, int32_t leader, bool as_section);
/* Takes a destroyed ship out of its division, and hands on its command. */
void space_leave(struct match *match, int32_t agent);
/* Gives the person's new ship back the command that the last one handed on. */
void space_reinstate(struct match *match, int32_t agent);
/* How many of a ship's enemies fly or are awaited. */
int32_t space_enemies_left(const struct match *match, int32_t agent);

/* orders.c */

extern const struct verb space_verbs[];
void space_obey(struct match *match, const struct order *order);

/* triggers.c */

/* The trigger NOBODY is always on. */
bool space_trigger_on(const struct match *match, int32_t trigger);
/* The nearest place where a ship would set off a trigger for the first time. False if none. */
bool space_find_marker(const struct match *match, int32_t agent, struct vec3 *marker);
/* Works out every trigger, at the end of a beat and after its deaths. Returns the first tick in
 * which one may change again, if no ship is lost. */
int32_t space_run_triggers(struct match *match);
void space_hash_triggers(const struct match *match, struct hash *hash);

#endif
