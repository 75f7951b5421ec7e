#include "term/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "core/names.h"
#include "term/tty.h"
#include "view/keymap.h"

#define REST_EVERY (500 * MILLISECOND)
#define SLOWEST_FRAME (SECOND / 7)
#define CATCH_UP (250 * MILLISECOND) /* after a longer stall the lost time stays lost */
#define PATIENCE (300 * MILLISECOND) /* work shorter than this is never interrupted */
#define POLL_EVERY (10 * MILLISECOND)
#define KIOSK_WORK (2 * SECOND)
#define ABSENCE (15 * SECOND)

static struct {
    struct terminal_options options;
    struct display display;
    struct input input;
    uint32_t news; /* still to be acted on */
    int64_t next_tick, next_frame, next_rest, last_key;
    int64_t work_started, work_shown, work_polled;
    int32_t typed_ahead;
    bool work_stopped;
    bool unsaved; /* something has happened since the screen last rested */
} terminal;

static void listen_until(int64_t deadline, int other_file)
{
    terminal.news |= tty_wait(&terminal.display.out,
                              fix_min(deadline, input_deadline(&terminal.input)), other_file);
    const int64_t now = clock_now();
    if (terminal.news & TTY_READABLE) {
        uint8_t bytes[1024];
        const int32_t got = tty_read(bytes, sizeof bytes);
        terminal.news = (terminal.news & ~(uint32_t)TTY_READABLE) | (got < 0 ? TTY_GONE : 0);
        input_feed(&terminal.input, bytes, (size_t)int_max(0, got), now);
    }
    input_expire(&terminal.input, now);
    display_hear(&terminal.display, &terminal.input, now);
}

/* Waits for the answers that are still on their way, or the shell would get them as typing. */
static void leave(void)
{
    struct display *display = &terminal.display;
    const struct link *link = &display->link;
    const int64_t start = clock_now();
    painter_leave(display->painter, &display->out);
    for (int32_t failures = 0; failures < 3; failures += (terminal.news & TTY_GONE) != 0) {
        int64_t deadline = display->out.length > 0 ? start + SECOND : 0;
        if (link->count > 0)
            deadline =
                fix_max(deadline, link->answers ? fix_min(link_silent_at(link), start + 5 * SECOND)
                                                : link->queries[link->first].at + SECOND);
        if (clock_now() >= deadline)
            break;
        terminal.news = 0;
        listen_until(deadline, 0);
    }
    link_forget(&display->link);
    buffer_clear(&display->out);
    tty_release();
}

static void come_back(void)
{
    listen_until(0, 0);
    terminal.news &= TTY_GONE;
    display_enter(&terminal.display);
}

bool terminal_open(struct terminal_options options, struct error *error)
{
    terminal.options = options;
    if (!options.kiosk && !keymap_load(error))
        return false;
    if (!tty_open(error) || !display_open(&terminal.display, options.display, error))
        return error_set(error, "%s; 'ponder trace' prints a match without one", error->text);
    display_enter(&terminal.display);
    terminal_start_work();
    return true;
}

void terminal_close(void)
{
    if (!terminal.display.painter)
        return;
    leave();
    display_free(&terminal.display);
    tty_close();
    free(terminal.input.keys.items);
    memset(&terminal, 0, sizeof terminal);
}

bool terminal_is_gone(void)
{
    return terminal.news & TTY_GONE;
}

static bool too_small(void)
{
    const struct canvas *canvas = &terminal.display.canvas;
    return canvas->width < SCREEN_WIDTH || canvas->height < SCREEN_HEIGHT;
}

static struct wishes wishes_of(const struct screen *screen)
{
    return *screen->done ? (struct wishes){0} : screen->wishes(screen->self);
}

/* Microseconds from tick to tick, or 0 while the screen stands still. */
static int64_t tick_period(const struct screen *screen)
{
    const fix rate = wishes_of(screen).rate;
    return rate > 0 ? fix_max(1, SECOND * FIX_ONE / rate) : 0;
}

static void pause_screen(const struct screen *screen, const char *why)
{
    if (screen->pause)
        screen->pause(screen->self, why);
    terminal.display.stale = true;
}

void terminal_start_work(void)
{
    terminal.work_started = clock_now();
    terminal.work_shown = 0;
    terminal.work_stopped = false;
}

/* Runs the ticks that are due by `ahead` ticks from now. */
static void run_ticks(const struct screen *screen, int64_t ahead)
{
    const int64_t now = clock_now();
    terminal.next_tick = fix_max(terminal.next_tick, now - CATCH_UP);
    int64_t period = tick_period(screen);
    /* After a change of pace, the wait that the slower one began is not served out. */
    terminal.next_tick = fix_min(terminal.next_tick, now + 2 * period);
    terminal_start_work();
    while ((period = tick_period(screen)) > 0 && terminal.next_tick <= now + ahead * period) {
        screen->tick(screen->self);
        terminal.next_tick += period;
        terminal.display.stale = true;
        if (clock_now() - now > SLOWEST_FRAME)
            break;
    }
    if (period == 0)
        terminal.next_tick = now;
}

