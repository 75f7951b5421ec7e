/* A shared match of court with six players and fifty watchers, one of whom never reads. */
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <time.h>

#include "cli/games.h"
#include "session/lobby.h"
#include "session/table.h"
#include "support/authority.h"
#include "support/bench.h"
#include "support/pty.h"

enum { OTHER_PLAYERS = 5, PEOPLE = OTHER_PLAYERS + 50, PRESSES = 200 };

static struct wire wires[PEOPLE];

/* How many of the players have now been sent an order of the first's. */
static int32_t read_wires(void)
{
    int32_t told = 0;
    for (int32_t i = 0; i < PEOPLE - 1; i++) {
        wire_receive(&wires[i]);
        for (const char *line; (line = wire_next_line(&wires[i]));)
            told += i < OTHER_PLAYERS && strstr(line, " order blue1 ");
    }
    return told;
}

static int by_size(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void measure_keys(struct pty *first)
{
    int64_t delays[PRESSES];
    for (int32_t press = 0; press < PRESSES; press++) {
        for (int32_t i = 0; i < OTHER_PLAYERS; i++) {
            wire_say(&wires[i], "here");
            wire_send(&wires[i]);
        }
        pty_pump(first, (50 + press % 17) * MILLISECOND);
        read_wires();
        const int64_t pressed = clock_now();
        pty_send(first, press % 2 ? "a" : "d");
        for (int32_t told = 0; told < OTHER_PLAYERS && clock_now() - pressed < SECOND;
             told += read_wires())
            pty_pump(first, 0);
        delays[press] = clock_now() - pressed;
    }
    qsort(delays, PRESSES, sizeof *delays, by_size);
    /* A frame follows within one more tick, so this has two of the three. */
    bench_report("together: a key to every player's ponder, 99%",
                 (double)delays[PRESSES - 3] / MILLISECOND, "ms", AT_MOST, 33.3);
}

static void measure_crowd(void)
{
    struct pty *first =
        pty_start(80, 24, "exec ponder host court --map threes --set game_time=600");
    struct error error;
    pty_wait(first, "LIVE");
    for (int32_t i = 0; i < PEOPLE; i++) {
        require(lobby_connect("court1", &wires[i], &error));
        wire_say(&wires[i], "hello " WIRE_VERSION " 0 %s guest%d",
                 i < OTHER_PLAYERS ? "any" : "watch", i);
        wire_send(&wires[i]);
    }
    const struct pty authority = {.process = authority_process("court1")};
    const double used = pty_seconds(&authority);
    const int64_t began = clock_now();
    measure_keys(first);
    bench_report("together: the authority's processor",
                 (pty_seconds(&authority) - used) * 100 * SECOND / (double)(clock_now() - began),
                 "%", AT_MOST, 5);
    bench_report("together: the authority's memory",
                 (double)pty_status(&authority, "VmHWM:") / 1024, "MiB", AT_MOST, 16);
    kill(authority.process, SIGTERM);
    pty_free(first);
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
