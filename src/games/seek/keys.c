/* Keys in, words out. */
#include "games/seek/state.h"

bool seek_key(struct controls *controls, int32_t key)
{
    struct view *view = controls->view;
    if (key == PRESS_TAB) {
        view->tabs = (view->tabs + 1) % (controls->match->agent_count - 1);
        return true;
    }
    if (controls->agent == NOBODY)
        return false;
    const int16_t agent = (int16_t)controls->agent;
    struct cell way = {0, 0};
    if (key_direction(key, true, &way) || key_is_stop(key))
        controls_order(controls, (struct order){agent, V_MOVE, NOBODY, {way.x, way.y}});
    else if (key == ' ')
        controls_give(controls, V_DASH, NOBODY, 0);
    return controls->order_count > 0;
}

struct line seek_status(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    if (!body->present)
        return line_of(agent == TARGET ? "caught" : "waiting to enter");
    return line_of("speed %s", fix_text_rounded(body->speed, 2).text);
}

struct line seek_tell(const struct match *match, const struct event *event)
{
    const char *agent = setup_name(match->setup, event->agent);
    const char *other = setup_name(match->setup, event->target);
    if (event->type == E_ARRIVED)
        return line_of("%s has stopped, facing the target.", agent);
    if (event->type == E_ENTERED)
        return line_of("%s joins the hunt.", agent);
    if (event->agent == TARGET)
        return line_of("%s caught %s.", other, match->person[TARGET] ? "you" : "the target");
    return line_of("%s crashed into %s: %d points.", agent,
                   event->target == ROCK ? "a rock" : other, WRECK_POINTS);
}
