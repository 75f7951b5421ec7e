/* Agents and events, in words. */
#include "games/seek/draw/draw.h"

struct line seek_status(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    if (!body->present)
        return line_of(agent == TARGET ? "caught" : "waiting to enter");
    return line_of("speed %s", fix_text_rounded(body->speed, 2).text);
}

static const char *name_for(const struct match *match, int32_t agent, struct viewer viewer)
{
    return agent == viewer.agent ? "you" : setup_title(match->setup, agent);
}

struct line seek_tell(const struct match *match, const struct event *event, struct viewer viewer)
{
    const char *agent = setup_title(match->setup, event->agent);
    const char *other = name_for(match, event->target, viewer);
    if (event->type == E_ARRIVED)
        return line_of("%s has stopped, facing the target.", agent);
    if (event->type == E_ENTERED)
        return line_of("%s joins the hunt.", agent);
    if (event->type == E_COLLECTED)
        return line_of("A gem: %d points.", GEM_POINTS);
    if (event->type == E_OPENED)
        return line_of("The exit is open: leave for %d points, or stay for more gems.",
                       ESCAPE_POINTS);
    if (event->type == E_SHIELDED)
        return line_of("%s broke a shield: %d left.", other, event->args[0]);
    if (event->type == E_ESCAPED)
        return line_of("%s got away.", viewer.agent == TARGET ? "You" : "The target");
    if (event->target == TARGET)
        return line_of("%s was wrecked by %s: %d points.", agent, other, WRECK_POINTS);
    if (event->agent == TARGET)
        return line_of("%s caught %s.", other, name_for(match, TARGET, viewer));
    return line_of("%s crashed into %s: %d points.", name_for(match, event->agent, viewer), other,
                   WRECK_POINTS);
}
