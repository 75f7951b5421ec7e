#include "view/inspector/flowchart.h"

#include <stdlib.h>

enum { NOT_TAKEN = -1, SPINE = 2, JUMP_WIDTH = 10 };

struct shape {
    int32_t size;    /* the nodes on the longest way from it, with itself */
    int32_t need;    /* the fewest columns for all that hangs from it */
    int32_t waiting; /* arrows to it that are still to be drawn */
    int32_t number;  /* for a node that several arrows lead to */
    int32_t way;     /* the way out that was taken */
};

struct drawing {
    struct sheet *sheet;
    const struct chart *chart;
    const struct flow_marks *marks;
    struct shape *shapes;
};

struct line flowchart_box(const struct node *node)
{
    static const char *const brackets[] = {"<>", "()", "()", "{}", "[]", "||", ">>"};
    return line_of("%c %s %c", brackets[node->kind][0], node->text, brackets[node->kind][1]);
}

static struct line box_text(const struct drawing *drawing, int32_t index)
{
    const int32_t number = drawing->shapes[index].number;
    struct line line = number ? line_of("%d:", number) : (struct line){""};
    line_add(&line, "%s", flowchart_box(&drawing->chart->nodes[index]).text);
    return line;
}

static int32_t size_of(const struct drawing *drawing, int32_t index)
{
    return index < 0 ? 0 : drawing->shapes[index].size;
}

/* The way that leads to the most goes down the page; the others go to the side. */
static int32_t way_down(const struct drawing *drawing, const struct node *node)
{
    int32_t down = 0;
    for (int32_t way = 1; way < node->way_count; way++)
        if (size_of(drawing, node->ways[way].next) >= size_of(drawing, node->ways[down].next))
            down = way;
    return down;
}

static int32_t arrow_width(const struct node *node, int32_t way)
{
    return int_max(3, text_width(node->ways[way].label)) + 3;
}

/* A node that other arrows still lead to is drawn under the last of them. */
static int32_t need_of(const struct drawing *drawing, int32_t index)
{
    return index < 0 || drawing->shapes[index].waiting > 1 ? JUMP_WIDTH
                                                           : drawing->shapes[index].need;
}

static void measure(struct drawing *drawing)
{
    const struct chart *chart = drawing->chart;
    struct shape *shapes = drawing->shapes;
    for (int32_t i = 0, joins = 0; i < chart->node_count; i++) {
        shapes[i].way = NOT_TAKEN;
        shapes[i].number = shapes[i].waiting > 1 ? ++joins : 0;
        for (int32_t way = 0; way < chart->nodes[i].way_count; way++)
            if (chart->nodes[i].ways[way].next >= 0)
                shapes[chart->nodes[i].ways[way].next].waiting++;
    }
    for (int32_t i = chart->node_count - 1; i >= 0; i--) {
        const struct node *node = &chart->nodes[i];
        for (int32_t way = 0; way < node->way_count; way++)
            shapes[i].size = int_max(shapes[i].size, 1 + size_of(drawing, node->ways[way].next));
        shapes[i].need = text_width(box_text(drawing, i).text);
        for (int32_t way = 0, down = way_down(drawing, node); way < node->way_count; way++) {
            const int32_t shift = way == down ? 0 : SPINE + 1 + arrow_width(node, way);
            shapes[i].need =
                int_max(shapes[i].need, shift + need_of(drawing, node->ways[way].next));
        }
    }
}

static uint32_t style_of(const struct drawing *drawing, bool taken)
{
    return taken ? INK_GREEN | STYLE_BOLD : drawing->marks ? INK_FAINT : INK_PLAIN;
}

/* The way taken is drawn double, so that it shows without colour. Returns the column after it. */
static int32_t draw_arrow(const struct drawing *drawing, int32_t x, int32_t y, int32_t index,
                          int32_t way)
{
    const struct canvas *canvas = &drawing->sheet->canvas;
    const struct node *node = &drawing->chart->nodes[index];
    const bool taken = drawing->shapes[index].way == way;
    const uint32_t style = style_of(drawing, taken);
    const int32_t width = arrow_width(node, way);
    canvas_fill(canvas, (struct rect){x, y, width, 1}, style,
                taken ? canvas_either(canvas, "=", "═") : canvas_either(canvas, "-", "─"));
    canvas_text(canvas, x + 1, y, style, node->ways[way].label);
    return canvas_text(canvas, x + width - 1, y, style, canvas_either(canvas, ">", "►"));
}

