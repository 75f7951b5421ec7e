/* The walker runs a chart and, when given a record, writes down each step as it takes it. */
#ifndef PONDER_BRAIN_WALKER_H
#define PONDER_BRAIN_WALKER_H

#include "brain/decision.h"
#include "core/dice.h"

/* A user's overruling of one node, for one agent, once. */
struct force {
    int32_t agent;
    struct word node;
    struct word result; /* yes, no, a bag's index or a candidate's name */
    bool used;
};

/* One agent's view while it runs a chart. Senses get it const. */
struct think {
    const void *setup, *world;
    const void *mind; /* this agent's; an action writes it through think_mind() */
    void *scratch;
    const fix *knobs;
    int32_t tick, agent;
    int32_t candidate;          /* the one being weighed, during a pick */
    int32_t picked[PICK_SLOTS]; /* the winners of this walk's picks, else -1 */
    int32_t param;              /* of the do being performed */
    fix amount;

    /* The engine's. */
    uint32_t seed, purpose;
    void *own_mind, *host;
    const struct source *agents; /* fills the gaps in other sources */
    struct decision_log *log;
    struct force *forces;
    int32_t force_count;
};

void walker_run(const struct linked_chart *chart, struct think *t);

static inline void *think_mind(struct think *t)
{
    return t->own_mind;
}

/* A draw for an amount, such as the length of a wait. A choice is a roll or a bag. */
static inline uint32_t think_dice(const struct think *t, int32_t index)
{
    return dice_draw(t->seed, t->tick, t->agent, t->purpose, index);
}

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

/* Notes that what this step read was decided by another agent, or earlier, so that the inspector
 * can lead there. */
static inline void think_source(const struct think *t, int32_t agent, int32_t tick)
{
    if (think_watched(t)) {
        struct step *step = &t->log->steps.items[t->log->steps.count - 1];
        step->source_agent = agent;
        step->source_tick = tick;
    }
}

/* Says what a do did, in a few words. The arguments are evaluated only when someone watches. */
#define THINK_SAY(t, ...) (think_watched(t) ? think_write(t, __VA_ARGS__) : (void)0)
void think_write(struct think *t, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
