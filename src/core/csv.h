/* Comma-separated values, as spreadsheets write and read them. */
#ifndef PONDER_CORE_CSV_H
#define PONDER_CORE_CSV_H

#include "core/error.h"

/* Adds a field, and the comma before it unless it starts a row. A text that a spreadsheet would
 * take for a formula gets an apostrophe in front. */
void csv_text(struct buffer *out, const char *text);
void csv_whole(struct buffer *out, int64_t value);

/* Reads a whole number, which a spreadsheet may have written as 12.0, 1.2E+01 or 8,355. */
bool csv_to_whole(const char *field, int64_t low, int64_t high, int64_t *value);
/* Cuts the next row of a decoded text into fields, in place, without those apostrophes. Returns how
 * many, of which the first `room` are kept; 0 at the end; or -1 if a quote is not closed. `*line`
 * counts the lines passed. */
int32_t csv_next_row(char **rest, char separator, char **fields, int32_t room, int32_t *line);

#endif
