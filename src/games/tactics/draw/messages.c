#include "games/tactics/draw/draw.h"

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
    if (unit->dazed)
        return line_of("dazed, and keeps no watch");
    if (!is_opponent(match, agent, battle->active))
        return line_of("holds fire: nobody active");
    const struct word runner = tactics_label(match, battle->active);
    const struct cell to = unit_of(match, battle->active)->at;
    if (unit_of(match, battle->active)->aim.target != NOBODY)
        return line_of("holds fire: %s is shooting", runner.text);
    if (!tactics_moving(match, battle->active))
        return line_of("holds fire: %s not moving", runner.text);
    if (!tactics_view(match, agent, unit->at, to, tactics_living(match), NULL))
        return line_of("holds fire: %s out of view", runner.text);
    if (tactics_distance(unit->at, to) >= tactics_range(match, agent))
        return line_of("holds fire: %s too far", runner.text);
    return line_of("%s in its sights", runner.text);
}

struct line tactics_status(const struct match *match, int32_t agent)
{
    const char *class = class_name_of(match, agent);
    const int32_t hp = unit_of(match, agent)->hp;
    return hp > 0 ? line_of("%d hp, %s", hp, doing(match, agent).text) : line_of("%s, down", class);
}

void tactics_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
    const struct unit *unit = unit_of(match, agent);
    const char *ability = tactics_abilities[ability_of(match, agent)];
    buffer_printf(text, "range %s, damage %d, period %d ms\n",
                  fix_text_rounded(tactics_range(match, agent), 1).text,
                  tactics_damage(match, agent, ACTIVE), unit->period_ms);
    if (recruit->guard && unit->hp == unit->full_hp && !match_is_steered(match, agent))
        buffer_printf(text, "on guard until hurt or approached\n");
    if (has_live(match, agent, SNIPE))
        buffer_printf(text, "aimed shot waiting for %s\n",
                      tactics_label(match, unit->gear.target).text);
    else if (match->knobs[K_ABILITIES] && tactics_recharge(match, agent) > 0)
        buffer_printf(text, "%s again in turn %d\n", ability, unit->gear.ready_turn);
    else if (match->knobs[K_ABILITIES])
        buffer_printf(text, "%s ready\n", ability);
    if (unit->has_goal)
        buffer_printf(text, "goal %d,%d\n", recruit->goal.x, recruit->goal.y);
}

/* "your scout S1", or with `opening` "Your scout S1". */
static struct line name_of(const struct match *match, int32_t agent, bool opening, int32_t viewer)
{
    static const char *const sides[][2] = {
        {"allied", "Allied"}, {"enemy", "Enemy"}, {"your", "Your"}};
    const int32_t team = team_of(match, agent);
    const int32_t side = viewer < 0 ? team : team == viewer ? 2 : 1;
    return line_of("%s %s %s", sides[side][opening], class_name_of(match, agent),
                   tactics_label(match, agent).text);
}

static struct line tell_shot(const struct match *match, const struct event *event, int32_t viewer)
{
    static const char *const weapons[] = {
        "", "", "'s aimed shot", "'s grenade", "'s ricochet", "'s grenade"};
    const int32_t damage = event->args[FIRED_DAMAGE], odds = event->args[FIRED_ODDS];
    const int32_t mode = event->args[FIRED_MODE];
    struct line line =
        line_of("%s%s %s %s%s", name_of(match, event->agent, true, viewer).text, weapons[mode],
                damage ? "hits" : "misses", name_of(match, event->target, false, viewer).text,
                mode == PASSIVE ? " on the move" : "");
    if (damage)
        line_add(&line, " for %d", damage);
    if (odds > 0 && mode <= ACTIVE)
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
    if (event->agent == NOBODY)
        return (struct line){""};
    const struct line who = name_of(match, event->agent, true, viewer.team);
    const struct line whom =
        event->target < 0 ? who : name_of(match, event->target, false, viewer.team);
    switch (event->type) {
    case E_FIRED:
        return tell_shot(match, event, viewer.team);
    case E_DESTROYED:
        return line_of("%s falls to %s.", who.text, whom.text);
    case E_SPOTTED:
        return is_news(match, event, viewer) ? line_of("%s comes into view.", who.text)
                                             : (struct line){""};
    case E_FLAG:
        return line_of("%s is on the flag, and wins by lasting one phase there.", who.text);
    case E_CAPTURED:
        return line_of("%s takes the flag.", who.text);
    case E_THROWN:
        return line_of("%s throws %s.", who.text,
                       ability_of(match, event->agent) == SMOKE ? "smoke" : "a grenade");
    case E_MARKED:
        return line_of("%s takes careful aim at %s.", who.text, whom.text);
    case E_SPOILED:
        return line_of("%s loses its aim on %s.", who.text, whom.text);
    default:
        return (struct line){""};
    }
}

struct line tactics_log_entry(const struct match *match, const struct event *event,
                              struct viewer viewer)
{
    static const char *const hits[] = {"intercepts", "hits",   "snipes",
                                       "blasts",     "grazes", "singes"};
    if (event->type == E_PHASE && event->args[1] == ALLY)
        return line_of("-- turn %d", event->args[0]);
    if (event->agent == NOBODY || event->type == EVENT_REFUSED)
        return (struct line){""};
    const struct word who = tactics_label(match, event->agent);
    const struct word whom = event->target < 0 ? who : tactics_label(match, event->target);
    switch (event->type) {
    case E_FIRED:
        return event->args[FIRED_DAMAGE]
                   ? line_of("%s %s %s for %d", who.text, hits[event->args[FIRED_MODE]], whom.text,
                             event->args[FIRED_DAMAGE])
                   : line_of("%s misses %s", who.text, whom.text);
    case E_DESTROYED:
        return line_of("%s is down", who.text);
    case E_SPOTTED:
        return is_news(match, event, viewer) ? line_of("%s sighted", who.text) : (struct line){""};
    case E_FLAG:
        return line_of("%s is on the flag", who.text);
    case E_THROWN:
        return line_of("%s throws %s", who.text,
                       ability_of(match, event->agent) == SMOKE ? "smoke" : "a grenade");
    case E_MARKED:
        return line_of("%s marks %s", who.text, whom.text);
    case E_SPOILED:
        return line_of("%s loses its aim", who.text);
    default:
        return (struct line){""};
    }
}
