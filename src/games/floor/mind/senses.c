/* Senses and fields measure. What to make of it is for the brains. */
#include "games/floor/mind/mind.h"

struct vec3 floor_locate(const struct think *t, int32_t target)
{
    return target == YOU || target == KEEPER ? cell_centre(visit_of(t->match)->at[target])
                                             : NOWHERE;
}

static fix measure_steps(const struct think *t, const union value *args)
{
    const struct route *route =
        floor_route(t->match, cell_under(args[0].place), cell_under(args[1].place), NULL);
    think_mark(t, MARK_LINE, args[0].place, args[1].place);
    return route->length == NO_ROUTE ? VALUE_FAR : fix_of(route->length);
}

static struct vec3 locate_destination(const struct think *t, const union value *args)
{
    struct cell end;
    return value_index(args[0]) == YOU && floor_destination(t->match, &end) ? cell_centre(end)
                                                                            : NOWHERE;
}

MEASURE(measure_quarry, fix_of(YOU))
MEASURE(measure_keeper, fix_of(KEEPER))
MEASURE(measure_room_at, fix_of(room_at(t->setup, cell_under(args[0].place))))

/* clang-format off */
const struct sense floor_senses[] = {
    {{"quarry", "whom the keeper is after", AS_AGENT, .cost = 1}, .measure = measure_quarry},
    {{"keeper", "who walks the floor after its quarry", AS_AGENT, .cost = 1},
     .measure = measure_keeper},
    {{"steps", "the length of the shortest walk between two places",
      AS_DISTANCE("steps", "no way leads there"),
      .takes = {{TAKES_PLACE("from")}, {TAKES_PLACE("to")}}, .cost = 3000},
     .measure = measure_steps},
    {{"destination", "where an agent is travelling to; nowhere if it goes step by step", AS_PLACE,
      .takes = {{TAKES_AGENT("agent")}}}, .locate = locate_destination},
    {{"room_at", "the number of the room that a place is in, or -1", AS_WHOLE(""),
      .takes = {{TAKES_PLACE("place")}}}, .measure = measure_room_at},
    {.is.name = NULL},
};
/* clang-format on */

FIELD_READER(read_strides, fix_of(visit_of(match)->strides))
FIELD_READER(read_entering, fix_of(visit_of(match)->entering))

const struct field floor_world_fields[] = {
    {"strides_left", read_strides, AS_WHOLE("strides"), "the steps that the keeper has left", NULL},
    {"room_entered", read_entering, AS_WHOLE(""), "the room being entered, or -1", NULL},
    {0},
};
