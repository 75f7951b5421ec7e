#include "replay/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "match/schedule.h"
#include "match/spelling.h"
#include "replay/recording_write.h"

enum { KIB = 1024, FIRST_INTERVAL = 4 * TICKS_PER_SECOND, FEWEST_KEYFRAMES = 4 };
enum { EVENT_LIMIT = 100000, BOOKMARK_TICKS = 32 };

/* Short matches stay small; long ones get more, so that a step back stays quick. */
static size_t keyframe_budget(int32_t ticks)
{
    const int32_t minutes = int_min(ticks / (60 * TICKS_PER_SECOND), 30);
    return (size_t)(1536 + 25 * minutes * minutes) * KIB;
}

static void add_keyframe(struct timeline *timeline, const void *block)
{
    const size_t size = timeline->match->size;
    *LIST_PUSH(timeline->keyframes) = memcpy(memory_new(1, size), block, size);
}

/* Keeps every second keyframe. */
static void thin_out(struct timeline *timeline)
{
    void **keyframes = timeline->keyframes.items;
    for (int32_t i = 0; i < timeline->keyframes.count; i++) {
        if (i % 2)
            free(keyframes[i]);
        else
            keyframes[i / 2] = keyframes[i];
    }
    timeline->keyframes.count = (timeline->keyframes.count + 1) / 2;
    timeline->interval *= 2;
}

static void keep_keyframe(struct timeline *timeline)
{
    if (timeline->end != timeline->keyframes.count * timeline->interval)
        return;
    add_keyframe(timeline, timeline->match->head);
    if (timeline->keyframes.count > FEWEST_KEYFRAMES &&
        (size_t)timeline->keyframes.count * timeline->match->size > keyframe_budget(timeline->end))
        thin_out(timeline);
}

static void wake_everyone(struct match *match)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        schedule_restart(match, agent);
}

static void arrive(const struct timeline *timeline, struct match *match)
{
    const struct script *script = &timeline->script;
    const int32_t tick = match_tick(match);
    const struct span edits = script_edits_at(script, tick);
    for (int32_t i = 0; i < edits.count; i++)
        edit_apply(match, &script->edits.items[edits.first + i]);
    if (tick > 0 && tick == script->brains_from)
        wake_everyone(match);
}

static struct timeline *blank_timeline(const struct setup *setup)
{
    struct timeline *timeline = memory_new(1, sizeof *timeline);
    timeline->setup = setup;
    timeline->match = match_new(setup);
    timeline->branched_at = NO_BRANCH;
    timeline->interval = FIRST_INTERVAL;
    return timeline;
}

struct timeline *timeline_new(const struct setup *setup, struct script *script)
{
    struct timeline *timeline = blank_timeline(setup);
    if (script) {
        timeline->script = *script;
        *script = (struct script){0};
    }
    keep_keyframe(timeline);
    arrive(timeline, timeline->match);
    return timeline;
}

struct timeline *timeline_copy(const struct timeline *timeline)
{
    struct timeline *branch = blank_timeline(timeline->setup);
    const int32_t tick = timeline_tick(timeline);
    branch->end = tick;
    branch->branched_at = timeline->branched_at;
    branch->finished = timeline->match->head->over;
    branch->interval = timeline->interval;
    branch->stop = timeline->stop;
    for (int32_t i = 0; i < timeline->keyframes.count && i * timeline->interval <= tick; i++)
        add_keyframe(branch, timeline->keyframes.items[i]);
    for (int32_t i = 0, count = timeline_events_so_far(timeline); i < count; i++)
        *LIST_PUSH(branch->events) = timeline->events.items[i];
    branch->script = script_copy(&timeline->script);
    match_copy(branch->match, timeline->match);
    return branch;
}

struct timeline *timeline_branch(const struct timeline *timeline)
{
    struct timeline *branch = timeline_copy(timeline);
    const int32_t tick = branch->branched_at = branch->end;
    script_start_brains(&branch->script, tick);
    if (tick > 0 && tick < timeline->script.brains_from)
        wake_everyone(branch->match);
    return branch;
}

void timeline_free(struct timeline *timeline)
{
    if (!timeline)
        return;
    recorder_close(timeline->recorder);
    for (int32_t i = 0; i < timeline->keyframes.count; i++)
        free(timeline->keyframes.items[i]);
    free(timeline->keyframes.items);
    free(timeline->events.items);
    free(timeline->orders.items);
    free(timeline->forces.items);
    script_free(&timeline->script);
    match_free(timeline->match);
    for (int32_t i = 0; i < BOOKMARKS; i++)
        match_free(timeline->bookmarks[i]);
    free(timeline);
}

