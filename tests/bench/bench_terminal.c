/* What one player costs a host and a link, beside two of Debian's games where they are installed.
 */
#include <signal.h>

#include "support/bench.h"
#include "support/pty.h"

enum { PLAY_SECONDS = 10 };

struct subject {
    const char *name, *command;
    const char *start; /* keys that get a peer past its title */
    const char *keys;  /* played in turn, three a second */
    double bytes;      /* the target; 0 for a peer */
};

static const struct subject subjects[] = {
    {"tank", "ponder tank --seed 1", "", "w d w a s ", 10000},
    {"court", "ponder court --seed 1", "", "ddwd s aa ", 10000},
    {"tactics", "ponder watch tactics --seed 1", "", "", 10000},
    {"space", "ponder space --seed 1", "", "w a. d. ", 10000},
    {"seek", "ponder seek --map survival --seed 1", "", "ddssaaww", 10000},
    {"ninvaders", "ninvaders", " ", " ", 0},
    {"moon-buggy", "moon-buggy", "\ry", " a", 0},
};

/* The busiest pictures that there are. */
static const struct subject crowds[] = {
    {"space fleet, fighting", "ponder watch space --map fleet --seed 1 --paused", ":goto 900\rp",
     "", 10000},
    {"court threes", "ponder watch court --map threes --seed 1", "", "", 10000},
    {"seek flock, with forces", "ponder watch seek --map flock --seed 1", "oooo", "", 10000},
};

static double milliseconds(int64_t since)
{
    return (double)(clock_now() - since) / MILLISECOND;
}

static void report(const struct subject *subject, const char *what, double figure, const char *unit,
                   double most)
{
    bench_report(line_of("%s: %s", subject->name, what).text, figure, unit,
                 subject->bytes > 0 ? AT_MOST : NO_TARGET, most);
}

static struct pty *start(const struct subject *subject, int32_t width, int32_t height)
{
    return pty_start(width, height, "HOME=$PWD PATH=$PATH:/usr/games exec %s", subject->command);
}

/* Until 400 bytes have come, with the shell that starts it. */
static void measure_first_frame(const struct subject *subject)
{
    const int64_t began = clock_now();
    struct pty *pty = start(subject, 80, 24);
    while (pty->bytes.length < 400 && !pty->ended)
        pty_pump(pty, 0);
    report(subject, "first frame", milliseconds(began), "ms", 15);
    pty_free(pty);
}

/* Returns the longest that any byte would have waited on the link, after the first screen. */
static double play(struct pty *pty, const struct subject *subject)
{
    int32_t queued = 0;
    for (size_t press = 0; press < 3 * PLAY_SECONDS; press++) {
        if (*subject->keys)
            pty_send(pty, line_of("%c", subject->keys[press % strlen(subject->keys)]).text);
        for (const int64_t end = clock_now() + SECOND / 3; clock_now() < end;) {
            pty_pump(pty, 0);
            queued = int_max(queued, pty->bytes.length - pty->shown);
        }
    }
    return pty->bytes_per_second ? (double)queued / (double)pty->bytes_per_second : 0;
}

static void measure_pause(struct pty *pty, const struct subject *subject)
{
    pty->mark = pty->shown;
    const int64_t pressed = clock_now();
    pty_send(pty, "p");
    pty_wait(pty, "PAUSED");
    report(subject, "from p to the inspector", milliseconds(pressed), "ms", 16.7);
    pty_pump(pty, SECOND / 2);
    const int64_t wakes = pty_status(pty, "voluntary_ctxt_switches:"), bytes = pty->bytes.length;
    pty_pump(pty, 2 * SECOND);
    report(
        subject, "bytes and wake-ups, paused 2 s",
        (double)(pty_status(pty, "voluntary_ctxt_switches:") - wakes + pty->bytes.length - bytes),
        "", 0);
}

static void measure_play(const struct subject *subject, bool large)
{
    struct pty *pty = start(subject, large ? 160 : 80, large ? 48 : 24);
    const char *size = large ? "160x48" : "80x24";
    pty_pump(pty, SECOND / 2);
    pty_send(pty, subject->start);
    pty_pump(pty, SECOND / 2);
    const int32_t bytes = pty->bytes.length, frames = pty->queries;
    const double seconds = pty_seconds(pty);
    play(pty, subject);
    report(subject, line_of("bytes, %s", size).text,
           (double)(pty->bytes.length - bytes) / PLAY_SECONDS, "a second",
           subject->bytes * (large ? 4 : 1));
    if (subject->bytes > 0)
        bench_report(line_of("%s: frames, %s", subject->name, size).text,
                     (double)(pty->queries - frames) / PLAY_SECONDS, "a second", NO_TARGET, 0);
    report(subject, line_of("processor, %s", size).text,
           (pty_seconds(pty) - seconds) * 100 / PLAY_SECONDS, "%", 3);
    report(subject, line_of("memory, %s", size).text, (double)pty_status(pty, "VmHWM:") / 1024,
           "MiB", 10);
    if (subject->bytes > 0 && !large)
        measure_pause(pty, subject);
    pty_free(pty);
}

/* Until the first screen, which is sent in one piece, has crossed a link of 2 KB/s. */
static void measure_first_picture(const struct subject *subject)
{
    const int64_t began = clock_now();
    struct pty *pty = start(subject, 160, 48);
    pty->bytes_per_second = 2000;
    while (pty->bytes.length < 400 && !pty->ended)
        pty_pump(pty, 0);
    pty_pump(pty, 20 * MILLISECOND);
    for (const int32_t sent = pty->bytes.length; pty->shown < sent;)
        pty_pump(pty, 0);
    report(subject, "first picture, 160x48 at 2 KB/s", milliseconds(began) / 1000, "s", 2);
    pty_free(pty);
}

static void measure_lag(const struct subject *subject, int32_t width, int32_t height, int32_t rate,
                        double most)
{
    struct pty *pty = start(subject, width, height);
    pty->bytes_per_second = rate;
    pty_pump(pty, SECOND);
    pty_send(pty, subject->start);
    pty_pump(pty, SECOND / 10);
    /* A still screen is sent whole, and has to cross like any other program's. */
    for (int32_t screens = 0; screens < 2; screens++)
        for (const int32_t sent = pty->bytes.length; pty->shown < sent;)
            pty_pump(pty, 0);
    const int32_t frames = pty->queries;
    report(subject, line_of("lag, %dx%d at %d KB/s", width, height, rate / 1000).text,
           play(pty, subject), "s", most);
    if (width == 80)
        bench_report(line_of("%s: frames at %d KB/s", subject->name, rate / 1000).text,
                     (double)(pty->queries - frames) / PLAY_SECONDS, "a second", AT_LEAST, 10);
    pty_free(pty);
}

int main(void)
{
    for (const struct subject *subject = subjects; subject < subjects + COUNT(subjects);
         subject++) {
        if (subject->bytes == 0 &&
            test_shell("PATH=$PATH:/usr/games; command -v %s", subject->command) != 0) {
            printf("%s is not installed\n", subject->name);
            continue;
        }
        measure_first_frame(subject);
        measure_play(subject, false);
        if (subject->bytes == 0)
            continue;
        measure_play(subject, true);
        measure_first_picture(subject);
        measure_lag(subject, 80, 24, 2000, 0.5);
        measure_lag(subject, 160, 48, 2000, 0.5);
    }
    for (int32_t i = 0; i < COUNT(crowds); i++)
        measure_play(&crowds[i], false);
    return 0;
}
