/* The door, for runs: turns one of format 1 or 2 into today's, as it is read. */
#ifndef PONDER_RUN_RUN_DOOR_H
#define PONDER_RUN_RUN_DOOR_H

#include "run/run.h"

struct run_door {
    int32_t format;
    bool owes_upgrade;
    int32_t way; /* that was chosen at its depth, or -1 */
    struct line line;
};

/* Leaves today's line for one of the file's in `door->line`. */
bool run_door_pass(struct run_door *door, const struct run *run, const char *line,
                   struct error *error);
/* Fills in what the old file did not say, and gives one more line to read, which may be empty. */
char *run_door_close(struct run_door *door, struct run *run);

#endif
