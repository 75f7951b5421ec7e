/* Getting frames onto the terminal: how many, and whether painted, follow from the measured link.
 */
#ifndef PONDER_TERM_DISPLAY_H
#define PONDER_TERM_DISPLAY_H

#include "term/input.h"
#include "term/pacing.h"
#include "term/painter.h"

struct display_options {
    bool ascii, no_colour, plain, no_mouse, no_probe;
};

struct display {
    struct display_options options;
    struct painter *painter;
    struct painter_traits traits;
    struct canvas canvas; /* to draw on */
    struct link link;
    struct buffer out; /* still to be written */
    bool stale;        /* the screen does not show the present */
    bool mouse, unicode;
    /* A large screen starts as a sketch, without colour or Unicode, until the link has carried
     * that. The picture is then filled in only as fast as the link allows. */
    enum { DISPLAY_FULL, DISPLAY_SKETCH, DISPLAY_FILLING_IN } detail;
    int64_t opened_at, next_trial, trial_gap, trial_size;
    int32_t still_trials; /* how many more may be made while nothing moves */
};

bool display_open(struct display *display, struct display_options options, struct error *error);
void display_free(struct display *display);
/* Takes the screen over, at first and after the shell has had it. */
void display_enter(struct display *display);
/* To the terminal's size. The next frame is whole. */
void display_fit(struct display *display);
/* Sends the canvas, or as much as the link takes in a moment unless it must be `whole`. */
void display_show(struct display *display, bool whole);
void display_want_mouse(struct display *display, bool wanted);
/* Takes the terminal's answers. */
void display_hear(struct display *display, struct input *input, int64_t now);
/* Chooses between paint and plain, and tries the link's speed. Returns when to ask again. */
int64_t display_adapt(struct display *display, bool moving, int64_t now);

#endif
