#include "brain/think.h"

#include <stdarg.h>
#include <stdio.h>

#include "brain/walker.h"

void *think_mind(struct think *t)
{
    return t->walk->mind;
}

void think_give(struct think *t, const struct order *order)
{
    const struct verb *verb = &t->walk->brain->language->verbs[order->verb];
    if (t->walk->bends & BEND_BIT(BEND_GENTLE) && verb->attacks &&
        walker_note_bent(t->walk, BEND_GENTLE)) {
        think_idle(t);
        return;
    }
    struct order *given = LIST_PUSH(*t->walk->orders);
    given->agent = (int16_t)t->agent;
    given->verb = order->verb;
    given->target = (int16_t)(verb->has_target ? order->target : NOBODY);
    for (int32_t i = 0; i < ORDER_ARGS; i++) {
        const struct argument *argument = &verb->args[i];
        given->args[i] = argument->name && argument->form.kind <= VALUE_WHOLE
                             ? int_clamp(order->args[i], argument->low, argument->high)
                             : order->args[i];
    }
    if (t->log)
        *LIST_PUSH(t->log->orders) = *given;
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
