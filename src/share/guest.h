/* One person's end of a shared match. It runs the same ticks as the authority, from the orders that
 * it is sent, and trusts nothing in them. */
#ifndef PONDER_SHARE_GUEST_H
#define PONDER_SHARE_GUEST_H

#include "replay/recording_read.h"
#include "session/remote.h"
#include "share/wire.h"

struct greeting {
    const char *name;
    const char *seat; /* an agent's id; NULL for any */
    bool watches;
    uint32_t
        origin; /* 0 if they chose the name; else it stands for the address that they come from */
};

struct guest {
    struct remote remote;
    struct wire wire;
    const struct game *const *games;
    struct buffer head;
    struct recording recording; /* only its head, and the hashes; it owns the setup */
    int32_t checked;            /* how many of those have been */

    int64_t heard_at;
    struct word id;
    struct error failure; /* why the connection was lost */
};

static inline struct guest *guest_of(struct remote *remote)
{
    return (struct guest *)remote;
}

/* One that has said nothing yet. */
struct guest guest_on(int socket, const struct game *const *games);
/* Call guest_free even when it fails. */
bool guest_join(struct guest *guest, const struct game *const *games, const char *id,
                struct greeting greeting, struct error *error);
/* Waits for the start of a match. The timeline of any earlier one must be gone. NULL on failure. */
struct timeline *guest_open_match(struct guest *guest, struct error *error);
void guest_free(struct guest *guest);

/* When it will count as silent, unless something comes; or NEVER. */
int64_t guest_silent_at(const struct guest *guest);
/* For a host who leaves. True if that has closed the match, as nobody had played. */
bool guest_leave(struct guest *guest);

#endif
