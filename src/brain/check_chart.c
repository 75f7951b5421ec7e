/* Lays a chart's lines out as a list of nodes whose ways all lead forward. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/layout.h"
#include "core/hash.h"

enum { STATEMENT_LIMIT = 8 * BRAIN_NODE_LIMIT, MADE_TEXT_LIMIT = 56 };

struct jump {
    const struct token *name;
    struct exits *exits;
    const struct binding *scope;
    struct jump *more;
};

struct exits *joined(struct exits *some, struct exits *others)
{
    struct exits **end = &some;
    while (*end)
        end = &(*end)->more;
    *end = others;
    return some;
}

struct exits *exit_by(const struct layout *layout, const struct node *node, int32_t way)
{
    if (!node->brain)
        return NULL;
    struct exits *exits = arena_new(layout->checker->syntax_arena, 1, sizeof *exits);
    exits->way = &node->ways[way];
    return exits;
}

static void land_jumps(struct layout *layout, const char *name)
{
    const struct checker *checker = layout->checker;
    for (struct jump **at = &layout->jumps, *jump; (jump = *at);) {
        if (strcasecmp(jump->name->text, name) != 0) {
            at = &jump->more;
            continue;
        }
        const struct binding *known = jump->scope;
        while (known && known != checker->scope)
            known = known->outer;
        if (known != checker->scope)
            mistake_at(checker->mistakes, jump->name,
                       "this jumps to where '%s' is known, past the line that gives it a value",
                       checker->scope->name);
        layout->open = joined(jump->exits, layout->open);
        *at = jump->more;
    }
}

/* `formula` and `text` are what the line says, and serve where the label has nothing. */
struct node start_node(struct layout *layout, enum node_kind kind, int32_t way_count,
                       struct label label, const char *formula, const char *text)
{
    static const char *const labels[NODE_SEQUENCE + 1][2] = {
        {"yes", "no"}, {"yes", "no"}, {"", ""},     {"found", "none"},
        {"", ""},      {"", ""},      {"start", ""}};
    struct checker *checker = layout->checker;
    const bool worded = label.text && label.text->text[0];
    struct node node = {
        .kind = kind, .line = layout->statement->token->line, .way_count = way_count};
    node.name =
        check_keep(checker, label.name ? label.name->text
                                       : node_name_from(worded ? label.text->text : formula).text);
    const size_t length = strlen(node.name);
    node.is_named =
        label.name || (length < NAME_LIMIT && (length != 7 || strncmp(node.name, "at_", 3) != 0));
    node.formula = check_keep(checker, formula);
    node.text = check_keep(checker, worded ? label.text->text
                                    : strlen(text) > MADE_TEXT_LIMIT
                                        ? line_of("%.*s...", MADE_TEXT_LIMIT - 3, text).text
                                        : text);
    node.purpose = hash_text(node.name);
    node.within = layout->within;
    node.in_state = checker->state;
    node.ways = arena_new(&checker->brain->arena, (size_t)way_count, sizeof *node.ways);
    for (int32_t way = 0; way < way_count; way++)
        node.ways[way] = (struct way){.label = labels[kind][way > 0], .next = CHART_END};
    if (label.otherwise && kind != NODE_ASK && kind != NODE_ROLL && kind != NODE_PICK)
        mistake_at(checker->mistakes, label.otherwise,
                   "only a test has a second text, after 'else'");
    if (label.aim && (kind < NODE_DO))
        mistake_at(checker->mistakes, label.aim,
                   "only a do, call, state, sequence or case says what it is for");
    land_jumps(layout, node.name);
    checker->draws = 0;
    return node;
}

