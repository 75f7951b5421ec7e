#include "replay/playback.h"

#include <string.h>

#include "match/play_on.h"

static bool orders_agree(const struct script *script, const struct match *match)
{
    const struct span orders = script_orders_at(script, match_tick(match) - 1);
    if (orders.count != match->orders.count)
        return false;
    for (int32_t i = 0; i < orders.count; i++)
        if (!order_equal(&script->orders.items[orders.first + i].order, &match->orders.items[i]))
            return false;
    return true;
}

/* Some games hash a rule's state only while its knob is on, and a hash may have been written before
 * any of its tick's edits was made. */
static bool has_hash(struct timeline *timeline, uint64_t hash)
{
    if (match_hash(timeline->match) == hash)
        return true;
    const int32_t tick = timeline_tick(timeline);
    const struct span edits = script_edits_at(&timeline->script, tick);
    struct match *before = match_new(timeline->setup), *copy = play_on_copy(timeline->match);
    bool fits = false;
    if (tick > 0)
        timeline_load(timeline, before, tick - 1);
    memcpy(copy->knobs, before->knobs, (size_t)timeline->setup->knob_count * sizeof(fix));
    for (int32_t i = edits.first; !fits && i < edits.first + edits.count; i++) {
        fits = match_hash(copy) == hash;
        edit_apply(copy, &timeline->script.edits.items[i]);
    }
    match_free(before);
    match_free(copy);
    return fits;
}

static bool play_through(const struct recording *recording, struct timeline *timeline,
                         int32_t ticks, int32_t *last_good, struct error *error)
{
    const struct checkpoint *next = recording->checkpoints.items;
    const int32_t count = recording->checkpoints.count;
    int32_t checked = 0, good = 0, line = 0;
    for (;;) {
        const int32_t tick = timeline_tick(timeline);
        for (; checked < count && next[checked].tick == tick; checked++) {
            line = next[checked].line;
            if (!has_hash(timeline, next[checked].hash))
                return error_at(error, recording->name, line,
                                "the hash at tick %d differs; the last good tick is %d", tick,
                                good);
            *last_good = good = tick;
        }
        if (tick == ticks)
            return true;
        if (is_interrupted(recording->stop))
            return error_at(error, recording->name, 0, "stopped at tick %d of %d", tick, ticks);
        if (!timeline_step(timeline, NULL))
            return error_at(error, recording->name, line,
                            "the match ends at tick %d, before the recording does; the last good "
                            "tick is %d",
                            tick, good);
        if (tick >= timeline->script.brains_from &&
            !orders_agree(&recording->script, timeline->match))
            return error_at(error, recording->name, line,
                            "the brains give other orders in tick %d; the last good tick is %d",
                            tick, good);
    }
}

static struct timeline *play(const struct recording *recording, enum playback_source source,
                             int32_t ticks, int32_t *last_good, struct error *error)
{
    ticks = int_min(ticks, recording->length);
    struct script script = script_copy(&recording->script);
    if (source == FROM_ORDERS && script.brains_from < ticks) {
        script.brains_from = ticks;
        script.older_ai = 0;
    }
    script_start_brains(&script, ticks);
    if (ticks < recording->length || !recording->whole)
        script_cut(&script, ticks);
    struct timeline *timeline = timeline_new(recording->setup, &script);
    if (recording->notes.purpose == PURPOSE_BRANCH)
        timeline->branched_at = 0;
    timeline->only_forward = true;
    const bool ok = play_through(recording, timeline, ticks, last_good, error);
    timeline->only_forward = false;
    if (ok)
        return timeline;
    timeline_free(timeline);
    return NULL;
}

struct timeline *playback_run(const struct recording *recording, enum playback_source source,
                              int32_t ticks, struct error *error)
{
    int32_t last_good;
    return play(recording, source, ticks, &last_good, error);
}

struct timeline *playback_salvage(const struct recording *recording)
{
    struct error ignored;
    int32_t last_good = 0;
    if (!recording->setup)
        return NULL;
    timeline_free(play(recording, FROM_ORDERS, TICK_LIMIT, &last_good, &ignored));
    return is_interrupted(recording->stop) ? NULL : playback_open(recording, last_good, &ignored);
}

struct timeline *playback_open(const struct recording *recording, int32_t ticks,
                               struct error *error)
{
    struct timeline *timeline = playback_run(recording, FROM_BRAINS, ticks, error);
    return timeline ? timeline : playback_run(recording, FROM_ORDERS, ticks, error);
}

struct line playback_caveat(const struct timeline *timeline)
{
    const struct script *script = &timeline->script;
    if (script->brains_from == 0)
        return (struct line){""};
    for (int32_t i = 0; i < timeline->setup->settings.known_count; i++)
        if (timeline->setup->settings.known[i]->fault)
            return line_of("it plays from its orders, without their reasons, because of %s",
                           timeline->setup->settings.known[i]->fault);
    return line_of("%s AI gave the orders before tick %d: they play exactly, without their reasons",
                   script->older_ai > timeline->setup->game->ai_revision ? "a newer" : "an older",
                   script->brains_from);
}
