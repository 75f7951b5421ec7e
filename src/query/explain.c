#include "query/explain.h"

#include <stdlib.h>
#include <string.h>

#include "match/spelling.h"
#include "query/english.h"

int32_t explain_rank(const struct decision_log *log, const struct step *step)
{
    if (!step_is_deed(step))
        return 0;
    const struct verb *verbs = step->node->brain->language->verbs;
    const bool worded = step->node->words && !step->is_idle;
    int32_t rank = step->orders.count > 0;
    for (int32_t i = 0; worded && i < step->orders.count; i++)
        rank = verbs[log->orders.items[step->orders.first + i].verb].hold ? rank : 2;
    return rank + 2 * worded;
}

int32_t explain_deed(const struct decision_log *log, const struct decision *decision)
{
    int32_t deed = -1, best = 0;
    bool tested = false;
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        const int32_t rank = explain_rank(log, step);
        if (!step_is_deed(step)) {
            tested |= step->node->kind != NODE_DO;
            continue;
        }
        /* With no order, it is the first thing done after the last test. */
        const fix weight = deed < 0 ? 0 : decision_step(log, decision, deed)->weight;
        if (deed < 0 || rank > best ||
            (rank == best && (step->weight > weight ||
                              (step->weight == weight && step->orders.count == 0 && tested)))) {
            deed = i;
            best = rank;
        }
        tested = false;
    }
    return deed;
}

struct rank {
    fix score;
    int32_t index;
};

static int best_first(const void *a, const void *b)
{
    const struct rank *first = a, *second = b;
    if (first->score != second->score)
        return first->score > second->score ? -1 : 1;
    return first->index - second->index;
}

int32_t *explain_ranking(const struct decision_log *log, const struct step *step)
{
    const size_t count = (size_t)step->candidates.count;
    struct rank *ranks = memory_new(count, sizeof *ranks);
    int32_t *order = memory_new(count, sizeof *order);
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        ranks[i] = (struct rank){candidate->failed < 0 ? candidate->score : INT64_MIN, i};
    }
    qsort(ranks, count, sizeof *ranks, best_first);
    for (size_t i = 0; i < count; i++)
        order[i] = ranks[i].index;
    free(ranks);
    return order;
}

static bool look_alike(fix a, fix b, int32_t places)
{
    return a != b &&
           strcmp(fix_text_rounded(a, places).text, fix_text_rounded(b, places).text) == 0;
}

/* Enough decimals to tell `a` from `b`, and from zero, if they differ. */
static int32_t places_for(fix a, fix b)
{
    int32_t places = fix_abs(a) >= FIX(100) ? 0 : fix_abs(a) >= FIX(10) ? 1 : 2;
    while (places < 5 && (look_alike(a, b, places) || look_alike(a, 0, places)))
        places++;
    return places;
}

/* A word or an agent is only worth naming where the test's own text does not. */
static struct line explain_identity(const struct setup *setup, const struct brain *brain,
                                    const struct comparison *test, fix value, fix limit)
{
    const struct form *form = &test->value->form;
    const char *text = form->kind == VALUE_TEXT ? brain_text_of(brain, value) : NULL;
    if (value == limit || form->kind > VALUE_TEXT || (form->kind == VALUE_TEXT && !text))
        return (struct line){""};
    return line_of("%s is %s", test->value->text ? test->value->text : "it",
                   text ? text : words_value(setup, form, value, 0).text);
}

static struct line explain_comparison(const struct setup *setup, const struct brain *brain,
                                      const struct comparison *test, fix value, fix limit)
{
    static const char *const needs[] = {"< ", "<= ", "> ", ">= ", "", "other than "};
    const struct form *form = &test->value->form;
    if (form->kind == VALUE_FLAG)
        return (struct line){""};
    if (!form_is_number(form))
        return explain_identity(setup, brain, test, value, limit);
    if (value >= (form->absent ? VALUE_FAR : VALUE_MOST))
        return line_of("%s", form->absent ? form->absent : "infinite");
    const int32_t places = places_for(value, limit);
    struct line line = line_of("%s", fix_text_rounded(value, places).text);
    if (form->unit && form->unit[0])
        line_add(&line, " %s", form->unit);
    if (value != limit || (test->op != OP_EQ && test->op != OP_NE))
        line_add(&line, ", needs %s%s", needs[test->op],
                 limit >= VALUE_MOST
                     ? "infinite"
                     : fix_text_rounded(limit, int_max(places, places_for(limit, limit))).text);
    return line;
}

static struct line explain_bag(const struct decision_log *log, const struct step *step)
{
    struct line line = line_of("drew %s, weights", fix_text_rounded(step->value, 2).text);
    for (int32_t i = 0; i < step->weights.count; i++)
        line_add(&line, "%s%s", i > 0 ? ":" : " ",
                 fix_text_rounded(log->numbers.items[step->weights.first + i], 2).text);
    return line;
}

static struct line explain_pick(const struct decision_log *log, const struct step *step)
{
    int32_t out = 0;
    for (int32_t i = 0; i < step->candidates.count; i++)
        out += log->candidates.items[step->candidates.first + i].failed >= 0;
    if (step->candidates.count == 0)
        return line_of("no candidates");
    if (!step_affirms(step))
        return out == step->candidates.count ? line_of("all %d ruled out", out)
                                             : line_of("made to choose none");
    struct line line = line_of("scored %s, %s of %d", fix_text_rounded(step->value, 2).text,
                               step->forced ? "one" : "best", step->candidates.count - out);
    if (out > 0)
        line_add(&line, "; %d out", out);
    return line;
}

