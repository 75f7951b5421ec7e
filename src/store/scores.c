#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"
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

/* Returns 0 or an errno. */
static int append(int file, const struct score *score)
{
    flock(file, LOCK_EX);
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    if (size > 0 && pread(file, &last, 1, size - 1) != 1)
        return errno;
    struct buffer text = {0};
    buffer_printf(&text, "%s%s %s %s %s %" PRIu32 " %d %d\n",
                  size == 0      ? "ponder scores 1\n"
                  : last == '\n' ? ""
                                 : "\n",
                  score->date.text, score->game.text, score->map.text, score->preset.text,
                  score->seed, score->points, score->won);
    const int failure = file_write(file, &text) ? 0 : errno;
    buffer_free(&text);
    return failure && ftruncate(file, size) != 0 ? errno : failure;
}

bool scores_add(const struct score *score, struct error *error)
{
    struct buffer path = {0};
    bool ok = store_prepare(&path, "scores", error);
    if (ok) {
        const int file = open(path.data, O_RDWR | O_CREAT | O_APPEND, 0666);
        const int failure = file < 0 ? errno : append(file, score);
        ok = !failure || error_at(error, path.data, 0, "%s", strerror(failure));
        if (file >= 0)
            close(file);
    }
    buffer_free(&path);
    return ok;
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
        if (strcmp(score->game.text, game) != 0 || strcmp(score->map.text, map) != 0 ||
            (preset && strcmp(score->preset.text, preset) != 0))
            continue;
        best.points = int_max(best.points, score->points);
        best.won = int_max(best.won, score->won);
    }
    return best;
}
