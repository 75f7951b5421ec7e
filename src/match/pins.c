#include "match/pins.h"

#include <string.h>

static bool holds(const struct match *match, const struct pin *pin)
{
    return pin->until > match_tick(match);
}

void match_pin(struct match *match, struct force force)
{
    struct pin *place = match->pins;
    for (struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++) {
        if (holds(match, pin) && pin->force.agent == force.agent &&
            strcmp(pin->force.chart.text, force.chart.text) == 0 &&
            strcmp(pin->force.node.text, force.node.text) == 0)
            pin->until = match_tick(match);
        place = pin->until < place->until ? pin : place;
    }
    *place = (struct pin){force, match_tick(match), match_tick(match) + force.ticks, false};
    match->head->pinned_until = int_max(match->head->pinned_until, place->until);
}

/* Its agent's side has had its phase, so the next tick will end it. */
static bool has_had_phase(const struct match *match, const struct pin *pin)
{
    return pin->phase_begun && match_awaited_team(match) != NO_TEAM &&
           match_awaited_team(match) != match_agent(match, pin->force.agent).team;
}

const struct pin *match_pin_on(const struct match *match, int32_t agent)
{
    const struct pin *newest = NULL;
    for (const struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++)
        if (holds(match, pin) && pin->force.agent == agent && !has_had_phase(match, pin) &&
            (!newest || pin->since > newest->since))
            newest = pin;
    return newest;
}

static void follow_phase(const struct match *match, struct pin *pin)
{
    if (match_awaited_team(match) == match_agent(match, pin->force.agent).team)
        pin->phase_begun = true;
    else if (has_had_phase(match, pin))
        pin->until = match_tick(match);
}

void pins_gather(struct match *match, const struct tick_input *input)
{
    for (struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++) {
        if (holds(match, pin) && pin->force.ticks == PIN_PHASE)
            follow_phase(match, pin);
        if (holds(match, pin))
            *LIST_PUSH(match->forces) = pin->force;
    }
    for (int32_t i = 0; i < input->force_count; i++) {
        input->forces[i].used = input->forces[i].changed = false;
        *LIST_PUSH(match->forces) = input->forces[i];
    }
}

void pins_settle(struct match *match, const struct tick_input *input)
{
    int32_t next = 0;
    for (struct pin *pin = match->pins; next < match->forces.count - input->force_count; pin++)
        if (holds(match, pin))
            pin->force = match->forces.items[next++];
    for (int32_t i = 0; i < input->force_count; i++)
        input->forces[i] = match->forces.items[next++];
}

bool match_chance(const struct match *match, int32_t agent, const char *purpose, fix odds)
{
    const bool rolled = dice_fraction(match_dice(match, agent, purpose, 0)) < odds;
    for (struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++)
        if (holds(match, pin) && pin->force.agent == agent &&
            pin->force.bend == (rolled ? BEND_UNLUCKY : BEND_LUCKY) && odds > 0) {
            pin->force.used = pin->force.changed = true;
            return !rolled;
        }
    return rolled;
}

void pins_take_bends(struct walk *walk)
{
    walk->bends = walk->bent = 0;
    for (const struct force *force = walk->forces; force < walk->forces + walk->force_count;
         force++)
        if (force->bend && force->agent == walk->think.agent)
            walk->bends |= BEND_BIT(force->bend);
}

void pins_settle_bends(struct walk *walk)
{
    for (struct force *force = walk->forces; force < walk->forces + walk->force_count; force++)
        if (force->bend && force->agent == walk->think.agent) {
            force->used = true;
            force->changed |= walk->bent >> force->bend & 1;
        }
    walk->bends = 0;
}

int32_t match_nearest_friend(const struct match *match, int32_t agent)
{
    const struct agent_info own = match_agent(match, agent);
    int32_t nearest = NOBODY;
    fix least = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++) {
        const struct agent_info info = match_agent(match, other);
        if (other != agent && info.alive && info.team == own.team &&
            vec3_distance(info.at, own.at) < least) {
            nearest = other;
            least = vec3_distance(info.at, own.at);
        }
    }
    return nearest;
}

int32_t pins_bend_target(struct walk *walk, int32_t target)
{
    const struct match *match = walk->think.match;
    const enum bend bend = target < NOBODY                         ? BEND_AIMLESS
                           : walk->bends & BEND_BIT(BEND_TURNCOAT) ? BEND_TURNCOAT
                                                                   : BEND_BLIND;
    if (target == NOBODY || !(walk->bends & BEND_BIT(bend)) ||
        (target >= 0 &&
         match_agent(match, target).team == match_agent(match, walk->think.agent).team))
        return target;
    walker_note_bent(walk, bend);
    walk->work_left -= match->agent_count;
    return bend == BEND_TURNCOAT ? match_nearest_friend(match, walk->think.agent) : NOBODY;
}
