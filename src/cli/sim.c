#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "core/text.h"
#include "query/stats.h"
#include "query/tally.h"

struct trial {
    struct result results[2]; /* without and with --vs */
    struct tally tallies[];
};

struct experiment {
    struct spec specs[2];
    struct buffer change; /* empty without --vs */
    int64_t first_seed, last_seed, ticks, jobs;
    bool json, branches;
    struct setup *sample; /* the first seed's */
    struct pairs pairs;
    struct tally *tallies;
};

static bool play(struct spec spec, int64_t ticks, struct trial *trial, int32_t side, bool counted,
                 struct error *error)
{
    struct setup *setup = setup_new(&spec, error);
    if (!setup)
        return false;
    struct match *match = match_new(setup);
    struct decision_log log = {.brief = true};
    const struct tick_input input = {.log = counted ? &log : NULL};
    while (!match->head->over && match_tick(match) < ticks) {
        match_step(match, &input);
        if (counted)
            tally_add(trial->tallies, &log);
    }
    trial->results[side] = result_of(match);
    decision_log_free(&log);
    match_free(match);
    setup_free(setup);
    return true;
}

static bool run_trial(void *context, int64_t index, void *result, struct error *error)
{
    const struct experiment *experiment = context;
    struct trial *trial = result;
    for (int32_t side = 0; side < (experiment->change.length > 0 ? 2 : 1); side++) {
        struct spec spec = experiment->specs[side];
        spec.seed = (uint32_t)(experiment->first_seed + index);
        const bool counted = experiment->branches && side == 0;
        if (!play(spec, experiment->ticks, trial, side, counted, error))
            return false;
    }
    return true;
}

static void take_trial(void *context, const void *result)
{
    struct experiment *experiment = context;
    const struct trial *trial = result;
    pairs_add(&experiment->pairs, &trial->results[0], &trial->results[1]);
    for (int32_t i = 0; experiment->branches && i < experiment->sample->program.edge_count; i++) {
        experiment->tallies[i].taken += trial->tallies[i].taken;
        experiment->tallies[i].expected += trial->tallies[i].expected;
    }
    if (!experiment->json)
        return;
    struct buffer out = {0};
    json_result_object(&out, &trial->results[0]);
    if (experiment->change.length > 0) {
        out.length--; /* reopens the object */
        buffer_put(&out, ",\"changed\":");
        json_result_object(&out, &trial->results[1]);
        buffer_char(&out, '}');
    }
    puts(out.data);
    buffer_free(&out);
}

static int64_t visits(const struct node *node, const struct tally *tallies)
{
    int64_t sum = 0;
    for (int32_t way = 0; way < node->way_count; way++)
        sum += tallies[node->first_edge + way].taken;
    return sum;
}

static void print_way(const struct chart *chart, const struct node *node, int32_t way,
                      const struct experiment *experiment)
{
    const struct tally *tally = &experiment->tallies[node->first_edge + way];
    const double all = (double)visits(node, experiment->tallies);
    const char *label = node_way_label(node->node, way);
    const bool dice = node->kind == NODE_ROLL || node->kind == NODE_BAG;
    if (experiment->json) {
        printf("{\"type\":\"branch\",\"chart\":\"%s\",\"variant\":\"%s\",\"node\":\"%s\","
               "\"result\":\"%s\",\"taken\":%" PRId64 ",\"expected\":%s}\n",
               chart->name, chart->variant ? chart->variant : "", node->node->name, label,
               tally->taken, dice ? fix_text_rounded(tally->expected, 2).text : "null");
        return;
    }
    printf("  %-24s %-18s %10" PRId64, way == 0 ? node->node->name : "", label, tally->taken);
    if (all > 0)
        printf("  %5.1f%%", 100 * (double)tally->taken / all);
    if (all > 0 && dice)
        printf("  expected %5.1f%%", 100 * (double)tally->expected / (double)FIX_ONE / all);
    putchar('\n');
}

static void print_branches(const struct experiment *experiment)
{
    const struct program *program = &experiment->sample->program;
    for (int32_t c = 0; c < program->chart_count; c++) {
        const struct chart *chart = &program->charts[c];
        const int64_t runs = visits(chart->nodes, experiment->tallies);
        if (runs > 0 && !experiment->json)
            printf("\nChart %s ran %" PRId64 " times:\n", chart_title(chart->chart).text, runs);
        for (int32_t n = 0; runs > 0 && n < chart->node_count; n++)
            for (int32_t way = 0;
                 chart->nodes[n].kind != NODE_DO && way < chart->nodes[n].way_count; way++)
                print_way(chart->chart, &chart->nodes[n], way, experiment);
    }
}

