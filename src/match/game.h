/* A game is one const table. It has no code for pausing, saving, rewinding, inspecting, JSON or
 * curses. Every table here ends with a NULL name, and one that is NULL is empty; but `knobs`,
 * `maps` and `keys` must be there. */
#ifndef PONDER_MATCH_GAME_H
#define PONDER_MATCH_GAME_H

#include "brain/think.h"

struct match;
struct loading;
struct scene;
struct key_help;

enum { TEAM_LIMIT = 16, EVENT_ARGS = 4, NO_TEAM = -1 };
/* As a viewer's team: a watcher under fog, who is shown only what every team knows. */
enum { EVERY_TEAM = -2 };

enum preset_name { PRESET_EASY, PRESET_NORMAL, PRESET_HARD, PRESET_CLASSIC, PRESET_COUNT };

/* Settings are words such as "enemy=hunter lives=3 ally.nerve=1": knobs, `ally` and `enemy`. */
struct preset {
    const char *map;      /* played when none is asked for */
    const char *settings; /* a map may change these */
    const char *locked;   /* only the command line may change these; may be NULL */
};

/* A shipped map, whose text is the file maps/GAME/NAME.*. */
struct map_info {
    const char *name, *help;
    bool campaign; /* winning it leads on to the next such map */
};

enum event_weight {
    EVENT_QUIET, /* only traces, queries and the agent's own panel show it */
    EVENT_TOLD,  /* also the message line and the log, if `tell` gives it words */
    EVENT_MAJOR, /* also the time bar, and the key that goes to its cause */
};

struct event_type {
    const char *name;
    enum event_weight weight;
    char mark;                        /* on the time bar */
    struct argument args[EVENT_ARGS]; /* a VALUE_NUMBER holds a fix; bounds are unused */
};

/* The engine's own event, raised by match_refuse. */
enum { EVENT_REFUSED = -1 };

struct event {
    int32_t tick;
    int16_t type, agent, target;
    int16_t cause_agent; /* who gave the order behind it, and when */
    int32_t cause_tick;
    int32_t args[EVENT_ARGS];
    const char *reason; /* why an order was refused */
};

struct agent_info {
    const char *kind; /* NULL leaves it to the brain: its `kind` line, or else its name */
    int32_t team;
    bool alive;     /* false before it appears, too */
    struct vec3 at; /* its middle, in the units of marks and the camera */
};

/* Whom a picture or a message is for. */
struct viewer {
    int32_t team;      /* NO_TEAM for a watcher, who has no side */
    int32_t agent;     /* "you"; NOBODY for a watcher */
    const bool *holds; /* by agent: this person has its seat. NULL for a watcher */
};

static inline bool viewer_holds(struct viewer viewer, int32_t agent)
{
    return viewer.holds && agent >= 0 && viewer.holds[agent];
}

/* A wait that the rules hold an agent to, whatever its brain: for the inspector. */
struct body_wait {
    const char *name; /* "reload" */
    const char *help; /* "until it may fire again" */
    int32_t (*ticks_left)(const struct match *match, int32_t agent);
};

struct outcome {
    bool over;
    bool timed_out; /* the time limit ended it */
    int32_t winner; /* a team, or NO_TEAM */
    int32_t teams;
    int32_t score[TEAM_LIMIT];
    const char *why; /* "the headquarters fell" */
};

/* How the clock should run on screen. It never changes what the ticks do. */
enum pace {
    PACE_REAL,
    PACE_SLOW,      /* the person is still finding their feet */
    PACE_QUICK,     /* nothing moves: hurry through it */
    PACE_PERSON,    /* no tick until the person gives an order */
    PACE_OWN_ORDER, /* real time, carrying out the person's order: a skip stops here */
};

enum { CONTROL_ORDERS = 32 };

/* What a key can do. */
struct controls {
    const struct match *match;
    void *view;        /* the game's own `view_size` bytes, zero at first: cursor, zoom */
    int32_t agent;     /* the person's, which after a takeover may be any; NOBODY when watching */
    const bool *holds; /* as in struct viewer */
    /* For PRESS_CLICK: the middle of the cell, as camera_point gives it, and who is drawn there. */
    struct vec2 click;
    int32_t clicked;
    bool inspecting; /* the match is paused, so only `view` may change: the zoom, say */
    bool stepping;   /* time passes only with a key, and the stop key waits a turn */
    struct order orders[CONTROL_ORDERS];
    int32_t order_count;
    struct line message;
    bool skip; /* run unseen until the pace is PACE_PERSON or PACE_OWN_ORDER */
};

