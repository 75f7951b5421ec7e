/* Statements, and the blocks that indentation makes of them. A line with a mistake is passed over,
 * and the lines under it are still read. */
#include "brain/syntax.h"

enum { LIST_LIMIT = 16 };

const char *const statement_names[] = {
    "ask",  "roll", "bag",     "pick",  "do",    "set",   "let",      "call",   "goto",   "stop",
    "case", "need", "score",   "then",  "else",  "state", "sequence", "choose", "enter",  "until",
    "wait", "fail", "imagine", "game",  "about", "side",  "body",     "marker", "called", "kind",
    "knob", "var",  "team",    "every", "on",    "timer", "chart",    "use",    NULL};

/* What people who know other languages write first. */
static const struct {
    const char *word, *advice;
} habits[] = {
    {"if", "a test starts with 'ask'"},
    {"elif", "write 'else ask'"},
    {"while", "there are no loops: 'every' runs a chart again and again"},
    {"for", "there are no loops: 'pick' goes through candidates"},
    {"def", "a sub-chart starts with 'chart', and a formula with 'let'"},
    {"return", "'stop' ends the walk"},
    {NULL, NULL},
};

static const struct source_line *peek_line(const struct parser *parser)
{
    return parser->at < parser->lines.count && !parser->mistakes->final
               ? &parser->lines.items[parser->at]
               : NULL;
}

static void start_line(struct parser *parser)
{
    const struct source_line *line = &parser->lines.items[parser->at++];
    parser->next = line->tokens;
    parser->failed = line->broken;
}

static void end_line(struct parser *parser)
{
    if (parser->next->kind != TOKEN_END)
        parser_expected(parser, "the end of the line");
}

static struct names parse_names(struct parser *parser, const char *what)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    struct names names = {arena_new(parser->arena, LIST_LIMIT, sizeof *names.items), 0};
    do {
        names.items[names.count] = parse_name(parser, what);
        names.count += !parser->failed;
    } while (names.count < LIST_LIMIT && parser_accept(parser, ","));
    return names;
}

static void parse_parameters(struct parser *parser, struct statement *statement)
{
    if (!parser_accept(parser, "(") || parser_accept(parser, ")"))
        return;
    statement->parameters = parse_names(parser, "a parameter's name");
    parser_expect(parser, ")");
}

static struct span_of_time parse_time(struct parser *parser)
{
    static const struct {
        const char *name;
        int32_t ms_each;
    } units[] = {{"ticks", 0},
                 {"tick", 0},
                 {"ms", 1},
                 {"s", 1000},
                 {"seconds", 1000},
                 {"phases", DURATION_PHASES},
                 {"phase", DURATION_PHASES}};
    const int32_t known = COUNT(units) - (parser->takes_phases ? 0 : 2);
    if (token_is(parser->next, "tick") && token_is(parser->next + 1, "run")) {
        struct token *one = arena_new(parser->arena, 1, sizeof *one);
        struct syntax *amount = arena_new(parser->arena, 1, sizeof *amount);
        *one = (struct token){TOKEN_NUMBER,         "1", FIX_ONE, parser->next->line,
                              parser->next->column, true};
        *amount = (struct syntax){.kind = SYNTAX_ATOM, .token = one, .first = one, .last = one};
        parser->next++;
        return (struct span_of_time){amount, 0};
    }
    struct syntax *amount = parse_expression(parser);
    for (int32_t i = 0; i < known; i++)
        if (parser_accept(parser, units[i].name))
            return (struct span_of_time){amount, units[i].ms_each};
    parser_expected(parser, "'ticks', 'ms' or 's'");
    return (struct span_of_time){0};
}

