/* What the commands print with. */
#ifndef PONDER_CLI_OUTPUT_H
#define PONDER_CLI_OUTPUT_H

#include "cli/options.h"
#include "core/batch.h"
#include "future/fork.h"

/* Prints "ponder: ..." on standard error, and returns the exit status for it. */
enum status output_error(const struct error *error);
/* Prints a warning about a file on standard error, unless it has been printed before. */
void output_warning(const struct error *warning);
/* While a screen has the terminal, such warnings wait. */
void output_hold_warnings(bool held);
/* An interrupter that never stops the work: it tells a terminal, each second, that work goes on. */
bool output_progress(void);
void output_warnings(const struct setup *setup);
/* Says so if part of a recording plays without its reasoning. */
void output_caveat(const char *path, const struct timeline *timeline);
/* Writes the text to standard output, and empties it. */
void output_flush(struct buffer *text);
/* The errno with which writing to standard output first failed, or 0. It flushes that. */
int output_failure(void);
/* As output_flush, and frees the text. */
void output_finish(struct buffer *text);
/* `labels` are for its two sides. */
void output_difference(struct buffer *out, const struct setup *setup,
                       const struct difference *first, const char *const labels[2]);
/* Runs a batch, and reports its errors. */
enum status output_batch(const struct batch *batch);

#endif
