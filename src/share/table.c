/* The match and its log. The people are in seating.c. */
#include "share/table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "match/spelling.h"
#include "replay/recording_write.h"
#include "share/seating.h"

enum { CHUNK = 16 * 1024 };

static void log_head(struct table *table)
{
    struct timeline *timeline = timeline_new(table->setup, NULL);
    struct buffer head = {0};
    recording_put_head(&head, timeline, (struct recording_notes){PURPOSE_SHARED, TICK_LIMIT, 0});
    for (const char *line = head.data; *line; line += strcspn(line, "\n") + 1) {
        buffer_char(&table->log, '+');
        buffer_add(&table->log, line, strcspn(line, "\n") + 1);
    }
    table->head_length = table->log.length;
    buffer_free(&head);
    timeline_free(timeline);
}

void table_start_match(struct table *table, struct setup *setup)
{
    const int32_t before = table->match ? table->match->agent_count : 0;
    int32_t *holders = memory_new((size_t)setup->seats.count, sizeof *holders);
    for (int32_t agent = 0; agent < setup->seats.count; agent++) {
        const int32_t old =
            before > 0 ? setup_find(table->setup, setup->seats.items[agent].id.text, NULL) : NOBODY;
        holders[agent] = old >= 0 ? table->holders[old] : -1;
    }
    match_free(table->match);
    setup_free(table->setup);
    free(table->holders);
    table->setup = setup;
    table->match = match_new(setup);
    table->holders = holders;
    table->orders.count = 0;

    buffer_clear(&table->log);
    log_head(table);
    seating_apply(table);
}

bool table_open(struct table *table, const struct spec *spec, struct error *error)
{
    memset(table, 0, sizeof *table);
    table->spec = *spec;
    table->spec.person = true;
    struct setup *setup = setup_new(&table->spec, error);
    if (!setup)
        return false;
    table_start_match(table, setup);
    /* A rematch does not depend on a file still being there. */
    if (!setup_is_generated(table->setup) && !table->setup->map_is_scripted) {
        buffer_put(&table->map_text, table->setup->map_text);
        table->spec.map_text = table->map_text.data;
    }
    return true;
}

void table_free(struct table *table)
{
    for (int32_t i = 0; i < table->count; i++)
        wire_close(&table->people[i].wire);
    match_free(table->match);
    setup_free(table->setup);
    buffer_free(&table->log);
    buffer_free(&table->map_text);
    free(table->holders);
    free(table->orders.items);
}

bool table_may_step(const struct table *table)
{
    const struct game *game = table->setup->game;
    return !table->match->head->over && table->halted_until == 0 &&
           (table->orders.count > 0 || !game->drawing.pace ||
            game->drawing.pace(table->match) != PACE_PERSON);
}

void table_step(struct table *table)
{
    struct match *match = table->match;
    int32_t kept = 0;
    for (int32_t i = 0; i < table->orders.count; i++) {
        const struct order order = table->orders.items[i];
        if (!match->person[order.agent])
            continue;
        table->orders.items[kept++] = order;
        buffer_printf(&table->log, "%d order %s %s\n", match_tick(match),
                      setup_name(table->setup, order.agent), order_text(table->setup, &order).text);
    }
    match_step(match, &(struct tick_input){.orders = table->orders.items, .order_count = kept});
    table->orders.count = 0;
    if (match->head->over || match_tick(match) % TICKS_PER_SECOND == 0)
        buffer_printf(&table->log, "%d %s %016" PRIx64 "\n", match_tick(match),
                      match->head->over ? "end" : "hash", match_hash(match));
}

static bool is_told_the_match(const struct attendee *person)
{
    return person->role == PLAYER || person->role == WATCHER;
}

void table_tell(struct table *table, struct attendee *person)
{
    struct buffer *out = &person->wire.out;
    const int32_t length = table->log.length;
    if (!is_told_the_match(person) || out->length >= CHUNK)
        return;
    if (person->sent < length) {
        const char *start = table->log.data + person->sent;
        const char *end = strchr(start + int_min(CHUNK, length - person->sent) - 1, '\n') + 1;
        buffer_add(out, start, (size_t)(end - start));
        person->sent += (int32_t)(end - start);
    }
    if (person->sent >= table->head_length && !person->seats_told)
        seating_tell(table, person);
    /* The tick is told again while it stands still, as a sign of life. */
    if (person->sent == length && (person->told_tick != match_tick(table->match) ||
                                   table->now - person->told_at >= SECOND / 2)) {
        wire_say(&person->wire, "%d", person->told_tick = match_tick(table->match));
        person->told_at = table->now;
    }
}

bool table_owes(const struct table *table, const struct attendee *person)
{
    return person->wire.out.length > 0 ||
           (is_told_the_match(person) && person->sent < table->log.length);
}