/* Gives a test its two statements, if it has them. */
void word_ways(struct layout *layout, struct node *node, struct label label)
{
    if (!label.otherwise)
        return;
    node->ways[0].words = check_phrase(layout->checker, label.text);
    node->ways[1].words = check_phrase(layout->checker, label.otherwise);
    /* With words only for a no, its name says the test best: "loaded?" */
    struct line question = node->is_named ? line_of("%.180s?", node->name)
                                          : line_of("not: %.180s", node->ways[1].words->plain);
    for (char *gap; (gap = strchr(question.text, '_'));)
        *gap = ' ';
    /* A pick that finds nothing has no candidate to fill its words in with. */
    const bool has_gaps =
        node->kind == NODE_PICK && node->is_named && strchr(label.text->text, '{');
    if (*label.text->text && !has_gaps)
        node->text = node->ways[0].words->plain;
    else if (*label.otherwise->text || has_gaps)
        node->text = check_keep(layout->checker, question.text);
}

/* Gives a deed its words, if it says what it is for; else the aim of what it lies in. */
void word_deed(struct layout *layout, struct node *node, struct label label)
{
    node->aim =
        label.aim && *label.aim->text ? check_phrase(layout->checker, label.aim) : layout->aim;
    if (label.aim && label.text && *label.text->text) {
        node->words = check_phrase(layout->checker, label.text);
        node->text = node->words->plain;
    }
}

/* One that no walk reaches is left out, and has no `brain`. */
void add_node(struct layout *layout, struct node *node)
{
    struct checker *checker = layout->checker;
    if (++checker->nodes > BRAIN_NODE_LIMIT)
        mistake_past_limit(checker->mistakes, layout->statement->token, BRAIN_NODE_LIMIT,
                           "nodes, once sub-charts are laid in");
    if (!layout->open)
        return;
    layout->statement->reached = true;
    node->brain = checker->brain;
    node->cost += (node->call ? call_cost(node->call) : 0) +
                  (node->test.value ? node->test.value->cost : 0) +
                  (node->test.limit ? node->test.limit->cost : 0);
    for (; layout->open; layout->open = layout->open->more)
        layout->open->way->next = layout->nodes.count;
    *LIST_PUSH(layout->nodes) = *node;
}

struct line text_of(const struct syntax *syntax)
{
    return syntax ? tokens_text(syntax->first, syntax->last) : line_of("?");
}

bool is_operator(const struct syntax *syntax, const char *word)
{
    return syntax && syntax->kind == SYNTAX_OPERATOR && token_is(syntax->token, word);
}

void lay_otherwise(struct layout *layout, const struct statement *statement, struct exits *no)
{
    struct exits *done = layout->open;
    const bool chained = statement->otherwise && statement->otherwise->follows_else;
    layout->open = no;
    layout->checker->depth -= chained; /* a chain of elses is flat to its reader */
    lay_block(layout, statement->otherwise);
    layout->checker->depth += chained;
    layout->open = joined(done, layout->open);
}

void lay_block_for(struct layout *layout, struct statement *statement, struct label label)
{
    const struct phrase *outer = layout->aim;
    layout->aim = label.aim ? check_phrase(layout->checker, label.aim) : outer;
    lay_block(layout, statement);
    layout->aim = outer;
}

/* An ask, a roll or a pick, and then each that follows an `else` alone. */
static void lay_branches(struct layout *layout, struct statement *statement)
{
    struct checker *checker = layout->checker;
    const struct binding *scope = checker->scope;
    const int32_t slots = checker->slots;
    struct exits *no = statement->kind == STATEMENT_ASK    ? lay_ask(layout, statement->value)
                       : statement->kind == STATEMENT_ROLL ? lay_roll(layout, statement)
                                                           : lay_pick(layout, statement);
    if (!statement->block && !statement->otherwise && !statement->broken)
        mistake_at(checker->mistakes, statement->token,
                   statement->kind == STATEMENT_PICK
                       ? "expected 'then', lined up with this pick, and what to do under it"
                       : "expected indented lines under this test, to run when it passes");
    lay_block(layout, statement->block);
    checker->scope = scope;
    checker->slots = slots;
    lay_otherwise(layout, statement, no);
}

