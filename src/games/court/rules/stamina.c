/* What a player has left in him: his breath, and his streak. */
#include "games/court/rules/state.h"

bool court_is_hot(const struct match *match, int32_t agent)
{
    const int32_t needed = fix_int(match->knobs[K_HOT_STREAK]);
    return needed > 0 && court_player(match, agent)->streak >= needed;
}

void court_tire(struct match *match, int32_t agent, fix share)
{
    struct player *player = court_player(match, agent);
    if (!match->knobs[K_STAMINA] || court_is_hot(match, agent))
        return;
    player->fatigue = fix_min(player->fatigue + share, FIX_ONE);
    if (player->fatigue == FIX_ONE && !player->winded) {
        player->winded = true;
        match_event(match, E_WINDED, agent, NOBODY);
    }
}

void court_count_shot(struct match *match, int32_t agent, bool good)
{
    struct player *player = court_player(match, agent);
    const bool was_hot = court_is_hot(match, agent);
    player->streak = good && match->knobs[K_HOT_STREAK] ? player->streak + 1 : 0;
    if (court_is_hot(match, agent) && !was_hot)
        match_event(match, E_HEATED, agent, NOBODY);
}

void court_heat(struct match *match, int32_t agent)
{
    while (match->knobs[K_HOT_STREAK] && !court_is_hot(match, agent))
        court_count_shot(match, agent, true);
}
