/* A whole file: its declarations, its schedule, and then its charts. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/check.h"
#include "brain/reuse.h"
#include "core/hash.h"

static const struct token file_start = {.text = "", .line = 1, .column = 1};

/* The index of a line's word in a list; else 0, after a mistake. */
static int32_t choose(struct checker *checker, const struct token *token, const char *const *words,
                      const char *what)
{
    const int32_t index = TABLE_FIND(words, token->text);
    struct line all = line_of("%s", TABLE_COUNT(words) > 0 ? "" : "none in this game");
    for (int32_t i = 0; index < 0 && i < TABLE_COUNT(words); i++)
        line_add(&all, "%s%s", i > 0 ? ", " : "", words[i]);
    if (index < 0)
        mistake_at(checker->mistakes, token, "expected a %s (%.120s), not '%.30s'", what, all.text,
                   token->text);
    return int_max(0, index);
}

static void read_heading(struct checker *checker, const struct statement *statement)
{
    static const char *const sides[] = {"ally", "enemy", "either", NULL};
    struct brain *brain = checker->brain;
    const struct token *word = statement->name;
    if (!word)
        return;
    if (statement->kind == STATEMENT_ABOUT)
        brain->about = check_keep(checker, word->text);
    else if (statement->kind == STATEMENT_SIDE)
        brain->sides = (enum side)(SIDE_ALLY + choose(checker, word, sides, "side"));
    else if (statement->kind == STATEMENT_BODY)
        brain->body =
            choose(checker, word, checker->language->vocabularies[OWN_WORDS]->bodies, "body");
    else if (statement->kind == STATEMENT_MARKER)
        brain->marker = check_keep(checker, word->text);
    else if (statement->kind == STATEMENT_CALLED)
        brain->noun = check_keep(checker, word->text);
}

static bool same_variant(const struct statement *a, const struct statement *b)
{
    return !a->modifier || !b->modifier || token_is(a->modifier, b->modifier->text);
}

static void declare(struct checker *checker, struct statement *statement)
{
    static const char *const taken[] = {"me", "nobody", "yes", "no", NULL};
    const struct token *name = statement->name;
    const bool is_chart = statement->kind == STATEMENT_CHART;
    if (!name)
        return;
    const struct declaration *other = check_find(checker, name->text, is_chart);
    if (checker->declarations.count == DECLARATION_LIMIT)
        mistake_past_limit(checker->mistakes, name, DECLARATION_LIMIT, "names");
    else if (other && (!is_chart || same_variant(statement, other->statement)))
        mistake_at(checker->mistakes, name, "'%s' is declared already, on line %d", name->text,
                   text_source_of(checker->mistakes->sources, other->statement->name->line).line);
    else if (!is_chart && TABLE_FIND(taken, name->text) >= 0)
        mistake_at(checker->mistakes, name, "'%s' has a meaning already", name->text);
    else
        *LIST_PUSH(checker->declarations) =
            (struct declaration){check_name_hash(name->text), statement, -1, false, false};
    if (is_chart && !statement->block && !statement->broken)
        mistake_at(checker->mistakes, name, "expected indented lines under this chart");
}

static void declare_all(struct checker *checker, struct statement *first)
{
    uint64_t seen = 0;
    for (struct statement *statement = first; statement; statement = statement->next) {
        const enum statement_kind kind = statement->kind;
        const bool once = kind >= STATEMENT_GAME && kind <= STATEMENT_KIND;
        if (once && seen >> kind & 1)
            mistake_at(checker->mistakes, statement->token, "a file has only one '%s' line",
                       statement->token->text);
        seen |= (uint64_t)1 << kind;
        if (once)
            read_heading(checker, statement);
        else if (kind == STATEMENT_LET || kind == STATEMENT_CHART ||
                 (kind >= STATEMENT_KNOB && kind <= STATEMENT_TEAM))
            declare(checker, statement);
        else if (kind < STATEMENT_GAME && !statement->broken)
            mistake_at(checker->mistakes, statement->token,
                       "'%s' belongs in a chart: indent it under a 'chart' line",
                       statement->token->text);
    }
}

