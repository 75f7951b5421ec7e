#include "run/run_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/file.h"
#include "core/text.h"
#include "match/catalog.h"
#include "run/run_door.h"
#include "store/store.h"

#define MAGIC "ponder gauntlet"

enum { FORMAT = 3, DEPTH_LIMIT = 5000, FILE_LIMIT = 1 << 20, SLOT_LIMIT = 1000 };

static struct line file_name(const struct run *run)
{
    return line_of(run->slot > 0 ? "gauntlets/%s-%" PRIu32 "-%d" : "gauntlets/%s-%" PRIu32,
                   run_scope(run), run->seed, run->slot);
}

static void put_run(struct buffer *text, const struct run *run)
{
    buffer_printf(text,
                  MAGIC
                  " %d\ndaily %d\ndepth %d\nway %d\npoints %d\nfocus %d\nforgiven %d\nendless %d\n",
                  FORMAT, run->daily, run->depth, run->way, run->points, run->spare_focus,
                  run->forgiven, run->endless);
    buffer_printf(text, "holder %ld\n", (long)getpid());
    for (const struct bonus *bonus = run->bonuses.items;
         bonus < run->bonuses.items + run->bonuses.count; bonus++)
        buffer_printf(text, "bonus %s %s %s\n", bonus->game->name, bonus->setting.text,
                      bonus->title.text);
    for (int32_t i = 0; i < run->relics.count; i++)
        buffer_printf(text, "relic %s %s\n",
                      run->relics.items[i].game ? run->relics.items[i].game->name : "all",
                      run->relics.items[i].relic->name);
    if (run->taken.game)
        buffer_printf(text, "taken %s %d %s %s\n", run->taken.game->name, run->taken.points,
                      run->taken.elite ? run->taken.elite->name : "-",
                      run->taken.reward.relic ? run->taken.reward.relic->name : "-");
    if (run->recording.text[0])
        buffer_printf(text, "match %s\n", run->recording.text);
}

static bool read_relic(struct run *run, char *text, struct error *error)
{
    const char *name = text_next_word(&text);
    const bool common = name && strcmp(name, "all") == 0;
    const struct game *game = common ? NULL : catalog_find(run->games, name ? name : "", error);
    if (!game && !common)
        return false;
    const struct relic *relics = game ? game->run.relics : common_relics;
    const int32_t index = TABLE_NEED(relics, text_trim(text), "relic", error);
    if (index >= 0)
        *LIST_PUSH(run->relics) = (struct game_relic){game, &relics[index]};
    return index >= 0;
}

/* GAME KNOB+=CHANGE TITLE */
static bool read_bonus(struct run *run, char *text, struct error *error)
{
    const char *name = text_next_word(&text), *setting = text_next_word(&text);
    if (!setting || !strstr(setting, "+="))
        return error_set(error, "expected a game, KNOB+=CHANGE and a title");
    const struct game *game = catalog_find(run->games, name, error);
    if (game)
        *LIST_PUSH(run->bonuses) = (struct bonus){game, word_of(setting), word_of(text_trim(text))};
    return game;
}

/* GAME POINTS ELITE RELIC, with "-" for none. */
static bool read_taken(struct run *run, char *text, struct error *error)
{
    const char *name = text_next_word(&text), *points = text_next_word(&text),
               *elite = text_next_word(&text), *relic = text_next_word(&text);
    int64_t number;
    if (!relic || !text_to_int(points, 0, INT32_MAX, &number))
        return error_set(error, "expected a game, points, an elite and a relic");
    const struct game *game = catalog_find(run->games, name, error);
    if (!game)
        return false;
    const bool common = TABLE_FIND(common_relics, relic) >= 0;
    const struct relic *relics = common ? common_relics : game->run.relics;
    const int32_t foe = TABLE_NEED(game->run.elites, elite, "elite", error);
    if (foe < 0 && *elite != '-')
        return false;
    const int32_t reward = TABLE_NEED(relics, relic, "relic", error);
    run->taken = (struct way_on){game,
                                 foe < 0 ? NULL : &game->run.elites[foe],
                                 {common ? NULL : game, reward < 0 ? NULL : &relics[reward]},
                                 (int32_t)number};
    return reward >= 0 || *relic == '-';
}

