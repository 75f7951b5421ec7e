/* The process behind a match that a test has hosted in its own lobby. */
#ifndef PONDER_TESTS_AUTHORITY_H
#define PONDER_TESTS_AUTHORITY_H

#include <sys/types.h>

/* It skips the test on a system that does not say. */
pid_t authority_process(const char *id);

#endif
