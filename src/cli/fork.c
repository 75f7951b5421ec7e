#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/batch.h"
#include "core/file.h"
#include "query/stats.h"
#include "replay/playback.h"
#include "store/file_kind.h"

struct forking {
    const struct request *request;
    struct recording recording;
    int32_t at, ticks, pin_ticks; /* the last two are -1 unless they are given */
    int64_t futures, jobs;
    LIST(struct edit) edits;
    struct buffer change;
    struct timeline *sides[2];
    struct pairs pairs;
};

static bool add_edit(struct forking *fork, enum option_name name, enum edit_kind kind,
                     const char *text, struct error *error)
{
    struct edit *edit = LIST_PUSH(fork->edits);
    if (!edit_parse_typed(fork->recording.setup, kind, text, edit, error))
        return request_blame(name, error);
    if (kind == EDIT_PIN && fork->pin_ticks > 0)
        edit->force.ticks = fork->pin_ticks;
    buffer_printf(&fork->change, "%s%s", fork->change.length > 0 ? ", " : "",
                  edit_text(fork->recording.setup, edit).text);
    return true;
}

static bool read_edits(struct forking *fork, enum option_name name, enum edit_kind kind,
                       struct error *error)
{
    const char *text;
    for (int32_t at = 0; (text = request_next(fork->request, name, &at));)
        if (!add_edit(fork, name, kind, text, error))
            return false;
    return true;
}

/* The match is set up again, with room for the brain that takes over. */
static bool read_brain(struct forking *fork, struct given_option given, struct error *error)
{
    struct recording *recording = &fork->recording;
    struct spec spec = setup_spec(recording->setup);
    struct word who = word_of(given.name == OPTION_ALLY ? "@ally" : "@enemy");
    const struct brain *brain = given.name == OPTION_SEAT
                                    ? seating_named(spec.game, given.value, &who, error)
                                    : brain_named(spec.game, given.value, error);
    struct setup *setup =
        brain && settings_add_brain(&spec.given, brain, error) ? setup_new(&spec, error) : NULL;
    if (!setup)
        return error->usage && request_blame(given.name, error);
    setup_free(recording->setup);
    recording->setup = setup;
    return add_edit(fork, given.name, EDIT_BRAIN,
                    line_of("%s %s", who.text, settings_label(&setup->settings, brain).text).text,
                    error);
}

static bool read_changes(struct forking *fork, struct error *error)
{
    const struct request *request = fork->request;
    for (int32_t i = 0; i < request->given.count; i++) {
        const struct given_option given = request->given.items[i];
        if (given.name >= OPTION_ALLY && given.name <= OPTION_SEAT &&
            !read_brain(fork, given, error))
            return false;
    }
    return read_edits(fork, OPTION_SET, EDIT_SET, error) &&
           read_edits(fork, OPTION_FORCE, EDIT_FORCE, error) &&
           read_edits(fork, OPTION_PIN, EDIT_PIN, error);
}

static bool read_times(struct forking *fork, struct error *error)
{
    const struct request *request = fork->request;
    int32_t horizon = -1;
    if (!request_ticks(request, OPTION_AT, &fork->at, error) ||
        !request_ticks(request, OPTION_TICKS, &fork->ticks, error) ||
        !request_ticks(request, OPTION_HORIZON, &horizon, error) ||
        !request_ticks(request, OPTION_FOR, &fork->pin_ticks, error))
        return false;
    const struct {
        bool wrong;
        enum option_name option;
        const char *why;
    } checks[] = {
        {fork->at < 0, OPTION_AT, "fork needs the tick to fork at"},
        {fork->ticks >= 0 && fork->ticks < fork->at, OPTION_TICKS,
         "expected a tick that is not before the fork"},
        {request_value(request, OPTION_AGENT), OPTION_AGENT, "it goes with --offers"},
        {horizon == 0, OPTION_HORIZON, "expected at least one tick"},
        {fork->pin_ticks == 0, OPTION_FOR, "expected at least one tick"},
        {fork->pin_ticks > 0 && !request_value(request, OPTION_PIN), OPTION_FOR,
         "it goes with --pin"},
    };
    for (int32_t i = 0; i < COUNT(checks); i++)
        if (checks[i].wrong)
            return error_set(error, "%s", checks[i].why) || request_blame(checks[i].option, error);
    if (horizon > 0)
        fork->ticks = int_min(fork->at + horizon, fork->ticks < 0 ? TICK_LIMIT : fork->ticks);
    return true;
}

