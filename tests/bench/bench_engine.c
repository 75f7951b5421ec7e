/* The timeline, searches, parallel jobs, and the growth of the readers' costs. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/games.h"
#include "core/clock.h"
#include "support/bench.h"
#include "view/session.h"

#define HALF_HOUR "seed=1 enemies=1000 lives=99 time_limit=1800 hq_armoured=yes"

static void measure_step_back(struct session *session)
{
    struct canvas canvas = canvas_new(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    const struct timeline *timeline = session->timeline;
    double worst = 0;
    inspector_open(session);
    /* From each keyframe's own tick, a step back has the furthest to run. */
    for (int32_t tick = timeline->interval; tick <= timeline->end; tick += timeline->interval) {
        double best = 1;
        for (int32_t round = 0; round < 3; round++) {
            inspector_goto(session, tick);
            session->inspector.agent = NOBODY;
            inspector_open(session);
            session_draw(session, &canvas);
            const double start = bench_seconds();
            session_key(session, ',');
            session_draw(session, &canvas);
            const double took = bench_seconds() - start;
            best = took < best ? took : best;
        }
        worst = best > worst ? best : worst;
    }
    bench_report("tank, 30 min: worst step back, drawn", worst * 1000, "ms", AT_MOST, 5);
    canvas_free(&canvas);
}

static void measure_search(struct timeline *timeline)
{
    struct error error;
    int32_t at;
    struct condition *condition =
        condition_new(timeline->match, "order=fire and blink=yes and team=7", &at, &error);
    require(condition);
    struct searcher searcher;
    struct hit hit;
    searcher_for_conditions(&searcher, timeline->setup, &condition, 1);
    const double start = bench_seconds();
    require(search_forward(timeline, &searcher, 0, TICK_LIMIT, NULL, &hit) == SEARCH_NOTHING);
    bench_report("tank, 30 min: a search of all of it", bench_seconds() - start, "s", AT_MOST, 0.5);
    searcher_free(&searcher);
    condition_free(condition);
}

static void measure_timeline(void)
{
    struct trial *trial = trial_open(games[0], NULL, HALF_HOUR);
    struct timeline *timeline = timeline_new(trial->setup, NULL);
    timeline_seek(timeline, TICK_LIMIT);
    require(timeline->end == 30 * 60 * TICKS_PER_SECOND);
    bench_report("tank, 30 min: the timeline", (double)timeline_bytes(timeline) / (1 << 20), "MiB",
                 AT_MOST, 32);
    measure_search(timeline);
    struct session *session = session_new(
        timeline, (struct session_options){.notes.tick_limit = TICK_LIMIT, .unrecorded = true});
    measure_step_back(session);
    session_free(session);
    trial_close(trial);
}

struct cost {
    double wall, seconds, kibibytes;
};

static struct cost run_once(const char *arguments)
{
    const struct line command =
        line_of("cd %s; exec ponder %s >/dev/null", test_folder(), arguments);
    const int64_t start = clock_now();
    const pid_t process = fork();
    if (process == 0) {
        execl("/bin/sh", "sh", "-c", command.text, (char *)NULL);
        _exit(127);
    }
    int status;
    struct rusage usage;
    require(wait4(process, &status, 0, &usage) == process && status == 0);
    return (struct cost){(double)(clock_now() - start) / SECOND,
                         (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / SECOND,
                         (double)usage.ru_maxrss};
}

/* The quickest of three runs of the program. */
static struct cost cost_of(const char *arguments)
{
    struct cost best = {1e9, 0, 0};
    for (int32_t round = 0; round < 3; round++) {
        const struct cost cost = run_once(arguments);
        best = cost.wall < best.wall ? cost : best;
    }
    return best;
}

static int by_size(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The runs alternate, because a shared machine's speed drifts from second to second. */
static void measure_jobs(void)
{
    double ratios[9];
    for (int32_t i = 0; i < COUNT(ratios); i++) {
        const double alone = run_once("sim tank --seeds 1-500").wall;
        ratios[i] = alone / run_once("sim tank --seeds 1-500 --jobs 2").wall;
    }
    qsort(ratios, COUNT(ratios), sizeof *ratios, by_size);
    bench_report("sim: two jobs against one", ratios[COUNT(ratios) / 2], "times", AT_LEAST, 1.7);
}

static void report_growth(const char *what, const char *small, const char *large)
{
    const struct cost before = cost_of(small), after = cost_of(large);
    bench_report(line_of("%s 10 times the size: time", what).text, after.seconds / before.seconds,
                 "times", AT_MOST, 11);
    bench_report(line_of("%s 10 times the size: memory", what).text,
                 after.kibibytes / before.kibibytes, "times", AT_MOST, 11);
}

static void write_grid(const char *name, int32_t side)
{
    struct buffer text = {0};
    buffer_printf(&text, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    for (int32_t i = 0; i < side * side; i++)
        buffer_printf(&text, "%c%s", hash_mix((uint64_t)i) % 8 ? '.' : '@',
                      i % side == side - 1 ? "\n" : "");
    test_file(name, text.data);
    buffer_free(&text);
}

static void measure_growth(void)
{
    for (int32_t minutes = 3; minutes <= 30; minutes *= 10)
        test_shell(
            "ponder trace tank --seed 1 --set '%s' --ticks %d --record %d.ponder --when team=7",
            strchr(HALF_HOUR, ' ') + 1, minutes * 3600, minutes);
    report_growth("a recording", "check 3.ponder", "check 30.ponder");
    write_grid("small.map", 256);
    write_grid("large.map", 810);
    report_growth("a map", "check small.map", "check large.map");
    test_shell("wc -c <30.ponder");
    bench_report("tank: recording", strtod(test_output(), NULL) / 30 / 1000, "KB/min", AT_MOST, 50);
    test_shell("ponder trace space --map fleet --seed 1 --ticks 1800 --record f.ponder --when "
               "team=7 >/dev/null; grep -v '^|' f.ponder | wc -c");
    bench_report("space fleet: recording", strtod(test_output(), NULL) * 2 / 1000, "KB/min",
                 AT_MOST, 500);
}

int main(void)
{
    /* First, while this process is small: a child's peak memory starts from its parent's. */
    measure_growth();
    measure_jobs();
    measure_timeline();
    return 0;
}
