#include "query/standings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

void shell_put_word(struct buffer *out, const char *word)
{
    const bool plain = *word && !word[strspn(word, TEXT_PLAIN_NAME "./:=,+@%")];
    buffer_put(out, plain ? " " : " '");
    for (; *word; word++)
        buffer_add(out, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_put(out, plain ? "" : "'");
}

static struct line usual_name(const char *source)
{
    return line_of("%s", strncmp(source, "exec:", strlen("exec:")) == 0
                             ? source
                             : library_name_of_path(source).text);
}

static const char *without_dot(const char *source)
{
    return strncmp(source, "./", 2) == 0 ? source + 2 : source;
}

int32_t standings_entrant(struct standings *standings, const char *source, const char *name)
{
    struct line plain = usual_name(source), whole = line_of("%s", source),
                renamed = line_of("%s", name ? name : "");
    text_make_safe(plain.text);
    text_make_safe(whole.text);
    text_make_safe(renamed.text);
    if (strcasecmp(renamed.text, plain.text) == 0 || strcasecmp(renamed.text, whole.text) == 0)
        renamed.text[0] = '\0';
    for (int32_t i = 0; i < standings->entrants.count; i++) {
        const struct entrant *other = &standings->entrants.items[i];
        if (strcmp(without_dot(buffer_text(&other->source)), without_dot(source)) == 0 &&
            strcmp(other->renamed.text, renamed.text) == 0)
            return i;
    }
    if (standings->entrants.count == ENTRANT_LIMIT)
        return -1;
    struct entrant *entrant = LIST_PUSH(standings->entrants);
    *entrant = (struct entrant){.name = renamed.text[0] ? renamed : plain, .renamed = renamed};
    buffer_put(&entrant->source, source);
    return standings->entrants.count - 1;
}

void standings_begin(struct standings *standings)
{
    struct entrant *all = standings->entrants.items;
    const int32_t count = standings->entrants.count;
    bool shared[ENTRANT_LIMIT] = {false};
    for (int32_t i = 0; i < count * count; i++)
        shared[i / count] |= i / count != i % count &&
                             strcmp(all[i / count].name.text, all[i % count].name.text) == 0;
    for (int32_t i = 0; i < count; i++)
        if (shared[i]) {
            all[i].name = line_of("%s", buffer_text(&all[i].source));
            text_make_safe(all[i].name.text);
        }
    standings->league = league_new(count);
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
    entrant->played += !fixture->forfeits[ALLY][0] && !fixture->forfeits[ENEMY][0];
    entrant->cut_short += fixture->cut_short[side];
    if (fixture->costs[side] >= 0) {
        entrant->cost += fixture->costs[side];
        entrant->cost_ticks += fixture->ticks;
    }
    if (fixture->ticks > 0 || !fixture->forfeits[side][0])
        pairing_add(&entrant->record, points_of(fixture, side));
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

void standings_add(struct standings *standings, int32_t round, const struct fixture *fixture,
                   const int32_t who[2])
{
    standings->league.compares = fixture->entrant_side != BOTH_SIDES;
    for (int32_t i = 0; round != standings->round && i < standings->entrants.count; i++)
        standings->entrants.items[i].has_played = false;
    standings->round = round;
    standings->matches++;
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (fixture->entrant_side != !side)
            note_result(&standings->entrants.items[who[side]], fixture, side);
    if (fixture->entrant_side == BOTH_SIDES)
        league_add(&standings->league, round, who[ALLY], who[ENEMY], fixture->points);
    else
        compare_with_others(standings, who[fixture->entrant_side],
                            merit_of(fixture, fixture->entrant_side));
}

void standings_free(struct standings *standings)
{
    for (int32_t i = 0; i < standings->entrants.count; i++) {
        buffer_free(&standings->entrants.items[i].worst);
        buffer_free(&standings->entrants.items[i].source);
    }
    free(standings->entrants.items);
    league_free(&standings->league);
}
