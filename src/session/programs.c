#include "session/programs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/clock.h"
#include "core/text.h"
#include "match/spelling.h"
#include "query/trace.h"
#include "session/observe.h"

enum { EVENTS_KEPT = 2000, ORDERS_AN_ANSWER = 2000, LOG_LINES = 4, GRACE_MS = 500 };
enum { REMARKS_KEPT = 100000 };

/* This process's programs that wait for their next match. */
static LIST(struct kept_program {
    const char *command;
    int32_t side;
    struct process process;
}) kept;

static bool take_kept(const char *command, int32_t side, struct process *process)
{
    for (struct kept_program *each = kept.items; each && each < kept.items + kept.count; each++)
        if (each->side == side && strcmp(each->command, command) == 0) {
            *process = each->process;
            *each = kept.items[--kept.count];
            return true;
        }
    return false;
}

void programs_end_kept(void)
{
    while (kept.count > 0)
        process_stop(&kept.items[--kept.count].process, PROGRAM_USUAL_PATIENCE_MS);
}

static bool fail(struct programs *programs, int32_t side, int32_t tick, struct error *error)
{
    programs->failed_side = side;
    process_stop(&programs->sides[side].process, 0);
    return error_set(error, "at tick %d the %s's program %s", tick, side_names[side], error->text);
}

static void put_verb(struct buffer *out, const struct verb *verb)
{
    json_object(out, NULL);
    json_text(out, "name", verb->name);
    json_text(out, "help", verb->help);
    json_flag(out, "held", verb->hold > 0);
    json_flag(out, "target", verb->has_target);
    json_array(out, "args");
    for (const struct argument *arg = verb->args; arg < verb->args + ORDER_ARGS && arg->name;
         arg++) {
        json_object(out, NULL);
        json_text(out, "name", arg->name);
        json_text(out, "takes", form_name(&arg->form).text);
        if (arg->form.kind <= VALUE_WHOLE) {
            json_number(out, "low", argument_value(arg, arg->low));
            json_number(out, "high", argument_value(arg, arg->high));
        }
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void put_match(struct buffer *out, const struct setup *setup, int32_t side)
{
    json_record(out, "match");
    json_match_fields(out, setup);
    json_text(out, "side", side_names[side]);
    json_text(out, "map_text", setup->map_text);
    json_array(out, "verbs");
    for (const struct verb *verb = setup->game->verbs; verb->name; verb++)
        put_verb(out, verb);
    json_end_array(out);
    json_end_record(out);
}

bool programs_start(struct programs *programs, const struct spec *spec, const struct setup *setup,
                    interrupter *stop, struct error *error)
{
    *programs = (struct programs){.patience_ms = spec->patience_ms ? spec->patience_ms
                                                                   : PROGRAM_USUAL_PATIENCE_MS};
    memcpy((void *)programs->senses, (const void *)spec->senses, sizeof programs->senses);
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        struct process *process = &programs->sides[side].process;
        if (!spec->commands[side])
            continue;
        buffer_clear(&programs->text);
        put_match(&programs->text, setup, side);
        programs->sides[side].kept_as = spec->keeps_running ? spec->commands[side] : NULL;
        const bool started = take_kept(spec->commands[side], side, process) ||
                             process_start(process, spec->commands[side], error);
        process->stop = stop;
        if (!started ||
            !process_exchange(process, &programs->text, NULL, programs->patience_ms, error))
            return fail(programs, side, 0, error);
    }
    return true;
}

static bool controls(const struct match *match, int32_t side, int32_t agent)
{
    return agent >= 0 && match->program[agent] && match->setup->seats.items[agent].side == side;
}

/* Through whose eyes a side sees: its first living agent, else its first, else NOBODY. */
static int32_t observer_of(const struct match *match, int32_t side)
{
    int32_t first = NOBODY;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (controls(match, side, agent) && match_agent(match, agent).alive)
            return agent;
        first = first == NOBODY && controls(match, side, agent) ? agent : first;
    }
    return first;
}

