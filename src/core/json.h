/* The one writer of JSON. It adds to a buffer, and puts in the commas itself. `key` is NULL for an
 * item of an array. */
#ifndef PONDER_CORE_JSON_H
#define PONDER_CORE_JSON_H

#include "core/buffer.h"
#include "core/fixed.h"

/* Starts a line's object, with its type. */
void json_record(struct buffer *out, const char *type);
void json_end_record(struct buffer *out);
void json_object(struct buffer *out, const char *key);
void json_end_object(struct buffer *out);
void json_array(struct buffer *out, const char *key);
void json_end_array(struct buffer *out);

/* A NULL text is null. */
void json_text(struct buffer *out, const char *key, const char *text);
void json_number(struct buffer *out, const char *key, fix value);
void json_whole(struct buffer *out, const char *key, int64_t value);
/* For statistics, to four decimals. */
void json_real(struct buffer *out, const char *key, double value);
void json_flag(struct buffer *out, const char *key, bool flag);

#endif