static void parse_timing(struct parser *parser, struct statement *statement)
{
    struct timing *timing = statement->timing = arena_new(parser->arena, 1, sizeof *timing);
    if (statement->kind == STATEMENT_EVERY)
        timing->period = parse_time(parser);
    else if (statement->kind == STATEMENT_ON)
        timing->signals = parse_names(parser, "a signal's name");
    else
        statement->label.name = parse_name(parser, "a name for the timer");
    while (!parser->failed && parser->next->kind != TOKEN_END) {
        if (!timing->chart && parser_accept(parser, "run"))
            timing->chart = parse_name(parser, "a chart's name");
        else if (!timing->wait.amount && parser_accept(parser, "after"))
            timing->wait = parse_time(parser);
        else if (timing->period.amount && !timing->phase.amount && parser_accept(parser, "phase"))
            timing->phase = parse_time(parser);
        else if (!timing->signals.items && parser_accept(parser, "again") &&
                 parser_expect(parser, "on"))
            timing->signals = parse_names(parser, "a signal's name");
        else if (!timing->starts_if && parser_accept(parser, "if"))
            timing->starts_if = parse_condition(parser, false);
        else if (!timing->runs_while && parser_accept(parser, "while"))
            timing->runs_while = parse_condition(parser, false);
        else if (parser_accept(parser, "reflex"))
            timing->reflex = true;
        else if (!statement->label.name && parser_accept(parser, "as"))
            statement->label.name = parse_name(parser, "a name for the timer");
        else if (!statement->label.text && parser->next->kind == TOKEN_TEXT)
            statement->label.text = parser->next++;
        else if (!timing->period.amount && token_is(parser->next, "phase"))
            parser_expected(parser, "no 'phase' but on an 'every' line");
        else
            parser_expected(parser, !timing->chart ? "'run' and a chart's name"
                                    : timing->signals.items
                                        ? "after, if, while or reflex"
                                        : "after, again on, if, while or reflex");
    }
    if (!timing->chart && statement->kind != STATEMENT_TIMER)
        parser_expected(parser, "'run' and a chart's name");
}

static void parse_assignment(struct parser *parser, struct statement *statement)
{
    statement->name = parse_name(parser, "a name");
    if (statement->kind == STATEMENT_LET)
        parse_parameters(parser, statement);
    parser_expect(parser, "=");
    statement->value = parse_expression(parser);
    if (statement->kind != STATEMENT_KNOB || parser->failed)
        return;
    if (parser->next->kind == TOKEN_NAME && !token_is(parser->next, "from"))
        statement->modifier = parser->next++;
    if (parser_accept(parser, "from")) {
        statement->low = parse_expression(parser);
        parser_expect(parser, "to");
        statement->high = parse_expression(parser);
    }
}

static void parse_pick_part(struct parser *parser, struct statement *statement)
{
    if (parser->next->kind == TOKEN_NAME && token_is(parser->next + 1, ":")) {
        statement->name = parser->next;
        parser->next += 2;
    }
    statement->value = parse_expression(parser);
    if (statement->kind == STATEMENT_SCORE && !parser->failed && parser->next->kind == TOKEN_TEXT)
        statement->label.text = parser->next++;
    if (statement->kind != STATEMENT_NEED || !parser_accept(parser, "else"))
        return;
    if (parser->next->kind == TOKEN_TEXT)
        statement->label.text = parser->next++;
    else
        parser_expected(parser, "a quoted reason");
}

static void parse_imagine(struct parser *parser, struct statement *statement)
{
    parser->takes_phases = true;
    statement->span = parse_time(parser);
    while (!parser->failed && parser->next->kind != TOKEN_END)
        if (!statement->low && parser_accept(parser, "times"))
            statement->low = parse_expression(parser);
        else if (!statement->high && parser_accept(parser, "best"))
            statement->high = parse_expression(parser);
        else if (!statement->holding.amount && parser_accept(parser, "holding"))
            statement->holding = parse_time(parser);
        else
            parser_expected(parser, "times, best or holding");
    parser->takes_phases = false;
}

static const struct token *parse_text_or_name(struct parser *parser, const char *what)
{
    return parser->next->kind == TOKEN_TEXT ? parser->next++ : parse_name(parser, what);
}