static const struct expression *check_constant(struct checker *checker, const struct syntax *syntax)
{
    const struct expression *value = check_as(checker, syntax, &number_form);
    if (value->kind != EXPRESSION_CONSTANT)
        mistake_at(checker->mistakes, syntax->first, "expected a plain number, or yes or no");
    return value;
}

static void read_knob(struct checker *checker, struct declaration *declared)
{
    const struct statement *statement = declared->statement;
    const struct token *unit = statement->modifier;
    const struct expression *initial = check_constant(checker, statement->value);
    struct knob knob = {
        .name = check_keep(checker, statement->name->text),
        .form = initial->form,
        .initial = initial->constant,
        .low = fix_min(initial->constant, -USUAL_KNOB_RANGE),
        .high = fix_max(initial->constant, USUAL_KNOB_RANGE),
        .help = statement->label.text ? check_keep(checker, statement->label.text->text) : ""};
    if (unit && knob.form.kind == VALUE_NUMBER) {
        knob.form.unit = check_keep(checker, unit->text);
        if ((token_is(unit, "ms") || token_is(unit, "ticks")) && knob.initial % FIX_ONE == 0)
            knob.form.kind = VALUE_WHOLE;
    }
    if (statement->high) {
        knob.low = check_constant(checker, statement->low)->constant;
        knob.high = check_constant(checker, statement->high)->constant;
        if (knob.initial < knob.low || knob.initial > knob.high)
            mistake_at(checker->mistakes, statement->value->first, "expected a value from %s to %s",
                       fix_text(knob.low).text, fix_text(knob.high).text);
    }
    if (TABLE_FIND(checker->language->knobs, knob.name) >= 0)
        mistake_warn(checker->mistakes, statement->name,
                     "the game has a knob '%s' too, so this one is set only as ally.%s or enemy.%s",
                     knob.name, knob.name, knob.name);
    if (checker->brain->knobs.count == BRAIN_KNOB_LIMIT)
        mistake_past_limit(checker->mistakes, statement->name, BRAIN_KNOB_LIMIT, "knobs");
    declared->index = checker->brain->knobs.count;
    *LIST_PUSH(checker->brain->knobs) = knob;
}

static void read_variable(struct checker *checker, struct declaration *declared)
{
    struct brain *brain = checker->brain;
    const struct statement *statement = declared->statement;
    const struct syntax *value = statement->value;
    if (value && value->kind == SYNTAX_ATOM && value->token->kind == TOKEN_NAME)
        checker->first_value = value;
    checker->draws = 0;
    struct variable variable = {check_keep(checker, statement->name->text), any_form,
                                statement->value ? check_expression(checker, statement->value, NULL)
                                                 : expression_unknown()};
    variable.form = variable.initial->form;
    if (variable.form.kind <= VALUE_WHOLE)
        variable.form = number_form;
    if (statement->value && variable.form.kind == VALUE_CANDIDATE)
        mistake_at(checker->mistakes, statement->value->first, "a %s cannot be remembered",
                   variable.form.unit);
    if (brain->variables.count + brain->team_variables.count == BRAIN_VARIABLE_LIMIT)
        mistake_past_limit(checker->mistakes, statement->name, BRAIN_VARIABLE_LIMIT, "variables");
    if (statement->kind == STATEMENT_VAR) {
        declared->index = brain->variables.count;
        *LIST_PUSH(brain->variables) = variable;
    } else {
        declared->index = brain->team_variables.count;
        *LIST_PUSH(brain->team_variables) = variable;
    }
}

static void read_each(struct checker *checker, enum statement_kind kind,
                      void (*read)(struct checker *checker, struct declaration *declared))
{
    for (int32_t i = 0; i < checker->declarations.count && !checker->mistakes->final; i++)
        if (checker->declarations.items[i].statement->kind == kind)
            read(checker, &checker->declarations.items[i]);
}

