/* The lookups behind more than one sense or action. */
#include "games/tank/mind/mind.h"

void *tank_new_scratch(const struct match *match, struct arena *arena)
{
    struct scratch *scratch = arena_new(arena, 1, sizeof *scratch);
    scratch->survey = tank_survey_new(arena, match->data);
    return scratch;
}

void tank_survey_afresh(const struct think *t, const union value *args)
{
    struct scratch *scratch = t->scratch;
    const struct tolls tolls = {
        .brick = value_index(args[1]), .breach = args[2].number, .friend = value_index(args[3])};
    const struct field_view view = tank_view(t->match);
    tank_survey(scratch->survey, &view, t->agent, tolls);
    scratch->shown = NULL;
}

void tank_show_survey(const struct think *t)
{
    struct scratch *scratch = t->scratch;
    const uint32_t frontier = tank_survey_frontier(scratch->survey);
    if (scratch->shown == &t->log->searches && scratch->shown_frontier == frontier &&
        scratch->shown_notes == scratch->shown->notes.count) {
        think_search_again(t);
        return;
    }
    struct search_trace *trace = think_search(t, FIX_ONE, FIX_ONE);
    if (!trace)
        return;
    tank_survey_retrace(scratch->survey, trace);
    scratch->shown = trace;
    scratch->shown_notes = trace->notes.count;
    scratch->shown_frontier = frontier;
}

struct threat tank_threat(const struct think *t, struct cell place)
{
    const struct battle *battle = t->world;
    struct threat first = {NULL, FAR};
    for (int32_t i = 0; i < battle->shell_count; i++) {
        const struct shell *shell = &battle->shells[i];
        if (!tank_opposes(battle, shell->owner, t->agent) ||
            way_aside(shell->at, shell->way, place) > 1)
            continue;
        const struct field_view view = tank_view(t->match);
        const int32_t cells =
            way_ahead(shell->at, shell->way, way_muzzle(place, way_reverse(shell->way)));
        const int32_t arrival = int_max(0, cells * CELL - shell->progress) / shell->speed;
        if (cells >= -1 && arrival < first.ticks &&
            tank_free_flight(&view, shell->at, shell->way, STOPS_SHELLS, cells - 1) >= cells - 1)
            first = (struct threat){shell, arrival};
    }
    return first;
}

bool tank_gun_ready(const struct think *t)
{
    const struct tank_mind *mind = t->mind;
    return t->tick >= int_max(tank_self(t)->cooled_at, mind->settled_at) &&
           !tank_gun_fault(t->match, t->agent);
}

int32_t tank_next_way(const struct think *t, struct cell from)
{
    const struct tank_mind *mind = t->mind;
    const int32_t steps = tank_route_find(mind, from);
    return steps >= 0 && steps < mind->length ? mind->ways[steps] : tank_self(t)->facing;
}

void tank_mark_route(const struct think *t, int32_t first)
{
    const struct tank_mind *mind = t->mind;
    for (int32_t i = first; think_watched(t) && i < mind->length; i++)
        mark_places(t, MARK_LINE, tank_route_place(mind, i), tank_route_place(mind, i + 1));
}

void tank_cite_plan(const struct think *t)
{
    const struct tank_mind *mind = t->mind;
    if (think_watched(t) && mind->routed)
        think_source(t, t->agent, mind->planned_at,
                     match_held(t->match, t->agent, HOLD_QUARRY) ? "chase" : "set_route");
}

void tank_repeat_signals(struct match *match, int32_t agent)
{
    struct tank_mind *mind = match_mind(match, agent);
    mind->settled_at = match_tick(match) + tank_cooling_ticks(match, agent);
    if (tank_is_frozen(match->world, agent))
        match_sleep(match, agent);
}