/* What follows the first word. */
static void parse_rest(struct parser *parser, struct statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_ASK:
    case STATEMENT_UNTIL:
        statement->value = parse_condition(parser, true);
        return;
    case STATEMENT_STATE:
    case STATEMENT_ENTER:
        statement->name = parse_name(parser, "a state's name");
        break;
    case STATEMENT_WAIT:
        statement->span = parse_time(parser);
        break;
    case STATEMENT_IMAGINE:
        parse_imagine(parser, statement);
        return;
    case STATEMENT_PICK:
        statement->name = parse_name(parser, "a name for the candidate");
        parser_expect(parser, "from");
        statement->value = parse_expression(parser);
        break;
    case STATEMENT_ROLL:
    case STATEMENT_DO:
    case STATEMENT_CASE:
    case STATEMENT_CALL:
        statement->value = parse_expression(parser);
        break;
    case STATEMENT_KIND:
        statement->value = parse_expression(parser);
        return;
    case STATEMENT_TEAM:
        parser_expect(parser, "var");
        parse_assignment(parser, statement);
        break;
    case STATEMENT_SET:
    case STATEMENT_LET:
    case STATEMENT_VAR:
    case STATEMENT_KNOB:
        parse_assignment(parser, statement);
        break;
    case STATEMENT_NEED:
    case STATEMENT_SCORE:
        parse_pick_part(parser, statement);
        return;
    case STATEMENT_EVERY:
    case STATEMENT_ON:
    case STATEMENT_TIMER:
        parse_timing(parser, statement);
        return;
    case STATEMENT_CHART:
        statement->name = parse_name(parser, "a name for the chart");
        parse_parameters(parser, statement);
        if (parser_accept(parser, "for"))
            statement->modifier = parse_name(parser, "a kind of agent");
        break;
    case STATEMENT_BAG:
    case STATEMENT_SEQUENCE:
    case STATEMENT_CHOOSE:
    case STATEMENT_FAIL:
        break;
    case STATEMENT_STOP:
    case STATEMENT_THEN:
    case STATEMENT_ELSE:
        return;
    default:
        statement->name = parse_text_or_name(
            parser, statement->kind == STATEMENT_ABOUT ? "a quoted text" : "a name");
        return;
    }
    statement->label = parse_label(parser);
}

static void blame_first_word(struct parser *parser, bool at_edge)
{
    const struct token *token = parser->next;
    const int32_t habit = TABLE_FIND(habits, token->text);
    struct guess guess = {.typed = token->text};
    for (int32_t i = 0; statement_names[i]; i++)
        if (i == STATEMENT_LET || (i >= STATEMENT_GAME) == at_edge)
            guess_offer(&guess, statement_names[i]);
    if (parser->failed)
        return;
    if (habit >= 0)
        mistake_at(parser->mistakes, token, "there is no '%s': %s", token->text,
                   habits[habit].advice);
    else if (guess_is_near(&guess))
        mistake_unknown(parser->mistakes, token, "word", &guess);
    else
        parser_expected(
            parser,
            at_edge ? "knob, var, let, every, on, timer or chart"
                    : "ask, roll, bag, pick, choose, do, set, call, state, sequence, goto or stop");
    parser->failed = true;
}

static struct statement *parse_block(struct parser *parser, int32_t above);
static struct statement *parse_statement(struct parser *parser, int32_t indent);

static bool next_line_is(const struct parser *parser, int32_t indent, enum statement_kind kind)
{
    const struct source_line *line = peek_line(parser);
    return line && line->indent == indent && token_is(line->tokens, statement_names[kind]);
}

/* `else` with a block, or with the next test of a chain. */
static struct statement *parse_else(struct parser *parser, int32_t indent)
{
    if (!next_line_is(parser, indent, STATEMENT_ELSE))
        return NULL;
    start_line(parser);
    if ((++parser->next)->kind != TOKEN_END && !token_is(parser->next, ":")) {
        struct statement *statement = parse_statement(parser, indent);
        statement->follows_else = true;
        return statement;
    }
    end_line(parser);
    return parse_block(parser, indent);
}