static void lay_bag(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    struct line formula = line_of("bag");
    int32_t count = 0;
    for (const struct statement *each = statement->parts; each; each = each->next, count++) {
        if (each->kind != STATEMENT_CASE && !each->broken)
            mistake_at(checker->mistakes, each->token, "expected 'case' and a weight under a bag");
        if (count == NODE_WAY_LIMIT)
            mistake_past_limit(checker->mistakes, each->token, NODE_WAY_LIMIT, "cases of a bag");
        line_add(&formula, "%s%s", count > 0 ? " : " : " ", text_of(each->value).text);
    }
    if (count == 0)
        mistake_at(checker->mistakes, statement->token, "expected 'case' lines under this bag");
    struct node node =
        start_node(layout, NODE_BAG, count, statement->label, formula.text, "which case?");
    struct way *way = node.ways;
    for (const struct statement *each = statement->parts; each; each = each->next, way++) {
        way->weight =
            check_as(checker, each->kind == STATEMENT_CASE ? each->value : NULL, &number_form);
        way->label =
            check_keep(checker, each->label.text ? each->label.text->text
                                                 : line_of("case %d", (int)(way - node.ways)).text);
        node.cost += way->weight->cost;
    }
    add_node(layout, &node);
    struct exits *done = NULL;
    count = 0;
    for (const struct statement *each = statement->parts; each; each = each->next) {
        layout->open = exit_by(layout, &node, count++);
        lay_block_for(layout, each->block, each->label);
        done = joined(layout->open, done);
    }
    layout->open = done;
}

static void note_gathering(struct checker *checker, const struct token *action)
{
    const struct vocabulary *words = checker->language->vocabularies[OWN_WORDS];
    for (const char *const *name = words->gathering; name && *name; name++)
        if (!checker->gathers && strcmp(*name, action->text) == 0)
            checker->gathers = action;
    checker->orders_gathered |= words->gathered_by && strcmp(words->gathered_by, action->text) == 0;
}

static void lay_deed(struct layout *layout, const struct syntax *action, struct label label)
{
    const struct line formula = text_of(action);
    struct node node = start_node(layout, NODE_DO, 1, label, formula.text, formula.text);
    struct overload chosen = {.verb = -1};
    node.call = action ? check_call(layout->checker, CALL_ACTION, action, &chosen) : NULL;
    node.deed = chosen.verb >= 0 ? DEED_VERB : DEED_ACTION;
    node.index = chosen.verb;
    word_deed(layout, &node, label);
    if (action && node.call)
        note_gathering(layout->checker, action->token);
    add_node(layout, &node);
    layout->open = exit_by(layout, &node, 0);
}

static void check_set(struct checker *checker, const struct statement *statement, struct node *node)
{
    const struct declaration *declared = check_find(checker, statement->name->text, false);
    const enum statement_kind kind = declared ? declared->statement->kind : STATEMENT_SET;
    if (kind == STATEMENT_VAR || kind == STATEMENT_TEAM) {
        const struct brain *brain = checker->brain;
        const struct variable *all =
            kind == STATEMENT_VAR ? brain->variables.items : brain->team_variables.items;
        node->deed = kind == STATEMENT_VAR ? DEED_SET : DEED_SET_TEAM;
        node->index = declared->index;
        node->test.value = check_as(checker, statement->value, &all[node->index].form);
        return;
    }
    struct guess guess = {.typed = statement->name->text};
    for (int32_t i = 0; i < checker->declarations.count; i++) {
        const struct statement *other = checker->declarations.items[i].statement;
        if (other->kind == STATEMENT_VAR || other->kind == STATEMENT_TEAM)
            guess_offer(&guess, other->name->text);
    }
    if (guess_is_near(&guess) && !declared)
        mistake_unknown(checker->mistakes, statement->name, "variable", &guess);
    else
        mistake_at(checker->mistakes, statement->name,
                   "'%s' is no variable: only what a 'var' line declares can be set", guess.typed);
    check_as(checker, statement->value, &any_form);
}

