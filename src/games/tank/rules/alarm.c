/* The alarm marks whoever attacks the headquarters, and its shutters buy the time to come back. */
#include "games/tank/rules/rules.h"

void tank_sound_alarm(struct match *match, const struct shell *shell)
{
    struct battle *battle = match->world;
    const fix *knobs = match->knobs;
    const int32_t now = match_tick(match);
    if (!knobs[K_ALARM_MS])
        return;
    const bool armed = now >= battle->alarm.armed_at;
    battle->alarm.until = now + knob_ticks(knobs[K_ALARM_MS]);
    battle->alarm.intruder = shell->owner;
    if (armed) {
        battle->alarm.shut_until = now + knob_ticks(knobs[K_SHUTTER_MS]);
        battle->alarm.armed_at =
            battle->alarm.shut_until + knob_second_ticks(knobs[K_SHUTTER_REST_S]);
    }
    struct event *event = match_event(match, E_ALARM, shell->owner, HQ);
    event_blame(event, shell->owner, shell->fired_at)->args[0] =
        armed ? fix_int(knobs[K_SHUTTER_MS]) : 0;
    if (armed && knobs[K_ALARM_FREEZE_MS])
        tank_set_frost(match,
                       int_max(battle->frozen_until, now + knob_ticks(knobs[K_ALARM_FREEZE_MS])));
    for (int32_t i = 0; i < battle->living_count; i++)
        if (!tank_is_frozen(battle, battle->living[i]))
            match_signal(match, battle->living[i], S_ALARM);
}

void tank_answer_alarm(struct match *match, int32_t wreck, const struct shell *shell)
{
    struct battle *battle = match->world;
    const int32_t now = match_tick(match);
    if (!match->knobs[K_ALARM_REPAIR] || wreck != battle->alarm.intruder ||
        now >= battle->alarm.until)
        return;
    battle->alarm.armed_at = now;
    if (battle->fortified_until == 0)
        tank_build_wall(match, BRICK);
    event_blame(match_event(match, E_REPAIRED, shell->owner, HQ), shell->owner, shell->fired_at);
}
