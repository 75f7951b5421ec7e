#include "query/sentence.h"

#include <string.h>

#include "query/explain.h"

enum { LATELY_TICKS = 2 * TICKS_PER_SECOND };

/* Whether its author gave the step words, even none. */
static bool has_words(const struct step *step)
{
    const struct node *node = step->node;
    bool worded = node->ways[step->way].words || node->kind > NODE_DO;
    for (int32_t i = 0; i < node->part_count && step_affirms(step); i++)
        worded |= node->parts[i].words != NULL;
    return worded;
}

static bool speaks(const struct step *step)
{
    return step->node->kind != NODE_DO && step->node->kind != NODE_SEQUENCE &&
           (step->said > 0 || step->term_words > 0);
}

bool sentence_may_give(const struct step *step)
{
    return step->node->kind != NODE_DO && (step->said > 0 || !step->node->ways[step->way].words);
}

/* Marks the nodes from which every way leads to the deed. A test at one of them decides nothing. */
static void mark_bound_for(const struct chart *chart, const struct node *deed, bool *bound)
{
    const int32_t last = (int32_t)(deed - chart->nodes);
    bound[last] = true;
    for (int32_t i = last - 1; i >= 0; i--) {
        const struct node *node = &chart->nodes[i];

        bound[i] = true;
        for (const struct way *way = node->ways; way < node->ways + node->way_count; way++)
            bound[i] &= way->next != CHART_END && way->next <= last && bound[way->next];
    }
}

bool sentence_is_aside(const struct decision_log *log, const struct decision *decision,
                       int32_t test, int32_t deed)
{
    bool bound[BRAIN_NODE_LIMIT];
    const struct node *node = decision_step(log, decision, test)->node;
    for (int32_t i = test + 1; i <= deed; i++) {
        mark_bound_for(decision->chart, decision_step(log, decision, i)->node, bound);
        if (bound[node - decision->chart->nodes])
            return true;
    }
    return false;
}

/* Whether a step is worth adding to the innermost fact, `first`. */
static bool is_second_fact(const struct decision_log *log, const struct decision *decision,
                           int32_t index, int32_t first, int32_t deed)
{
    const struct step *step = decision_step(log, decision, index);
    const struct node *node = step->node;
    /* Not if its other answer was tried, and led to the same. */
    if (step->influence == INFLUENCE_NONE &&
        decision_step(log, decision, first)->influence > INFLUENCE_NONE)
        return false;
    /* Nor the margin between two places, when the deed goes to neither. */
    if (node->kind == NODE_PICK && !step->said && node->call &&
        node->call->signature->form.kind == VALUE_PLACE && deed >= 0 &&
        !strstr(log_text(log, decision_step(log, decision, deed)->said),
                log_text(log, step->winner_words)))
        return false;
    return !sentence_is_aside(log, decision, index, deed);
}

struct facts sentence_facts(const struct decision_log *log, const struct decision *decision,
                            int32_t deed, const struct novelty *novelty, int32_t otherwise)
{
    bool bound[BRAIN_NODE_LIMIT];
    const struct node *nodes = decision->chart->nodes;
    struct facts facts = {deed, .is_made_up =
                                    deed >= 0 && !decision_step(log, decision, deed)->node->words};
    int32_t wordless = -1;
    bool any_words = false;
    if (deed >= 0)
        mark_bound_for(decision->chart, decision_step(log, decision, deed)->node, bound);
    for (int32_t i = (deed >= 0 ? deed : decision->steps.count) - 1; i >= 0 && facts.count < 2;
         i--) {
        const struct step *step = decision_step(log, decision, i);
        if (step->node->kind == NODE_DO || (deed >= 0 && bound[step->node - nodes]))
            continue;
        const bool carries = novelty->earlier.text[0] && novelty->carrier == i &&
                             (facts.count == 0 || step_affirms(step)) &&
                             (!speaks(step) || step->node->kind == NODE_STATE);
        any_words |= has_words(step) && step->node->kind < NODE_DO;
        wordless = wordless < 0 && !has_words(step) ? i : wordless;
        /* A second fact is one that held, or that the same line asked for. */
        if (facts.count > 0 &&
            (step->node->kind == NODE_STATE ||
             (!step_affirms(step) &&
              step->node->line != decision_step(log, decision, facts.steps[0])->node->line)))
            continue;
        if (step->forced || step->bend || carries ||
            (speaks(step) &&
             (facts.count == 0 || is_second_fact(log, decision, i, facts.steps[0], deed))))
            facts.steps[facts.count++] = i;
        if ((facts.is_earlier = carries && !step->forced && !step->bend))
            return facts;
    }
    if (facts.count == 0 && novelty->earlier.text[0]) {
        facts.steps[facts.count++] = novelty->carrier;
        facts.is_earlier = true;
    } else if (facts.count == 0 && wordless >= 0 && otherwise >= 0) {
        const bool is_test = decision_step(log, decision, otherwise)->node->kind < NODE_DO;
        facts.steps[facts.count++] =
            is_test && !any_words && (deed < 0 || otherwise < deed) ? otherwise : wordless;
        facts.is_made_up = true;
    }
    return facts;
}