static inline void controls_order(struct controls *controls, struct order order)
{
    if (controls->order_count < CONTROL_ORDERS)
        controls->orders[controls->order_count++] = order;
}

/* An order with at most one argument, for the person's own agent. */
static inline void controls_give(struct controls *controls, int32_t verb, int32_t target,
                                 int32_t argument)
{
    controls_order(
        controls,
        (struct order){(int16_t)controls->agent, (int16_t)verb, (int16_t)target, {argument}});
}

/* A gauntlet's reward, which changes a rule for every later match of its game. */
struct relic {
    const char *name;     /* stored in runs, and unique among all the games' */
    const char *title;    /* "Rebounding shells" */
    const char *help;     /* the rule and its price, in at most 110 characters */
    const char *settings; /* KNOB=VALUE, or KNOB+=CHANGE */
};

/* A named opponent in the gauntlet. */
struct elite {
    const char *name; /* of its brain; stored in the bestiary */
    const char *title;
    const char *strength; /* told before the match */
    const char *flaw;     /* told once it is beaten */
    const char
        *settings; /* that bring it into a generated map: "enemy=NAME", and its body's knobs */
    bool boss;
    int32_t floor;      /* of a boss: from 1 to 3. The third's looks ahead */
    const char *mended; /* more settings, for the higher ranks: its flaw is gone. May be NULL */
};

/* A lesson opens a watched match at the first decision that its query finds. */
struct lesson {
    const char *title;
    const char *map;
    enum preset_name preset;
    uint32_t seed;
    const char *settings; /* may be NULL */
    const char *query;
    const char *pages[4]; /* each at most 220 characters */
};

/* Things in the world that are no agents, such as shells or gems, for outside programs. */
struct item_list {
    const char *name;
    bool is_single; /* there is at most one, so it is an object and no array */
    /* How many places there are for them, unless it is single; and which are filled, or NULL. */
    int32_t (*count)(const struct match *match);
    bool (*is_present)(const struct match *match, int32_t index);
    /* Each is read with an item's index, and left out where it gives ITEM_LACKS.
     * "at.x" and "at.y" make an object, and "at.0" and "at.1" an array. */
    const struct field *fields;
};

#define ITEM_LACKS INT64_MIN

/* What an event did to a side, in the terms in which futures are told: "s2 shoots you", "you lose 3
 * hit points", "t1 falls", "red1 scores". With a NULL verb the event is no harm. */
struct harm {
    const char *verb; /* of whoever did it, with the victim to follow: "shoots", "scores" */
    int32_t by;       /* an agent, or NOBODY */
    int32_t victim;   /* an agent, a thing, or NOBODY */
    int32_t team;     /* that suffers it */
    int32_t amount;   /* of the unit; may be 0, as for a shot that misses */
    const char *unit; /* that it costs, in the singular: "hit point", "point". May be NULL */
    const char *fate; /* of a victim that is put out by it: "falls", "is caught". Else NULL */
};

/* What happens. It needs neither of the other parts. */
struct game_rules {
    /* Whether the text is in a foreign format that `load` reads. May be NULL. */
    bool (*recognises)(const char *text);
    /* Writes the text of `--map random`. May be NULL. */
    void (*generate)(uint32_t seed, const fix *knobs, struct buffer *text);
    /* Builds the setup, names the agents, and sizes the world and the minds. */
    bool (*load)(struct loading *loading, struct error *error);
    /* Makes one match's working memory, which is in no keyframe: whatever is cached there must give
     * the same answers as working them out afresh. May be NULL. */
    void *(*new_scratch)(const struct match *match, struct arena *arena);
    /* Fills the zeroed world, and calls match_wake for each agent that is there. */
    void (*start)(struct match *match);
    /* One tick, given its new orders, sorted by agent. It may raise signals, but reads neither
     * timers nor minds: a recording must play from its orders alone. */
    void (*tick)(struct match *match, const struct order *orders, int32_t count);
    struct agent_info (*agent)(const struct match *match, int32_t agent);
    /* The first living agent after that one, or NOBODY. For a game whose seats are mostly empty;
     * may be NULL. */
    int32_t (*next_alive)(const struct match *match, int32_t agent);
    /* Asked after every tick. It is given a blank outcome with no winner. */
    void (*outcome)(const struct match *match, struct outcome *outcome);
    /* Adds the world's fields one by one. Stored recordings hold these hashes. */
    void (*hash)(const struct match *match, struct hash *hash);

