/* A tournament's ratings and tables. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/text.h"
#include "query/standings.h"

struct place {
    struct interval rating;
    const struct entrant *entrant;
    int32_t index;
    int32_t group; /* from 1; 0 if it has no rating */
};

struct table {
    const struct league *league;
    struct place *places; /* group by group, the best first, and the unrated last */
    int32_t groups, width;
};

static int best_first(const void *a, const void *b)
{
    const struct place *first = a, *second = b;
    const double lead = second->rating.value - first->rating.value;
    if (first->group != second->group)
        return first->group == 0 ? 1 : second->group == 0 ? -1 : first->group - second->group;
    return lead > 1e-4    ? 1
           : lead < -1e-4 ? -1
                          : strcmp(first->entrant->name.text, second->entrant->name.text);
}

static struct pairing pairing_of(const struct league *league, int32_t a, int32_t b)
{
    return league->pairings[a * league->count + b];
}

static struct pairing total_of(const struct league *league, int32_t own)
{
    struct pairing total = {0};
    for (int32_t other = 0; other < league->count; other++) {
        total.wins += pairing_of(league, own, other).wins;
        total.draws += pairing_of(league, own, other).draws;
        total.losses += pairing_of(league, own, other).losses;
    }
    return total;
}

/* Of real matches. */
static struct pairing record_of(const struct league *league, const struct place *place)
{
    return league->compares ? place->entrant->record : total_of(league, place->index);
}

/* The share of one core that it takes to play in real time. */
static double cost_of(const struct entrant *entrant)
{
    return (double)entrant->cost * TICKS_PER_SECOND / (double)SECOND / (double)entrant->cost_ticks;
}

static void put_counts(struct buffer *out, struct pairing pairing, bool compared)
{
    json_whole(out, compared ? "better" : "wins", pairing.wins);
    json_whole(out, compared ? "same" : "draws", pairing.draws);
    json_whole(out, compared ? "worse" : "losses", pairing.losses);
}

static void put_real_or_null(struct buffer *out, const char *key, double value, bool known)
{
    if (known)
        json_real(out, key, value);
    else
        json_text(out, key, NULL);
}

static void put_rating(struct buffer *out, const struct league *league, const struct place *place)
{
    const struct entrant *entrant = place->entrant;
    json_record(out, "rating");
    json_text(out, "name", entrant->name.text);
    put_real_or_null(out, "elo", place->rating.value, place->group);
    put_real_or_null(out, "low", place->rating.low, place->group);
    put_real_or_null(out, "high", place->rating.high, place->group);
    put_counts(out, record_of(league, place), false);
    json_whole(out, "forfeits", entrant->forfeits);
    json_text(out, "forfeit", entrant->forfeits > 0 ? entrant->forfeit.text : NULL);
    json_text(out, "worst_loss", entrant->worst.length > 0 ? entrant->worst.data : NULL);
    put_real_or_null(out, "group", place->group, place->group);
    put_real_or_null(out, "cost", entrant->cost_ticks > 0 ? cost_of(entrant) : 0,
                     entrant->cost_ticks > 0);
    json_whole(out, "cut_short", entrant->cut_short);
    json_end_record(out);
}

static void put_json(struct buffer *out, const struct standings *standings,
                     const struct table *table)
{
    const struct league *league = table->league;
    for (int32_t a = 0; a < league->count; a++)
        for (int32_t b = a + 1; b < league->count; b++) {
            json_record(out, league->compares ? "comparison" : "pairing");
            json_text(out, "a", standings->entrants.items[a].name.text);
            json_text(out, "b", standings->entrants.items[b].name.text);
            put_counts(out, pairing_of(league, a, b), league->compares);
            json_end_record(out);
        }
    for (int32_t i = 0; i < league->count; i++)
        put_rating(out, league, &table->places[i]);
}

static void put_name(struct buffer *out, int32_t number, const struct place *place, int32_t width)
{
    const char *name = place->entrant->name.text;
    buffer_printf(out, "%3d. %s%*s", number, name, int_max(0, width - text_width(name)), "");
}