static void print_summary(const struct experiment *experiment)
{
    const struct setup *setup = experiment->sample;
    const struct brain *brains = setup->game->brains;
    const int64_t played = experiment->pairs.original.matches;
    printf("%s on %s, preset %s, ", setup->game->name, setup->map_name,
           preset_names[setup->preset]);
    /* A generated map chooses its own brains, which may differ from seed to seed. */
    if (experiment->specs[0].map_text)
        printf("%s against %s, ", brains[setup->settings.brains[ALLY]].name,
               brains[setup->settings.brains[ENEMY]].name);
    printf("%" PRId64 " seed%s from %" PRId64 "\n", played, played == 1 ? "" : "s",
           experiment->first_seed);
    if (experiment->change.length > 0)
        pairs_print(&experiment->pairs, experiment->change.data);
    else
        totals_print(&experiment->pairs.original);
}

static bool read_seeds(const struct request *request, struct experiment *experiment,
                       struct error *error)
{
    const char *text = request_value(request, OPTION_SEEDS);
    if (text && request_value(request, OPTION_SEED)) {
        error_set(error, "give either it or --seed");
        return request_blame(OPTION_SEEDS, error);
    }
    if (!text)
        text = request_value(request, OPTION_SEED) ? request_value(request, OPTION_SEED) : "1-100";
    struct line first = line_of("%s", text);
    char *dash = strchr(first.text, '-');
    if (dash)
        *dash = '\0';
    if (text_to_int(first.text, 0, UINT32_MAX, &experiment->first_seed) &&
        text_to_int(dash ? dash + 1 : first.text, experiment->first_seed, UINT32_MAX,
                    &experiment->last_seed))
        return true;
    error_set(error, "expected A-B, rising within 0 to 4294967295, not '%.40s'", text);
    return request_blame(OPTION_SEEDS, error);
}

static bool prepare(const struct request *request, struct experiment *experiment,
                    struct error *error)
{
    struct spec *specs = experiment->specs;
    if (!request_spec(request, &specs[0], error) || !read_seeds(request, experiment, error) ||
        !request_int(request, OPTION_TICKS, 0, TICK_LIMIT, &experiment->ticks, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &experiment->jobs, error))
        return false;
    specs[0].seed = (uint32_t)experiment->first_seed;
    if (!(experiment->sample = setup_new(&specs[0], error)))
        return false;
    if (!setup_is_generated(experiment->sample))
        specs[0].map_text = experiment->sample->map_text;
    specs[1] = specs[0];
    const char *text;
    for (int32_t at = 0; (text = request_next(request, OPTION_VS, &at));) {
        if (!spec_set_all(&specs[1], text, error))
            return request_blame(OPTION_VS, error);
        buffer_printf(&experiment->change, "%s%s", experiment->change.length ? " " : "", text);
    }
    return true;
}

static enum status run_experiment(struct experiment *experiment)
{
    const size_t edges = experiment->branches ? (size_t)experiment->sample->program.edge_count : 0;
    experiment->tallies = memory_new(edges, sizeof(struct tally));
    output_warnings(experiment->sample);
    const enum status status = batch_run(&(struct batch){
        .count = experiment->last_seed - experiment->first_seed + 1,
        .jobs = (int32_t)experiment->jobs,
        .result_size = sizeof(struct trial) + edges * sizeof(struct tally),
        .context = experiment,
        .run = run_trial,
        .take = take_trial,
        .prints = experiment->json,
    });
    if (status != STATUS_OK && status != STATUS_INTERRUPTED)
        return status;
    if (status == STATUS_INTERRUPTED && !experiment->json)
        puts("Stopped early. So far:");
    if (!experiment->json)
        print_summary(experiment);
    if (experiment->branches)
        print_branches(experiment);
    return status;
}

enum status command_sim(const struct request *request)
{
    struct experiment experiment = {
        .ticks = TICK_LIMIT,
        .jobs = 1,
        .json = request_value(request, OPTION_JSON),
        .branches = request_value(request, OPTION_BRANCHES),
    };
    struct error error = {0};
    const enum status status =
        prepare(request, &experiment, &error) ? run_experiment(&experiment) : output_error(&error);
    free(experiment.tallies);
    buffer_free(&experiment.change);
    setup_free(experiment.sample);
    return status;
}
