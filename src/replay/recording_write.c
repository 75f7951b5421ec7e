#include "replay/recording_write.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"
#include "match/spelling.h"
#include "replay/recording_read.h"

enum { FLUSH_BYTES = 32768 };

const char *const purpose_names[] = {"match", "custom", "branch", "gauntlet", "shared", NULL};

struct sink {
    struct buffer path;
    int file;    /* -1 once it has failed */
    int failure; /* an errno that is still to be reported */
    int32_t byte_limit;
};

struct recorder {
    struct sink sinks[RECORDER_FILES];
    int32_t sink_count;
    struct buffer text; /* still to be written */
    int32_t hashed_tick, tick_limit;
};

static void flush(struct recorder *recorder)
{
    for (int32_t i = 0; i < recorder->sink_count; i++) {
        struct sink *sink = &recorder->sinks[i];
        if (sink->file < 0 || recorder->text.length == 0)
            continue;
        const bool fits =
            sink->byte_limit == 0 ||
            lseek(sink->file, 0, SEEK_END) + recorder->text.length <= sink->byte_limit;
        if (fits && file_write(sink->file, &recorder->text))
            continue;
        /* Nothing more goes there: a recording may be cut short, but must have no hole. */
        sink->failure = fits ? errno : EFBIG;
        close(sink->file);
        sink->file = -1;
    }
    buffer_clear(&recorder->text);
}

static void write_quoted(struct buffer *out, const char *text)
{
    while (*text) {
        const size_t length = strcspn(text, "\n");
        buffer_char(out, '|');
        buffer_add(out, text, length);
        buffer_char(out, '\n');
        text += length + (text[length] != '\0');
    }
}

static void write_brains(struct buffer *out, const struct setup *setup)
{
    const struct settings *settings = &setup->settings;
    for (int32_t i = 0; i < settings->known_count; i++) {
        buffer_printf(out, "brain %s\n", settings_label(settings, settings->known[i]).text);
        write_quoted(out, settings->known[i]->text);
    }
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        buffer_printf(out, "%s %s\n", side_names[side],
                      settings_label(settings, settings->brains[side]).text);
        if (setup->programs[side])
            buffer_printf(out, "program %s\n", side_names[side]);
    }
    for (int32_t i = 0; i < settings->seating_count; i++)
        buffer_printf(out, "seat %s %s\n", settings->seatings[i].id.text,
                      settings_label(settings, settings->seatings[i].brain).text);
}

static void write_knobs(struct buffer *out, const struct setup *setup)
{
    const struct settings *settings = &setup->settings;
    const struct knob *knobs = setup->game->knobs;
    for (int32_t i = 0; i < setup->knob_count; i++)
        buffer_printf(out, "knob %s=%s\n", knobs[i].name,
                      value_text(&knobs[i].form, settings->knobs[i]).text);
    /* Later lines win. */
    for (int32_t locked = 0; locked <= 1; locked++)
        for (int32_t i = 0; i < settings->assignment_count; i++) {
            const struct assignment *each = &settings->assignments[i];
            const bool sided = each->side != BOTH_SIDES;
            if (each->locked == locked)
                buffer_printf(out, "knob %s%s%s=%s\n", sided ? side_names[each->side] : "",
                              sided ? "." : "", each->name.text, each->value.text);
        }
}

void recording_put_head(struct buffer *out, const struct timeline *timeline,
                        struct recording_notes notes)
{
    const struct setup *setup = timeline->setup;
    const struct game *game = setup->game;
    const struct script *script = &timeline->script;
    buffer_printf(out, RECORDING_MAGIC " %d\ngame %s\nengine %d\nrules %d\nai %d\n",
                  RECORDING_FORMAT, game->name, setup->engine_revision, setup->rules_revision,
                  script->brains_from > 0 ? script->older_ai : game->ai_revision);
    buffer_printf(out, "seed %" PRIu32 "\nperson %s\npurpose %s\npreset %s\n", setup->seed,
                  setup->person ? "yes" : "no", purpose_names[notes.purpose],
                  preset_names[setup->preset]);
    if (notes.tick_limit < TICK_LIMIT)
        buffer_printf(out, "ticks %d\n", notes.tick_limit);
    buffer_printf(out, "map %s\n", setup->map_name);
    write_quoted(out, setup->map_text);
    write_brains(out, setup);
    write_knobs(out, setup);
    buffer_put(out, "start\n");
}

