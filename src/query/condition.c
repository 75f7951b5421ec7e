/* Reading a condition: each name in it is looked up in the match's game and brains. */
#include "query/condition.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "match/program_pick.h"
#include "match/schedule.h"
#include "match/spelling.h"
#include "query/probe.h"

static const char *const built_in[] = {"tick",  "agent",  "kind",  "team",   "chart",
                                       "order", "target", "event", "forced", NULL};

struct binder {
    struct condition *condition;
    const struct match *match;
    const struct query_term *term;
    int32_t first_probe;
    struct guess guess; /* at the field */
    bool known;         /* some field has this name, even if the value does not suit it */
    struct error *error;
};

static bool is_named(struct binder *binder, const char *name)
{
    const bool same = strcasecmp(name, binder->term->field) == 0;
    if (binder->guess.typed)
        guess_offer(&binder->guess, name);
    binder->known |= same;
    return same;
}

static bool says_none(const char *value)
{
    static const char *const words[] = {"none", "null", "nobody", NULL};
    return TABLE_FIND(words, value) >= 0;
}

static void add_probe(struct binder *binder, struct probe probe)
{
    for (int32_t i = binder->first_probe; i < binder->condition->probes.count; i++) {
        const struct probe *other = &binder->condition->probes.items[i];
        if (other->origin == probe.origin && other->index == probe.index &&
            other->arg == probe.arg && other->value == probe.value)
            return;
    }
    *LIST_PUSH(binder->condition->probes) = probe;
    binder->condition->needs_names |= probe.origin == OF_WINNER;
    binder->condition->reads_state |= probe.origin == OF_TICK || probe.origin >= OF_AGENT_FIELD;
}

/* Adds a probe for a value that has a name, not a size. */
static void add_named(struct binder *binder, struct probe probe)
{
    if (binder->term->op == OP_EQ || binder->term->op == OP_NE)
        add_probe(binder, probe);
    else
        error_set(binder->error, "%s can only be compared with = or !=", binder->term->field);
}

static void add_in_form(struct binder *binder, struct probe probe, struct form form)
{
    const char *value = binder->term->value;
    const bool none = says_none(value);
    if (form.kind == VALUE_AGENT) {
        probe.value =
            fix_of(none ? NOBODY : setup_find(binder->match->setup, value, binder->error));
        if (none || probe.value != fix_of(NOBODY))
            add_named(binder, probe);
    } else if (form.kind == VALUE_WORD) {
        if (value_parse(&form, value, &probe.value, binder->error) || none)
            add_named(binder, probe);
    } else {
        form.kind = form.kind == VALUE_WHOLE ? VALUE_NUMBER : form.kind;
        if (value_parse(&form, value, &probe.value, binder->error))
            add_probe(binder, probe);
    }
}

static const struct brain *brain_at(const struct binder *binder, int32_t index)
{
    const struct setup *setup = binder->match->setup;
    return settings_brain_in_reach(&setup->settings, setup->game, index);
}

static void bind_chart(struct binder *binder)
{
    struct guess guess = {.typed = binder->term->value};
    const struct brain *brain;
    for (int32_t i = 0; (brain = brain_at(binder, i)); i++)
        for (int32_t c = 0; c < brain->chart_count; c++)
            guess_offer(&guess, brain->charts[c].name);
    if (strcasecmp(guess.best, guess.typed) == 0)
        add_named(binder, (struct probe){.origin = OF_CHART});
    else
        error_unknown(binder->error, "chart", &guess);
}

static void bind_kind(struct binder *binder)
{
    const struct match *match = binder->match;
    const struct brain *brain;
    struct guess guess = {.typed = binder->term->value};
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        guess_offer(&guess, match_agent(match, agent).kind);
    for (int32_t i = 0; (brain = brain_at(binder, i)); i++) {
        guess_offer(&guess, brain->name);
        for (int32_t k = 0; brain->kind && k < brain->texts.count; k++)
            guess_offer(&guess, brain->texts.items[k]);
    }
    if (strcasecmp(guess.best, guess.typed) == 0)
        add_named(binder, (struct probe){.origin = OF_KIND});
    else
        error_unknown(binder->error, "kind", &guess);
}

