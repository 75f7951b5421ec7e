#include "query/explain.h"

#include <stdlib.h>
#include <string.h>

#include "match/spelling.h"

int32_t explain_deed(const struct decision_log *log, const struct decision *decision)
{
    int32_t deed = -1;
    bool tested = false;
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        if (step->orders.count > 0)
            return i;
        /* With no order, it is the first thing done after the last test. */
        if (step->node->kind == NODE_DO && (tested || deed < 0))
            deed = i;
        tested = step->node->kind != NODE_DO;
    }
    return deed;
}

static int32_t test_before(const struct decision_log *log, const struct decision *decision,
                           int32_t index)
{
    for (index--; index > 0 && decision_step(log, decision, index)->node->kind == NODE_DO;)
        index--;
    return int_max(0, index);
}

/* Its yes would have led on to another question, so its no is what ended the enquiry. */
static bool is_gate(const struct decision *decision, const struct node *node)
{
    return node->kind == NODE_ASK && node->next[0] >= 0 &&
           decision->chart->nodes[node->next[0]].kind == NODE_ASK;
}

int32_t explain_turning_point(const struct decision_log *log, const struct decision *decision)
{
    const int32_t deed = explain_deed(log, decision);
    const int32_t last = test_before(log, decision, deed < 0 ? decision->steps.count : deed);
    if (is_gate(decision, decision_step(log, decision, last)->node))
        return last;
    /* An order is better explained by what was so than by the last things that were not. */
    for (int32_t at = last, back = 0; decision->orders.count > 0 && back <= 2; back++) {
        const struct step *step = decision_step(log, decision, at);
        if (step->node->kind != NODE_DO && (step->way == 0 || step->forced))
            return at;
        if (step->node->kind != NODE_ASK)
            break;
        at = test_before(log, decision, at);
    }
    return last;
}

struct line explain_what(const struct decision_log *log, const struct decision *decision)
{
    const int32_t deed = explain_deed(log, decision);
    return line_of("%s",
                   deed < 0 ? "nothing" : step_result(log, decision_step(log, decision, deed)));
}

struct line explain_decision(const struct decision_log *log, const struct decision *decision)
{
    const struct step *step = decision_step(log, decision, explain_turning_point(log, decision));
    struct line line = explain_what(log, decision);
    if (step->node->kind == NODE_ROLL && !step->forced && step->way == 0)
        line_add(&line, ", on a lucky roll");
    else if (step->node->kind != NODE_DO)
        line_add(&line, " (%s %s%s)", step->node->text, step->forced ? "forced " : "",
                 step_result(log, step));
    return line;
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

static struct line explain_comparison(const struct setup *setup, const struct comparison *test,
                                      fix value, fix limit)
{
    static const char *const needs[] = {"< ", "<= ", "> ", ">= ", "", "other than "};
    static const struct form plain = AS_NUMBER(NULL);
    const struct form *form = test->value.sense       ? &test->value.sense->form
                              : test->value.knob >= 0 ? &setup->game->knobs[test->value.knob].form
                                                      : &plain;
    if (form->kind == VALUE_FLAG)
        return (struct line){""};
    if (form->absent && value >= VALUE_FAR)
        return line_of("%s", form->absent);
    const int32_t places = places_for(value, limit);
    const bool named = form->kind == VALUE_WORD || form->kind == VALUE_AGENT;
    struct line line =
        line_of("%s%s", named ? "it is " : "", words_value(setup, form, value, places).text);
    if (form->unit && form->unit[0])
        line_add(&line, " %s", form->unit);
    if (form->kind == VALUE_AGENT && limit <= 0 &&
        (limit < 0 || test->op == OP_GE || test->op == OP_LT))
        return line; /* it only asks whether there is anybody */
    line_add(&line, ", needs %s%s", needs[test->op],
             words_value(setup, form, limit, int_max(places, places_for(limit, limit))).text);
    return line;
}

static struct line explain_bag(const struct decision_log *log, const struct step *step)
{
    struct line line = line_of("drew %s, weights", fix_text_rounded(step->value, 2).text);
    for (int32_t i = 0; i < step->weights.count; i++)
        line_add(&line, "%s%s", i > 0 ? ":" : " ",
                 fix_text_rounded(log->weights.items[step->weights.first + i], 2).text);
    return line;
}

static struct line explain_pick(const struct decision_log *log, const struct step *step)
{
    int32_t out = 0;
    for (int32_t i = 0; i < step->candidates.count; i++)
        out += log->candidates.items[step->candidates.first + i].failed >= 0;
    if (step->candidates.count == 0)
        return line_of("no candidates");
    if (step->way != 0)
        return line_of("all %d ruled out", out);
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
        return explain_comparison(setup, &step->node->test, step->value, step->limit);
    case NODE_ROLL:
        return line_of("drew %s, needs under %s", fix_text_rounded(step->value, places).text,
                       fix_text_rounded(step->limit, places).text);
    case NODE_BAG:
        return explain_bag(log, step);
    case NODE_PICK:
        return explain_pick(log, step);
    default:
        return (struct line){""};
    }
}

struct line explain_candidate(const struct setup *setup, const struct step *step,
                              const struct candidate *candidate)
{
    const struct node *node = step->node;
    struct line line = {""};
    if (candidate->failed >= 0) {
        const struct line numbers = explain_comparison(
            setup, &step->node->filters[candidate->failed], candidate->value, candidate->limit);
        return line_of("%s%s%s", node->filters[candidate->failed].failure,
                       numbers.text[0] ? ": " : "", numbers.text);
    }
    for (int32_t i = 0; i < step->node->term_count; i++)
        if (candidate->terms[i] != 0)
            line_add(&line, "%s%s %s%s", line.text[0] ? ", " : "", node->terms[i].name,
                     candidate->terms[i] > 0 ? "+" : "",
                     fix_text_rounded(candidate->terms[i], 2).text);
    return line;
}

int32_t explain_knob(const struct step *step)
{
    const struct comparison *test = &step->node->test;
    switch (step->node->kind) {
    case NODE_ASK:
    case NODE_ROLL:
        return test->limit.knob >= 0 ? test->limit.knob : test->value.knob;
    case NODE_DO:
        return test->limit.knob;
    default:
        return -1;
    }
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
