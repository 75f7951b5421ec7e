/* A recording's ticks: orders, edits, remarks and hashes. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/spelling.h"
#include "replay/recording_reader.h"

enum { TICK_LINE_LIMIT = 8192 };

static bool read_hash(struct reader *reader, const char *text, bool last)
{
    struct recording *recording = reader->recording;
    if (strlen(text) != 16 || strspn(text, "0123456789abcdefABCDEF") != 16)
        return error_set(reader->error, "expected 16 hexadecimal digits, not '%.40s'", text);
    *LIST_PUSH(recording->checkpoints) =
        (struct checkpoint){recording->length, reader->line, strtoull(text, NULL, 16)};
    recording->finished = last;
    return true;
}

static bool read_viewpoint(char **rest, struct viewpoint *viewpoint, struct error *error)
{
    const char *step = text_next_word(rest), *panel = text_next_word(rest),
               *overlay = text_next_word(rest);
    int64_t index;
    if (!overlay)
        return error_set(error, "expected a step, a panel and an overlay");
    if (!recording_read_number(step, -1, INT32_MAX, &index, error))
        return false;
    *viewpoint = (struct viewpoint){(int32_t)index, word_of(*panel == '-' ? "" : panel),
                                    word_of(*overlay == '-' ? "" : overlay)};
    return true;
}

static bool read_remark(struct reader *reader, enum remark_kind kind, char *rest)
{
    struct recording *recording = reader->recording;
    const char *number = text_next_word(&rest), *name = text_next_word(&rest);
    struct viewpoint viewpoint = {.step = -1};
    int64_t tick;
    if (!name)
        return error_set(reader->error, "expected a tick, whom it is about, and a text");
    if (!recording_read_number(number, 0, recording->length, &tick, reader->error) ||
        (kind <= REMARK_PLACE && !read_viewpoint(&rest, &viewpoint, reader->error)))
        return false;
    const int32_t about = kind < REMARK_WHY
                              ? int_max(NOBODY, setup_find(recording->setup, name, NULL))
                              : TABLE_NEED(side_names, name, "side", reader->error);
    if (kind >= REMARK_WHY && about < 0)
        return false;
    struct remark remark = remark_of((int32_t)tick, kind, about, text_trim(rest));
    remark.viewpoint = viewpoint;
    script_add_remark(&recording->script, &remark);
    return true;
}

static bool has_todays_minds(const struct reader *reader)
{
    return reader->ai == reader->recording->setup->game->ai_revision && !reader->lacks_brain;
}

static bool names_game_knob(const struct setup *setup, const char *setting)
{
    return TABLE_FIND(setup->game->knobs,
                      line_of("%.*s", (int)strcspn(setting, " ="), setting).text) >= 0;
}

/* What follows "TICK :". */
static bool read_note(struct reader *reader, const char *word, char *rest)
{
    struct recording *recording = reader->recording;
    if (TABLE_FIND(remark_names, word) >= 0)
        return read_remark(reader, (enum remark_kind)TABLE_FIND(remark_names, word), rest);
    if (strcasecmp(word, "hash") == 0 || strcasecmp(word, "end") == 0)
        return read_hash(reader, rest, strcasecmp(word, "end") == 0);
    if (strcasecmp(word, "minds") == 0) {
        recording->script.older_ai = reader->ai;
        reader->minds_tick = recording->length;
        return recording_read_revision("AI", rest, INT32_MAX, &reader->ai, reader->error);
    }
    struct edit edit;
    const int32_t kind = TABLE_NEED(edit_names, word, "edit", reader->error);
    if (kind < 0)
        return false;
    if (!edit_parse(recording->setup, (enum edit_kind)kind, rest, &edit, reader->error))
        /* An older AI's node may be gone; what the force led to is in the orders. */
        return (kind == EDIT_FORCE || kind == EDIT_PIN ||
                (kind == EDIT_SET && reader->lacks_brain &&
                 !names_game_knob(recording->setup, rest))) &&
               !has_todays_minds(reader);
    edit.tick = recording->length;
    script_add_edit(&recording->script, &edit);
    return true;
}

static bool read_order(struct reader *reader, const char *id, char *rest)
{
    struct recording *recording = reader->recording;
    struct timed_order timed = {.tick = recording->length, .by_person = *id == '@'};
    const int32_t agent = setup_find(recording->setup, id + timed.by_person, reader->error);
    if (agent == NOBODY || !order_parse(recording->setup, agent, rest, &timed.order, reader->error))
        return false;
    *LIST_PUSH(recording->script.orders) = timed;
    return true;
}

static bool read_tick_line(struct reader *reader, char *line)
{
    struct recording *recording = reader->recording;
    struct error *error = reader->error;
    const char *number = text_next_word(&line), *word = text_next_word(&line);
    int64_t tick;
    if (!text_to_int(number, 0, TICK_LIMIT, &tick) || !word)
        return error_set(error, "expected a tick up to %d and then an order, not '%.40s'",
                         TICK_LIMIT, number);
    if (tick < recording->length)
        return error_set(error, "tick %d comes after tick %d", (int32_t)tick, recording->length);
    /* This also keeps the time to open a file in proportion to its size. */
    const int32_t count = recording->checkpoints.count;
    const int32_t hashed = count > 0 ? recording->checkpoints.items[count - 1].tick : 0;
    if (tick > hashed + TICKS_PER_SECOND)
        return error_set(error, "lines are missing: there is no hash since tick %d", hashed);
    reader->lines_this_tick = tick == recording->length ? reader->lines_this_tick + 1 : 0;
    if (reader->lines_this_tick > TICK_LINE_LIMIT)
        return error_set(error, "more than %d lines in one tick", TICK_LINE_LIMIT);
    recording->length = (int32_t)tick;
    return *word == ':' ? read_note(reader, word + 1, text_trim(line))
                        : read_order(reader, word, line);
}

bool recording_read_body(struct reader *reader)
{
    struct recording *recording = reader->recording;
    for (char *line; (line = recording_next_line(reader));) {
        /* Only a hash shows by itself that it is whole. */
        const char *last_word = strrchr(line, ' ');
        const bool hash = last_word && strlen(last_word) == 17 &&
                          (strstr(line, " :hash ") || strstr(line, " :end "));
        recording->cut_off = !reader->whole && !*reader->rest && !hash;
        if (!recording->cut_off && !read_tick_line(reader, line))
            return false;
    }
    const bool current = has_todays_minds(reader);
    recording->script.brains_from = current ? reader->minds_tick : recording->length;
    if (!current)
        recording->script.older_ai = reader->ai;
    return true;
}
