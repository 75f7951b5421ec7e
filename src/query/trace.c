#include "query/trace.h"

#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "match/spelling.h"

struct result result_of(const struct match *match)
{
    return (struct result){match->setup->seed, match_tick(match), match_hash(match),
                           match_outcome(match)};
}

void json_string(struct buffer *out, const char *text)
{
    buffer_char(out, '"');
    while (*text) {
        const uint32_t code = text_next_code(&text);
        if (code == '"' || code == '\\')
            buffer_char(out, '\\');
        if (code < 0x20 || (code >= 0x7f && code < 0xa0))
            buffer_printf(out, "\\u%04x", (unsigned)code);
        else
            buffer_code(out, code);
    }
    buffer_char(out, '"');
}

/* A comma, unless this is the first item of its object or array. */
static void separate(struct buffer *out)
{
    const char last = out->data[out->length - 1];
    if (last != '{' && last != '[')
        buffer_char(out, ',');
}

static void put_key(struct buffer *out, const char *key)
{
    separate(out);
    json_string(out, key);
    buffer_char(out, ':');
}

static void put_raw(struct buffer *out, const char *key, const char *text)
{
    put_key(out, key);
    buffer_put(out, text);
}

static void put_text(struct buffer *out, const char *key, const char *text)
{
    put_key(out, key);
    if (text)
        json_string(out, text);
    else
        buffer_put(out, "null");
}

static void put_number(struct buffer *out, const char *key, fix value)
{
    put_raw(out, key, fix_text(value).text);
}

static void put_flag(struct buffer *out, const char *key, bool flag)
{
    put_raw(out, key, flag ? "true" : "false");
}

static void put_agent(struct buffer *out, const char *key, const struct setup *setup, int32_t agent)
{
    put_text(out, key, agent == NOBODY ? NULL : setup_name(setup, agent));
}

static void put_value(struct buffer *out, const char *key, const struct setup *setup,
                      const struct form *form, fix value)
{
    if (form->kind == VALUE_FLAG)
        put_flag(out, key, value != 0);
    else if (form->kind == VALUE_AGENT)
        put_agent(out, key, setup, fix_int(value));
    else if (form->kind == VALUE_WORD)
        put_text(out, key, value < 0 ? NULL : value_text(form, value).text);
    else
        put_number(out, key, value);
}

static void open_item(struct buffer *out)
{
    separate(out);
    buffer_char(out, '{');
}

static void open_record(struct buffer *out, const char *type)
{
    buffer_char(out, '{');
    put_text(out, "type", type);
}

void json_match(struct buffer *out, const struct setup *setup)
{
    const struct game *game = setup->game;
    open_record(out, "match");
    put_text(out, "game", game->name);
    put_text(out, "map", setup->map_name);
    put_number(out, "seed", fix_of(setup->seed));
    put_text(out, "preset", preset_names[setup->preset]);
    put_text(out, "ally", game->brains[setup->settings.brains[ALLY]].name);
    put_text(out, "enemy", game->brains[setup->settings.brains[ENEMY]].name);
    put_raw(out, "knobs", "{");
    for (int32_t i = 0; i < setup->knob_count; i++) {
        /* A flag is 0 or 1 here, as charts and --set read it. */
        if (game->knobs[i].form.kind == VALUE_WORD)
            put_value(out, game->knobs[i].name, setup, &game->knobs[i].form,
                      setup->settings.knobs[i]);
        else
            put_number(out, game->knobs[i].name, setup->settings.knobs[i]);
    }
    buffer_put(out, "}}\n");
}

static bool share_object(const char *name, const char *other, size_t length)
{
    return other && strncmp(name, other, length + 1) == 0;
}

static void put_fields(struct buffer *out, const struct match *match, const struct field *fields,
                       int32_t agent)
{
    for (const struct field *field = fields; field && field->name; field++) {
        const char *name = field->name, *dot = strchr(name, '.');
        const size_t length = dot ? (size_t)(dot - name) : 0;
        if (dot && !share_object(name, field > fields ? field[-1].name : NULL, length))
            put_raw(out, line_of("%.*s", (int)length, name).text, "{");
        put_value(out, dot ? dot + 1 : name, match->setup, &field->form, field->read(match, agent));
        if (dot && !share_object(name, field[1].name, length))
            buffer_char(out, '}');
    }
}

void json_state(struct buffer *out, const struct match *match)
{
    const struct game *game = match->setup->game;
    open_record(out, "state");
    put_number(out, "tick", fix_of(match_tick(match)));
    put_fields(out, match, game->world_fields, NOBODY);
    put_raw(out, "agents", "[");
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info info = match_agent(match, agent);
        if (!info.alive)
            continue;
        open_item(out);
        put_agent(out, "id", match->setup, agent);
        put_text(out, "kind", info.kind);
        put_number(out, "team", fix_of(info.team));
        if (TABLE_FIND(game->agent_fields, "x") < 0) {
            put_number(out, "x", info.at.x);
            put_number(out, "y", info.at.y);
        }
        put_fields(out, match, game->agent_fields, agent);
        buffer_char(out, '}');
    }
    buffer_put(out, "]}\n");
}

