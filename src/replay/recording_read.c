#include "replay/recording_read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/text.h"
#include "replay/recording_reader.h"

bool recording_parse(struct recording *recording, const struct game *const *games, const char *name,
                     const char *bytes, size_t length, struct error *error)
{
    *recording =
        (struct recording){.name = name, .notes.tick_limit = TICK_LIMIT, .size = (int64_t)length};
    recording->plain_end = length > 2 && bytes[length - 1] == '\n' && !memchr(bytes, '\0', length);
    /* A crash of the machine can leave zeros where the last lines were. */
    while (length > 2 && bytes[0] == 'p' && bytes[1] == 'o' && bytes[length - 1] == '\0')
        length--;
    size_t last = length;
    while (last > 0 && bytes[last - 1] == '\0')
        last--;
    struct buffer text = {0};
    struct reader reader = {.recording = recording, .games = games, .error = error};
    reader.whole = last > 0 && (bytes[last - 1] == '\n' || bytes[last - 1] == '\r');
    bool ok = text_decode(name, bytes, length, &text, error);
    reader.rest = text.data;
    /* What came before a stray NUL is still read, for the sake of its good part. */
    struct error later;
    reader.error = ok ? error : &later;
    if (reader.rest && !(recording_read_head(&reader) && recording_read_body(&reader)) && ok) {
        const bool too_new = error->too_new;
        ok = error_place(error, name, int_max(1, reader.line));
        error->too_new = too_new;
    }
    recording->whole = ok;
    buffer_free(&reader.door.lines);
    buffer_free(&reader.map);
    buffer_free(&reader.brain);
    buffer_free(&text);
    return ok;
}

bool recording_read(struct recording *recording, const struct game *const *games, const char *path,
                    struct error *error)
{
    struct buffer bytes = {0};
    *recording = (struct recording){0};
    const bool ok =
        text_read_bytes(path, RECORDING_SIZE_LIMIT, &bytes, error) &&
        recording_parse(recording, games, path, buffer_text(&bytes), (size_t)bytes.length, error);
    buffer_free(&bytes);
    return ok;
}

bool recording_starts(const char *text)
{
    return text_starts_with_line(text, RECORDING_MAGIC);
}

bool recording_is_one(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[4096];
    const size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    struct buffer text = {0};
    struct error error;
    /* What comes before any stray NUL is enough. */
    text_decode(path, start, length, &text, &error);
    const bool found = recording_starts(buffer_text(&text));
    buffer_free(&text);
    return found;
}

void recording_free(struct recording *recording)
{
    setup_free(recording->setup);
    script_free(&recording->script);
    free(recording->checkpoints.items);
    *recording = (struct recording){0};
}

bool recording_has_tick(int32_t at, const struct recording *recording, struct error *error)
{
    if (at <= recording->length)
        return true;
    error_set(error, "the recording ends at tick %d", recording->length);
    return error_of_option(error, "--at");
}
