#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/knob_rewrite.h"
#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/file.h"
#include "core/text.h"
#include "query/cross_entropy.h"
#include "query/stats.h"
#include "session/playout.h"

enum { ROUNDS = 10, SEEDS_A_ROUND = 16, UNSEEN_SEEDS = 300, BAR_WIDTH = 50 };

struct tuning {
    const char *path, *output;
    const struct brain *brain;
    struct buffer text;   /* of the file, byte for byte */
    struct spec specs[2]; /* with the brain as it was, and as it is tuned */
    int32_t side, ticks, round;
    int64_t first_seed, last_seed, jobs, taken, wins;
    const struct knob *knobs[BRAIN_KNOB_LIMIT];
    struct cross_entropy search;
    struct pairs pairs;
};

/* To about a thousandth of its range, as a person would write it. */
static fix value_at(const struct knob *knob, double share)
{
    const double low = (double)knob->low / FIX_ONE,
                 range = (double)(knob->high - knob->low) / FIX_ONE;
    const bool is_count = range >= 3 && (knob->low | knob->high | knob->initial) % FIX_ONE == 0;
    fix value = 0;
    fix_parse(line_of("%.*f",
                      is_count && range >= 30 ? 0
                      : is_count              ? 1
                                              : 3,
                      low + share * range)
                  .text,
              &value);
    return knob_clamp(knob, value);
}

/* The result is turned round for an enemy, so that team 0 is always the tuned brain's. */
static bool play(const struct tuning *tuning, struct spec *spec, int64_t seed,
                 struct result *result, struct error *error)
{
    struct playout playout = {.tick_limit = tuning->ticks};
    spec->seed = (uint32_t)seed;
    const bool ok = playout_run(&playout, spec, error);
    struct outcome *outcome = &playout.result.outcome;
    if (tuning->side == ENEMY) {
        outcome->winner = outcome->winner == NO_TEAM ? NO_TEAM : outcome->winner == 0;
        for (int32_t team = 0; team < outcome->teams; team++)
            outcome->score[team] = -outcome->score[team];
    }
    *result = playout.result;
    return ok;
}

/* All of a round's candidates play the same seeds. */
static bool run_candidate(void *context, int64_t index, void *result, struct error *error)
{
    const struct tuning *tuning = context;
    struct spec spec = tuning->specs[0];
    for (int32_t k = 0; k < tuning->search.size; k++)
        if (!spec_set(
                &spec, line_of("%s.%s", side_names[tuning->side], tuning->knobs[k]->name).text,
                fix_text(value_at(tuning->knobs[k], tuning->search.drawn[index % POPULATION].at[k]))
                    .text,
                error))
            return false;
    const int64_t nth = (int64_t)tuning->round * SEEDS_A_ROUND + index / POPULATION;
    return play(tuning, &spec,
                tuning->first_seed + nth % (tuning->last_seed - tuning->first_seed + 1), result,
                error);
}

/* The score margin tells apart those that win equally often, or never. */
static void take_candidate(void *context, const void *result)
{
    struct tuning *tuning = context;
    const struct outcome *outcome = &((const struct result *)result)->outcome;
    const double margin = outcome_margin(outcome);
    tuning->search.drawn[tuning->taken++ % POPULATION].fitness +=
        outcome_points(outcome) + copysign(log1p(fabs(margin)), margin) / 10;
    tuning->wins += outcome->winner == 0;
}

static bool run_unseen(void *context, int64_t index, void *result, struct error *error)
{
    struct tuning *tuning = context;
    struct result *arms = result;
    return play(tuning, &tuning->specs[0], tuning->last_seed + 1 + index, &arms[0], error) &&
           play(tuning, &tuning->specs[1], tuning->last_seed + 1 + index, &arms[1], error);
}

static void take_unseen(void *context, const void *result)
{
    const struct result *arms = result;
    pairs_add(&((struct tuning *)context)->pairs, &arms[0], &arms[1]);
}

