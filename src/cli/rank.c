#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/csv.h"
#include "core/text.h"
#include "query/standings.h"

enum { FILE_LIMIT = 1024 * 1024 * 1024, COLUMN_LIMIT = 64 };

struct row {
    struct fixture fixture;
    const char *path;
    int32_t line, number;
    int32_t who[2]; /* its entrants, by side; -1 for the opposition */
};

struct ranking {
    LIST(struct buffer) texts; /* the rows point into them */
    LIST(struct row) rows;
    struct standings standings;
};

/* Where each column is in a file, from a row of their names. False if this row is no such one. */
static bool read_header(char *const *fields, int32_t count, int32_t *places)
{
    int32_t found[FIXTURE_COLUMNS];
    for (int32_t column = 0; column < FIXTURE_COLUMNS; column++) {
        found[column] = int_min(count, COLUMN_LIMIT) - 1;
        while (found[column] >= 0 &&
               strcasecmp(fields[found[column]], fixture_columns[column]) != 0)
            found[column]--;
        if (found[column] < 0 && column < FIXTURE_NEEDED)
            return false;
    }
    memcpy(places, found, sizeof found);
    return true;
}

static bool add_row(struct ranking *ranking, struct row row, char *const *fields, int32_t count,
                    const int32_t *places, struct error *error)
{
    const char *ordered[FIXTURE_COLUMNS];
    for (int32_t column = 0; column < FIXTURE_COLUMNS; column++) {
        const bool there = places[column] >= 0 && places[column] < count;
        if (column >= FIXTURE_NEEDED && places[column] >= count)
            return error_set(error, "this row has no %s: was the file cut short?",
                             fixture_columns[column]);
        ordered[column] = there ? fields[places[column]] : NULL;
    }
    if (!fixture_read(&row.fixture, ordered, error))
        return false;
    const struct fixture *first =
        ranking->rows.count > 0 ? &ranking->rows.items[0].fixture : &row.fixture;
    if (strcasecmp(first->game, row.fixture.game) != 0)
        return error_set(error, "this row's game is '%.40s', and the first row's '%.40s'",
                         row.fixture.game, first->game);
    if (first->entrant_side != row.fixture.entrant_side)
        return error_set(error, "in this row the entrants have other sides than in the first");
    if (!ordered[FIXTURE_NEEDED - 1] && *first->options)
        return error_set(error, "this row has no options: was the file cut short?");
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        const bool enters = row.fixture.entrant_side != !side;
        row.who[side] = enters ? standings_entrant(&ranking->standings, row.fixture.sources[side],
                                                   row.fixture.names[side])
                               : -1;
        if (enters && row.who[side] < 0)
            return error_set(error, "more than the limit of %d entrants", ENTRANT_LIMIT);
    }
    if (row.who[ALLY] == row.who[ENEMY])
        return error_set(error, "an entrant does not play itself");
    row.number = ranking->rows.count;
    *LIST_PUSH(ranking->rows) = row;
    return true;
}

/* A title or a comment between the rows. */
static bool is_remark(char *const *fields, int32_t count)
{
    return *fields[0] == '#' || *fields[0] == '`' ||
           strncmp(fields[0], "sep=", strlen("sep=")) == 0 ||
           (count == 1 && strchr(fields[0], ' '));
}

static bool is_blank(char *const *fields, int32_t count)
{
    for (int32_t i = 0; i < int_min(count, COLUMN_LIMIT); i++)
        if (fields[i][strspn(fields[i], " \t")])
            return false;
    return true;
}

/* The sign that follows a column's name, wherever the row of names is; or 0. */
static char separator_of(const char *text)
{
    const char *name = strcasestr(text, "ally_score");
    const char *sign = name ? name + strcspn(name, ",;\t|\n") : "";
    return (char)(*sign == '\n' ? ',' : *sign);
}

/* Files that were joined with cat have a header in the middle. A spreadsheet may have put in
 * semicolons, and a title or "sep=" above the header. */
static bool read_file(struct ranking *ranking, const char *path, struct error *error)
{
    struct buffer *text = LIST_PUSH(ranking->texts);
    *text = (struct buffer){0};
    if (!text_read_file(path, FILE_LIMIT, text, error))
        return false;
    char *rest = text->length > 0 ? text->data : (char[]){""}, *fields[COLUMN_LIMIT];
    const char separator = separator_of(rest);
    int32_t places[FIXTURE_COLUMNS], line = 0, count;
    bool has_header = false;
    while ((count = separator ? csv_next_row(&rest, separator, fields, COLUMN_LIMIT, &line) : 0) >
           0) {
        if (is_blank(fields, count))
            continue;
        if (read_header(fields, count, places))
            has_header = true;
        else if (has_header && !is_remark(fields, count) &&
                 !add_row(ranking, (struct row){.path = path, .line = line}, fields, count, places,
                          error))
            return error_place(error, path, line);
    }
    if (count < 0)
        return error_at(error, path, line, "a quote is not closed");
    return has_header ||
           error_at(error, path, 1,
                    "expected the row of column names that 'ponder tournament --csv' writes");
}

static int compare_rounds(const struct fixture *a, const struct fixture *b)
{
    const int order = strcmp(a->options, b->options);
    return order ? order : (a->seed > b->seed) - (a->seed < b->seed);
}

static int compare_matches(const struct row *a, const struct row *b)
{
    int order = compare_rounds(&a->fixture, &b->fixture);
    for (int32_t side = ALLY; side <= ENEMY; side++)
        order = order ? order : a->who[side] - b->who[side];
    return order;
}

static int in_order(const void *a, const void *b)
{
    const struct row *first = a, *second = b;
    const int order = compare_matches(first, second);
    return order ? order : first->number - second->number;
}

static bool count_rows(struct ranking *ranking, struct error *error)
{
    const struct row *rows = ranking->rows.items;
    const int64_t entrants = ranking->standings.entrants.count;
    if (ranking->rows.count == 0)
        return error_set(error, "there is no match in these files");
    standings_begin(&ranking->standings);
    qsort(ranking->rows.items, (size_t)ranking->rows.count, sizeof *rows, in_order);
    for (int32_t i = 0, round = 0; i < ranking->rows.count; i++) {
        if (i > 0 && compare_matches(&rows[i - 1], &rows[i]) == 0)
            return error_at(error, rows[i].path, rows[i].line,
                            "this match is counted twice: it is in %s:%d too", rows[i - 1].path,
                            rows[i - 1].line);
        round += i > 0 && compare_rounds(&rows[i - 1].fixture, &rows[i].fixture) != 0;
        if ((round + 1) * entrants * entrants > INT32_MAX / 2)
            return error_set(error, "that is too many matches for one table");
        standings_add(&ranking->standings, round, &rows[i].fixture, rows[i].who);
    }
    return true;
}

enum status command_rank(const struct request *request)
{
    struct ranking ranking = {0};
    struct error error = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < request->words.count; i++)
        ok = read_file(&ranking, request->words.items[i], &error);
    struct buffer out = {0};
    if ((ok = ok && count_rows(&ranking, &error)))
        standings_put(&out, &ranking.standings, request_value(request, OPTION_JSON));
    output_finish(&out);
    for (int32_t i = 0; i < ranking.texts.count; i++)
        buffer_free(&ranking.texts.items[i]);
    free(ranking.texts.items);
    free(ranking.rows.items);
    standings_free(&ranking.standings);
    return ok ? STATUS_OK : output_error(&error);
}