static void bind_built_in(struct binder *binder, enum field_origin origin)
{
    const struct game *game = binder->match->setup->game;
    const char *value = binder->term->value;
    struct probe probe = {.origin = origin};
    switch (origin) {
    case OF_AGENT:
    case OF_TARGET:
        add_in_form(binder, probe, (struct form)AS_AGENT);
        return;
    case OF_FORCED:
        add_in_form(binder, probe, (struct form)AS_FLAG);
        return;
    case OF_KIND:
        bind_kind(binder);
        return;
    case OF_CHART:
        bind_chart(binder);
        return;
    case OF_ORDER:
        probe.value = TABLE_NEED(game->verbs, value, "order", binder->error);
        if (probe.value >= 0 || says_none(value))
            add_named(binder, probe);
        return;
    case OF_EVENT:
        probe.value = TABLE_NEED(game->events, value, "event", binder->error);
        if (probe.value >= 0 || strcasecmp(value, "refused") == 0)
            add_named(binder, probe);
        return;
    default:
        add_in_form(binder, probe, (struct form)AS_NUMBER(""));
    }
}

static void bind_node(struct binder *binder, const struct node *node)
{
    const char *value = binder->term->value;
    struct probe probe = {OF_NODE_VALUE, (int32_t)node->purpose, (int32_t)node->kind, 0};
    const bool typed = node->kind == NODE_ASK && node->test.value->form.kind <= VALUE_AGENT;
    if (strchr(binder->term->field, '.') && is_named(binder, line_of("%s.value", node->name).text))
        add_in_form(binder, probe, typed ? node->test.value->form : (struct form)AS_NUMBER(""));
    if (!is_named(binder, node->name))
        return;
    probe.origin = OF_NODE;
    if (node->kind > NODE_DO) {
        struct guess guess = {.typed = value};
        for (int32_t way = 0; way < node->way_count; way++)
            guess_offer(&guess, node->ways[way].label);
        probe.origin = OF_WINNER;
        if (strcasecmp(guess.best, value) == 0)
            add_named(binder, probe);
        else
            error_unknown(binder->error, node->kind == NODE_STATE ? "state" : "line", &guess);
        return;
    }
    int32_t exit = node->kind == NODE_BAG ? node->way_count - 1 : -1;
    while (exit >= 0 && strcasecmp(node->ways[exit].label, value) != 0)
        exit--;
    struct error unused;
    if (exit >= 0 || (node->kind == NODE_PICK && says_none(value))) {
        probe.value = fix_of(int_max(exit, 0));
        add_named(binder, probe);
    } else if (node->kind == NODE_BAG) {
        add_in_form(binder, probe, (struct form)AS_WHOLE(""));
    } else if (node->kind == NODE_PICK &&
               (fix_parse(value, &probe.value) ||
                !value_parse(&(struct form)AS_FLAG, value, &probe.value, &unused))) {
        probe.origin = OF_WINNER;
        add_named(binder, probe);
    } else {
        add_in_form(binder, probe, (struct form)AS_FLAG);
    }
}

static void bind_arguments(struct binder *binder, enum field_origin origin, int32_t index,
                           const struct argument *arguments, int32_t count)
{
    for (int32_t i = 0; i < count && arguments[i].name; i++)
        if (is_named(binder, arguments[i].name))
            add_in_form(binder, (struct probe){origin, index, i, 0}, arguments[i].form);
}

static void bind_fields(struct binder *binder, enum field_origin origin, const struct field *fields)
{
    for (int32_t i = 0; fields && fields[i].name; i++)
        if (is_named(binder, fields[i].name))
            add_in_form(binder, (struct probe){.origin = origin, .index = i}, fields[i].form);
}

/* `state=NAME` holds for a state of any machine, however deep. */
static void bind_state(struct binder *binder)
{
    const struct brain *brain;
    bool found = false;
    for (int32_t i = 0; (brain = brain_at(binder, i)); i++)
        for (int32_t m = 0; m < brain->machines.count && is_named(binder, "state"); m++)
            for (int32_t k = 0; k < brain->machines.items[m]->state_count; k++)
                found |=
                    strcasecmp(brain->machines.items[m]->states[k].name, binder->term->value) == 0;
    if (found)
        add_named(binder, (struct probe){.origin = OF_STATE});
}

