/* The terminal device: raw mode, size, signals, and reads and writes that never block. It is put
 * back as it was on every way out, a crash included. There is only one. */
#ifndef PONDER_TERM_TTY_H
#define PONDER_TERM_TTY_H

#include "core/error.h"
#include "core/grid.h"

enum tty_news {
    TTY_READABLE = 1,
    TTY_GONE = 2, /* a hang-up, a signal to end, the end of input, or an I/O error */
    TTY_RESIZED = 4,
    TTY_STOP_ASKED = 8,
    TTY_CONTINUED = 16,
    TTY_OTHER = 32, /* the other file can be read */
};

/* Checks that there is a terminal, and starts catching signals. */
bool tty_open(struct error *error);
void tty_close(void);
/* Raw mode. `farewell` is what to write if the program dies in it. */
void tty_take(const char *farewell);
void tty_release(void);
/* Stops the program until the shell lets it go on. */
void tty_suspend(void);

/* Runs a shell command on the terminal, which must be released, with `arguments` as its $1 and $2.
 */
bool tty_run(const char *command, const char *const arguments[2]);

struct cell tty_size(void);
/* Sleeps until there is news, until `out` can be written if it holds anything, or until the
 * deadline. Writes what it can of `out`, and returns the news. `other_file` is 0 for none. */
uint32_t tty_wait(struct buffer *out, int64_t deadline, int other_file);
/* How many bytes it read; -1 when the terminal is gone. */
int32_t tty_read(uint8_t *bytes, size_t room);

#endif
