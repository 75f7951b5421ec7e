#include "cli/charts.h"

#include <stdio.h>

#include "cli/output.h"
#include "view/inspector/flowchart.h"

/* An operand as it was resolved, which in a variant is not always as it was written. */
static struct word operand_name(const struct setup *setup, const struct operand *operand,
                                const char *written)
{
    return word_of(operand->knob >= 0 ? setup->game->knobs[operand->knob].name : written);
}

/* "distance > slow_radius" */
static struct line formula(const struct setup *setup, const struct node *linked)
{
    const struct node *node = linked->node;
    const struct comparison *test = &linked->test;
    struct line line = {""};
    switch (node->kind) {
    case NODE_ASK:
        if (test->value.sense && test->value.sense->form.kind == VALUE_FLAG && node->op == OP_EQ &&
            test->limit.constant)
            return line_of("%s", node->uses);
        return line_of("%s %s %s", operand_name(setup, &test->value, node->uses).text,
                       op_names[node->op], operand_name(setup, &test->limit, node->limit).text);
    case NODE_ROLL:
        return line_of("chance %s", operand_name(setup, &test->value, node->uses).text);
    case NODE_BAG:
        for (int32_t way = 0; way < linked->way_count; way++)
            line_add(&line, "%s%s", way > 0 ? " : " : "weights ",
                     operand_name(setup, &linked->weights[way], node->exits[way].weight).text);
        return line;
    case NODE_PICK:
        line = line_of("of %s", node->uses);
        for (int32_t i = 0; i < linked->filter_count; i++)
            line_add(&line, "%s%s", i > 0 ? ", " : ", unless ", node->filters[i].name);
        for (int32_t i = 0; i < linked->term_count; i++)
            line_add(&line, "%s%s", i > 0 ? " + " : "; by ", node->terms[i].name);
        return line;
    default:
        return line;
    }
}

void charts_print_text(const struct setup *setup)
{
    struct buffer out = {0};
    puts("< test >   ( roll or bag )   { pick }   [ action ]");
    for (int32_t c = 0; c < setup->program.chart_count; c++) {
        const struct chart *chart = &setup->program.charts[c];
        struct sheet sheet = sheet_new(&(struct canvas){.width = 80});
        sheet.y++;
        sheet_heading(&sheet, chart_title(chart->chart).text);
        sheet_text(&sheet, 0, INK_PLAIN, "%s\n\n", chart->help);
        flowchart_draw(&sheet, chart, NULL);
        sheet.y++;
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++)
            if (node->kind != NODE_DO)
                sheet_text(&sheet, 2, INK_PLAIN, "%s %s: %s", node->node->text, node->node->name,
                           formula(setup, node).text);
        const struct canvas used = canvas_part(&sheet.canvas, (struct rect){0, 0, 80, sheet.y});
        canvas_dump(&used, &out);
        output_flush(&out);
        canvas_free(&sheet.canvas);
    }
    buffer_free(&out);
}

static void put_dot_node(struct buffer *out, const struct setup *setup, int32_t c, int32_t n)
{
    static const char *const shapes[] = {"diamond", "ellipse", "ellipse", "hexagon", "box"};
    const struct node *node = &setup->program.charts[c].nodes[n];
    buffer_printf(out, "    c%dn%d [shape=%s, label=", c, n, shapes[node->kind]);
    json_string(out, node->node->text);
    buffer_put(out, ", tooltip=");
    json_string(out, line_of("%s: %s", node->node->name, formula(setup, node).text).text);
    buffer_put(out, "];\n");
    for (int32_t way = 0; way < node->way_count; way++) {
        if (node->next[way] < 0 && node->kind == NODE_DO)
            continue;
        const struct line to = node->next[way] < 0 ? line_of("c%dn%dend%d", c, n, way)
                                                   : line_of("c%dn%d", c, node->next[way]);
        if (node->next[way] < 0)
            buffer_printf(out, "    %s [shape=point];\n", to.text);
        buffer_printf(out, "    c%dn%d -> %s [label=", c, n, to.text);
        json_string(out, node_way_label(node->node, way));
        buffer_put(out, "];\n");
    }
}

void charts_print_dot(const struct setup *setup)
{
    struct buffer out = {0};
    buffer_printf(&out, "digraph %s {\n", setup->game->name);
    for (int32_t c = 0; c < setup->program.chart_count; c++) {
        const struct chart *chart = &setup->program.charts[c];
        buffer_printf(&out, "  subgraph cluster%d {\n    label=\"%s\";\n", c,
                      chart_title(chart->chart).text);
        for (int32_t n = 0; n < chart->node_count; n++)
            put_dot_node(&out, setup, c, n);
        buffer_put(&out, "  }\n");
    }
    buffer_put(&out, "}\n");
    output_flush(&out);
    buffer_free(&out);
}

void charts_print_json(const struct setup *setup)
{
    struct buffer out = {0};
    for (int32_t c = 0; c < setup->program.chart_count; c++) {
        const struct chart *chart = &setup->program.charts[c];
        buffer_printf(&out, "{\"type\":\"chart\",\"name\":\"%s\",\"variant\":\"%s\",\"nodes\":[",
                      chart->name, chart->variant ? chart->variant : "");
        for (int32_t n = 0; n < chart->node_count; n++) {
            const struct node *node = &chart->nodes[n];
            buffer_printf(&out, "%s{\"node\":\"%s\",\"kind\":\"%s\",\"text\":", n > 0 ? "," : "",
                          node->node->name, node_kind_names[node->kind]);
            json_string(&out, node->node->text);
            for (int32_t way = 0; way < node->way_count; way++) {
                buffer_put(&out, way > 0 ? "," : ",\"next\":[");
                if (node->next[way] < 0)
                    buffer_put(&out, "null");
                else
                    json_string(&out, chart->nodes[node->next[way]].node->name);
            }
            buffer_put(&out, "]}");
        }
        buffer_put(&out, "]}\n");
    }
    output_flush(&out);
    buffer_free(&out);
}
