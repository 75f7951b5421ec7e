

#include "games/tactics/rules/rules.h"

const char *const tactics_classes[] = {"scout", "trooper", "sniper", NULL};
const char *const tactics_abilities[] = {"smoke", "grenade", "aimed shot", NULL};

const struct build tactics_builds[CLASS_COUNT] = {
    [SCOUT] = {75, 160, 80, 80, 100},
    [TROOPER] = {100, 100, 100, 100, 100},
    [SNIPER] = {67, 72, 150, 140, 60},
};

static fix side_bonus(const struct match *match, int32_t agent, enum tactics_knob ally,
                      enum tactics_knob enemy)
{
    return match->knobs[team_of(match, agent) == ALLY ? ally : enemy];
}

int32_t tactics_full_hp(const struct match *match, int32_t agent)
{
    return int_max(1, fix_round(match->knobs[K_HEALTH] * build_of(match, agent)->health / 100 +
                                side_bonus(match, agent, K_ALLY_HEALTH, K_ENEMY_HEALTH)));
}

int32_t tactics_damage(const struct match *match, int32_t agent, enum fire_mode mode)
{
    const fix *knobs = match->knobs;
    const fix bonus = side_bonus(match, agent, K_ALLY_DAMAGE, K_ENEMY_DAMAGE);
    fix damage = knobs[K_DAMAGE] * build_of(match, agent)->damage / 100 + bonus;
    if (mode == PASSIVE)
        damage = fix_mul(damage, knobs[K_INTERCEPT_DAMAGE]);
    else if (mode == SNIPED)
        damage = fix_mul(damage, knobs[K_SNIPE_DAMAGE]);
    else if (mode == FLASH)
        damage = knobs[K_FLASH_DAMAGE];
    else if (mode == BLAST)
        damage = (knobs[K_GRENADE_DAMAGE] + bonus) *
                 (has_perk(match, agent, K_ALLY_SHORT_FUSE) ? 2 : 3) / 3;
    return int_max(0, fix_round(damage));
}

fix tactics_accuracy(const struct match *match, int32_t agent, fix distance)
{
    const fix *knobs = match->knobs;
    const fix far = fix_min(fix_div(distance, tactics_range(match, agent)), FIX_ONE);
    const fix lost = fix_mul(knobs[K_FALLOFF] * build_of(match, agent)->falloff / 100, far);
    const fix accuracy =
        knobs[K_ACCURACY] + side_bonus(match, agent, K_ALLY_ACCURACY, K_ENEMY_ACCURACY);
    return fix_clamp(fix_mul(accuracy, FIX_ONE - lost), 0, FIX_ONE);
}

unit_set tactics_living(const struct match *match)
{
    unit_set living = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        living |= unit_of(match, agent)->hp > 0 ? unit_bit(agent) : 0;
    return living;
}

unit_set tactics_near(const struct match *match, unit_set units, struct cell cell, fix limit)
{
    unit_set near = 0;
    for (EACH_UNIT(agent, units))
        near |= (unit_set)nearer_than(unit_of(match, agent)->at, cell, limit) << agent;
    return near;
}

int32_t tactics_unit_at(const struct match *match, struct cell cell)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->hp > 0 && cell_equal(unit_of(match, agent)->at, cell))
            return agent;
    return NOBODY;
}

struct word tactics_label(const struct match *match, int32_t agent)
{
    return word_of(setup_title(match->setup, agent));
}
