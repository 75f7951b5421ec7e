/* What people say to a table, none of which is trusted. */
#include <string.h>
#include <strings.h>

#include "core/clock.h"
#include "core/text.h"
#include "match/spelling.h"
#include "share/seating.h"

#define QUIET (15 * SECOND)
#define QUIET_IN_TURNS (120 * SECOND)
#define GREETING_WAIT (5 * SECOND)
#define LONGEST_HALT (30 * SECOND)

enum {
    LINE_LIMIT = 512,
    LINES_A_SECOND = 300,
    ORDERS_A_TICK = 1024,
    NEWS_LIMIT = 64 * 1024,
    LABEL_CHARACTERS = 20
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
             table->match->head->over ? NULL : line_of("%s %s", person->label.text, news).text);
}

struct attendee *table_admit(struct table *table, int socket, uint32_t user, int64_t now)
{
    struct attendee *person = table->people;
    while (person < table->people + table->count &&
           (person->wire.socket >= 0 || seating_count(table, person) > 0))
        person++;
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
    struct error error;
    int32_t players = 0, willing = 0;
    for (const struct attendee *person = table->people; person < table->people + table->count;
         person++)
        if (is_connected(person) && person->role == PLAYER) {
            players++;
            willing += person->wants_rematch;
        }
    if (!table->match->head->over || willing == 0 || willing < players)
        return;
    table->spec.seed = dice_draw(table->spec.seed, 0, 0, hash_text("rematch"), 0) % 1000000;
    struct setup *setup = setup_new(&table->spec, &error);
    if (!setup) {
        for (int32_t i = 0; i < table->count; i++)
            table->people[i].wants_rematch = false;
        announce(table, line_of("No rematch: %.180s", error.text).text);
        return;
    }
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
    table_start_match(table, setup);
    announce(table, "A rematch.");
}

