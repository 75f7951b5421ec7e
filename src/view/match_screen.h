/* A session on the screen: a stack of layers, of which the top one has the keys. */
#ifndef PONDER_VIEW_MATCH_SCREEN_H
#define PONDER_VIEW_MATCH_SCREEN_H

#include "view/inspector/inspector.h"
#include "view/prompt.h"

enum layer {
    LAYER_PLAY,
    LAYER_OFFERS,
    LAYER_INSPECTOR,
    LAYER_RESULTS,
    LAYER_LOOK,
    LAYER_PROMPT,
    LAYER_HELP
};

/* What the screen says about where the match belongs. */
struct captions {
    struct line banner; /* replaces the map's title */
    /* What Enter leads to after a win, and after any other end; NULL for nothing. */
    const char *after_win, *after_loss;
    bool as_played;     /* a replay is not labelled as one */
    bool is_a_walk;     /* on a run's floor: it has no clock, and goes on by itself at its end */
    bool is_survivable; /* a defeat does not end the run */
    const char *lesson; /* stands in the message line until a mind has been bent; may be NULL */
};

/* Where a puzzle stands. */
struct attempt {
    bool judged, solved;
    uint32_t generation; /* of the session, when it was judged */
    int32_t hints;       /* given so far */
    int32_t tries;
};

/* The offers on show, while they are looked for and afterwards. */
struct offer_board {
    struct offers *search; /* NULL while there is none */
    struct offer_terms terms;
    int32_t only_kind;     /* from 1: the one of their kinds that is searched; 0 for all */
    int32_t tick, back_to; /* where they start, and where the cursor was */
    bool is_done;
    int64_t listed_at;
    struct offer offers[OFFER_LIMIT];
    int32_t count, at;
    struct glimpse *ghosts;  /* the future of the selected one, as far as it has been shown */
    LIST(struct vec3) trail; /* of its agent there */
};

struct match_screen {
    struct session *session;
    struct captions captions;
    enum layer layers[LAYER_HELP + 1];
    int32_t depth;
    struct picture picture;
    struct inspector inspector;
    struct prompt prompt;
    struct attempt attempt;
    struct offer_board board;
    struct match_screen *imagined; /* a future that has been gone into, and has the keys; or NULL */
    int32_t help_scroll;
    int32_t capitals;    /* how many of the last keys in play were */
    struct canvas model; /* the last one drawn on, without its tiles */
    bool goes_on;        /* it was left with Enter after its end */
};

/* match_screen.c */

/* It takes over the session. */
struct match_screen *match_screen_new(struct session *session, struct captions captions);
void match_screen_free(struct match_screen *screen);
struct screen match_screen_of(struct match_screen *screen);
void match_screen_key(struct match_screen *screen, struct press press);
void match_screen_draw(struct match_screen *screen, const struct canvas *canvas);
void match_screen_tick(struct match_screen *screen);
/* Pauses, if it is not paused. */
void match_screen_inspect(struct match_screen *screen);
/* Inspects what an agent is about to decide, with the `wanted` node selected if there is one. */
void match_screen_foresee(struct match_screen *screen, int32_t agent, struct word wanted);
void match_screen_play(struct match_screen *screen);
void match_screen_push(struct match_screen *screen, enum layer layer);
/* Draws it unseen, and gives the tile at a place. */
struct tile match_screen_probe(struct match_screen *screen, struct cell at);

static inline enum layer match_screen_layer(const struct match_screen *screen)
{
    return screen->layers[screen->depth - 1];
}

/* play.c, play_draw.c */
void play_key(struct match_screen *screen, struct press press);
void play_draw(struct match_screen *screen, const struct canvas *canvas);
/* The top line of every layer. */
void title_draw(const struct match_screen *screen, const struct canvas *canvas);
/* What the message line says now; may be "". */
struct line message_of(const struct match_screen *screen);

/* offer_board.c, offer_draw.c */
extern const char tag_offer[];
void offer_board_open(struct match_screen *screen);
void offer_board_close(struct match_screen *screen);
void offer_board_key(struct match_screen *screen, struct press press);
/* Whether it is still searching, or its ghosts move. */
bool offer_board_is_busy(const struct match_screen *screen);
void offer_board_tick(struct match_screen *screen);
void offer_board_draw(struct match_screen *screen, const struct canvas *canvas);

/* inspector/imagined.c: goes into the first future of a candidate of the selected pick. */
void imagined_enter(struct match_screen *screen, const char *candidate);

/* look.c */
void look_start(struct match_screen *screen);
void look_key(struct match_screen *screen, struct press press);

/* inspector/keys.c, draw.c, commands.c */
extern const char tag_time[];
/* False if the key means nothing. */
bool inspect_key(struct match_screen *screen, struct press press);
void inspect_draw(struct match_screen *screen, const struct canvas *canvas);
/* The tick at a column of the time bar. */
int32_t inspect_tick_at(const struct match_screen *screen, int32_t x);
/* Acts on what was typed after / or :. False if the prompt stays open, on a mistake. */
bool command_run(struct match_screen *screen, char sign);

/* inspector/notes.c */
/* What is on the screen, as a note or a place. */
struct remark note_of_view(const struct match_screen *screen, enum remark_kind kind,
                           const char *text);
void note_show_next(struct match_screen *screen, int32_t way);
/* Shows the first note of a tick. For -1 it shows the first of all or, with none, where the
 * recording was saved. */
void note_open_recording(struct match_screen *screen, int32_t tick);
/* The text that stands at the foot of the screen, with a heading: a note, or a puzzle's. May be "".
 */
const char *note_on_show(const struct match_screen *screen, struct line *heading);

/* puzzle_play.c */
/* Judges the pins, once they have been played to the horizon. */
void puzzle_play_judge(struct match_screen *screen);
void puzzle_play_hint(struct match_screen *screen);

/* help.c */
extern const struct key_help play_keys[], inspector_keys[], more_inspector_keys[], typed_commands[];
void help_draw(struct match_screen *screen, const struct canvas *canvas);

#endif
