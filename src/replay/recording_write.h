/* Writes a recording, as ponder-recording(5) describes it, while its match runs. */
#ifndef PONDER_REPLAY_RECORDING_WRITE_H
#define PONDER_REPLAY_RECORDING_WRITE_H

#include "replay/timeline.h"

#define RECORDING_MAGIC "ponder recording"

enum { RECORDING_FORMAT = 3, RECORDER_FILES = 2 };

enum purpose {
    PURPOSE_MATCH,
    PURPOSE_CUSTOM, /* with the user's own map, knobs or brains, so its score is not kept */
    PURPOSE_BRANCH,
    PURPOSE_GAUNTLET,
    PURPOSE_SHARED, /* played together, so it cannot be resumed alone */
};

extern const char *const purpose_names[];

/* What a recording says about itself, beyond the setup. */
struct recording_notes {
    enum purpose purpose;
    int32_t tick_limit; /* from --ticks; else TICK_LIMIT */
    int32_t byte_limit; /* its file is cut short past this; 0 for none. It is not written down */
};

/* Whether there is nothing at `path` but, at most, a recording that nobody is writing. */
bool recorder_may_write(const char *path, struct error *error);
/* Writes the whole timeline so far to `path`, and goes on appending there as it grows. What was at
 * `path` stays until that is safely written. A timeline records to at most RECORDER_FILES files. */
bool recorder_attach(struct timeline *timeline, const char *path, struct recording_notes notes,
                     struct error *error);
struct recording;
/* Goes on at the end of the file that the timeline was played from. False if that is damaged, of
 * an older format or being written: it then has to be written afresh. */
bool recorder_append(struct timeline *timeline, const struct recording *recording);
/* The same as recorder_attach, but once: a copy as things stand, after the preface. */
bool recorder_save(struct timeline *timeline, const char *path, struct recording_notes notes,
                   const char *preface, struct error *error);
/* Gets all that has been played into the files. False, once for each, when a file has failed. */
bool recorder_sync(struct timeline *timeline, struct error *error);
/* Makes its files the most recently written. */
void recorder_touch(const struct timeline *timeline);
/* The first file's path, or NULL. */
const char *recorder_path(const struct timeline *timeline);

/* All up to the line `start`. */
void recording_put_head(struct buffer *out, const struct timeline *timeline,
                        struct recording_notes notes);

/* For the timeline. */
void recorder_tick(struct recorder *recorder, const struct script *script,
                   const struct match *match);
void recorder_edit(struct recorder *recorder, const struct setup *setup, const struct edit *edit);
void recorder_remark(struct recorder *recorder, const struct timeline *timeline,
                     const struct remark *remark);
void recorder_close(struct recorder *recorder);

#endif