/* Those with a range of their own, which --set does not hold. */
static bool find_knobs(struct tuning *tuning, struct error *error)
{
    const struct settings *given = &tuning->specs[0].given;
    struct cross_entropy *search = &tuning->search;
    for (const struct knob *knob = tuning->brain->knobs.items; knob->name; knob++) {
        bool is_free = knob->form.kind <= VALUE_WHOLE && knob->low < knob->high &&
                       (knob->low > -USUAL_KNOB_RANGE || knob->high < USUAL_KNOB_RANGE);
        for (int32_t i = 0; i < given->assignment_count; i++)
            is_free &= given->assignments[i].side == !tuning->side ||
                       strcasecmp(given->assignments[i].name.text, knob->name) != 0;
        if (!is_free)
            continue;
        search->mean[search->size] =
            (double)(knob->initial - knob->low) / (double)(knob->high - knob->low);
        search->spread[search->size] = 0.3;
        tuning->knobs[search->size++] = knob;
    }
    return search->size > 0 ||
           error_set(error,
                     "%s: no knob to tune; give one a range, as in 'knob nerve = 0.5 from 0 to 1'",
                     tuning->path);
}

static bool prepare(const struct request *request, struct tuning *tuning, struct error *error)
{
    const struct game *game = request_game_of_brain(tuning->path, error);
    struct spec *spec = &tuning->specs[0];
    struct request of_game = *request;
    if (!game || !(tuning->brain = library_read_file(game, tuning->path, error)) ||
        !text_read_bytes(tuning->path, BRAIN_BYTE_LIMIT, &tuning->text, error))
        return false;
    if (strlen(tuning->text.data) < (size_t)tuning->text.length)
        return error_set(error, "%s: save it as UTF-8, for tune to change it", tuning->path);
    if (tuning->output && !file_is_vacant(tuning->output) &&
        !request_game_of_brain(tuning->output, error))
        return error_set(error, "%s is there already, and is no brain", tuning->output);
    of_game.words.items = (const char *[]){game->name};
    tuning->side = tuning->brain->sides == SIDE_ENEMY ? ENEMY : ALLY;
    const enum option_name own = tuning->side == ALLY ? OPTION_ALLY : OPTION_ENEMY;
    if (request_value(request, own)) {
        error_set(error, "that is the side of the brain that is tuned");
        return request_blame(own, error);
    }
    if (!request_bare_spec(&of_game, spec, error) ||
        !settings_give_brain(&spec->given, tuning->side, tuning->brain, true, error) ||
        !request_settings(request, spec, error) ||
        !request_seeds(request, &tuning->first_seed, &tuning->last_seed, error) ||
        !request_ticks(request, OPTION_TICKS, &tuning->ticks, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &tuning->jobs, error))
        return false;
    if (tuning->last_seed > (int64_t)UINT32_MAX - UNSEEN_SEEDS) {
        error_set(error, "leave %d seeds after these, for the test", UNSEEN_SEEDS);
        return request_blame(OPTION_SEEDS, error);
    }
    return find_knobs(tuning, error);
}

static enum status search(struct tuning *tuning, FILE *plot)
{
    enum { MATCHES = POPULATION * SEEDS_A_ROUND };
    enum status status = STATUS_OK;
    for (; status == STATUS_OK && tuning->round < ROUNDS; tuning->round++) {
        tuning->taken = tuning->wins = 0;
        cross_entropy_draw(&tuning->search);
        status = output_batch(&(struct batch){MATCHES, (int32_t)tuning->jobs, sizeof(struct result),
                                              tuning, run_candidate, .take = take_candidate});
        if (status == STATUS_OK)
            cross_entropy_learn(&tuning->search);
        if (status != STATUS_OK || !plot)
            continue;
        struct line bar = {""};
        memset(bar.text, '#', (size_t)(BAR_WIDTH * tuning->wins / MATCHES));
        fprintf(plot, "round %2d  |%-*s| %3" PRId64 "%% won\n", tuning->round + 1, BAR_WIDTH,
                bar.text, 100 * tuning->wins / MATCHES);
    }
    return status;
}

/* Written whole where, from its new place, its `use` lines would not find the same files. */
static bool write_output(const struct tuning *tuning, const char *text, const struct brain *tuned,
                         struct error *error)
{
    const struct brain *there = library_add(tuning->specs[0].game, tuned->name, text,
                                            tuning->output, tuning->output, error);
    if (there && strcmp(there->text, tuned->text) == 0)
        return file_replace(tuning->output, &tuning->text, error);
    struct buffer whole = {0};
    buffer_put(&whole, tuned->text);
    const bool ok = file_replace(tuning->output, &whole, error);
    buffer_free(&whole);
    return ok;
}

