/* What people say to a table, none of which is trusted. */
#include <string.h>
#include <strings.h>

#include "core/clock.h"
#include "core/text.h"
#include "match/spelling.h"
#include "session/seating.h"

#define QUIET (15 * SECOND)
#define QUIET_IN_TURNS (120 * SECOND)
#define GREETING_WAIT (5 * SECOND)
#define LONGEST_HALT (30 * SECOND)

enum {
    LINE_LIMIT = 512,
    LINES_A_SECOND = 300,
    ORDERS_A_TICK = 1024,
    NEWS_LIMIT = 64 * 1024,
    NAME_BYTES = 24
};

static bool is_connected(const struct attendee *person)
{
    return person->wire.socket >= 0 && (person->role == PLAYER || person->role == WATCHER);
}

int32_t table_connected(const struct table *table)
{
    int32_t count = 0;
    for (int32_t i = 0; i < table->count; i++)
        count += is_connected(&table->people[i]);
    return count;
}

/* Someone who does not read misses the news, and nothing else. `news` may be NULL. */
static void announce(struct table *table, const char *news)
{
    const struct line people = seating_text(table);
    for (struct attendee *person = table->people; person < table->people + table->count; person++) {
        if (!is_connected(person) || person->wire.out.length > NEWS_LIMIT)
            continue;
        wire_say(&person->wire, "people %s", people.text);
        wire_say(&person->wire, "halt %d", table->halted_until > 0);
        if (news)
            wire_say(&person->wire, "say %s", news);
    }
}

static void set_present(struct table *table, struct attendee *person, bool present,
                        const char *news)
{
    if (person->role != PLAYER || person->present == present)
        return;
    person->present = present;
    seating_apply(table);
    announce(table,
             table->match->head->over ? NULL : line_of("%s %s", person->name.text, news).text);
}

struct attendee *table_admit(struct table *table, int socket, uint32_t user, int64_t now)
{
    struct attendee *person = table->people;
    for (; person < table->people + table->count; person++) {
        bool sits = false;
        for (int32_t agent = 0; agent < table->match->agent_count; agent++)
            sits |= seating_holds(table, person, agent);
        if (person->wire.socket < 0 && !sits)
            break;
    }
    if (person == table->people + PERSON_LIMIT)
        return NULL;
    table->count = int_max(table->count, (int32_t)(person - table->people) + 1);
    *person = (struct attendee){.wire.socket = socket,
                                .user = user,
                                .heard_at = now,
                                .allowed_at = now,
                                .allowance = LINES_A_SECOND};
    return person;
}

static void consider_rematch(struct table *table)
{
    struct error ignored;
    int32_t players = 0, willing = 0;
    for (const struct attendee *person = table->people; person < table->people + table->count;
         person++)
        if (is_connected(person) && person->role == PLAYER) {
            players++;
            willing += person->wants_rematch;
        }
    if (!table->match->head->over || willing == 0 || willing < players)
        return;
    /* Everyone gets the rest of this match first. */
    for (struct attendee *person = table->people; person < table->people + table->count; person++) {
        if (is_connected(person)) {
            buffer_put(&person->wire.out, table->log.data + person->sent);
            wire_say(&person->wire, "again");
        }
        person->present = is_connected(person) && person->role == PLAYER;
        person->sent = person->told_tick = person->halts = 0;
        person->seats_told = person->wants_rematch = false;
    }
    table->spec.seed = dice_draw(table->spec.seed, 0, 0, hash_text("rematch"), 0) % 1000000;
    if (table_start_match(table, &ignored))
        announce(table, "A rematch.");
}

void table_drop(struct table *table, struct attendee *person)
{
    const bool watched = person->role == WATCHER;
    wire_close(&person->wire);
    person->present = person->role == PLAYER; /* so that it is news, even of one who was away */
    set_present(table, person, false, "has dropped out, and a brain plays on.");
    if (watched)
        announce(table, NULL);
    consider_rematch(table);
}

static void refuse(struct table *table, struct attendee *person, const char *why)
{
    wire_say(&person->wire, "refused %s", why);
    wire_send(&person->wire);
    table_drop(table, person);
}

/* The player that this is again, or NULL. */
static struct attendee *earlier_self(struct table *table, const struct attendee *person,
                                     const char *seat, bool shared_name)
{
    for (struct attendee *other = table->people; other < table->people + table->count; other++)
        if (other->role == PLAYER && other->user == person->user &&
            strcmp(other->name.text, person->name.text) == 0 && !(shared_name && other->present) &&
            (!seat || seating_holds(table, other, setup_find(table->setup, seat, NULL))))
            return other;
    return NULL;
}

static bool sit_down(struct table *table, struct attendee *person, const char *seat,
                     bool shared_name, struct error *error)
{
    struct attendee *earlier = earlier_self(table, person, seat, shared_name);
    bool sits = false;
    for (int32_t agent = 0; earlier && agent < table->match->agent_count; agent++)
        if (seating_holds(table, earlier, agent)) {
            table->holders[agent] = (int32_t)(person - table->people);
            sits = true;
        }
    if (earlier) {
        person->halts = earlier->halts;
        earlier->role = LEAVING;
        earlier->present = false;
        if (earlier->wire.socket >= 0)
            refuse(table, earlier, "You have joined again from another terminal");
    }
    if (!sits && !seating_claim(table, person, seat, error))
        return false;
    person->role = PLAYER;
    set_present(table, person, true, sits ? "is back." : "has joined.");
    return true;
}

