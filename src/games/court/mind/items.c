/* What outside programs are told besides the players and the ball. */
#include "core/json.h"
#include "games/court/mind/mind.h"

static void put_place(struct buffer *json, const char *name, struct vec2 at)
{
    json_object(json, name);
    json_number(json, "x", at.x);
    json_number(json, "y", at.y);
    json_end_object(json);
}

void court_put_items(const struct match *match, int32_t team, struct buffer *json)
{
    int32_t first = 0;
    while (first < match->agent_count - 1 && court_team(match, first) != team)
        first++;
    put_place(json, "hoop", court_hoop(match->data, team, court_seen_at(match, first, BALL))->at);
    put_place(json, "landing", court_seen_ball(match, first).bound_for);
}