static bool prepare(struct forking *fork, struct error *error)
{
    const struct request *request = fork->request;
    const char *path = request->words.items[0], *copy = request_value(request, OPTION_RECORD);
    if (copy && file_is_same(path, copy)) {
        error_set(error, "that is the original, which a fork leaves alone");
        return request_blame(OPTION_RECORD, error);
    }
    if (!read_times(fork, error) ||
        !request_int(request, OPTION_FUTURES, 1, 100000000, &fork->futures, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &fork->jobs, error) ||
        (copy && !recording_may_replace(copy, path, error)))
        return false;
    if (!recording_read(&fork->recording, all_games, path, error)) {
        if (!recording_is_one(path))
            file_kind_redirect(games, path, error);
        return false;
    }
    fork->recording.stop = output_progress;
    struct timeline *timeline =
        recording_has_tick(fork->at, &fork->recording, error) && read_changes(fork, error)
            ? playback_open(&fork->recording, TICK_LIMIT, error)
            : NULL;
    if (!timeline)
        return false;
    output_caveat(path, timeline);
    timeline_seek(timeline, fork->at);
    fork->sides[ORIGINAL] = timeline_branch(timeline);
    fork->sides[CHANGED] = fork_branch(timeline, fork->edits.items, fork->edits.count, NULL, error);
    timeline_free(timeline);
    return fork->sides[CHANGED] || request_blame(OPTION_FORCE, error);
}

static bool run_future(void *context, int64_t index, void *result, struct error *error)
{
    const struct forking *fork = context;
    struct result *results = result;
    (void)error;
    for (int32_t side = ORIGINAL; side <= CHANGED; side++)
        results[side] = fork_future(fork->sides[side], (uint32_t)index,
                                    fork->ticks < 0 ? TICK_LIMIT : fork->ticks);
    return true;
}

static void take_future(void *context, const void *result)
{
    struct forking *fork = context;
    const struct result *results = result;
    pairs_add(&fork->pairs, &results[ORIGINAL], &results[CHANGED]);
}

static void print_json(const struct forking *fork, const struct fork_report *report)
{
    struct buffer out = {0};
    json_record(&out, "fork");
    json_whole(&out, "at", fork->at);
    difference_json(&out, fork->recording.setup, &report->first);
    json_flag(&out, "played_on", report->played_on);
    json_result_object(&out, "original", &report->results[ORIGINAL]);
    json_result_object(&out, "changed", &report->results[CHANGED]);
    if (fork->futures > 0)
        pairs_json(&out, "futures", &fork->pairs);
    json_end_record(&out);
    output_finish(&out);
}

static void print_text(const struct forking *fork, const struct fork_report *report)
{
    const char *change = fork->change.length > 0 ? fork->change.data : "no change";
    struct buffer out = {0};
    buffer_printf(&out, "Fork at tick %d: %s\n", fork->at, change);
    output_difference(&out, fork->recording.setup, &report->first,
                      (const char *const[]){"original:", "changed: "});
    buffer_printf(&out, "Original: %s.\nChanged:  %s.\n",
                  result_text(&report->results[ORIGINAL]).text,
                  result_text(&report->results[CHANGED]).text);
    if (report->played_on)
        buffer_put(&out, "The recording was unfinished, so brains played it to its end.\n");
    output_finish(&out);
    if (fork->futures == 0)
        return;
    printf("\nOver %lld futures with fresh dice:\n", (long long)fork->pairs.original.matches);
    pairs_print(&fork->pairs, change);
}

static enum status run(struct forking *fork)
{
    struct error error = {0};
    const char *copy = request_value(fork->request, OPTION_RECORD);
    const int32_t limit = fork->ticks < 0 ? fork->recording.notes.tick_limit : fork->ticks;
    enum status status = STATUS_OK;
    if (fork->futures > 0)
        status = output_batch(&(struct batch){fork->futures, (int32_t)fork->jobs,
                                              2 * sizeof(struct result), fork, run_future,
                                              .take = take_future});
    const int32_t recorded[2] = {fork->recording.length, fork->at};
    const struct fork_report report = fork_compare(fork->sides, recorded, limit, output_progress);
    const struct difference *first = &report.first;
    (request_value(fork->request, OPTION_JSON) ? print_json : print_text)(fork, &report);
    if (report.idle_pin.text[0]) {
        error_at(&error, fork->request->words.items[0], 0, "note: %s", report.idle_pin.text);
        output_error(&error);
    }
    if (first->found)
        script_replace_remark(
            &fork->sides[CHANGED]->script,
            remark_of(first->tick, REMARK_DIFFERENCE, first->agent, first->words[ORIGINAL].text));
    return !copy || recorder_save(fork->sides[CHANGED], copy,
                                  (struct recording_notes){PURPOSE_BRANCH, limit, 0}, "", &error)
               ? status
               : output_error(&error);
}

enum status command_fork(const struct request *request)
{
    if (request_value(request, OPTION_OFFERS))
        return command_offers(request);
    struct forking fork = {.request = request, .at = -1, .ticks = -1, .pin_ticks = -1, .jobs = 1};
    struct error error = {0};
    const enum status status = prepare(&fork, &error) ? run(&fork) : output_error(&error);
    timeline_free(fork.sides[ORIGINAL]);
    timeline_free(fork.sides[CHANGED]);
    recording_free(&fork.recording);
    buffer_free(&fork.change);
    free(fork.edits.items);
    return status;
}
