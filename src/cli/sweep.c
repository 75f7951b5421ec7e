#include "cli/sweep.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output.h"
#include "core/batch.h"
#include "query/stats.h"
#include "session/playout.h"

enum { VALUE_LIMIT = 200, PLOT_WIDTH = 41 };

struct sweeping {
    const struct sweep *sweep;
    struct line knob;
    struct word values[VALUE_LIMIT];
    struct totals totals[VALUE_LIMIT];
    int32_t count;
    int64_t taken;
};

static bool read_values(struct sweeping *sweeping, const char *text, struct error *error)
{
    struct line copy = line_of("%s", text);
    char *parts[3] = {strchr(copy.text, '=')};
    fix numbers[3];
    bool ok = parts[0];
    for (int32_t i = 1; ok && i < 3; i++)
        ok = (parts[i] = strchr(parts[i - 1] + 1, ':'));
    for (int32_t i = 0; ok && i < 3; i++)
        *parts[i] = '\0';
    for (int32_t i = 0; ok && i < 3; i++)
        ok = fix_parse(parts[i] + 1, &numbers[i]);
    if (!ok || numbers[2] == 0)
        return error_set(
            error, "expected KNOB=FROM:TO:STEP, with a step that is not 0, not '%.60s'", text);
    /* In decimal, or steps of 0.1 would drift and miss the last value. */
    const double from = strtod(parts[0] + 1, NULL), span = strtod(parts[1] + 1, NULL) - from;
    const double step = copysign(strtod(parts[2] + 1, NULL), span), steps = span / step + 1e-6;
    if (steps >= VALUE_LIMIT)
        return error_set(error, "that is more than the limit of %d values", VALUE_LIMIT);
    sweeping->knob = copy;
    sweeping->count = (int32_t)steps + 1;
    for (int32_t i = 0; i < sweeping->count; i++) {
        struct spec spec = *sweeping->sweep->spec;
        fix value = 0;
        fix_parse(line_of("%.6f", from + i * step).text, &value);
        sweeping->values[i] = fix_text(value);
        if (!spec_set(&spec, copy.text, sweeping->values[i].text, error))
            return false;
    }
    return true;
}

/* Seed by seed, so that stopping early leaves every value with the same seeds. */
static bool run_one(void *context, int64_t index, void *result, struct error *error)
{
    const struct sweeping *sweeping = context;
    struct spec spec = *sweeping->sweep->spec;
    struct playout playout = {.tick_limit = sweeping->sweep->ticks};
    spec.seed = (uint32_t)(sweeping->sweep->first_seed + index / sweeping->count);
    const bool ok = spec_set(&spec, sweeping->knob.text,
                             sweeping->values[index % sweeping->count].text, error) &&
                    playout_run(&playout, &spec, error);
    *(struct result *)result = playout.result;
    return ok;
}

static void take_one(void *context, const void *result)
{
    struct sweeping *sweeping = context;
    totals_add(&sweeping->totals[sweeping->taken++ % sweeping->count], result);
}

/* A draw is half a win. */
static struct interval points_of(const struct totals *totals)
{
    return stats_rate(2 * totals->wins[0] + totals->undecided, 2, totals->matches);
}

static void put_record(struct buffer *out, const struct sweeping *sweeping, int32_t index,
                       bool json)
{
    const struct totals *totals = &sweeping->totals[index];
    const struct interval margin = stats_mean(&totals->margin);
    const int64_t losses = totals->matches - totals->wins[0] - totals->undecided;
    fix value = 0;
    if (!json) {
        buffer_printf(out, "%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%.4f,%.4f,%.4f\n",
                      sweeping->values[index].text, totals->wins[0], totals->undecided, losses,
                      margin.value, margin.low, margin.high);
        return;
    }
    fix_parse(sweeping->values[index].text, &value);
    json_record(out, "sweep");
    json_text(out, "knob", sweeping->knob.text);
    json_number(out, "value", value);
    json_whole(out, "wins", totals->wins[0]);
    json_whole(out, "draws", totals->undecided);
    json_whole(out, "losses", losses);
    interval_json(out, "points", points_of(totals));
    interval_json(out, "margin", margin);
    json_end_record(out);
}

