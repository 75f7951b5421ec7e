#include "core/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LISTED_NAMES = 10 };

/* Edits needed to turn `a` into `b`; swapping two neighbours is one. */
static int32_t edit_distance(const char *a, const char *b)
{
    enum { MOST = 40 };
    const int32_t rows = (int32_t)strnlen(a, MOST), columns = (int32_t)strnlen(b, MOST);
    int32_t cost[MOST + 1][MOST + 1] = {{0}};
    for (int32_t i = 0; i <= rows; i++)
        for (int32_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool same = tolower((uint8_t)a[i - 1]) == tolower((uint8_t)b[j - 1]);
            int32_t best = int_min(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = int_min(best, cost[i - 1][j - 1] + !same);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

void guess_offer(struct guess *guess, const char *name)
{
    int32_t distance = edit_distance(guess->typed, name) * 2;
    if (strlen(guess->typed) >= 3 && strstr(name, guess->typed))
        distance = int_min(distance, 3);
    if (guess->best[0] && distance >= guess->distance)
        return;
    guess->distance = distance;
    snprintf(guess->best, sizeof guess->best, "%s", name);
}

bool guess_is_near(const struct guess *guess)
{
    /* One slip in a short name, and one more for each four letters. */
    const int32_t length = (int32_t)strnlen(guess->typed, 40);
    return guess->best[0] && length > 1 &&
           guess->distance <= 2 + 2 * ((length - 1) / 4) + (length > 2);
}

bool error_unknown(struct error *error, const char *what, const struct guess *guess)
{
    if (!guess_is_near(guess))
        return error_set(error, "unknown %s '%.60s'", what, guess->typed);
    return error_set(error, "unknown %s '%.60s'; did you mean '%s'?", what, guess->typed,
                     guess->best);
}

static const char *name_at(const void *table, size_t size, int32_t index)
{
    return table ? *(const char *const *)((const char *)table + size * (size_t)index) : NULL;
}

int32_t table_count_of(const void *table, size_t size)
{
    int32_t count = 0;
    while (name_at(table, size, count))
        count++;
    return count;
}

int32_t table_find_in(const void *table, size_t size, const char *name, const char *what,
                      struct error *error)
{
    const char *entry;
    for (int32_t i = 0; (entry = name_at(table, size, i)); i++)
        if ((entry[0] | 0x20) == (name[0] | 0x20) && strcasecmp(entry, name) == 0)
            return i;
    if (error) {
        struct guess guess = {.typed = name};
        for (int32_t i = 0; (entry = name_at(table, size, i)); i++)
            guess_offer(&guess, entry);
        error_unknown(error, what, &guess);
        const int32_t count = table_count_of(table, size);
        for (int32_t i = 0; !guess_is_near(&guess) && count <= LISTED_NAMES && i < count; i++)
            error_set(error, "%s%s%s", error->text,
                      i == 0          ? "; expected "
                      : i + 1 < count ? ", "
                                      : " or ",
                      name_at(table, size, i));
    }
    return -1;
}
