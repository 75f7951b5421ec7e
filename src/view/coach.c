#include "view/coach.h"

enum { TEXT_ROWS = 3 };

static bool is_busy(const struct session *session)
{
    return session->prompt.sign || session->helping || session->looking ||
           session->inspector.results.choices.count > 0;
}

static void on_key(void *self, struct press press)
{
    const int32_t key = press.key;
    struct coach *coach = self;
    const struct coach_step *step = &coach->steps[coach->at];
    const bool turns_page = !step->is_done && key == PRESS_ENTER && !is_busy(coach->session);
    if (!turns_page)
        session_key(coach->session, press);
    coach->at += turns_page || (step->is_done && step->is_done(coach->session, key));
    coach->finished = !coach->steps[coach->at].text;
    coach->done = coach->finished || coach->session->done;
}

static void on_draw(void *self, const struct canvas *canvas)
{
    const struct coach *coach = self;
    const int32_t top = canvas->height - TEXT_ROWS - 1;
    const struct canvas above = canvas_part(canvas, (struct rect){0, 0, canvas->width, top});
    const char *keys = coach->steps[coach->at].is_done ? "q leaves " : "Enter goes on, q leaves ";
    session_draw(coach->session, &above);
    canvas_fill(canvas, (struct rect){0, top, canvas->width, 1}, INK_GREEN | STYLE_REVERSE, " ");
    canvas_printf(canvas, 1, top, INK_GREEN | STYLE_REVERSE, "%s, %d of %d", coach->title,
                  coach->at + 1, TABLE_COUNT(coach->steps));
    canvas_text(canvas, canvas->width - canvas_width_of(keys), top, INK_GREEN | STYLE_REVERSE,
                keys);
    canvas_wrap(canvas, (struct rect){1, top + 1, canvas->width - 1, TEXT_ROWS}, STYLE_BOLD,
                coach->steps[coach->at].text);
}

static struct wishes rate(void *self)
{
    const struct coach *coach = self;
    return session_screen(coach->session).wishes(coach->session);
}

static void on_tick(void *self)
{
    const struct coach *coach = self;
    session_tick(coach->session);
}

static void on_pause(void *self, const char *why)
{
    const struct coach *coach = self;
    session_screen(coach->session).pause(coach->session, why);
}

struct screen coach_screen(struct coach *coach)
{
    return (struct screen){coach, &coach->done, on_key, on_draw, rate, on_tick, on_pause, NULL};
}
