/* The part of the rules that lays gems, and has the target take them. */
#include "games/seek/rules/rules.h"

enum { LAYING_TRIES = 12 };

/* A new gem is at least this far from the target, and a third as far from other gems. */
#define GEM_DISTANCE FIX(180)
#define CORNER_INSET FIX(24)

/* A gem lies where it is dangerous to go: in a corner, which has no way out; at a gate, where
 * hunters come in; or against a rock, which halves the room to dodge. */
static struct vec2 dangerous_place(const struct match *match, struct dice_run *dice)
{
    const struct layout *layout = match->data;
    const int32_t pick = dice_next(dice, 0, layout->rock_count > 0 ? 9 : 5);
    if (pick < 4)
        return (struct vec2){pick % 2 ? CORNER_INSET : layout->size.x - CORNER_INSET,
                             pick / 2 ? CORNER_INSET : layout->size.y - CORNER_INSET};
    if (pick < 6)
        return layout->starts[dice_next(dice, TARGET + 1, layout->start_count - 1)];
    const struct obstacle *rock = &layout->rocks[dice_next(dice, 0, layout->rock_count - 1)];
    const angle side = angle_from_degrees(fix_of(dice_next(dice, 0, 359)));
    return vec2_add(vec2_of(rock->at), vec2_polar(side, rock->radius + BODY_RADIUS));
}

static bool is_worth_a_run(const struct match *match, struct vec2 at)
{
    const struct yard *yard = match->world;
    for (int32_t i = 0; i < GEM_LIMIT; i++)
        if (yard->gems[i].present && vec2_within(at, yard->gems[i].at, GEM_DISTANCE / 3))
            return false;
    return !vec2_within(at, yard->bodies[TARGET].at, GEM_DISTANCE);
}

/* In a small yard no place may be far enough, and then the last one with room will do. */
static void lay(struct match *match, int32_t slot)
{
    struct yard *yard = match->world;
    struct gem *gem = &yard->gems[slot];
    struct dice_run dice = {match_dice(match, TARGET, "gem", slot), 0, 0};
    bool found = false, good = false;
    for (int32_t tries = 0; tries < LAYING_TRIES && !good; tries++) {
        const struct vec2 at = dangerous_place(match, &dice);
        if (seek_clearance(match->data, at) < 0 ||
            vec2_within(at, yard->bodies[TARGET].at, 2 * REACH_RADIUS))
            continue;
        gem->at = at;
        found = true;
        good = is_worth_a_run(match, at);
    }
    gem->present = found;
}

void seek_lay_gems(struct match *match)
{
    const struct yard *yard = match->world;
    for (int32_t slot = 0; slot < fix_int(match->knobs[K_GEM_COUNT]); slot++)
        if (!yard->gems[slot].present)
            lay(match, slot);
}

void seek_drop_gem(struct match *match, struct vec2 at)
{
    struct yard *yard = match->world;
    for (int32_t slot = fix_int(match->knobs[K_GEM_COUNT]); slot < GEM_LIMIT; slot++)
        if (!yard->gems[slot].present) {
            yard->gems[slot].present = true;
            yard->gems[slot].at = at;
            return;
        }
}

const struct gem *seek_collect(struct match *match)
{
    struct yard *yard = match->world;
    for (struct gem *gem = yard->gems; gem < yard->gems + GEM_LIMIT; gem++) {
        if (!gem->present || !vec2_within(gem->at, yard->bodies[TARGET].at, REACH_RADIUS))
            continue;
        *gem = (struct gem){.taken_at = gem->at, .taken_tick = match_tick(match)};
        yard->collected++;
        if (match->knobs[K_GEM_BREATH])
            yard->dash_ready_tick = int_min(yard->dash_ready_tick, match_tick(match));
        match_event(match, E_COLLECTED, TARGET, NOBODY);
        if (fix_of(yard->collected) == match->knobs[K_GEM_GOAL])
            match_event(match, E_OPENED, TARGET, NOBODY);
        return gem;
    }
    return NULL;
}
