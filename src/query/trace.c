#include "query/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "match/knob_list.h"
#include "match/schedule.h"
#include "match/spelling.h"

struct result result_of(const struct match *match)
{
    return (struct result){match->setup->seed,
                           match_tick(match),
                           match_hash(match),
                           match_outcome(match),
                           {match->head->cut_short[ALLY], match->head->cut_short[ENEMY]}};
}

void json_agent(struct buffer *out, const char *key, const struct setup *setup, int32_t agent)
{
    json_text(out, key, agent == NOBODY ? NULL : setup_name(setup, agent));
}

void json_value(struct buffer *out, const char *key, const struct setup *setup,
                const struct form *form, fix value)
{
    if (form->kind == VALUE_FLAG)
        json_flag(out, key, value != 0);
    else if (form->kind == VALUE_AGENT)
        json_agent(out, key, setup, fix_int(value));
    else if (form->kind == VALUE_WORD)
        json_text(out, key, value < 0 ? NULL : value_text(form, value).text);
    else
        json_number(out, key, value);
}

void json_match_fields(struct buffer *out, const struct setup *setup)
{
    struct knob_list knobs = knob_list_of(setup);
    json_text(out, "game", setup->game->name);
    json_text(out, "map", setup->map_name);
    json_whole(out, "seed", setup->seed);
    json_text(out, "preset", preset_names[setup->preset]);
    for (int32_t side = ALLY; side <= ENEMY; side++)
        json_text(out, side_names[side], setup_side_name(setup, side));
    json_object(out, "knobs");
    for (int32_t i = 0; i < knobs.all.count; i++) {
        const struct listed_knob *each = &knobs.all.items[i];
        /* A flag is 0 or 1 here, as charts and --set read it. */
        if (each->knob->form.kind == VALUE_WORD)
            json_value(out, each->name.text, setup, &each->knob->form, each->value);
        else
            json_number(out, each->name.text, each->value);
    }
    json_end_object(out);
    free(knobs.all.items);
}

void json_match(struct buffer *out, const struct setup *setup)
{
    json_record(out, "match");
    json_match_fields(out, setup);
    json_end_record(out);
}

static bool share_object(const char *name, const char *other, size_t length)
{
    return other && strncmp(name, other, length + 1) == 0;
}

static void put_fields(struct buffer *out, const struct match *match, const struct field *fields,
                       int32_t observer, int32_t agent)
{
    for (const struct field *field = fields; field && field->name; field++) {
        const char *name = field->name, *dot = strchr(name, '.');
        const size_t length = dot ? (size_t)(dot - name) : 0;
        const fix value = observer != NOBODY && field->perceive
                              ? field->perceive(match, observer, agent)
                              : field->read(match, agent);
        if (value == ITEM_LACKS)
            continue;
        const bool is_array = dot && dot[1] >= '0' && dot[1] <= '9';
        if (dot && !share_object(name, field > fields ? field[-1].name : NULL, length))
            (is_array ? json_array : json_object)(out, line_of("%.*s", (int)length, name).text);
        json_value(out, is_array ? NULL : dot ? dot + 1 : name, match->setup, &field->form, value);
        if (dot && !share_object(name, field[1].name, length))
            (is_array ? json_end_array : json_end_object)(out);
    }
}

void json_items(struct buffer *out, const struct match *match, int32_t observer)
{
    for (const struct item_list *list = match->setup->game->mind.items; list && list->name;
         list++) {
        if (!list->is_single)
            json_array(out, list->name);
        for (int32_t i = 0, count = list->is_single ? 1 : list->count(match); i < count; i++) {
            if (list->is_present && !list->is_present(match, i))
                continue;
            json_object(out, list->is_single ? list->name : NULL);
            put_fields(out, match, list->fields, observer, i);
            json_end_object(out);
        }
        if (!list->is_single)
            json_end_array(out);
    }
}