static uint32_t read_signals(struct checker *checker, struct names names)
{
    const struct signal *signals = checker->language->vocabularies[OWN_WORDS]->signals;
    uint32_t bits = 0;
    for (int32_t i = 0; i < names.count; i++) {
        const int32_t index = TABLE_FIND(signals, names.items[i]->text);
        bits |= index >= 0 ? 2U << index : SIGNAL_SPAWNED;
        if (index >= 0 || token_is(names.items[i], "spawned"))
            continue;
        struct guess guess = {.typed = names.items[i]->text};
        guess_offer(&guess, "spawned");
        for (int32_t k = 0; k < TABLE_COUNT(signals); k++)
            guess_offer(&guess, signals[k].name);
        mistake_unknown(checker->mistakes, names.items[i], "signal", &guess);
    }
    return bits;
}

/* Only its name, so that any expression can use it. */
static void declare_timer(struct checker *checker, const struct statement *statement)
{
    struct brain *brain = checker->brain;
    const struct timing *timing = statement->timing;
    const struct token *name = timer_name(statement);
    for (int32_t i = 0; statement->label.name && i < brain->timers.count; i++)
        if (token_is(name, brain->timers.items[i].name))
            mistake_at(checker->mistakes, name, "there is a timer '%s' already", name->text);
    if (brain->timers.count == BRAIN_TIMER_LIMIT)
        mistake_past_limit(checker->mistakes, name, BRAIN_TIMER_LIMIT, "every, on and timer lines");
    struct timer_plan plan = {.name = check_keep(checker, name->text),
                              .signals = read_signals(checker, timing->signals),
                              .is_handler = statement->kind == STATEMENT_ON,
                              .keeps_period = timing->signals.count > 0,
                              .reflex = timing->reflex,
                              .purpose = ~hash_text(name->text)};
    plan.help =
        check_keep(checker, statement->label.text ? statement->label.text->text
                            : timing->chart ? line_of("until it runs %s", timing->chart->text).text
                                            : "until it ends");
    if (!plan.is_handler && (timing->period.amount || timing->wait.amount))
        plan.signals |= SIGNAL_SPAWNED;
    *LIST_PUSH(brain->timers) = plan;
}

/* The first chart of that name. */
static const struct chart *chart_to_run(struct checker *checker, const struct token *name)
{
    const struct brain *brain = checker->brain;
    for (int32_t i = 0; i < brain->chart_count; i++)
        if (token_is(name, brain->charts[i].name))
            return &brain->charts[i];
    check_need_chart(checker, name);
    return NULL;
}

static void read_timer(struct checker *checker, const struct timing *timing,
                       struct timer_plan *plan)
{
    checker->draws = 0;
    plan->wait = check_duration(checker, timing->wait);
    plan->period = check_duration(checker, timing->period);
    plan->phase = check_duration(checker, timing->phase);
    if (timing->starts_if)
        plan->starts_if = check_as(checker, timing->starts_if, &flag_form);
    if (timing->runs_while)
        plan->runs_while = check_as(checker, timing->runs_while, &flag_form);
    if (timing->chart)
        plan->chart = chart_to_run(checker, timing->chart);
}

/* The line that first runs a chart, or NULL. */
static const struct statement *line_that_runs(const struct statement *statement, const char *chart)
{
    while (statement && !(statement->timing && statement->timing->chart &&
                          token_is(statement->timing->chart, chart)))
        statement = statement->next;
    return statement;
}