struct line explain_numbers(const struct setup *setup, const struct decision_log *log,
                            const struct step *step)
{
    const int32_t places = int_max(2, places_for(step->value, step->limit));
    switch (step->node->kind) {
    case NODE_ASK:
        return explain_comparison(setup, step->node->brain, &step->node->test, step->value,
                                  step->limit);
    case NODE_ROLL:
        return line_of("drew %s, needs under %s", fix_text_rounded(step->value, places).text,
                       fix_text_rounded(step->limit, places).text);
    case NODE_BAG:
        return explain_bag(log, step);
    case NODE_PICK:
        return explain_pick(log, step);
    case NODE_STATE:
        return step->value == 0 && step->limit < 0
                   ? line_of("just begun")
                   : line_of("for %s%s%s", explain_ticks(fix_int(step->value)).text,
                             step->limit < 0 ? "" : ", after ",
                             step->limit < 0 ? "" : step->node->ways[fix_int(step->limit)].label);
    case NODE_SEQUENCE:
        return step->way == 0
                   ? (struct line){""}
                   : line_of("it has stood there for %s", explain_ticks(fix_int(step->value)).text);
    default:
        return (struct line){""};
    }
}

struct line explain_step(const struct setup *setup, const struct decision_log *log, int32_t agent,
                         const struct step *step)
{
    const struct node *node = step->node;
    const struct line numbers = explain_numbers(setup, log, step),
                      said = sentence_render(audience_of(setup), agent, log_text(log, step->said));
    const struct line asked = sentence_render(
        audience_of(setup), agent, step->unsaid ? log_text(log, step->unsaid) : node->text);
    const char *forced = step->forced ? "forced " : "", *result = step_result(log, step);
    struct line line = line_of("%-22s ", node->name);
    if (node->kind == NODE_DO)
        line_add(&line, "%s", said.text[0] && !step->words[0] ? said.text : result);
    else if (said.text[0] && node->kind <= NODE_PICK)
        line_add(&line, "%s%s: %s", forced, result, said.text);
    else
        line_add(&line, "%s%s %s%s", asked.text,
                 node->kind <= NODE_ROLL && !strchr(asked.text, '?') ? "?" : "", forced, result);
    if (numbers.text[0])
        line_add(&line, " (%s)", numbers.text);
    return line;
}

struct line explain_candidate(const struct setup *setup, const struct decision_log *log,
                              const struct step *step, const struct candidate *candidate)
{
    const struct node *node = step->node;
    struct line line = {""};
    if (candidate->failed >= 0) {
        const struct pick_part *need = &node->parts[candidate->failed];
        const struct line numbers = need->kind == PART_IMAGINE
                                        ? line
                                        : explain_comparison(setup, node->brain, &need->test,
                                                             candidate->value, candidate->limit);
        return line_of("%s%s%s", need->failure, numbers.text[0] ? ": " : "", numbers.text);
    }
    for (int32_t i = 0, next = candidate->first_term; i < node->part_count; i++) {
        const fix term = node->parts[i].kind == PART_SCORE ? log->numbers.items[next++] : 0;
        if (term != 0)
            line_add(&line, "%s%s %s%s", line.text[0] ? ", " : "", node->parts[i].name,
                     term > 0 ? "+" : "", fix_text_rounded(term, 2).text);
    }
    for (int32_t i = 0; candidate->futures > 0 && i < node->imagining->after_count; i++)
        line_add(&line, "; after(%.40s) %s", node->imagining->after_texts[i],
                 fix_text_rounded(log->numbers.items[candidate->first_after + i], 2).text);
    if (candidate->futures > 0 && candidate->is_cut_short)
        line_add(&line, "; cut short at the limit of work");
    return line;
}

static const char *knob_in(const struct expression *expression, const struct brain *brain)
{
    if (!expression)
        return NULL;
    if (expression->kind == EXPRESSION_KNOB)
        return brain->language->knobs[expression->index].name;
    if (expression->kind == EXPRESSION_OWN_KNOB)
        return brain->knobs.items[expression->index].name;
    const char *name = NULL;
    for (int32_t i = 0; !name && i < COUNT(expression->parts); i++)
        name = knob_in(expression->parts[i], brain);
    return name;
}

const char *explain_knob(const struct step *step)
{
    const struct node *node = step->node;
    const char *name = knob_in(node->test.limit, node->brain);
    name = name ? name : knob_in(node->test.value, node->brain);
    for (int32_t i = 0; !name && node->call && i < node->call->count; i++)
        name = knob_in(node->call->args[i], node->brain);
    return name;
}

struct word explain_ticks(int32_t ticks)
{
    if (ticks < 6)
        return word_of(line_of("%d tick%s", ticks, ticks == 1 ? "" : "s").text);
    if (ticks < TICKS_PER_SECOND)
        return word_of(
            line_of("%ss", fix_text_rounded(fix_of(ticks) / TICKS_PER_SECOND, 2).text).text);
    const int32_t tenths = (ticks + 3) / 6;
    return word_of(line_of("%d.%ds", tenths / 10, tenths % 10).text);
}
