#include "games/tactics/mind/mind.h"

static void offer_units(const struct think *t, unit_set units)
{
    for (EACH_UNIT(agent, units))
        think_offer(t, agent);
}

static void list_foes(const struct think *t, const union value *args)
{
    (void)args;
    offer_units(t, cached_foes(t));
}

/* It is never empty while an opponent lives, so Turncoat makes the same of it as of `foes`. */
static void list_foes_near(const struct think *t, const union value *args)
{
    const unit_set near = cached_foes_near(t, cell_of(args[0]), value_index(args[1]));
    offer_units(t, near ? near : unit_bit(unit_first(cached_foes(t))));
}

static void list_others(const struct think *t, const union value *args)
{
    list_foes(t, args);
    if (t->knobs[K_FRIENDLY_FIRE])
        offer_units(t, cached_bodies(t) & ~cached_foes(t));
}

static void list_throws(const struct think *t, const union value *args)
{
    const struct cell from = self_of(t)->at;
    const int32_t span = fix_int(t->knobs[K_THROW_RANGE]);
    const unit_set near =
        tactics_near(t->match, tactics_living(t->match), from, t->knobs[K_THROW_RANGE] + FIX(2));
    (void)args;
    for (struct cell cell = {0, from.y - span}; cell.y <= from.y + span; cell.y++)
        for (cell.x = from.x - span; cell.x <= from.x + span; cell.x++)
            if (tactics_near(t->match, near, cell, FIX(1.5)) &&
                !tactics_throw_fault(t->match, from, cell))
                think_offer_place(t, cell_centre(cell));
}

static void list_waits(const struct think *t, const union value *args)
{
    for (int32_t waits = 0; waits <= value_index(args[0]); waits++)
        think_offer(t, waits);
}

static void list_targets(const struct think *t, const union value *args)
{
    offer_units(t, cached_targets(t, cell_of(args[0]), cached_foes(t)));
}

static void list_objectives(const struct think *t, const union value *args)
{
    list_foes(t, args);
    if (self_of(t)->has_goal)
        think_offer(t, THING(THING_GOAL));
    if (wants_flag(t->match, t->agent))
        think_offer(t, THING(THING_FLAG));
}

static void list_reach(const struct think *t, const union value *args)
{
    const struct survey *survey = cached_reach(t);
    (void)args;
    for (int32_t i = 0; survey->count > 1 && i < survey->count; i++)
        think_offer_place(t, cell_centre(survey->spots[i].at));
}

static void list_way(const struct think *t, const union value *args)
{
    const struct trail *trail = cached_trail(t, cell_of(args[0]));
    for (int32_t i = 0; i < trail->count; i++)
        think_offer_place(t, cell_centre(trail->steps[i]));
}

static void list_around(const struct think *t, const union value *args)
{
    const struct cell centre = cell_of(args[0]);
    const int32_t span = fix_int(args[1].number);
    for (struct cell cell = {0, centre.y - span}; cell.y <= centre.y + span; cell.y++)
        for (cell.x = centre.x - span; cell.x <= centre.x + span; cell.x++) {
            if (!is_open(t->match, cell) || !nearer_than(centre, cell, args[1].number + 1))
                continue;
            const int32_t there = tactics_unit_at(t->match, cell);
            if (there == NOBODY || there == t->agent)
                think_offer_place(t, cell_centre(cell));
        }
}

/* clang-format off */
const struct source tactics_sources[] = {
    {{"foes", "the living opponents, fog or no fog", AS_AGENT, .cost = 0}, list_foes, NULL},
    {{"foes_near", "those with that place in range after so many turns' walk; if none, the first foe",
      AS_AGENT, {{TAKES_PLACE("place")}, {TAKES_WHOLE("turns", 0, 20)}}, 0}, list_foes_near, NULL},
    {{"others", "all that the rules let me aim at: the foes, and with `friendly_fire` my friends",
      AS_AGENT, .cost = 0}, list_others, NULL},
    {{"throws", "the cells that I can throw to, on or next to a unit", AS_PLACE, .cost = 2000}, list_throws, NULL},
    {{"waits", "the numbers from 0 up, for `fire_on_way`", AS_WHOLE(NULL),
      {{TAKES_WHOLE("most", 0, 20)}}, 0}, list_waits, NULL},
    {{"targets", "the opponents that I could shoot from there", AS_AGENT,
      {{TAKES_PLACE("place")}}, 40}, list_targets, NULL},
    {{"objectives", "the foes, then my `goal` and the `flag` if I am after them", AS_AGENT, .cost = 0},
     list_objectives, NULL},
    {{"reach", "the cells that I can walk to, from my own outward; none if I cannot move", AS_PLACE,
      .cost = 2000}, list_reach, NULL},
    {{"way", "the first 48 cells of my shortest way there", AS_PLACE,
      {{TAKES_PLACE("place")}}, 5000}, list_way, NULL},
    {{"around", "the cells that near where I could stand", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 0, ENERGY_LIMIT)}}, 1000}, list_around, NULL},
    {.is.name = NULL},
};
/* clang-format on */
