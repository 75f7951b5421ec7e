/* What senses, sources and actions share. */
#ifndef PONDER_GAMES_TANK_THINK_H
#define PONDER_GAMES_TANK_THINK_H

#include "games/tank/route.h"

static inline const struct tank *tank_self(const struct think *t)
{
    const struct battle *battle = t->world;
    return &battle->tanks[t->agent];
}

static inline struct field_view tank_seen(const struct think *t)
{
    return tank_view(think_match(t));
}

/* A place as the candidate of a pick, and back. */
static inline int32_t place_number(struct cell place)
{
    return place.y * MAZE_LIMIT + place.x;
}

static inline struct cell numbered_place(int32_t number)
{
    return (struct cell){number % MAZE_LIMIT, number / MAZE_LIMIT};
}

/* The places in line with a target, from which it might be shot. */
enum { POST_NEAREST = 2, POSTS_A_WAY = 6 };

/* The hostile shell that would first reach a tank at `place`, or NULL; `ticks` gets how soon. */
const struct shell *tank_threat(const struct think *t, struct cell place, int32_t *ticks);
/* The range of the nearest enemy whose line of fire a step to `next` would enter, or FAR. */
int32_t tank_gun_range(const struct think *t, struct cell next);
/* The way of the route's next step; the tank's facing when there is none. */
int32_t tank_next_way(const struct think *t);
/* Whom the held order `chase` names; else the headquarters. */
int32_t tank_quarry(const struct match *match, int32_t agent);
/* A wait of 1 ms up to `longest_ms`, each as likely. */
int32_t tank_stuck_wait_ms(uint32_t draw, fix longest_ms);

#endif