static void put_cross_table(struct buffer *out, const struct table *table,
                            const struct place *places, int32_t count)
{
    buffer_printf(out, "\n%s, in percent:\n%*s",
                  table->league->compares
                      ? "A comparison: on how many seeds the row did better than the column"
                      : "The row's share of the points against the column",
                  table->width + 5, "");
    for (int32_t i = 0; i < count; i++)
        buffer_printf(out, "%4d", i + 1);
    for (int32_t a = 0; a < count; a++) {
        buffer_char(out, '\n');
        put_name(out, a + 1, &places[a], table->width);
        for (int32_t b = 0; b < count; b++) {
            const struct pairing pairing =
                pairing_of(table->league, places[a].index, places[b].index);
            const int64_t games = pairing_games(pairing);
            buffer_printf(
                out, games > 0 ? "%4" PRId64 : "   -",
                games > 0 ? (200 * pairing.wins + 100 * pairing.draws + games) / (2 * games) : 0);
        }
    }
    buffer_char(out, '\n');
}

static void put_group(struct buffer *out, const struct table *table, const struct place *places,
                      int32_t count)
{
    buffer_printf(out, "\n%*s   Elo  95%% interval    wins   draws  losses    cost\n",
                  table->width + 5, "");
    for (int32_t i = 0; i < count; i++) {
        const struct pairing record = record_of(table->league, &places[i]);
        const struct entrant *entrant = places[i].entrant;
        put_name(out, i + 1, &places[i], table->width);
        buffer_printf(out, " %5.0f %5.0f to %4.0f %7" PRId64 " %7" PRId64 " %7" PRId64 " %7s\n",
                      places[i].rating.value, places[i].rating.low, places[i].rating.high,
                      record.wins, record.draws, record.losses,
                      entrant->cost_ticks == 0  ? "-"
                      : cost_of(entrant) < 1e-4 ? "<0.01%"
                                                : line_of("%.2f%%", 100 * cost_of(entrant)).text);
    }
    put_cross_table(out, table, places, count);
}

static void put_notes(struct buffer *out, const struct place *place)
{
    const struct entrant *entrant = place->entrant;
    buffer_printf(out, "  %s: %s\n", entrant->name.text,
                  place->group == 0 ? "not rated, as none of its matches was played through"
                  : entrant->worst.length > 0 ? entrant->worst.data
                  : entrant->forfeits > 0     ? "it lost none by playing"
                                              : "it lost none");
    if (entrant->forfeits > 0)
        buffer_printf(out, "    It forfeited %" PRId64 ": %s\n", entrant->forfeits,
                      entrant->forfeit.text);
    if (entrant->cut_short > 0)
        buffer_printf(out, "    %" PRId64 " of its walks were cut short, at the limit of work.\n",
                      entrant->cut_short);
}

static void put_text(struct buffer *out, const struct standings *standings,
                     const struct table *table)
{
    const struct place *end = table->places + table->league->count;
    buffer_printf(out, "%" PRId64 " match%s.\n", standings->matches,
                  standings->matches == 1 ? "" : "es");
    if (table->league->compares)
        buffer_put(
            out,
            "The entrants never met: Elo rests on comparing how each did on the same seeds.\n");
    if (table->groups > 1)
        buffer_printf(out,
                      "These %d groups never met, so a rating in one says nothing about another.\n",
                      table->groups);
    for (const struct place *first = table->places, *next = first; first < end && first->group > 0;
         first = next) {
        while (next < end && next->group == first->group)
            next++;
        put_group(out, table, first, (int32_t)(next - first));
    }
    buffer_put(out, "\nCost is the share of one core that an entrant takes to play in real "
                    "time.\nTo watch each one's worst loss:\n");
    for (const struct place *place = table->places; place < end; place++)
        put_notes(out, place);
}

void standings_put(struct buffer *out, struct standings *standings, bool json)
{
    struct league *league = &standings->league;
    const struct entrant *all = standings->entrants.items;
    for (int32_t i = 0; i < league->count; i++)
        if (all[i].played == 0)
            league_leave_out(league, i);
    struct interval *ratings = league_ratings(league);
    int32_t *firsts = league_groups(league);
    struct table table = {league, memory_new((size_t)league->count, sizeof *table.places), 0, 8};
    for (int32_t i = 0; i < league->count; i++) {
        /* One that met only the opposition still has a record to show. */
        const bool rated =
            league->compares ? all[i].played > 0 : pairing_games(total_of(league, i)) > 0;
        const int32_t group = !rated          ? 0
                              : firsts[i] < i ? table.places[firsts[i]].group
                                              : ++table.groups;
        table.places[i] = (struct place){ratings[i], &all[i], i, group};
        table.width =
            rated ? int_clamp(text_width(all[i].name.text), table.width, 32) : table.width;
    }
    qsort(table.places, (size_t)league->count, sizeof *table.places, best_first);
    (json ? put_json : put_text)(out, standings, &table);
    free(table.places);
    free(firsts);
    free(ratings);
}
