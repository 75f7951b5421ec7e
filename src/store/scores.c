#include "store/scores.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "core/text.h"
#include "store/store.h"

struct word scores_today(void)
{
    const time_t now = time(NULL);
    struct tm parts;
    struct word date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&now, &parts));
    return date;
}

bool scores_add(const struct score *score, struct error *error)
{
    const struct line line =
        line_of("%s %s %s %s %" PRIu32 " %d %d", score->date.text, score->game.text,
                score->map.text, score->preset.text, score->seed, score->points, score->won);
    return store_append("scores", "ponder scores 1", line.text, error);
}

static bool read_score(char *line, struct score *score)
{
    const char *words[7];
    for (int32_t i = 0; i < COUNT(words); i++)
        if (!(words[i] = text_next_word(&line)))
            return false;
    int64_t seed, points, won;
    if (!text_to_int(words[4], 0, UINT32_MAX, &seed) ||
        !text_to_int(words[5], INT32_MIN, INT32_MAX, &points) ||
        !text_to_int(words[6], 0, INT32_MAX, &won))
        return false;
    *score =
        (struct score){word_of(words[0]), word_of(words[1]), word_of(words[2]), word_of(words[3]),
                       (uint32_t)seed,    (int32_t)points,   (int32_t)won};
    return true;
}

struct scores scores_read(void)
{
    struct scores scores = {0};
    struct buffer path = {0}, text = {0};
    struct error error;
    struct score score;
    if (store_path(&path, "scores", &error) &&
        text_read_file(path.data, 16 * TEXT_MAP_LIMIT, &text, &error))
        for (char *rest = text.data, *line; (line = text_next_line(&rest));)
            if (read_score(line, &score))
                *LIST_PUSH(scores.all) = score;
    buffer_free(&path);
    buffer_free(&text);
    return scores;
}

struct score scores_best(const struct scores *scores, const char *game, const char *map,
                         const char *preset)
{
    struct score best = {0};
    for (int32_t i = 0; i < scores->all.count; i++) {
        const struct score *score = &scores->all.items[i];
        if (strcmp(score->game.text, game) != 0 || strcasecmp(score->map.text, map) != 0 ||
            (preset && strcmp(score->preset.text, preset) != 0))
            continue;
        best.points = int_max(best.points, score->points);
        best.won = int_max(best.won, score->won);
    }
    return best;
}
