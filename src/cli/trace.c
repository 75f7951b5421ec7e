#include <stdio.h>

#include <stdlib.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/file.h"
#include "match/catalog.h"
#include "match/spelling.h"
#include "query/explain.h"
#include "replay/playback.h"
#include "session/programs.h"
#include "store/file_kind.h"

struct told {
    const struct decision *decision;
    struct novelty novelty;
};

struct tracer {
    bool json, state;
    int32_t agent; /* or NOBODY for all */
    struct condition *when;
    struct decision_log log;
    struct habits habits;
    LIST(struct told) told; /* this tick's decisions that are wanted */
    struct programs programs;
    struct buffer out;
};

static bool wanted(const struct tracer *tracer, const struct subject *subject)
{
    const bool about = tracer->agent == NOBODY || subject->agent == tracer->agent ||
                       (subject->event && subject->event->target == tracer->agent);
    return about && (!tracer->when || condition_holds(tracer->when, subject, NULL));
}

static void put_fields(struct buffer *out, const struct match *match, const struct field *fields,
                       int32_t agent)
{
    for (const struct field *field = fields; field && field->name; field++)
        buffer_printf(out, " %s=%s", field->name,
                      words_value(match->setup, &field->form, field->read(match, agent), 2).text);
    buffer_char(out, '\n');
}

static void put_state(struct tracer *tracer, const struct match *match)
{
    const struct game *game = match->setup->game;
    buffer_printf(&tracer->out, "%6d  state", match_tick(match));
    put_fields(&tracer->out, match, game->world_fields, NOBODY);
    for (int32_t agent = NOBODY; (agent = match_next_alive(match, agent)) != NOBODY;) {
        const struct agent_info info = match_agent(match, agent);
        if (tracer->agent != NOBODY && agent != tracer->agent)
            continue;
        buffer_printf(&tracer->out, "%10s%s x=%s y=%s", "", setup_name(match->setup, agent),
                      fix_text_rounded(info.at.x, 2).text, fix_text_rounded(info.at.y, 2).text);
        put_fields(&tracer->out, match, game->agent_fields, agent);
    }
}

static void put_decision(struct tracer *tracer, const struct setup *setup,
                         const struct decision *decision, const struct reason *reason)
{
    const struct decision_log *log = &tracer->log;
    buffer_printf(&tracer->out, "%6d  %s, chart %s: %s\n", decision->tick,
                  setup_name(setup, decision->agent), decision->chart->name, reason->text.text);
    /* The headline says all there is about a lone step without numbers. */
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        if (decision->steps.count > 1 || explain_numbers(setup, log, step).text[0])
            buffer_printf(&tracer->out, "%10s%s\n", "",
                          explain_step(setup, log, decision->agent, step).text);
    }
}

static void observe(void *context, const struct match *match)
{
    struct tracer *tracer = context;
    const struct decision_log *log = &tracer->log;
    if (tracer->state && tracer->json)
        json_state(&tracer->out, match);
    else if (tracer->state)
        put_state(tracer, match);
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const struct novelty novelty = habits_note(&tracer->habits, log, decision);
        if (wanted(tracer, &(struct subject){match, decision->agent, log, decision, NULL}))
            *LIST_PUSH(tracer->told) = (struct told){decision, novelty};
    }
}

/* Once the rules have run, so that an order which they refused is not told as done. */
static void put_decisions(struct tracer *tracer, const struct match *after)
{
    for (const struct told *told = tracer->told.items;
         told && told < tracer->told.items + tracer->told.count; told++) {
        const struct reason reason =
            reason_of((struct audience){after->setup, match_person(after), after}, &tracer->log,
                      told->decision, told->novelty);
        if (tracer->json)
            json_decision(&tracer->out, after, &tracer->log, told->decision, &reason);
        else
            put_decision(tracer, after->setup, told->decision, &reason);
    }
    tracer->told.count = 0;
}

static void put_events(struct tracer *tracer, const struct match *match)
{
    for (int32_t i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.items[i];
        if (!wanted(tracer,
                    &(struct subject){.match = match, .agent = event->agent, .event = event}))
            continue;
        if (tracer->json)
            json_event(&tracer->out, match->setup, event);
        else
            buffer_printf(&tracer->out, "%6d  * %s%s%s\n", event->tick,
                          event->agent == NOBODY ? "" : setup_name(match->setup, event->agent),
                          event->agent == NOBODY ? "" : " ", event_text(match->setup, event).text);
    }
}

/* Notes, and what outside programs said. */
static void put_remarks(struct tracer *tracer, const struct timeline *timeline)
{
    const struct span span = SPAN_AT_TICK(timeline->script.remarks, timeline_tick(timeline));
    for (int32_t i = span.first; !tracer->when && i < span.first + span.count; i++) {
        const struct remark *remark = &timeline->script.remarks.items[i];
        const char *about = remark->kind < REMARK_WHY ? setup_name(timeline->setup, remark->about)
                                                      : side_names[remark->about];
        if (remark->kind != REMARK_NOTE && remark->kind < REMARK_WHY)
            continue;
        if (!tracer->json) {
            buffer_printf(&tracer->out, "%6d  # %s %s: %s\n", remark->tick, about,
                          remark_names[remark->kind], remark->text);
            continue;
        }
        json_record(&tracer->out, "remark");
        json_whole(&tracer->out, "tick", remark->tick);
        json_text(&tracer->out, "kind", remark_names[remark->kind]);
        json_text(&tracer->out, "about", about);
        json_text(&tracer->out, "text", remark->text);
        json_end_record(&tracer->out);
    }
}

