/* The real program on a bare pty, with this end playing the terminal: one that may be slow, far
 * away, silent or gone. Like sshd, it reads eagerly and queues without limit. */
#ifndef PONDER_TESTS_PTY_H
#define PONDER_TESTS_PTY_H

#include <sys/types.h>

#include "core/clock.h"
#include "core/memory.h"
#include "support/test.h"

struct pty {
    /* The test may change these at any time. */
    bool mute;                /* it answers no cursor-position query */
    bool deaf;                /* it reads nothing */
    int64_t bytes_per_second; /* 0 is unlimited */
    int64_t answer_delay;

    pid_t process;
    int master, slave;
    struct buffer bytes; /* all that the program wrote */
    int32_t shown;       /* how many of them have crossed the link */
    int32_t queries;
    bool ended;
    int status; /* as a shell gives it */

    int32_t mark;
    int64_t link_clock;
    LIST(int64_t) answers_due;
    struct buffer text;
};

/* Runs a shell command as test_shell would, with TERM=xterm-256color in a UTF-8 locale. */
struct pty *pty_start(int32_t width, int32_t height, const char *format, ...) PRINTF_LIKE(3, 4);
/* A match of tank at 80 x 24, with a shell command before it and options after it. */
struct pty *pty_start_paused(const char *before, const char *after);
/* Options with which such a match goes on for half an hour. */
#define PTY_ENDLESS "--set lives=99 --set hq_armoured=yes --set enemies=200 --set time_limit=1800"
/* Presses q, checks that the program ends well and restores the terminal, and frees it. */
void pty_quit_cleanly(struct pty *pty);
/* Kills the program if it still runs. */
void pty_free(struct pty *pty);
void pty_send(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int32_t width, int32_t height);
void pty_hang_up(struct pty *pty);
/* Plays the terminal for this many microseconds. */
void pty_pump(struct pty *pty, int64_t time);

/* What has been shown since the last wait ended, without escapes, and with single spaces. */
const char *pty_text(struct pty *pty);
/* These fail after a minute. */
void pty_wait(struct pty *pty, const char *text);
/* Also asks for redraws, so that it sees text of which only a part has changed. */
void pty_wait_screen(struct pty *pty, const char *text);
void pty_wait_queries(struct pty *pty, int32_t count);
int pty_wait_exit(struct pty *pty);

/* A figure from /proc/PID/status, such as "VmHWM:"; -1 where there is none. */
int64_t pty_status(const struct pty *pty, const char *name);
/* The processor time that it has used. */
double pty_seconds(const struct pty *pty);
/* Whether the terminal echoes and edits lines again, with no input left over. */
bool pty_is_restored(const struct pty *pty);

#endif
