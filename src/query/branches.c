#include "query/branches.h"

#include <inttypes.h>
#include <strings.h>

#include "core/json.h"

struct counted_brain {
    const struct brain *brain;
    int32_t first_edge;
};

struct branch_counts {
    uint32_t teams[2 * KNOWN_BRAIN_LIMIT]; /* by brain: a bit for each team that ran it */
    struct tally tallies[];
};

static int32_t index_of(const struct branches *branches, const struct brain *brain)
{
    for (int32_t i = 0; i < branches->brains.count; i++)
        if (branches->brains.items[i].brain == brain)
            return i;
    return -1;
}

/* The shipped ones too, since generated maps choose their own. */
struct branches branches_of(const struct setup *setup)
{
    struct branches branches = {0};
    const struct brain *brain;
    for (int32_t i = 0; (brain = settings_brain_in_reach(&setup->settings, setup->game, i)); i++)
        if (index_of(&branches, brain) < 0 && branches.brains.count < 2 * KNOWN_BRAIN_LIMIT) {
            *LIST_PUSH(branches.brains) = (struct counted_brain){brain, branches.edge_count};
            branches.edge_count += brain->edge_count;
        }
    return branches;
}

size_t branches_size(const struct branches *branches)
{
    return sizeof(struct branch_counts) + (size_t)branches->edge_count * sizeof(struct tally);
}

void branches_count(const struct branches *branches, struct branch_counts *counts,
                    const struct match *match, const struct decision_log *log)
{
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const int32_t index = index_of(branches, decision->chart->brain);
        if (index < 0)
            continue;
        counts->teams[index] |=
            1U << int_clamp(match_agent(match, decision->agent).team, 0, TEAM_LIMIT);
        tally_add(&counts->tallies[branches->brains.items[index].first_edge], log, decision);
    }
}

void branches_add(const struct branches *branches, struct branch_counts *sum,
                  const struct branch_counts *counts)
{
    for (int32_t i = 0; i < branches->brains.count; i++)
        sum->teams[i] |= counts->teams[i];
    for (int32_t i = 0; i < branches->edge_count; i++) {
        sum->tallies[i].taken += counts->tallies[i].taken;
        sum->tallies[i].expected += counts->tallies[i].expected;
    }
}

bool branches_have_chart(const struct branches *branches, const char *name, struct error *error)
{
    struct guess guess = {.typed = name};
    for (int32_t i = 0; i < branches->brains.count; i++)
        for (int32_t c = 0; c < branches->brains.items[i].brain->chart_count; c++)
            guess_offer(&guess, branches->brains.items[i].brain->charts[c].name);
    return strcasecmp(guess.best, name) == 0 || error_unknown(error, "chart", &guess);
}

static bool has_dice(const struct node *node)
{
    return node->kind == NODE_ROLL || node->kind == NODE_BAG;
}

static void put_way_json(struct buffer *out, const struct chart *chart, const struct node *node,
                         int32_t way, const struct tally *tally, uint32_t teams)
{
    json_record(out, "branch");
    json_text(out, "chart", chart->name);
    json_text(out, "variant", chart->variant ? chart->variant : "");
    json_text(out, "node", node->name);
    json_text(out, "result", node->ways[way].label);
    json_whole(out, "taken", tally->taken);
    if (has_dice(node))
        json_real(out, "expected", (double)tally->expected / (double)FIX_ONE);
    else
        json_text(out, "expected", NULL);
    json_text(out, "brain", chart->brain->name);
    json_text(out, "arm", "original");
    json_array(out, "teams");
    for (int32_t team = 0; team < TEAM_LIMIT; team++)
        if (teams >> team & 1)
            json_whole(out, NULL, team);
    json_end_array(out);
    json_end_record(out);
}

static void put_way_text(struct buffer *out, const struct node *node, int32_t way,
                         const struct tally *tallies)
{
    const struct tally *tally = &tallies[node->first_edge + way];
    const double all = (double)tally_visits(tallies, node);
    buffer_printf(out, "  %-24s %-18s %10" PRId64, way == 0 ? node->name : "",
                  node->ways[way].label, tally->taken);
    if (all > 0)
        buffer_printf(out, "  %5.1f%%", 100 * (double)tally->taken / all);
    if (all > 0 && has_dice(node))
        buffer_printf(out, "  expected %5.1f%%",
                      100 * (double)tally->expected / (double)FIX_ONE / all);
    buffer_char(out, '\n');
}

/* Each walk visits the first node once, but a namesake's visits are counted with its own. */
static struct line runs_of(const struct chart *chart, const struct tally *tallies)
{
    for (int32_t i = 1; i < chart->node_count; i++)
        if (chart->nodes[i].first_edge == chart->nodes->first_edge)
            return line_of("%s", "");
    return line_of(" ran %" PRId64 " times", tally_visits(tallies, chart->nodes));
}

static void put_chart(struct buffer *out, const struct chart *chart, const struct tally *tallies,
                      uint32_t teams, struct branch_report report)
{
    if (report.form == BRANCHES_TEXT) {
        buffer_printf(out, "\nChart %s%s, in %s, for team%s", chart_title(chart).text,
                      runs_of(chart, tallies).text, chart->brain->name,
                      teams & (teams - 1) ? "s" : "");
        for (int32_t team = 0; team < TEAM_LIMIT; team++)
            if (teams >> team & 1)
                buffer_printf(out, "%s %d", teams & ((1U << team) - 1) ? " and" : "", team);
        buffer_put(out, report.compared ? ", without the change:\n" : ":\n");
    }
    for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count; node++)
        for (int32_t way = 0;
             node->kind != NODE_DO && !node_is_repeat(chart, node) && way < node->way_count; way++)
            if (report.form == BRANCHES_JSON)
                put_way_json(out, chart, node, way, &tallies[node->first_edge + way], teams);
            else
                put_way_text(out, node, way, tallies);
}

void branches_put(struct buffer *out, const struct branches *branches,
                  const struct branch_counts *counts, struct branch_report report)
{
    int32_t shown = 0;
    for (int32_t i = 0; i < branches->brains.count; i++) {
        const struct brain *brain = branches->brains.items[i].brain;
        const struct tally *tallies = &counts->tallies[branches->brains.items[i].first_edge];
        for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
             chart++) {
            if (tally_visits(tallies, chart->nodes) == 0 ||
                (report.chart && strcasecmp(chart->name, report.chart) != 0))
                continue;
            if (report.put_graph)
                report.put_graph(out, chart, shown++, tallies);
            else
                put_chart(out, chart, tallies, counts->teams[i], report);
        }
    }
}
