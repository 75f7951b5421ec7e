/* Picks among the candidates of a source, and choices among a brain's own cases. */
#include <string.h>
#include <strings.h>

#include "brain/layout.h"

struct parts {
    struct checker *checker;
    struct node *node;
    struct pick_part all[CHOOSE_PART_LIMIT];
    int32_t limit, of_case;
};

static struct pick_part *new_part(struct parts *parts, const struct statement *line,
                                  const char *name)
{
    if (parts->node->part_count == parts->limit) {
        mistake_past_limit(parts->checker->mistakes, line->token, parts->limit, "parts of a pick");
        return NULL;
    }
    struct pick_part *part = &parts->all[parts->node->part_count++];
    *part = (struct pick_part){.name = check_keep(parts->checker, name), .of_case = parts->of_case};
    return part;
}

static void add_part(struct parts *parts, const struct statement *line, const struct syntax *syntax)
{
    struct checker *checker = parts->checker;
    struct node *node = parts->node;
    if (line->kind == STATEMENT_NEED && is_operator(syntax, "and")) {
        add_part(parts, line, syntax->parts[0]);
        add_part(parts, line, syntax->parts[1]);
        return;
    }
    const struct line formula = text_of(syntax);
    struct pick_part *part =
        new_part(parts, line, line->name ? line->name->text : node_name_from(formula.text).text);
    if (!part)
        return;
    if (line->kind == STATEMENT_NEED) {
        part->test = check_comparison(checker, syntax, false);
        part->failure =
            check_keep(checker, line->label.text ? line->label.text->text
                                                 : line_of("fails %s", formula.text).text);
        node->candidate_cost += part->test.limit->cost;
    } else if (line->kind == STATEMENT_SCORE) {
        part->kind = PART_SCORE;
        part->test.value = check_as(checker, syntax, &number_form);
        node->score_count++;
        part->words = check_phrase(checker, line->label.text);
        for (const struct pick_part *other = parts->all; other < part && !line->broken; other++)
            if (other->kind == PART_SCORE && strcmp(other->name, part->name) == 0 &&
                (other->of_case == EVERY_CASE || part->of_case == EVERY_CASE ||
                 other->of_case == part->of_case))
                mistake_at(checker->mistakes, line->token, "this pick has a score '%s' already",
                           part->name);
    } else {
        part->kind = PART_LET;
        part->test.value = syntax ? check_expression(checker, syntax, NULL) : expression_unknown();
        part->slot = check_bind_local(checker, line->name, part->test.value->form, NULL);
    }
    node->candidate_cost += part->test.value->cost;
}

static struct duration check_span(struct checker *checker, struct span_of_time time,
                                  const struct token *line)
{
    if (time.ms_each == DURATION_PHASES && !checker->language->has_turns)
        mistake_at(checker->mistakes, line,
                   "this game has no turns, so give the time in ticks, ms or s");
    return check_duration(checker, time);
}

static void add_imagine(struct parts *parts, const struct statement *line)
{
    struct checker *checker = parts->checker;
    if (parts->node->imagining)
        mistake_at(checker->mistakes, line->token, "a pick has only one 'imagine' line");
    struct pick_part *part = new_part(parts, line, "imagine");
    struct imagining *imagining = arena_new(&checker->brain->arena, 1, sizeof *imagining);
    if (!part)
        return;
    part->kind = PART_IMAGINE;
    part->failure = "not among those imagined";
    imagining->span = check_span(checker, line->span, line->token);
    imagining->holding = check_span(checker, line->holding, line->token);
    imagining->times = line->low ? check_as(checker, line->low, &number_form)
                                 : expression_constant(checker, number_form, FIX_ONE);
    imagining->best = line->high ? check_as(checker, line->high, &number_form)
                                 : expression_constant(checker, number_form, FIX(8));
    imagining->slots = checker->slots;
    parts->node->imagining = checker->imagining = imagining;
    checker->brain->imagines = true;
}

