#include "match/imagine.h"

#include <string.h>

#include "brain/evaluate.h"
#include "match/play_on.h"
#include "match/schedule.h"

enum { CACHE_SIZE = 8192, TIMES_LIMIT = 256 };

struct imagine_cache {
    struct {
        uint64_t key;
        int64_t work, share;
        struct imagined imagined;
    } entries[CACHE_SIZE];
};

struct imagine_cache *imagine_cache_new(struct arena *arena)
{
    return arena_new(arena, 1, sizeof(struct imagine_cache));
}

void imagine_keep_start(struct match *match)
{
    if (!match->start) {
        match->start = match_new(match->setup);
        match->future = match_new(match->setup);
    }
    match_copy(match->start, match);
}

/* What a walk asks of the futures of one candidate. */
struct question {
    const struct imagining *imagining;
    struct force pin;
    int32_t span, times;
};

static uint64_t key_of(const struct walk *walk, const struct node *node,
                       const struct question *question)
{
    const struct match *start = walk->think.match->start;
    struct hash hash = {0};
    for (size_t at = 0; at < start->size; at += sizeof(int64_t)) {
        int64_t word;
        memcpy(&word, (const uint8_t *)start->head + at, sizeof word);
        hash_add(&hash, word);
    }
    for (int32_t i = 0; i < question->imagining->slots; i++)
        hash_add(&hash, walk->locals[i].number);
    hash_add(&hash, (int64_t)(intptr_t)node);
    hash_add(&hash, (int64_t)hash_text(question->pin.result.text) * 65536 + walk->think.agent);
    hash_add_vec3(&hash, (struct vec3){question->span, question->times, question->pin.ticks});
    return hash.state | 1;
}

/* Adds one future's `after` values to the sums, and returns its work. One that runs out of work
 * counts, as far as it got, only if it is the first. */
static int64_t play_future(struct walk *walk, const struct question *question,
                           struct imagined *imagined, int64_t work_left)
{
    const struct match *start = walk->think.match->start;
    const struct imagining *imagining = question->imagining;
    const int32_t agent = walk->think.agent, first = match_tick(start);

    struct match *future = walk->think.match->future;

    match_copy(future, start);
    play_on_imagined(future, imagined->futures, match_agent(start, agent).team);
    match_pin(future, question->pin);
    struct horizon horizon =
        horizon_of(future, question->span, imagining->span.ms_each == DURATION_PHASES);
    for (int32_t stride = horizon.phases_left > 0 ? TICKS_PER_SECOND / 2
                                                  : question->span / PATH_POINTS + 1;
         !imagined->is_cut_short && !horizon_is_reached(&horizon, future);) {
        play_on_step(future, NULL);
        imagined->is_cut_short = play_on_work(future, start) > work_left;
        if (imagined->futures == 0 && (match_tick(future) - first) % stride == 0 &&
            imagined->path_count < PATH_POINTS && match_agent(future, agent).alive)
            imagined->path[imagined->path_count++] = match_agent(future, agent).at;
    }
    if (imagined->is_cut_short && imagined->futures > 0)
        return play_on_work(future, start);
    struct walk *there = schedule_walk_of(future, agent);
    memcpy(there->locals, walk->locals, (size_t)imagining->slots * sizeof *walk->locals);
    there->purpose = walk->purpose;
    there->repeat = there->candidate = 0;
    for (int32_t i = 0; i < imagining->after_count; i++)
        imagined->afters[i] += evaluate_number(imagining->afters[i], there);
    imagined->futures++;
    return play_on_work(future, start) + WALK_WORK_LIMIT - there->work_left;
}

struct imagined imagine_candidate(struct walk *walk, const struct node *node, const char *candidate,
                                  int32_t sharers)
{
    const struct imagining *imagining = node->imagining;
    struct decision_log *log = walk->think.log;
    walk->think.log = NULL;
    struct question question = {imagining,
                                {walk->think.agent, word_of(walk->chart->name), word_of(node->name),
                                 word_of(candidate), .ticks = 1},
                                evaluate_ticks(imagining->span, walk),
                                0};
    question.times = int_clamp(fix_round(evaluate_number(imagining->times, walk)), 1, TIMES_LIMIT);
    if (imagining->holding.amount)
        question.pin.ticks = imagining->holding.ms_each == DURATION_PHASES
                                 ? PIN_PHASE
                                 : int_max(1, evaluate_ticks(imagining->holding, walk));
    walk->think.log = log;
    if (log)
        log->steps.items[log->steps.count - 1].holding = question.pin.ticks;

    const int64_t share = (IMAGINE_WORK_LIMIT - walk->imagined_work) / sharers;
    if (share <= 0)
        return (struct imagined){0};
    const uint64_t key = key_of(walk, node, &question);
    struct imagine_cache *cache = walk->think.match->setup->cache;
    const size_t place = (size_t)(key / 2 % CACHE_SIZE);
    if (cache->entries[place].key != key ||
        (cache->entries[place].imagined.is_cut_short ? cache->entries[place].share != share
                                                     : cache->entries[place].work > share)) {
        struct imagined imagined = {0};
        int64_t work = 0;
        while (imagined.futures < question.times && !imagined.is_cut_short) {
            work += play_future(walk, &question, &imagined, share - work);
            imagined.is_cut_short |= work > share;
        }
        for (int32_t i = 0; i < imagining->after_count; i++)
            imagined.afters[i] /= imagined.futures;
        cache->entries[place].share = share;
        cache->entries[place].key = key;
        cache->entries[place].work = work;
        cache->entries[place].imagined = imagined;
    }
    walk->imagined_work += cache->entries[place].work;
    return cache->entries[place].imagined;
}