static void parse_blocks(struct parser *parser, struct statement *statement, int32_t indent)
{
    const enum statement_kind kind = statement->kind;
    if (kind == STATEMENT_BAG || kind == STATEMENT_PICK || kind == STATEMENT_CHOOSE)
        statement->parts = parse_block(parser, indent);
    else if (kind <= STATEMENT_ROLL || kind == STATEMENT_CASE || kind == STATEMENT_CHART ||
             (kind >= STATEMENT_THEN && kind <= STATEMENT_SEQUENCE))
        statement->block = parse_block(parser, indent);
    if ((kind == STATEMENT_BAG || kind == STATEMENT_CHOOSE) && !statement->parts)
        for (struct statement **end = &statement->parts;
             next_line_is(parser, indent, STATEMENT_CASE); end = &(*end)->next) {
            start_line(parser);
            *end = parse_statement(parser, indent);
        }
    if (kind == STATEMENT_PICK && next_line_is(parser, indent, STATEMENT_THEN)) {
        start_line(parser);
        parser->next++;
        end_line(parser);
        statement->block = parse_block(parser, indent);
    }
}

/* One statement with its blocks, but without its `else`. */
static struct statement *parse_link(struct parser *parser, int32_t indent)
{
    struct statement *statement = arena_new(parser->arena, 1, sizeof *statement);
    const int32_t kind =
        parser->next->kind == TOKEN_NAME ? TABLE_FIND(statement_names, parser->next->text) : -1;
    statement->token = parser->next;
    statement->kind = kind >= 0 ? (enum statement_kind)kind : STATEMENT_ASK;
    if (kind < 0) {
        blame_first_word(parser, parser->depth == 0);
    } else {
        parser->next++;
        parse_rest(parser, statement);
    }
    end_line(parser);
    statement->broken = parser->failed;
    if (parser->failed)
        statement->value = statement->low = statement->high = statement->span.amount =
            statement->holding.amount = NULL;
    parse_blocks(parser, statement, indent);
    return statement;
}

static struct statement *parse_statement(struct parser *parser, int32_t indent)
{
    if (++parser->links > BRAIN_NODE_LIMIT / 8)
        mistake_past_limit(parser->mistakes, parser->next, BRAIN_NODE_LIMIT / 8, "elses in a row");
    struct statement *statement = parse_link(parser, indent);
    if ((statement->kind <= STATEMENT_PICK && statement->kind != STATEMENT_BAG) ||
        statement->kind == STATEMENT_SEQUENCE || statement->kind == STATEMENT_CHOOSE)
        statement->otherwise = parse_else(parser, indent);
    parser->links--;
    return statement;
}

/* The lines that are indented further than `above`. */
static struct statement *parse_block(struct parser *parser, int32_t above)
{
    struct statement *first = NULL, **end = &first;
    const struct source_line *line = peek_line(parser);
    if (!line || line->indent <= above)
        return NULL;
    const int32_t indent = line->indent;
    if (++parser->depth > BRAIN_DEPTH_LIMIT)
        mistake_past_limit(parser->mistakes, line->tokens, BRAIN_DEPTH_LIMIT, "levels of nesting");
    for (int32_t last = indent; (line = peek_line(parser)) && line->indent > above;
         end = &(*end)->next) {
        if (line->indent != indent && line->indent != last)
            mistake_at(parser->mistakes, line->tokens,
                       line->indent > indent ? "this is indented, but the line above has no block"
                                             : "this is indented to no line above it");
        last = line->indent;
        start_line(parser);
        *end = parse_statement(parser, line->indent);
    }
    parser->depth--;
    return first;
}

struct statement *parse_file(struct parser *parser)
{
    parser->depth = -1;
    return parse_block(parser, -1);
}
