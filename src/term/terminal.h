/* The one event loop. It sleeps until a key or the next frame, and when nothing moves it neither
 * wakes nor writes. */
#ifndef PONDER_TERM_TERMINAL_H
#define PONDER_TERM_TERMINAL_H

#include "term/display.h"
#include "view/screen.h"

struct terminal_options {
    struct display_options display;
    bool kiosk;
    int32_t fps; /* 0 for as many as the link takes, up to one a tick */
};

bool terminal_open(struct terminal_options options, struct error *error);
void terminal_close(void);
/* Runs a screen until it is done. False if the program must end instead: a hang-up, a signal or
 * Ctrl-C. The screen has had its `rest` either way. */
bool terminal_run(const struct screen *screen);
/* An interrupter for long work that a key started. After a moment it says so on the screen, and
 * then any key stops it; in a kiosk, so does a time limit. */
bool terminal_interrupts(void);
/* The same for the wait for an outside program, which only Ctrl-C and signals end. */
bool terminal_quits(void);
/* Starts the clock of such work, where no key did. */
void terminal_start_work(void);
/* Whether the program must end. */
bool terminal_is_gone(void);
/* Lends the terminal to $VISUAL or $EDITOR. False if that failed. */
bool terminal_edit(const char *path, int32_t line);

#endif