/* An order that a line gave as it is, with what its values came to: "move east". */
static struct line order_words(const struct decision_log *log, const struct step *step)
{
    const struct order *order = &log->orders.items[step->orders.first];
    const struct verb *verb = &step->node->brain->language->verbs[order->verb];
    struct line line = english_plain(verb->name);
    if (verb->has_target && order->target != NOBODY)
        line_add(&line, " %s", think_mention(order->target).text);
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++)
        if (verb->args[i].form.kind == VALUE_WORD)
            line_add(&line, " %s", value_text(&verb->args[i].form, fix_of(order->args[i])).text);
    return line;
}

struct line sentence_deed(const struct decision_log *log, const struct step *step)
{
    const struct node *node = step->node;
    if (step->is_idle || (node->call && !step->said && strcmp(node->text, "nothing") == 0))
        return line_of("does nothing");
    if (step->said)
        return line_of("%s", log_text(log, step->said));
    if (node->deed == DEED_ENTER)
        return line_of(
            "turns to %s",
            english_plain(node->entered->machine->states[node->entered->index].text).text);
    if (node->deed == DEED_FAIL)
        return line_of("gives up");
    const bool is_bare =
        step->orders.count > 0 && !step->words[0] && node->call && node->call->count > 0 &&
        strncmp(node->text, node->formula, strlen(node->call->signature->name) + 1) == 0;
    const struct line own = english_plain(node->text),
                      done =
                          is_bare ? order_words(log, step) : english_plain(step_result(log, step));
    const char *sign = node->variable ? strstr(done.text, " = ") : NULL;
    if (sign)
        return line_of("remembers that %.*s is %s", (int)(sign - done.text), done.text, sign + 3);
    if (node->call && node->call->count > 0 &&
        node->call->signature->takes[0].form.kind == VALUE_TIMER &&
        strcmp(node->text, node->formula) == 0)
        return line_of("%s a timer",
                       strcmp(node->call->signature->name, "cancel") == 0 ? "stops" : "starts");
    struct line phrase = english_third_person(node->brain->language, done.text);
    if (!phrase.text[0])
        phrase = english_third_person(node->brain->language, own.text);
    return phrase.text[0] ? phrase : line_of("does \"%.150s\"", done.text);
}

/* "better cover than where it stands". `deed` says whether the winner has been named. */
static struct line pick_words(const struct decision_log *log, const struct step *step,
                              const char *deed, bool brief)
{
    const char *said = log_text(log, step->said), *term = log_text(log, step->term_words);
    const char *winner = log_text(log, step->winner_words),
               *next = log_text(log, step->runner_up_words);
    if (!*term || (brief && *said))
        return line_of("%s", said);
    if (!*next && !*said && english_compares(term))
        return line_of("it has no other choice");
    const bool has_rival = !brief && *next && strcmp(winner, next) != 0;
    const bool compares = has_rival && step->node->call && english_compares(term);
    const struct line margin = compares ? line_of("%s than %s", term, next)
                               : has_rival && !*said
                                   ? line_of("%s; its second choice was %s", term, next)
                                   : line_of("%s", term);
    if (*said)
        return line_of("%s (%s)", said, margin.text);
    const bool is_agent = *winner == AGENT_MARK;
    return !is_agent || strstr(deed, winner) ? margin
                                             : line_of("it chose %s (%s)", winner, margin.text);
}

