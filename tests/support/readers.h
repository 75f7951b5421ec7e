/* Feeds bytes to one of the readers, and plays and draws whatever it accepts. libFuzzer and the
 * quick mutation tests share this. */
#ifndef PONDER_TESTS_READERS_H
#define PONDER_TESTS_READERS_H

#include "core/buffer.h"

/* It ends with NULL. */
extern const char *const reader_names[];

/* Returns whether the reader took it. It aborts on a refusal with no message. For "movingai", a
 * line that starts with "version" begins a scenario for the map above it. */
bool reader_feed(const char *reader, const uint8_t *bytes, size_t length);

#endif
