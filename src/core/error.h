/* Messages for people. The setters return false, so a check can end in `return error_set(...)`. */
#ifndef PONDER_CORE_ERROR_H
#define PONDER_CORE_ERROR_H

#include "core/buffer.h"

struct error {
    char text[1024]; /* free of control codes but line ends */
    bool usage;      /* the command line was wrong, not a file */
    bool too_new;    /* a later ponder wrote the file, so it is not damaged */
};

bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* For a message of several lines, each of them safe already. */
bool error_set_lines(struct error *error, const char *lines);
/* Puts "FILE:LINE: " before the message that is there; "FILE: " when `line` is 0. */
bool error_place(struct error *error, const char *file, int32_t line);
bool error_at(struct error *error, const char *file, int32_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Marks the message that is there as wrong usage of an option. */
bool error_of_option(struct error *error, const char *option);

#endif
