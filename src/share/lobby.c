#include "share/lobby.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "store/store.h"

enum { MATCH_LIMIT = 200, BACKLOG = 128, ANSWER_LIMIT = 1024 * 1024 };

/* -1, with errno set, if it cannot be opened. */
static int open_lobby(bool make, struct error *error)
{
    const char *given = getenv("PONDER_LOBBY");
    struct buffer path = {0};
    int folder = -1;
    if (given && *given)
        buffer_put(&path, given);
    if ((path.length > 0 || store_path(&path, "lobby", error)) &&
        (!make || file_make_folder(path.data, error)) &&
        (folder = open(path.data, O_RDONLY | O_DIRECTORY)) < 0)
        error_at(error, path.data, 0, "%s", errno == ENOENT ? "no match is live" : strerror(errno));
    const int failure = errno;
    buffer_free(&path);
    errno = failure;
    return folder;
}

/* A socket's address has room for about a hundred bytes, so it is reached from inside the folder.
 * Returns the socket, or -1 with errno set. */
static int reach(int folder, const char *id, bool listens)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const int here = open(".", O_RDONLY), made = socket(AF_UNIX, SOCK_STREAM, 0);
    snprintf(address.sun_path, sizeof address.sun_path, "%s", id);
    /* The folder's permissions decide, not the socket's. */
    const mode_t mask = umask(0);
    const bool ok = made >= 0 && fcntl(made, F_SETFL, O_NONBLOCK) == 0 && fchdir(folder) == 0 &&
                    (listens ? bind(made, (struct sockaddr *)&address, sizeof address) == 0 &&
                                   listen(made, BACKLOG) == 0
                             : connect(made, (struct sockaddr *)&address, sizeof address) == 0);
    const int failure = errno;
    umask(mask);
    if (here >= 0) {
        (void)!fchdir(here);
        close(here);
    }
    if (!ok && made >= 0)
        close(made);
    errno = failure;
    return ok ? made : -1;
}