static bool read_line(struct run *run, char *line, struct error *error)
{
    const struct {
        const char *name;
        int32_t low, high, *number;
        bool *flag;
    } keys[] = {
        {"daily", 0, 1, NULL, &run->daily},
        {"depth", 1, DEPTH_LIMIT, &run->depth, NULL},
        {"way", -1, WAY_LIMIT - 1, &run->way, NULL},
        {"points", 0, INT32_MAX, &run->points, NULL},
        {"focus", 0, 99, &run->spare_focus, NULL},
        {"forgiven", 0, 1, NULL, &run->forgiven},
        {"endless", 0, 1, NULL, &run->endless},
        {"holder", 0, INT32_MAX, &run->holder, NULL},
        {NULL, 0, 0, NULL, NULL},
    };
    const char *key = text_next_word(&line);
    int64_t number;
    line = text_trim(line);
    if (!key)
        return true;
    if (strcmp(key, "taken") == 0)
        return read_taken(run, line, error);
    if (strcmp(key, "relic") == 0 || strcmp(key, "bonus") == 0)
        return (*key == 'r' ? read_relic : read_bonus)(run, line, error);
    const int32_t index = TABLE_FIND(keys, key);
    if (strcmp(key, "match") == 0 && !strchr(line, '/'))
        run->recording = line_of("%s", line);
    else if (index < 0 || !text_to_int(line, keys[index].low, keys[index].high, &number))
        return error_set(error, "cannot read '%.30s %.30s'", key, line);
    else if (keys[index].flag)
        *keys[index].flag = number;
    else
        *keys[index].number = (int32_t)number;
    return true;
}

static bool read_run(struct run *run, const char *path, char *text, struct error *error)
{
    char *line = text_next_line(&text);
    int64_t format;
    if (!line || strncmp(line, MAGIC, strlen(MAGIC)) != 0 ||
        !text_to_int(text_trim(line + strlen(MAGIC)), 1, FORMAT, &format))
        return error_at(error, path, 1, "expected '" MAGIC "' and a format from 1 to %d", FORMAT);
    struct run_door door = {.format = (int32_t)format};
    for (int32_t number = 2; (line = text_next_line(&text)); number++)
        if (!run_door_pass(&door, run, line, error) || !read_line(run, door.line.text, error))
            return error_place(error, path, number);
    if (format < FORMAT && !read_line(run, run_door_close(&door, run), error))
        return error_place(error, path, 0);
    return true;
}

/* The same run, before anything has happened in it. */
static struct run start_of(const struct run *run)
{
    return (struct run){run->games, run->only,  run->seed, run->daily,
                        run->slot,  .depth = 1, .way = -1};
}

enum run_file run_load(struct run *run, struct error *error)
{
    struct buffer path = {0}, text = {0};
    const struct run fresh = start_of(run);
    enum run_file found = RUN_NONE;
    run_free(run);
    *run = fresh;
    if (store_path(&path, file_name(run).text, error) && !file_is_vacant(path.data)) {
        const bool ok = text_read_file(path.data, FILE_LIMIT, &text, error) &&
                        read_run(run, path.data, text.data, error);
        found = ok ? RUN_OK : RUN_FAILED;
        run->written = file_written(path.data);
    }
    buffer_free(&path);
    buffer_free(&text);
    return found;
}

static bool is_being_played(const struct run *run)
{
    return run->holder > 0 && run->holder != getpid() &&
           (kill(run->holder, 0) == 0 || errno == EPERM);
}