static void write_hash(struct recorder *recorder, const struct match *match)
{
    if (recorder->hashed_tick == match_tick(match))
        return;
    recorder->hashed_tick = match_tick(match);
    const bool over = match->head->over || match_tick(match) == recorder->tick_limit;
    buffer_printf(&recorder->text, "%d :%s %016" PRIx64 "\n", match_tick(match),
                  over ? "end" : "hash", match_hash(match));
}

void recorder_edit(struct recorder *recorder, const struct setup *setup, const struct edit *edit)
{
    buffer_printf(&recorder->text, "%d :%s\n", edit->tick, edit_text(setup, edit).text);
}

static void write_remark(struct recorder *recorder, const struct setup *setup, int32_t now,
                         const struct remark *remark)
{
    const struct viewpoint *viewpoint = &remark->viewpoint;
    buffer_printf(&recorder->text, "%d :%s %d %s", now, remark_names[remark->kind], remark->tick,
                  remark->kind < REMARK_WHY ? setup_name(setup, remark->about)
                                            : side_names[remark->about]);
    if (remark->kind <= REMARK_PLACE)
        buffer_printf(&recorder->text, " %d %s %s", viewpoint->step,
                      viewpoint->panel.text[0] ? viewpoint->panel.text : "-",
                      viewpoint->overlay.text[0] ? viewpoint->overlay.text : "-");
    buffer_printf(&recorder->text, "%s%s\n", remark->text[0] ? " " : "", remark->text);
}

void recorder_remark(struct recorder *recorder, const struct timeline *timeline,
                     const struct remark *remark)
{
    write_remark(recorder, timeline->setup, timeline->end, remark);
}

/* What stands at the start of a tick. */
static void write_arrival(struct recorder *recorder, const struct script *script,
                          const struct match *match)
{
    const int32_t tick = match_tick(match);
    if (tick % TICKS_PER_SECOND == 0 || match->head->over || tick == recorder->tick_limit)
        write_hash(recorder, match);
    const struct span remarks = SPAN_AT_TICK(script->remarks, tick);
    for (int32_t i = 0; i < remarks.count; i++)
        write_remark(recorder, match->setup, tick, &script->remarks.items[remarks.first + i]);
    if (match->head->over)
        return;
    if (tick > 0 && tick == script->brains_from)
        buffer_printf(&recorder->text, "%d :minds %d\n", tick, match->setup->game->ai_revision);
    const struct span edits = script_edits_at(script, tick);
    for (int32_t i = 0; i < edits.count; i++)
        recorder_edit(recorder, match->setup, &script->edits.items[edits.first + i]);
}

/* An agent's own orders come before its person's, so of equal ones the last are the person's. */
static bool is_by_person(const struct script *script, const struct match *match, int32_t index)
{
    const struct order *order = &match->orders.items[index];
    const struct span orders = script_orders_at(script, match_tick(match) - 1);
    int32_t given = 0;
    for (int32_t i = orders.first; i < orders.first + orders.count; i++)
        given +=
            script->orders.items[i].by_person && order_equal(&script->orders.items[i].order, order);
    for (int32_t i = index + 1; given > 0 && i < match->orders.count; i++)
        given -= order_equal(&match->orders.items[i], order);
    return given > 0;
}

void recorder_tick(struct recorder *recorder, const struct script *script,
                   const struct match *match)
{
    for (int32_t i = 0; i < match->orders.count; i++) {
        const struct order *order = &match->orders.items[i];
        buffer_printf(&recorder->text, "%d %s%s %s\n", match_tick(match) - 1,
                      is_by_person(script, match, i) ? "@" : "",
                      setup_name(match->setup, order->agent), order_text(match->setup, order).text);
    }
    write_arrival(recorder, script, match);
    if (recorder->text.length > FLUSH_BYTES)
        flush(recorder);
}

/* Writes all of the timeline to an open file. Returns 0 or an errno. */
static int write_past(struct timeline *timeline, int file, struct recording_notes notes,
                      const char *preface)
{
    struct recorder recorder = {.sinks = {{.file = dup(file), .byte_limit = notes.byte_limit}},
                                .sink_count = 1,
                                .hashed_tick = -1,
                                .tick_limit = notes.tick_limit};
    if (recorder.sinks[0].file < 0)
        return errno;
    struct match *match = match_new(timeline->setup);
    timeline_load(timeline, match, 0);
    buffer_put(&recorder.text, preface);
    recording_put_head(&recorder.text, timeline, notes);
    write_arrival(&recorder, &timeline->script, match);
    while (match_tick(match) < timeline->end && !recorder.sinks[0].failure) {
        if (is_interrupted(timeline->stop))
            recorder.sinks[0].failure = EINTR;
        timeline_run(timeline, match, NULL);
        recorder_tick(&recorder, &timeline->script, match);
    }
    write_hash(&recorder, match);
    flush(&recorder);
    if (recorder.sinks[0].file >= 0)
        close(recorder.sinks[0].file);
    buffer_free(&recorder.text);
    match_free(match);
    return recorder.sinks[0].failure;
}

