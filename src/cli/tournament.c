#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/batch.h"
#include "core/csv.h"
#include "query/standings.h"
#include "session/playout.h"

enum { OVERRUNS_ALLOWED = 2, BUDGET_LIMIT = 100000 };

struct contender {
    const char *source;
    const struct brain *brain; /* NULL for a program, and for one that does not load */
    struct line forfeits[2];   /* why it cannot play a side at all, or "" */
};

struct tournament {
    const struct request *request;
    struct spec spec;
    struct setup *sample;
    struct buffer options;
    struct contender *contenders;
    int32_t count;
    int32_t side; /* that the entrants play, or BOTH_SIDES */
    int64_t first_seed, last_seed, jobs, taken, budget;
    /* By entrant, how often it has passed its budget, in the matches taken so far. The jobs see
     * this too, and skip the matches that it has forfeited. */
    volatile int32_t *overruns;
    int32_t ticks;
    bool csv;
    struct standings standings;
};

struct played {
    int32_t points, scores[2], ticks, cut_short[2];
    int64_t costs[2];
    bool over_budget;
    struct line forfeits[2];
};

static int64_t matches_a_round(const struct tournament *tournament)
{
    return tournament->side == BOTH_SIDES ? tournament->count * (tournament->count - 1)
                                          : tournament->count;
}

/* Who plays each side of a match; NULL is the opposition. */
static void line_up(const struct tournament *tournament, int64_t index,
                    const struct contender *sides[2])
{
    const int32_t place = (int32_t)(index % matches_a_round(tournament)),
                  others = tournament->count - 1;
    sides[ALLY] = sides[ENEMY] = NULL;
    if (tournament->side != BOTH_SIDES) {
        sides[tournament->side] = &tournament->contenders[place];
        return;
    }
    sides[ALLY] = &tournament->contenders[place / others];
    sides[ENEMY] = &tournament->contenders[place % others + (place % others >= place / others)];
}

static void seat(struct spec *spec, int32_t side, const struct contender *contender)
{
    struct error ignored; /* a side that does not suit it is one of its forfeits */
    if (contender->brain)
        settings_give_brain(&spec->given, side, contender->brain, true, &ignored);
    spec->commands[side] = program_command_of(contender->source);
    spec->programs[side] = spec->commands[side];
}

/* True if the match is not to be played, as an entrant has forfeited it beforehand. */
static bool forfeit_unplayed(const struct tournament *tournament,
                             const struct contender *const sides[2], struct played *played)
{
    struct played unplayed = {0};
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (sides[side])
            unplayed.forfeits[side] =
                tournament->overruns[sides[side] - tournament->contenders] < OVERRUNS_ALLOWED
                    ? sides[side]->forfeits[side]
                    : line_of("it had passed its budget in %d matches", OVERRUNS_ALLOWED);
    const bool ally = unplayed.forfeits[ALLY].text[0], enemy = unplayed.forfeits[ENEMY].text[0];
    unplayed.points = 1 + enemy - ally;
    *played = ally || enemy ? unplayed : *played;
    return ally || enemy;
}

static bool play(void *context, int64_t index, void *result, struct error *error)
{
    const struct tournament *tournament = context;
    const struct contender *sides[2];
    struct played *played = result;
    struct spec spec = tournament->spec;
    struct playout playout = {.tick_limit = tournament->ticks, .failed_side = -1};
    spec.seed = (uint32_t)(tournament->first_seed + index / matches_a_round(tournament));
    line_up(tournament, index, sides);
    if (forfeit_unplayed(tournament, sides, played))
        return true;
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (sides[side]) {
            playout.budgets[side] = tournament->budget;
            seat(&spec, side, sides[side]);
        }
    if (!playout_run(&playout, &spec, error)) {
        if (playout.failed_side < 0 || !sides[playout.failed_side])
            return false;
        played->forfeits[playout.failed_side] =
            line_of("seed %lu: %.180s", (unsigned long)spec.seed, error->text);
    }
    const struct outcome *outcome = &playout.result.outcome;
    played->points =
        playout.failed_side < 0 ? outcome_points(outcome) : 2 * (playout.failed_side == ENEMY);
    played->over_budget = playout.over_budget;
    memcpy(played->costs, playout.costs, sizeof played->costs);
    memcpy(played->cut_short, playout.result.cut_short, sizeof played->cut_short);
    played->scores[ALLY] = outcome->score[0];
    played->scores[ENEMY] = outcome->score[0] - outcome_margin(outcome);
    played->ticks = playout.result.ticks;
    return true;
}

