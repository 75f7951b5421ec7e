/* Sources list what a pick may choose among, and sentences have names for those places. */
#include "games/floor/mind/mind.h"

static void list_doors(const struct think *t, const union value *args)
{
    const struct plan *plan = t->setup;
    const int32_t room = room_at(plan, cell_under(args[0].place));
    for (int32_t i = 0; i < plan->door_count; i++)
        if (plan->doors[i].room == room)
            think_offer_place(t, cell_centre(plan->doors[i].at));
}

static void list_signs(const struct think *t, const union value *args)
{
    const struct plan *plan = t->setup;
    (void)args;
    for (int32_t i = 0; i < plan->room_count; i++)
        if (plan->rooms[i].glyph)
            think_offer_place(t, cell_centre(plan->rooms[i].middle));
}

/* clang-format off */
const struct source floor_sources[] = {
    {{"doors", "those of the room that a place is in", AS_PLACE, {{TAKES_PLACE("place")}}, 100},
     list_doors, NULL},
    {{"signs", "the middles of the rooms that have something in them", AS_PLACE, .cost = 0},
     list_signs, NULL},
    {.is.name = NULL},
};
/* clang-format on */

struct line floor_words_for(const struct think *t, const struct form *form, union value value)
{
    const struct plan *plan = t->setup;
    if (form->kind != VALUE_PLACE || is_nowhere(value.place))
        return (struct line){""};
    const struct cell cell = cell_under(value.place);
    for (const struct door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        if (cell_equal(door->at, cell))
            return line_of("the %s door of room %d", door->side, door->room);
    return sign_at(plan, cell) == NO_ROOM ? (struct line){""}
                                          : line_of("room %d", sign_at(plan, cell));
}
