/* A running match. All that changes is in one flat, pointer-free block, so a snapshot is a copy. */
#ifndef PONDER_MATCH_MATCH_H
#define PONDER_MATCH_MATCH_H

#include "brain/walker.h"
#include "match/setup.h"

/* The start of the block. */
struct match_head {
    int32_t tick; /* the next to run */
    uint32_t seed;
    int32_t rules_revision;
    int32_t pinned_until; /* no pin holds from this tick on */
    bool over;
    bool is_imagined; /* it is a future, in which `imagine` does nothing */
    /* By side: the work that its brains have done, and how often they were cut short at its limit.
     */
    int64_t work[2];
    int32_t cut_short[2];
};

/* What the scheduler keeps for one agent. */
struct seat_state {
    int32_t role;
    int32_t kind; /* an index into its brain's texts, or -1 */
    int32_t next_due;
    uint32_t signals; /* raised, and not yet acted on */
};

enum { PIN_LIMIT = 16, PIN_USUAL_TICKS = 3 * TICKS_PER_SECOND };
/* In a game with turns: the length of a pin that holds until its agent's side has had a phase. */
enum { PIN_PHASE = TICK_LIMIT };

/* All zero is none. One that has ended stays until its place is needed. */
struct pin {
    struct force force;
    int32_t since, until; /* ticks */
    bool phase_begun;
};

struct match {
    const struct setup *setup;
    const void *data; /* the game's setup */
    void *scratch;
    struct arena arena; /* holds the scratch */
    int32_t agent_count;

    /* These point into the block. */
    struct match_head *head;
    fix *knobs, *brain_knobs;
    bool *person;  /* by agent: a person has its seat */
    bool *program; /* or else an outside program has */
    struct seat_state *seats;
    uint32_t *awake; /* a bit for each agent whose `next_due` is not TIMER_STOPPED */
    struct pin *pins;
    struct order *held;
    struct timer *timers;
    struct memory *variables;
    struct team_memory *team_memories;
    uint8_t *minds;
    void *world;
    size_t size, mind_stride;

    /* What the last tick did. */
    struct order_list orders;
    LIST(struct event) events;

    LIST(struct force) forces;    /* the last tick's pins, and then its forces */
    struct walk *walk;            /* the scheduler's working memory */
    struct match *start, *future; /* for `imagine`: this tick as it began, and a copy to play on */
    bool signalled;               /* some agent has signals */
};

/* What comes into a tick from outside. All zero is nothing. */
struct tick_input {
    const struct order *orders; /* checked by order_check */
    int32_t order_count;
    bool brains_off; /* the orders are everyone's */
    struct force *forces;
    int32_t force_count;
    struct decision_log *log; /* cleared, then filled */
    /* If set, it is called when all have thought, with the world still as they saw it. */
    void (*observe)(void *context, const struct match *match);
    void *context;
    const char *reasons[2]; /* by side: what its program said of this tick; may be NULL */
};

/* At tick 0. The setup must outlive it. */
struct match *match_new(const struct setup *setup);
void match_free(struct match *match);
/* Both have the same setup. */
void match_copy(struct match *to, const struct match *from);
/* Every agent that is due thinks, all seeing the same world; then the rules apply their orders.
 * `input` may be NULL. The match must not be over. */
void match_step(struct match *match, const struct tick_input *input);
struct outcome match_outcome(const struct match *match);
/* The game's measure of how it stands for a team; once it is over, 1 for a win and 0 for a loss. */
fix match_standing(const struct match *match, int32_t team);
/* Of the world and its held orders. */
uint64_t match_hash(const struct match *match);
/* For the engine. The person's agent: the first living one in a person's seat, else the first,
 * else NOBODY. A game is told whom it draws and speaks for. */
int32_t match_person(const struct match *match);
/* For whoever holds these seats, through the first living one; a watcher if they hold none. */
struct viewer match_viewer_of(const struct match *match, const bool *holds);
struct viewer match_viewer(const struct match *match, int32_t agent);
/* The game's part of an agent's mind. For drawing; never for the rules. */
static inline void *match_mind(const struct match *match, int32_t agent)
{
    return match->minds + (size_t)agent * match->mind_stride;
}
/* The brain in a seat now. A game may show its name or noun, and nothing may follow from them. */
static inline const struct brain *match_brain(const struct match *match, int32_t agent)
{
    return match->setup->roles[match->seats[agent].role].brain;
}

