/* The caches behind the senses. Each is keyed by the moment, the thinker and its argument. */
#include "games/tactics/mind/mind.h"

/* Cells this far apart share a note. */
enum { NOTE_SPAN = 32 };

/* What the thinker has found out about a cell. The search for a reason asks for it many times. */
struct note {
    uint64_t think; /* the scratch's `thinks` when it was begun */
    struct cell cell;
    unit_set tried, targets; /* whom it has looked at from there, and who can be shot */
    unit_set near;           /* the foes in range after `near_turns`, unless that is -1 */
    int32_t near_turns;
};

struct scratch {
    struct workspace work; /* first, because the rules take the match's scratch for this */
    struct cache_key bodies_key, trail_key, approach_key;
    const struct cache_key *shown; /* whose search the inspector was last given, or NULL */
    uint64_t thinks;               /* how often `bodies_key` has changed */
    unit_set bodies, foes;
    uint64_t figures_moment;
    struct figures figures[UNIT_LIMIT];
    struct trail trail;
    fix approach_limit;
    struct note notes[NOTE_SPAN][NOTE_SPAN];
};

void *tactics_new_scratch(const struct match *match, struct arena *arena)
{
    struct scratch *scratch = arena_new(arena, 1, sizeof *scratch);
    tactics_init_workspace(match, &scratch->work, arena);
    return scratch;
}

static struct cache_key key_of(const struct think *t)
{
    return (struct cache_key){.moment = t->moment, .agent = t->agent};
}

/* Whether the cache holds an answer for this thinker now, whatever its argument was. */
static bool is_current(const struct cache_key *key, const struct think *t)
{
    return key->moment == t->moment && key->agent == t->agent;
}

/* Has the next search written down for the inspector. `key` is of the cache that it fills. */
static void show_search(const struct think *t, const struct cache_key *key)
{
    struct scratch *scratch = t->scratch;
    scratch->shown = key;
    path_watch(scratch->work.finder, think_search(t, FIX_ONE, FIX_ONE / 2));
}

static void show_again(const struct think *t, const struct cache_key *key)
{
    const struct scratch *scratch = t->scratch;
    if (scratch->shown == key)
        think_search_again(t);
}

void shown_plan(const struct think *t, struct cell to, struct route *route)
{
    const unit_set living = tactics_living(t->match);
    if (is_open(t->match, to))
        show_search(t, NULL);
    if (!tactics_plan(t->match, t->agent, to, living, route) || route->whole)
        return;
    /* Beyond its reach, the route is that of a second search. */
    struct trail trail;
    show_search(t, NULL);
    tactics_find_trail(t->match, t->agent, to, living, &trail);
}

/* The scratch, with its `bodies` and `foes` up to date. */
static inline const struct scratch *with_units(const struct think *t)
{
    struct scratch *scratch = t->scratch;
    if (is_current(&scratch->bodies_key, t))
        return scratch;
    scratch->bodies_key = key_of(t);
    scratch->thinks++;
    scratch->bodies = tactics_living(t->match) & ~unit_bit(t->agent);
    scratch->foes = scratch->bodies & ~squad_of(t->match, team_of(t->match, t->agent));
    return scratch;
}

unit_set cached_bodies(const struct think *t)
{
    return with_units(t)->bodies;
}

unit_set cached_foes(const struct think *t)
{
    return with_units(t)->foes;
}

const struct figures *cached_figures(const struct think *t)
{
    struct scratch *scratch = t->scratch;
    const struct match *match = t->match;
    for (int32_t agent = 0; scratch->figures_moment != t->moment && agent < match->agent_count;
         agent++)
        scratch->figures[agent] =
            (struct figures){tactics_range(match, agent), tactics_full_energy(match, agent),
                             fix_of(tactics_damage(match, agent, ACTIVE))};
    scratch->figures_moment = t->moment;
    return scratch->figures;
}

static inline struct note *note_on(const struct think *t, struct cell cell)
{
    struct scratch *scratch = t->scratch;
    struct note *note = &scratch->notes[(uint32_t)cell.y % NOTE_SPAN][(uint32_t)cell.x % NOTE_SPAN];
    if (note->think != with_units(t)->thinks || !cell_equal(note->cell, cell))
        *note = (struct note){scratch->thinks, cell, .tried = ~scratch->foes, .near_turns = -1};
    return note;
}

