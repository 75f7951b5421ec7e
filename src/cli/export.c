#include "view/export.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "core/file.h"
#include "core/text.h"
#include "screens/opening.h"

enum { TICKS_A_FRAME = 2, SIZE_LIMIT = 400 };

struct exporting {
    const struct request *request;
    const char *path;
    bool svg;
    int32_t from, to, at; /* -1 where none was given */
    struct canvas canvas;
    struct opening opening;
};

static bool read_size(struct exporting *job, struct error *error)
{
    const struct request *request = job->request;
    struct line size = line_of(
        "%s", request_value(request, OPTION_SIZE) ? request_value(request, OPTION_SIZE) : "80x24");
    char *cross = strpbrk(size.text, "xX");
    int64_t width, height;
    if (cross)
        *cross = '\0';
    if (!cross || !text_to_int(size.text, SCREEN_WIDTH, SIZE_LIMIT, &width) ||
        !text_to_int(cross + 1, SCREEN_HEIGHT, SIZE_LIMIT, &height)) {
        error_set(error, "expected COLUMNSxROWS, from %dx%d to %dx%d", SCREEN_WIDTH, SCREEN_HEIGHT,
                  SIZE_LIMIT, SIZE_LIMIT);
        return request_blame(OPTION_SIZE, error);
    }
    job->canvas =
        canvas_new((int32_t)width, (int32_t)height, !request_value(request, OPTION_ASCII));
    job->canvas.painted =
        !request_value(request, OPTION_PLAIN) && !request_value(request, OPTION_NO_COLOR);
    return true;
}

static bool prepare(struct exporting *job, struct error *error)
{
    const struct request *request = job->request;
    const char *dot = job->path ? strrchr(job->path, '.') : NULL;
    job->svg = dot && strcasecmp(dot, ".svg") == 0;
    if (!job->svg && !(dot && strcasecmp(dot, ".cast") == 0)) {
        error_set(error, "export needs a file to write, whose name ends in .cast or .svg");
        return request_blame(OPTION_OUTPUT, error);
    }
    if (!request_ticks(request, OPTION_FROM, &job->from, error) ||
        !request_ticks(request, OPTION_TO, &job->to, error) ||
        !request_ticks(request, OPTION_AT, &job->at, error) || !read_size(job, error))
        return false;
    const int32_t last = int_max(int_max(job->to, job->at), job->svg ? job->from : -1);
    if (!opening_read_to(&job->opening, all_games, request->words.items[0], job->at,
                         last < 0 ? TICK_LIMIT : last, output_progress, error))
        return false;
    const int32_t end = job->opening.timeline->end;
    if (job->from > (job->to < 0 ? end : int_min(job->to, end))) {
        error_set(error, "that is after --to, or after the recording's end at tick %d", end);
        return request_blame(OPTION_FROM, error);
    }
    if (file_is_same(job->path, request->words.items[0]))
        return error_at(error, job->path, 0, "that is the recording itself");
    job->to = job->to >= 0                 ? int_min(job->to, end)
              : job->at >= 0               ? job->at
              : job->svg && job->from >= 0 ? job->from
                                           : end;
    job->from = job->from >= 0 ? job->from : job->at >= 0 ? job->to : 0;
    return opening_inspect(&job->opening, request_value(request, OPTION_AGENT),
                           (struct session_options){.unrecorded = true}, job->at, error);
}

/* The match as it was played, up to a tick; with its messages, which come from running it. */
static void draw_play(struct exporting *job, int32_t tick)
{
    struct match_screen *screen = job->opening.screen;
    struct session *session = screen->session;
    screen->depth = 1;
    for (session->paused = false; timeline_tick(session->timeline) < tick && !session->done;
         session->paused = false)
        session_tick(session);
    session->notice = tick == session->saving.opened_at ? (struct notice){0} : session->notice;
    screen->captions.as_played = true;
    canvas_clear(&job->canvas);
    match_screen_draw(screen, &job->canvas);
}

static void draw_inspector(struct exporting *job, struct whereabouts place)
{
    struct match_screen *screen = job->opening.screen;
    match_screen_inspect(screen);
    note_open_recording(screen, job->at);
    inspector_go_back_to(&screen->inspector, place);
    canvas_clear(&job->canvas);
    match_screen_draw(screen, &job->canvas);
}

static bool write_cast(struct exporting *job, int file, struct buffer *out,
                       struct whereabouts place)
{
    enum { HOLD_SECONDS = 3, WRITE_SIZE = 65536 };
    struct canvas before = canvas_like(&job->canvas, job->canvas.width, job->canvas.height);

    const double end = (double)(job->to - job->from) / TICKS_PER_SECOND;
    bool ok = true;
    job->opening.screen->session->timeline->only_forward = true;
    for (int32_t tick = job->from; ok && tick < job->to + TICKS_A_FRAME; tick += TICKS_A_FRAME) {
        draw_play(job, int_min(tick, job->to));
        export_cast_frame(out, &job->canvas, tick > job->from ? &before : NULL,
                          (double)(int_min(tick, job->to) - job->from) / TICKS_PER_SECOND);
        const struct canvas drawn = job->canvas;
        job->canvas = before;
        before = drawn;
        if (out->length > WRITE_SIZE) {
            ok = file_write(file, out);
            buffer_clear(out);
        }
    }
    if (job->at >= 0) {
        draw_inspector(job, place);
        export_cast_frame(out, &job->canvas, &before, end);
    }
    buffer_printf(out, "[%.4f,\"o\",\"\\u001b[%d;1H\\r\\n\"]\n",
                  end + (job->at >= 0 ? HOLD_SECONDS : 0), before.height);
    canvas_free(&before);
    return ok;
}

static bool write_file(struct exporting *job, struct error *error)
{
    struct session *session = job->opening.screen->session;
    const struct whereabouts place = inspector_whereabouts(&job->opening.screen->inspector);
    const struct line title = line_of("ponder: %s, %s", session_setup(session)->game->name,
                                      session_setup(session)->title);
    struct buffer out = {0};
    struct draft draft;
    bool ok = true;
    if (!draft_open(&draft, job->path, error))
        return false;
    timeline_seek(session->timeline, job->svg ? int_max(0, job->to - TICKS_PER_SECOND) : job->from);
    if (!job->svg) {
        export_cast_header(&out, &job->canvas, title.text);
        ok = write_cast(job, draft.file, &out, place);
    } else {
        if (job->at >= 0)
            draw_inspector(job, place);
        else
            draw_play(job, job->to);
        export_svg(&out, &job->canvas, title.text);
    }
    const int file = draft_finish(&draft, ok && file_write(draft.file, &out) ? 0 : errno, error);
    buffer_free(&out);
    return file >= 0 && close(file) == 0;
}

enum status command_export(const struct request *request)
{
    struct exporting job = {request, request_value(request, OPTION_OUTPUT), .from = -1, .to = -1,
                            .at = -1};
    struct error error = {0};
    const bool ok = prepare(&job, &error) && job.opening.screen && write_file(&job, &error);
    if (ok && request_value(request, OPTION_JSON)) {
        struct buffer out = {0};
        json_record(&out, "export");
        json_text(&out, "file", job.path);
        json_whole(&out, "from", job.svg ? job.to : job.from);
        json_whole(&out, "to", job.to);
        json_end_record(&out);
        output_finish(&out);
    }
    opening_close(&job.opening);
    canvas_free(&job.canvas);
    return ok ? STATUS_OK : output_error(&error);
}
