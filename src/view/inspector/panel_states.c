/* State machines and sequences, drawn. */
#include <inttypes.h>

#include "match/schedule.h"
#include "query/explain.h"
#include "view/inspector/panels.h"

/* The state of a machine that a node lies in, however deep; or -1. */
static int32_t state_round(const struct node *node, const struct machine *machine)
{
    struct state_ref at = node->in_state;
    while (at.machine && at.machine != machine)
        at = at.machine->outer;
    return at.machine ? at.index : -1;
}

static struct line count_of(const struct inspector *inspector, const struct node *node, int32_t way,
                            const char *unit)
{
    const struct way_counts *counts = &inspector->counts;
    return counts->brain == node->brain
               ? line_of("%" PRId64 "%s", counts->tallies[node->first_edge + way].taken, unit)
               : (struct line){""};
}

/* The arrows out of one state, or for -1 those from outside the machine. */
static void put_arrows(const struct inspector *inspector, struct sheet *sheet,
                       const struct brain *brain, const struct machine *machine, int32_t from,
                       const struct memory *memory)
{
    const struct canvas *canvas = &sheet->canvas;
    for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
         chart++)
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++) {
            if (!node->entered || state_round(node, machine) != from ||
                (from < 0 && node->entered->machine != machine) ||
                (node->entered->machine != machine && node->in_state.machine != machine))
                continue;
            const bool last = memory->line == node->line;
            const uint32_t style = last ? INK_GREEN | STYLE_BOLD : INK_FAINT;
            const char *arrow = last ? canvas_either(canvas, "===>", "╚══►")
                                     : canvas_either(canvas, "`-->", "└──►");
            sheet_pair(sheet, 4, style,
                       line_of("%s%s %s", from < 0 ? "any " : "", arrow,
                               node->entered->machine->states[node->entered->index].name)
                           .text,
                       INK_CYAN, count_of(inspector, node, 0, " times").text);
        }
}

static const struct node *node_of(const struct brain *brain, const struct machine *machine)
{
    for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
         chart++)
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++)
            if (node->machine == machine)
                return node;
    return NULL;
}

static void put_machine(const struct inspector *inspector, struct sheet *sheet,
                        const struct machine *machine)
{
    const struct match *match = inspector->session->timeline->match;
    const struct brain *brain = match_brain(match, inspector->agent);
    const struct memory *variables = schedule_variable(match, inspector->agent, 0, false),
                        *memory = &variables[machine->variable];
    const struct node *node = node_of(brain, machine);
    const int32_t current = machine_state(machine, variables),
                  before = machine_last_state(machine, variables);
    for (int32_t i = 0; node && i < machine->state_count; i++) {
        sheet_pair(sheet, 2, i == current ? INK_GREEN | STYLE_BOLD : INK_PLAIN,
                   line_of(i == current ? "((%s)) now" : " (%s)", machine->states[i].name).text,
                   INK_CYAN, count_of(inspector, node, i, " walks").text);
        put_arrows(inspector, sheet, brain, machine, i, memory);
    }
    put_arrows(inspector, sheet, brain, machine, -1, memory);
    if (before >= 0)
        sheet_text(sheet, 2, INK_PLAIN, "last change: %s to %s, %s ago",
                   machine->states[before].name, machine->states[current].name,
                   explain_ticks(match_tick(match) - memory->tick).text);
}

void panel_put_machines(const struct inspector *inspector, struct sheet *sheet,
                        const struct machine *only)
{
    const struct match *match = inspector->session->timeline->match;
    const struct brain *brain = match_brain(match, inspector->agent);
    for (int32_t i = 0; i < brain->machines.count; i++) {
        const struct machine *machine = brain->machines.items[i];
        if (only ? machine != only
                 : !state_is_current(machine->outer,
                                     schedule_variable(match, inspector->agent, 0, false)))
            continue;
        if (!only)
            sheet_heading(sheet, line_of("machine %s", machine->name).text);
        put_machine(inspector, sheet, machine);
    }
}

void panel_put_sequence(const struct inspector *inspector, struct sheet *sheet,
                        const struct step *step)
{
    const struct node *node = step->node, *nodes = inspector_decision(inspector)->chart->nodes;
    for (int32_t way = 0; way < node->way_count; way++) {
        const int32_t next = node->ways[way].next;
        const bool is_wait = next != CHART_END && nodes[next].kind != NODE_ASK;
        sheet_text(sheet, 4, way == step->way ? INK_GREEN | STYLE_BOLD : INK_FAINT, "%s %s%s",
                   way < step->way    ? canvas_either(&sheet->canvas, "+", "✓")
                   : way == step->way ? canvas_either(&sheet->canvas, ">", "►")
                                      : " ",
                   way == 0 || is_wait ? "" : "until ",
                   way == 0 || next == CHART_END ? node->ways[way].label : nodes[next].text);
    }
}
