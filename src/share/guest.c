#include "share/guest.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/text.h"
#include "match/spelling.h"
#include "share/lobby.h"

#define PATIENCE (10 * SECOND)
#define SILENCE (3 * SECOND) /* an authority speaks every second */

enum { HEAD_LIMIT = 48 * 1024 * 1024, ORDERS_A_TICK = 4096, READS_AT_ONCE = 64 };

static bool lose(struct guest *guest, const char *why)
{
    if (!guest->remote.lost) {
        error_set(&guest->failure, "%s", why);
        guest->remote.notice = line_of("%.150s.%s", guest->failure.text,
                                       guest->remote.host_gone ? " The match so far is kept." : "");
    }
    guest->remote.lost = true;
    return false;
}

/* Whatever may come at any time. */
static bool take_news(struct guest *guest, const char *kind, char *rest)
{
    if (strcmp(kind, "refused") == 0)
        return lose(guest, rest);
    if (strcmp(kind, "halt") == 0)
        guest->remote.halted = *rest == '1';
    struct line *text = strcmp(kind, "say") == 0      ? &guest->remote.notice
                        : strcmp(kind, "people") == 0 ? &guest->remote.people
                                                      : NULL;
    if (text) {
        *text = line_of("%s", rest);
        text_make_safe(text->text);
    }
    return text || strcmp(kind, "halt") == 0;
}

/* True when the head is whole. */
static bool take_head_line(struct guest *guest, char *line)
{
    if (*line == '+') {
        buffer_printf(&guest->head, "%s\n", line + 1);
        return strcmp(line, "+start") == 0;
    }
    const char *kind = text_next_word(&line);
    if (!kind || !take_news(guest, kind, text_trim(line)))
        lose(guest, "The host sent something that is no match");
    return false;
}

struct timeline *guest_open_match(struct guest *guest, struct error *error)
{
    const int64_t deadline = clock_now() + PATIENCE;
    recording_free(&guest->recording);
    buffer_clear(&guest->head);
    free(guest->remote.holds);
    guest->remote.holds = NULL;
    guest->checked = guest->remote.live_tick = 0;
    guest->remote.over = guest->remote.rematch = false;
    for (bool whole = false; !whole && !guest->remote.lost;) {
        char *line = wire_next_line(&guest->wire);
        if (line)
            whole = take_head_line(guest, line);
        else if (guest->head.length + wire_pending(&guest->wire) > HEAD_LIMIT)
            lose(guest, "The host's match is too large");
        else if (!wire_wait(&guest->wire, deadline) || !wire_receive(&guest->wire))
            lose(guest, "The host does not answer");
    }
    if (guest->remote.lost) {
        *error = guest->failure;
        return NULL;
    }
    if (!recording_parse(&guest->recording, guest->games, "the host's match", guest->head.data,
                         (size_t)guest->head.length, error))
        return NULL;
    guest->remote.holds =
        memory_new((size_t)guest->recording.setup->seats.count, sizeof *guest->remote.holds);
    struct timeline *timeline = timeline_new(guest->recording.setup, NULL);
    guest->remote.receive(&guest->remote, timeline);
    return timeline;
}

void guest_free(struct guest *guest)
{
    wire_close(&guest->wire);
    buffer_free(&guest->head);
    recording_free(&guest->recording);
    free(guest->remote.holds);
}

static bool take_order(struct timeline *timeline, int32_t tick, char *rest, struct error *error)
{
    struct timed_order timed = {.tick = tick, .by_person = true};
    const char *id = text_next_word(&rest);
    if (!id || script_orders_at(&timeline->script, tick).count >= ORDERS_A_TICK ||
        !order_parse(timeline->setup, setup_find(timeline->setup, id, NULL), rest, &timed.order,
                     error))
        return false;
    *LIST_PUSH(timeline->script.orders) = timed;
    return true;
}

static bool take_seat(struct timeline *timeline, int32_t tick, const char *rest,
                      struct error *error)
{
    struct edit edit;
    if (script_edits_at(&timeline->script, tick).count >= ORDERS_A_TICK ||
        !edit_parse(timeline->setup, EDIT_SEAT, rest, &edit, error))
        return false;
    edit.tick = tick;
    if (tick > timeline->end) {
        script_add_edit(&timeline->script, &edit);
        return true;
    }
    const int32_t cursor = timeline_tick(timeline);
    timeline_seek_end(timeline);
    timeline_edit(timeline, edit);
    timeline_seek(timeline, cursor);
    return true;
}

static bool take_seats(struct guest *guest, char *rest)
{
    const struct setup *setup = guest->recording.setup;
    memset(guest->remote.holds, 0, (size_t)setup->seats.count * sizeof *guest->remote.holds);
    for (const char *id; (id = text_next_word(&rest));) {
        if (setup_find(setup, id, NULL) < 0)
            return false;
        guest->remote.has_played = guest->remote.holds[setup_find(setup, id, NULL)] = true;
    }
    return true;
}

