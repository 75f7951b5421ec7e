#include <stdio.h>

#include "games/tactics/draw.h"

struct word tactics_label(const struct match *match, int32_t agent)
{
    const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
    struct word label;
    snprintf(label.text, sizeof label.text, "%c%d",
             UNIT_LETTERS[recruit->team * CLASS_COUNT + (int32_t)recruit->class], recruit->number);
    return label;
}

static struct line doing(const struct match *match, int32_t agent)
{
    const struct battle *battle = battle_of(match);
    const struct unit *unit = unit_of(match, agent);
    if (unit->aim.target != NOBODY)
        return line_of("shooting at %s", tactics_label(match, unit->aim.target).text);
    if (agent == tactics_at_work(match))
        return line_of("%s, %s energy", tactics_moving(match, agent) ? "moving" : "active",
                       fix_text_rounded(unit->energy, 1).text);
    if (team_of(match, agent) == battle->phase)
        return line_of("%s", unit->queued ? "in the queue" : "done for this turn");
    if (!is_opponent(match, agent, battle->active))
        return line_of("holds fire: nobody active");
    const struct word runner = tactics_label(match, battle->active);
    const struct cell to = unit_of(match, battle->active)->at;
    if (unit_of(match, battle->active)->aim.target != NOBODY)
        return line_of("holds fire: %s is shooting", runner.text);
    if (!tactics_moving(match, battle->active))
        return line_of("holds fire: %s not moving", runner.text);
    if (!tactics_view(match, unit->at, to, tactics_living(match), NULL))
        return line_of("holds fire: %s out of view", runner.text);
    if (tactics_distance(unit->at, to) >= tactics_range(match, agent))
        return line_of("holds fire: %s too far", runner.text);
    return line_of("%s in its sights", runner.text);
}

struct line tactics_status(const struct match *match, int32_t agent)
{
    const struct word label = tactics_label(match, agent);
    const int32_t hp = unit_of(match, agent)->hp;
    return hp > 0 ? line_of("%s, %d hp, %s", label.text, hp, doing(match, agent).text)
                  : line_of("%s, down", label.text);
}

void tactics_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
    const struct unit *unit = unit_of(match, agent);
    buffer_printf(text, "range %s, damage %d, period %d ms\n",
                  fix_text_rounded(tactics_range(match, agent), 1).text,
                  tactics_damage(match, agent, ACTIVE), unit->period_ms);
    if (recruit->guard && unit->hp == unit->full_hp && !match->person[agent])
        buffer_printf(text, "on guard until hurt or approached\n");
    if (unit->has_goal)
        buffer_printf(text, "goal %d,%d\n", recruit->goal.x, recruit->goal.y);
}

/* "your scout S1", or with `opening` "Your scout S1". */
static struct line name_of(const struct match *match, int32_t agent, bool opening, int32_t viewer)
{
    static const char *const sides[][2] = {
        {"allied", "Allied"}, {"enemy", "Enemy"}, {"your", "Your"}};
    const int32_t team = team_of(match, agent);
    const int32_t side = viewer == NO_TEAM ? team : team == viewer ? 2 : 1;
    return line_of("%s %s %s", sides[side][opening],
                   tactics_classes[battlefield_of(match)->recruits[agent].class],
                   tactics_label(match, agent).text);
}

static struct line tell_shot(const struct match *match, const struct event *event,
                             struct viewer viewer)
{
    const int32_t damage = event->args[FIRED_DAMAGE], odds = event->args[FIRED_ODDS];
    struct line line =
        line_of("%s %s %s%s", name_of(match, event->agent, true, viewer.team).text,
                damage ? "hits" : "misses", name_of(match, event->target, false, viewer.team).text,
                event->args[FIRED_MODE] == PASSIVE ? " on the move" : "");
    if (damage)
        line_add(&line, " for %d", damage);
    if (odds > 0)
        line_add(&line, " (odds %d%%)", fix_percent(odds));
    line_add(&line, ".");
    return line;
}

/* That the other side has seen one of ours is something that only they know. */
static bool is_news(const struct match *match, const struct event *event, struct viewer viewer)
{
    return viewer.team != NO_TEAM && team_of(match, event->agent) != viewer.team;
}

struct line tactics_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    switch (event->type) {
    case E_FIRED:
        return tell_shot(match, event, viewer);
    case E_DESTROYED:
        return line_of("%s falls to %s.", name_of(match, event->agent, true, viewer.team).text,
                       name_of(match, event->target, false, viewer.team).text);
    case E_SPOTTED:
        if (is_news(match, event, viewer))
            return line_of("%s comes into view.",
                           name_of(match, event->agent, true, viewer.team).text);
        break;
    case E_FLAG:
        return line_of("%s is on the flag, and wins by lasting one phase there.",
                       name_of(match, event->agent, true, viewer.team).text);
    case E_CAPTURED:
        return line_of("%s takes the flag.", name_of(match, event->agent, true, viewer.team).text);
    default:
        break;
    }
    return (struct line){""};
}

struct line tactics_log_entry(const struct match *match, const struct event *event,
                              struct viewer viewer)
{
    if (event->type == E_PHASE && event->args[1] == ALLY)
        return line_of("-- turn %d", event->args[0]);
    if (event->agent == NOBODY || event->type == EVENT_REFUSED)
        return (struct line){""};
    const struct word who = tactics_label(match, event->agent);
    switch (event->type) {
    case E_FIRED: {
        const struct word whom = tactics_label(match, event->target);
        const int32_t damage = event->args[FIRED_DAMAGE];
        const char *verb = event->args[FIRED_MODE] == PASSIVE ? "intercepts" : "hits";
        return damage ? line_of("%s %s %s for %d", who.text, verb, whom.text, damage)
                      : line_of("%s misses %s", who.text, whom.text);
    }
    case E_DESTROYED:
        return line_of("%s is down", who.text);
    case E_SPOTTED:
        return is_news(match, event, viewer) ? line_of("%s sighted", who.text) : (struct line){""};
    case E_FLAG:
        return line_of("%s is on the flag", who.text);
    default:
        return (struct line){""};
    }
}