/* Once nobody reads the trace, a match that is to be recorded is still played to its end. */
static bool run(struct tracer *tracer, struct timeline *timeline, int32_t ticks, bool recorded,
                struct error *error)
{
    const struct setup *setup = timeline->setup;
    const struct tick_input watch = {.log = &tracer->log, .observe = observe, .context = tracer};
    struct programs *programs = &tracer->programs;
    bool ok = true;
    timeline->only_forward = true;
    if (tracer->json)
        json_match(&tracer->out, setup);
    else
        buffer_printf(&tracer->out, "%s on %s, preset %s, seed %lu\n", setup->game->name,
                      setup->map_name, preset_names[setup->preset], (unsigned long)setup->seed);
    while (ok && timeline_tick(timeline) < ticks && !timeline->match->head->over &&
           (recorded || !ferror(stdout))) {
        ok = !programs_run(programs) || programs_give(programs, timeline, error);
        put_remarks(tracer, timeline);
        if (ok && timeline_step(timeline, ferror(stdout) ? NULL : &watch)) {
            programs_note_events(programs, timeline->match);
            put_decisions(tracer, timeline->match);
            put_events(tracer, timeline->match);
        }
        output_flush(&tracer->out);
    }
    const struct result result = result_of(timeline->match);
    if (tracer->json)
        json_result(&tracer->out, &result);
    else
        buffer_printf(&tracer->out, "Result: %s.\n", result_text(&result).text);
    output_flush(&tracer->out);
    return ok;
}

/* The recording is written at the end, so that a trace that is cut short never replaces a whole
 * one. */
static bool trace(const struct request *request, const struct spec *spec, struct timeline *timeline,
                  struct recording_notes notes, int32_t ticks, struct error *error)
{
    const char *id = request_value(request, OPTION_AGENT),
               *when = request_value(request, OPTION_WHEN);
    const char *path = request_value(request, OPTION_RECORD);
    struct tracer tracer = {.json = request_value(request, OPTION_JSON),
                            .state = request_value(request, OPTION_STATE),
                            .agent = id ? setup_find(timeline->setup, id, error) : NOBODY};
    struct error trouble;
    if (id && tracer.agent == NOBODY)
        return request_blame(OPTION_AGENT, error);
    if (when && !(tracer.when = request_condition(OPTION_WHEN, when, timeline->match, error)))
        return false;
    tracer.log =
        (struct decision_log){.finds_influence = true, .narrow = id != NULL, .agent = tracer.agent};
    bool ok =
        (!path || recording_may_replace(path, spec ? NULL : request->words.items[0], error)) &&
        (!spec || programs_start(&tracer.programs, spec, timeline->setup, NULL, error));
    if (ok) {
        output_warnings(timeline->setup);
        ok = run(&tracer, timeline, ticks, path, error);
        if (path && (ok || timeline->end > 0))
            ok = recorder_save(timeline, path, notes, "", ok ? error : &trouble) && ok;
    }
    programs_stop(&tracer.programs, ok ? timeline->match : NULL);
    condition_free(tracer.when);
    habits_free(&tracer.habits);
    free(tracer.told.items);
    decision_log_free(&tracer.log);
    buffer_free(&tracer.out);
    return ok;
}

static bool trace_game(const struct request *request, int32_t ticks, struct error *error)
{
    struct spec spec;
    struct setup *setup = request_spec(request, &spec, error) ? setup_new(&spec, error) : NULL;
    if (!setup)
        return false;
    struct timeline *timeline = timeline_new(setup, NULL);
    const bool ok = trace(request, &spec, timeline,
                          (struct recording_notes){PURPOSE_CUSTOM, ticks, 0}, ticks, error);
    timeline_free(timeline);
    setup_free(setup);
    return ok;
}

static bool trace_file(const struct request *request, int32_t ticks, struct error *error)
{
    const char *path = request->words.items[0];
    for (enum option_name name = OPTION_MAP; name <= OPTION_SET; name++)
        if (request_value(request, name)) {
            error_set(error, "a recording carries its own; 'ponder fork' changes one");
            return request_blame(name, error);
        }
    struct recording recording;
    struct timeline *timeline = NULL;
    if (recording_read(&recording, all_games, path, error))
        timeline = playback_open(&recording, ticks, error);
    else if (!recording_is_one(path))
        file_kind_redirect(games, path, error);
    bool ok = timeline;
    if (ok) {
        output_caveat(recording.name, timeline);
        ticks = timeline->end;
        timeline_seek(timeline, 0);
        ok = trace(request, NULL, timeline, recording.notes, ticks, error);
    }
    timeline_free(timeline);
    recording_free(&recording);
    return ok;
}

enum status command_trace(const struct request *request)
{
    const char *word = request->words.items[0];
    const bool is_file = !catalog_find(games, word, NULL) && file_is_named(word);
    struct error error = {0};
    int32_t ticks = TICK_LIMIT;
    const bool ok = request_ticks(request, OPTION_TICKS, &ticks, &error) &&
                    (is_file ? trace_file : trace_game)(request, ticks, &error);
    return ok ? STATUS_OK : output_error(&error);
}
