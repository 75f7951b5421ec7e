/* Ships and events in words. */
#include "games/space/draw/draw.h"
#include "games/space/mind/mind.h"

const char *space_doing(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    const struct order *helm = match_held(match, agent, HOLD_HELM);
    if (ship->life != LIFE_FLYING)
        return ship->life == LIFE_GONE ? "destroyed" : "to come";
    if (ship->asleep)
        return "asleep";
    return helm ? space_stance_names[helm->verb] : ship->manual ? "by hand" : "adrift";
}

/* Health is rounded up, since a ship with any health at all is alive. */
static int32_t whole_health(fix value)
{
    return fix_int(value + FIX_ONE - 1);
}

struct line space_status(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    if (ship->life == LIFE_GONE)
        return line_of("destroyed by %s", setup_title(match->setup, ship->hitter));
    if (ship->life_tick == UNTIL_TRIGGERED)
        return line_of("waits for a trigger");
    if (ship->life == LIFE_AWAITED)
        return line_of("comes in %d s", (ship->life_tick - match_tick(match)) / TICKS_PER_SECOND);
    static const char *const titles[] = {[ROLE_DIVISION] = "leader",
                                         [ROLE_SECTION] = "section leader",
                                         [ROLE_WINGMAN] = "wingman",
                                         [ROLE_ALONE] = "alone"};
    const struct progress *progress = &ship->progress;
    struct line line = line_of("%s, %d hp, %s", titles[space_role_of(match, agent)],
                               whole_health(ship->hp), space_doing(match, agent));
    if (ship->leader == NOBODY && progress->task != TASK_NONE)
        line_add(&line, ", %s %d/%d", space_task_names[progress->task], progress->next,
                 design_of(match, progress->owner)->route.count);
    return line;
}

static void list_division(const struct match *match, int32_t agent, struct buffer *text)
{
    static const enum place order[] = {PLACE_LEADER, PLACE_WING, PLACE_SECTION, PLACE_SECTION_WING};
    static const char *const titles[] = {"leader", " wingman", "section", " wingman"};
    const struct ship *head = ship_of(match, space_head_of(match, agent));
    buffer_printf(text, "division, in %s:\n",
                  space_formation_names[design_of(match, head->progress.owner)->formation]);
    for (int32_t i = 0; i < PLACE_COUNT; i++) {
        const int32_t member = space_member(match, agent, order[i]);
        buffer_printf(text, "%c %-8s ", member == agent ? '>' : ' ', titles[i]);
        if (member == NOBODY)
            buffer_put(text, "(free)\n");
        else if (ship_of(match, member)->target == NOBODY)
            buffer_printf(text, "%.24s\n", setup_title(match->setup, member));
        else
            buffer_printf(text, "%.11s on %.11s\n", setup_title(match->setup, member),
                          setup_title(match->setup, ship_of(match, member)->target));
    }
}

/* A few points round the one at `current`, which is marked if it is under way. */
static void list_route(const struct match *match, int32_t owner, int32_t current, bool under_way,
                       struct buffer *text)
{
    enum { SHOWN = 6 };
    const int32_t count = design_of(match, owner)->route.count;
    const int32_t first = int_max(0, int_min(current - 2, count - SHOWN));
    for (int32_t i = first; i < int_min(count, first + SHOWN); i++)
        buffer_printf(text, "%c %d %.31s\n", i == current && under_way ? '>' : ' ', i + 1,
                      space_point_text(match, space_point_of(match, owner, i)).text);
    if (first + SHOWN < count)
        buffer_printf(text, "  and %d more\n", count - first - SHOWN);
}

void space_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct design *design = design_of(match, agent);
    if (!design_in_divisions(design)) {
        buffer_put(text, design->route.count > 0 ? "waypoints:\n" : "");
        list_route(match, agent, ship_of(match, agent)->waypoint, true, text);
        return;
    }
    const struct progress *progress = &ship_of(match, space_head_of(match, agent))->progress;
    const int32_t count = design_of(match, progress->owner)->route.count;
    const bool idle = progress->task == TASK_NONE;
    buffer_printf(text, "actionpoints%s\n",
                  count == 0                        ? ": none"
                  : idle && progress->next == count ? ", all done:"
                                                    : ":");
    list_route(match, progress->owner, progress->next - 1, !idle, text);
    if (space_role_of(match, agent) != ROLE_ALONE && ship_flies(match, agent))
        list_division(match, agent, text);
}

static struct line tell_death(const struct match *match, const struct event *event,
                              struct viewer viewer)
{
    const char *victim = setup_title(match->setup, event->agent);
    const char *killer = setup_title(match->setup, event->target);
    if (event->agent == viewer.agent)
        return line_of("%s destroyed your ship.", killer);
    if (event->target == viewer.agent)
        return line_of("You destroyed %s.", victim);
    return line_of("%s destroyed %s.", killer, victim);
}

struct line space_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    static const char *const commands[] = {"Wing: fight as you see fit.", "Wing: form up on me.",
                                           "Wing: attack my target.", "Wing: protect me."};
    const char *name = setup_title(match->setup, event->agent);
    const char *other = setup_title(match->setup, event->target);
    const bool own = event->agent >= 0 && event->agent == viewer.agent;
    const bool aimed_at = event->target >= 0 && event->target == viewer.agent;
    const struct line none = {""};
    switch (event->type) {
    case E_BRIEFING:
        return line_of("%s", ((const struct level *)match->data)->briefing);
    case E_DESTROYED:
        return tell_death(match, event, viewer);
    case E_PROMOTED:
        return event->target == viewer.agent
                   ? line_of("%s shot you down. %s takes over your division.",
                             setup_title(match->setup, event->cause_agent), name)
                   : line_of("%s is destroyed; %s takes over its division.", other, name);
    case E_ARRIVED:
        return own ? line_of("You are back, in a new ship.")
                   : line_of("%s joins the battle.", name);
    case E_WOKE:
        return line_of("%s wakes.", name);
    case E_SLEPT:
        return line_of("%s goes back to sleep.", name);
    case E_SHIELD_DOWN:
        return own ? line_of("%s has shot your shield away! r rolls, b boosts.", other) : none;
    case E_STAGE:
        return line_of("%s", ((const struct level *)match->data)->triggers[event->args[0]].say);
    case E_OVERHEATED:
        return line_of("%s",
                       own ? "Overheated! Gun, shield and thrusters are out. Pause between bursts."
                           : "");
    case E_LOCKED:
        return aimed_at ? line_of("%s is locking on. Roll (r) when its missile is close.", name)
                        : none;
    case E_SHAKEN:
        return line_of("%s", own ? "You shook the missile off." : "");
    case E_STRUCK:
        return own ? line_of("%s's missile hit you. Press r only when it says ROLL.", other) : none;
    case E_COMMANDED:
        return line_of("%s", own || viewer.team == NO_TEAM ? commands[event->args[0]] : "");
    case E_ACTIONPOINT:
        return event->tick > 0 && event->target != NOBODY
                   ? line_of("%s moves to %s %s.", name,
                             event->args[0] == TASK_ATTACK ? "attack" : "protect", other)
                   : none;
    default:
        return none;
    }
}
