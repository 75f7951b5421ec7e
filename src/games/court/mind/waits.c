/* The waits that the rules hold a player to, for the inspector. */
#include "games/court/mind/mind.h"

static int32_t whistle_left(const struct match *match, int32_t agent)
{
    (void)agent;
    return court_stoppage(match);
}

static int32_t down_left(const struct match *match, int32_t agent)
{
    return int_max(0, court_player(match, agent)->down_until - match_tick(match));
}

static int32_t swing_left(const struct match *match, int32_t agent)
{
    return int_max(0, court_player(match, agent)->busy_until - match_tick(match));
}

const struct body_wait court_waits[] = {
    {"whistle", "until play starts again", whistle_left},
    {"down", "until he is back on his feet", down_left},
    {"swing", "until his punch is over", swing_left},
    {0},
};