/* What follows "hello": VERSION SHARED any|watch|=AGENT NAME */
static bool greet(struct table *table, struct attendee *person, char *rest, struct error *error)
{
    const char *version = text_next_word(&rest), *shared = text_next_word(&rest),
               *wish = text_next_word(&rest);
    if (version && strcmp(version, WIRE_VERSION) != 0)
        return error_set(
            error, "The host runs ponder " WIRE_VERSION " and you run %.20s: both need the same",
            version);
    if (!wish)
        return error_set(error, "That was no greeting");
    person->name = word_of(line_of("%.*s", NAME_BYTES, text_trim(rest)).text);
    text_make_safe(person->name.text);
    if (!person->name.text[0])
        person->name = word_of("guest");
    if (strcmp(wish, "watch") != 0)
        return sit_down(table, person, *wish == '=' ? wish + 1 : NULL, *shared == '1', error);
    person->role = WATCHER;
    announce(table, NULL);
    return true;
}

static bool take_order(struct table *table, struct attendee *person, char *rest,
                       struct error *error)
{
    const char *id = text_next_word(&rest);
    const int32_t agent = id ? setup_find(table->setup, id, NULL) : NOBODY;
    struct order order;
    if (!order_parse(table->setup, int_max(0, agent), rest, &order, error))
        return false;
    /* An order for a seat that has just changed hands is late, not wicked. */
    if (!seating_holds(table, person, agent) || table->halted_until > 0 ||
        table->orders.count == ORDERS_A_TICK)
        return true;
    set_present(table, person, true, "is back.");
    *LIST_PUSH(table->orders) = order;
    return true;
}

static void halt(struct table *table, struct attendee *person, int64_t now)
{
    if (table->halted_until > 0) {
        table->halted_until = 0;
        announce(table, line_of("%s lets it go on.", person->name.text).text);
    } else if (person->halts < HALTS_EACH && !table->match->head->over) {
        person->halts++;
        table->halted_until = now + LONGEST_HALT;
        announce(
            table,
            line_of("%s has paused everyone, for up to 30 s (%d more allowed). Ctrl-P goes on.",
                    person->name.text, HALTS_EACH - person->halts)
                .text);
    } else {
        wire_say(&person->wire, "say You have no pause left for everyone.");
    }
}

static bool take_request(struct table *table, struct attendee *person, char *line, int64_t now,
                         struct error *error)
{
    static const char *const kinds[] = {"order", "here", "away", "halt", "rematch", NULL};
    const char *word = text_next_word(&line);
    if (word && person->role == JUST_CONNECTED && strcmp(word, "list") == 0) {
        seating_put_list(table, &person->wire);
        person->role = LEAVING;
        return true;
    }
    if (person->role == JUST_CONNECTED)
        return word && strcmp(word, "hello") == 0 ? greet(table, person, line, error)
                                                  : error_set(error, "That was no greeting");
    const int32_t kind = TABLE_NEED(kinds, word ? word : "", "request", error);
    if (kind < 0 || person->role != PLAYER)
        return kind >= 0;
    person->heard_at = now;
    if (kind == 0)
        return take_order(table, person, line, error);
    if (kind <= 2)
        set_present(table, person, kind == 1,
                    kind == 1 ? "is back." : "is reading, and a brain plays on.");
    if (kind == 3)
        halt(table, person, now);
    if (kind == 4 && table->match->head->over && !person->wants_rematch) {
        person->wants_rematch = true;
        announce(table, line_of("%s wants a rematch: Enter agrees.", person->name.text).text);
        consider_rematch(table);
    }
    return true;
}

void table_hear(struct table *table, struct attendee *person, int64_t now)
{
    const int64_t earned = (now - person->allowed_at) * LINES_A_SECOND / SECOND;
    person->allowance = (int32_t)fix_min(LINES_A_SECOND, person->allowance + earned);
    person->allowed_at += earned * SECOND / LINES_A_SECOND;
    struct error error;
    for (char *line; person->wire.socket >= 0 && (line = wire_next_line(&person->wire));)
        if (--person->allowance < 0 || strlen(line) > LINE_LIMIT)
            refuse(table, person, "You sent too much, too fast");
        else if (!take_request(table, person, line, now, &error))
            refuse(table, person, error.text);
    if (wire_pending(&person->wire) > LINE_LIMIT)
        refuse(table, person, "You sent too much, too fast");
}

void table_tend(struct table *table, int64_t now)
{
    const struct game *game = table->setup->game;
    const int32_t awaited = game->awaits ? game->awaits(table->match) : NO_TEAM;
    if (table->halted_until > 0 && now >= table->halted_until) {
        table->halted_until = 0;
        announce(table, "The pause is over.");
    }
    for (struct attendee *person = table->people; person < table->people + table->count; person++) {
        bool needed = !game->awaits;
        for (int32_t agent = 0; person->present && !needed && agent < table->match->agent_count;
             agent++)
            needed = seating_holds(table, person, agent) &&
                     match_agent(table->match, agent).team == awaited;
        if (person->role == PLAYER &&
            (!needed || table->halted_until > 0 || table->match->head->over))
            person->heard_at = now;
        if (person->wire.socket >= 0 && !is_connected(person) &&
            now - person->heard_at > GREETING_WAIT)
            table_drop(table, person);
        if (now - person->heard_at > (game->awaits ? QUIET_IN_TURNS : QUIET))
            set_present(table, person, false,
                        "has gone quiet, and a brain plays on until their next key.");
    }
}