void json_state_fields(struct buffer *out, const struct match *match, int32_t observer)
{
    const struct game *game = match->setup->game;
    const struct viewer viewer = match_viewer(match, observer);
    json_whole(out, "tick", match_tick(match));
    put_fields(out, match, game->world_fields, observer, NOBODY);
    json_array(out, "agents");
    const bool has_own_place = TABLE_FIND(game->agent_fields, "x") >= 0;
    for (int32_t agent = NOBODY; (agent = match_next_alive(match, agent)) != NOBODY;) {
        struct agent_info info = match_agent(match, agent);
        if (observer != NOBODY && game->rules.knows &&
            !game->rules.knows(match, viewer.team, agent))
            continue;
        if (observer != NOBODY)
            info.at = schedule_locate(match, observer, agent);
        json_object(out, NULL);
        json_agent(out, "id", match->setup, agent);
        json_text(out, "kind", info.kind);
        json_whole(out, "team", info.team);
        if (!has_own_place) {
            json_number(out, "x", info.at.x);
            json_number(out, "y", info.at.y);
        }
        put_fields(out, match, game->agent_fields, observer, agent);
        json_end_object(out);
    }
    json_end_array(out);
}

void json_state(struct buffer *out, const struct match *match)
{
    json_record(out, "state");
    json_state_fields(out, match, NOBODY);
    json_end_record(out);
}

static void put_candidates(struct buffer *out, const struct decision_log *log,
                           const struct step *step)
{
    const struct node *node = step->node;
    json_array(out, "candidates");
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        json_object(out, NULL);
        json_text(out, "name", candidate->name.text);
        if (candidate->failed >= 0) {
            json_text(out, "ruled_out", node->parts[candidate->failed].name);
            json_number(out, "value", candidate->value);
            json_number(out, "limit", candidate->limit);
        } else {
            json_number(out, "score", candidate->score);
            json_object(out, "terms");
            for (int32_t part = 0, term = candidate->first_term; part < node->part_count; part++) {
                const struct pick_part *each = &node->parts[part];
                if (each->kind == PART_SCORE && (each->of_case == EVERY_CASE || each->of_case == i))
                    json_number(out, each->name, log->numbers.items[term]);
                term += each->kind == PART_SCORE;
            }
            json_end_object(out);
        }
        if (candidate->futures > 0)
            json_whole(out, "imagined", candidate->futures);
        json_end_object(out);
    }
    json_end_array(out);
}

static void put_step(struct buffer *out, const struct decision_log *log, const struct step *step)
{
    const struct node *node = step->node;
    json_object(out, NULL);
    json_text(out, "node", node->name);
    json_text(out, "kind", node_kind_names[node->kind]);
    switch (node->kind) {
    case NODE_ASK:
        json_number(out, "value", step->value);
        json_text(out, "op", op_names[node->test.op]);
        json_number(out, "limit", step->limit);
        json_flag(out, "result", step->way == 0);
        break;
    case NODE_ROLL:
        json_number(out, "chance", step->limit);
        json_number(out, "draw", step->value);
        json_flag(out, "result", step->way == 0);
        break;
    case NODE_BAG:
        json_array(out, "weights");
        for (int32_t i = 0; i < step->weights.count; i++)
            json_number(out, NULL, log->numbers.items[step->weights.first + i]);
        json_end_array(out);
        json_number(out, "draw", step->value);
        json_whole(out, "result", step->way);
        break;
    case NODE_PICK:
        put_candidates(out, log, step);
        json_text(out, "result", step_affirms(step) ? step_result(log, step) : NULL);
        break;
    case NODE_STATE:
    case NODE_SEQUENCE:
        json_whole(out, "ticks", fix_int(step->value));
        json_text(out, "result", step_result(log, step));
        break;
    case NODE_DO:
        json_text(out, "result", step_result(log, step));
        break;
    }
    if (step->forced)
        json_flag(out, "forced", true);
    json_end_object(out);
}

static void put_arguments(struct buffer *out, const struct setup *setup,
                          const struct argument *arguments, const int32_t *raw, int32_t count)
{
    for (int32_t i = 0; i < count && arguments[i].name; i++)
        json_value(out, arguments[i].name, setup, &arguments[i].form,
                   argument_value(&arguments[i], raw[i]));
}

static void put_order(struct buffer *out, const char *key, const struct setup *setup,
                      const struct order *order)
{
    const struct verb *verb = &setup->game->verbs[order->verb];
    json_object(out, key);
    json_text(out, "verb", verb->name);
    put_arguments(out, setup, verb->args, order->args, ORDER_ARGS);
    if (order->target != NOBODY)
        json_agent(out, "target", setup, order->target);
    json_end_object(out);
}

