/* What senses, sources and actions work with. */
#ifndef PONDER_BRAIN_THINK_H
#define PONDER_BRAIN_THINK_H

#include <string.h>

#include "brain/decision.h"
#include "core/dice.h"

/* One agent's view while it runs a chart. Senses and sources get it const. They may read the
 * world, the held orders and their own mind. */
struct think {
    const struct match *match;
    const void *setup, *world; /* the game's own */
    const void *mind;          /* the game's part of this agent's; see think_mind */
    void *scratch;
    const fix *knobs; /* the game's; a brain hands its own over as arguments */
    int32_t tick, agent;
    int32_t rules_revision;
    /* Never 0, and the same only while the world is. */
    uint64_t moment;

    /* The engine's. */
    struct decision_log *log;
    struct walk *walk;
};

/* Defines a sense's `measure` as an expression of `t` and `args`. */
#define MEASURE(name, ...)                                                                         \
    static fix name(const struct think *t, const union value *args)                                \
    {                                                                                              \
        (void)t, (void)args;                                                                       \
        return __VA_ARGS__;                                                                        \
    }

enum { CACHE_KEY_PARTS = 6 };

/* What a cached answer in the scratch was worked out for. All zero is nothing. */
struct cache_key {
    uint64_t moment;
    fix agent, parts[CACHE_KEY_PARTS];
};

/* Whether the key is for this agent, in this world, with these numbers. If it is not, it becomes
 * so, and the caller must work the answer out. */
#define THINK_IS_CACHED(t, key, ...)                                                               \
    cache_key_renew(key, (t)->moment, (t)->agent, (const fix[]){__VA_ARGS__},                      \
                    COUNT(((const fix[]){__VA_ARGS__})))

SPECIALISED bool cache_key_renew(struct cache_key *key, uint64_t moment, int32_t agent,
                                 const fix *parts, int32_t count)
{
    bool is_same = key->moment == moment && key->agent == agent;
    for (int32_t i = 0; i < count; i++)
        is_same = is_same && key->parts[i] == parts[i];
    if (is_same)
        return true;
    key->moment = moment;
    key->agent = agent;
    memcpy(key->parts, parts, (size_t)count * sizeof *parts);
    return false;
}

/* For actions. */
void *think_mind(struct think *t);
/* Gives an order for this agent, with its numbers brought within the verb's bounds. Repeating the
 * one that is held costs nothing. */
void think_give(struct think *t, const struct order *order);

/* The same, by value. Copying an order whole just after it was built would stall the processor. */
static inline void think_order(struct think *t, struct order order)
{
    think_give(t, &order);
}
/* A draw for an amount, keyed by the node. A choice is a roll or a bag in the brain. */
uint32_t think_dice(const struct think *t, int32_t index);

/* For sources: the next candidate, as an index (of an agent, a word, its own kind) or a place. */
void think_offer(const struct think *t, int32_t index);
void think_offer_place(const struct think *t, struct vec3 place);

/* The id of an agent, or the name of a thing. */
const char *think_name(const struct think *t, int32_t target);

/* Whether marks and words are being kept. Nothing else may depend on it. */
static inline bool think_watched(const struct think *t)
{
    return t->log && !t->log->brief;
}

/* Notes what this step looks at, for the map. */
static inline void think_mark(const struct think *t, enum mark_kind kind, struct vec3 from,
                              struct vec3 to)
{
    if (think_watched(t))
        *LIST_PUSH(t->log->marks) = (struct mark){kind, from, to};
}

static inline void think_ring(const struct think *t, struct vec3 centre, fix radius)
{
    think_mark(t, MARK_RING, centre, (struct vec3){radius, 0, 0});
}

/* Notes that what this step read was chosen by another agent, or earlier, so that the inspector
 * can lead there. `deed` is the name of the verb or the action that did it. */
static inline void think_source(const struct think *t, int32_t agent, int32_t tick,
                                const char *deed)
{
    if (think_watched(t))
        t->log->steps.items[t->log->steps.count - 1].origin = (struct origin){agent, tick, deed, 0};
}

/* Where a route search that is about to run is to write itself down, or NULL if nobody would look.
 * A step shows the last of its searches. See struct shown_search for the two numbers. */
struct search_trace *think_search(const struct think *t, fix cell_size, fix offset);
/* For a step that reads the cached answer of the agent's last search. */
void think_search_again(const struct think *t);

/* Notes that this deed came to nothing, so that no sentence says that it was done. */
static inline void think_idle(const struct think *t)
{
    if (t->log)
        t->log->steps.items[t->log->steps.count - 1].is_idle = true;
}

/* Notes how much this deed counts: of those that give the same kind of order, or none, the one
 * that counts most is the headline. */
static inline void think_weight(const struct think *t, fix weight)
{
    if (t->log)
        t->log->steps.items[t->log->steps.count - 1].weight = weight;
}

/* An agent or a thing, for a source's or a place's words: a sentence makes it a name, or "you". */
static inline struct word think_mention(int32_t target)
{
    return word_of(line_of("%c%d;", AGENT_MARK, target).text);
}

/* Says what a do did, in a few words. The arguments are evaluated only when someone watches. */
#define THINK_SAY(t, ...) (think_watched(t) ? think_write(t, __VA_ARGS__) : (void)0)
void think_write(struct think *t, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