static void draw_spine(const struct drawing *drawing, int32_t x, int32_t top, int32_t bottom,
                       bool taken)
{
    const struct canvas *canvas = &drawing->sheet->canvas;
    canvas_fill(canvas, (struct rect){x + SPINE, top, 1, bottom - top}, style_of(drawing, taken),
                taken ? canvas_either(canvas, "#", "║") : canvas_either(canvas, "|", "│"));
}

static int32_t draw_box(struct drawing *drawing, int32_t index, int32_t x, int32_t y)
{
    const struct flow_marks *marks = drawing->marks;
    uint32_t style = style_of(drawing, drawing->shapes[index].way != NOT_TAKEN);
    if (marks && marks->selected && marks->selected->node == &drawing->chart->nodes[index]) {
        style |= STYLE_REVERSE;
        drawing->sheet->focus_top = y;
        drawing->sheet->focus_bottom = y + 3;
    }
    return canvas_text(&drawing->sheet->canvas, x, y, style, box_text(drawing, index).text);
}

static int32_t draw_node(struct drawing *drawing, int32_t index, int32_t x, int32_t y);

/* Draws where an arrow ends, and returns the first free row under it. */
static int32_t draw_target(struct drawing *drawing, int32_t index, bool taken, int32_t x, int32_t y)
{
    if (index >= 0 && --drawing->shapes[index].waiting == 0)
        return draw_node(drawing, index, x, y);
    const struct line text =
        index < 0 ? line_of(" end") : line_of(" go to %d", drawing->shapes[index].number);
    canvas_text(&drawing->sheet->canvas, x, y, style_of(drawing, taken), text.text);
    return y + 1;
}

static int32_t draw_node(struct drawing *drawing, int32_t index, int32_t x, int32_t y)
{
    const struct canvas *canvas = &drawing->sheet->canvas;
    const struct node *node = &drawing->chart->nodes[index];
    const int32_t down = way_down(drawing, node), taken = drawing->shapes[index].way;
    const int32_t right = draw_box(drawing, index, x, y);
    int32_t bottom = y + 1;
    for (int32_t way = 0; way < node->way_count; way++) {
        if (way == down)
            continue;
        const int32_t next = node->ways[way].next, from = bottom;
        const int32_t need = next < 0 ? 4 : need_of(drawing, next);
        const bool beside =
            node->way_count == 2 && right + arrow_width(node, way) + need <= canvas->width;
        const int32_t row = beside ? y : bottom;
        const int32_t head = draw_arrow(drawing, beside ? right : x + SPINE + 1, row, index, way);
        bottom = draw_target(drawing, next, taken == way, head, row);
        draw_spine(drawing, x, from, bottom, taken == down || taken > way);
        if (!beside)
            canvas_text(canvas, x + SPINE, row, style_of(drawing, taken == down || taken >= way),
                        canvas_either(canvas, "+", "├"));
    }
    if (node->kind == NODE_DO && node->ways[0].next < 0)
        return bottom;
    draw_spine(drawing, x, bottom, bottom + 1, taken == down);
    canvas_text(canvas, x + SPINE + 2, bottom, style_of(drawing, taken == down),
                node->ways[down].label);
    return draw_target(drawing, node->ways[down].next, taken == down, x, bottom + 1);
}

void flowchart_draw(struct sheet *sheet, const struct chart *chart, const struct flow_marks *marks)
{
    struct drawing drawing = {.sheet = sheet, .chart = chart, .marks = marks};
    drawing.shapes = memory_new((size_t)chart->node_count, sizeof *drawing.shapes);
    measure(&drawing);
    int32_t rows = 0;
    for (int32_t i = 0; i < chart->node_count; i++)
        rows += 2 + chart->nodes[i].way_count;
    sheet_make_room(sheet, rows);
    for (int32_t i = 0; marks && i < marks->decision->steps.count; i++) {
        const struct step *step = decision_step(marks->log, marks->decision, i);
        drawing.shapes[step->node - chart->nodes].way = step->way;
    }
    sheet->y = draw_node(&drawing, 0, 0, sheet->y);
    free(drawing.shapes);
}
