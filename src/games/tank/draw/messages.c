/* The game in words: status lines and messages. */
#include <ctype.h>

#include "games/tank/draw/draw.h"
#include "games/tank/mind/route.h"

struct line tank_status(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[agent];
    if (!tank->alive)
        return line_of("%s", !tank_defends(battle, agent) && agent > battle->entered ? "yet to come"
                                                                                     : "destroyed");
    struct line line = line_of("facing %s", tank_way_names[tank->facing]);
    if (tank_is_frozen(battle, agent))
        line_add(&line, ", frozen");
    if (tank->shield_until > match_tick(match))
        line_add(&line, ", shielded");
    if (tank->hull != HULL_BASIC && tank->hull != HULL_PLAYER)
        line_add(&line, ", %s", tank_hull_names[tank->hull]);
    if (tank->hp > 1)
        line_add(&line, ", %d hits left", tank->hp);
    return line;
}

void tank_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct battle *battle = match->world;
    const struct order *chase = match_held(match, agent, HOLD_QUARRY);
    const struct tank_mind *mind = match_mind(match, agent);
    if (chase)
        buffer_printf(text, "quarry: %s\n", setup_title(match->setup, chase->target));
    if (battle->tanks[agent].alive && !tank_defends(battle, agent) && !mind->routed)
        buffer_printf(text, "next sideways %s, next upright %s\n",
                      battle->sideways_right ? "right" : "left",
                      battle->upright_up ? "up" : "down");
}

/* Names an agent: "you", "the player" or "tank3 (clever)". */
static struct line who(const struct match *match, int32_t agent, struct viewer viewer)
{
    if (agent == viewer.agent)
        return line_of("you");
    if (tank_team(match->data, agent) == DEFENDERS)
        return line_of("%s", setup_title(match->setup, agent));
    return line_of("%s (%s)", setup_title(match->setup, agent), match_agent(match, agent).kind);
}

/* Names an agent at the start of a sentence. An id keeps its case. */
static struct line subject(const struct match *match, int32_t agent, struct viewer viewer)
{
    struct line name = who(match, agent, viewer);
    if (agent == viewer.agent || tank_team(match->data, agent) == DEFENDERS)
        name.text[0] = (char)toupper(name.text[0]);
    return name;
}

static struct line tell_destroyed(const struct match *match, const struct event *event,
                                  struct viewer viewer)
{
    static const char *const sides[] = {"above", "the right", "below", "the left"};
    const struct line victim = who(match, event->agent, viewer);
    const struct line killer = subject(match, event->target, viewer);
    const int32_t side = event->args[1], left = event->args[3];
    if (side == WAY_COUNT)
        return line_of("The bomb destroyed %s.", victim.text);
    if (tank_team(match->data, event->agent) == tank_team(match->data, event->target))
        return line_of("%s fell to friendly fire.", subject(match, event->agent, viewer).text);
    if (tank_team(match->data, event->agent) == DEFENDERS)
        return line_of("%s shot %s from %s. %d %s left.", killer.text, victim.text, sides[side],
                       left, left == 1 ? "life" : "lives");
    return line_of("%s destroyed %s: +%d.", killer.text, victim.text, event->args[2]);
}

static struct line tell_collected(const struct event *event)
{
    static const char *const effects[] = {
        [GIFT_SHIELD] = "Shield: shells bounce off for a while.",
        [GIFT_FREEZE] = "Freeze: the enemies cannot move or fire.",
        [GIFT_FORTIFY] = "Fortify: the headquarters' wall is steel for a while.",
        [GIFT_BOMB] = "Bomb: every enemy in the maze is gone.",
        [GIFT_LIFE] = "An extra life.",
    };
    static const char *const guns[] = {"", "quicker shells", "two shells at once",
                                       "shells that break steel"};
    if (event->args[0] == GIFT_UPGRADE)
        return line_of("Upgrade: %s.", guns[event->args[1]]);
    return line_of("%s", effects[event->args[0]]);
}

struct line tank_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    switch (event->type) {
    case E_DESTROYED:
        return tell_destroyed(match, event, viewer);
    case E_HIT:
        if (tank_team(match->data, event->agent) != DEFENDERS)
            break;
        return line_of("%s hit %s, but the armour held.",
                       subject(match, event->target, viewer).text,
                       who(match, event->agent, viewer).text);
    case E_WALL_HIT:
        if (tank_team(match->data, event->agent) == DEFENDERS)
            return line_of("Careful: that wall guards the headquarters!");
        return line_of("%s %s breaking into the headquarters!",
                       subject(match, event->agent, viewer).text,
                       event->agent == viewer.agent ? "are" : "is");
    case E_ALARM:
        if (event->args[0] == 0)
            break;
        return line_of("ALARM: %s hit the headquarters! Its shutters hold for %d s.",
                       who(match, event->agent, viewer).text, (event->args[0] + 500) / 1000);
    case E_REPAIRED:
        return line_of("The intruder is gone: the wall is mended, and the shutters are ready.");
    case E_HQ_HIT:
        return line_of("The headquarters was hit by %s! It falls in %d more.",
                       who(match, event->agent, viewer).text, event->args[0]);
    case E_HQ_FELL:
        return line_of("The headquarters was destroyed by %s.",
                       who(match, event->agent, viewer).text);
    case E_DROPPED:
        return line_of("A pick-up has appeared: %s.%s", tank_gift_names[event->args[0]],
                       viewer.team == DEFENDERS ? " Drive over it." : "");
    case E_COLLECTED:
        return tell_collected(event);
    default:
        break;
    }
    return (struct line){""};
}
