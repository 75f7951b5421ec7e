/* An outside program: a shell command in a process group of its own, spoken to line by line. It
 * ends with ponder, however ponder ends. */
#ifndef PONDER_SESSION_PROCESS_H
#define PONDER_SESSION_PROCESS_H

#include <sys/types.h>

#include "core/error.h"

enum { PROCESS_ANSWER_LIMIT = 64 * 1024, PROCESS_AHEAD_LIMIT = 1024 * 1024 };

struct process {
    pid_t id, watchdog; /* 0 when it is not running */
    int input, output, errors, lifeline;
    struct buffer heard; /* from its standard output, still to be taken */
    int32_t taken;
    struct buffer log; /* the start of what it wrote to standard error; the caller empties it */
    struct line last_words; /* the last line of that */
    bool line_ended;
    interrupter *stop; /* asked while it is waited for; may be set once it has started */
};

bool process_start(struct process *process, const char *command, struct error *error);
/* Sends a text and, unless `answer` is NULL, waits for one line. The message goes on from "the
 * program". */
bool process_exchange(struct process *process, const struct buffer *text, struct buffer *answer,
                      int32_t patience_ms, struct error *error);
/* Whether it has written a line that nothing asked for. */
bool process_has_spare_line(struct process *process);
/* Closes its input, gives it `grace_ms` to end by itself, and then ends its group. */
void process_stop(struct process *process, int32_t grace_ms);

#endif