static void put_observation(struct programs *programs, const struct match *match, int32_t side,
                            int32_t observer, bool turn)
{
    const struct game *game = match->setup->game;
    const struct program *program = &programs->sides[side];
    struct buffer *out = &programs->text;
    LIST(int32_t) own = {0};
    json_record(out, "observe");
    json_state_fields(out, match, observer);
    json_array(out, "you");
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (controls(match, side, agent) && match_agent(match, agent).alive)
            json_agent(out, NULL, match->setup, *LIST_PUSH(own) = agent);
    json_end_array(out);
    if (game->rules.awaits)
        json_flag(out, "your_turn", turn);
    json_array(out, "events");
    for (int32_t i = 0; i < program->events.count; i++)
        json_event_object(out, match->setup, &program->events.items[i]);
    json_end_array(out);
    json_items(out, match, observer);
    programs->copy = programs->copy ? programs->copy : match_new(match->setup);
    observe_put(out, match, programs->copy, own.items, own.count, programs->senses);
    free(own.items);

    json_end_record(out);
}

static bool read_part(struct programs *programs, const struct match *match, int32_t side,
                      char *part, struct error *error)
{
    const char *word = text_next_word(&part);
    int64_t ticks;
    if (!word)
        return true;
    const int32_t agent = setup_find(match->setup, word, error);
    if (agent == NOBODY && strcasecmp(word, "next") == 0) {
        if (!text_to_int(text_trim(part), 1, TICK_LIMIT, &ticks))
            return error_set(error, "expected a number of ticks after 'next', from 1");
        programs->sides[side].next_tick = match_tick(match) + (int32_t)ticks;
        return true;
    }
    if (agent == NOBODY)
        return false;
    if (!controls(match, side, agent))
        return error_set(error, "%s is not one of its agents", word);
    if (programs->orders.count == ORDERS_AN_ANSWER)
        return error_set(error, "more than %d orders in one tick", ORDERS_AN_ANSWER);
    return order_parse(match->setup, agent, part, LIST_PUSH(programs->orders), error);
}

static void remark(struct programs *programs, const struct match *match, enum remark_kind kind,
                   int32_t side, char *text)
{
    if (*(text = text_trim(text)))
        *LIST_PUSH(programs->remarks) = remark_of(match_tick(match), kind, side, text);
}

/* An id such as "allied#2" holds the sign too, so a reason starts a word. */
static char *reason_in(char *line)
{
    char *sign = strchr(line, '#');
    while (sign && sign > line && !strchr(" \t;", sign[-1]))
        sign = strchr(sign + 1, '#');
    return sign;
}

static bool read_answer(struct programs *programs, const struct match *match, int32_t side,
                        struct error *error)
{
    const struct line quoted = line_of("%.60s", buffer_text(&programs->answer));
    if (programs->answer.length == 0)
        return true;
    char *line = programs->answer.data, *why = reason_in(line);
    line[strcspn(line, "\r")] = '\0';
    if (why) {
        *why = '\0';
        remark(programs, match, REMARK_WHY, side, why + 1);
    }
    for (char *part = line, *next; part; part = next) {
        if ((next = strchr(part, ';')))
            *next++ = '\0';
        if (!read_part(programs, match, side, part, error))
            return error_set(error, "answered '%s': %s", quoted.text, error->text);
    }
    return true;
}

static void take_log(struct programs *programs, const struct match *match, int32_t side)
{
    struct buffer *log = &programs->sides[side].process.log;
    char *rest = log->data, *line;
    for (int32_t i = 0; log->length > 0 && i < LOG_LINES && (line = text_next_line(&rest)); i++)
        remark(programs, match, REMARK_LOG, side, line);
    buffer_clear(log);
}

