/* State machines and sequences. Each keeps its place in a variable that has no name. */
#include <strings.h>

#include "brain/layout.h"

static int32_t add_variables(struct layout *layout, int32_t count)
{
    struct checker *checker = layout->checker;
    struct brain *brain = checker->brain;
    if (brain->variables.count + brain->team_variables.count + count > BRAIN_VARIABLE_LIMIT)
        mistake_past_limit(checker->mistakes, layout->statement->token, BRAIN_VARIABLE_LIMIT,
                           "variables, machines and sequences");
    for (int32_t i = 0; i < count; i++)
        *LIST_PUSH(brain->variables) =
            (struct variable){"", number_form, expression_constant(checker, number_form, 0)};
    return brain->variables.count - count;
}

/* Makes the next node one that the sequence in hand can come back to. NULL outside any. */
static const struct resting_place *open_rest(struct layout *layout)
{
    struct checker *checker = layout->checker;
    const struct open_sequence *sequence = layout->sequence;
    if (!sequence || sequence->node < 0 || !layout->open)
        return layout->rest;
    struct node *node = &layout->nodes.items[sequence->node];
    if (node->way_count == NODE_WAY_LIMIT) {
        mistake_past_limit(checker->mistakes, layout->statement->token, NODE_WAY_LIMIT - 1,
                           "waits in a sequence");
        return NULL;
    }
    for (const struct binding *known = checker->scope; known; known = known->outer)
        if (known->value && known->value->kind == EXPRESSION_LOCAL &&
            known->value->index >= sequence->first_slot &&
            known->value->form.kind == VALUE_CANDIDATE)
            mistake_at(checker->mistakes, layout->statement->token,
                       "'%s' cannot be remembered while this waits: pick it outside the sequence",
                       known->name);
    struct resting_place *rest = arena_new(&checker->brain->arena, 1, sizeof *rest);
    const int32_t kept = checker->slots - sequence->first_slot;
    *rest = (struct resting_place){sequence->variable,          node->way_count++,
                                   sequence->first_slot,        kept,
                                   add_variables(layout, kept), sequence->outer};
    node->ways[rest->way].rest = rest;
    layout->open = joined(exit_by(layout, node, rest->way), layout->open);
    return rest;
}

static bool has_words(const struct statement *statement, const char *what, struct checker *checker)
{
    if (!statement->block && !statement->broken)
        mistake_at(checker->mistakes, statement->token, "expected indented lines under this %s",
                   what);
    return statement->label.text;
}

static struct machine *new_machine(struct layout *layout, const struct statement *first,
                                   struct line *formula)
{
    struct checker *checker = layout->checker;
    struct machine *machine = arena_new(&checker->brain->arena, 1, sizeof *machine);
    for (const struct statement *each = first; each && each->kind == STATEMENT_STATE;
         each = each->next)
        if (machine->state_count++ == NODE_WAY_LIMIT)
            mistake_past_limit(checker->mistakes, each->token, NODE_WAY_LIMIT,
                               "states of a machine");
    struct state *states =
        arena_new(&checker->brain->arena, (size_t)machine->state_count, sizeof *states);
    for (int32_t i = 0; first && i < machine->state_count; i++, first = first->next) {
        states[i].name = check_keep(checker, first->name ? first->name->text : "?");
        states[i].text = has_words(first, "state", checker)
                             ? check_phrase(checker, first->label.text)->plain
                             : states[i].name;
        line_add(formula, "%s%s", i > 0 ? ", " : "state ", states[i].name);
        for (int32_t k = 0; first->name && k < i && !checker->mistakes->final; k++)
            if (strcasecmp(states[k].name, states[i].name) == 0)
                mistake_at(checker->mistakes, first->name, "this machine has a state '%s' already",
                           states[i].name);
    }
    machine->outer = checker->state;
    machine->states = states;
    *LIST_PUSH(checker->machines) = (struct known_machine){machine, layout->chart, layout->runs};
    if (layout->runs) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        *LIST_PUSH(checker->brain->machines) = machine;
    return machine;
}

/* "state" for the chart's first, "attack_state" within a state, and a number after any namesake. */
static struct line machine_name(const struct layout *layout)
{
    const struct state_ref outer = layout->checker->state;
    const struct line stem = outer.machine
                                 ? line_of("%.22s_state", outer.machine->states[outer.index].name)
                                 : line_of("state");
    struct line name = stem;
    for (int32_t i = 0, number = 1; i < layout->nodes.count; i++)
        if (strcasecmp(layout->nodes.items[i].name, name.text) == 0)
            name = line_of("%.28s_%d", stem.text, ++number);
    return name;
}

struct statement *lay_machine(struct layout *layout, struct statement *first)
{
    struct checker *checker = layout->checker;
    struct line formula = {""};
    layout->statement = first;
    struct machine *machine = new_machine(layout, first, &formula);
    struct state *states = (struct state *)machine->states;
    struct open_sequence *sequence = layout->sequence;
    const struct resting_place *outer_rest = layout->rest;
    const struct line name = machine_name(layout);
    layout->rest = open_rest(layout);
    layout->sequence = NULL;
    struct node node =
        start_node(layout, NODE_STATE, machine->state_count,
                   (struct label){.name = first->label.name ? first->label.name
                                                            : &(struct token){.text = name.text}},
                   formula.text, "which state?");
    machine->name = node.name;
    node.machine = machine;
    node.index = machine->variable = add_variables(layout, 1);
    add_node(layout, &node);
    struct exits *done = NULL;
    struct statement *last = first;
    for (int32_t i = 0; i < machine->state_count; i++, last = first, first = first->next) {
        first->compiled = true;
        first->reached |= node.brain != NULL;
        node.ways[i].label = states[i].name;
        node.ways[i].words = check_phrase(checker, first->label.text);
        checker->state = (struct state_ref){machine, i};
        layout->open = exit_by(layout, &node, i);
        states[i].first_variable = checker->brain->variables.count;
        lay_block_for(layout, first->block, first->label);
        states[i].end_variable = checker->brain->variables.count;
        done = joined(layout->open, done);
    }
    checker->state = machine->outer;
    layout->open = done;
    layout->sequence = sequence;
    layout->rest = outer_rest;
    return last;
}

