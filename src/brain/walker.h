/* The walker runs a chart and, when given a log, writes down each step as it takes it. */
#ifndef PONDER_BRAIN_WALKER_H
#define PONDER_BRAIN_WALKER_H

#include "brain/bend.h"
#include "brain/think.h"

/* Candidates weighed and senses read, by their costs: in one walk, and in all that an agent works
 * out for its first values and its timers in one tick. */
enum { WALK_WORK_LIMIT = 5000000 };

/* A user's overruling of one node for one agent: once or, as a pin, for a time. */
struct force {
    int32_t agent;
    struct word chart; /* "" for whichever chart first reaches a node of that name */
    struct word node;
    struct word result; /* yes, no, a bag's index or a candidate's name */
    /* How long a pin lasts, or 0. A pin holds at every visit, and may choose a candidate that was
     * ruled out. */
    int32_t ticks;
    bool used;
    bool changed;   /* and the node would have gone another way */
    enum bend bend; /* that `node` names, if any */
};

static inline struct force force_of_bend(int32_t agent, enum bend bend, int32_t ticks)
{
    return (struct force){agent, .node = word_of(bend_names[bend]), word_of("yes"), ticks,
                          .bend = bend};
}

/* The result with which a force takes one way out of a node. A pick's `found` needs a candidate. */
struct word force_result_of(const struct node *node, int32_t way);

enum { TIMER_STOPPED = INT32_MAX };

struct timer {
    int32_t due, since; /* ticks */
    int32_t period;     /* 0 for a one-shot */
};

/* A variable's value, and the `set` that last changed it. */
struct memory {
    union value value;
    int32_t tick, agent, line; /* line 0 for its first value */
    union value before;        /* its value before that tick */
};

/* A team's variable. What is written in one tick is read from the next. */
struct team_memory {
    struct memory now, next;
    bool begun, written;
};

/* Another answer for one node, tried to see whether it matters. */
struct trial_answer {
    const struct node *node;
    int32_t way;
    int32_t skipped, runner_up; /* a pick's real winner, and the best but that one or -1 */
};

enum { PATH_POINTS = 12 };

/* What came of one candidate's futures. With none, it was not imagined. */
struct imagined {
    int32_t futures;
    bool is_cut_short; /* by its share of the work: it has fewer futures, or one that is shorter */
    fix afters[AFTER_LIMIT];
    struct vec3 path[PATH_POINTS];
    int32_t path_count;
};

enum { KEPT_LIMIT = 64 };

/* All that one agent's charts work on. */
struct walk {
    struct think think;
    const struct brain *brain;
    const struct vocabulary *words; /* the game's own */
    const fix *own_knobs;
    struct timer *timers;
    struct memory *variables;
    struct team_memory *team_memories;
    const int32_t *team_slots; /* where each of the brain's team variables is among those */
    void *mind;
    struct order_list *orders;
    uint32_t seed;
    struct force *forces;
    int32_t force_count;
    struct trial_answer trial;
    uint32_t bends, bent; /* a bit for each that holds this agent, and that has changed something */
    uint32_t draws;       /* of dice, by brains and rules, since this was last set to 0 */

    /* The walker's own. */
    const struct chart *chart;
    uint32_t purpose;
    int32_t repeat, candidate;
    int64_t work_left;
    int64_t imagined_work;     /* by this walk's futures, which have a limit of their own */
    bool is_imagined;          /* this match is a future, in which nobody imagines */
    bool detours;              /* the deed in hand leaves by its DETOUR */
    const fix *afters;         /* of the candidate in hand, or NULL */
    bool team_written;         /* a `set` has written a team's variable */
    LIST(union value) offered; /* a stack: a fold may run while a pick weighs */
    union value locals[BRAIN_LOCAL_LIMIT];

    /* For reuse.h. The clock moves with every change that a kept value could depend on. */
    bool keeps_values;
    uint64_t clock, changed_at, local_set_at[BRAIN_LOCAL_LIMIT + 1];
    struct {
        uint64_t when;
        union value value;
    } kept[KEPT_LIMIT];
};

/* The local, for writing. */
static inline union value *walk_set_local(struct walk *walk, int32_t slot)
{
    walk->local_set_at[slot] = ++walk->clock;
    return &walk->locals[slot];
}

/* Says that the world, the agent or its mind may have changed. */
static inline void walk_forget_values(struct walk *walk)
{
    walk->changed_at = ++walk->clock;
}

/* Notes that a bend has changed the step in hand, and returns true. */
bool walker_note_bent(struct walk *walk, enum bend bend);

/* The state that a machine is in, if its outer states are current. */
static inline int32_t machine_state(const struct machine *machine, const struct memory *variables)
{
    return (int32_t)variables[machine->variable].value.place.x;
}

/* The state that it was in before, or -1. */
static inline int32_t machine_last_state(const struct machine *machine,
                                         const struct memory *variables)
{
    return (int32_t)variables[machine->variable].value.place.z - 1;
}

/* Whether a state and all those round it are current. */
static inline bool state_is_current(struct state_ref state, const struct memory *variables)
{
    while (state.machine && machine_state(state.machine, variables) == state.index)
        state = state.machine->outer;
    return !state.machine;
}

/* If it reaches the limit of work, `work_left` ends at 0 or below. */
void walker_run(const struct chart *chart, struct walk *walk);

#endif
