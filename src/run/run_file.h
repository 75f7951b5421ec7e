/* A run lives in a small file of the state folder until it ends. Whoever claimed it last has it,
 * and nothing that an earlier holder writes counts. */
#ifndef PONDER_RUN_RUN_FILE_H
#define PONDER_RUN_RUN_FILE_H

#include "run/run.h"

enum run_file { RUN_OK, RUN_NONE, RUN_FAILED, RUN_GONE_ON };

/* Loads the saved run with the same scope, seed and slot. With RUN_NONE it is a new one. */
enum run_file run_load(struct run *run, struct error *error);
/* Loads the one saved last: of the same scope, unless `any_scope`. Damaged ones are passed over;
 * and so, where the folder is `shared`, are those that someone is playing. */
bool run_load_latest(struct run *run, bool any_scope, bool shared);
/* Loads it afresh, and takes it from any other holder. Where the folder is `shared` it takes
 * another slot instead. RUN_FAILED is a damaged file. */
enum run_file run_claim(struct run *run, bool shared, struct error *error);

/* These give RUN_GONE_ON, and write nothing, if another process has claimed it since. */
enum run_file run_check(const struct run *run);
enum run_file run_save(struct run *run, struct error *error);
enum run_file run_remove(struct run *run);

#endif