/* A deed of the language's own, with room for its detour. */
static struct node start_deed(struct layout *layout, const struct statement *statement,
                              enum deed deed, const char *formula)
{
    struct node node = start_node(layout, NODE_DO, 2, statement->label, formula, formula);
    node.way_count = 1;
    node.deed = deed;
    word_deed(layout, &node, statement->label);
    return node;
}

void lay_enter(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    if (!statement->name)
        return;
    struct node node =
        start_deed(layout, statement, DEED_ENTER, line_of("enter %s", statement->name->text).text);
    struct state_ref *entered = arena_new(&checker->brain->arena, 1, sizeof *entered);
    *LIST_PUSH(checker->entries) = (struct open_entry){statement->name, checker->state, entered,
                                                       layout->runs ? layout->chart : NULL};
    node.entered = entered;
    add_node(layout, &node);
    layout->open = exit_by(layout, &node, DETOUR);
    if (statement->next && statement->next->kind != STATEMENT_STATE)
        mistake_warn(checker->mistakes, statement->next->token,
                     "'enter' ends the walk, so put this line before it");
}

static bool find_state(const struct machine *machine, struct guess *guess, struct state_ref *found)
{
    for (int32_t i = 0; i < machine->state_count; i++) {
        guess_offer(guess, machine->states[i].name);
        if (strcasecmp(machine->states[i].name, guess->typed) == 0) {
            *found = (struct state_ref){machine, i};
            return true;
        }
    }
    return false;
}

/* The machines round the line come first, then those of its chart, and then any that runs. */
static void resolve(struct checker *checker, const struct open_entry *entry)
{
    struct guess guess = {.typed = entry->name->text};
    for (struct state_ref at = entry->from; at.machine; at = at.machine->outer)
        if (find_state(at.machine, &guess, entry->found))
            return;
    for (int32_t anywhere = 0; anywhere <= 1; anywhere++)
        for (int32_t i = 0; i < checker->machines.count; i++) {
            const struct known_machine *known = &checker->machines.items[i];
            if ((anywhere ? known->runs || !entry->chart : known->chart == entry->chart) &&
                find_state(known->machine, &guess, entry->found))
                return;
        }
    mistake_unknown(checker->mistakes, entry->name, "state", &guess);
}

void check_entries(struct checker *checker)
{
    for (int32_t i = 0; i < checker->entries.count && !checker->mistakes->final; i++)
        resolve(checker, &checker->entries.items[i]);
}

void lay_sequence(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    struct open_sequence *outer = layout->sequence;
    const struct resting_place *rest = open_rest(layout);
    struct node node = start_node(layout, NODE_SEQUENCE, NODE_WAY_LIMIT, statement->label,
                                  "sequence", "a sequence");
    if (has_words(statement, "sequence", checker))
        node.text = check_phrase(checker, statement->label.text)->plain;
    node.way_count = 1;
    node.index = *LIST_PUSH(layout->sequences) = add_variables(layout, 1);
    add_node(layout, &node);
    struct open_sequence sequence = {node.brain ? layout->nodes.count - 1 : -1, node.index,
                                     checker->slots, NULL, rest};
    layout->sequence = &sequence;
    layout->open = exit_by(layout, &node, 0);
    lay_block_for(layout, statement->block, statement->label);
    layout->sequence = outer;
    for (int32_t way = 1; node.brain && way < layout->nodes.items[sequence.node].way_count; way++)
        node.ways[way].label = node.ways[way].next == CHART_END
                                   ? "end"
                                   : layout->nodes.items[node.ways[way].next].name;
    lay_otherwise(layout, statement, sequence.failures);
}

void lay_sequence_line(struct layout *layout, const struct statement *statement)
{
    struct checker *checker = layout->checker;
    const struct span_of_time span = statement->span;
    if (!layout->sequence) {
        mistake_at(checker->mistakes, statement->token, "'%s' belongs under a 'sequence' line%s",
                   statement->token->text, checker->state.machine ? " in this state" : "");
    } else if (statement->kind == STATEMENT_FAIL) {
        struct node node = start_deed(layout, statement, DEED_FAIL, "fail");
        add_node(layout, &node);
        layout->sequence->failures = joined(exit_by(layout, &node, 0), layout->sequence->failures);
        layout->open = NULL;
    } else if (statement->kind == STATEMENT_UNTIL) {
        const struct resting_place *rest = open_rest(layout);
        for (const struct exits *no = lay_ask(layout, statement->value); no; no = no->more)
            no->way->rest = rest;
    } else {
        const struct resting_place *rest = open_rest(layout);
        struct node node = start_deed(
            layout, statement, DEED_WAIT,
            span.amount ? tokens_text(statement->token, span.amount->last + 1).text : "wait");
        node.wait = (struct duration){check_as(checker, span.amount, &number_form), span.ms_each};
        node.cost = node.wait.amount->cost;
        node.ways[DETOUR].rest = rest;
        add_node(layout, &node);
        layout->open = exit_by(layout, &node, 0);
    }
}