void json_decision(struct buffer *out, const struct match *match, const struct decision_log *log,
                   const struct decision *decision, const struct reason *reason)
{
    json_record(out, "decision");
    json_whole(out, "tick", decision->tick);
    json_agent(out, "agent", match->setup, decision->agent);
    json_text(out, "kind", match_agent(match, decision->agent).kind);
    json_text(out, "chart", decision->chart->name);
    json_array(out, "steps");
    for (int32_t i = 0; i < decision->steps.count; i++)
        put_step(out, log, decision_step(log, decision, i));
    json_end_array(out);
    const struct order *orders = decision_order(log, decision);
    if (orders)
        put_order(out, "order", match->setup, orders);
    else
        json_text(out, "order", NULL);
    json_array(out, "orders");
    for (int32_t i = 0; orders && i < decision->orders.count; i++)
        put_order(out, NULL, match->setup, &orders[i]);
    json_end_array(out);
    json_text(out, "brain", decision->chart->brain->name);
    json_object(out, "reason");
    json_text(out, "node", decision_step(log, decision, reason->step)->node->name);
    json_text(out, "text", reason->text.text);
    if (reason->change.text[0])
        json_text(out, "change", reason->change.text);
    json_end_object(out);
    json_end_record(out);
}

static void put_event_fields(struct buffer *out, const struct setup *setup,
                             const struct event *event)
{
    const struct event_type *type = event_type_of(setup->game, event);
    json_whole(out, "tick", event->tick);
    json_text(out, "event", type->name);
    if (event->agent != NOBODY)
        json_agent(out, "agent", setup, event->agent);
    if (event->target != NOBODY)
        json_agent(out, "target", setup, event->target);
    put_arguments(out, setup, type->args, event->args, EVENT_ARGS);
    if (event->type == EVENT_REFUSED) {
        json_text(out, "verb", setup->game->verbs[event->args[0]].name);
        json_text(out, "reason", event->reason);
    }
    if (type->weight == EVENT_MAJOR && event->cause_agent >= 0) {
        json_agent(out, "cause_agent", setup, event->cause_agent);
        json_whole(out, "cause_tick", event->cause_tick);
    }
}

void json_event(struct buffer *out, const struct setup *setup, const struct event *event)
{
    json_record(out, "event");
    put_event_fields(out, setup, event);
    json_end_record(out);
}

void json_event_object(struct buffer *out, const struct setup *setup, const struct event *event)
{
    json_object(out, NULL);
    json_text(out, "type", "event");
    put_event_fields(out, setup, event);
    json_end_object(out);
}

void json_result_fields(struct buffer *out, const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    json_whole(out, "seed", result->seed);
    json_whole(out, "ticks", result->ticks);
    if (outcome->winner < 0)
        json_text(out, "winner", NULL);
    else
        json_whole(out, "winner", outcome->winner);
    json_array(out, "score");
    for (int32_t team = 0; team < outcome->teams; team++)
        json_whole(out, NULL, outcome->score[team]);
    json_end_array(out);
    json_text(out, "end", !outcome->over ? "stopped" : outcome->timed_out ? "time" : "decided");
    json_text(out, "hash", line_of("%016" PRIx64, result->hash).text);
    if (result->cut_short[ALLY] + result->cut_short[ENEMY] == 0)
        return;
    json_object(out, "cut_short");
    for (int32_t side = ALLY; side <= ENEMY; side++)
        json_whole(out, side_names[side], result->cut_short[side]);
    json_end_object(out);
}

void json_result_object(struct buffer *out, const char *key, const struct result *result)
{
    json_object(out, key);
    json_text(out, "type", "result");
    json_result_fields(out, result);
    json_end_object(out);
}

void json_result(struct buffer *out, const struct result *result)
{
    json_record(out, "result");
    json_result_fields(out, result);
    json_end_record(out);
}

struct line result_text(const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    struct line line = line_of("stopped");
    if (outcome->over && outcome->winner >= 0)
        line = line_of("team %d wins (%s)", outcome->winner, outcome->why);
    else if (outcome->over)
        line = line_of("no winner (%s)", outcome->why);
    line_add(&line, " at %s, tick %d, score", text_clock(result->ticks).text, result->ticks);
    for (int32_t team = 0; team < outcome->teams; team++)
        line_add(&line, "%s %d", team > 0 ? " to" : "", outcome->score[team]);
    if (result->cut_short[ALLY] + result->cut_short[ENEMY] > 0)
        line_add(&line, "; %d walks were cut short, at the limit of work",
                 result->cut_short[ALLY] + result->cut_short[ENEMY]);
    return line;
}
