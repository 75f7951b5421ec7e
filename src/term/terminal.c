#include "term/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "term/input.h"
#include "term/pacing.h"
#include "term/painter.h"
#include "term/tty.h"

#define REST_EVERY (500 * MILLISECOND)
#define SLOWEST_FRAME (SECOND / 7)   /* that the byte budget may ask for */
#define CATCH_UP (250 * MILLISECOND) /* after a longer stall the lost time stays lost */
#define PATIENCE (300 * MILLISECOND) /* work shorter than this is never interrupted */
#define KIOSK_WORK (2 * SECOND)

enum { DEFAULT_FPS = 20 };

static struct {
    struct terminal_options options;
    struct painter *painter;
    struct painter_traits traits;
    struct canvas canvas;
    struct input input;
    struct link link;
    struct buffer out;
    uint32_t news; /* still to be acted on */
    bool stale;    /* the screen does not show the present */
    int64_t next_tick, next_frame, next_rest;
    int64_t budget_clock; /* when the bytes sent so far will have been paid for */
    int64_t work_started;
    bool work_announced, work_stopped;
} terminal;

static void send_query(int64_t bytes)
{
    if (terminal.traits.ansi && link_send(&terminal.link, bytes + 4, clock_now()))
        buffer_put(&terminal.out, "\033[6n");
}

static void fit_screen(void)
{
    const struct cell size = tty_size();
    canvas_free(&terminal.canvas);
    terminal.canvas =
        canvas_new(size.x, size.y, terminal.traits.unicode && !terminal.options.ascii);
    painter_reset(terminal.painter, size.x, size.y);
    terminal.stale = true;
    terminal.next_frame = 0;
}

static void enter(void)
{
    struct buffer farewell = {0};
    painter_leave(terminal.painter, &farewell);
    tty_take(buffer_text(&farewell));
    buffer_free(&farewell);
    painter_enter(terminal.painter, &terminal.out);
    send_query(0); /* ahead of any frame, so that it measures the bare round trip */
    fit_screen();
}

static void listen_until(int64_t deadline)
{
    terminal.news |= tty_wait(&terminal.out, fix_min(deadline, input_deadline(&terminal.input)));
    const int64_t now = clock_now();
    if (terminal.news & TTY_READABLE) {
        uint8_t bytes[1024];
        const int32_t got = tty_read(bytes, sizeof bytes);
        terminal.news = (terminal.news & ~(uint32_t)TTY_READABLE) | (got < 0 ? TTY_GONE : 0);
        input_feed(&terminal.input, bytes, (size_t)int_max(0, got), now);
    }
    input_expire(&terminal.input, now);
    for (; terminal.input.answers > 0; terminal.input.answers--)
        link_answer(&terminal.link, now);
}

/* Waits for the answers that are still on their way, or the shell would get them as typing. */
static void leave(void)
{
    const struct link *link = &terminal.link;
    const int64_t start = clock_now();
    painter_leave(terminal.painter, &terminal.out);
    for (int32_t failures = 0; failures < 3; failures += (terminal.news & TTY_GONE) != 0) {
        int64_t deadline = terminal.out.length > 0 ? start + SECOND : 0;
        if (link->count > 0)
            deadline =
                fix_max(deadline, link->answers ? fix_min(link_silent_at(link), start + 5 * SECOND)
                                                : link->queries[link->first].at + SECOND);
        if (clock_now() >= deadline)
            break;
        terminal.news = 0;
        listen_until(deadline);
    }
    link_forget(&terminal.link);
    buffer_clear(&terminal.out);
    tty_release();
}

bool terminal_open(struct terminal_options options, struct error *error)
{
    const char *no_colour = getenv("NO_COLOR");
    terminal.options = options;
    if (tty_open(error))
        terminal.painter =
            painter_new(!options.no_colour && !(no_colour && *no_colour), &terminal.traits, error);
    if (!terminal.painter)
        return error_set(error, "%s; 'ponder trace' prints a match without one", error->text);
    enter();
    return true;
}