/* The test plays the very text that is written. */
static bool write_brain(struct tuning *tuning, struct error *error)
{
    struct buffer decoded = {0};
    for (int32_t k = 0; k < tuning->search.size; k++)
        if (value_at(tuning->knobs[k], tuning->search.mean[k]) != tuning->knobs[k]->initial)
            knob_rewrite(&tuning->text, tuning->knobs[k],
                         value_at(tuning->knobs[k], tuning->search.mean[k]));
    const struct brain *tuned =
        text_decode(tuning->path, tuning->text.data, (size_t)tuning->text.length, &decoded, error)
            ? library_add(tuning->specs[0].game, tuning->brain->name, decoded.data, tuning->path,
                          tuning->path, error)
            : NULL;
    tuning->specs[1] = tuning->specs[0];
    const bool ok =
        tuned && settings_give_brain(&tuning->specs[1].given, tuning->side, tuned, true, error) &&
        (!tuning->output || write_output(tuning, decoded.data, tuned, error));
    buffer_free(&decoded);
    return ok;
}

static void report(const struct tuning *tuning, bool json)
{
    const struct pairs *pairs = &tuning->pairs;
    const int64_t played = pairs->original.matches;
    const struct interval before = stats_rate(pairs->original.wins[0], 1, played),
                          after = stats_rate(pairs->changed.wins[0], 1, played),
                          gain = stats_change(pairs->gained, pairs->lost, played);
    struct buffer out = {0};
    if (json) {
        json_record(&out, "tuned");
        json_object(&out, "knobs");
    }
    for (int32_t k = 0; k < tuning->search.size; k++) {
        const struct knob *knob = tuning->knobs[k];
        const fix value = value_at(knob, tuning->search.mean[k]);
        if (json)
            json_number(&out, knob->name, value);
        else
            buffer_printf(&out, "%s%-24s %s, was %s\n", k ? "" : "\n", knob->name,
                          fix_text(value).text, fix_text(knob->initial).text);
    }
    if (json) {
        json_end_object(&out);
        interval_json(&out, "before", before);
        interval_json(&out, "after", after);
        interval_json(&out, "gain", gain);
        json_end_record(&out);
    } else {
        buffer_printf(&out,
                      "\nOn %" PRId64
                      " seeds that the search never saw, it won %.0f%% before and %.0f%% after.\n"
                      "%s: %+.0f points, %+.0f to %+.0f at 95%%.\n%s%s.\n",
                      played, 100 * before.value, 100 * after.value,
                      gain.low > 0    ? "A real gain"
                      : gain.high < 0 ? "It is worse"
                                      : "That is within the noise",
                      100 * gain.value, 100 * gain.low, 100 * gain.high,
                      tuning->output ? "Written to " : "Nothing was written: --output names a file",
                      tuning->output ? tuning->output : "");
    }
    output_finish(&out);
}

enum status command_tune(const struct request *request)
{
    struct tuning *tuning = memory_new(1, sizeof *tuning);
    const bool json = request_value(request, OPTION_JSON);
    struct error error = {0};
    tuning->path = request->words.items[0];
    tuning->output = request_value(request, OPTION_OUTPUT);
    tuning->ticks = TICK_LIMIT;
    tuning->jobs = 1;
    enum status status = prepare(request, tuning, &error) ? search(tuning, json ? NULL : stdout)
                                                          : output_error(&error);
    const bool stopped = status == STATUS_INTERRUPTED;
    batch_forget_interrupt();
    if (status == STATUS_OK || stopped)
        status = write_brain(tuning, &error)
                     ? output_batch(&(struct batch){UNSEEN_SEEDS, (int32_t)tuning->jobs,
                                                    2 * sizeof(struct result), tuning, run_unseen,
                                                    .take = take_unseen})
                     : output_error(&error);
    if (tuning->pairs.original.matches > 0 && status != STATUS_FAILED)
        report(tuning, json);
    buffer_free(&tuning->text);
    free(tuning);
    return stopped && status == STATUS_OK ? STATUS_INTERRUPTED : status;
}