/* One that has only just been made may have yet to listen. */
static int connect_or_clear(int folder, const char *id)
{
    struct stat status;
    if (fstatat(folder, id, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISSOCK(status.st_mode)) {
        errno = ENOENT;
        return -1;
    }
    int made = reach(folder, id, false);
    if (made < 0 && errno == ECONNREFUSED && usleep(20000) == 0 &&
        (made = reach(folder, id, false)) < 0 && errno == ECONNREFUSED) {
        unlinkat(folder, id, 0);
        errno = ENOENT;
    }
    return made;
}

int lobby_listen(const char *game, struct word *id, struct error *error)
{
    const int folder = open_lobby(true, error);
    int made = -1;
    errno = EADDRINUSE;
    for (int32_t number = 1;
         folder >= 0 && made < 0 && errno == EADDRINUSE && number <= MATCH_LIMIT; number++) {
        *id = word_of(line_of("%s%d", game, number).text);
        const int other = connect_or_clear(folder, id->text);
        if (other >= 0)
            close(other);
        made = reach(folder, id->text, true);
    }
    if (folder >= 0 && made < 0)
        error_set(error, "cannot open a match in the lobby: %s",
                  errno == EADDRINUSE ? "it is full" : strerror(errno));
    if (folder >= 0)
        close(folder);
    return made;
}

void lobby_remove(const char *id)
{
    struct error ignored;
    const int folder = open_lobby(false, &ignored);
    if (folder < 0)
        return;
    unlinkat(folder, id, 0);
    close(folder);
}

static bool is_id(const char *word)
{
    return *word && !word[strspn(word, TEXT_PLAIN_NAME)] && strlen(word) < sizeof(struct word);
}

bool lobby_connect(const char *id, struct wire *wire, struct error *error)
{
    const int folder = open_lobby(false, error);
    errno = ENOENT;
    *wire = (struct wire){.socket = folder >= 0 && is_id(id) ? connect_or_clear(folder, id) : -1};
    if (folder >= 0 && wire->socket < 0)
        error_set(error, "cannot join '%.40s': %s", id,
                  errno == ENOENT ? "no such match is live; 'ponder list live' shows those that are"
                                  : strerror(errno));
    if (folder >= 0)
        close(folder);
    return wire->socket >= 0;
}

bool lobby_peer(int socket, uint32_t *user)
{
#ifdef __linux__
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *user = peer.uid;
#else
    uid_t id = 0;
    gid_t group;
    const bool known = getpeereid(socket, &id, &group) == 0;
    *user = id;
#endif
    return known;
}

static struct word safe_word(const char *text)
{
    struct word word = word_of(text);
    text_make_safe(word.text);
    return word;
}

static bool next_number(char **rest, int32_t *value)
{
    const char *word = text_next_word(rest);
    int64_t number = 0;
    const bool ok = word && text_to_int(word, 0, INT32_MAX, &number);
    *value = (int32_t)number;
    return ok;
}

bool lobby_read_line(struct live_match *match, char *line)
{
    const char *kind = text_next_word(&line), *name = text_next_word(&line);
    int32_t number = 0;
    if (!name || !next_number(&line, &number))
        return false;
    if (strcmp(kind, "seat") == 0) {
        text_make_safe(line);
        *LIST_PUSH(match->seats) =
            (struct live_seat){safe_word(name), line_of("%s", text_trim(line)), number};
        return true;
    }
    match->game = safe_word(name);
    match->tick = int_min(number, TICK_LIMIT);
    const bool ok = strcmp(kind, "live") == 0 && next_number(&line, &match->watchers) &&
                    next_number(&line, &number);
    match->over = number;
    match->map = safe_word(text_trim(line));
    return ok;
}

static bool ask(const char *id, struct live_match *match)
{
    const int64_t deadline = clock_now() + SECOND;
    struct wire wire;
    struct error ignored;
    *match = (struct live_match){.id = word_of(id)};
    bool ok = lobby_connect(id, &wire, &ignored);
    wire_say(&wire, "list");
    ok = ok && wire_send(&wire);
    while (ok && (ok = wire_wait(&wire, deadline) && wire.in.length < ANSWER_LIMIT) &&
           wire_receive(&wire))
        continue;
    for (char *line; ok && (line = wire_next_line(&wire));)
        ok = lobby_read_line(match, line);
    wire_close(&wire);
    return ok && match->game.text[0];
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const struct live_match *)a)->id.text, ((const struct live_match *)b)->id.text);
}

struct live_list lobby_list(void)
{
    struct live_list list = {0};
    const int folder = open_lobby(false, &list.why);
    list.barred = folder < 0 && errno != ENOENT;
    DIR *entries = folder >= 0 ? fdopendir(folder) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        struct live_match match;
        if (ask(entry->d_name, &match))
            *LIST_PUSH(list.all) = match;
        else
            free(match.seats.items);
    }
    if (entries)
        closedir(entries);
    if (list.all.count > 0)
        qsort(list.all.items, (size_t)list.all.count, sizeof *list.all.items, by_id);
    return list;
}

void lobby_list_free(struct live_list *list)
{
    for (int32_t i = 0; i < list->all.count; i++)
        free(list->all.items[i].seats.items);
    free(list->all.items);
    *list = (struct live_list){0};
}

struct line live_match_text(const struct live_match *match)
{
    struct line line = line_of("%s on %s, %s", match->game.text, match->map.text,
                               match->over ? "over" : text_clock(match->tick).text);
    int32_t people = 0;
    for (int32_t i = 0; i < match->seats.count; i++) {
        const char *holder = match->seats.items[i].holder.text;
        bool told = !*holder;
        for (int32_t k = 0; k < i; k++)
            told |= strcmp(match->seats.items[k].holder.text, holder) == 0;
        if (!told)
            line_add(&line, "%s%s", people++ > 0 ? ", " : ": ", holder);
    }
    if (people == 0)
        line_add(&line, ": nobody is playing");
    if (match->watchers > 0)
        line_add(&line, "; %d watching", match->watchers);
    return line;
}
