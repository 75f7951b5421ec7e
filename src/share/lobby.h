/* The folder where matches meet: a socket for each, named by its id. Whoever can enter the folder
 * can join. */
#ifndef PONDER_SHARE_LOBBY_H
#define PONDER_SHARE_LOBBY_H

#include "core/fixed.h"
#include "core/memory.h"
#include "share/wire.h"

/* A listening socket under a new id, or -1. */
int lobby_listen(const char *game, struct word *id, struct error *error);
void lobby_remove(const char *id);
/* A dead socket is cleared away. */
bool lobby_connect(const char *id, struct wire *wire, struct error *error);
/* The user at the other end. False if the system does not say. */
bool lobby_peer(int socket, uint32_t *user);

struct live_seat {
    struct word agent;
    struct line holder; /* "" for a brain */
    int32_t team;
};

struct live_match {
    struct word id, game, map;
    int32_t tick, watchers;
    bool over;
    LIST(struct live_seat) seats;
};

struct live_list {
    LIST(struct live_match) all; /* by id */
    bool barred;                 /* there is a lobby, and it cannot be opened: */
    struct error why;
};

/* Asks each. One that does not answer within a second is left out. */
struct live_list lobby_list(void);
void lobby_list_free(struct live_list *list);
/* Takes one line of an authority's answer. False if it is none. */
bool lobby_read_line(struct live_match *match, char *line);
/* "court on duel, 1:05: ann, bob; 3 watching" */
struct line live_match_text(const struct live_match *match);

#endif
