/* A shared match of court with six players and fifty watchers, one of whom never reads. */
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <time.h>

#include "cli/games.h"
#include "share/lobby.h"
#include "share/table.h"
#include "support/authority.h"
#include "support/bench.h"
#include "support/pty.h"

enum { PLAYERS = 6, WATCHERS = 50, PRESSES = 200 };

static struct pty *players[PLAYERS];
static struct wire watchers[WATCHERS];

static void serve_everyone(void)
{
    for (int32_t i = 0; i < PLAYERS; i++)
        pty_pump(players[i], 0);
    for (int32_t i = 0; i < WATCHERS - 1; i++) {
        wire_receive(&watchers[i]);
        while (wire_next_line(&watchers[i]))
            continue;
    }
}

/* The first player turns round while the others stand still, so the arrow of his figure is the
 * only one that any screen is sent. */
static int64_t time_a_turn(bool left)
{
    int32_t marks[PLAYERS], shown = 0;
    for (int32_t i = 0; i < PLAYERS; i++)
        marks[i] = players[i]->bytes.length;
    const int64_t pressed = clock_now();
    pty_send(players[0], left ? "a" : "d");
    while (shown < PLAYERS && clock_now() - pressed < SECOND) {
        serve_everyone();
        while (shown < PLAYERS &&
               strchr(players[shown]->bytes.data + marks[shown], left ? '<' : '>'))
            shown++;
    }
    return clock_now() - pressed;
}

static int by_size(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void measure_keys(void)
{
    int64_t delays[PRESSES];
    for (int32_t press = 0; press < PRESSES; press++) {
        /* A brain takes the seat of someone who gives no key. */
        for (int32_t i = 1; i < PLAYERS && press % 20 == 0; i++)
            pty_send(players[i], ".");
        const int64_t next = clock_now() + (100 + press % 17) * MILLISECOND;
        while (clock_now() < next)
            serve_everyone();
        delays[press] = time_a_turn(press % 2 == 0);
    }
    enum { MIDDLE = PRESSES / 2 };
    qsort(delays, PRESSES, sizeof *delays, by_size);
    bench_report("together: a key to all six screens, median", (double)delays[MIDDLE] / MILLISECOND,
                 "ms", NO_TARGET, 0);
    bench_report("together: a key to all six screens, 99%",
                 (double)delays[PRESSES - 3] / MILLISECOND, "ms", AT_MOST, 50);
}

static void measure_crowd(void)
{
    struct error error;
    for (int32_t i = 0; i < PLAYERS; i++) {
        players[i] =
            i > 0 ? pty_start(80, 24, "exec ponder join court1 --name player%d", i)
                  : pty_start(80, 24, "exec ponder host court --map threes --set game_time=600");
        pty_wait(players[i], "LIVE");
        pty_send(players[i], ".");
    }
    for (int32_t i = 0; i < WATCHERS; i++) {
        require(lobby_connect("court1", &watchers[i], &error));
        wire_say(&watchers[i], "hello " WIRE_VERSION " 0 watch guest%d", i);
        wire_send(&watchers[i]);
    }
    for (const int64_t landed = clock_now() + 3 * SECOND; clock_now() < landed;)
        serve_everyone();
    const struct pty authority = {.process = authority_process("court1")};
    const double used = pty_seconds(&authority);
    const int64_t began = clock_now();
    measure_keys();
    bench_report("together: the authority's processor",
                 (pty_seconds(&authority) - used) * 100 * SECOND / (double)(clock_now() - began),
                 "%", AT_MOST, 5);
    bench_report("together: the authority's memory",
                 (double)pty_status(&authority, "VmHWM:") / 1024, "MiB", AT_MOST, 16);
    kill(authority.process, SIGTERM);
    for (int32_t i = 0; i < PLAYERS; i++)
        pty_free(players[i]);
}

/* This process is the authority, so that it need not wait ten minutes. */
static void measure_catching_up(void)
{
    static struct table table;
    const struct spec spec = trial_spec(games[1], "threes", "game_time=900");
    struct error error;
    struct word id;
    require(table_open(&table, &spec, &error));
    while (match_tick(table.match) < 600 * TICKS_PER_SECOND)
        table_step(&table);
    struct pollfd listener = {lobby_listen("late", &id, &error), POLLIN, 0};
    const int64_t began = clock_now();
    struct pty *watcher = pty_start(80, 24, "exec ponder join %s --watch", id.text);
    require(poll(&listener, 1, 10000) == 1);
    struct attendee *person = table_admit(&table, accept(listener.fd, NULL, NULL), 0, began);
    while (!strstr(pty_text(watcher), "10:00") && clock_now() - began < 20 * SECOND) {
        if (person->role == JUST_CONNECTED && wire_receive(&person->wire))
            table_hear(&table, person, began);
        table_tell(&table, person);
        wire_send(&person->wire);
        pty_pump(watcher, 0);
    }
    bench_report("together: catching up with ten minutes", (double)(clock_now() - began) / SECOND,
                 "s", AT_MOST, 1);
    pty_free(watcher);
}

int main(void)
{
    measure_crowd();
    measure_catching_up();
    return 0;
}
