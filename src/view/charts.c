#include "view/charts.h"

#include <inttypes.h>

#include "core/json.h"
#include "view/inspector/flowchart.h"

void chart_put_text(struct buffer *out, const struct chart *chart)
{
    struct sheet sheet = sheet_new(&(struct canvas){.width = 80});
    sheet.y++;
    sheet_heading(&sheet, line_of("%s: %s", chart->brain->name, chart_title(chart).text).text);
    sheet_text(&sheet, 0, INK_PLAIN, "%s\n\n", chart->help);
    flowchart_draw(&sheet, chart, NULL);
    sheet.y++;
    for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count; node++)
        if (node->kind != NODE_DO && !node_is_repeat(chart, node))
            sheet_text(&sheet, 2, INK_PLAIN, "%s %s: %s", node->text, node->name, node->formula);
    const struct canvas used = canvas_part(&sheet.canvas, (struct rect){0, 0, 80, sheet.y});
    canvas_dump(&used, out);
    canvas_free(&sheet.canvas);
}

void chart_put_json(struct buffer *out, const struct chart *chart)
{
    json_record(out, "chart");
    json_text(out, "name", chart->name);
    json_text(out, "variant", chart->variant ? chart->variant : "");
    json_text(out, "brain", chart->brain->name);
    json_array(out, "nodes");
    for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count; node++) {
        json_object(out, NULL);
        json_text(out, "node", node->name);
        json_text(out, "kind", node_kind_names[node->kind]);
        json_text(out, "text", node->text);
        json_array(out, "next");
        for (const struct way *way = node->ways; way < node->ways + node->way_count; way++)
            json_text(out, NULL, way->next == CHART_END ? NULL : chart->nodes[way->next].name);
        json_end_array(out);
        json_whole(out, "line", node->line);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_record(out);
}

/* Graphviz reads backslashes and HTML entities in a quoted text. */
static void put_quoted(struct buffer *out, const char *before, const char *text)
{
    buffer_printf(out, "%s\"", before);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_char(out, '\\');
        buffer_char(out, *text);
        if (*text == '&')
            buffer_put(out, "amp;");
    }
    buffer_char(out, '"');
}

void dot_begin(struct buffer *out, const char *title)
{
    buffer_printf(out, "digraph %s {\n", title);
}

void dot_end(struct buffer *out)
{
    buffer_put(out, "}\n");
}

static void put_arrow(struct buffer *out, const struct chart *chart, const struct node *node,
                      int32_t way, const struct tally *tallies)
{
    struct line label = line_of("%s", node->ways[way].label);
    const int64_t taken = tallies ? tallies[node->first_edge + way].taken : 0;
    if (taken > 0 && node->kind != NODE_DO)
        line_add(&label, " %.0f%% (%" PRId64 ")",
                 100 * (double)taken / (double)tally_visits(tallies, node), taken);
    put_quoted(out, " [label=", label.text);
    if (taken > 0)
        buffer_printf(out, ", penwidth=%.1f",
                      1 + 5 * (double)fix_min(taken, tally_visits(tallies, chart->nodes)) /
                              (double)tally_visits(tallies, chart->nodes));
    else if (tallies)
        buffer_put(out, ", style=dashed, color=gray");
    buffer_put(out, "];\n");
}

/* A dotted arrow from an `enter` to the first line of its state. */
static void put_change_of_state(struct buffer *out, const struct chart *chart, int32_t number,
                                const struct node *enter)
{
    for (int32_t n = 0; n < chart->node_count; n++) {
        const int32_t next = chart->nodes[n].machine == enter->entered->machine
                                 ? chart->nodes[n].ways[enter->entered->index].next
                                 : CHART_END;
        if (next != CHART_END)
            buffer_printf(out, "    c%dn%d -> c%dn%d [style=dotted, constraint=false];\n", number,
                          (int32_t)(enter - chart->nodes), number, next);
    }
}

void chart_put_dot(struct buffer *out, const struct chart *chart, int32_t number,
                   const struct tally *tallies)
{
    static const char *const shapes[] = {"diamond", "ellipse",      "ellipse", "hexagon",
                                         "box",     "doublecircle", "cds"};
    buffer_printf(out, "  subgraph cluster%d {\n", number);
    put_quoted(out,
               "    label=", line_of("%s: %s", chart->brain->name, chart_title(chart).text).text);
    buffer_put(out, ";\n");
    for (int32_t n = 0; n < chart->node_count; n++) {
        const struct node *node = &chart->nodes[n];
        buffer_printf(out, "    c%dn%d [shape=%s", number, n, shapes[node->kind]);
        put_quoted(out, ", label=", node->text);
        put_quoted(out, ", tooltip=", line_of("%s: %s", node->name, node->formula).text);
        buffer_put(out, "];\n");
        for (int32_t way = 0; way < node->way_count; way++) {
            const int32_t next = node->ways[way].next;
            if (node->entered)
                put_change_of_state(out, chart, number, node);
            if (next == CHART_END && node->kind == NODE_DO)
                continue;
            const struct line to = next == CHART_END ? line_of("c%dn%dend%d", number, n, way)
                                                     : line_of("c%dn%d", number, next);
            if (next == CHART_END)
                buffer_printf(out, "    %s [shape=point];\n", to.text);
            buffer_printf(out, "    c%dn%d -> %s", number, n, to.text);
            put_arrow(out, chart, node, way, tallies);
        }
    }
    buffer_put(out, "  }\n");
}
