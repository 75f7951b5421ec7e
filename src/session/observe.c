#include "session/observe.h"

#include <stdlib.h>
#include <string.h>

#include "brain/evaluate.h"
#include "match/play_on.h"
#include "match/schedule.h"
#include "match/spelling.h"
#include "query/trace.h"

enum { TARGETS_TRIED = 128 };

const struct brain *observe_sense(const struct game *game, const char *text, struct error *error)
{
    const size_t length = strcspn(text, "=");
    if (length == 0 || length > NAME_LIMIT || !text[length] || strpbrk(text, "\r\n")) {
        error_set(error, "expected NAME=EXPRESSION on one line, with a name of at most %d letters",
                  NAME_LIMIT);
        return NULL;
    }
    struct buffer source = {0};
    buffer_printf(&source,
                  "game %s\nvar sensed = %s\nevery 1 ticks run main\nchart main\n  do nothing\n",
                  game->name, text + length + 1);
    const struct brain *brain =
        library_add_made(game, line_of("%.*s", (int)length, text).text, source.data, error);
    buffer_free(&source);
    return brain;
}

static void renew(struct match *copy, const struct match *match, int32_t agent)
{
    match_copy(copy, match);
    play_on_as_future(copy, 0, match_agent(match, agent).team);
}

static void put_senses(struct buffer *out, const struct match *match, int32_t agent,
                       const struct brain *const *senses)
{
    json_object(out, setup_name(match->setup, agent));
    for (; *senses; senses++) {
        const struct variable *variable = (*senses)->variables.items;
        struct walk *walk = schedule_walk_of(match, agent);
        walk->brain = *senses;
        walk->bends = 0;
        walk->purpose = hash_text((*senses)->name);
        walk->repeat = walk->candidate = 0;
        const union value value = evaluate(variable->initial, walk);
        if (variable->form.kind == VALUE_PLACE && !is_nowhere(value.place)) {
            json_array(out, (*senses)->name);
            json_number(out, NULL, value.place.x);
            json_number(out, NULL, value.place.y);
            json_number(out, NULL, value.place.z);
            json_end_array(out);
        } else if (variable->form.kind == VALUE_PLACE || variable->form.kind == VALUE_TEXT) {
            json_text(out, (*senses)->name,
                      variable->form.kind == VALUE_TEXT ? brain_text_of(*senses, value.number)
                                                        : NULL);
        } else {
            json_value(out, (*senses)->name, match->setup, &variable->form, value.number);
        }
    }
    json_end_object(out);
}

/* Each `way` is a step to one side: as a place beside the agent, or as a direction. */
static struct order trial_order(const struct match *match, struct order order, struct cell way)
{
    const struct verb *verb = &match->setup->game->verbs[order.verb];
    const struct vec3 at = match_agent(match, order.agent).at;
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++) {
        const struct argument *arg = &verb->args[i];
        const int32_t value = strcmp(arg->name, "x") == 0   ? fix_int(at.x) + way.x
                              : strcmp(arg->name, "y") == 0 ? fix_int(at.y) + way.y
                              : i == 0                      ? way.x
                                                            : way.y;
        order.args[i] = arg->form.kind <= VALUE_WHOLE ? int_clamp(value, arg->low, arg->high) : 0;
    }
    return order;
}

/* Gives the verb for all the agents at once, with one target and way after another, and sees who is
 * refused. */
static void try_verb(const struct match *match, struct match *copy, const int32_t *agents,
                     int32_t count, int32_t verb, bool *legal)
{
    static const struct cell ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const struct game *game = match->setup->game;
    const int32_t things = game->things ? TABLE_COUNT(game->things) : 0;
    const int32_t targets =
        game->verbs[verb].has_target ? 1 + things + int_min(match->agent_count, TARGETS_TRIED) : 1;
    const int32_t way_count = game->verbs[verb].args[0].name ? COUNT(ways) : 1;
    struct order *orders = memory_new((size_t)count, sizeof *orders);
    struct error ignored;
    for (int32_t i = 0, left = count; left > 0 && i < targets * way_count; i++) {
        const int32_t nth = i / way_count, target = nth <= things ? NOBODY - nth : nth - things - 1;
        int32_t given = 0;
        for (int32_t a = 0; a < count; a++) {
            orders[given] = trial_order(
                match, (struct order){(int16_t)agents[a], (int16_t)verb, (int16_t)target, {0}},
                ways[i % way_count]);
            given += !legal[agents[a]] && order_check(match->setup, &orders[given], &ignored);
        }
        renew(copy, match, agents[0]);
        match_step(copy, &(struct tick_input){orders, given, .brains_off = true});
        for (int32_t k = 0; k < given; k++)
            legal[orders[k].agent] = true;
        left -= given;
        for (const struct event *event = copy->events.items;
             event && event < copy->events.items + copy->events.count; event++)
            for (int32_t k = 0; event->type == EVENT_REFUSED && event->args[0] == verb && k < given;
                 k++)
                if (orders[k].agent == event->agent && legal[event->agent]) {
                    legal[event->agent] = false;
                    left++;
                }
    }
    free(orders);
}

void observe_put(struct buffer *out, const struct match *match, struct match *copy,
                 const int32_t *agents, int32_t count, const struct brain *const *senses)
{
    const struct verb *verbs = match->setup->game->verbs;
    const ptrdiff_t verb_count = TABLE_COUNT(verbs), row = match->agent_count;
    bool *legal = memory_new((size_t)(verb_count * row), sizeof *legal);
    if (*senses) {
        json_object(out, "senses");
        for (int32_t i = 0; i < count; i++) {
            renew(copy, match, agents[i]);
            put_senses(out, copy, agents[i], senses);
        }
        json_end_object(out);
    }
    for (int32_t verb = 0; count > 0 && verb < verb_count; verb++)
        try_verb(match, copy, agents, count, verb, &legal[verb * row]);
    json_object(out, "legal");
    for (int32_t i = 0; i < count; i++) {
        json_array(out, setup_name(match->setup, agents[i]));
        for (int32_t verb = 0; verb < verb_count; verb++)
            if (legal[verb * row + agents[i]])
                json_text(out, NULL, verbs[verb].name);
        json_end_array(out);
    }
    json_end_object(out);
    free(legal);
}
