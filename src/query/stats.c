#include "query/stats.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/text.h"

static const double z95 = 1.959964;

/* For values up to 1; it spares the program libm. */
static double root(double value)
{
    return value <= 0 ? 0 : int_sqrt((uint64_t)(value * 0x1p60)) / 0x1p30;
}

static struct interval around(double value, double centre, double half, double least)
{
    const double low = centre - half, high = centre + half;
    return (struct interval){value, low < least ? least : low, high > 1 ? 1 : high};
}

struct interval stats_rate(int64_t hits, int64_t count)
{
    if (count == 0)
        return (struct interval){0, 0, 1};
    const double n = (double)count, p = (double)hits / n, spread = z95 * z95 / n;
    const double half = z95 * root(p * (1 - p) / n + spread / (4 * n));
    return around(p, (p + spread / 2) / (1 + spread), half / (1 + spread), 0);
}

struct interval stats_change(int64_t gained, int64_t lost, int64_t count)
{
    const double n = (double)count + 2, net = (double)(gained - lost);
    const double variance = ((double)(gained + lost) + 1 - net * net / n) / (n * n);
    return around(count > 0 ? net / (double)count : 0, net / n, z95 * root(variance), -1);
}

void totals_add(struct totals *totals, const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    totals->matches++;
    totals->ticks += result->ticks;
    totals->timed_out += outcome->timed_out;
    totals->teams = int_max(totals->teams, outcome->teams);
    if (outcome->winner >= 0)
        totals->wins[outcome->winner]++;
    else
        totals->undecided++;
    for (int32_t team = 0; team < outcome->teams; team++)
        totals->score[team] += outcome->score[team];
}

static void print_rate(const char *label, int64_t hits, int64_t count)
{
    const struct interval rate = stats_rate(hits, count);
    printf("  %-14s%7" PRId64 "  %5.1f%%  (95%% interval %.1f to %.1f)\n", label, hits,
           100 * rate.value, 100 * rate.low, 100 * rate.high);
}

void totals_print(const struct totals *totals)
{
    if (totals->matches == 0)
        return;
    for (int32_t team = 0; team < totals->teams; team++)
        print_rate(line_of("team %d wins", team).text, totals->wins[team], totals->matches);
    if (totals->undecided > 0)
        print_rate("no winner", totals->undecided, totals->matches);
    printf("  mean length %s, mean score",
           text_clock((int32_t)(totals->ticks / totals->matches)).text);
    for (int32_t team = 0; team < totals->teams; team++)
        printf("%s %.1f", team > 0 ? " to" : "",
               (double)totals->score[team] / (double)totals->matches);
    printf(", %" PRId64 " at the time limit\n", totals->timed_out);
}

void pairs_add(struct pairs *pairs, const struct result *original, const struct result *changed)
{
    totals_add(&pairs->original, original);
    totals_add(&pairs->changed, changed);
    const bool before = original->outcome.winner == 0, after = changed->outcome.winner == 0;
    pairs->gained += after && !before;
    pairs->lost += before && !after;
}

void pairs_print(const struct pairs *pairs, const char *change)
{
    puts("Without the change:");
    totals_print(&pairs->original);
    printf("With %s:\n", change);
    totals_print(&pairs->changed);
    const struct interval shift = stats_change(pairs->gained, pairs->lost, pairs->original.matches);
    printf("Difference in team 0's win rate: %+.1f points (95%% interval %+.1f to %+.1f).\n%s\n",
           100 * shift.value, 100 * shift.low, 100 * shift.high,
           shift.low > 0    ? "The change helps team 0."
           : shift.high < 0 ? "The change hurts team 0."
                            : "That could be luck.");
}

static void interval_json(struct buffer *out, const char *key, struct interval interval)
{
    buffer_printf(out, ",\"%s\":{\"value\":%.4f,\"low\":%.4f,\"high\":%.4f}", key, interval.value,
                  interval.low, interval.high);
}

void pairs_json(struct buffer *out, const struct pairs *pairs)
{
    const int64_t count = pairs->original.matches;
    buffer_printf(out, "{\"count\":%" PRId64, count);
    interval_json(out, "original", stats_rate(pairs->original.wins[0], count));
    interval_json(out, "changed", stats_rate(pairs->changed.wins[0], count));
    interval_json(out, "difference", stats_change(pairs->gained, pairs->lost, count));
    buffer_char(out, '}');
}