static void bind_variables(struct binder *binder, const struct brain *brain)
{
    const struct variable *variable;
    for (int32_t i = 0; (variable = variable_at(brain, i)); i++) {
        struct probe probe = {OF_VARIABLE, .arg = (int32_t)variable->form.kind};
        if (!*variable->name || variable->form.kind == VALUE_PLACE ||
            !is_named(binder, variable->name))
            continue;
        probe.value = variable->form.kind == VALUE_TEXT ? value_of_text(binder->term->value) : 0;
        if (variable->form.kind != VALUE_TEXT)
            add_in_form(binder, probe, variable->form);
        else if (brain_text_of(brain, probe.value))
            add_named(binder, probe);
        else
            error_set(binder->error, "%s never holds \"%.40s\"", variable->name,
                      binder->term->value);
    }
}

static void bind_term(struct binder *binder)
{
    const struct setup *setup = binder->match->setup;
    const struct game *game = setup->game;
    for (int32_t i = 0; built_in[i]; i++)
        if (is_named(binder, built_in[i])) {
            bind_built_in(binder, (enum field_origin)i);
            return; /* whatever a brain calls its nodes */
        }
    bind_state(binder);
    const struct brain *brain;
    for (int32_t i = 0; (brain = brain_at(binder, i)); i++)
        for (int32_t c = 0; c < brain->chart_count; c++)
            for (int32_t n = 0; n < brain->charts[c].node_count; n++)
                bind_node(binder, &brain->charts[c].nodes[n]);
    if (setup->programs[ALLY] || setup->programs[ENEMY])
        bind_node(binder, &(struct node){PROGRAM_PICK, .kind = NODE_PICK,
                                         .purpose = hash_text(PROGRAM_PICK)});
    for (int32_t i = 0; game->events && game->events[i].name; i++)
        bind_arguments(binder, OF_EVENT_ARG, i, game->events[i].args, EVENT_ARGS);
    for (int32_t i = 0; game->verbs[i].name; i++)
        bind_arguments(binder, OF_ORDER_ARG, i, game->verbs[i].args, ORDER_ARGS);
    bind_fields(binder, OF_AGENT_FIELD, game->agent_fields);
    if (is_named(binder, "x"))
        add_in_form(binder, (struct probe){.origin = OF_X}, (struct form)AS_NUMBER(""));
    if (is_named(binder, "y"))
        add_in_form(binder, (struct probe){.origin = OF_Y}, (struct form)AS_NUMBER(""));
    bind_fields(binder, OF_WORLD_FIELD, game->world_fields);
    for (int32_t i = 0; (brain = brain_at(binder, i)); i++)
        bind_variables(binder, brain);
}

static bool bind(struct condition *condition, const struct match *match, int32_t *at,
                 struct error *error)
{
    for (int32_t i = 0; i < condition->query.terms.count; i++) {
        const struct query_term *term = &condition->query.terms.items[i];
        const int32_t first = condition->probes.count;
        struct binder binder = {.condition = condition,
                                .match = match,
                                .term = term,
                                .first_probe = first,
                                .error = error};
        bind_term(&binder);
        *LIST_PUSH(condition->meanings) = (struct span){first, condition->probes.count - first};
        if (condition->probes.count > first)
            continue;
        *at = binder.known ? term->value_at : term->field_at;
        if (binder.known)
            return false;
        binder.guess.typed = term->field;
        bind_term(&binder);
        return error_unknown(error, "field", &binder.guess);
    }
    return true;
}

struct condition *condition_new(const struct match *match, const char *text, int32_t *at,
                                struct error *error)
{
    struct condition *condition = memory_new(1, sizeof *condition);
    buffer_put(&condition->text, text);
    if (query_parse(&condition->query, text, at, error) && bind(condition, match, at, error))
        return condition;
    condition_free(condition);
    return NULL;
}

void condition_free(struct condition *condition)
{
    if (!condition)
        return;
    query_free(&condition->query);
    buffer_free(&condition->text);
    free(condition->probes.items);
    free(condition->meanings.items);
    free(condition);
}

const char *condition_text(const struct condition *condition)
{
    return buffer_text(&condition->text);
}

bool condition_needs_names(const struct condition *condition)
{
    return condition->needs_names;
}

bool condition_reads_decisions(const struct condition *condition)
{
    for (int32_t i = 0; i < condition->probes.count; i++) {
        const enum field_origin origin = condition->probes.items[i].origin;
        if (origin >= OF_CHART && origin <= OF_ORDER_ARG && origin != OF_EVENT &&
            origin != OF_EVENT_ARG)
            return true;
    }
    return false;
}

bool condition_reads_state(const struct condition *condition)
{
    return condition->reads_state;
}
