#include "brain/link.h"

#include "core/hash.h"

const char *const node_kind_names[] = {"ask", "roll", "bag", "pick", "do", NULL};

struct linker {
    const struct vocabulary *vocabulary;
    const char *const *knob_names;
    const struct chart *chart;
    struct arena *arena;
    struct error *error;
};

/* `against` is the sense that the operand is compared with, if any: its words are constants. */
static bool link_operand(const struct linker *linker, const char *text, const struct sense *against,
                         struct operand *operand)
{
    *operand = (struct operand){.knob = -1};
    if (!text || fix_parse(text, &operand->constant))
        return true;
    const int32_t word = against ? TABLE_FIND(against->form.words, text) : -1;
    if (word >= 0) {
        operand->constant = fix_of(word);
        return true;
    }
    if (linker->chart->variant) {
        const struct line name = line_of("%s_%s", linker->chart->variant, text);
        operand->knob = TABLE_FIND(linker->knob_names, name.text);
    }
    if (operand->knob < 0)
        operand->knob = TABLE_FIND(linker->knob_names, text);
    const struct sense *senses = linker->vocabulary->senses;
    if (operand->knob >= 0)
        return TABLE_FIND(senses, text) < 0 ||
               error_set(linker->error, "'%s' is both a knob and a sense", text);
    const int32_t sense = TABLE_NEED(senses, text, "sense or knob", linker->error);
    operand->sense = sense < 0 ? NULL : &senses[sense];
    return sense >= 0;
}

static bool link_comparison(const struct linker *linker, const char *value, enum op op,
                            const char *limit, struct comparison *comparison)
{
    comparison->op = op;
    return link_operand(linker, value, NULL, &comparison->value) &&
           link_operand(linker, limit, comparison->value.sense, &comparison->limit);
}

static bool link_way(const struct linker *linker, struct linked_node *linked, const char *name)
{
    const struct node *nodes = linker->chart->nodes;
    const int32_t next = name ? TABLE_NEED(nodes, name, "node", linker->error) : -1;
    if (name && next < 0)
        return false;
    if (name && &nodes[next] <= linked->node)
        return error_set(linker->error, "'%s' must come later in the chart", name);
    if (linked->way_count == NODE_WAY_LIMIT)
        return error_set(linker->error, "more than %d exits", NODE_WAY_LIMIT);
    linked->next[linked->way_count++] = (int16_t)next;
    return true;
}

static bool link_bag(const struct linker *linker, struct linked_node *linked)
{
    const struct bag_exit *exits = linked->node->exits;
    linked->weights = arena_new(linker->arena, NODE_WAY_LIMIT, sizeof *linked->weights);
    for (int32_t i = 0; exits[i].label; i++)
        if (!link_way(linker, linked, exits[i].next) ||
            !link_operand(linker, exits[i].weight, NULL, &linked->weights[i]))
            return false;
    return linked->way_count > 0 || error_set(linker->error, "a bag needs an exit");
}

static bool link_pick(const struct linker *linker, struct linked_node *linked)
{
    const struct node *node = linked->node;
    const struct source *sources = linker->vocabulary->sources;
    const int32_t source = TABLE_NEED(sources, node->uses, "source", linker->error);
    if (source < 0)
        return false;
    linked->source = &sources[source];
    linked->filter_count = TABLE_COUNT(node->filters);
    linked->term_count = TABLE_COUNT(node->terms);
    if (linked->term_count > PICK_PART_LIMIT || node->param < 0 || node->param >= PICK_SLOTS)
        return error_set(linker->error, "too many terms, or no such slot");
    linked->filters =
        arena_new(linker->arena, (size_t)linked->filter_count, sizeof *linked->filters);
    linked->terms = arena_new(linker->arena, (size_t)linked->term_count, sizeof *linked->terms);
    for (int32_t i = 0; i < linked->filter_count; i++) {
        const struct filter *filter = &node->filters[i];
        if (!link_comparison(linker, filter->sense, filter->op, filter->limit, &linked->filters[i]))
            return false;
    }
    for (int32_t i = 0; i < linked->term_count; i++)
        if (!link_comparison(linker, node->terms[i].sense, OP_LT, node->terms[i].weight,
                             &linked->terms[i]))
            return false;
    return true;
}

static bool link_do(const struct linker *linker, struct linked_node *linked)
{
    const struct action *actions = linker->vocabulary->actions;
    const int32_t action = TABLE_NEED(actions, linked->node->uses, "action", linker->error);
    linked->action = action < 0 ? NULL : &actions[action];
    return action >= 0 && link_operand(linker, linked->node->limit, NULL, &linked->test.limit);
}

static bool link_node(const struct linker *linker, const struct node *node,
                      struct linked_node *linked)
{
    *linked = (struct linked_node){.node = node, .kind = node->kind};
    linked->purpose = hash_text(node->name);
    if (&linker->chart->nodes[TABLE_FIND(linker->chart->nodes, node->name)] != node)
        return error_set(linker->error, "the name is used twice");
    if (node->kind == NODE_BAG)
        return link_bag(linker, linked);
    if (!link_way(linker, linked, node->yes))
        return false;
    if (node->kind == NODE_DO)
        return link_do(linker, linked);
    if (!link_way(linker, linked, node->no))
        return false;
    if (node->kind == NODE_PICK)
        return link_pick(linker, linked);
    return link_comparison(linker, node->uses, node->op, node->limit, &linked->test);
}

bool program_link(struct program *program, const struct vocabulary *vocabulary,
                  const char *const *knob_names, struct arena *arena, struct error *error)
{
    *program = (struct program){.chart_count = TABLE_COUNT(vocabulary->charts)};
    program->charts = arena_new(arena, (size_t)program->chart_count, sizeof *program->charts);
    for (int32_t c = 0; c < program->chart_count; c++) {
        const struct chart *chart = &vocabulary->charts[c];
        const struct linker linker = {vocabulary, knob_names, chart, arena, error};
        const int32_t count = TABLE_COUNT(chart->nodes);
        if (count == 0 || count > CHART_NODE_LIMIT)
            return error_set(error, "chart %s needs 1 to %d nodes", chart->name, CHART_NODE_LIMIT);
        struct linked_node *nodes = arena_new(arena, (size_t)count, sizeof *nodes);
        program->charts[c] = (struct linked_chart){chart, nodes, count};
        for (int32_t n = 0; n < count; n++) {
            if (!link_node(&linker, &chart->nodes[n], &nodes[n]))
                return error_set(error, "chart %s, node %s: %s", chart_title(chart).text,
                                 chart->nodes[n].name, error->text);
            nodes[n].first_edge = program->edge_count;
            program->edge_count += nodes[n].way_count;
        }
    }
    return true;
}

struct line chart_title(const struct chart *chart)
{
    return chart->variant ? line_of("%s (%s)", chart->name, chart->variant)
                          : line_of("%s", chart->name);
}

const char *node_way_label(const struct node *node, int32_t way)
{
    switch (node->kind) {
    case NODE_BAG:
        return node->exits[way].label;
    case NODE_PICK:
        return way == 0 ? "found" : "none";
    case NODE_DO:
        return "";
    default:
        return way == 0 ? "yes" : "no";
    }
}
