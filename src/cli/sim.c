#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "cli/sweep.h"
#include "core/batch.h"
#include "core/text.h"
#include "query/stats.h"
#include "session/playout.h"
#include "view/charts.h"

/* With --branches, their counts follow it. */
struct seed_results {
    struct result arms[2]; /* without and with --vs */
};

struct experiment {
    struct spec specs[2];
    struct buffer change; /* empty without --vs */
    int64_t first_seed, last_seed, jobs;
    int32_t ticks;
    bool json;
    struct setup *sample; /* the first seed's */
    struct pairs pairs;
    struct branches branches;
    struct branch_counts *counts; /* NULL without --branches */
    struct branch_report report;
};

static bool run_seed(void *context, int64_t index, void *result, struct error *error)
{
    struct experiment *experiment = context;
    struct seed_results *results = result;
    for (int32_t arm = 0; arm < (experiment->change.length > 0 ? 2 : 1); arm++) {
        struct spec *spec = &experiment->specs[arm];
        struct playout playout = {.tick_limit = experiment->ticks,
                                  .branches =
                                      experiment->counts && arm == 0 ? &experiment->branches : NULL,
                                  .counts = (struct branch_counts *)(results + 1)};
        spec->seed = (uint32_t)(experiment->first_seed + index);
        if (!playout_run(&playout, spec, error))
            return playout.failed_side >= 0 &&
                   error_set(error, "seed %" PRIu32 ": %s", spec->seed, error->text);
        results->arms[arm] = playout.result;
    }
    return true;
}

static void take_seed(void *context, const void *result)
{
    struct experiment *experiment = context;
    const struct seed_results *results = result;
    pairs_add(&experiment->pairs, &results->arms[0], &results->arms[1]);
    if (experiment->counts)
        branches_add(&experiment->branches, experiment->counts,
                     (const struct branch_counts *)(results + 1));
    if (!experiment->json)
        return;
    struct buffer out = {0};
    json_record(&out, "result");
    json_result_fields(&out, &results->arms[0]);
    if (experiment->change.length > 0)
        json_result_object(&out, "changed", &results->arms[1]);
    json_end_record(&out);
    output_finish(&out);
}

/* A brain's knob that is set with no side is set on both. */
static bool note_sides(const struct setup *setup, const char *name, const char *rest,
                       struct error *error)
{
    (void)rest, (void)error;
    const struct brain *const *brains = setup->settings.brains;
    if (TABLE_FIND(setup->game->knobs, name) < 0 &&
        TABLE_FIND(brains[ALLY]->knobs.items, name) >= 0 &&
        TABLE_FIND(brains[ENEMY]->knobs.items, name) >= 0)
        printf("%s moved both sides; ally.%s or enemy.%s moves one.\n", name, name, name);
    return true;
}

/* Calls `visit` with the name of each knob in the change, and the rest of the change. */
static bool each_changed_knob(const struct experiment *experiment,
                              bool (*visit)(const struct setup *setup, const char *name,
                                            const char *rest, struct error *error),
                              struct error *error)
{
    struct buffer copy = {0};
    bool ok = true;
    buffer_put(&copy, buffer_text(&experiment->change));
    for (char *rest = copy.data, *word; ok && (word = text_next_word(&rest));)
        if (strchr(word, '=')) {
            *strchr(word, '=') = '\0';
            ok = visit(experiment->sample, word, rest, error);
        }
    buffer_free(&copy);
    return ok;
}

static bool is_given_once(const struct setup *setup, const char *name, const char *rest,
                          struct error *error)
{
    const size_t length = strlen(name);
    (void)setup;
    for (; *(rest += strspn(rest, " \t")); rest += strcspn(rest, " \t"))
        if (strncasecmp(rest, name, length) == 0 && rest[length] == '=')
            return error_set(error, "%s is given twice; --sweep tries several values", name);
    return true;
}

static void print_summary(const struct experiment *experiment)
{
    const struct setup *setup = experiment->sample;
    const int64_t played = experiment->pairs.original.matches;
    printf("%s on %s, preset %s, ", setup->game->name, setup->map_name,
           preset_names[setup->preset]);
    /* A generated map chooses its own brains, which may differ from seed to seed. */
    if (experiment->specs[0].map_text)
        printf("%s against %s, ", setup_side_name(setup, ALLY), setup_side_name(setup, ENEMY));
    printf("%" PRId64 " seed%s from %" PRId64 "\n", played, plural(played), experiment->first_seed);
    if (experiment->change.length == 0) {
        totals_print(&experiment->pairs.original);
        return;
    }
    pairs_print(&experiment->pairs, experiment->change.data);
    each_changed_knob(experiment, note_sides, NULL);
}

