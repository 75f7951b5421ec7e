#include "query/fixture.h"

#include <string.h>

#include "core/csv.h"
#include "match/settings.h"

/* A column for each side stands for the ally's, and the enemy's follows it. */
enum column {
    GAME,
    SEED,
    NAME,
    WINNER = NAME + 2,
    SCORE,
    TICKS = SCORE + 2,
    ENTRANT,
    FORFEIT,
    SOURCE = FORFEIT + 2,
    OPTIONS = SOURCE + 2,
    COST,
    CUT_SHORT = COST + 2
};

const char *const fixture_columns[] = {"game",
                                       "seed",
                                       "ally",
                                       "enemy",
                                       "winner",
                                       "ally_score",
                                       "enemy_score",
                                       "ticks",
                                       "entrant",
                                       "ally_forfeit",
                                       "enemy_forfeit",
                                       "ally_source",
                                       "enemy_source",
                                       "options",
                                       "ally_cost",
                                       "enemy_cost",
                                       "ally_cut_short",
                                       "enemy_cut_short",
                                       NULL};
static const char *const winners[] = {"enemy", "draw", "ally", NULL};
static const char *const entrant_sides[] = {"ally", "enemy", "both", NULL};

void fixture_put_csv(struct buffer *out, const struct fixture *fixture)
{
    const char *const texts[] = {entrant_sides[fixture->entrant_side],
                                 fixture->forfeits[ALLY],
                                 fixture->forfeits[ENEMY],
                                 fixture->sources[ALLY],
                                 fixture->sources[ENEMY],
                                 fixture->options};
    const int64_t counts[] = {fixture->costs[ALLY], fixture->costs[ENEMY], fixture->cut_short[ALLY],
                              fixture->cut_short[ENEMY]};
    csv_text(out, fixture->game);
    csv_whole(out, fixture->seed);
    csv_text(out, fixture->names[ALLY]);
    csv_text(out, fixture->names[ENEMY]);
    csv_text(out, winners[fixture->points]);
    csv_whole(out, fixture->scores[ALLY]);
    csv_whole(out, fixture->scores[ENEMY]);
    csv_whole(out, fixture->ticks);
    for (int32_t i = 0; i < COUNT(texts); i++)
        csv_text(out, texts[i]);
    for (int32_t i = 0; i < COUNT(counts); i++)
        csv_whole(out, counts[i]);
    buffer_char(out, '\n');
}

static bool read_numbers(const char *const *fields, int64_t *numbers, struct error *error)
{
    static const struct {
        int32_t column, count;
        int64_t low, high;
    } kinds[] = {{SEED, 1, 0, UINT32_MAX},
                 {SCORE, 2, INT32_MIN, INT32_MAX},
                 {TICKS, 1, 0, TICK_LIMIT},
                 {COST, 2, 0, INT64_C(1) << 40},
                 {CUT_SHORT, 2, 0, INT32_MAX}};
    for (int32_t i = 0; i < COUNT(kinds); i++)
        for (int32_t column = kinds[i].column; column < kinds[i].column + kinds[i].count; column++)
            if (fields[column] &&
                !csv_to_whole(fields[column], kinds[i].low, kinds[i].high, &numbers[column]))
                return error_set(error, "expected a whole number as the %s, not '%.40s'",
                                 fixture_columns[column], fields[column]);
    return true;
}

bool fixture_read(struct fixture *fixture, const char *const *fields, struct error *error)
{
    int64_t numbers[FIXTURE_COLUMNS] = {[COST] = -1, -1};
    const int32_t entrant =
        fields[ENTRANT] ? TABLE_NEED(entrant_sides, fields[ENTRANT], "entrant", error) : BOTH_SIDES;
    /* A spreadsheet may drop the empty fields at the end of a row. */
    for (int32_t column = 0; column < OPTIONS; column++)
        if (!fields[column] && (column != SOURCE + ENEMY || entrant != ALLY))
            return error_set(error, "this row has no %s: was the file cut short?",
                             fixture_columns[column]);
    if (entrant < 0 || !read_numbers(fields, numbers, error))
        return false;
    *fixture = (struct fixture){.game = fields[GAME],
                                .options = fields[OPTIONS] ? fields[OPTIONS] : "",
                                .seed = (uint32_t)numbers[SEED],
                                .entrant_side = entrant,
                                .points = TABLE_NEED(winners, fields[WINNER], "winner", error),
                                .ticks = (int32_t)numbers[TICKS]};
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        fixture->names[side] = fields[NAME + side];
        fixture->sources[side] = fields[SOURCE + side] ? fields[SOURCE + side] : "";
        fixture->forfeits[side] = fields[FORFEIT + side];
        fixture->scores[side] = (int32_t)numbers[SCORE + side];
        fixture->costs[side] = numbers[COST + side];
        fixture->cut_short[side] = (int32_t)numbers[CUT_SHORT + side];
    }
    return fixture->points >= 0;
}
