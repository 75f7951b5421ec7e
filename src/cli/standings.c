#include "cli/standings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output.h"
#include "core/csv.h"
#include "core/text.h"
#include "view/canvas.h"

const char *const fixture_columns[] = {
    "game",          "seed",        "ally",         "enemy",   "winner",
    "ally_score",    "enemy_score", "ticks",        "entrant", "ally_forfeit",
    "enemy_forfeit", "ally_source", "enemy_source", "options", NULL};

static const char *const winners[] = {"enemy", "draw", "ally", NULL};
static const char *const entrant_sides[] = {"ally", "enemy", "both", NULL};

void shell_put_word(struct buffer *out, const char *word)
{
    const bool plain = *word && !word[strspn(word, TEXT_PLAIN_NAME "./:=,+@%")];
    buffer_put(out, plain ? " " : " '");
    for (; *word; word++)
        buffer_add(out, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_put(out, plain ? "" : "'");
}

void fixture_put_csv(struct buffer *out, const struct fixture *fixture)
{
    const char *const last[] = {entrant_sides[fixture->entrant_side],
                                fixture->forfeits[ALLY],
                                fixture->forfeits[ENEMY],
                                fixture->sources[ALLY],
                                fixture->sources[ENEMY],
                                fixture->options};
    csv_text(out, fixture->game);
    csv_whole(out, fixture->seed);
    csv_text(out, fixture->names[ALLY]);
    csv_text(out, fixture->names[ENEMY]);
    csv_text(out, winners[fixture->points]);
    csv_whole(out, fixture->scores[ALLY]);
    csv_whole(out, fixture->scores[ENEMY]);
    csv_whole(out, fixture->ticks);
    for (int32_t i = 0; i < COUNT(last); i++)
        csv_text(out, last[i]);
    buffer_char(out, '\n');
}

bool fixture_read(struct fixture *fixture, char *const *fields, struct error *error)
{
    static const int32_t numeric[] = {1, 5, 6, 7};
    int64_t numbers[COUNT(numeric)];
    for (int32_t i = 0; i < COUNT(numeric); i++)
        if (!text_to_int(text_trim(fields[numeric[i]]), i == 1 || i == 2 ? INT32_MIN : 0,
                         i == 0   ? UINT32_MAX
                         : i == 3 ? TICK_LIMIT
                                  : INT32_MAX,
                         &numbers[i]))
            return error_set(error, "expected a whole number as the %s, not '%.40s'",
                             fixture_columns[numeric[i]], fields[numeric[i]]);
    *fixture = (struct fixture){fields[0],
                                fields[13],
                                (uint32_t)numbers[0],
                                {fields[2], fields[3]},
                                {fields[11], fields[12]},
                                TABLE_NEED(entrant_sides, fields[8], "entrant", error),
                                TABLE_NEED(winners, fields[4], "winner", error),
                                {(int32_t)numbers[1], (int32_t)numbers[2]},
                                (int32_t)numbers[3],
                                {fields[9], fields[10]}};
    if (fixture->entrant_side == BOTH_SIDES &&
        strncmp(fields[2], fields[3], sizeof(struct line) - 1) == 0)
        return error_set(error, "an entrant does not play itself");
    return fixture->entrant_side >= 0 && fixture->points >= 0;
}

int32_t standings_entrant(struct standings *standings, const char *name)
{
    struct entrant entrant = {.name = line_of("%s", name)};
    text_make_safe(entrant.name.text);
    for (int32_t i = 0; i < standings->entrants.count; i++)
        if (strcmp(standings->entrants.items[i].name.text, entrant.name.text) == 0)
            return i;
    if (standings->entrants.count == ENTRANT_LIMIT)
        return -1;
    *LIST_PUSH(standings->entrants) = entrant;
    return standings->entrants.count - 1;
}

static int32_t points_of(const struct fixture *fixture, int32_t side)
{
    return side == ALLY ? fixture->points : 2 - fixture->points;
}

/* The result counts first, and then the margin of the score; a quick win beats a slow one, and a
 * slow loss a quick one. */
static int64_t merit_of(const struct fixture *fixture, int32_t side)
{
    enum { MARGIN_LIMIT = 1 << 30 };
    const int64_t margin = fix_clamp((int64_t)fixture->scores[side] - fixture->scores[!side],
                                     -MARGIN_LIMIT, MARGIN_LIMIT);
    if (fixture->forfeits[side][0])
        return INT64_MIN;
    return (points_of(fixture, side) * (int64_t)4 * MARGIN_LIMIT + margin) * 4 * TICK_LIMIT +
           (int64_t)(1 - points_of(fixture, side)) * fixture->ticks;
}

static void note_result(struct entrant *entrant, const struct fixture *fixture, int32_t side)
{
    if (fixture->forfeits[side][0] && entrant->forfeits++ == 0) {
        entrant->forfeit = line_of("%s", fixture->forfeits[side]);
        text_make_safe(entrant->forfeit.text);
    }
    if (fixture->forfeits[side][0] || points_of(fixture, side) > 0 ||
        (entrant->worst.length > 0 && merit_of(fixture, side) >= entrant->worst_merit))
        return;
    entrant->worst_merit = merit_of(fixture, side);
    buffer_clear(&entrant->worst);
    buffer_put(&entrant->worst, "ponder watch");
    shell_put_word(&entrant->worst, fixture->game);
    buffer_printf(&entrant->worst, "%s%s --seed %" PRIu32, *fixture->options ? " " : "",
                  fixture->options, fixture->seed);
    for (int32_t each = ALLY; each <= ENEMY; each++)
        if (fixture->sources[each][0]) {
            buffer_printf(&entrant->worst, " --%s", side_names[each]);
            shell_put_word(&entrant->worst, fixture->sources[each]);
        }
    text_make_safe(entrant->worst.data);
}

/* Entrants that met the same opposition are compared by how they did against it. */
static void compare_with_others(struct standings *standings, int32_t own, int64_t merit)
{
    struct entrant *all = standings->entrants.items;
    for (int32_t other = 0; other < standings->entrants.count; other++)
        if (all[other].has_played && other != own)
            league_add(&standings->league, standings->round, own, other,
                       1 + (merit > all[other].merit) - (merit < all[other].merit));
    all[own].has_played = true;
    all[own].merit = merit;
}

void standings_add(struct standings *standings, int32_t round, const struct fixture *fixture)
{
    int32_t who[2] = {0, 0};
    if (!standings->league.pairings)
        standings->league = league_new(standings->entrants.count);
    for (int32_t i = 0; round != standings->round && i < standings->entrants.count; i++)
        standings->entrants.items[i].has_played = false;
    standings->round = round;
    standings->matches++;
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (fixture->entrant_side != !side) {
            who[side] = standings_entrant(standings, fixture->names[side]);
            note_result(&standings->entrants.items[who[side]], fixture, side);
        }
    if (fixture->entrant_side == BOTH_SIDES)
        league_add(&standings->league, round, who[ALLY], who[ENEMY], fixture->points);
    else
        compare_with_others(standings, who[fixture->entrant_side],
                            merit_of(fixture, fixture->entrant_side));
}

struct place {
    struct interval rating;
    const struct entrant *entrant;
    int32_t index;
};

static int best_first(const void *a, const void *b)
{
    const struct place *first = a, *second = b;
    const double lead = second->rating.value - first->rating.value;
    return lead > 1e-4    ? 1
           : lead < -1e-4 ? -1
                          : strcmp(first->entrant->name.text, second->entrant->name.text);
}

static struct pairing pairing_of(const struct league *league, const struct place *a,
                                 const struct place *b)
{
    return league->pairings[a->index * league->count + b->index];
}

static struct pairing total_of(const struct league *league, const struct place *places,
                               const struct place *own)
{
    struct pairing total = {0};
    for (const struct place *other = places; other < places + league->count; other++) {
        total.wins += pairing_of(league, own, other).wins;
        total.draws += pairing_of(league, own, other).draws;
        total.losses += pairing_of(league, own, other).losses;
    }
    return total;
}

static void put_pairing_fields(struct buffer *out, struct pairing pairing)
{
    json_whole(out, "wins", pairing.wins);
    json_whole(out, "draws", pairing.draws);
    json_whole(out, "losses", pairing.losses);
}

static void put_json(struct buffer *out, const struct standings *standings,
                     const struct place *places)
{
    const struct league *league = &standings->league;
    for (int32_t a = 0; a < league->count; a++)
        for (int32_t b = a + 1; b < league->count; b++) {
            json_record(out, "pairing");
            json_text(out, "a", standings->entrants.items[a].name.text);
            json_text(out, "b", standings->entrants.items[b].name.text);
            put_pairing_fields(out, league->pairings[a * league->count + b]);
            json_end_record(out);
        }
    for (const struct place *place = places; place < places + league->count; place++) {
        json_record(out, "rating");
        json_text(out, "name", place->entrant->name.text);
        json_real(out, "elo", place->rating.value);
        json_real(out, "low", place->rating.low);
        json_real(out, "high", place->rating.high);
        put_pairing_fields(out, total_of(league, places, place));
        json_whole(out, "forfeits", place->entrant->forfeits);
        json_text(out, "forfeit",
                  place->entrant->forfeits > 0 ? place->entrant->forfeit.text : NULL);
        json_text(out, "worst_loss",
                  place->entrant->worst.length > 0 ? place->entrant->worst.data : NULL);
        json_end_record(out);
    }
}

static void put_name(struct buffer *out, int32_t number, const struct place *place, int32_t width)
{
    const char *name = place->entrant->name.text;
    buffer_printf(out, "%3d. %s%*s", number, name, int_max(0, width - canvas_width_of(name)), "");
}

static void put_cross_table(struct buffer *out, const struct league *league,
                            const struct place *places, int32_t width)
{
    buffer_printf(out, "\nThe row's share of the points against the column, in percent:\n%*s",
                  width + 5, "");
    for (int32_t i = 0; i < league->count; i++)
        buffer_printf(out, "%4d", i + 1);
    for (int32_t a = 0; a < league->count; a++) {
        buffer_char(out, '\n');
        put_name(out, a + 1, &places[a], width);
        for (int32_t b = 0; b < league->count; b++) {
            const struct pairing pairing = pairing_of(league, &places[a], &places[b]);
            const int64_t games = pairing.wins + pairing.draws + pairing.losses;
            buffer_printf(
                out, games > 0 ? "%4" PRId64 : "   -",
                games > 0 ? (200 * pairing.wins + 100 * pairing.draws + games) / (2 * games) : 0);
        }
    }
    buffer_char(out, '\n');
}

static void put_text(struct buffer *out, const struct standings *standings,
                     const struct place *places)
{
    const struct league *league = &standings->league;
    int32_t width = 8;
    for (int32_t i = 0; i < league->count; i++)
        width = int_clamp(canvas_width_of(places[i].entrant->name.text), width, 32);
    buffer_printf(out, "%" PRId64 " match%s.\n\n%*s   Elo  95%% interval    wins   draws  losses\n",
                  standings->matches, standings->matches == 1 ? "" : "es", width + 5, "");
    for (int32_t i = 0; i < league->count; i++) {
        const struct pairing total = total_of(league, places, &places[i]);
        put_name(out, i + 1, &places[i], width);
        buffer_printf(out, " %5.0f %5.0f to %4.0f %7" PRId64 " %7" PRId64 " %7" PRId64 "\n",
                      places[i].rating.value, places[i].rating.low, places[i].rating.high,
                      total.wins, total.draws, total.losses);
    }
    put_cross_table(out, league, places, width);
    buffer_put(out, "\nTo watch each one's worst loss:\n");
    for (const struct place *place = places; place < places + league->count; place++) {
        const struct entrant *entrant = place->entrant;
        buffer_printf(out, "  %s: %s\n", entrant->name.text,
                      entrant->worst.length > 0 ? entrant->worst.data
                      : entrant->forfeits > 0   ? "it lost none by playing"
                                                : "it lost none");
        if (entrant->forfeits > 0)
            buffer_printf(out, "    It forfeited %" PRId64 ": %s\n", entrant->forfeits,
                          entrant->forfeit.text);
    }
}

void standings_print(struct standings *standings, bool json)
{
    if (!standings->league.pairings)
        standings->league = league_new(standings->entrants.count);
    struct interval *ratings = league_ratings(&standings->league);
    struct place *places = memory_new((size_t)standings->entrants.count, sizeof *places);
    struct buffer out = {0};
    for (int32_t i = 0; i < standings->entrants.count; i++)
        places[i] = (struct place){ratings[i], &standings->entrants.items[i], i};
    qsort(places, (size_t)standings->entrants.count, sizeof *places, best_first);
    (json ? put_json : put_text)(&out, standings, places);
    output_finish(&out);
    free(places);
    free(ratings);
}

void standings_free(struct standings *standings)
{
    for (int32_t i = 0; i < standings->entrants.count; i++)
        buffer_free(&standings->entrants.items[i].worst);
    free(standings->entrants.items);
    league_free(&standings->league);
}