static void take(void *context, const void *result)
{
    struct tournament *tournament = context;
    struct played played = *(const struct played *)result;
    const int64_t round = tournament->taken / matches_a_round(tournament);
    const struct contender *sides[2];
    int32_t who[2];
    line_up(tournament, tournament->taken++, sides);
    /* A job that was ahead may have played it all the same, and --jobs changes no result. */
    forfeit_unplayed(tournament, sides, &played);
    struct fixture fixture = {.game = tournament->spec.game->name,
                              .options = buffer_text(&tournament->options),
                              .seed = (uint32_t)(tournament->first_seed + round),
                              .entrant_side = tournament->side,
                              .points = played.points,
                              .ticks = played.ticks};
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        who[side] = sides[side] ? (int32_t)(sides[side] - tournament->contenders) : -1;
        fixture.names[side] = sides[side]
                                  ? tournament->standings.entrants.items[who[side]].name.text
                                  : setup_side_name(tournament->sample, side);
        fixture.sources[side] = sides[side] ? sides[side]->source : "";
        fixture.scores[side] = played.scores[side];
        fixture.forfeits[side] = played.forfeits[side].text;
        fixture.costs[side] = played.costs[side];
        fixture.cut_short[side] = played.cut_short[side];
        if (played.over_budget && played.forfeits[side].text[0])
            tournament->overruns[who[side]]++;
    }
    struct buffer row = {0};
    if (tournament->csv)
        fixture_put_csv(&row, &fixture);
    else
        standings_add(&tournament->standings, (int32_t)round, &fixture, who);
    output_finish(&row);
}

static bool enter_contenders(struct tournament *tournament, struct error *error)
{
    for (int32_t i = 0; i < tournament->count; i++)
        if (standings_entrant(&tournament->standings, tournament->contenders[i].source, NULL) !=
            i) {
            error_set(error, "'%.100s' is entered twice", tournament->contenders[i].source);
            error->usage = true;
            return false;
        }
    standings_begin(&tournament->standings);
    return true;
}

/* The side that has no brain given is the entrants'; failing that, the one that they are made for.
 */
static bool choose_side(struct tournament *tournament, struct error *error)
{
    const bool ally = request_value(tournament->request, OPTION_ALLY),
               enemy = request_value(tournament->request, OPTION_ENEMY);
    int32_t lean = 0;
    for (int32_t i = 0; i < tournament->count; i++) {
        const struct brain *brain = tournament->contenders[i].brain;
        lean += brain ? (brain->sides == SIDE_ALLY) - (brain->sides == SIDE_ENEMY) : 0;
    }
    if (ally && enemy) {
        error_set(error, "give the opposition for one side only: the entrants play the other");
        return request_blame(OPTION_ENEMY, error);
    }
    tournament->side = ally                                   ? ENEMY
                       : enemy                                ? ALLY
                       : !tournament->spec.game->uneven_sides ? BOTH_SIDES
                       : lean > 0                             ? ALLY
                                                              : ENEMY;
    return true;
}

/* One tick on each side finds a brain that cannot play it, and a program that never answers, once
 * and not in every match. */
static void try_out(const struct tournament *tournament, struct contender *contender)
{
    for (int32_t side = ALLY; side <= ENEMY && !contender->forfeits[side].text[0]; side++) {
        struct spec spec = tournament->spec;
        struct error error;
        spec.commands[!side] = NULL;
        seat(&spec, side, contender);
        if (tournament->side == !side ||
            ((!contender->brain || brain_suits_side(contender->brain, side, &error)) &&
             playout_run(&(struct playout){.tick_limit = 1}, &spec, &error)))
            continue;
        contender->forfeits[side] = line_of("%.199s", error.text);
        if (!contender->brain)
            contender->forfeits[ENEMY] = contender->forfeits[side];
    }
}

static bool load_contenders(struct tournament *tournament, struct error *error)
{
    const struct request *request = tournament->request;
    tournament->count = request->words.count - 1;
    tournament->contenders = memory_new((size_t)tournament->count, sizeof *tournament->contenders);
    if (tournament->count > ENTRANT_LIMIT)
        return error_set(error, "a tournament has at most %d entrants", ENTRANT_LIMIT);
    for (int32_t i = 0; i < tournament->count; i++) {
        struct contender *contender = &tournament->contenders[i];
        contender->source = request->words.items[i + 1];
        if (program_command_of(contender->source) ||
            (contender->brain = brain_named(tournament->spec.game, contender->source, error)))
            continue;
        if (error->usage)
            return false;
        contender->forfeits[ALLY] = contender->forfeits[ENEMY] =
            line_of("%.*s", (int)strcspn(error->text, "\n"), error->text);
    }
    return enter_contenders(tournament, error) && choose_side(tournament, error);
}

