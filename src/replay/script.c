#include "replay/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

const char *const remark_names[] = {"note", "place", "difference", "focus", "why", "log", NULL};

struct remark remark_of(int32_t tick, enum remark_kind kind, int32_t about, const char *text)
{
    struct remark remark = {tick, kind, about, .viewpoint.step = -1};
    snprintf(remark.text, sizeof remark.text, "%s", text);
    trim_broken_end(remark.text);
    text_make_safe(remark.text);
    return remark;
}

const struct remark *script_last_remark(const struct script *script, enum remark_kind kind)
{
    for (int32_t i = script->remarks.count - 1; i >= 0; i--)
        if (script->remarks.items[i].kind == kind)
            return &script->remarks.items[i];
    return NULL;
}

struct script script_copy(const struct script *script)
{
    struct script copy = {.brains_from = script->brains_from, .older_ai = script->older_ai};
    for (int32_t i = 0; i < script->orders.count; i++)
        *LIST_PUSH(copy.orders) = script->orders.items[i];
    for (int32_t i = 0; i < script->edits.count; i++)
        *LIST_PUSH(copy.edits) = script->edits.items[i];
    for (int32_t i = 0; i < script->remarks.count; i++)
        *LIST_PUSH(copy.remarks) = script->remarks.items[i];
    return copy;
}

void script_free(struct script *script)
{
    free(script->orders.items);
    free(script->edits.items);
    free(script->remarks.items);
    *script = (struct script){0};
}

struct span script_orders_at(const struct script *script, int32_t tick)
{
    return SPAN_AT_TICK(script->orders, tick);
}

struct span script_edits_at(const struct script *script, int32_t tick)
{
    return SPAN_AT_TICK(script->edits, tick);
}

static bool same_force(const struct edit *a, const struct edit *b)
{
    return a->kind == EDIT_FORCE && b->kind == EDIT_FORCE && a->force.agent == b->force.agent &&
           strcmp(a->force.chart.text, b->force.chart.text) == 0 &&
           strcmp(a->force.node.text, b->force.node.text) == 0;
}

void script_add_edit(struct script *script, const struct edit *edit)
{
    const struct span span = script_edits_at(script, edit->tick);
    for (int32_t i = span.first; i < span.first + span.count; i++)
        if (same_force(&script->edits.items[i], edit)) {
            script->edits.items[i] = *edit;
            return;
        }
    struct edit *place = LIST_PUSH(script->edits);
    for (; place > script->edits.items + span.first + span.count; place--)
        place[0] = place[-1];
    *place = *edit;
}

void script_add_remark(struct script *script, const struct remark *remark)
{
    struct remark *place = LIST_PUSH(script->remarks);
    for (; place > script->remarks.items && place[-1].tick > remark->tick; place--)
        place[0] = place[-1];
    *place = *remark;
}

void script_replace_remark(struct script *script, struct remark remark)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < script->remarks.count; i++)
        if (script->remarks.items[i].kind != remark.kind)
            script->remarks.items[kept++] = script->remarks.items[i];
    script->remarks.count = kept;
    script_add_remark(script, &remark);
}

void script_cut(struct script *script, int32_t tick)
{
    script->orders.count = script_orders_at(script, tick).first;
    script->edits.count = script_edits_at(script, tick + 1).first;
    script->remarks.count = SPAN_AT_TICK(script->remarks, tick + 1).first;
}

void script_start_brains(struct script *script, int32_t tick)
{
    script->brains_from = int_min(script->brains_from, tick);
    int32_t kept = 0;
    for (int32_t i = 0; i < script->orders.count; i++)
        if (script->orders.items[i].by_person || script->orders.items[i].tick < script->brains_from)
            script->orders.items[kept++] = script->orders.items[i];
    script->orders.count = kept;
}

void script_drop_forces(struct script *script, int32_t tick)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < script->edits.count; i++)
        if (script->edits.items[i].kind != EDIT_FORCE || script->edits.items[i].tick != tick)
            script->edits.items[kept++] = script->edits.items[i];
    script->edits.count = kept;
}

#define TICK_OF(list, index) ((index) < (list).count ? (list).items[index].tick : TICK_LIMIT)

int32_t script_first_difference(const struct setup *setup, const struct script *script,
                                const struct setup *other_setup, const struct script *other)
{
    int32_t order = 0, edit = 0;
    while (order < int_min(script->orders.count, other->orders.count) &&
           TICK_OF(script->orders, order) == TICK_OF(other->orders, order) &&
           script->orders.items[order].by_person == other->orders.items[order].by_person &&
           order_equal(&script->orders.items[order].order, &other->orders.items[order].order))
        order++;
    while (edit < int_min(script->edits.count, other->edits.count) &&
           TICK_OF(script->edits, edit) == TICK_OF(other->edits, edit) &&
           strcmp(edit_text(setup, &script->edits.items[edit]).text,
                  edit_text(other_setup, &other->edits.items[edit]).text) == 0)
        edit++;
    if (script->brains_from != other->brains_from)
        return 0;
    return int_min(int_min(TICK_OF(script->orders, order), TICK_OF(other->orders, order)),
                   int_min(TICK_OF(script->edits, edit), TICK_OF(other->edits, edit)));
}