size_t timeline_bytes(const struct timeline *timeline)
{
    return (size_t)(timeline->keyframes.count + 1 + BOOKMARKS) * timeline->match->size +
           (size_t)timeline->events.room * sizeof(struct event) +
           (size_t)timeline->script.orders.room * sizeof(struct timed_order) +
           (size_t)timeline->script.edits.room * sizeof(struct edit);
}

/* A tick, without the next one's edits. */
static void run_tick(struct timeline *timeline, struct match *match, const struct tick_input *watch)
{
    const struct script *script = &timeline->script;
    const int32_t tick = match_tick(match);
    struct tick_input input = watch ? *watch : (struct tick_input){0};
    input.brains_off = tick < script->brains_from;
    timeline->orders.count = timeline->forces.count = 0;
    const struct span orders = script_orders_at(script, tick),
                      edits = script_edits_at(script, tick);
    for (int32_t i = orders.first; i < orders.first + orders.count; i++)
        if (input.brains_off || script->orders.items[i].by_person)
            *LIST_PUSH(timeline->orders) = script->orders.items[i].order;
    for (int32_t i = edits.first; i < edits.first + edits.count; i++)
        if (script->edits.items[i].kind == EDIT_FORCE)
            *LIST_PUSH(timeline->forces) = script->edits.items[i].force;
    const struct span remarks = input.log ? SPAN_AT_TICK(script->remarks, tick) : (struct span){0};
    for (int32_t i = remarks.first; i < remarks.first + remarks.count; i++)
        if (script->remarks.items[i].kind == REMARK_WHY)
            input.reasons[script->remarks.items[i].about] = script->remarks.items[i].text;
    input.orders = timeline->orders.items;
    input.order_count = timeline->orders.count;
    input.forces = timeline->forces.items;
    input.force_count = timeline->forces.count;
    match_step(match, &input);
}

void timeline_run(struct timeline *timeline, struct match *match, const struct tick_input *watch)
{
    run_tick(timeline, match, watch);
    arrive(timeline, match);
}

static void keep_events(struct timeline *timeline)
{
    const struct match *match = timeline->match;
    const struct game *game = timeline->setup->game;
    for (int32_t i = 0; i < match->events.count; i++)
        if (event_type_of(game, &match->events.items[i])->weight != EVENT_QUIET)
            *LIST_PUSH(timeline->events) = match->events.items[i];
    if (timeline->events.count < EVENT_LIMIT)
        return;
    /* Only the time bar and the logs miss the oldest: any tick still gives its own when run. */
    timeline->events.count -= EVENT_LIMIT / 2;
    memmove(timeline->events.items, timeline->events.items + EVENT_LIMIT / 2,
            (size_t)timeline->events.count * sizeof(struct event));
}

static void keep_bookmark(struct timeline *timeline, const struct match *match)
{
    struct match **bookmark = &timeline->bookmarks[match_tick(match) / BOOKMARK_TICKS % BOOKMARKS];
    if (match_tick(match) % BOOKMARK_TICKS != 0 || timeline->only_forward)
        return;
    if (!*bookmark)
        *bookmark = match_new(timeline->setup);
    match_copy(*bookmark, match);
}

void timeline_offer(struct timeline *timeline, const struct match *match)
{
    const int32_t behind = timeline_tick(timeline) - match_tick(match);
    if (behind > 0 && behind <= BOOKMARKS * BOOKMARK_TICKS)
        keep_bookmark(timeline, match);
}

bool timeline_step(struct timeline *timeline, const struct tick_input *watch)
{
    struct match *match = timeline->match;
    if (match->head->over)
        return false;
    run_tick(timeline, match, watch);
    if (match_tick(match) > timeline->end) {
        timeline->end = match_tick(match);
        timeline->finished = match->head->over;
        keep_events(timeline);
        keep_keyframe(timeline);
        if (timeline->recorder)
            recorder_tick(timeline->recorder, &timeline->script, match);
    }
    arrive(timeline, match);
    keep_bookmark(timeline, match);
    return true;
}

static bool lies_within(const struct match *match, int32_t first, int32_t last)
{
    return match_tick(match) >= first && match_tick(match) <= last;
}

