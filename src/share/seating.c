#include "share/seating.h"

#include <string.h>

#include "core/clock.h"
#include "replay/edit.h"

static const struct attendee *holder_of(const struct table *table, int32_t agent)
{
    return table->holders[agent] < 0 ? NULL : &table->people[table->holders[agent]];
}

/* A seat is its holder's while they are connected, even if a brain minds it, and for a while after.
 */
static bool is_taken(const struct table *table, int32_t agent)
{
    const struct attendee *holder = holder_of(table, agent);
    return holder &&
           (holder->wire.socket >= 0 || table->now - holder->left_at < SEAT_KEPT_SECONDS * SECOND);
}

bool seating_holds(const struct table *table, const struct attendee *person, int32_t agent)
{
    return agent >= 0 && holder_of(table, agent) == person;
}

void seating_apply(struct table *table)
{
    struct match *match = table->match;
    for (int32_t agent = 0; agent < match->agent_count && !match->head->over; agent++) {
        const bool steered = holder_of(table, agent) && holder_of(table, agent)->present;
        const struct edit edit = {.kind = EDIT_SEAT, .index = agent, .value = steered};
        if (match->person[agent] == steered)
            continue;
        edit_apply(match, &edit);
        buffer_printf(&table->log, "%d %s\n", match_tick(match),
                      edit_text(table->setup, &edit).text);
    }
}

static int32_t people_on(const struct table *table, int32_t side)
{
    int32_t count = 0;
    for (int32_t agent = 0; agent < table->match->agent_count; agent++)
        count += holder_of(table, agent) && table->setup->seats.items[agent].side == side;
    return count;
}

/* The first comer gets the person's usual seat. The next face them, or where the sides have
 * different tasks join them. A seat that someone has left is given away last. */
static int32_t best_seat(const struct table *table)
{
    const int32_t side =
        table->setup->game->uneven_sides || people_on(table, ALLY) <= people_on(table, ENEMY)
            ? ALLY
            : ENEMY;
    int32_t best = NOBODY, most = 0;
    for (int32_t agent = 0; agent < table->match->agent_count; agent++) {
        const struct seat *seat = &table->setup->seats.items[agent];
        const bool alive = match_agent(table->match, agent).alive || match_tick(table->match) == 0;
        const int32_t merit = 1 + 16 * !holder_of(table, agent) + 8 * alive +
                              4 * (seat->side == side) + 2 * seat->playable +
                              match_agent(table->match, agent).alive;
        if (!is_taken(table, agent) && merit > most) {
            best = agent;
            most = merit;
        }
    }
    return best;
}

int32_t seating_count(const struct table *table, const struct attendee *person)
{
    int32_t count = 0;
    for (int32_t agent = 0; agent < table->match->agent_count; agent++)
        count += seating_holds(table, person, agent);
    return count;
}

bool seating_claim(struct table *table, struct attendee *person, const char *id,
                   struct error *error)
{
    const int32_t agent = id ? setup_find(table->setup, id, error) : best_seat(table);
    if (agent < 0)
        return id ? agent != NOBODY && error_set(error, "'%s' is no agent", id)
                  : error_set(error, "every seat is taken; --watch looks on");
    if (is_taken(table, agent))
        return error_set(error,
                         holder_of(table, agent)->wire.socket >= 0
                             ? "%s is taken, by %s"
                             : "%s is kept for %s, who has dropped out",
                         id, holder_of(table, agent)->label.text);
    if (table->holders[agent] >= 0)
        table->people[table->holders[agent]].seats_told = false;
    const int32_t team = match_agent(table->match, agent).team;
    for (int32_t other = 0; other < table->match->agent_count; other++)
        if (other == agent || (!id && table->setup->game->rules.awaits && !is_taken(table, other) &&
                               match_agent(table->match, other).team == team))
            table->holders[other] = (int32_t)(person - table->people);
    return true;
}

void seating_tell(const struct table *table, struct attendee *person)
{
    buffer_put(&person->wire.out, "you");
    for (int32_t agent = 0; agent < table->match->agent_count; agent++)
        if (seating_holds(table, person, agent))
            buffer_printf(&person->wire.out, " %s", setup_name(table->setup, agent));
    buffer_char(&person->wire.out, '\n');
    person->seats_told = true;
}

static int32_t count_watchers(const struct table *table)
{
    int32_t count = 0;
    for (int32_t i = 0; i < table->count; i++)
        count += table->people[i].role == WATCHER && table->people[i].wire.socket >= 0;
    return count;
}

void seating_put_list(const struct table *table, struct wire *wire)
{
    const struct setup *setup = table->setup;
    const char *slash = strrchr(setup->map_name, '/');
    wire_say(wire, "live %s %d %d %d %.40s", setup->game->name, match_tick(table->match),
             count_watchers(table), table->match->head->over, slash ? slash + 1 : setup->map_name);
    for (int32_t agent = 0; agent < table->match->agent_count; agent++)
        wire_say(wire, "seat %s %d %s%s", setup_name(setup, agent),
                 int_max(0, match_agent(table->match, agent).team),
                 is_taken(table, agent) ? holder_of(table, agent)->label.text : "",
                 is_taken(table, agent) && holder_of(table, agent)->wire.socket < 0 ? " (gone)"
                                                                                    : "");
}

struct line seating_text(const struct table *table)
{
    struct line line = {""};
    for (int32_t side = ALLY; side <= ENEMY; side++)
        for (int32_t i = 0, named = 0; i < table->count; i++) {
            bool sits = false;
            for (int32_t agent = 0;
                 table->people[i].role == PLAYER && agent < table->match->agent_count; agent++)
                sits |= table->holders[agent] == i && table->setup->seats.items[agent].side == side;
            if (sits)
                line_add(&line, "%s%s%s",
                         named++ > 0    ? ", "
                         : line.text[0] ? " against "
                                        : "",
                         table->people[i].label.text, table->people[i].present ? "" : " (away)");
        }
    if (count_watchers(table) > 0)
        line_add(&line, "%s%d watching", line.text[0] ? "; " : "", count_watchers(table));
    return line;
}
