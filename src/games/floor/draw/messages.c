/* Agents and events, in words. */
#include "games/floor/draw/draw.h"

struct line floor_keeper_news(const struct match *match)
{
    static const char *const numbers[ROOM_LIMIT + 1] = {
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    const struct plan *plan = plan_of(match);
    const struct visit *visit = visit_of(match);
    const int32_t here = room_at(plan, visit->at[YOU]);
    if (visit->caught)
        return line_of("it has caught you");
    if (here != NO_ROOM && here == room_at(plan, visit->at[KEEPER]))
        return line_of("in this room");

    const struct route *route = floor_route(match, visit->at[YOU], visit->at[KEEPER], NULL);
    const char *side = NULL;
    uint32_t crossed = 0;
    int32_t rooms = 0;
    for (int32_t i = 0; i < route->length; i++) {
        const int32_t room = room_at(plan, route->steps[i]);
        if (room != NO_ROOM && room != here && !has_bit(crossed, room)) {
            crossed |= 1U << room;
            rooms++;
        }
        for (const struct door *door = plan->doors; door < plan->doors + plan->door_count; door++)
            if (!side && door->room == here && cell_equal(door->at, route->steps[i]))
                side = door->side;
    }
    struct line news =
        rooms == 0 ? line_of("close by") : line_of("%s room%s away", numbers[rooms], plural(rooms));
    if (side)
        line_add(&news, ", %s the %s door", visit->strides > 0 ? "coming by" : "beyond", side);
    line_add(&news, "\n%d step%s from you", route->length, plural(route->length));
    return news;
}

struct line floor_status(const struct match *match, int32_t agent)
{
    const struct visit *visit = visit_of(match);
    const int32_t room = room_at(plan_of(match), visit->at[agent]);
    if (agent == YOU)
        return room == NO_ROOM ? line_of("in a corridor") : line_of("in room %d", room);
    return visit->strides == 0
               ? line_of("resting")
               : line_of("can take %d step%s", visit->strides, plural(visit->strides));
}

struct line floor_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    const bool is_you = viewer.agent == YOU;
    if (event->type == E_CAUGHT)
        return line_of("The keeper has caught %s.", is_you ? "you" : "the delver");
    if (event->type == E_TIRED)
        return line_of("The keeper is out of breath, until you next enter a room.");
    return line_of("%s: %s.", is_you ? "You enter" : "The delver enters",
                   plan_of(match)->rooms[event->args[0]].title);
}
