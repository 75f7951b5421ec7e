/* The rules turn orders into the next world. They cannot tell a brain's order from a person's. */
#include "games/seek/rules/rules.h"

enum { FIRST_ENTRY_TICK = 2 * TICKS_PER_SECOND };

/* A hunter waits outside while anybody is this near its gate. */
#define GATE_CLEARANCE FIX(80)
/* An angle of about 0.0001 radians: a turn order cannot aim much more finely. */
#define FACING_SLACK (1 << 16)

/* Entering and leaving the yard. */

static void enter(struct match *match, int32_t agent, int32_t gate)
{
    const struct layout *layout = match->data;
    struct yard *yard = match->world;
    struct body *body = &yard->bodies[agent];
    *body = (struct body){.present = true,
                          .order_tick = match_tick(match),
                          .at = layout->starts[gate],
                          .heading = match_dice(match, agent, "heading", 0)};
    for (int32_t i = 0; i < TRAIL_LENGTH; i++)
        body->trail[i] = body->at;
    match_wake(match, agent);
}

static void plan_entry(struct match *match, int32_t agent, int32_t wait_ticks)
{
    struct yard *yard = match->world;
    const uint32_t draw = match_dice(match, agent, "gate", 0);
    yard->bodies[agent].gate = dice_between(draw, TARGET + 1, match->agent_count - 1);
    yard->bodies[agent].entry_tick = match_tick(match) + wait_ticks;
}

void seek_start(struct match *match)
{
    const int32_t gap_ticks = knob_ticks(match->knobs[K_ENTRY_MS]);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (agent == TARGET || !match->knobs[K_DEADLY])
            enter(match, agent, agent);
        else
            plan_entry(match, agent, FIRST_ENTRY_TICK + (agent - 1) * gap_ticks);
    seek_lay_gems(match);
}

static bool gate_is_clear(const struct match *match, int32_t gate)
{
    const struct layout *layout = match->data;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct body *body = seek_body(match, agent);
        if (body->present && vec2_within(body->at, layout->starts[gate], GATE_CLEARANCE))
            return false;
    }
    return true;
}

static void admit_hunters(struct match *match)
{
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        const struct body *body = seek_body(match, agent);
        if (body->present || match_tick(match) < body->entry_tick ||
            !gate_is_clear(match, body->gate))
            continue;
        enter(match, agent, body->gate);
        match_event(match, E_ENTERED, agent, NOBODY);
    }
}

static void destroy(struct match *match, int32_t agent, int32_t killer)
{
    struct yard *yard = match->world;
    struct body *body = &yard->bodies[agent];
    body->present = false;
    body->wreck_tick = match_tick(match);
    yard->wrecks += agent != TARGET;
    if (agent != TARGET && match->knobs[K_SALVAGE])
        seek_drop_gem(match, body->at);
    plan_entry(match, agent, knob_ticks(match->knobs[K_ENTRY_MS]));
    match_release(match, agent, HOLD_MOTION);
    match_release(match, agent, HOLD_TURN);
    match_sleep(match, agent);

    /* A crash is the hunter's own doing; a catch is the catcher's. */
    const int32_t cause = agent == TARGET ? killer : agent;
    struct event *event = match_event(match, E_DESTROYED, agent, killer);
    event_blame(event, cause, yard->bodies[cause].order_tick);
}

/* Orders. The engine keeps the held ones; the others take effect here. */

static void take_order(struct match *match, const struct order *order)
{
    struct yard *yard = match->world;
    const int32_t now = match_tick(match);
    if (!yard->bodies[order->agent].present) {
        match_refuse(match, order, "not in the yard");
    } else if (order->verb != V_DASH) {
        yard->bodies[order->agent].order_tick = now;
    } else if (order->agent != TARGET || !match->knobs[K_DEADLY]) {
        match_refuse(match, order, "only a hunted target can");
    } else if (now < yard->dash_ready_tick) {
        match_refuse(match, order, "still out of breath");
    } else {
        yard->dash_end_tick = now + knob_ticks(match->knobs[K_DASH_MS]);
        yard->dash_ready_tick = yard->dash_end_tick + knob_ticks(match->knobs[K_DASH_REST_MS]);
        yard->decoy = yard->bodies[TARGET].at;
        yard->decoy_end_tick = now + knob_ticks(match->knobs[K_DECOY_MS]);
    }
}

/* Arrivals, collisions and prizes, once every body has moved. */

static bool faces(const struct body *body, struct vec2 at)
{
    return fix_abs(angle_between(body->heading, seek_bearing(body->at, body->heading, at))) <
           FACING_SLACK;
}

static void note_arrival(struct match *match, int32_t agent)
{
    struct yard *yard = match->world;
    struct body *body = &yard->bodies[agent];
    const bool arrived = body->speed == 0 && faces(body, seek_body(match, TARGET)->at);
    if (arrived && !body->arrived)
        match_event(match, E_ARRIVED, agent, TARGET);
    body->arrived = arrived;
}

static void touch_target(struct match *match, int32_t hunter)
{
    struct yard *yard = match->world;
    if (match->knobs[K_RAM] && seek_is_dashing(match, TARGET)) {
        destroy(match, hunter, TARGET);
    } else if (seek_shields_left(match) > 0) {
        yard->shields_lost++;
        destroy(match, hunter, TARGET);
        struct event *event = match_event(match, E_SHIELDED, TARGET, hunter);
        event->args[0] = seek_shields_left(match);
        event_blame(event, hunter, yard->bodies[hunter].order_tick);
    } else {
        destroy(match, TARGET, hunter);
    }
}

static void collide(struct match *match)
{
    const struct body *bodies = seek_body(match, 0);
    const int32_t count = match->agent_count;
    for (int32_t a = 0; a < count; a++)
        for (int32_t b = a + 1; b < count && bodies[a].present; b++) {
            if (!bodies[b].present || !vec2_within(bodies[a].at, bodies[b].at, 2 * BODY_RADIUS))
                continue;
            if (a == TARGET) {
                touch_target(match, b);
            } else {
                destroy(match, a, b);
                destroy(match, b, a);
            }
        }
}

static void blast(struct match *match, struct vec2 centre)
{
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        const struct body *body = seek_body(match, agent);
        if (body->present && vec2_within(body->at, centre, match->knobs[K_BLAST_RADIUS]))
            destroy(match, agent, TARGET);
    }
}

static void reach_prizes(struct match *match)
{
    const struct layout *layout = match->data;
    struct yard *yard = match->world;
    const struct gem *gem = seek_collect(match);
    if (gem && match->knobs[K_DEADLY])
        blast(match, gem->taken_at);
    yard->escaped = seek_exit_is_open(match) &&
                    vec2_within(yard->bodies[TARGET].at, layout->starts[TARGET], REACH_RADIUS);
    if (yard->escaped)
        match_event(match, E_ESCAPED, TARGET, NOBODY);
    seek_lay_gems(match);
}

void seek_tick(struct match *match, const struct order *orders, int32_t count)
{
    const bool deadly = match->knobs[K_DEADLY];
    for (int32_t i = 0; i < count; i++)
        take_order(match, &orders[i]);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (!seek_body(match, agent)->present)
            continue;
        const bool struck = seek_advance(match, agent);
        if (struck && deadly && agent != TARGET)
            destroy(match, agent, ROCK);
        else if (seek_is_tank(match, agent))
            note_arrival(match, agent);
    }
    if (deadly) {
        collide(match);
        admit_hunters(match);
    }
    if (seek_has_gems(match) && seek_body(match, TARGET)->present)
        reach_prizes(match);
}