static struct line made_up_pick(const struct decision_log *log, const struct step *step)
{
    const struct candidate *winner = step_winner(log, step);
    if (!winner)
        return line_of("nothing will do for \"%.150s\"", english_plain(step->node->text).text);
    const struct candidate *next =
        candidate_runner_up(winner - step->winner, step->candidates.count, step->winner);
    const struct pick_part *term =
        next && winner->failed < 0 ? candidate_lead(log, step->node, winner, next, false) : NULL;
    const char *best = log_text(log, step->winner_words),
               *second = log_text(log, step->runner_up_words);
    if (!next)
        return line_of("%s is the only choice", best);
    if (strcmp(best, second) == 0)
        second = "the next best";
    return term ? line_of("%s beats %s, on %s", best, second, english_plain(term->name).text)
                : line_of("%s is as good as any", best);
}

static struct line made_up_test(const struct step *step)
{
    static const char *const relations[][2] = {
        {"under", "not under"}, {"at most", "over"}, {"over", "not over"}, {"at least", "under"}};
    const struct node *node = step->node;
    const struct line text = english_plain(node->text);
    const bool is_formula = strncmp(node->text, node->formula, strlen(node->formula)) == 0;
    if (node->kind == NODE_ROLL)
        return line_of("a %d%% chance %s", fix_percent(step->limit),
                       step->way == 0 ? "came up" : "did not come up");
    if (node->kind == NODE_BAG)
        return line_of("it drew \"%s\"", english_plain(node->ways[step->way].label).text);
    if (is_formula && node->test.op < OP_EQ && node->test.value->text &&
        fix_abs(step->value) < VALUE_FAR)
        return line_of("%.100s is %s, which is %s %s", english_plain(node->test.value->text).text,
                       fix_text_rounded(step->value, 2).text,
                       relations[node->test.op][!op_holds(node->test.op, step->value, step->limit)],
                       fix_text_rounded(step->limit, 2).text);
    if (is_formula || !strchr(node->text, '?'))
        return line_of("\"%.150s\" is %s", text.text, step->way == 0 ? "true" : "false");
    struct line line =
        line_of("the answer to \"%.120s\" is %s", text.text, step->way == 0 ? "yes" : "no");
    if (node->test.op < OP_EQ && fix_abs(step->value) < VALUE_FAR &&
        fix_abs(step->limit) < VALUE_FAR)
        line_add(&line, " (%s is %s %s)", fix_text_rounded(step->value, 2).text,
                 relations[node->test.op][!op_holds(node->test.op, step->value, step->limit)],
                 fix_text_rounded(step->limit, 2).text);
    return line;
}

static struct line fact_words(const struct decision_log *log, const struct step *step,
                              const char *deed, bool brief)
{
    const struct node *node = step->node;
    const char *said = log_text(log, step->said);
    if (node->kind == NODE_STATE)
        return line_of(*said ? "it is %s" : "it is in the state %s",
                       *said ? said : english_plain(node->ways[step->way].label).text);
    if (node->kind == NODE_SEQUENCE)
        return line_of("it is %s \"%.150s\"", step->way == 0 ? "starting" : "partway through",
                       english_plain(node->text).text);
    if (node->kind == NODE_PICK && (step->forced || step->bend))
        return line_of("it is made to choose %s",
                       step_affirms(step) ? log_text(log, step->winner_words) : "nothing");
    if (node->kind == NODE_PICK)
        return speaks(step) ? pick_words(log, step, deed, brief) : made_up_pick(log, step);
    const struct line words = *said ? line_of("%s", said) : made_up_test(step);
    return step->forced || step->bend ? line_of("it is made to think that %.160s", words.text)
                                      : words;
}

