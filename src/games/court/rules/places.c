/* Where things are on the floor. */
#include "games/court/rules/state.h"

const struct hoop *court_nearest_hoop(const struct court *court, int32_t team, struct vec2 from)
{
    const struct hoop *best = court->hoops;
    int64_t least = INT64_MAX;
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++)
        if (court_counts_for(hoop, team) && court_gap_squared(from, hoop->at) < least) {
            best = hoop;
            least = court_gap_squared(from, hoop->at);
        }
    return best;
}

struct vec2 court_in_front_of(const struct court *court, struct vec2 hoop, fix out, fix down)
{

    return court_inside(court,
                        vec2_add(hoop, (struct vec2){court_inward(court, hoop) * out, down}));
}

int32_t court_nearest_opponent(const struct match *match, int32_t team, struct vec2 from)
{
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < match->agent_count; i++) {
        const int64_t gap = court_gap_squared(from, court_player(match, i)->at);
        if (court_team(match, i) != team && !court_is_down(match, i) && gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}