static void draw(const struct screen *screen)
{
    const struct canvas *canvas = &terminal.display.canvas;
    const int64_t now = clock_now();
    canvas_clear(canvas);
    terminal_start_work();
    if (too_small())
        canvas_wrap(canvas, (struct rect){0, 0, canvas->width, canvas->height}, INK_PLAIN,
                    line_of("Paused: ponder needs %d x %d, and this terminal is %d x %d.",
                            SCREEN_WIDTH, SCREEN_HEIGHT, canvas->width, canvas->height)
                        .text);
    else
        screen->draw(screen->self, canvas);
    display_show(&terminal.display,
                 tick_period(screen) == 0 && !wishes_of(screen).file && !canvas->painted);
    /* A little early, so that no tick misses its frame by a hair. */
    terminal.next_frame =
        now + (terminal.options.fps ? SECOND / terminal.options.fps
                                    : SECOND / TICKS_PER_SECOND - 3 * MILLISECOND);
}

static void take_key(const struct screen *screen, struct press press)
{
    const int32_t key = press.pasted ? PRESS_NONE : press.key;
    if (key == KEY_CONTROL('C') || (too_small() && key == 'q')) {
        terminal.news |= TTY_GONE;
    } else if (key == KEY_CONTROL('Z')) {
        terminal.news |= TTY_STOP_ASKED;
    } else if (key == KEY_CONTROL('L')) {
        terminal.news |= TTY_RESIZED;
    } else if (key == PRESS_FOCUS_LOST) {
        if (wishes_of(screen).attended)
            pause_screen(screen, "Paused: the terminal lost the focus.");
    } else if (!too_small()) {
        run_ticks(screen, 0);
        terminal_start_work();
        press.key = wishes_of(screen).typing ? press.key : keymap_apply(press.key);
        screen->key(screen->self, press);
        terminal.unsaved = true;
        /* The next tick is borrowed, so that the key's effect is on the screen at once. */
        run_ticks(screen, 1);
        terminal.display.stale = true;
        terminal.next_frame = 0;
    }
    terminal.last_key = clock_now();
    /* Someone is there, so the answers were lost, not late. */
    if (clock_now() >= link_silent_at(&terminal.display.link))
        link_forget(&terminal.display.link);
}

static void take_keys(const struct screen *screen)
{
    while (terminal.input.keys.count > 0 && !*screen->done &&
           !(terminal.news & ~(uint32_t)TTY_OTHER)) {
        struct press *keys = terminal.input.keys.items;
        const struct press press = keys[0];
        memmove(keys, keys + 1, (size_t)--terminal.input.keys.count * sizeof *keys);
        take_key(screen, press);
    }
}

static void rest(const struct screen *screen)
{
    terminal_start_work();
    if (screen->rest && screen->rest(screen->self))
        terminal.display.stale = true;
    terminal.next_rest = clock_now() + REST_EVERY;
    terminal.unsaved = false;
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
        come_back();
    } else if (news & TTY_CONTINUED) {
        pause_screen(screen, "Paused: the program was stopped.");
        display_enter(&terminal.display);
    } else if (news & TTY_RESIZED) {
        display_fit(&terminal.display);
        terminal.next_frame = 0;
    }
    if (wishes_of(screen).file && (news & TTY_OTHER || clock_now() >= wishes_of(screen).hear_at)) {
        terminal_start_work();
        terminal.display.stale |= screen->hear(screen->self);
        terminal.unsaved = true;
    }
    const struct wishes wishes = wishes_of(screen);
    const int64_t now = clock_now();
    if (!wishes.attended)
        terminal.last_key = now;
    if (wishes.rate > 0 && too_small())
        pause_screen(screen, "Paused: the terminal was too small.");
    else if (wishes.rate > 0 && now >= link_silent_at(&terminal.display.link))
        pause_screen(screen, "Paused: the terminal went silent.");
    else if (now - terminal.last_key > ABSENCE)
        pause_screen(screen, "Paused: no key for 15 s.");
}

