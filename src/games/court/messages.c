#include "games/court/draw.h"

struct line court_status(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const int32_t now = match_tick(match);
    if (world->ball.owner == agent) {
        const struct shot shot = court_shot(match, court_team(match, agent), player->at);
        return line_of("ball, %d%% for %d", fix_percent(shot.odds), shot.worth);
    }
    if (now < player->down_until)
        return line_of("knocked down");
    if (now < player->busy_until)
        return line_of(now < player->swing_until ? "swinging" : "off balance");
    if (now < player->safe_until)
        return line_of("safe from punches");
    const int32_t lag = match->person[agent] ? 0 : court_lag(match, agent);
    return lag > 0 ? line_of("sees %d ms late", lag * 1000 / TICKS_PER_SECOND)
                   : line_of("standing");
}

void court_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct world *world = match->world;
    const struct shot shot = court_shot(match, court_team(match, agent), world->players[agent].at);
    buffer_printf(text, "a shot: %d%% for %d, from %d units\n", fix_percent(shot.odds), shot.worth,
                  fix_round(shot.distance));
    if (shot.odds < shot.open_odds)
        buffer_printf(text, "  guarded; if open, %d%%\n", fix_percent(shot.open_odds));
}

static bool is_you(const struct match *match, int32_t agent)
{
    return agent >= 0 && match->person[agent];
}

/* "You shoot", "red1 shoots" */
static struct line does(const struct match *match, int32_t agent, const char *verb,
                        const char *ending)
{
    return is_you(match, agent) ? line_of("You %s", verb)
                                : line_of("%s %s%s", setup_name(match->setup, agent), verb, ending);
}

static const char *object(const struct match *match, int32_t agent)
{
    return is_you(match, agent) ? "you" : setup_name(match->setup, agent);
}

static struct line tell_whiff(const struct match *match, const struct event *event)
{
    static const char *const reasons[] = {[WHIFF_SHORT] = ": out of reach.",
                                          [WHIFF_WIDE] = ", but the punch goes wide.",
                                          [WHIFF_SAFE] = ": no effect so soon after a fall."};
    if (!is_you(match, event->agent) && !is_you(match, event->target))
        return (struct line){""};
    return line_of("%s at %s%s", does(match, event->agent, "swing", "s").text,
                   object(match, event->target), reasons[event->args[0]]);
}

struct line court_tell(const struct match *match, const struct event *event)
{
    const int32_t agent = event->agent, percent = fix_percent(event->args[1]);
    switch (event->type) {
    case E_SCORED:
        if (event->args[2])
            return line_of("%s for %d!", does(match, agent, "dunk", "s").text, event->args[0]);
        return line_of("%s %d, on a shot of %d%%!", does(match, agent, "score", "s").text,
                       event->args[0], percent);
    case E_MISSED:
        return line_of("%s a shot of %d%%. Rebound!", does(match, agent, "miss", "es").text,
                       percent);
    case E_PUNCHED:
        return line_of("%s %s%s", does(match, agent, "floor", "s").text,
                       object(match, event->target), event->args[0] ? ": loose ball!" : ".");
    case E_WHIFFED:
        return tell_whiff(match, event);
    case E_PASSED:
        return line_of("%s to %s.", does(match, agent, "pass", "es").text,
                       object(match, event->target));
    case E_KICKED:
        return line_of("Nobody fetches the ball. A bystander kicks it toward %s.",
                       object(match, event->target));
    case E_VIOLATION:
        return line_of("%s the shot clock run out.", does(match, agent, "let", "s").text);
    case E_OVERTIME:
        return line_of("Level at the buzzer. Overtime: the first to lead wins.");
    default:
        return (struct line){""};
    }
}

const struct lesson court_lessons[] = {
    {"A brawler who leaves the ball",
     "duel",
     PRESET_CLASSIC,
     9,
     NULL,
     "agent=red1 and opponent_nearer=yes and tick>270",
     {"Red floored Blue and has been running for the ball, which lies in the corner. Now Blue is "
      "back on his feet, and Red turns his back on an open ball to go after him.",
      "One comparison does it: the foe is 79.2 units away and the ball 101.5. The chart has no "
      "memory and no plan, so a second's running counts for nothing.",
      "Press , for the tick before, when nobody else was standing and the answer was no. Press v "
      "for the whole chart: take this one question away, and you have the brain called steal."}},
    {"A punch at where he was",
     "duel",
     PRESET_NORMAL,
     1,
     "enemy=steal enemy_reaction=500",
     "agent=red1 and order=punch",
     {"Red swings at Blue, who is 66 units away. A punch reaches 25. Yet the chart is right by "
      "its own lights: its table says 12.",
      "Red sees the world as it was half a second ago. Press o until the belief overlay shows: "
      "(bo) is where he thinks Blue and the ball are.",
      "With no delay this chart robs you the moment you have the ball, which is no fun. The cure "
      "is a number, not another chart: try :set enemy_reaction=0."}},
    {0},
};