static bool is_plain_let(const struct statement *line)
{
    return line->kind == STATEMENT_LET && line->name && line->parameters.count == 0;
}

static void keep_parts(const struct parts *parts)
{
    parts->checker->imagining = NULL;
    parts->node->parts = arena_copy(&parts->checker->brain->arena, parts->all,
                                    parts->node->part_count, sizeof *parts->all);
}

static void add_parts(struct checker *checker, const struct statement *pick, struct node *node)
{
    struct parts parts = {checker, node, .limit = PICK_PART_LIMIT, .of_case = EVERY_CASE};
    const struct binding *scope = checker->scope;
    const int32_t slots = checker->slots;
    for (const struct statement *line = pick->parts; line; line = line->next)
        if (is_plain_let(line) || line->kind == STATEMENT_NEED || line->kind == STATEMENT_SCORE)
            add_part(&parts, line, line->value);
        else if (line->kind == STATEMENT_IMAGINE)
            add_imagine(&parts, line);
        else if (!line->broken)
            mistake_at(checker->mistakes, line->token,
                       "expected need, score or let under a pick; what to do goes under 'then', "
                       "which lines up with 'pick'");
    checker->scope = scope;
    checker->slots = slots;
    keep_parts(&parts);
}
struct exits *lay_pick(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    const struct token *name = statement->name ? statement->name : statement->token;
    const struct line formula =
        line_of("%s from %.150s", name->text, text_of(statement->value).text);
    struct node node = start_node(layout, NODE_PICK, 2, statement->label, formula.text,
                                  line_of("which %s?", formula.text).text);
    const struct call *call =
        statement->value ? check_call(checker, CALL_SOURCE, statement->value, NULL) : NULL;
    node.call = call;
    node.index = check_bind_local(checker, name, call ? call->signature->form : any_form,
                                  call ? call_source(call) : NULL);
    add_parts(checker, statement, &node);
    word_ways(layout, &node, statement->label);
    if (statement->label.otherwise) {
        /* The text for none was checked with the candidate in the scope, and has none. */
        const struct binding *scope = checker->scope;
        checker->scope = scope->outer;
        node.ways[1].words = check_phrase(checker, statement->label.otherwise);
        checker->scope = scope;
    }
    add_node(layout, &node);
    layout->open = exit_by(layout, &node, 0);
    return exit_by(layout, &node, 1);
}

/* Among a choose's lines a `let` is a name for its expression, which the cases may use too. */
static void name_expression(struct checker *checker, const struct statement *let)
{
    struct binding *binding = arena_new(checker->syntax_arena, 1, sizeof *binding);
    *binding =
        (struct binding){checker->scope, let->name->text, let->value ? NULL : expression_unknown(),
                         let->value,     checker->scope,  checker->lets};
    checker->scope = binding;
}

/* Takes the needs and scores that a case starts with, and returns the line after them. */
static struct statement *add_case_parts(struct parts *parts, struct statement *first)
{
    struct statement *body = first;
    for (struct statement *line = first; line; line = line->next)
        if (line->kind == STATEMENT_NEED || line->kind == STATEMENT_SCORE)
            body = line->next;
        else if (!is_plain_let(line))
            break;
    for (const struct statement *line = first; line != body; line = line->next)
        if (is_plain_let(line))
            name_expression(parts->checker, line);
        else
            add_part(parts, line, line->value);
    return body;
}

static void name_case(struct checker *checker, const struct statement *line, struct node *node,
                      int32_t index)
{
    const struct syntax *name = line->value;
    if (name && (name->kind != SYNTAX_ATOM || name->token->kind == TOKEN_NUMBER))
        mistake_at(checker->mistakes, name->first,
                   "a case of a choose has a name, such as \"shoot\"; its worth goes in 'score' "
                   "lines under it");
    const char *label = node->ways[index].label =
        check_keep(checker, line->label.name ? line->label.name->text
                                             : node_name_from(name ? name->token->text : "?").text);
    for (int32_t i = 0; name && i < node->way_count; i++)
        if (i != index && strcasecmp(node->ways[i].label, label) == 0)
            mistake_at(checker->mistakes, name->first, "'%s' is taken: give this case another name",
                       label);
}

