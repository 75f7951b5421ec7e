/* The caches behind the senses. Each is keyed by the moment, the thinker and its argument. */
#include "games/tactics/mind/mind.h"

static bool is_for(const struct study_key *key, const struct think *t)
{
    return key->moment == t->moment && key->agent == t->agent;
}

/* Whether the study is there already. If not, the caller must make it. */
static bool recall(struct study_key *key, const struct think *t, struct cell cell)
{
    if (is_for(key, t) && cell_equal(key->cell, cell))
        return true;
    *key = (struct study_key){t->moment, t->agent, cell};
    return false;
}

unit_set study_bodies(const struct think *t)
{
    struct workspace *work = t->scratch;
    if (!recall(&work->bodies_key, t, (struct cell){0, 0}))
        work->bodies = tactics_living(t->match) & ~unit_bit(t->agent);
    return work->bodies;
}

const struct survey *study_reach(const struct think *t)
{
    struct workspace *work = t->scratch;
    if (!is_for(&work->survey_key, t)) {
        tactics_survey(t->match, t->agent, self_of(t)->energy, tactics_living(t->match));
        work->survey_key = (struct study_key){.moment = t->moment, .agent = t->agent};
    }
    return &work->survey;
}

const struct trail *study_trail(const struct think *t, struct cell to)
{
    struct workspace *work = t->scratch;
    if (!recall(&work->trail_key, t, to))
        tactics_find_trail(t->match, t->agent, to, tactics_living(t->match), &work->trail);
    return &work->trail;
}

fix study_route_cost(const struct think *t, struct cell to)
{
    const struct workspace *work = t->scratch;
    /* The start of a shortest way is itself a shortest way. */
    for (int32_t i = 0; is_for(&work->trail_key, t) && i < work->trail.count; i++)
        if (cell_equal(work->trail.steps[i], to))
            return work->trail.costs[i];
    return study_trail(t, to)->cost;
}

fix study_to_go(const struct think *t, struct cell from, struct cell objective)
{
    struct workspace *work = t->scratch;
    if (!recall(&work->approach_key, t, objective))
        work->approach_limit = tactics_measure_approach(t->match, t->agent, objective);
    const fix cost = work->approach_limit != PATH_NONE && is_open(t->match, from)
                         ? path_cost(work->approach, from)
                         : PATH_NONE;
    return cost == PATH_NONE ? work->approach_limit : fix_min(cost, work->approach_limit);
}

/* A view is the same both ways, unless smoke hangs, so the survey often knows it already. */
static bool has_shot(const struct think *t, struct cell from, int32_t target)
{
    const struct workspace *work = t->scratch;
    const struct cell to = unit_of(t->match, target)->at;
    if (!nearer_than(from, to, tactics_range(t->match, t->agent)))
        return false;
    const struct spot *spot = is_for(&work->survey_key, t) && !battle_of(t->match)->smokers
                                  ? survey_spot(&work->survey, from)
                                  : NULL;
    if (spot && nearer_than(from, to, tactics_range(t->match, target)))
        return spot->watchers & unit_bit(target);
    return tactics_view(t->match, t->agent, from, to, study_bodies(t), NULL);
}

fix study_shot(const struct think *t, struct cell from, int32_t target)
{
    struct workspace *work = t->scratch;
    if (!recall(&work->shots_key, t, from))
        work->shots_known = 0;
    if (!(work->shots_known & unit_bit(target))) {
        const struct cell to = unit_of(t->match, target)->at;
        work->shots_known |= unit_bit(target);
        work->shots[target] = is_opponent(t->match, t->agent, target) && has_shot(t, from, target)
                                  ? tactics_odds(t->match, t->agent, from, to)
                                  : -1;
    }
    return work->shots[target];
}

bool study_threat(const struct think *t, int32_t agent, struct cell cell)
{
    const struct workspace *work = t->scratch;
    const struct unit *unit = unit_of(t->match, agent);
    const struct spot *spot =
        is_for(&work->survey_key, t) ? survey_spot(&work->survey, cell) : NULL;
    if (spot && is_opponent(t->match, t->agent, agent))
        return spot->watchers & unit_bit(agent);
    return unit->hp > 0 && tactics_can_hit(t->match, agent, unit->at, cell, study_bodies(t));
}
