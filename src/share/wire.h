/* Lines over a socket, which never blocks. ponder-hosting(7) has what they say. */
#ifndef PONDER_SHARE_WIRE_H
#define PONDER_SHARE_WIRE_H

#include "core/error.h"

/* Both ends must have the same. */
#define WIRE_VERSION PONDER_VERSION

/* What a host is told who leaves before anyone has played. */
#define WIRE_CLOSED "Nobody had played yet, so the match is closed"

enum { PERSON_NAME_LIMIT = 120 }; /* bytes */

struct wire {
    int socket; /* -1 once it is closed */
    struct buffer in, out;
    int32_t taken, searched; /* of `in` */
};

/* Reads what has come. False at its end. */
bool wire_receive(struct wire *wire);
/* The next whole line, which lasts until the next wire_receive; or NULL. */
char *wire_next_line(struct wire *wire);
/* The bytes that have come and make no whole line yet. */
static inline int32_t wire_pending(const struct wire *wire)
{
    return wire->in.length - wire->taken;
}

/* Adds one line to `out`. */
void wire_say(struct wire *wire, const char *format, ...) PRINTF_LIKE(2, 3);
/* Sends what it can of `out`. False if the other end is gone. */
bool wire_send(struct wire *wire);
/* Sleeps until something comes. False if nothing has by the deadline. */
bool wire_wait(const struct wire *wire, int64_t deadline);
void wire_close(struct wire *wire);

#endif