static inline struct agent_info match_agent(const struct match *match, int32_t agent)
{
    struct agent_info info = match->setup->game->rules.agent(match, agent);
    if (!info.kind) {
        const struct brain *brain = match_brain(match, agent);
        const int32_t kind = match->seats[agent].kind;
        info.kind = kind < 0 ? brain->name : brain->texts.items[kind];
    }
    return info;
}

/* The first living agent after that one, or NOBODY. Start with NOBODY. */
int32_t match_next_alive(const struct match *match, int32_t agent);

/* An agent's kind, as it is shown to people. */
static inline const char *match_kind_name(const struct match *match, int32_t agent)
{
    const struct game_drawing *drawing = &match->setup->game->drawing;
    const char *kind = match_agent(match, agent).kind;
    return drawing->kind_name ? drawing->kind_name(kind) : kind;
}

static inline bool match_has_fog(const struct match *match)
{
    return match->setup->game->rules.has_fog && match->setup->game->rules.has_fog(match);
}

/* The team whose orders it is waiting for, or NO_TEAM. */
static inline int32_t match_awaited_team(const struct match *match)
{
    const struct game_rules *rules = &match->setup->game->rules;
    return rules->awaits ? rules->awaits(match) : NO_TEAM;
}

static inline int32_t match_tick(const struct match *match)
{
    return match->head->tick;
}

/* An index into the vocabulary's bodies. */
static inline int32_t match_body(const struct match *match, int32_t agent)
{
    return match->setup->seats.items[agent].body;
}

/* Whether its orders come from a person or a program, and not from its brain. */
static inline bool match_is_steered(const struct match *match, int32_t agent)
{
    return match->person[agent] || match->program[agent];
}

/* The order held in a place (a verb's `hold`), or NULL. */
static inline const struct order *match_held(const struct match *match, int32_t agent, int32_t hold)
{
    const struct order *order = &match->held[agent * match->setup->hold_count + hold - 1];
    return order->verb >= 0 ? order : NULL;
}

/* Starts a pin now. Past PIN_LIMIT at once, it takes the place of the one that ends first. */
void match_pin(struct match *match, struct force force);
/* The newest pin that holds an agent, or NULL. */
const struct pin *match_pin_on(const struct match *match, int32_t agent);

/* The nearest other living agent of its team, or NOBODY. */
int32_t match_nearest_friend(const struct match *match, int32_t agent);

/* For a game's `pace`: slow motion at the start, until a person gives an order that is held. */
enum pace match_opening_pace(const struct match *match);

/* For the rules. */

/* `correction` is an index into the game's. */
static inline bool match_corrects(const struct match *match, int32_t correction)
{
    return revision_corrects(match->head->rules_revision, correction);
}

static inline uint32_t match_dice(const struct match *match, int32_t agent, const char *purpose,
                                  int32_t index)
{
    match->walk->draws++;
    return dice_draw(match->head->seed, match->head->tick, agent, ~hash_text(purpose), index);
}

/* Whether something that an agent tries comes off, with a chance from 0 to 1. A bend of luck on
 * that agent decides it. */
bool match_chance(const struct match *match, int32_t agent, const char *purpose, fix odds);

/* Raises an event, caused by `agent` in this tick. The caller may fill in its arguments and another
 * cause, before it raises the next. */
struct event *match_event(struct match *match, int32_t type, int32_t agent, int32_t target);
/* Says whose order, of which tick, led to an event. */
static inline struct event *event_blame(struct event *event, int32_t agent, int32_t tick)
{
    event->cause_agent = (int16_t)agent;
    event->cause_tick = tick;
    return event;
}

/* Raises the event `refused`, and lets go of the order if it is held. `reason` is a literal that
 * reads well after "cannot fire: ". */
void match_refuse(struct match *match, const struct order *order, const char *reason);
/* Lets go of a held order. */
void match_release(struct match *match, int32_t agent, int32_t hold);
/* Blanks an agent's mind, stops its timers, and raises `spawned`. Brains hear of signals when the
 * tick's rules have run, and waits count from that tick. */
void match_wake(struct match *match, int32_t agent);
/* Stops its timers, until it is woken or a signal starts one. */
void match_sleep(struct match *match, int32_t agent);
/* `signal` is an index into the vocabulary's signals. */
void match_signal(struct match *match, int32_t agent, int32_t signal);

#endif