/* One turn of the loop. Returns when the next is due, if no news comes first. */
static int64_t turn(const struct screen *screen)
{
    struct display *display = &terminal.display;
    take_keys(screen);
    take_news(screen);
    run_ticks(screen, 0);
    const int64_t now = clock_now();
    const struct wishes wishes = wishes_of(screen);
    const bool running = wishes.rate > 0;
    if ((!running && !wishes.file) || now >= terminal.next_rest)
        rest(screen);
    if (*screen->done || terminal.input.keys.count > 0)
        return now;
    display_want_mouse(display, wishes.mouse);
    display_adapt(display, running || wishes.file, now);
    const bool ready = display->out.length < 64 || terminal.next_frame == 0;
    const bool may_draw = ready && display->out.length < 4096 && link_ready(&display->link, now);
    if (display->stale && may_draw && (now >= terminal.next_frame || !running))
        draw(screen);
    if (!running && wishes.file)
        return fix_min(wishes.hear_at, terminal.unsaved ? terminal.next_rest : NEVER);
    if (!running)
        return display_adapt(display, false, now);
    /* Ticks run in a batch before each frame, which spares most wake-ups on a slow link. */
    return fix_max(terminal.next_tick, may_draw ? terminal.next_frame : now + SLOWEST_FRAME);
}

bool terminal_run(const struct screen *screen)
{
    terminal.display.stale = true;
    terminal.next_frame = 0;
    terminal.last_key = clock_now();
    terminal.next_tick = clock_now() + SECOND / TICKS_PER_SECOND;
    while (!*screen->done && !terminal_is_gone()) {
        const bool was_still = tick_period(screen) == 0;
        if (was_still)
            terminal.next_tick = clock_now();
        const int64_t deadline = turn(screen);
        if (!*screen->done && !terminal.news)
            listen_until(deadline, wishes_of(screen).file);
    }
    rest(screen);
    terminal_start_work();
    return !terminal_is_gone();
}

static void show_work(const char *what, int64_t spent)
{
    const struct canvas *canvas = &terminal.display.canvas;
    const struct canvas row =
        canvas_part(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1});
    canvas_clear(&row);
    canvas_printf(&row, 1, 0, STYLE_BOLD, "%s %d s", what, (int32_t)(spent / SECOND));
    display_show(&terminal.display, true);
    terminal.display.stale = true;
}

/* Reads the keys now and then during long work, and says each second that it goes on. False if it
 * is too soon. */
static bool look_up_from_work(const char *what)
{
    const int64_t now = clock_now(), spent = now - terminal.work_started;
    const struct input *input = &terminal.input;
    if (spent < PATIENCE || !terminal.display.painter || now - terminal.work_polled < POLL_EVERY)
        return false;
    terminal.work_polled = now;
    listen_until(0, 0);
    if (terminal.work_shown == 0)
        terminal.typed_ahead = input->keys.count;
    if (now - terminal.work_shown >= SECOND) {
        show_work(what, spent);
        terminal.work_shown = now;
    }
    for (int32_t i = 0; i < input->keys.count; i++)
        terminal.news |= input->keys.items[i].key == KEY_CONTROL('C') ? TTY_GONE : 0;
    return true;
}

bool terminal_quits(void)
{
    look_up_from_work("Waiting for the program... Ctrl-C quits.");
    return terminal_is_gone();
}

/* Keys that were typed ahead, before it said so, wait their turn. */
bool terminal_interrupts(void)
{
    struct input *input = &terminal.input;
    if (terminal.work_stopped || !look_up_from_work("Working... any key stops it."))
        return terminal.work_stopped;
    for (int32_t i = terminal.typed_ahead; i < input->keys.count; i++)
        terminal.work_stopped |= input->keys.items[i].key != PRESS_FOCUS_LOST;
    if (terminal.work_stopped)
        input->keys.count = 0;
    terminal.work_stopped |=
        terminal_is_gone() ||
        (terminal.options.kiosk && clock_now() - terminal.work_started > KIOSK_WORK);
    return terminal.work_stopped;
}

/* Only some editors take "+LINE", and another would open a file of that name. */
static bool takes_line(const char *editor)
{
    static const char *const known[] = {"vi",    "vim",         "nvim",  "view",   "nano", "pico",
                                        "emacs", "emacsclient", "micro", "joe",    "kak",  "hx",
                                        "mg",    "ne",          "gedit", "editor", NULL};
    const struct line program = line_of("%.*s", (int)strcspn(editor, " \t"), editor);
    const char *slash = strrchr(program.text, '/');
    return TABLE_FIND(known, slash ? slash + 1 : program.text) >= 0;
}

bool terminal_edit(const char *path, int32_t line)
{
    const char *visual = getenv("VISUAL"), *editor = visual && *visual ? visual : getenv("EDITOR");
    struct buffer command = {0};
    editor = editor && *editor ? editor : "vi";
    buffer_printf(&command, "%s %s\"$2\"", editor, takes_line(editor) ? "\"$1\" " : "");
    leave();
    const bool ok = tty_run(command.data, (const char *const[]){line_of("+%d", line).text, path});
    come_back();
    terminal_start_work();
    buffer_free(&command);
    return ok;
}
