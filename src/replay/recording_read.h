/* Reads and verifies a recording. It is untrusted: every knob, id, order and edit is checked. */
#ifndef PONDER_REPLAY_RECORDING_READ_H
#define PONDER_REPLAY_RECORDING_READ_H

#include "replay/recording_write.h"

enum { RECORDING_SIZE_LIMIT = 768 * 1024 * 1024 };

struct checkpoint {
    int32_t tick, line;
    uint64_t hash;
};

struct recording {
    const char *name;
    int32_t format;
    struct setup *setup;
    interrupter *stop; /* for its playback; the caller may set it */
    struct recording_notes notes;
    struct script script; /* with the brains' orders too */
    LIST(struct checkpoint) checkpoints;
    int32_t length; /* in ticks */
    bool whole;     /* every line of it was read */
    bool plain_end; /* it is UTF-8 and ends with a line end, so lines can be added */
    int64_t size;   /* in bytes */

    bool finished;
    bool cut_off; /* its last line was not whole */
};

/* Whether a decoded text starts as a recording does. */
bool recording_starts(const char *text);
/* Whether a file starts as a recording does. */
bool recording_is_one(const char *path);
/* Call recording_free even when these fail. `name` must outlive the recording. */
bool recording_read(struct recording *recording, const struct game *const *games, const char *path,
                    struct error *error);
bool recording_parse(struct recording *recording, const struct game *const *games, const char *name,
                     const char *bytes, size_t length, struct error *error);
/* Checks --at. */
bool recording_has_tick(int32_t at, const struct recording *recording, struct error *error);
void recording_free(struct recording *recording);

#endif