/* A `set`, or a `let` whose name lasts to the end of its block. */
static void lay_assignment(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    if (!statement->name)
        return;
    const struct line formula = line_of("%s %s = %.150s", statement->token->text,
                                        statement->name->text, text_of(statement->value).text);
    struct node node = start_node(layout, NODE_DO, 1, statement->label, formula.text, formula.text);
    node.variable = statement->label.text ? NULL : check_keep(checker, statement->name->text);
    word_deed(layout, &node, statement->label);
    if (statement->kind == STATEMENT_SET) {
        check_set(checker, statement, &node);
    } else {
        if (statement->parameters.count > 0)
            mistake_at(checker->mistakes, statement->name,
                       "a let with parameters stands outside the charts");
        node.deed = DEED_LET;
        node.test.value = statement->value && statement->parameters.count == 0
                              ? check_expression(checker, statement->value, NULL)
                              : expression_unknown();
        node.index = check_bind_local(checker, statement->name, node.test.value->form, NULL);
    }
    add_node(layout, &node);
    layout->open = exit_by(layout, &node, 0);
}

static void offer_labels(const struct statement *statement, struct guess *guess)
{
    for (; statement; statement = statement->next) {
        const struct syntax *test = statement->value;
        while (is_compound(test) && !has_label(test))
            test = test->parts[0];
        const struct token *name =
            test && test->label.name ? test->label.name : statement->label.name;
        if (name)
            guess_offer(guess, name->text);
        offer_labels(statement->parts, guess);
        offer_labels(statement->block, guess);
        offer_labels(statement->otherwise, guess);
    }
}

/* A chart's text, for a use of it or, with a NULL use, on its own. */
static void lay_text(struct layout *layout, struct declaration *chart, const struct syntax *use)
{
    struct checker *checker = layout->checker;
    const struct binding *scope = checker->scope;
    struct jump *jumps = layout->jumps;
    const char *within = layout->within;
    if (use && !within)
        layout->within = check_keep(checker, chart->statement->name->text);
    chart->used = chart->in_use = true;
    layout->jumps = NULL;
    if (check_bind_arguments(checker, chart->statement, use, NULL))
        lay_block(layout, chart->statement->block);
    for (const struct jump *jump = layout->jumps; jump && !checker->mistakes->final;
         jump = jump->more) {
        struct guess guess = {.typed = jump->name->text};
        offer_labels(chart->statement->block, &guess);
        if (strcasecmp(guess.best, guess.typed) == 0)
            mistake_at(checker->mistakes, jump->name,
                       "'%s' is above this line, and a goto only jumps forward", guess.typed);
        else
            mistake_unknown(checker->mistakes, jump->name, "node of this chart", &guess);
    }
    chart->in_use = false;
    layout->within = within;
    layout->jumps = jumps;
    checker->scope = scope;
}

static void lay_call(struct layout *layout, const struct syntax *use, struct label label)
{
    const struct phrase *outer = layout->aim;
    struct checker *checker = layout->checker;
    if (!use)
        return;
    struct declaration *chart =
        check_need_chart(checker, use->kind > SYNTAX_CALL ? use->first : use->token);
    if (chart && use->kind > SYNTAX_CALL)
        mistake_at(checker->mistakes, use->token, "expected only a chart and its arguments");
    else if (chart && chart->in_use)
        mistake_at(checker->mistakes, use->token,
                   "'%s' would call itself, and there is no recursion", use->token->text);
    else if (label.text || label.name)
        mistake_at(checker->mistakes, label.text ? label.text : label.name,
                   "a call is no step, so it takes only to \"what it is for\"");
    else if (chart) {
        layout->aim = label.aim ? check_phrase(checker, label.aim) : outer;
        lay_text(layout, chart, use);
        layout->aim = outer;
    }
}

static void lay_goto(struct layout *layout, const struct token *name)
{
    struct jump *jump = arena_new(layout->checker->syntax_arena, 1, sizeof *jump);
    *jump = (struct jump){name, layout->open, layout->checker->scope, layout->jumps};
    layout->jumps = name ? jump : layout->jumps;
    layout->open = NULL;
}