    /* How the match stands for a team, from 0 to 1: about its chance of winning. It is asked at the
     * end of short futures, so it must be quick, and move with all that matters, however little. */
    fix (*standing)(const struct match *match, int32_t team);
    /* It may read the setup, but not the world. */
    struct harm (*harm)(const struct match *match, const struct event *event);
    int32_t foresight; /* the ticks after which the worth of a choice has mostly shown */
    /* About how many units of play_on_work it plays in a nanosecond, if that is more than one.
     * Offers and reviews get that many times their budget, so they take as long in every game. */
    int32_t work_speed;

    /* The team whose orders the match is waiting for, or NO_TEAM. NULL in a game without turns. */
    int32_t (*awaits)(const struct match *match);
    /* In a game with turns: the order that ends a side's turn, as a recording spells it. */
    const char *pass;
    /* Whether this match has fog, and whether a team, which may be EVERY_TEAM, knows where an agent
     * is. Both are NULL in a game that hides nobody. */
    bool (*has_fog)(const struct match *match);
    bool (*knows)(const struct match *match, int32_t team, int32_t agent);
    /* In a copy that has fresh dice: rolls again whatever the real ones have settled but not yet
     * shown, such as whether a shot in the air drops. May be NULL. */
    void (*roll_again)(struct match *copy);
    /* In a copy: takes out whatever that team does not know of, with fog or without. */
    void (*forget_hidden)(struct match *copy, int32_t team);
    /* Writes the settings that a won campaign map hands to the next: "lives=2". May be NULL. */
    struct line (*carry)(const struct match *match);
};

/* What brains and outside programs work with. */
struct game_mind {
    const struct vocabulary *vocabulary;
    const struct body_wait *waits;
    const struct item_list *items;
    /* A brain has taken a seat in mid-match, and been told `spawned`: raises again the signals that
     * still stand, such as its turn. It must not write the world. May be NULL. */
    void (*repeat_signals)(struct match *match, int32_t agent);
};

/* What people see and press. */
struct game_drawing {
    size_t view_size;
    const struct key_help *keys;
    const char *const *overlays;
    /* What people call a kind of agent, where that is a class's name. May be NULL. */
    const char *(*kind_name)(const char *kind);
    const char *const *thing_names; /* in sentences, in the order of `things`: "the ball" */
    /* False if the key is not the game's. */
    bool (*key)(struct controls *controls, int32_t key);
    void (*draw)(const struct scene *scene);
    /* A few words for the inspector: "facing down, shielded". */
    struct line (*status)(const struct match *match, int32_t agent);
    /* More lines about an agent, of at most 38 columns, for the inspector. May be NULL. */
    void (*detail)(const struct match *match, int32_t agent, struct buffer *text);
    /* An event in words, or "". It may read the setup and the seats, but not the world, which has
     * moved on by then. */
    struct line (*tell)(const struct match *match, const struct event *event, struct viewer viewer);
    /* May be NULL, for real time throughout. */
    enum pace (*pace)(const struct match *match);
    /* The ticks that one turn takes under --step. NULL in a game that waits by itself. */
    int32_t (*turn_ticks)(const struct match *match, int32_t agent);
};

/* The game's part in the gauntlet. */
struct game_run {
    const char *settings; /* for one life; NULL keeps the game out of gauntlets */
    const struct relic *relics;
    const struct elite *elites;
    const char *player; /* its strongest brain that does not look ahead, to measure runs by */
    /* One game has a newcomer's first room: the text of its map, which sets its own knobs. */
    const char *first_room;
};

struct game {
    const char *name;
    const char *summary;                  /* at most 60 characters */
    const char *goal;                     /* who you are and what to do, in a few sentences */
    const char *hint;                     /* the main keys, in at most 60 characters */
    const struct correction *corrections; /* of its rules, oldest first; see match/corrections.h */
    int32_t ai_revision;                  /* of its senses, sources and actions */
    bool uneven_sides; /* the two sides have different tasks, so their brains cannot swap */

    const struct knob *knobs;
    struct preset presets[PRESET_COUNT];
    const char *hosting; /* settings for a match that others can join; may be NULL */
    const struct map_info *maps;
    const char *const *map_keys; /* what its own maps may set besides knobs */
    const struct verb *verbs;
    const char *const *things;
    const struct event_type *events;
    const struct field *agent_fields, *world_fields;
    const struct lesson *lessons;

    struct game_rules rules;
    struct game_mind mind;
    struct game_drawing drawing;
    struct game_run run;
};

#endif
