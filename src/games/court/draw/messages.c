#include "games/court/draw/draw.h"

struct line court_status(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const int32_t now = match_tick(match);
    if (world->ball.owner == agent) {
        const struct shot shot = court_shot_of(match, agent);
        return line_of("%s, %d%% for %d", player->peak_at ? "going up" : "ball",
                       fix_percent(shot.odds), shot.worth);
    }
    if (now < player->down_until)
        return line_of("knocked down");
    if (court_is_lunging(match, agent))
        return line_of("winding up at %s", setup_title(match->setup, player->victim));
    if (now < player->busy_until)
        return line_of(now < player->swing_until ? "swinging" : "off balance");
    if (now < player->safe_until)
        return line_of("safe from punches");
    if (player->winded)
        return line_of("winded");
    const int32_t lag = match->person[agent] ? 0 : court_lag(match, agent);
    return lag > 0 ? line_of("sees %d ms late", lag * 1000 / TICKS_PER_SECOND)
                   : line_of("standing");
}

void court_detail(const struct match *match, int32_t agent, struct buffer *text)
{
    const struct world *world = match->world;
    const struct shot shot = court_shot_of(match, agent);
    buffer_printf(text, "a shot: %d%% for %d, from %d units\n", fix_percent(shot.odds), shot.worth,
                  fix_round(shot.distance));
    if (shot.odds < shot.open_odds)
        buffer_printf(text, "  guarded; if open, %d%%\n", fix_percent(shot.open_odds));
    if (match->knobs[K_SHOT_TIMING])
        buffer_printf(text, "  timed perfectly, %d%%\n",
                      fix_percent(court_timed_odds(match, shot, 0)));
    if (match->knobs[K_STAMINA])
        buffer_printf(text, "stamina: %d%%\n",
                      fix_percent(FIX_ONE - world->players[agent].fatigue));
    if (world->players[agent].streak > 0)
        buffer_printf(text, "%d in a row%s\n", world->players[agent].streak,
                      court_is_hot(match, agent) ? ": on fire" : "");
}

/* A match, as it is told to one viewer. */
struct telling {
    const struct match *match;
    int32_t you;
};

static bool is_you(struct telling to, int32_t agent)
{
    return agent >= 0 && agent == to.you;
}

/* "You shoot", "red1 shoots" */
static struct line does(struct telling to, int32_t agent, const char *verb, const char *ending)
{
    return is_you(to, agent)
               ? line_of("You %s", verb)
               : line_of("%s %s%s", setup_title(to.match->setup, agent), verb, ending);
}

static const char *object(struct telling to, int32_t agent)
{
    return is_you(to, agent) ? "you" : setup_title(to.match->setup, agent);
}

static struct line tell_whiff(struct telling to, const struct event *event)
{
    static const char *const reasons[] = {[WHIFF_SHORT] = ": out of reach.",
                                          [WHIFF_WIDE] = ", but the punch goes wide.",
                                          [WHIFF_SAFE] = ": no effect so soon after a fall."};
    if (event->args[0] == WHIFF_DODGED)
        return line_of("%s %s.", does(to, event->target, "sidestep", "s").text,
                       object(to, event->agent));
    if (!is_you(to, event->agent) && !is_you(to, event->target))
        return (struct line){""};
    return line_of("%s at %s%s", does(to, event->agent, "swing", "s").text,
                   object(to, event->target), reasons[event->args[0]]);
}

static const char *timing_of(const struct event *event)
{
    static const char *const words[] = {[RELEASE_PLAIN] = "a",
                                        [RELEASE_EARLY] = "an early",
                                        [RELEASE_PERFECT] = "a perfect",
                                        [RELEASE_LATE] = "a late"};
    return words[event->args[3]];
}

struct line court_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    const struct telling to = {match, viewer.agent};
    const int32_t agent = event->agent, percent = fix_percent(event->args[1]);
    switch (event->type) {
    case E_SCORED:
        if (event->args[2])
            return line_of("%s for %d!", does(to, agent, "dunk", "s").text, event->args[0]);
        return line_of("%s %d, on %s shot of %d%%!", does(to, agent, "score", "s").text,
                       event->args[0], timing_of(event), percent);
    case E_MISSED:
        return line_of("%s %s shot of %d%%. Rebound!", does(to, agent, "miss", "es").text,
                       timing_of(event), percent);
    case E_PUNCHED:
        return line_of("%s %s%s", does(to, agent, "floor", "s").text, object(to, event->target),
                       event->args[0] ? ": loose ball!" : ".");
    case E_WHIFFED:
        return tell_whiff(to, event);
    case E_PASSED:
        return line_of("%s to %s.", does(to, agent, "pass", "es").text, object(to, event->target));
    case E_KICKED:
        return line_of("Nobody fetches the ball. A bystander kicks it toward %s.",
                       object(to, event->target));
    case E_VIOLATION:
        return line_of("%s the shot clock run out.", does(to, agent, "let", "s").text);
    case E_WINDED:
        return line_of("%s out of breath.", does(to, agent, "run", "s").text);
    case E_HEATED:
        return line_of("%s fire! +1 a basket and no tiring, until a miss or a steal.",
                       does(to, agent, "catch", "es").text);
    case E_OVERTIME:
        return line_of("Level at the buzzer. Overtime: the first to lead wins.");
    default:
        return (struct line){""};
    }
}