/* A spare line would be taken for the next answer, and every answer after it would come late. */
static bool exchange(struct programs *programs, struct program *program, struct error *error)
{
    const int64_t start = clock_now();
    const bool limited = program->has_answered && program->allowance > 0;
    const int64_t patience_ms =
        limited ? fix_clamp((program->allowance - program->waited) / MILLISECOND + 1, 1,
                            programs->patience_ms)
                : programs->patience_ms;
    if (program->has_answered && process_has_spare_line(&program->process))
        return error_set(
            error,
            "wrote more lines than it was sent observes: it must answer each with exactly one");
    const bool ok = process_exchange(&program->process, &programs->text, &programs->answer,
                                     (int32_t)patience_ms, error);
    program->waited += program->has_answered ? clock_now() - start : 0;
    program->has_answered = true;
    return ok;
}

static bool serve(struct programs *programs, const struct match *match, int32_t side,
                  struct error *error)
{
    const struct game *game = match->setup->game;
    struct program *program = &programs->sides[side];
    const bool due = match_tick(match) >= program->next_tick;
    const int32_t observer = due || game->rules.awaits ? observer_of(match, side) : NOBODY;
    if (observer == NOBODY)
        return true;
    const bool turn =
        game->rules.awaits && game->rules.awaits(match) == match_agent(match, observer).team;
    program->answered_turn &= turn;
    if (!due && (!turn || program->answered_turn))
        return true;
    const int32_t orders = programs->orders.count;
    buffer_clear(&programs->text);
    buffer_clear(&programs->answer);
    put_observation(programs, match, side, observer, turn);
    program->events.count = 0;
    program->next_tick = match_tick(match) + PROGRAM_USUAL_TICKS;
    programs->exchanges++;
    const bool ok = exchange(programs, program, error) && read_answer(programs, match, side, error);
    take_log(programs, match, side);
    program->answered_turn = turn && programs->orders.count == orders;
    return ok || fail(programs, side, match_tick(match), error);
}

bool programs_serve(struct programs *programs, const struct match *match, struct error *error)
{
    programs->orders.count = programs->remarks.count = 0;
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (programs->sides[side].process.id > 0 && !serve(programs, match, side, error))
            return false;
    return true;
}

void programs_note_events(struct programs *programs, const struct match *match)
{
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        struct program *program = &programs->sides[side];
        const int32_t observer =
            program->process.id > 0 && match->events.count > 0 ? observer_of(match, side) : NOBODY;
        for (int32_t i = 0; observer != NOBODY && i < match->events.count; i++) {
            const struct event *event = &match->events.items[i];
            if (program->events.count < EVENTS_KEPT &&
                event_is_known(match, event, match_agent(match, observer).team))
                *LIST_PUSH(program->events) = *event;
        }
    }
}

bool programs_give(struct programs *programs, struct timeline *timeline, struct error *error)
{
    const bool ok = programs_serve(programs, timeline->match, error);
    for (int32_t i = 0;
         i < programs->remarks.count && timeline->script.remarks.count < REMARKS_KEPT; i++)
        timeline_remark(timeline, programs->remarks.items[i]);
    if (ok)
        timeline_give_more(timeline, programs->orders.items, programs->orders.count);
    return ok;
}

void programs_stop(struct programs *programs, const struct match *match)
{
    struct error ignored;
    buffer_clear(&programs->text);
    if (match && programs_run(programs)) {
        const struct result result = result_of(match);
        json_result(&programs->text, &result);
    }
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        struct program *program = &programs->sides[side];
        const bool told =
            match && program->process.id > 0 &&
            process_exchange(&program->process, &programs->text, NULL, GRACE_MS, &ignored);
        if (told && program->kept_as)
            *LIST_PUSH(kept) = (struct kept_program){program->kept_as, side, program->process};
        else
            process_stop(&program->process, match ? GRACE_MS : 0);
        free(program->events.items);
    }
    match_free(programs->copy);
    free(programs->orders.items);
    free(programs->remarks.items);
    buffer_free(&programs->text);
    buffer_free(&programs->answer);
    *programs =
        (struct programs){.failed_side = programs->failed_side, .exchanges = programs->exchanges};
}