/* Reads "SCOPE-SEED" or "SCOPE-SEED-SLOT". */
static bool identify(struct run *run, const char *file)
{
    struct line name = line_of("%s", file);
    char *dash = strchr(name.text, '-'), *second = dash ? strchr(dash + 1, '-') : NULL;
    int64_t seed, slot = 0;
    if (second)
        *second = '\0';
    if (!dash || !text_to_int(dash + 1, 0, UINT32_MAX, &seed) ||
        (second && !text_to_int(second + 1, 1, SLOT_LIMIT, &slot)))
        return false;
    *dash = '\0';
    run->seed = (uint32_t)seed;
    run->slot = (int32_t)slot;
    run->only = catalog_find(run->games, name.text, NULL);
    return run->only ? run->only->run.settings != NULL : strcmp(name.text, "all") == 0;
}

bool run_load_latest(struct run *run, bool any_scope, bool shared)
{
    struct buffer folder = {0};
    struct error error;
    struct run latest = {0};
    DIR *entries = store_path(&folder, "gauntlets/", &error) ? opendir(folder.data) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        struct run other = {.games = run->games};
        if (identify(&other, entry->d_name) && (any_scope || other.only == run->only) &&
            run_load(&other, &error) == RUN_OK && other.written > latest.written &&
            !(shared && is_being_played(&other))) {
            latest = start_of(&other);
            latest.written = other.written;
        }
        run_free(&other);
    }
    if (entries)
        closedir(entries);
    buffer_free(&folder);
    if (latest.written == 0)
        return false;
    run_free(run);
    *run = latest;
    return run_load(run, &error) == RUN_OK;
}

/* Keeps other processes from looking and writing in between. Close it to let go; it may be -1. */
static int lock_runs(void)
{
    struct buffer path = {0};
    struct error ignored;
    const int folder =
        store_prepare(&path, "gauntlets/", &ignored) ? open(path.data, O_RDONLY) : -1;
    if (folder >= 0)
        flock(folder, LOCK_EX);
    buffer_free(&path);
    return folder;
}

static enum run_file unlock_runs(int lock, enum run_file result)
{
    if (lock >= 0)
        close(lock);
    return result;
}

static enum run_file write_run(struct run *run, struct error *error)
{
    struct buffer path = {0}, text = {0};
    put_run(&text, run);
    const bool ok =
        store_path(&path, file_name(run).text, error) && file_replace(path.data, &text, error);
    if (ok)
        run->holder = getpid();
    run->claimed |= ok;
    buffer_free(&path);
    buffer_free(&text);
    return ok ? RUN_OK : RUN_FAILED;
}

enum run_file run_claim(struct run *run, bool shared, struct error *error)
{
    const int lock = lock_runs();
    struct error ignored; /* the next save will say it */
    enum run_file found;
    while ((found = run_load(run, error)) == RUN_OK && shared && is_being_played(run) &&
           run->slot < SLOT_LIMIT)
        run->slot++;
    if (found != RUN_FAILED)
        write_run(run, &ignored);
    return unlock_runs(lock, found);
}

/* If the claim could not be written, the file must still be as it was read. */
enum run_file run_check(const struct run *run)
{
    struct run saved = start_of(run);
    struct error ignored;
    const enum run_file found = run_load(&saved, &ignored);
    const bool own = run->claimed ? found == RUN_OK && saved.holder == run->holder
                                  : saved.written == run->written;
    run_free(&saved);
    return own ? RUN_OK : RUN_GONE_ON;
}

enum run_file run_save(struct run *run, struct error *error)
{
    const int lock = lock_runs();
    return unlock_runs(lock, run_check(run) == RUN_OK ? write_run(run, error) : RUN_GONE_ON);
}

enum run_file run_remove(struct run *run)
{
    const int lock = lock_runs();
    struct buffer path = {0};
    struct error ignored;
    const enum run_file held = run_check(run);
    if (held == RUN_OK && store_path(&path, file_name(run).text, &ignored))
        unlink(path.data);
    buffer_free(&path);
    return unlock_runs(lock, held);
}