void table_drop(struct table *table, struct attendee *person)
{
    const bool watched = person->role == WATCHER;
    wire_close(&person->wire);
    person->left_at = table->now;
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

static bool has_chosen_name(const struct attendee *person)
{
    return strcmp(person->origin.text, "0") == 0;
}

/* A name that both chose shows that two connections of one account are one person. Without that,
 * only someone who has gone can be taken to have come back, and only from the same address. */
static bool is_same_person(const struct attendee *person, const struct attendee *other)
{
    const bool same_origin = strcmp(person->origin.text, other->origin.text) == 0;
    return other->role == PLAYER && other->user == person->user &&
           strcmp(other->name.text, person->name.text) == 0 &&
           (other->wire.socket < 0 ? same_origin || has_chosen_name(person)
                                   : same_origin && has_chosen_name(person));
}

/* The player that this is again, or NULL. Under fog they get their own seats whichever they ask
 * for, since another would show them the other side. */
static struct attendee *earlier_self(struct table *table, const struct attendee *person,
                                     const char *seat)
{
    for (struct attendee *other = table->people; other < table->people + table->count; other++)
        if (is_same_person(person, other) && seating_count(table, other) > 0 &&
            (!seat || match_has_fog(table->match) ||
             seating_holds(table, other, setup_find(table->setup, seat, NULL))))
            return other;
    return NULL;
}

static struct line label_for(const struct table *table, const struct attendee *person)
{
    const char *end = person->name.text;
    for (int32_t i = 0; i < LABEL_CHARACTERS && *end; i++)
        text_next_code(&end);
    const struct line stem = line_of("%.*s", (int)(end - person->name.text), person->name.text);
    struct line label = stem;
    for (int32_t i = 0, number = 2; i < table->count; i++)
        if (table->people[i].role == PLAYER &&
            strcmp(table->people[i].label.text, label.text) == 0) {
            label = line_of("%s %d", stem.text, number++);
            i = -1;
        }
    return label;
}

static bool sit_down(struct table *table, struct attendee *person, const char *seat,
                     struct error *error)
{
    struct attendee *earlier = earlier_self(table, person, seat);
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
    person->label = earlier ? earlier->label : label_for(table, person);
    person->role = PLAYER;
    set_present(table, person, true, sits ? "is back." : "has joined.");
    return true;
}

/* What follows "hello": VERSION ORIGIN any|watch|=AGENT NAME */
static bool greet(struct table *table, struct attendee *person, char *rest, struct error *error)
{
    const char *version = text_next_word(&rest), *origin = text_next_word(&rest),
               *wish = text_next_word(&rest);
    if (version && strcmp(version, WIRE_VERSION) != 0)
        return error_set(
            error, "The host runs ponder " WIRE_VERSION " and you run %.20s: both need the same",
            version);
    if (!wish)
        return error_set(error, "That was no greeting");
    if (strlen(rest = text_trim(rest)) > PERSON_NAME_LIMIT)
        return error_set(error, "A name has at most %d bytes", PERSON_NAME_LIMIT);
    person->name = line_of("%s", *rest ? rest : "guest");
    person->origin = word_of(*rest ? origin : "1");
    text_make_safe(person->name.text);
    if (strcmp(wish, "watch") != 0)
        return sit_down(table, person, *wish == '=' ? wish + 1 : NULL, error);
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
    table->played = true;
    return true;
}

static void halt(struct table *table, struct attendee *person, int64_t now)
{
    if (table->halted_until > 0) {
        table->halted_until = 0;
        announce(table, line_of("%s lets it go on.", person->label.text).text);
    } else if (person->halts < HALTS_EACH && !table->match->head->over) {
        person->halts++;
        table->halted_until = now + LONGEST_HALT;
        announce(
            table,
            line_of("%s has paused everyone, for up to 30 s (%d more allowed). Ctrl-P goes on.",
                    person->label.text, HALTS_EACH - person->halts)
                .text);
    } else {
        wire_say(&person->wire, "say You have no pause left for everyone.");
    }
}

/* A host who leaves before anyone has played or come leaves nothing worth keeping. */
static bool close_if_unplayed(struct table *table, const struct attendee *host, struct error *error)
{
    bool alone = !table->played;
    for (const struct attendee *other = table->people; other < table->people + table->count;
         other++)
        alone &= other == host || !(is_connected(other) || seating_count(table, other) > 0);
    table->closed = alone;
    return error_set(error, alone ? WIRE_CLOSED : "You have left");
}

enum request {
    REQUEST_ORDER,
    REQUEST_HERE,
    REQUEST_AWAY,
    REQUEST_HALT,
    REQUEST_REMATCH,
    REQUEST_CLOSE
};

static bool take_request(struct table *table, struct attendee *person, char *line, int64_t now,
                         struct error *error)
{
    static const char *const kinds[] = {"order", "here", "away", "halt", "rematch", "close", NULL};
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
    if (kind == REQUEST_CLOSE)
        return close_if_unplayed(table, person, error);
    if (kind < 0 || person->role != PLAYER)
        return kind >= 0;
    /* A turn waits for someone who is reading, up to its time limit. */
    if (kind == REQUEST_AWAY && table->setup->game->rules.awaits)
        return true;
    person->heard_at = now;
    if (kind == REQUEST_ORDER)
        return take_order(table, person, line, error);
    if (kind <= REQUEST_AWAY)
        set_present(table, person, kind == REQUEST_HERE,
                    kind == REQUEST_HERE ? "is back." : "is reading, and a brain plays on.");
    if (kind == REQUEST_HALT)
        halt(table, person, now);
    if (kind == REQUEST_REMATCH && table->match->head->over && !person->wants_rematch) {
        person->wants_rematch = true;
        announce(table, line_of("%s wants a rematch: Enter agrees.", person->label.text).text);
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
    const int32_t awaited = match_awaited_team(table->match);
    table->now = now;
    if (table->halted_until > 0 && now >= table->halted_until) {
        table->halted_until = 0;
        announce(table, "The pause is over.");
    }
    for (struct attendee *person = table->people; person < table->people + table->count; person++) {
        bool needed = !game->rules.awaits;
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
        if (now - person->heard_at > (game->rules.awaits ? QUIET_IN_TURNS : QUIET))
            set_present(table, person, false,
                        "has gone quiet, and a brain plays on until their next key.");
    }
}
