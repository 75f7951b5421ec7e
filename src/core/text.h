/* Reading text as people save it. Every reader starts from text_decode, and so sees only UTF-8
 * with \n line ends, a final \n, and no control codes but tabs. */
#ifndef PONDER_CORE_TEXT_H
#define PONDER_CORE_TEXT_H

#include "core/error.h"

#define TEXT_PLAIN_NAME "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

enum { TEXT_MAP_LIMIT = 16 * 1024 * 1024, TEXT_BROKEN = 0xfffd };

/* The raw bytes of a file of at most `limit` bytes. */
bool text_read_bytes(const char *path, int32_t limit, struct buffer *bytes, struct error *error);
/* Takes UTF-8, or the UTF-16 or UTF-32 that a byte-order mark announces, with any line ends.
 * Refuses binary data. A byte that is not UTF-8 becomes TEXT_BROKEN. `name` is for errors. */
bool text_decode(const char *name, const char *bytes, size_t length, struct buffer *text,
                 struct error *error);
/* Passes a warning to `text_warn` if a decoded text had a byte that is not UTF-8, outside its
 * comments. */
void text_warn_of_broken(const char *name, const char *text);
/* Where such warnings go. While it is NULL they are dropped. */
extern void (*text_warn)(const struct error *warning);
/* Reads, decodes and warns. */
bool text_read_file(const char *path, int32_t limit, struct buffer *text, struct error *error);

/* The code point at `*text`, which moves past it. A broken sequence gives U+FFFD. */
uint32_t text_next_code(const char **text);
/* False for control codes, and for those that turn the direction of text or break its lines. */
bool text_is_safe(uint32_t code);
/* The columns that a character takes on a terminal: 0, 1 or 2. */
int32_t text_code_width(uint32_t code);
/* The columns that a text takes. */
int32_t text_width(const char *text);
/* Replaces unsafe codes, and broken UTF-8, by '?'. */
void text_make_safe(char *text);

/* Whether the first line that is neither blank nor a comment starts so, whatever its letter case.
 */
bool text_starts_with_line(const char *text, const char *start);

/* These cut text in place. The first two return NULL at its end. */
char *text_next_line(char **rest);
char *text_next_word(char **rest);
char *text_trim(char *text);

/* Reads a whole string as a whole number within bounds. */
bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value);

/* Reads a tick, or a time such as 1:30 or 0:05.5, of at most TICK_LIMIT. */
bool text_to_ticks(const char *text, int32_t *ticks);
/* "1:05.2" */
struct line text_clock(int32_t ticks);

#endif
