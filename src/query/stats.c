#include "query/stats.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "core/text.h"

static const double z95 = STATS_Z95;

static struct interval around(double value, double centre, double half, double least)
{
    const double low = centre - half, high = centre + half;
    return (struct interval){value, low < least ? least : low, high > 1 ? 1 : high};
}

struct interval stats_rate(int64_t hits, int32_t each, int64_t count)
{
    if (count == 0)
        return (struct interval){0, 0, 1};
    const double n = (double)count, p = (double)hits / each / n, spread = z95 * z95 / n;
    const double half = z95 * sqrt(p * (1 - p) / n + spread / (4 * n));
    return around(p, (p + spread / 2) / (1 + spread), half / (1 + spread), 0);
}

struct interval stats_change(int64_t gained, int64_t lost, int64_t count)
{
    const double n = (double)count + 2, net = (double)(gained - lost);
    const double variance = ((double)(gained + lost) + 1 - net * net / n) / (n * n);
    return around(count > 0 ? net / (double)count : 0, net / n, z95 * sqrt(variance), -1);
}

void sample_add(struct sample *sample, double value)
{
    const double shift = value - sample->mean;
    sample->mean += shift / (double)++sample->count;
    sample->squares += shift * (value - sample->mean);
}

/* Student's 97.5th percentile: exact for few degrees of freedom, and then Cornish and Fisher's
 * series. */
static double student(int64_t freedom)
{
    static const double few[] = {0, 12.706, 4.303, 3.182, 2.776, 2.571};
    const double n = (double)freedom;
    return freedom < COUNT(few) ? few[freedom]
                                : z95 + 2.3723 / n + 2.8225 / (n * n) + 2.5558 / (n * n * n);
}

struct interval stats_mean(const struct sample *sample)
{
    const double n = (double)sample->count;
    const double half =
        n < 2 ? 0 : student(sample->count - 1) * sqrt(sample->squares / (n - 1) / n);
    return (struct interval){sample->mean, sample->mean - half, sample->mean + half};
}

int32_t outcome_margin(const struct outcome *outcome)
{
    int32_t best = outcome->teams > 1 ? outcome->score[1] : 0;
    for (int32_t team = 2; team < outcome->teams; team++)
        best = int_max(best, outcome->score[team]);
    return outcome->score[0] - best;
}

int32_t outcome_points(const struct outcome *outcome)
{
    return outcome->winner == 0 ? 2 : outcome->winner == NO_TEAM;
}

void totals_add(struct totals *totals, const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    totals->matches++;
    sample_add(&totals->margin, outcome_margin(outcome));
    totals->ticks += result->ticks;
    for (int32_t side = ALLY; side <= ENEMY; side++)
        totals->cut_short[side] += result->cut_short[side];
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
    const struct interval rate = stats_rate(hits, 1, count);
    printf("  %-14s%7" PRId64 "  %5.1f%%  (95%% interval %.1f to %.1f)\n", label, hits,
           100 * rate.value, 100 * rate.low, 100 * rate.high);
}

struct line totals_cut_short_text(const struct totals *totals)
{
    struct line text = {""};
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (totals->cut_short[side] > 0)
            line_add(&text,
                     "  %" PRId64 " of the %s's walks were cut short, at the limit of work\n",
                     totals->cut_short[side], side_names[side]);
    return text;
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
    printf(", %" PRId64 " at the time limit\n%s", totals->timed_out,
           totals_cut_short_text(totals).text);
}

void pairs_add(struct pairs *pairs, const struct result *original, const struct result *changed)
{
    totals_add(&pairs->original, original);
    totals_add(&pairs->changed, changed);
    const bool before = original->outcome.winner == 0, after = changed->outcome.winner == 0;
    pairs->gained += after && !before;
    pairs->lost += before && !after;
    sample_add(&pairs->points,
               (outcome_points(&changed->outcome) - outcome_points(&original->outcome)) / 2.0);
    sample_add(&pairs->margin,
               outcome_margin(&changed->outcome) - outcome_margin(&original->outcome));
}

/* As Agresti and Min do, it adds half a pair each way, so that a few like pairs prove nothing. */
static struct interval points_change(const struct pairs *pairs)
{
    const double n = (double)pairs->points.count + 2,
                 sum = pairs->points.mean * (double)pairs->points.count;
    const double squares = pairs->points.squares + sum * pairs->points.mean + 1;
    return around(pairs->points.mean, sum / n, z95 * sqrt(squares - sum * sum / n) / n, -1);
}

static int32_t direction(struct interval change)
{
    return (change.low > 0) - (change.high < 0);
}

static const char *verdict_of(const struct pairs *pairs)
{
    const int32_t points = direction(points_change(pairs));
    const int32_t margin = pairs->margin.count > 4 ? direction(stats_mean(&pairs->margin)) : 0;
    const int32_t wins =
        direction(stats_change(pairs->gained, pairs->lost, pairs->original.matches));
    if (points * margin < 0)
        return points > 0 ? "Team 0 gets better results, but a worse score margin."
                          : "Team 0 gets worse results, but a better score margin.";
    if (points != 0)
        return points > 0 ? "The change helps team 0." : "The change hurts team 0.";
    if (margin != 0)
        return margin > 0
                   ? "The change helps team 0's score margin; the change in results could be luck."
                   : "The change hurts team 0's score margin; the change in results could be luck.";
    if (wins != 0)
        return wins > 0 ? "The change makes fewer draws; which side gains by it could be luck."
                        : "The change makes more draws; which side gains by it could be luck.";
    return "That could be luck.";
}

void pairs_print(const struct pairs *pairs, const char *change)
{
    puts("Without the change:");
    totals_print(&pairs->original);
    printf("With %s:\n", change);
    totals_print(&pairs->changed);
    const struct interval shift = stats_change(pairs->gained, pairs->lost, pairs->original.matches);
    const struct interval points = points_change(pairs), margin = stats_mean(&pairs->margin);
    printf("Difference in team 0's win rate: %+.1f points (95%% interval %+.1f to %+.1f).\n",
           100 * shift.value, 100 * shift.low, 100 * shift.high);
    if (pairs->original.undecided + pairs->changed.undecided > 0)
        printf("  with a draw as half a win: %+.1f points (%+.1f to %+.1f).\n", 100 * points.value,
               100 * points.low, 100 * points.high);
    printf("Difference in its score margin: %+.1f (%+.1f to %+.1f).\n%s\n", margin.value,
           margin.low, margin.high, verdict_of(pairs));
}

void interval_json(struct buffer *out, const char *key, struct interval interval)
{
    json_object(out, key);
    json_real(out, "value", interval.value);
    json_real(out, "low", interval.low);
    json_real(out, "high", interval.high);
    json_end_object(out);
}

void pairs_json(struct buffer *out, const char *key, const struct pairs *pairs)
{
    const int64_t count = pairs->original.matches;
    json_object(out, key);
    json_whole(out, "count", count);
    interval_json(out, "original", stats_rate(pairs->original.wins[0], 1, count));
    interval_json(out, "changed", stats_rate(pairs->changed.wins[0], 1, count));
    interval_json(out, "difference", stats_change(pairs->gained, pairs->lost, count));
    interval_json(out, "points", points_change(pairs));
    interval_json(out, "margin", stats_mean(&pairs->margin));
    json_text(out, "verdict", verdict_of(pairs));
    json_end_object(out);
}