bool recorder_may_write(const char *path, struct error *error)
{
    if (!file_is_vacant(path) && !recording_is_one(path))
        return error_at(error, path, 0, "this is not a recording, so it is left as it is");
    return !file_is_locked(path) ||
           error_at(error, path, 0, "a running match is writing this recording");
}

/* The open and locked file, or -1. */
static int create(struct timeline *timeline, const char *path, struct recording_notes notes,
                  const char *preface, struct error *error)
{
    struct draft draft;
    if (!recorder_may_write(path, error) || !draft_open(&draft, path, error))
        return -1;
    return draft_finish(&draft, write_past(timeline, draft.file, notes, preface), error);
}

static void add_sink(struct timeline *timeline, int file, const char *path,
                     struct recording_notes notes)
{
    if (!timeline->recorder)
        timeline->recorder = memory_new(1, sizeof *timeline->recorder);
    struct recorder *recorder = timeline->recorder;
    flush(recorder);
    recorder->hashed_tick = timeline->end;
    recorder->tick_limit = notes.tick_limit;
    struct sink *sink = &recorder->sinks[recorder->sink_count++];
    sink->file = file;
    sink->byte_limit = notes.byte_limit;
    buffer_put(&sink->path, path);
}

bool recorder_attach(struct timeline *timeline, const char *path, struct recording_notes notes,
                     struct error *error)
{
    const int file = create(timeline, path, notes, "", error);
    if (file >= 0)
        add_sink(timeline, file, path, notes);
    return file >= 0;
}

bool recorder_append(struct timeline *timeline, const struct recording *recording)
{
    /* Orders at the last tick were not played, and what is added would come after them. */
    const struct script *script = &recording->script;
    if (!recording->whole || recording->format != RECORDING_FORMAT || !recording->plain_end ||
        timeline->end != recording->length ||
        script_orders_at(script, recording->length).count > 0 ||
        timeline->script.brains_from != script->brains_from ||
        (script->brains_from > 0 && script->brains_from == recording->length))
        return false;
    const int file = open(recording->name, O_WRONLY | O_APPEND | O_NONBLOCK);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0 &&
        lseek(file, 0, SEEK_END) == recording->size) {
        add_sink(timeline, file, recording->name, recording->notes);
        return true;
    }
    if (file >= 0)
        close(file);
    return false;
}

bool recorder_save(struct timeline *timeline, const char *path, struct recording_notes notes,
                   const char *preface, struct error *error)
{
    const int file = create(timeline, path, notes, preface, error);
    if (file >= 0)
        close(file);
    return file >= 0;
}

bool recorder_sync(struct timeline *timeline, struct error *error)
{
    struct recorder *recorder = timeline->recorder;
    if (!recorder)
        return true;
    if (timeline_tick(timeline) == timeline->end) {
        write_hash(recorder, timeline->match);
    } else if (recorder->hashed_tick != timeline->end) {
        struct match *match = match_new(timeline->setup);
        timeline_load(timeline, match, timeline->end);
        if (match_tick(match) == timeline->end)
            write_hash(recorder, match);
        match_free(match);
    }
    flush(recorder);
    for (int32_t i = 0; i < recorder->sink_count; i++) {
        struct sink *sink = &recorder->sinks[i];
        const int failure = sink->failure;
        sink->failure = 0;
        if (failure)
            return error_at(error, sink->path.data, 0, "%s", strerror(failure));
    }
    return true;
}

void recorder_touch(const struct timeline *timeline)
{
    struct timespec now[2];
    clock_gettime(CLOCK_REALTIME, &now[0]);
    now[1] = now[0];
    for (int32_t i = 0; timeline->recorder && i < timeline->recorder->sink_count; i++)
        futimens(timeline->recorder->sinks[i].file, now);
}

const char *recorder_path(const struct timeline *timeline)
{
    return timeline->recorder ? timeline->recorder->sinks[0].path.data : NULL;
}

void recorder_close(struct recorder *recorder)
{
    if (!recorder)
        return;
    flush(recorder);
    for (int32_t i = 0; i < recorder->sink_count; i++) {
        if (recorder->sinks[i].file >= 0)
            close(recorder->sinks[i].file);
        buffer_free(&recorder->sinks[i].path);
    }
    buffer_free(&recorder->text);
    free(recorder);
}