struct laid_case {
    struct statement *line, *body;
    const struct binding *scope;
};

static void add_cases(struct parts *parts, const struct statement *choose, struct laid_case *cases)
{
    struct checker *checker = parts->checker;
    struct statement *line = choose->parts, *imagine;
    const struct binding *shared;
    for (; line && line->kind != STATEMENT_CASE && line->kind != STATEMENT_IMAGINE;
         line = line->next)
        if (is_plain_let(line))
            name_expression(checker, line);
        else if (line->kind == STATEMENT_NEED || line->kind == STATEMENT_SCORE)
            add_part(parts, line, line->value);
        else if (!line->broken)
            mistake_at(checker->mistakes, line->token,
                       "expected case, need, score or let under a choose");
    shared = checker->scope;
    /* Wherever it stands, `imagine` and the lines after it come after the cases' own scores. */
    imagine = line;
    for (parts->of_case = 0; line; line = line->next) {
        if (line->kind != STATEMENT_CASE)
            continue;
        name_case(checker, line, parts->node, parts->of_case);
        struct statement *body = add_case_parts(parts, line->block);
        parts->node->ways[parts->of_case].words = check_phrase(checker, line->label.text);
        cases[parts->of_case++] = (struct laid_case){line, body, checker->scope};
        checker->scope = shared;
    }
    parts->of_case = EVERY_CASE;
    for (line = imagine; line; line = line->next)
        if (line->kind == STATEMENT_IMAGINE)
            add_imagine(parts, line);
        else if (checker->imagining &&
                 (line->kind == STATEMENT_NEED || line->kind == STATEMENT_SCORE))
            add_part(parts, line, line->value);
        else if (line->kind != STATEMENT_CASE && !line->broken)
            mistake_at(checker->mistakes, line->token,
                       "expected a case: lines for all the cases stand before the first, or after "
                       "'imagine'");
}

void lay_choose(struct layout *layout, struct statement *statement)
{
    struct checker *checker = layout->checker;
    const struct binding *scope = checker->scope;
    struct laid_case cases[NODE_WAY_LIMIT];
    struct line formula = line_of("choose");
    int32_t count = 0;
    for (const struct statement *each = statement->parts; each; each = each->next)
        if (each->kind == STATEMENT_CASE)
            line_add(&formula, "%s%s", count++ > 0 ? ", " : " ",
                     each->value ? each->value->token->text : "?");
    if (count >= NODE_WAY_LIMIT)
        mistake_past_limit(checker->mistakes, statement->token, NODE_WAY_LIMIT - 1,
                           "cases of a choose");
    if (count == 0)
        mistake_at(checker->mistakes, statement->token, "expected 'case' lines under this choose");
    if (count == 0 || count >= NODE_WAY_LIMIT)
        return;
    struct node node =
        start_node(layout, NODE_PICK, count + 1, statement->label, formula.text, "which case?");
    struct parts parts = {checker, &node, .limit = CHOOSE_PART_LIMIT, .of_case = EVERY_CASE};
    for (int32_t i = 0; i < count; i++)
        node.ways[i].label = "";
    node.ways[count].words = check_phrase(checker, statement->label.otherwise);
    node.index = -1;
    add_cases(&parts, statement, cases);
    keep_parts(&parts);
    add_node(layout, &node);
    struct exits *done = NULL;
    for (int32_t i = 0; i < count; i++) {
        layout->open = exit_by(layout, &node, i);
        checker->scope = cases[i].scope;
        lay_block_for(layout, cases[i].body, cases[i].line->label);
        done = joined(layout->open, done);
    }
    checker->scope = scope;
    layout->open = done;
    lay_otherwise(layout, statement, exit_by(layout, &node, count));
}
