/* The timeline, searches, tournaments, programs, and the growth of the readers' costs. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/games.h"
#include "core/clock.h"
#include "future/puzzle.h"
#include "session/programs.h"
#include "support/bench.h"
#include "view/match_screen.h"

#define HALF_HOUR "seed=1 enemies=1000 lives=99 time_limit=1800 hq_armoured=yes"

static int by_size(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Each is the first step back after arriving at a keyframe, from where it has furthest to run. */
static void measure_step_back(struct match_screen *screen)
{
    struct canvas canvas = canvas_new(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    const struct timeline *timeline = screen->session->timeline;
    LIST(double) times = {0};
    double slowest_jump = 0;
    canvas.painted = true;
    match_screen_inspect(screen);
    for (int32_t tick = timeline->interval; tick <= timeline->end; tick += timeline->interval) {
        const double jumped = bench_seconds();
        inspector_goto(&screen->inspector, tick);
        screen->inspector.agent = NOBODY;
        inspector_open(&screen->inspector);
        match_screen_draw(screen, &canvas);
        const double start = bench_seconds();
        slowest_jump = start - jumped > slowest_jump ? start - jumped : slowest_jump;
        match_screen_key(screen, (struct press){.key = ','});
        match_screen_draw(screen, &canvas);
        *LIST_PUSH(times) = (bench_seconds() - start) * 1000;
    }
    require(times.items);
    bench_report("tank, 30 min: the slowest jump, drawn", slowest_jump * 1000, "ms", NO_TARGET, 0);
    qsort(times.items, (size_t)times.count, sizeof *times.items, by_size);
    bench_report("tank, 30 min: first step back, median", times.items[times.count / 2], "ms",
                 AT_MOST, 5);
    bench_report("tank, 30 min: first step back, worst", times.items[times.count - 1], "ms",
                 AT_MOST, 5);
    free(times.items);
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
    const struct session_options options = {.notes.tick_limit = TICK_LIMIT, .unrecorded = true};
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options), (struct captions){0});
    measure_step_back(screen);
    match_screen_free(screen);
    trial_close(trial);
}

struct cost {
    double wall, seconds, kibibytes;
};

static struct cost run_once(const char *arguments)
{
    const struct line command =
        line_of("cd %s; exec >/dev/null; exec ponder %s", test_folder(), arguments);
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
    const struct cost before = run_once(small), after = run_once(large);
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

static void measure_tournament(void)
{
    test_shell("for i in $(seq 20); do ponder brain court basic >b$i.brain; done");
    const struct cost few = run_once("tournament court b*.brain --seeds 1-10"),
                      league = run_once("tournament court b*.brain --seeds 1-100 --csv >rows"),
                      plain = run_once(
                          "sim court --ally basic --enemy basic --seeds 1-2000 --json >plain");
    test_shell("awk -F, '{ s += $8 } END { printf \"%%.0f\\n\", s }' rows; jq -s 'map(.ticks) | "
               "add' plain");
    char *rest;
    const double league_ticks = strtod(test_output(), &rest), plain_ticks = strtod(rest, NULL);
    bench_report("tournament of 20, 100 seeds: speed against sim",
                 100 * league_ticks / league.seconds / (plain_ticks / plain.seconds), "%", AT_LEAST,
                 90);
    bench_report("tournament: memory for each further match",
                 (league.kibibytes - few.kibibytes) * 1024 / (90 * 380), "bytes", AT_MOST, 16);
}

static void measure_program(void)
{
    char *bot = realpath("man/examples/bot.py", NULL);
    test_shell("cp '%s' .", bot);
    free(bot);
    const struct cost cost = run_once("sim court --ally 'exec:python3 bot.py' --enemy basic --seed "
                                      "1 --set game_time=3000 --ticks 180000");
    bench_report("the Python example: exchanges", 180000.0 / PROGRAM_USUAL_TICKS / cost.wall,
                 "a second", AT_LEAST, 10000);
}

static void measure_first_uses(void)
{
    double slowest = 0;
    for (int32_t g = 0; games[g]; g++) {
        const struct spec spec = spec_of(games[g]);
        struct error error;
        double took[2];
        /* Only the first setup of a process reads brains. */
        for (int32_t round = 0; round < 2; round++) {
            const double start = bench_seconds();
            setup_free(setup_new(&spec, &error));
            took[round] = bench_seconds() - start;
        }
        bench_report(line_of("%s: reading its default match's brains", spec.game->name).text,
                     (took[0] - took[1]) * 1000, "ms", AT_MOST, 2);
    }
    for (int32_t day = 1; day <= 31; day++) {
        struct buffer text = {0};
        struct error error;
        const double start = bench_seconds();
        require(puzzle_of_day(games, line_of("2027-01-%02d", day).text, &text, &error));
        slowest = bench_seconds() - start > slowest ? bench_seconds() - start : slowest;
        buffer_free(&text);
    }
    bench_report("the daily puzzle: slowest of a month", slowest, "s", AT_MOST, 2);
}

int main(void)
{
    /* First, while this process is small: a child's peak memory starts from its parent's. */
    measure_growth();
    measure_tournament();
    measure_program();
    measure_jobs();
    measure_first_uses();
    measure_timeline();
    return 0;
}
