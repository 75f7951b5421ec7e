#include "view/coach.h"

enum { TEXT_ROWS = 3 };

static void on_key(void *self, struct press press)
{
    struct coach *coach = self;
    const struct coach_step *step = &coach->steps[coach->at];
    const bool turns_page = !step->is_done && press.key == PRESS_ENTER &&
                            match_screen_layer(coach->screen) <= LAYER_INSPECTOR;
    if (!turns_page)
        match_screen_key(coach->screen, press);
    coach->at +=
        turns_page || (step->is_done && match_screen_layer(coach->screen) <= LAYER_INSPECTOR &&
                       (!step->paused || coach->screen->session->paused) &&
                       step->is_done(coach->screen, press.key));
    if (step != &coach->steps[coach->at] && step[1].begin)
        step[1].begin(coach->screen);
    coach->finished = !coach->steps[coach->at].text;
    coach->done = coach->finished || coach->screen->session->done;
}

static void on_draw(void *self, const struct canvas *canvas)
{
    const struct coach *coach = self;
    const struct coach_step *step = &coach->steps[coach->at];
    const int32_t top = canvas->height - TEXT_ROWS - 1;
    const struct canvas above = canvas_part(canvas, (struct rect){0, 0, canvas->width, top});
    const char *keys = step->is_done ? "q leaves " : "Enter goes on, q leaves ";
    match_screen_draw(coach->screen, &above);
    canvas_fill(canvas, (struct rect){0, top, canvas->width, 1}, INK_GREEN | STYLE_REVERSE, " ");
    canvas_printf(canvas, 1, top, INK_GREEN | STYLE_REVERSE, "%s, %d of %d", coach->title,
                  coach->at + 1, TABLE_COUNT(coach->steps));
    canvas_text(canvas, canvas->width - text_width(keys), top, INK_GREEN | STYLE_REVERSE, keys);
    canvas_wrap(canvas, (struct rect){1, top + 1, canvas->width - 1, TEXT_ROWS}, STYLE_BOLD,
                step->paused && !coach->screen->session->paused
                    ? "The match is running. Press p to pause it again, and the tour goes on from "
                      "where it was."
                    : step->text);
}

static struct wishes on_wishes(void *self)
{
    const struct coach *coach = self;
    struct wishes wishes = match_screen_of(coach->screen).wishes(coach->screen);
    wishes.attended = false; /* there is text to read, and nothing to lose */
    return wishes;
}

static void on_tick(void *self)
{
    const struct coach *coach = self;
    match_screen_tick(coach->screen);
}

static void on_pause(void *self, const char *why)
{
    const struct coach *coach = self;
    match_screen_of(coach->screen).pause(coach->screen, why);
}

struct screen coach_screen(struct coach *coach)
{
    return (struct screen){coach,   &coach->done, on_key, on_draw, on_wishes,
                           on_tick, on_pause,     NULL,   NULL};
}
