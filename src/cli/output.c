#include "cli/output.h"

#include "session/programs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/clock.h"

#include "core/text.h"
#include "replay/playback.h"

static int first_failure;

int output_failure(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && !first_failure)
        first_failure = errno ? errno : EIO;
    return ferror(stdout) ? first_failure : 0;
}

enum status output_error(const struct error *error)
{
    fflush(stdout);
    fprintf(stderr, "ponder: %s\n", error->text);
    return error->usage ? STATUS_USAGE : STATUS_FAILED;
}

/* A file may be read more than once, and is warned of once. */
static struct buffer warned;
static int32_t warnings_printed;
static bool warnings_held;

void output_hold_warnings(bool held)
{
    warnings_held = held;
    if (held)
        return;
    fputs(buffer_text(&warned) + warnings_printed, stderr);
    warnings_printed = warned.length;
}

void output_warning(const struct error *warning)
{
    if (!strstr(buffer_text(&warned), warning->text))
        buffer_printf(&warned, "ponder: %s\n", warning->text);
    output_hold_warnings(warnings_held);
}

bool output_progress(void)
{
    static int64_t started, shown;
    const int64_t now = clock_now();
    started = started ? started : now;
    if (now - fix_max(started, shown) >= SECOND && isatty(STDERR_FILENO))
        fprintf(stderr, "%sWorking for %d s; Ctrl-C stops.\n", shown ? "\033[A" : "",
                (int32_t)((now - started) / SECOND));
    shown = now - fix_max(started, shown) >= SECOND ? now : shown;
    return false;
}

void output_warnings(const struct setup *setup)
{
    for (int32_t i = 0; i < setup->warnings.count; i++)
        output_error(&setup->warnings.items[i]);
}

void output_caveat(const char *path, const struct timeline *timeline)
{
    struct error note;
    error_at(&note, path, 0, "note: %s", playback_caveat(timeline).text);
    if (timeline->script.brains_from > 0)
        output_error(&note);
}

void output_flush(struct buffer *text)
{
    if (!ferror(stdout) &&
        fwrite(buffer_text(text), 1, (size_t)text->length, stdout) < (size_t)text->length)
        output_failure();
    buffer_clear(text);
}

void output_finish(struct buffer *text)
{
    output_flush(text);
    buffer_free(text);
}

void output_difference(struct buffer *out, const struct setup *setup,
                       const struct difference *first, const char *const labels[2])
{
    if (!first->found) {
        buffer_put(out, "No difference.\n");
        return;
    }
    buffer_printf(out, "First difference: tick %d, %s\n  %s %s\n  %s %s\n", first->tick,
                  first->agent == NOBODY ? "in the world" : setup_name(setup, first->agent),
                  labels[ORIGINAL], first->words[ORIGINAL].text, labels[CHANGED],
                  first->words[CHANGED].text);
}

enum status output_batch(const struct batch *batch)
{
    struct error error = {0};
    struct batch with_programs = *batch;
    with_programs.end_job = programs_end_kept;
    const enum batch_end end = batch_run(&with_programs, &error);
    return end == BATCH_DONE     ? STATUS_OK
           : end == BATCH_FAILED ? output_error(&error)
                                 : STATUS_INTERRUPTED;
}