void terminal_close(void)
{
    if (!terminal.painter)
        return;
    leave();
    painter_free(terminal.painter);
    tty_close();
    canvas_free(&terminal.canvas);
    buffer_free(&terminal.out);
    free(terminal.input.keys.items);
    memset(&terminal, 0, sizeof terminal);
}

static bool too_small(void)
{
    return terminal.canvas.width < SCREEN_WIDTH || terminal.canvas.height < SCREEN_HEIGHT;
}

/* Microseconds from tick to tick, or 0 while the screen stands still. */
static int64_t tick_period(const struct screen *screen)
{
    const fix rate = screen->rate && !*screen->done ? screen->rate(screen->self) : 0;
    return rate > 0 ? fix_max(1, SECOND * FIX_ONE / rate) : 0;
}

static void pause_screen(const struct screen *screen, const char *why)
{
    if (screen->pause)
        screen->pause(screen->self, why);
    terminal.stale = true;
}

static void start_work(void)
{
    terminal.work_started = clock_now();
    terminal.work_announced = terminal.work_stopped = false;
}

/* Runs the ticks that are due by `ahead` ticks from now. */
static void run_ticks(const struct screen *screen, int64_t ahead)
{
    const int64_t now = clock_now();
    terminal.next_tick = fix_max(terminal.next_tick, now - CATCH_UP);
    int64_t period;
    start_work();
    while ((period = tick_period(screen)) > 0 && terminal.next_tick <= now + ahead * period) {
        screen->tick(screen->self);
        terminal.next_tick += period;
        terminal.stale = true;
        if (clock_now() - now > SLOWEST_FRAME)
            break;
    }
    if (period == 0)
        terminal.next_tick = now;
}

static void show(int64_t allowance)
{
    const int32_t before = terminal.out.length;
    terminal.stale = !painter_paint(terminal.painter, &terminal.canvas, allowance, &terminal.out);
    if (terminal.out.length > before)
        send_query(terminal.out.length - before);
}

static void draw(const struct screen *screen)
{
    const struct canvas *canvas = &terminal.canvas;
    canvas_clear(canvas);
    if (too_small())
        canvas_wrap(canvas, (struct rect){0, 0, canvas->width, canvas->height}, INK_PLAIN,
                    line_of("Paused: ponder needs %d x %d, and this terminal is %d x %d.",
                            SCREEN_WIDTH, SCREEN_HEIGHT, canvas->width, canvas->height)
                        .text);
    else
        screen->draw(screen->self, canvas);
    show(tick_period(screen) > 0 ? link_allowance(&terminal.link) : INT32_MAX);

    const int64_t now = clock_now(), area = canvas->width * canvas->height;
    const int32_t fps = terminal.options.fps;
    terminal.next_frame = now + SECOND / (fps ? fps : DEFAULT_FPS);
    if (fps || screen->bytes_per_second == 0)
        return;
    /* A busy picture gets fewer frames. Debts and savings both lapse, so a jump of the camera
     * slows nothing for long; a tenth of the budget is kept back to cover that. */
    const int64_t budget =
        screen->bytes_per_second * area * 9 / 10 / SCREEN_WIDTH / SCREEN_HEIGHT + 1;
    terminal.budget_clock = fix_clamp(terminal.budget_clock, now - SECOND, now + SECOND) +
                            terminal.out.length * SECOND / budget;
    terminal.next_frame =
        fix_clamp(terminal.budget_clock, terminal.next_frame, now + SLOWEST_FRAME);
}

static void take_key(const struct screen *screen, int32_t key)
{
    if (key == KEY_CONTROL('C') || (too_small() && key == 'q')) {
        terminal.news |= TTY_GONE;
    } else if (key == KEY_CONTROL('Z')) {
        terminal.news |= TTY_STOP_ASKED;
    } else if (key == KEY_CONTROL('L')) {
        terminal.news |= TTY_RESIZED;
    } else if (!too_small()) {
        run_ticks(screen, 0);
        start_work();
        screen->key(screen->self, key);
        /* The next tick is borrowed, so that the key's effect is on the screen at once. */
        run_ticks(screen, 1);
        terminal.stale = true;
        terminal.next_frame = 0;
    }
    /* Someone is there, so the answers were lost, not late. */
    if (clock_now() >= link_silent_at(&terminal.link))
        link_forget(&terminal.link);
}