static bool prepare_branches(const struct request *request, struct experiment *experiment,
                             struct error *error)
{
    const bool dot = request_value(request, OPTION_DOT);
    const char *chart = request_value(request, OPTION_CHART);
    if (!request_value(request, OPTION_BRANCHES)) {
        error_set(error, "it goes with --branches");
        return !(dot || chart) || request_blame(dot ? OPTION_DOT : OPTION_CHART, error);
    }
    experiment->json &= !dot;
    experiment->branches = branches_of(experiment->sample);
    experiment->counts = memory_new(1, branches_size(&experiment->branches));
    experiment->report = (struct branch_report){dot                ? BRANCHES_DOT
                                                : experiment->json ? BRANCHES_JSON
                                                                   : BRANCHES_TEXT,
                                                chart, experiment->change.length > 0, NULL};
    return !chart || branches_have_chart(&experiment->branches, chart, error) ||
           request_blame(OPTION_CHART, error);
}

static bool prepare(const struct request *request, struct experiment *experiment,
                    struct error *error)
{
    struct spec *specs = experiment->specs;
    if (!request_spec(request, &specs[0], error) ||
        !request_seeds(request, &experiment->first_seed, &experiment->last_seed, error) ||
        !request_ticks(request, OPTION_TICKS, &experiment->ticks, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &experiment->jobs, error))
        return false;
    specs[0].seed = (uint32_t)experiment->first_seed;
    if (!(experiment->sample = setup_new(&specs[0], error)))
        return false;
    spec_keep_map(&specs[0], experiment->sample);
    specs[1] = specs[0];
    const char *text;
    for (int32_t at = 0; (text = request_next(request, OPTION_VS, &at));) {
        if (!spec_set_typed(&specs[1], text, error))
            return error->usage && request_blame(OPTION_VS, error);
        buffer_printf(&experiment->change, "%s%s", experiment->change.length ? " " : "", text);
    }
    if (experiment->change.length > 0)
        text_make_safe(experiment->change.data);
    if (!each_changed_knob(experiment, is_given_once, error))
        return request_blame(OPTION_VS, error);
    output_warnings(experiment->sample);
    return prepare_branches(request, experiment, error);
}

static enum status run_experiment(struct experiment *experiment)
{
    const enum status status = output_batch(&(struct batch){
        .count = experiment->last_seed - experiment->first_seed + 1,
        .jobs = (int32_t)experiment->jobs,
        .result_size = sizeof(struct seed_results) +
                       (experiment->counts ? branches_size(&experiment->branches) : 0),
        .context = experiment,
        .run = run_seed,
        .take = take_seed,
        .output_failure = experiment->json ? output_failure : NULL,
    });
    const bool sums_up = !experiment->json && experiment->report.form != BRANCHES_DOT;
    if (status != STATUS_OK && status != STATUS_INTERRUPTED)
        return status;
    if (status == STATUS_INTERRUPTED && sums_up)
        puts("Stopped early. So far:");
    if (sums_up)
        print_summary(experiment);
    struct buffer out = {0};
    const bool graphs = experiment->counts && experiment->report.form == BRANCHES_DOT;
    experiment->report.put_graph = graphs ? chart_put_dot : NULL;
    if (graphs)
        dot_begin(&out, "branches");
    if (experiment->counts)
        branches_put(&out, &experiment->branches, experiment->counts, experiment->report);
    if (graphs)
        dot_end(&out);
    output_finish(&out);
    return status;
}

enum status command_sim(const struct request *request)
{
    struct experiment experiment = {
        .ticks = TICK_LIMIT, .jobs = 1, .json = request_value(request, OPTION_JSON)};
    struct error error = {0};
    enum status status;
    if (!prepare(request, &experiment, &error))
        status = output_error(&error);
    else if (request_value(request, OPTION_SWEEP) || request_value(request, OPTION_CSV))
        status =
            sweep_run(request, &(struct sweep){&experiment.specs[0], experiment.first_seed,
                                               experiment.last_seed - experiment.first_seed + 1,
                                               experiment.ticks, (int32_t)experiment.jobs});
    else
        status = run_experiment(&experiment);
    free(experiment.counts);
    free(experiment.branches.brains.items);
    buffer_free(&experiment.change);
    setup_free(experiment.sample);
    return status;
}