static void lay_statement(struct layout *layout, struct statement *statement)
{
    struct checker *checker = layout->checker;
    layout->statement = statement;
    statement->compiled = true;
    statement->reached |= layout->open != NULL;
    switch (statement->kind) {
    case STATEMENT_ASK:
    case STATEMENT_ROLL:
    case STATEMENT_PICK:
        lay_branches(layout, statement);
        break;
    case STATEMENT_BAG:
        lay_bag(layout, statement);
        break;
    case STATEMENT_DO:
        lay_deed(layout, statement->value, statement->label);
        break;
    case STATEMENT_SET:
    case STATEMENT_LET:
        lay_assignment(layout, statement);
        break;
    case STATEMENT_CALL:
        lay_call(layout, statement->value, statement->label);
        break;
    case STATEMENT_CHOOSE:
        lay_choose(layout, statement);
        break;
    case STATEMENT_ENTER:
        lay_enter(layout, statement);
        break;
    case STATEMENT_SEQUENCE:
        lay_sequence(layout, statement);
        break;
    case STATEMENT_UNTIL:
    case STATEMENT_WAIT:
    case STATEMENT_FAIL:
        lay_sequence_line(layout, statement);
        break;
    case STATEMENT_GOTO:
        lay_goto(layout, statement->name);
        break;
    case STATEMENT_STOP:
        layout->open = NULL;
        break;
    default:
        mistake_at(checker->mistakes, statement->token, "'%s' belongs %s", statement->token->text,
                   statement->kind == STATEMENT_CASE ? "under a bag or a choose"
                   : statement->kind <= STATEMENT_SCORE || statement->kind == STATEMENT_IMAGINE
                       ? "under a pick or a choose, or first in one of its cases"
                   : statement->kind == STATEMENT_THEN ? "after a pick, lined up with it"
                   : statement->kind == STATEMENT_ELSE
                       ? "after a test's block, lined up with the test"
                       : "at the left edge, outside the charts");
    }
}

void lay_block(struct layout *layout, struct statement *statement)
{
    struct checker *checker = layout->checker;
    if (!statement)
        return;
    const struct binding *scope = checker->scope;
    const int32_t slots = checker->slots;
    check_descend(checker, statement->token);
    for (; statement && !checker->mistakes->final; statement = statement->next) {
        if (++checker->statements > STATEMENT_LIMIT)
            mistake_past_limit(checker->mistakes, statement->token, STATEMENT_LIMIT,
                               "lines, once sub-charts are laid in");
        if (statement->kind == STATEMENT_STATE)
            statement = lay_machine(layout, statement);
        else
            lay_statement(layout, statement);
    }
    checker->depth--;
    checker->scope = scope;
    checker->slots = slots;
}

void check_chart(struct checker *checker, struct declaration *declared, struct chart *chart)
{
    struct way entry = {0};
    struct layout layout = {checker, declared, chart != NULL,
                            .open = &(struct exits){&entry, NULL}};
    struct statement *statement = declared->statement;
    const int32_t variables = checker->brain->variables.count;
    checker->depth = -1;
    lay_text(&layout, declared, NULL);
    checker->depth = 0;
    if (chart && layout.nodes.count == 0) {
        /* Every decision has a step. */
        const struct token word = {TOKEN_NAME, "nothing", 0, statement->token->line, 1, false};
        layout.statement = statement;
        layout.open = &(struct exits){&entry, NULL};
        lay_deed(&layout, &(struct syntax){.token = &word, .first = &word, .last = &word},
                 (struct label){0});
    }
    if (chart && layout.nodes.count > 0 && checker->mistakes->errors == 0) {
        const size_t size = (size_t)layout.nodes.count * sizeof *chart->nodes;
        nodes_number(layout.nodes.items, layout.nodes.count, &checker->brain->edge_count);
        chart->nodes = memcpy(arena_new(&checker->brain->arena, 1, size), layout.nodes.items, size);
        chart->node_count = layout.nodes.count;
        chart->sequences = arena_copy(&checker->brain->arena, layout.sequences.items,
                                      layout.sequences.count, sizeof *chart->sequences);
        chart->sequence_count = layout.sequences.count;
    }
    if (!chart)
        checker->brain->variables.count = variables;
    free(layout.sequences.items);
    free(layout.nodes.items);
}
