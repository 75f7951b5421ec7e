#include "match/spelling.h"

#include <string.h>

#include "core/text.h"

struct word words_value(const struct setup *setup, const struct form *form, fix value,
                        int32_t places)
{
    if (form->kind == VALUE_NUMBER)
        return fix_text_rounded(value, places);
    if (form->kind != VALUE_AGENT)
        return value_text(form, value);
    return word_of(setup_name(setup, fix_int(value)));
}

fix argument_value(const struct argument *argument, int32_t raw)
{
    return argument->form.kind == VALUE_NUMBER ? raw : fix_of(raw);
}

struct line order_text(const struct setup *setup, const struct order *order)
{
    const struct verb *verb = &setup->game->verbs[order->verb];
    struct line line = line_of("%s", verb->name);
    if (verb->has_target)
        line_add(&line, " %s", setup_name(setup, order->target));
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++) {
        const struct argument *argument = &verb->args[i];
        const fix value = argument_value(argument, order->args[i]);
        line_add(&line, " %s", words_value(setup, &argument->form, value, 5).text);
    }
    return line;
}

static bool parse_target(const struct setup *setup, const char *word, int32_t *target,
                         struct error *error)
{
    const bool nobody = strcmp(word, "nobody") == 0;
    *target = nobody ? NOBODY : setup_find(setup, word, error);
    return nobody || *target != NOBODY;
}

static bool parse_argument(const struct setup *setup, const struct argument *argument,
                           const char *word, int32_t *raw, struct error *error)
{
    if (argument->form.kind == VALUE_AGENT)
        return parse_target(setup, word, raw, error);
    fix value;
    if (!value_parse(&argument->form, word, &value, error))
        return false;
    value /= argument->form.kind == VALUE_NUMBER ? 1 : FIX_ONE;
    *raw = (int32_t)fix_clamp(value, INT32_MIN, INT32_MAX);
    return true;
}

bool order_parse(const struct setup *setup, int32_t agent, char *text, struct order *order,
                 struct error *error)
{
    const char *word = text_next_word(&text);
    const int32_t index = TABLE_NEED(setup->game->verbs, word ? word : "", "order", error);
    if (index < 0)
        return false;
    const struct verb *verb = &setup->game->verbs[index];
    int32_t target = NOBODY;
    if (verb->has_target && !(word = text_next_word(&text)))
        return error_set(error, "%s needs a target", verb->name);
    if (verb->has_target && fix_parse(word, &(fix){0}))
        return error_set(error, "%s takes a target before its numbers, if only 'nobody'",
                         verb->name);
    if (verb->has_target && !parse_target(setup, word, &target, error))
        return false;
    *order = (struct order){(int16_t)agent, (int16_t)index, (int16_t)target, {0}};
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++) {
        if (!(word = text_next_word(&text)))
            return error_set(error, "%s needs its %s", verb->name, verb->args[i].name);
        if (!parse_argument(setup, &verb->args[i], word, &order->args[i], error))
            return false;
    }
    if ((word = text_next_word(&text)))
        return error_set(error, "'%.40s' is one word too many for %s", word, verb->name);
    return order_check(setup, order, error);
}

static bool target_exists(const struct setup *setup, int32_t target)
{
    return target < setup->seats.count && target > THING(TABLE_COUNT(setup->game->things));
}

static bool argument_fits(const struct setup *setup, const struct argument *argument, int32_t raw)
{
    if (!argument->name)
        return raw == 0;
    switch (argument->form.kind) {
    case VALUE_FLAG:
        return raw == 0 || raw == 1;
    case VALUE_WORD:
        return raw >= 0 && raw < TABLE_COUNT(argument->form.words);
    case VALUE_AGENT:
        return target_exists(setup, raw);
    default:
        return raw >= argument->low && raw <= argument->high;
    }
}

bool order_check(const struct setup *setup, const struct order *order, struct error *error)
{
    if (order->agent < 0 || order->agent >= setup->seats.count || order->verb < 0 ||
        order->verb >= TABLE_COUNT(setup->game->verbs))
        return error_set(error, "no such agent or order");
    const struct verb *verb = &setup->game->verbs[order->verb];
    if (verb->has_target && !target_exists(setup, order->target))
        return error_set(error, "the target of %s does not exist", verb->name);
    for (int32_t i = 0; i < ORDER_ARGS; i++)
        if (!argument_fits(setup, &verb->args[i], order->args[i]))
            return error_set(error, "the %s of %s is out of range",
                             verb->args[i].name ? verb->args[i].name : "last argument", verb->name);
    return true;
}

const struct event_type *event_type_of(const struct game *game, const struct event *event)
{
    static const struct event_type refused = {.name = "refused", .weight = EVENT_QUIET};
    return event->type == EVENT_REFUSED ? &refused : &game->events[event->type];
}

bool event_is_known(const struct match *match, const struct event *event, int32_t team)
{
    const struct game *game = match->setup->game;
    if (event->type == EVENT_REFUSED)
        return match_agent(match, event->agent).team == team;
    return !game->rules.knows || event->agent < 0 ||
           match_agent(match, event->agent).team == team ||
           game->rules.knows(match, team, event->agent) ||
           (event->target >= 0 && match_agent(match, event->target).team == team);
}

struct line event_text(const struct setup *setup, const struct event *event)
{
    const struct event_type *type = event_type_of(setup->game, event);
    if (event->type == EVENT_REFUSED)
        return line_of("cannot %s: %s", setup->game->verbs[event->args[0]].name, event->reason);
    struct line line = line_of("%s", type->name);
    if (event->target != NOBODY)
        line_add(&line, " target=%s", setup_name(setup, event->target));
    for (int32_t i = 0; i < EVENT_ARGS && type->args[i].name; i++) {
        const struct argument *argument = &type->args[i];
        const fix value = argument_value(argument, event->args[i]);
        line_add(&line, " %s=%s", argument->name,
                 words_value(setup, &argument->form, value, 2).text);
    }
    return line;
}

struct line event_message(const struct match *match, const struct event *event,
                          struct viewer viewer)
{
    if (event->type == EVENT_REFUSED)
        return event_text(match->setup, event);
    return match->setup->game->drawing.tell(match, event, viewer);
}

struct line event_words(const struct match *match, const struct event *event, struct viewer viewer)
{
    const struct line words = event_message(match, event, viewer);
    return words.text[0] ? words
                         : line_of("%s %.160s", setup_name(match->setup, event->agent),
                                   event_text(match->setup, event).text);
}