static void put_candidates(struct buffer *out, const struct decision_log *log,
                           const struct step *step)
{
    const struct node *node = step->node;
    put_raw(out, "candidates", "[");
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        open_item(out);
        put_text(out, "name", candidate->name.text);
        if (candidate->failed >= 0) {
            put_text(out, "ruled_out", node->filters[candidate->failed].name);
            put_number(out, "value", candidate->value);
            put_number(out, "limit", candidate->limit);
        } else {
            put_number(out, "score", candidate->score);
            put_raw(out, "terms", "{");
            for (int32_t term = 0; term < step->node->term_count; term++)
                put_number(out, node->terms[term].name, candidate->terms[term]);
            buffer_char(out, '}');
        }
        buffer_char(out, '}');
    }
    buffer_char(out, ']');
}

static void put_step(struct buffer *out, const struct decision_log *log, const struct step *step)
{
    const struct node *node = step->node;
    open_item(out);
    put_text(out, "node", node->name);
    put_text(out, "kind", node_kind_names[node->kind]);
    switch (node->kind) {
    case NODE_ASK:
        put_number(out, "value", step->value);
        put_text(out, "op", op_names[node->op]);
        put_number(out, "limit", step->limit);
        put_flag(out, "result", step->way == 0);
        break;
    case NODE_ROLL:
        put_number(out, "chance", step->limit);
        put_number(out, "draw", step->value);
        put_flag(out, "result", step->way == 0);
        break;
    case NODE_BAG:
        put_raw(out, "weights", "[");
        for (int32_t i = 0; i < step->weights.count; i++) {
            separate(out);
            buffer_put(out, fix_text(log->weights.items[step->weights.first + i]).text);
        }
        buffer_char(out, ']');
        put_number(out, "draw", step->value);
        put_number(out, "result", fix_of(step->way));
        break;
    case NODE_PICK:
        put_candidates(out, log, step);
        put_text(out, "result", step->way == 0 ? step_result(log, step) : NULL);
        break;
    case NODE_DO:
        put_text(out, "result", step_result(log, step));
        break;
    }
    if (step->forced)
        put_flag(out, "forced", true);
    buffer_char(out, '}');
}

static void put_arguments(struct buffer *out, const struct setup *setup,
                          const struct argument *arguments, const int32_t *raw, int32_t count)
{
    for (int32_t i = 0; i < count && arguments[i].name; i++)
        put_value(out, arguments[i].name, setup, &arguments[i].form,
                  argument_value(&arguments[i], raw[i]));
}

static void put_order(struct buffer *out, const struct setup *setup, const struct order *order)
{
    const struct verb *verb = &setup->game->verbs[order->verb];
    put_text(out, "verb", verb->name);
    put_arguments(out, setup, verb->args, order->args, ORDER_ARGS);
    if (order->target != NOBODY)
        put_agent(out, "target", setup, order->target);
    buffer_char(out, '}');
}

void json_decision(struct buffer *out, const struct match *match, const struct decision_log *log,
                   const struct decision *decision)
{
    open_record(out, "decision");
    put_number(out, "tick", fix_of(decision->tick));
    put_agent(out, "agent", match->setup, decision->agent);
    put_text(out, "kind", match_agent(match, decision->agent).kind);
    put_text(out, "chart", decision->chart->name);
    put_raw(out, "steps", "[");
    for (int32_t i = 0; i < decision->steps.count; i++)
        put_step(out, log, decision_step(log, decision, i));
    buffer_char(out, ']');
    const struct order *orders = decision_order(log, decision);
    put_raw(out, "order", orders ? "{" : "null");
    if (orders)
        put_order(out, match->setup, orders);
    put_raw(out, "orders", "[");
    for (int32_t i = 0; orders && i < decision->orders.count; i++) {
        open_item(out);
        put_order(out, match->setup, &orders[i]);
    }
    buffer_put(out, "]}\n");
}

void json_event(struct buffer *out, const struct setup *setup, const struct event *event)
{
    const struct event_type *type = event_type_of(setup->game, event);
    open_record(out, "event");
    put_number(out, "tick", fix_of(event->tick));
    put_text(out, "event", type->name);
    if (event->agent != NOBODY)
        put_agent(out, "agent", setup, event->agent);
    if (event->target != NOBODY)
        put_agent(out, "target", setup, event->target);
    put_arguments(out, setup, type->args, event->args, EVENT_ARGS);
    if (event->type == EVENT_REFUSED) {
        put_text(out, "verb", setup->game->verbs[event->args[0]].name);
        put_text(out, "reason", event->reason);
    }
    if (type->weight == EVENT_MAJOR && event->cause_agent >= 0) {
        put_agent(out, "cause_agent", setup, event->cause_agent);
        put_number(out, "cause_tick", fix_of(event->cause_tick));
    }
    buffer_put(out, "}\n");
}

void json_result_object(struct buffer *out, const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    open_record(out, "result");
    put_number(out, "seed", fix_of(result->seed));
    put_number(out, "ticks", fix_of(result->ticks));
    put_raw(out, "winner", outcome->winner < 0 ? "null" : fix_text(fix_of(outcome->winner)).text);
    put_raw(out, "score", "[");
    for (int32_t team = 0; team < outcome->teams; team++)
        buffer_printf(out, "%s%d", team > 0 ? "," : "", outcome->score[team]);
    buffer_char(out, ']');
    put_text(out, "end", !outcome->over ? "stopped" : outcome->timed_out ? "time" : "decided");
    put_text(out, "hash", line_of("%016" PRIx64, result->hash).text);
    buffer_char(out, '}');
}

void json_result(struct buffer *out, const struct result *result)
{
    json_result_object(out, result);
    buffer_char(out, '\n');
}