/* --set may name a knob that only some entrant has. */
static bool read_settings(struct tournament *tournament, struct error *error)
{
    struct settings *given = &tournament->spec.given;
    for (int32_t i = 0; i < tournament->count && given->known_count < KNOWN_BRAIN_LIMIT; i++)
        if (tournament->contenders[i].brain)
            settings_add_brain(given, tournament->contenders[i].brain, error);
    const bool ok = request_settings(tournament->request, &tournament->spec, error);
    given->known_count = 0;
    for (int32_t i = 0; i < tournament->request->given.count; i++) {
        const struct given_option *option = &tournament->request->given.items[i];
        if (option->name > OPTION_TICKS || option->name == OPTION_SEED)
            continue;
        buffer_printf(&tournament->options, "%s%s", tournament->options.length > 0 ? " " : "",
                      option_table[option->name].name);
        shell_put_word(&tournament->options, option->value);
    }
    return ok;
}

static bool read_budget(struct tournament *tournament, struct error *error)
{
    const char *text = request_value(tournament->request, OPTION_BUDGET);
    fix times = FIX_ONE;
    if (text && (!fix_parse(text, &times) || times < FIX(0.001) || times > fix_of(BUDGET_LIMIT))) {
        error_set(error, "expected a number from 0.001 to %d, not '%.40s'", BUDGET_LIMIT, text);
        return request_blame(OPTION_BUDGET, error);
    }
    tournament->budget = USUAL_BUDGET * times / FIX_ONE;
    void *shared = mmap(NULL, ENTRANT_LIMIT * sizeof(int32_t), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    tournament->overruns = shared;
    return shared != MAP_FAILED || error_set(error, "out of memory");
}

static bool prepare(struct tournament *tournament, struct error *error)
{
    const struct request *request = tournament->request;
    struct spec *spec = &tournament->spec;
    if (!request_bare_spec(request, spec, error) ||
        !request_seeds(request, &tournament->first_seed, &tournament->last_seed, error) ||
        !request_ticks(request, OPTION_TICKS, &tournament->ticks, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &tournament->jobs, error) ||
        !read_budget(tournament, error) || !load_contenders(tournament, error) ||
        !read_settings(tournament, error))
        return false;
    if (!tournament->csv && (tournament->last_seed - tournament->first_seed + 1) *
                                    tournament->count * tournament->count >
                                INT32_MAX / 2) {
        error_set(error, "that is too many matches for one table");
        return request_blame(OPTION_SEEDS, error);
    }
    spec->seed = (uint32_t)tournament->first_seed;
    if (!(tournament->sample = setup_new(spec, error)))
        return false;
    spec_keep_map(spec, tournament->sample);
    output_warnings(tournament->sample);
    for (int32_t i = 0; i < tournament->count; i++)
        try_out(tournament, &tournament->contenders[i]);
    return true;
}

static enum status run(struct tournament *tournament)
{
    struct buffer out = {0};
    const bool json = request_value(tournament->request, OPTION_JSON);
    for (int32_t i = 0; tournament->csv && fixture_columns[i]; i++)
        csv_text(&out, fixture_columns[i]);
    if (tournament->csv)
        buffer_char(&out, '\n');
    output_flush(&out);
    const enum status status = output_batch(&(struct batch){
        (tournament->last_seed - tournament->first_seed + 1) * matches_a_round(tournament),
        (int32_t)tournament->jobs, sizeof(struct played), tournament, play, take,
        .output_failure = tournament->csv ? output_failure : NULL});
    if (!tournament->csv && !json && status != STATUS_FAILED) {
        buffer_printf(&out, "%s%s on %s, ", status == STATUS_INTERRUPTED ? "Stopped early. " : "",
                      tournament->spec.game->name, tournament->sample->map_name);
        if (tournament->side != BOTH_SIDES)
            buffer_printf(&out, "each as the %s against %s, ", side_names[tournament->side],
                          setup_side_name(tournament->sample, !tournament->side));
    }
    if (!tournament->csv && (status == STATUS_OK || status == STATUS_INTERRUPTED))
        standings_put(&out, &tournament->standings, json);
    output_finish(&out);
    return status;
}

enum status command_tournament(const struct request *request)
{
    struct tournament tournament = {.request = request,
                                    .jobs = 1,
                                    .ticks = TICK_LIMIT,
                                    .csv = request_value(request, OPTION_CSV)};
    struct error error = {0};
    const enum status status =
        prepare(&tournament, &error) ? run(&tournament) : output_error(&error);
    standings_free(&tournament.standings);
    setup_free(tournament.sample);
    buffer_free(&tournament.options);
    free(tournament.contenders);
    return status;
}