unit_set cached_foes_near(const struct think *t, struct cell cell, int32_t turns)
{
    struct note *note = note_on(t, cell);
    if (note->near_turns == turns)
        return note->near;
    const struct figures *figures = cached_figures(t);
    const unit_set foes = cached_foes(t);
    unit_set near = 0;
    for (EACH_UNIT(foe, foes)) {
        const fix limit = figures[foe].range + turns * figures[foe].energy;
        near |= (unit_set)nearer_than(unit_of(t->match, foe)->at, cell, limit) << foe;
    }
    note->near_turns = turns;
    return note->near = near;
}

const struct survey *cached_reach(const struct think *t)
{
    struct scratch *scratch = t->scratch;
    if (!is_current(&scratch->work.survey_key, t)) {
        show_search(t, &scratch->work.survey_key);
        tactics_survey(t->match, t->agent, self_of(t)->energy, tactics_living(t->match));
        scratch->work.survey_key = key_of(t);
    }
    show_again(t, &scratch->work.survey_key);
    return &scratch->work.survey;
}

const struct trail *cached_trail(const struct think *t, struct cell to)
{
    struct scratch *scratch = t->scratch;
    if (!THINK_IS_CACHED(t, &scratch->trail_key, to.x, to.y)) {
        if (is_open(t->match, to))
            show_search(t, &scratch->trail_key);
        tactics_find_trail(t->match, t->agent, to, tactics_living(t->match), &scratch->trail);
    } else if (is_open(t->match, to)) {
        show_again(t, &scratch->trail_key);
    }
    return &scratch->trail;
}

fix cached_route_cost(const struct think *t, struct cell to)
{
    const struct scratch *scratch = t->scratch;
    /* The start of a shortest way is itself a shortest way. */
    for (int32_t i = 0; is_current(&scratch->trail_key, t) && i < scratch->trail.count; i++)
        if (cell_equal(scratch->trail.steps[i], to))
            return scratch->trail.costs[i];
    return cached_trail(t, to)->cost;
}

fix cached_to_go(const struct think *t, struct cell from, struct cell objective)
{
    struct scratch *scratch = t->scratch;
    if (!THINK_IS_CACHED(t, &scratch->approach_key, objective.x, objective.y)) {
        if (is_open(t->match, objective))
            show_search(t, &scratch->approach_key);
        scratch->approach_limit = tactics_measure_approach(t->match, t->agent, objective);
    } else if (is_open(t->match, objective)) {
        show_again(t, &scratch->approach_key);
    }
    return scratch->approach_limit != PATH_NONE && is_open(t->match, from)
               ? path_find_more(scratch->work.approach, from, scratch->approach_limit)
               : scratch->approach_limit;
}

/* A view is the same both ways, unless smoke hangs, so the survey often knows it already. */
static bool has_view(const struct think *t, struct cell from, int32_t target)
{
    const struct scratch *scratch = t->scratch;
    const struct cell to = unit_of(t->match, target)->at;

    const struct spot *spot =
        is_current(&scratch->work.survey_key, t) && !battle_of(t->match)->smokers
            ? survey_spot(&scratch->work.survey, from)
            : NULL;
    if (spot && nearer_than(from, to, tactics_range(t->match, target)))
        return spot->watchers & unit_bit(target);
    return tactics_view(t->match, t->agent, from, to, cached_bodies(t), NULL);
}

unit_set cached_targets(const struct think *t, struct cell from, unit_set among)
{
    struct note *note = note_on(t, from);
    if (among & ~note->tried) {
        const unit_set in_range =
            tactics_near(t->match, among & ~note->tried, from, tactics_range(t->match, t->agent));
        for (EACH_UNIT(target, in_range))
            note->targets |= has_view(t, from, target) ? unit_bit(target) : 0;
        note->tried |= among;
    }
    return note->targets & among;
}

fix cached_shot(const struct think *t, struct cell from, int32_t target)
{
    return cached_targets(t, from, unit_bit(target))
               ? tactics_odds(t->match, t->agent, from, unit_of(t->match, target)->at)
               : 0;
}

bool cached_threat(const struct think *t, int32_t agent, struct cell cell)
{
    const struct scratch *scratch = t->scratch;
    const struct unit *unit = unit_of(t->match, agent);
    const struct spot *spot =
        is_current(&scratch->work.survey_key, t) ? survey_spot(&scratch->work.survey, cell) : NULL;
    if (spot && is_opponent(t->match, t->agent, agent))
        return spot->watchers & unit_bit(agent);
    return unit->hp > 0 && tactics_can_hit(t->match, agent, unit->at, cell, cached_bodies(t));
}
