#include "share/authority.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"
#include "share/lobby.h"
#include "share/table.h"

#define TICK (SECOND / TICKS_PER_SECOND)
#define CATCH_UP (250 * MILLISECOND)
#define WATCHERS_EVERY (50 * MILLISECOND)
#define LONG_EMPTY (600 * SECOND)
#define LONG_OVER (300 * SECOND)

enum { QUICK_PACE = 8 };

struct authority {
    struct table table;
    int listener;
    int64_t next_tick, next_watchers;
    int64_t busy_at,
        running_at; /* when someone was last there, and when the match last was not over */
};

static volatile sig_atomic_t told_to_end;

static void on_signal(int number)
{
    told_to_end = number;
}

static void admit(struct authority *authority, int64_t now)
{
    uint32_t user;
    const int socket = accept(authority->listener, NULL, NULL);
    if (socket >= 0 &&
        !(lobby_peer(socket, &user) && table_admit(&authority->table, socket, user, now))) {
        struct wire wire = {.socket = socket};
        wire_say(&wire, "refused This match is full");
        wire_send(&wire);
        wire_close(&wire);
    }
}

/* With nobody there the clock stands still, so that they find the match as they left it. */
static bool is_running(const struct table *table)
{
    return table_may_step(table) && table_connected(table) > 0;
}

static void run_ticks(struct authority *authority, int64_t now)
{
    struct table *table = &authority->table;
    const struct game *game = table->setup->game;
    authority->next_tick = fix_max(authority->next_tick, now - CATCH_UP);
    while (is_running(table) && authority->next_tick <= now) {
        table_step(table);
        authority->next_tick += game->drawing.pace && game->drawing.pace(table->match) == PACE_QUICK
                                    ? TICK / QUICK_PACE
                                    : TICK;
    }
}

/* Watchers are told less often, which spares most of the writes. */
static void tell_everyone(struct authority *authority, int64_t now)
{
    struct table *table = &authority->table;
    const bool watchers_too = now >= authority->next_watchers || !is_running(table);
    if (watchers_too)
        authority->next_watchers = now + WATCHERS_EVERY;
    for (int32_t pass = 0; pass < 2; pass++)
        for (struct attendee *person = table->people; person < table->people + table->count;
             person++) {
            if (person->wire.socket < 0 || (person->role == WATCHER) != pass ||
                (pass == 1 && !watchers_too && !table_owes(table, person)))
                continue;
            table_tell(table, person);
            if (!wire_send(&person->wire) ||
                (person->role == LEAVING && person->wire.out.length == 0))
                table_drop(table, person);
        }
}

static void wait_and_hear(struct authority *authority)
{
    struct table *table = &authority->table;
    struct pollfd files[PERSON_LIMIT + 1];
    const int32_t count = table->count;
    const bool was_running = is_running(table);
    for (int32_t i = 0; i < count; i++)
        files[i] = (struct pollfd){
            table->people[i].wire.socket,
            (short)(POLLIN | (table_owes(table, &table->people[i]) ? POLLOUT : 0)), 0};
    files[count] = (struct pollfd){authority->listener, POLLIN, 0};
    const int64_t wait = was_running ? fix_max(0, authority->next_tick - clock_now()) : SECOND;
    poll(files, (nfds_t)count + 1, (int)((wait + MILLISECOND - 1) / MILLISECOND));
    const int64_t now = clock_now();
    if (!was_running)
        authority->next_tick = now;
    table_tend(table, now);
    for (int32_t i = 0; i < count; i++) {
        struct attendee *person = &table->people[i];
        if (!(files[i].revents & ~POLLOUT) || person->wire.socket < 0)
            continue;
        if (wire_receive(&person->wire))
            table_hear(table, person, now);
        else
            table_drop(table, person);
    }
    if (files[count].revents)
        admit(authority, now);
}

static bool goes_on(struct authority *authority, int64_t now)
{
    const bool over = authority->table.match->head->over,
               busy = table_connected(&authority->table) > 0;
    authority->busy_at = busy ? now : authority->busy_at;
    authority->running_at = over ? authority->running_at : now;
    return !told_to_end && (busy || !authority->table.closed) && (busy || !over) &&
           now - authority->busy_at < LONG_EMPTY && now - authority->running_at < LONG_OVER;
}

static void leave_the_terminal(int listener)
{
    static const int ignored[] = {SIGHUP, SIGINT, SIGPIPE, SIGWINCH, SIGTSTP};
    static const int usual[] = {SIGQUIT, SIGCONT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (int32_t i = 0; i < COUNT(ignored); i++)
        signal(ignored[i], SIG_IGN);
    for (int32_t i = 0; i < COUNT(usual); i++)
        signal(usual[i], SIG_DFL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal}, NULL);
    const int nothing = open("/dev/null", O_RDWR);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        dup2(nothing, file);
    file_close_others(listener);
}

static _Noreturn void serve(struct authority *authority, const char *id)
{
    setsid();
    /* Its parent ends at once, so that nobody has to wait for it. */
    const pid_t child = fork();
    if (child != 0)
        _exit(child < 0);
    leave_the_terminal(authority->listener);
    /* Again, so that the system names this process as the peer, and not the one that began it. */
    listen(authority->listener, SOMAXCONN);
    authority->busy_at = authority->running_at = authority->next_tick = clock_now();
    while (goes_on(authority, clock_now())) {
        wait_and_hear(authority);
        run_ticks(authority, clock_now());
        tell_everyone(authority, clock_now());
    }
    lobby_remove(id);
    _exit(0);
}

bool authority_start(const struct spec *spec, struct word *id, struct error *error)
{
    struct authority *authority = memory_new(1, sizeof *authority);
    int status = 1;
    if (table_open(&authority->table, spec, error) &&
        (authority->listener = lobby_listen(spec->game->name, id, error)) >= 0) {
        const pid_t child = fork();
        if (child == 0)
            serve(authority, id->text);
        while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
            continue;
        if (status != 0)
            error_set(error, "cannot start the match's process");
        close(authority->listener);
    }
    table_free(&authority->table);
    free(authority);
    return status == 0;
}
