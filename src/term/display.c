#include "term/display.h"

#include <stdlib.h>

#include "term/tty.h"

#define QUERY "\033[6n"
/* A terminal that is silent this long is taken to be near. */
#define NO_ANSWER (600 * MILLISECOND)
#define FIRST_GAP (250 * MILLISECOND)
#define LONGEST_GAP (8 * SECOND)

enum { PAINT_BYTES_A_CELL = 6, STILL_TRIALS = 6, MOST_CELLS_UNSKETCHED = 100 * 30 };

static bool probes(const struct display *display)
{
    return display->traits.ansi && !display->options.no_probe;
}

static bool may_paint(const struct display *display)
{
    return display->traits.paints && !display->options.plain;
}

static void send_query(struct display *display, int64_t bytes)
{
    if (probes(display) &&
        link_send(&display->link, bytes + (int64_t)sizeof QUERY - 1, clock_now()))
        buffer_put(&display->out, QUERY);
}

bool display_open(struct display *display, struct display_options options, struct error *error)
{
    const char *no_colour = getenv("NO_COLOR");
    *display = (struct display){.options = options,
                                .opened_at = clock_now(),
                                .trial_gap = FIRST_GAP,
                                .still_trials = STILL_TRIALS};
    display->painter =
        painter_new(!options.no_colour && !(no_colour && *no_colour), &display->traits, error);
    const struct cell size = tty_size();
    if (probes(display) && size.x * size.y > MOST_CELLS_UNSKETCHED)
        display->detail = DISPLAY_SKETCH;
    display->unicode = display->traits.unicode && !options.ascii;
    display->canvas.console = display->traits.console;
    /* The first frame waits for no answer, so it is plain, which any link carries. */
    display->canvas.painted = may_paint(display) && !probes(display);
    return display->painter;
}

void display_free(struct display *display)
{
    painter_free(display->painter);
    canvas_free(&display->canvas);
    buffer_free(&display->out);
}

void display_fit(struct display *display)
{
    const struct cell size = tty_size();
    struct canvas old = display->canvas;
    old.unicode = display->unicode && display->detail != DISPLAY_SKETCH;
    display->canvas = canvas_like(&old, size.x, size.y);
    canvas_free(&old);
    painter_reset(display->painter, size.x, size.y);
    display->link.needed = (int64_t)PAINT_BYTES_A_CELL * size.x * size.y;
    display->stale = true;
}

void display_enter(struct display *display)
{
    struct buffer farewell = {0};
    painter_leave(display->painter, &farewell);
    tty_take(buffer_text(&farewell));
    buffer_free(&farewell);
    painter_enter(display->painter, &display->out);
    display->mouse = false;
    /* The first answer gives the bare round trip, and the width of a glyph that may have either. */
    if (probes(display) && !display->link.answers)
        buffer_put(&display->out, display->unicode ? "\r·" : "\r");
    send_query(display, 0);
    display_fit(display);
}

void display_show(struct display *display, bool whole)
{
    const struct canvas *canvas = &display->canvas;
    const int32_t before = display->out.length;
    for (int32_t i = 0; display->detail == DISPLAY_SKETCH && i < canvas->width * canvas->height;
         i++)
        canvas->tiles[i].style &= STYLE_CURSOR;
    whole &= display->detail != DISPLAY_FILLING_IN;
    display->stale =
        !painter_paint(display->painter, canvas, whole ? INT32_MAX : link_allowance(&display->link),
                       &display->out);
    if (display->detail == DISPLAY_FILLING_IN && !display->stale)
        display->detail = DISPLAY_FULL;
    if (display->out.length > before)
        send_query(display, display->out.length - before);
}

void display_want_mouse(struct display *display, bool wanted)
{
    wanted &= display->traits.ansi && !display->options.no_mouse;
    if (wanted != display->mouse)
        buffer_put(&display->out, wanted ? MOUSE_ON : MOUSE_OFF);
    display->mouse = wanted;
}

void display_hear(struct display *display, struct input *input, int64_t now)
{
    for (; input->answers > 0; input->answers--)
        link_answer(&display->link, now);
    if (input->first_column == 3 && display->unicode && probes(display)) {
        display->unicode = false;
        display_fit(display);
    }
}

static void change_way(struct display *display, bool painted)
{
    display->canvas.painted = painted;
    display->link.proven = display->link.slow_time = 0;
    display->stale = true;
    /* Wiping the paint off cell by cell would take a slow link longer than starting afresh. */
    if (!painted)
        display_fit(display);
}

/* Plain frames are too small to show that a link has become fast, so padding is sent after them. A
 * trial that fails doubles the wait for the next. */
static int64_t try_link(struct display *display, bool moving, int64_t now)
{
    struct link *link = &display->link;
    const bool climbing = display->trial_size > 0 && link->proven >= display->trial_size;
    if (link->slow_time > 0 && moving)
        display->next_trial = fix_max(display->next_trial, now + SECOND);
    if ((!moving && (link->count > 0 || display->still_trials == 0)) || display->stale)
        return NEVER;
    if (!climbing && now < display->next_trial)
        return display->next_trial;
    display->trial_size = link_trial_size(link);
    for (int64_t i = 0; i < display->trial_size; i++)
        buffer_char(&display->out, '\0');
    send_query(display, display->trial_size);
    display->still_trials -= !moving;
    display->next_trial = now + display->trial_gap;
    display->trial_gap = fix_min(LONGEST_GAP, display->trial_gap * (climbing ? 1 : 2));
    return NEVER;
}

/* False until the sketch has crossed, or the terminal is taken to be near. */
static bool end_sketch(struct display *display, int64_t now)
{
    const struct link *link = &display->link;
    /* The first query went ahead of the sketch, so it takes a second to know. */
    if (link->answers && link->count == 0 && link->answered < link->sent)
        send_query(display, 0);
    if (link->answers ? link->answered < (int64_t)sizeof QUERY
                      : now < display->opened_at + NO_ANSWER)
        return false;
    display->detail = DISPLAY_FILLING_IN;
    display->canvas.unicode = display->unicode;
    display->stale = true;
    return true;
}

int64_t display_adapt(struct display *display, bool moving, int64_t now)
{
    const struct link *link = &display->link;
    if (display->detail == DISPLAY_SKETCH && !end_sketch(display, now))
        return link->answers ? NEVER : display->opened_at + NO_ANSWER;
    if (!may_paint(display) || !probes(display))
        return NEVER;
    if (display->canvas.painted && link_is_slow(link)) {
        change_way(display, false);
        display->next_trial = now + 2 * SECOND;
    } else if (!display->canvas.painted &&
               (link->answers ? link_is_fast(link) : now >= display->opened_at + NO_ANSWER)) {
        change_way(display, true);
        display->trial_size = 0;
    }
    if (display->canvas.painted)
        return NEVER;
    return link->answers ? try_link(display, moving, now) : display->opened_at + NO_ANSWER;
}