static void read_charts(struct checker *checker, const struct statement *first)
{
    struct brain *brain = checker->brain;
    int32_t count = 0;
    for (int32_t i = 0; i < checker->declarations.count; i++)
        count += checker->declarations.items[i].statement->kind == STATEMENT_CHART;
    brain->charts = arena_new(&brain->arena, (size_t)count, sizeof *brain->charts);
    for (int32_t i = 0; i < checker->declarations.count && !checker->mistakes->final; i++) {
        struct declaration *declared = &checker->declarations.items[i];
        const struct statement *statement = declared->statement;
        const struct statement *runner = statement->kind == STATEMENT_CHART
                                             ? line_that_runs(first, statement->name->text)
                                             : NULL;
        if (!runner)
            continue;
        if (statement->parameters.count > 0)
            mistake_at(checker->mistakes, runner->timing->chart,
                       "'%s' has parameters, so only 'call' can run it", statement->name->text);
        const struct token *end = runner->token;
        while (end[1].kind != TOKEN_END && end[1].kind != TOKEN_TEXT && !token_is(end + 1, "run"))
            end++;
        struct chart *chart = &brain->charts[brain->chart_count++];
        *chart = (struct chart){
            .name = check_keep(checker, statement->name->text),
            .variant = statement->modifier ? check_keep(checker, statement->modifier->text) : NULL,
            .help =
                check_keep(checker, statement->label.text ? statement->label.text->text
                                                          : tokens_text(runner->token, end).text),
            .line = statement->token->line,
            .brain = brain};
        check_chart(checker, declared, chart);
    }
}

static void warn_unreached(struct checker *checker, const struct statement *statement)
{
    for (bool reached = true; statement; statement = statement->next) {
        const bool lost = statement->compiled && !statement->reached;
        if (lost && reached)
            mistake_warn(checker->mistakes, statement->token, "this line cannot be reached");
        reached = !lost;
        if (lost)
            continue;
        warn_unreached(checker, statement->parts);
        warn_unreached(checker, statement->block);
        warn_unreached(checker, statement->otherwise);
    }
}

/* What nothing uses is checked too, for the day when something does. */
static void check_unused(struct checker *checker)
{
    const bool sound = checker->mistakes->errors == 0;
    for (int32_t i = 0; sound && i < checker->declarations.count; i++) {
        const struct declaration *declared = &checker->declarations.items[i];
        if (declared->statement->kind == STATEMENT_CHART && declared->used)
            warn_unreached(checker, declared->statement->block);
        else if (declared->statement->kind == STATEMENT_CHART)
            mistake_warn(checker->mistakes, declared->statement->name,
                         "chart '%s' never runs: no 'every', 'on', 'timer' or 'call' leads to it",
                         declared->statement->name->text);
    }
    for (int32_t i = 0; i < checker->declarations.count && !checker->mistakes->final; i++) {
        struct declaration *declared = &checker->declarations.items[i];
        if (!declared->used && declared->statement->kind == STATEMENT_CHART)
            check_chart(checker, declared, NULL);
        else if (!declared->used && declared->statement->kind == STATEMENT_LET)
            check_let(checker, declared, NULL, NULL);
    }
}

static void check_file(struct checker *checker, struct statement *first)
{
    struct brain *brain = checker->brain;
    declare_all(checker, first);
    for (const struct statement *each = first; each && !checker->mistakes->final; each = each->next)
        if (each->timing)
            declare_timer(checker, each);
    read_each(checker, STATEMENT_KNOB, read_knob);
    /* An agent has its kind before it has a memory. */
    for (const struct statement *each = first; each; each = each->next)
        if (each->kind == STATEMENT_KIND)
            brain->kind = check_as(checker, each->value, &(struct form)AS_TEXT);
    read_each(checker, STATEMENT_TEAM, read_variable);
    read_each(checker, STATEMENT_VAR, read_variable);
    read_charts(checker, first);
    struct timer_plan *plan = brain->timers.items;
    for (const struct statement *each = first; each && !checker->mistakes->final; each = each->next)
        if (each->timing)
            read_timer(checker, each->timing, plan++);
    if (checker->gathers && !checker->orders_gathered && checker->mistakes->errors == 0)
        mistake_warn(checker->mistakes, checker->gathers,
                     "'%s' has no effect without a 'do %s' after it", checker->gathers->text,
                     checker->language->vocabularies[OWN_WORDS]->gathered_by);
    check_unused(checker);
    check_entries(checker);
    *LIST_PUSH(brain->knobs) = (struct knob){0};
    brain->knobs.count--;
}