/* A line that starts with a tick, which never goes back. */
static bool take_timed(struct guest *guest, struct timeline *timeline, const char *number,
                       char *rest)
{
    const char *kind = text_next_word(&rest);
    struct error ignored;
    int64_t tick;
    if (!text_to_int(number, guest->remote.live_tick,
                     int_min(TICK_LIMIT, guest->remote.live_tick + TICKS_PER_SECOND), &tick))
        return false;
    guest->remote.live_tick = (int32_t)tick;
    if (!kind)
        return true;
    if (strcmp(kind, "order") == 0)
        return take_order(timeline, guest->remote.live_tick, rest, &ignored);
    if (strcmp(kind, "seat") == 0)
        return take_seat(timeline, guest->remote.live_tick, rest, &ignored);
    const int32_t count = guest->recording.checkpoints.count;
    guest->remote.over |= strcmp(kind, "end") == 0;
    if (count == 0 || guest->recording.checkpoints.items[count - 1].tick < guest->remote.live_tick)
        *LIST_PUSH(guest->recording.checkpoints) =
            (struct checkpoint){guest->remote.live_tick, 0, strtoull(rest, NULL, 16)};
    return guest->remote.over || strcmp(kind, "hash") == 0;
}

static bool take_line(struct guest *guest, struct timeline *timeline, char *line)
{
    const char *kind = text_next_word(&line);
    if (!kind)
        return false;
    if (*kind >= '0' && *kind <= '9')
        return take_timed(guest, timeline, kind, line);
    if (strcmp(kind, "you") == 0)
        return take_seats(guest, line);
    guest->remote.rematch = strcmp(kind, "again") == 0;
    return guest->remote.rematch || take_news(guest, kind, text_trim(line));
}

/* A connection may also have been dropped by a match that goes on. */
static void lose_connection(struct guest *guest)
{
    struct wire wire;
    struct error ignored;
    guest->remote.host_gone = !lobby_connect(guest->id.text, &wire, &ignored);
    wire_close(&wire);
    lose(guest, !guest->remote.host_gone ? "The connection was dropped"
                : guest->remote.over     ? "The host has closed the match"
                                         : "The host has gone");
}

static void receive(struct remote *remote, struct timeline *timeline)
{
    struct guest *guest = guest_of(remote);
    for (int32_t reads = 0; !guest->remote.lost && !guest->remote.rematch;) {
        char *line = wire_next_line(&guest->wire);
        const int32_t pending = wire_pending(&guest->wire);
        guest->heard_at = line ? clock_now() : guest->heard_at;
        if (line ? !take_line(guest, timeline, line) : pending > HEAD_LIMIT)
            lose(guest, "The host sent something that is no match");
        else if (!line && reads++ < READS_AT_ONCE && !wire_receive(&guest->wire))
            lose_connection(guest);
        else if (!line && wire_pending(&guest->wire) == pending)
            break;
    }
    const bool silent = clock_now() - guest->heard_at >= SILENCE;
    if (silent != guest->remote.silent && !guest->remote.lost)
        guest->remote.notice =
            line_of(silent ? "The host has stopped answering." : "The host answers again.");
    guest->remote.silent = silent;
}

int64_t guest_silent_at(const struct guest *guest)
{
    return guest->remote.lost || guest->remote.silent ? NEVER : guest->heard_at + SILENCE;
}

bool guest_leave(struct guest *guest)
{
    const int64_t deadline = clock_now() + SECOND;
    bool closed = false;
    guest->remote.say(&guest->remote, "close");
    while (!guest->remote.lost && wire_wait(&guest->wire, deadline) && wire_receive(&guest->wire))
        for (const char *line; (line = wire_next_line(&guest->wire));)
            closed |= strcmp(line, "refused " WIRE_CLOSED) == 0;
    return closed;
}

static bool agrees(struct remote *remote, const struct match *match)
{
    struct guest *guest = guest_of(remote);
    const struct checkpoint *all = guest->recording.checkpoints.items;
    while (guest->checked < guest->recording.checkpoints.count &&
           all[guest->checked].tick < match_tick(match))
        guest->checked++;
    if (guest->checked == guest->recording.checkpoints.count ||
        all[guest->checked].tick > match_tick(match) ||
        all[guest->checked].hash == match_hash(match))
        return true;
    guest->remote.live_tick = match_tick(match);
    guest->remote.lost = false;
    return lose(
        guest,
        line_of("At tick %d this ponder and the host's no longer agree", match_tick(match)).text);
}

static void say(struct remote *remote, const char *word)
{
    struct guest *guest = guest_of(remote);
    if (guest->remote.lost)
        return;
    wire_say(&guest->wire, "%s", word);
    wire_send(&guest->wire);
}

static void send_orders(struct remote *remote, const struct setup *setup,
                        const struct order *orders, int32_t count)
{
    struct guest *guest = guest_of(remote);
    for (int32_t i = 0; i < count && !guest->remote.lost; i++)
        wire_say(&guest->wire, "order %s %s", setup_name(setup, orders[i].agent),
                 order_text(setup, &orders[i]).text);
    guest->remote.say(&guest->remote, "here");
}

struct guest guest_on(int socket, const struct game *const *games)
{
    return (struct guest){
        .remote = {.receive = receive, .agrees = agrees, .send_orders = send_orders, .say = say},
        .wire.socket = socket,
        .games = games};
}

bool guest_join(struct guest *guest, const struct game *const *games, const char *id,
                struct greeting greeting, struct error *error)
{
    *guest = guest_on(-1, games);
    guest->id = word_of(id);
    guest->heard_at = clock_now();
    if (!lobby_connect(id, &guest->wire, error))
        return false;
    wire_say(&guest->wire, "hello " WIRE_VERSION " %lu %s%.40s %s", (unsigned long)greeting.origin,
             greeting.watches ? "watch"
             : greeting.seat  ? "="
                              : "any",
             greeting.seat && !greeting.watches ? greeting.seat : "", greeting.name);
    wire_send(&guest->wire);
    return true;
}
