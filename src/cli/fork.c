#include <stdio.h>
#include <stdlib.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "core/file.h"
#include "query/fork.h"
#include "query/stats.h"
#include "replay/playback.h"

struct forking {
    const struct request *request;
    struct recording recording;
    int64_t at, ticks, futures, jobs;
    LIST(struct edit) edits;
    struct buffer change;
    struct timeline *sides[2];
    struct pairs pairs;
};

static bool read_edits(struct forking *fork, enum option_name name, enum edit_kind kind,
                       struct error *error)
{
    const char *text;
    for (int32_t at = 0; (text = request_next(fork->request, name, &at));) {
        struct edit *edit = LIST_PUSH(fork->edits);
        if (!edit_parse(fork->recording.setup, kind, text, edit, error))
            return request_blame(name, error);
        buffer_printf(&fork->change, "%s%s", fork->change.length > 0 ? ", " : "",
                      edit_text(fork->recording.setup, edit).text);
    }
    return true;
}

static bool prepare(struct forking *fork, struct error *error)
{
    const struct request *request = fork->request;
    const char *path = request->words.items[0], *copy = request_value(request, OPTION_RECORD);
    if (!request_value(request, OPTION_AT)) {
        error_set(error, "fork needs the tick to fork at");
        return request_blame(OPTION_AT, error);
    }
    if (copy && file_is_same(path, copy)) {
        error_set(error, "that is the original, which a fork leaves alone");
        return request_blame(OPTION_RECORD, error);
    }
    if (!request_int(request, OPTION_AT, 0, TICK_LIMIT, &fork->at, error) ||
        !request_int(request, OPTION_FUTURES, 1, 100000000, &fork->futures, error) ||
        !request_int(request, OPTION_JOBS, 1, JOB_LIMIT, &fork->jobs, error) ||
        !request_int(request, OPTION_TICKS, fork->at, TICK_LIMIT, &fork->ticks, error) ||
        !recording_read(&fork->recording, games, path, error) ||
        !request_tick_within((int32_t)fork->at, &fork->recording, error) ||
        !read_edits(fork, OPTION_SET, EDIT_SET, error) ||
        !read_edits(fork, OPTION_FORCE, EDIT_FORCE, error))
        return false;
    struct timeline *timeline = playback_open(&fork->recording, TICK_LIMIT, error);
    if (!timeline)
        return false;
    output_caveat(path, timeline);
    timeline_seek(timeline, (int32_t)fork->at);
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
                                    fork->ticks < 0 ? TICK_LIMIT : (int32_t)fork->ticks);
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
    const struct difference *first = &report->first;
    const char *change = fork->change.length > 0 ? fork->change.data : "no change";
    printf("Fork at tick %d: %s\n", (int32_t)fork->at, change);
    if (first->found)
        printf("First difference: tick %d, %s\n  original: %s\n  changed:  %s\n", first->tick,
               first->agent == NOBODY ? "in the world"
                                      : setup_name(fork->recording.setup, first->agent),
               first->words[ORIGINAL].text, first->words[CHANGED].text);
    else
        puts("No difference.");
    printf("Original: %s.\nChanged:  %s.\n", output_result(&report->results[ORIGINAL]).text,
           output_result(&report->results[CHANGED]).text);
    if (report->played_on)
        puts("The recording was unfinished, so brains played it to its end.");
    if (fork->futures == 0)
        return;
    printf("\nOver %lld futures with fresh dice:\n", (long long)fork->pairs.original.matches);
    pairs_print(&fork->pairs, change);
}

static enum status run(struct forking *fork)
{
    struct error error = {0};
    const char *copy = request_value(fork->request, OPTION_RECORD);
    const int32_t limit = fork->ticks < 0 ? fork->recording.notes.tick_limit : (int32_t)fork->ticks;
    if (copy && !recorder_attach(fork->sides[CHANGED], copy,
                                 (struct recording_notes){PURPOSE_BRANCH, limit}, &error))
        return output_error(&error);
    enum status status = STATUS_OK;
    if (fork->futures > 0)
        status =
            batch_run(&(struct batch){fork->futures, (int32_t)fork->jobs, 2 * sizeof(struct result),
                                      fork, run_future, take_future, false});
    const int32_t recorded[2] = {fork->recording.length, (int32_t)fork->at};
    const struct fork_report report = fork_compare(fork->sides, recorded, limit, NULL);
    if (request_value(fork->request, OPTION_JSON))
        print_json(fork, &report);
    else
        print_text(fork, &report);
    return recorder_sync(fork->sides[CHANGED], &error) ? status : output_error(&error);
}

enum status command_fork(const struct request *request)
{
    struct forking fork = {.request = request, .ticks = -1, .jobs = 1};
    struct error error = {0};
    const enum status status = prepare(&fork, &error) ? run(&fork) : output_error(&error);
    timeline_free(fork.sides[ORIGINAL]);
    timeline_free(fork.sides[CHANGED]);
    recording_free(&fork.recording);
    buffer_free(&fork.change);
    free(fork.edits.items);
    return status;
}