const struct language *statement_language(const struct statement *first,
                                          const struct language *const *languages,
                                          struct mistakes *mistakes)
{
    if (!first || first->kind != STATEMENT_GAME || !first->name) {
        mistake_at(mistakes, first ? first->token : &file_start,
                   "expected 'game' and a game's name, as the first line of a brain");
        return NULL;
    }
    if (languages[0] && !languages[1] && !token_is(first->name, languages[0]->game)) {
        mistake_at(mistakes, first->name, "this brain is for '%s', and the match is of %s",
                   first->name->text, languages[0]->game);
        return NULL;
    }
    struct guess guess = {.typed = first->name->text};
    for (; *languages; languages++) {
        if (strcasecmp((*languages)->game, guess.typed) == 0)
            return *languages;
        guess_offer(&guess, (*languages)->game);
    }
    mistake_unknown(mistakes, first->name, "game", &guess);
    return NULL;
}

static struct statement *parse_text(struct parser *parser)
{
    parser->lines.count = parser->at = 0;
    tokens_read(parser, parser->mistakes->text);
    return parse_file(parser);
}

static bool uses_another(const struct statement *statement)
{
    while (statement && statement->kind != STATEMENT_USE)
        statement = statement->next;
    return statement;
}

static void keep_texts(struct checker *checker, const char *own_text)
{
    struct brain *brain = checker->brain;
    const struct text_sources sources = checker->mistakes->sources;
    struct text_source *kept =
        arena_copy(&brain->arena, sources.items, sources.count, sizeof *kept);
    for (int32_t i = 0; i < sources.count; i++)
        kept[i].file = kept[i].file ? check_keep(checker, kept[i].file) : NULL;
    brain->sources = (struct text_sources){kept, sources.count};
    brain->text = check_keep(checker, checker->mistakes->text);
    brain->own_text = sources.count > 0 ? check_keep(checker, own_text) : brain->text;
}

struct brain *brain_read(const char *name, const char *text, const char *path,
                         const struct language *const *languages, struct mistakes *mistakes)
{
    struct arena syntax = {0};
    struct parser parser = {.arena = &syntax, .mistakes = mistakes};
    struct brain *brain = memory_new(1, sizeof *brain);
    struct checker checker = {.brain = brain, .mistakes = mistakes, .syntax_arena = &syntax};
    mistakes->text = arena_text(&mistakes->arena, text, strlen(text));
    if (strlen(text) > BRAIN_BYTE_LIMIT + 1)
        mistake_past_limit(mistakes, &file_start, BRAIN_BYTE_LIMIT / 1024, "KiB");
    struct statement *first = parse_text(&parser);
    brain->name = brain->noun = check_keep(&checker, name);
    brain->path = path ? check_keep(&checker, path) : NULL;
    brain->about = "";
    brain->sides = SIDE_EITHER;
    brain->language = checker.language = statement_language(first, languages, mistakes);
    if (brain->language && uses_another(first)) {
        if (mistakes->errors == 0)
            use_gather(brain->language, path, mistakes);
        /* With a file missing, every name that it declares would be a mistake too. */
        mistakes->final = mistakes->errors > 0;
        first = parse_text(&parser);
    }
    keep_texts(&checker, text);
    if (brain->language && !mistakes->final)
        check_file(&checker, first);
    if (mistakes->errors == 0)
        check_lone_words(&checker, &parser);
    free(checker.declarations.items);
    free(checker.entries.items);
    free(checker.machines.items);
    free(parser.lines.items);
    arena_free(&syntax);
    for (int32_t i = 0; mistakes->errors == 0 && i < brain->chart_count; i++) {
        struct chart *chart = &brain->charts[i];
        reuse_prepare(chart);
        for (int32_t k = brain->chart_count - 1; chart->variant && k > i; k--)
            if (brain->charts[k].variant && strcasecmp(brain->charts[k].name, chart->name) == 0)
                chart->next_variant = &brain->charts[k];
    }
    if (mistakes->errors == 0)
        return brain;
    brain_free(brain);
    return NULL;
}

bool brain_is_one(const char *text)
{
    for (text += strspn(text, " \t\n"); *text == '#'; text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    const size_t gap = strncasecmp(text, "game", 4) == 0 ? strspn(text + 4, " \t") : 0;
    return gap > 0 && text[4 + gap] != '=';
}