/* Brings `match` to a tick that is not past the end, from the nearest state at hand. */
static void recall(struct timeline *timeline, struct match *match, int32_t tick)
{
    const int32_t keyframe = int_clamp(tick / timeline->interval, 0, timeline->keyframes.count - 1);
    const struct match *nearest = NULL;
    int32_t from = keyframe * timeline->interval;
    if (lies_within(timeline->match, from, tick)) {
        nearest = timeline->match;
        from = match_tick(nearest);
    }
    for (int32_t i = 0; i < BOOKMARKS; i++)
        if (timeline->bookmarks[i] && lies_within(timeline->bookmarks[i], from + 1, tick)) {
            nearest = timeline->bookmarks[i];
            from = match_tick(nearest);
        }
    if (!nearest) {
        memcpy(match->head, timeline->keyframes.items[keyframe], match->size);
        match->orders.count = match->events.count = 0;
        arrive(timeline, match);
    } else if (nearest != match) {
        match_copy(match, nearest);
    }
    while (match_tick(match) < tick && !is_interrupted(timeline->stop)) {
        timeline_run(timeline, match, NULL);
        if (match == timeline->match && tick - match_tick(match) < BOOKMARKS * BOOKMARK_TICKS)
            keep_bookmark(timeline, match);
    }
}

void timeline_seek(struct timeline *timeline, int32_t tick)
{
    recall(timeline, timeline->match, int_min(tick, timeline->end));
    while (timeline_tick(timeline) < tick && !is_interrupted(timeline->stop) &&
           timeline_step(timeline, NULL))
        continue;
}

void timeline_load(struct timeline *timeline, struct match *match, int32_t tick)
{
    recall(timeline, match, int_min(tick, timeline->end));
    while (match_tick(match) < tick && !match->head->over && !is_interrupted(timeline->stop))
        timeline_run(timeline, match, NULL);
}

int32_t timeline_events_so_far(const struct timeline *timeline)
{
    return SPAN_AT_TICK(timeline->events, timeline_tick(timeline)).first;
}

void timeline_seek_end(struct timeline *timeline)
{
    interrupter *stop = timeline->stop;
    timeline->stop = NULL;
    timeline_seek(timeline, timeline->end);
    timeline->stop = stop;
}

void timeline_give(struct timeline *timeline, const struct order *orders, int32_t count)
{
    script_cut(&timeline->script, timeline->end);
    timeline_give_more(timeline, orders, count);
}

void timeline_give_more(struct timeline *timeline, const struct order *orders, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        *LIST_PUSH(timeline->script.orders) = (struct timed_order){
            timeline->end, true, order_tidy(timeline->setup->game->verbs, orders[i])};
}

void timeline_edit(struct timeline *timeline, struct edit edit)
{
    edit.tick = timeline->end;
    script_add_edit(&timeline->script, &edit);
    edit_apply(timeline->match, &edit);
    if (edit.tick > 0 && edit.tick == timeline->script.brains_from)
        wake_everyone(timeline->match);
    keep_bookmark(timeline, timeline->match);
    if (timeline->recorder)
        recorder_edit(timeline->recorder, timeline->setup, &edit);
}

void timeline_remark(struct timeline *timeline, struct remark remark)
{
    script_add_remark(&timeline->script, &remark);
    if (timeline->recorder)
        recorder_remark(timeline->recorder, timeline, &remark);
}

void timeline_stand_in(struct timeline *timeline)
{
    struct script *script = &timeline->script;
    script->orders.count = script_orders_at(script, timeline->end).first;
    int32_t kept = 0;
    for (int32_t i = 0; i < script->edits.count; i++)
        if (script->edits.items[i].kind != EDIT_SEAT ||
            script->edits.items[i].tick <= timeline->end)
            script->edits.items[kept++] = script->edits.items[i];
    script->edits.count = kept;
    for (int32_t agent = 0; agent < timeline->match->agent_count; agent++)
        if (match_is_steered(timeline->match, agent))
            timeline_edit(timeline, (struct edit){.kind = EDIT_SEAT, .index = agent});
}

bool timeline_waits(const struct timeline *timeline, const struct match *match)
{
    const struct game *game = timeline->setup->game;
    return match_tick(match) >= timeline->end && game->drawing.pace &&
           game->drawing.pace(match) == PACE_PERSON &&
           script_orders_at(&timeline->script, match_tick(match)).count == 0;
}
