#include "brain/think.h"

#include <stdarg.h>
#include <stdio.h>

#include "brain/walker.h"

void *think_mind(struct think *t)
{
    return t->walk->mind;
}

void think_order(struct think *t, struct order order)
{
    const struct verb *verbs = t->walk->brain->language->verbs;
    const struct argument *arguments = verbs[order.verb].args;
    const struct verb *verb = &verbs[order.verb];
    if (t->walk->bends & BEND_BIT(BEND_GENTLE) && verb->attacks &&
        walker_note_bent(t->walk, BEND_GENTLE)) {
        think_idle(t);
        return;
    }
    order.agent = (int16_t)t->agent;
    for (int32_t i = 0; i < ORDER_ARGS && arguments[i].name; i++)
        if (arguments[i].form.kind <= VALUE_WHOLE)
            order.args[i] = int_clamp(order.args[i], arguments[i].low, arguments[i].high);
    order = order_tidy(verbs, order);
    *LIST_PUSH(*t->walk->orders) = order;
    if (t->log)
        *LIST_PUSH(t->log->orders) = order;
}

uint32_t think_dice(const struct think *t, int32_t index)
{
    struct walk *walk = t->walk;
    walk->draws++;
    return dice_draw(walk->seed, t->tick, t->agent, walk->purpose + (uint32_t)walk->repeat, index);
}

void think_offer(const struct think *t, int32_t index)
{
    LIST_PUSH(t->walk->offered)->number = fix_of(index);
}

void think_offer_place(const struct think *t, struct vec3 place)
{
    LIST_PUSH(t->walk->offered)->place = place;
}

const char *think_name(const struct think *t, int32_t target)
{
    return t->walk->brain->language->name_of(t->match, target);
}

void think_write(struct think *t, const char *format, ...)
{
    struct step *step = &t->log->steps.items[t->log->steps.count - 1];
    va_list args;
    va_start(args, format);
    vsnprintf(step->words, sizeof step->words, format, args);
    va_end(args);
}

struct search_trace *think_search(const struct think *t, fix cell_size, fix offset)
{
    struct decision_log *log = t->log;
    if (!log || !log->opens)
        return NULL;
    /* The walker counts its notes once the step is done. */
    log->last_search = (struct shown_search){{log->searches.notes.count, 0}, cell_size, offset};
    think_search_again(t);
    return &log->searches;
}

void think_search_again(const struct think *t)
{
    if (t->log && t->log->opens)
        t->log->steps.items[t->log->steps.count - 1].search = t->log->last_search;
}
