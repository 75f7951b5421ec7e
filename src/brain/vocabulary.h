/* What a game offers to brains. Tables end with a NULL name, and a NULL table is empty.
 *
 * Several senses or actions may share a name: a call takes the first whose parameters fit. A brain
 * may write `f(a, b)` as `a.f(b)`. Stored brains rely on all of this, so it is only ever added to.
 */
#ifndef PONDER_BRAIN_VOCABULARY_H
#define PONDER_BRAIN_VOCABULARY_H

#include "brain/knob.h"
#include "brain/order.h"

struct imagined;
struct match;
struct memory;
struct node;
struct variable;
struct walk;
struct think;

enum { PARAMETER_LIMIT = 5 };

/* Which agents and places a function is called with. Given any other it is not called: a sense
 * then reads 0, nobody or nowhere (or infinitely far, if its form has an `absent` text), a source
 * is empty, and an action does nothing. */
enum accepts {
    ACCEPTS_REAL,   /* an agent's index, dead or alive; a place; a word of the list */
    ACCEPTS_THINGS, /* a THING too */
    ACCEPTS_ALL,    /* NOBODY or NOWHERE too */
};

struct parameter {
    const char *name;
    struct form form;
    enum accepts accepts;
    fix low, high;        /* a number is brought within these, and a whole one is rounded */
    const char *fallback; /* a number or a name that stands in when it is left out, or NULL */
};

/* These fill the braces of a parameter, and `.fallback` may follow them. */
/* clang-format off */
#define TAKES_NUMBER(text, least, most) \
    .name = (text), .form = AS_NUMBER(NULL), .low = FIX(least), .high = FIX(most)
#define TAKES_WHOLE(text, least, most) \
    .name = (text), .form = AS_WHOLE(NULL), .low = FIX(least), .high = FIX(most)
#define TAKES_FLAG(text) .name = (text), .form = AS_FLAG
#define TAKES_WORD(text, words) .name = (text), .form = AS_WORD(words)
#define TAKES_AGENT(text) .name = (text), .form = AS_AGENT
#define TAKES_TARGET(text) .name = (text), .form = AS_AGENT, .accepts = ACCEPTS_THINGS
#define TAKES_ANYONE(text) .name = (text), .form = AS_AGENT, .accepts = ACCEPTS_ALL
#define TAKES_PLACE(text) .name = (text), .form = AS_PLACE
#define TAKES_ANYWHERE(text) .name = (text), .form = AS_PLACE, .accepts = ACCEPTS_ALL
#define TAKES_CANDIDATE(text, kind) .name = (text), .form = AS_CANDIDATE(kind)
/* clang-format on */

/* What senses, sources and actions start with. A place that they are given lies within the
 * vocabulary's `extent`, but may well be off the map. */
struct signature {
    const char *name;
    const char *help; /* one line */
    struct form form; /* of a sense's value, or of a source's candidates */
    struct parameter takes[PARAMETER_LIMIT];
    /* Toward a walk's limit of work, where 1 is about an addition. At most 10000; 0 counts as 10.
     */
    int32_t cost;
};

/* Measures one thing and changes nothing. It has `locate` if it gives a place, else `measure`. */
struct sense {
    struct signature is;
    fix (*measure)(const struct think *t, const union value *args);
    struct vec3 (*locate)(const struct think *t, const union value *args);
};

/* Gives orders, or writes the game's part of the agent's mind. It makes no choice. */
struct action {
    struct signature is;
    void (*perform)(struct think *t, const union value *args);
};

/* The candidates of a pick, which `list` hands over with think_offer. */
struct source {
    struct signature is;
    void (*list)(const struct think *t, const union value *args);
    /* A name with no spaces, and a place on the map; false when it has none. It may be NULL unless
     * the candidates are of the source's own kind, which also serve as the place that it gives. */
    bool (*describe)(const struct think *t, union value candidate, struct word *name,
                     struct vec3 *at);
};

/* Something that the rules tell an agent, for `on SIGNAL`. */
struct signal {
    const char *name, *help;
};

/* Part of the state, for JSON, queries and the inspector, and a sense by the same name. A world
 * field ignores `agent`, and a name such as "ball.x" makes a nested JSON object of its neighbours.
 */
struct field {
    const char *name;
    fix (*read)(const struct match *match, int32_t agent);
    struct form form;
    const char *help;
    /* As another agent perceives it. NULL where that is how it is. */
    fix (*perceive)(const struct match *match, int32_t observer, int32_t agent);
};

/* Defines a field's `read` as an expression of `match` and `agent`. */
#define FIELD_READER(name, value)                                                                  \
    static fix name(const struct match *match, int32_t agent)                                      \
    {                                                                                              \
        (void)agent;                                                                               \
        return value;                                                                              \
    }

struct vocabulary {
    const struct sense *senses;
    const struct action *actions;
    const struct source *sources;
    const struct signal *signals; /* at most 31, besides `spawned` */
    const char *const *bodies;    /* what a brain's `body` line may ask for; the first is usual */
    const char *const *kinds;     /* agents' kinds that may be written without quotes */
    /* Where the thinker takes an agent or a THING to be; NOWHERE for one that is not there. */
    struct vec3 (*locate)(const struct think *t, int32_t target);
    fix extent; /* no coordinate of a place is larger, either way */
    /* Actions that only gather something, and have no effect without the one that orders it. */
    const char *const *gathering;
    const char *gathered_by;
    /* What a sentence calls a place, a word or one of the game's own candidates: "the low wall".
     * NULL, or "", gives a place's compass point, and the others' names. */
    struct line (*words_for)(const struct think *t, const struct form *form, union value value);
};

/* A rule that was mended after a release. Recordings from before it still play by the old one. */
struct correction {
    const char *name; /* stored files and brains know it by this, as a flag */
    bool is_inverted; /* that flag says that the rule is still the old one */
};

/* A revision of a game's rules is 1, and a bit for each correction that it has. */
static inline bool revision_corrects(int32_t revision, int32_t correction)
{
    return (revision - 1) >> correction & 1;
}

enum { OWN_WORDS, COMMON_WORDS, VOCABULARY_COUNT };

/* All that a brain of one game can name. */
struct language {
    const char *game;
    const struct vocabulary *vocabularies[VOCABULARY_COUNT];
    const struct knob *knobs;
    const struct verb *verbs;
    const char *const *things;
    const struct field *agent_fields, *world_fields;
    /* The id of an agent, or the name of a thing. */
    const char *(*name_of)(const struct match *match, int32_t target);
    const struct correction *corrections;
    bool has_turns;
    /* The variable of that name and type in a living team-mate of the thinker's; or NULL. */
    const struct memory *(*friend_memory)(const struct think *t, int32_t agent,
                                          const struct variable *variable);
    /* Whom a mind with a bend of sight takes an agent or a thing to be. */
    int32_t (*bend_target)(struct walk *walk, int32_t target);
    /* Plays futures on with a pick pinned to one candidate; see match/imagine.h. */
    struct imagined (*imagine)(struct walk *walk, const struct node *node, const char *candidate,
                               int32_t sharers);
    /* The text of a shipped brain or part, for `use`; else NULL, with their names offered. */
    const char *(*shipped_text)(const char *game, struct guess *name);
};

/* The signature of the action that gives a verb as it is: its target, then its arguments. */
struct signature signature_of_verb(const struct verb *verb);
/* That of the sense that reads a field of an agent. */
struct signature signature_of_field(const struct field *field);
int32_t signature_arity(const struct signature *signature);
/* "punch(target: agent)" */
struct line signature_text(const struct signature *signature);

#endif