struct line sentence_fact(const struct decision_log *log, const struct step *step)
{
    return fact_words(log, step, "", false);
}

struct line sentence_because(const struct decision_log *log, const struct decision *decision,
                             int32_t deed, const struct novelty *novelty)
{
    const struct facts facts = sentence_facts(log, decision, deed, novelty, -1);
    if (facts.count == 0)
        return (struct line){""};
    if (facts.is_earlier && facts.count == 1)
        return novelty->earlier;
    const struct step *step = decision_step(log, decision, facts.steps[0]);
    return fact_words(log, step, log_text(log, step->winner_words), false);
}

/* An order that the rules refused is not told as done. */
static const struct event *refusal_of(struct audience audience, const struct decision_log *log,
                                      const struct decision *decision, const struct step *deed)
{
    const struct match *after = audience.after;
    for (int32_t i = 0; deed && after && i < after->events.count; i++) {
        const struct event *event = &after->events.items[i];
        if (event->type == EVENT_REFUSED && event->agent == decision->agent &&
            event->tick == decision->tick && deed->orders.count > 0 &&
            log->orders.items[deed->orders.first + deed->orders.count - 1].verb == event->args[0])
            return event;
    }
    return NULL;
}

/* How much a sentence says. The first of these that fits is taken. */
static const struct detail {
    int32_t facts;
    bool aim, brief;
} details[] = {{2, true, false},  {2, true, true},  {1, true, false}, {1, true, true},
               {1, false, false}, {1, false, true}, {0, true, true},  {0, false, true}};

static struct line earlier_words(const struct decision *decision, const struct step *carrier,
                                 const struct novelty *novelty)
{
    const struct origin *origin = &carrier->origin;
    const int32_t age = decision->tick - origin->tick;
    if (origin->agent != decision->agent)
        return line_of("it follows %s's choice (%.150s)", think_mention(origin->agent).text,
                       novelty->earlier.text);
    return age < LATELY_TICKS
               ? novelty->earlier
               : line_of("%.150s (as of %d s ago)", novelty->earlier.text, age / TICKS_PER_SECOND);
}

struct line sentence_of(struct audience audience, const struct decision_log *log,
                        const struct decision *decision, const struct facts *facts,
                        const struct novelty *novelty)
{
    const struct step *deed = facts->deed >= 0 ? decision_step(log, decision, facts->deed) : NULL;

    const struct event *refusal = refusal_of(audience, log, decision, deed);

    const struct line does = deed ? sentence_deed(log, deed) : line_of("carries on");
    const char *aim = deed && !deed->is_idle ? log_text(log, deed->aim) : "";
    if (decision->exhausted)
        return line_of("Stops thinking: it was cut short, at the limit of work.");
    if (refusal)
        return line_of("Tries to %s, but cannot: %s.",
                       english_plain(audience.setup->game->verbs[refusal->args[0]].name).text,
                       refusal->reason);
    struct line sentence = {""};
    for (const struct detail *detail = details; detail < details + COUNT(details); detail++) {
        struct line text =
            line_of("%s%s%s", does.text, detail->aim && *aim ? " to " : "", detail->aim ? aim : "");
        struct line before = {""};
        for (int32_t i = int_min(facts->count, detail->facts) - 1; i >= 0; i--) {
            const struct step *step = decision_step(log, decision, facts->steps[i]);
            const struct line fact =
                facts->is_earlier && i == facts->count - 1
                    ? earlier_words(decision, step, novelty)
                    : fact_words(log, step, does.text,
                                 detail->brief || (i > 0 && node_is_choose(step->node)));
            if (strcmp(fact.text, before.text) != 0)
                line_add(&text, "%s%s",
                         !before.text[0]                                ? ": "
                         : step->node->kind == NODE_PICK && !step->said ? "; "
                                                                        : ", and ",
                         fact.text);
            before = fact;
        }
        sentence = english_sentence(sentence_render(audience, decision->agent, text.text).text);
        if (english_lines(sentence.text, SENTENCE_WIDTH) <= SENTENCE_LINES)
            break;
    }
    return sentence;
}