static int32_t column_of(double value, struct interval axis)
{
    return int_clamp(
        (int32_t)lround((value - axis.low) / (axis.high - axis.low) * (PLOT_WIDTH - 1)), 0,
        PLOT_WIDTH - 1);
}

/* The axis's `value` is where the sides are even. */
static struct line plot_bar(struct interval interval, struct interval axis)
{
    struct line bar = line_of("%*s", PLOT_WIDTH, "");
    const int32_t low = column_of(interval.low, axis), high = column_of(interval.high, axis);
    bar.text[column_of(axis.value, axis)] = ':';
    memset(bar.text + low, '-', (size_t)high - (size_t)low + 1);
    bar.text[low] = '[';
    bar.text[high] = ']';
    bar.text[column_of(interval.value, axis)] = 'o';
    return bar;
}

static void put_plots(struct buffer *out, const struct sweeping *sweeping)
{
    struct interval axis = {0, -1, 1};
    buffer_printf(out,
                  "Team 0 by %s, over %" PRId64 " seed%s each, with 95%% intervals.\n\n"
                  "%10s %6s %6s %6s  %-20s%-17s100%%\n",
                  sweeping->knob.text, sweeping->totals[0].matches,
                  plural(sweeping->totals[0].matches), "value", "wins", "draws", "losses",
                  "0% of points", ":");
    for (int32_t i = 0; i < sweeping->count; i++) {
        const struct totals *totals = &sweeping->totals[i];
        buffer_printf(out, "%10s %6" PRId64 " %6" PRId64 " %6" PRId64 "  %s\n",
                      sweeping->values[i].text, totals->wins[0], totals->undecided,
                      totals->matches - totals->wins[0] - totals->undecided,
                      plot_bar(points_of(totals), (struct interval){0.5, 0, 1}).text);
        axis.low = fmin(axis.low, stats_mean(&totals->margin).low);
        axis.high = fmax(axis.high, stats_mean(&totals->margin).high);
    }
    for (int32_t i = 0; i < sweeping->count; i++)
        if (totals_cut_short_text(&sweeping->totals[i]).text[0])
            buffer_printf(out, "At %s:\n%s", sweeping->values[i].text,
                          totals_cut_short_text(&sweeping->totals[i]).text);
    buffer_printf(out, "\n%10s %20s  %-20.1f%21.1f\n", "value", "score margin", axis.low,
                  axis.high);
    for (int32_t i = 0; i < sweeping->count; i++) {
        const struct interval margin = stats_mean(&sweeping->totals[i].margin);
        buffer_printf(out, "%10s %20s  %s\n", sweeping->values[i].text,
                      line_of("%+.1f +-%.1f", margin.value, margin.high - margin.value).text,
                      plot_bar(margin, axis).text);
    }
}

static bool prepare(const struct request *request, struct sweeping *sweeping, struct error *error)
{
    if (!request_value(request, OPTION_SWEEP)) {
        error_set(error, "it goes with --sweep, or with a tournament");
        return request_blame(OPTION_CSV, error);
    }
    if (request_value(request, OPTION_VS) || request_value(request, OPTION_BRANCHES))
        error_set(error, "it goes with neither --vs nor --branches");
    else if (read_values(sweeping, request_value(request, OPTION_SWEEP), error))
        return true;
    return request_blame(OPTION_SWEEP, error);
}

enum status sweep_run(const struct request *request, const struct sweep *sweep)
{
    const bool json = request_value(request, OPTION_JSON), csv = request_value(request, OPTION_CSV);
    struct sweeping sweeping = {.sweep = sweep};
    struct error error = {0};
    if (!prepare(request, &sweeping, &error))
        return output_error(&error);
    const enum status status =
        output_batch(&(struct batch){sweep->seed_count * sweeping.count, sweep->jobs,
                                     sizeof(struct result), &sweeping, run_one, .take = take_one});
    if (status != STATUS_OK && status != STATUS_INTERRUPTED)
        return status;
    struct buffer out = {0};
    if (csv && !json)
        buffer_put(&out, "value,wins,draws,losses,margin,margin_low,margin_high\n");
    for (int32_t i = 0; (json || csv) && i < sweeping.count; i++)
        put_record(&out, &sweeping, i, json);
    if (!json && !csv)
        put_plots(&out, &sweeping);
    output_finish(&out);
    return status;
}