static void take_keys(const struct screen *screen)
{
    while (terminal.input.keys.count > 0 && !*screen->done && !terminal.news) {
        int32_t *keys = terminal.input.keys.items;
        const int32_t key = keys[0];
        memmove(keys, keys + 1, (size_t)--terminal.input.keys.count * sizeof *keys);
        take_key(screen, key);
    }
}

static void rest(const struct screen *screen)
{
    if (screen->rest && screen->rest(screen->self))
        terminal.stale = true;
    terminal.next_rest = clock_now() + REST_EVERY;
}

static void take_news(const struct screen *screen)
{
    const uint32_t news = terminal.news;
    terminal.news &= TTY_GONE;
    if (news & TTY_STOP_ASKED && !terminal.options.kiosk) {
        pause_screen(screen, "Paused by Ctrl-Z.");
        rest(screen);
        leave();
        tty_suspend();
        listen_until(0);
        terminal.news &= TTY_GONE;
        enter();
    } else if (news & TTY_CONTINUED) {
        pause_screen(screen, "Paused: the program was stopped.");
        enter();
    } else if (news & TTY_RESIZED) {
        fit_screen();
    }
    if (tick_period(screen) > 0 && too_small())
        pause_screen(screen, "Paused: the terminal was too small.");
    if (tick_period(screen) > 0 && clock_now() >= link_silent_at(&terminal.link))
        pause_screen(screen, "Paused: the terminal went silent.");
}

/* One turn of the loop. Returns when the next is due, if no news comes first. */
static int64_t turn(const struct screen *screen)
{
    take_keys(screen);
    take_news(screen);
    run_ticks(screen, 0);
    const int64_t now = clock_now();
    const bool running = tick_period(screen) > 0;
    if (!running || now >= terminal.next_rest)
        rest(screen);
    if (*screen->done || terminal.input.keys.count > 0)
        return now;
    const bool ready = terminal.out.length == 0 || terminal.next_frame == 0;
    const bool may_draw = ready && terminal.out.length < 4096 && link_ready(&terminal.link, now);
    if (terminal.stale && may_draw && (now >= terminal.next_frame || !running))
        draw(screen);
    if (!running)
        return NEVER;
    /* Ticks run in a batch before each frame, which spares most wake-ups. */
    return fix_max(terminal.next_tick, may_draw ? terminal.next_frame : now + SLOWEST_FRAME);
}

bool terminal_run(const struct screen *screen)
{
    terminal.stale = true;
    terminal.next_frame = 0;
    terminal.next_tick = clock_now() + SECOND / TICKS_PER_SECOND;
    while (!*screen->done && !(terminal.news & TTY_GONE)) {
        const bool was_still = tick_period(screen) == 0;
        if (was_still)
            terminal.next_tick = clock_now();
        const int64_t deadline = turn(screen);
        if (!*screen->done && !terminal.news)
            listen_until(deadline);
    }
    rest(screen);
    return !(terminal.news & TTY_GONE);
}

bool terminal_interrupts(void)
{
    const int64_t spent = clock_now() - terminal.work_started;
    if (spent < PATIENCE || terminal.work_stopped)
        return terminal.work_stopped;
    if (!terminal.work_announced) {
        const struct canvas *canvas = &terminal.canvas;
        canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, INK_PLAIN, " ");
        canvas_text(canvas, 1, canvas->height - 1, STYLE_BOLD, "Working... any key stops it.");
        show(INT32_MAX);
        terminal.work_announced = true;
    }
    listen_until(0);
    const bool pressed = terminal.input.keys.count > 0;
    terminal.input.keys.count = 0;
    terminal.work_stopped =
        pressed || terminal.news & TTY_GONE || (terminal.options.kiosk && spent > KIOSK_WORK);
    return terminal.work_stopped;
}
