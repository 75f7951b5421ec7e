/* What the two halves of reading a recording share: its head, and its ticks. */
#ifndef PONDER_REPLAY_RECORDING_READER_H
#define PONDER_REPLAY_RECORDING_READER_H

#include "replay/door.h"
#include "replay/recording_read.h"

struct reader {
    struct recording *recording;
    const struct game *const *games;
    struct error *error;
    char *rest;
    int32_t line;
    bool whole; /* the file ends with a line end */
    struct door door;
    char *passed; /* what is left of the lines that the door gave for the last of the file's */

    struct spec spec;
    struct buffer map;
    int32_t map_line;
    struct buffer brain; /* the text of one that is being read */
    struct word brain_name;
    int32_t brain_line;     /* 0 when none is */
    bool lacks_brain;       /* one could not be read */
    uint32_t seen;          /* a bit for each head_key */
    int32_t ai, minds_tick; /* the last AI to take over, and when */
    int32_t lines_this_tick;
};

/* The line that names the format, which the door must know before it passes any other. */
char *recording_first_line(struct reader *reader);
/* The next line that says something, in today's format; NULL at the end. */
char *recording_next_line(struct reader *reader);
bool recording_read_number(const char *text, int64_t low, int64_t high, int64_t *value,
                           struct error *error);
/* One past `newest` is refused as too new. */
bool recording_read_revision(const char *what, const char *text, int32_t newest, int32_t *revision,
                             struct error *error);

/* Up to the line "start". It makes the recording's setup. */
bool recording_read_head(struct reader *reader);
bool recording_read_body(struct reader *reader);

#endif
