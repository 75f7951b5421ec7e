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
#include "run/rooms.h"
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
    const struct way_on *way = &run->taken;
    buffer_printf(
        text,
        MAGIC
        " %d\ndaily %d\nrank %d\nfloor %d\ndepth %d\ntries %d\nhearts %d\ncoins %d\npoints %d\n",
        FORMAT, run->daily, run->rank, run->floor, run->depth, run->tries, run->hearts, run->coins,
        run->points);
    buffer_printf(
        text, "forgiven %d\nendless %d\ncleared %d\nbought %d\nstrides %d\nbent %d\nholder %ld\n",
        run->forgiven, run->endless, run->cleared, run->bought, run->strides, run->keeper_bent,
        (long)getpid());
    buffer_printf(text, "walk %s\nroute %s\nbest_gain %d\nbest_tick %d\nbest %s\n", run->walk.text,
                  run->route.text, run->best.gain, run->best.tick, run->best.text.text);
    for (int32_t card = 0; card < CARD_COUNT; card++)
        if (run->cards[card] > 0)
            buffer_printf(text, "card %s %d\n", cards[card].name, run->cards[card]);
    for (const struct bonus *bonus = run->bonuses.items;
         bonus && bonus < run->bonuses.items + run->bonuses.count; bonus++)
        buffer_printf(text, "bonus %s %s %s\n", bonus->game->name, bonus->setting.text,
                      bonus->title.text);
    for (const struct game_relic *held = run->relics.items;
         held && held < run->relics.items + run->relics.count; held++)
        buffer_printf(text, "relic %s %s\n", held->game ? held->game->name : "all",
                      held->relic->name);
    if (way->kind != ROOM_NONE)
        buffer_printf(text, "taken %s %d %d %d %d %s %s %s %s %s\n", room_kind_names[way->kind],
                      way->room, way->depth, way->points, way->risk,
                      way->game ? way->game->name : "-", way->elite ? way->elite->name : "-",
                      way->card == NO_CARD ? "-" : cards[way->card].name,
                      way->reward.game ? way->reward.game->name : "all",
                      way->reward.relic ? way->reward.relic->name : "-");
    if (run->recording.text[0])
        buffer_printf(text, "match %s\n", run->recording.text);
}

/* "GAME NAME", where the game may be "all". */
static bool find_relic(const struct run *run, char *text, struct game_relic *found,
                       struct error *error)
{
    const char *name = text_next_word(&text);
    const bool common = name && strcmp(name, "all") == 0;
    const struct game *game = common ? NULL : catalog_find(run->games, name ? name : "", error);
    if (!game && !common)
        return false;
    const struct relic *relics = game ? game->run.relics : common_relics;
    const int32_t index = TABLE_NEED(relics, text_trim(text), "relic", error);
    *found = (struct game_relic){game, index < 0 ? NULL : &relics[index]};
    return index >= 0;
}

/* KIND ROOM DEPTH POINTS RISK GAME ELITE CARD, and a relic; with "-" for none. */
static bool read_taken(struct run *run, char *text, struct error *error)
{
    static const int32_t limits[] = {ROOM_LIMIT - 1, 4 * DEPTH_LIMIT + 1, INT32_MAX, RUN_HEARTS};
    const char *words[8];
    int64_t numbers[COUNT(limits)];
    for (int32_t i = 0; i < COUNT(words); i++)
        if (!(words[i] = text_next_word(&text)) ||
            (i > 0 && i <= COUNT(limits) &&
             !text_to_int(words[i], 0, limits[i - 1], &numbers[i - 1])))
            return error_set(
                error,
                "expected a room's kind, four numbers, a game, an elite, a card and a relic");
    const int32_t kind = TABLE_NEED(room_kind_names, words[0], "kind of room", error);
    const struct game *game =
        kind < 0 || kind >= ROOM_SHOP ? NULL : catalog_find(run->games, words[5], error);
    if (kind < 0 || (kind < ROOM_SHOP && !game))
        return false;
    const int32_t elite = game ? TABLE_NEED(game->run.elites, words[6], "elite", error) : -1;
    if (elite < 0 && *words[6] != '-')
        return false;
    const int32_t card = TABLE_NEED(cards, words[7], "card", error);
    run->taken = (struct way_on){game,
                                 elite < 0 ? NULL : &game->run.elites[elite],
                                 {0},
                                 (int32_t)numbers[2],
                                 (enum room_kind)kind,
                                 (int32_t)numbers[0],
                                 (int32_t)numbers[1],
                                 card,
                                 (int32_t)numbers[3]};
    if (kind == ROOM_FIRST && !game->run.first_room)
        return error_set(error, "%s has no first room", game->name);
    return (card >= 0 || *words[7] == '-') && (strcmp(text_trim(text), "all -") == 0 ||
                                               find_relic(run, text, &run->taken.reward, error));
}

static bool read_card(struct run *run, char *text, struct error *error)
{
    const char *name = text_next_word(&text);
    const int32_t card = TABLE_NEED(cards, name ? name : "", "card", error);
    int64_t level;
    if (card < 0 || !text_to_int(text_trim(text), 1, CARD_LEVEL_LIMIT, &level))
        return card >= 0 && error_set(error, "expected a level from 1 to %d", CARD_LEVEL_LIMIT);
    run->cards[card] = (int32_t)level;
    return true;
}

static bool read_relic(struct run *run, char *text, struct error *error)
{
    return find_relic(run, text, LIST_PUSH(run->relics), error);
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

static bool read_line(struct run *run, char *line, struct error *error)
{
    const struct {
        const char *name;
        int32_t low, high, *number;
        bool *flag;
    } keys[] = {
        {"daily", 0, 1, NULL, &run->daily},
        {"depth", 1, DEPTH_LIMIT, &run->depth, NULL},
        {"rank", 0, RANK_LIMIT, &run->rank, NULL},
        {"floor", 1, DEPTH_LIMIT, &run->floor, NULL},
        {"tries", 0, INT16_MAX, &run->tries, NULL},
        {"hearts", 1, RUN_HEARTS, &run->hearts, NULL},
        {"coins", 0, INT16_MAX, &run->coins, NULL},
        {"cleared", 0, 1 << ROOM_LIMIT, &run->cleared, NULL},
        {"bought", 0, 1 << WARE_LIMIT, &run->bought, NULL},
        {"strides", 0, 999, &run->strides, NULL},
        {"bent", 0, 1, NULL, &run->keeper_bent},
        {"best_gain", 0, 100, &run->best.gain, NULL},
        {"best_tick", 0, TICK_LIMIT, &run->best.tick, NULL},
        {"points", 0, INT32_MAX, &run->points, NULL},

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
    if (strcmp(key, "taken") == 0 || strcmp(key, "card") == 0)
        return (*key == 't' ? read_taken : read_card)(run, line, error);
    if (strcmp(key, "walk") == 0 || strcmp(key, "route") == 0 || strcmp(key, "best") == 0) {
        text_make_safe(line);
        *(*key == 'w'   ? &run->walk
          : *key == 'r' ? &run->route
                        : &run->best.text) = line_of("%s", line);
        return true;
    }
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
    struct run_door door = {.format = (int32_t)format, .way = -1};
    for (int32_t number = 2; (line = text_next_line(&text)); number++)
        if (format < FORMAT
                ? !run_door_pass(&door, run, line, error) || !read_line(run, door.line.text, error)
                : !read_line(run, line, error))
            return error_place(error, path, number);
    if (format < FORMAT && !read_line(run, run_door_close(&door, run), error))
        return error_place(error, path, 0);
    return true;
}

enum run_file run_load(struct run *run, struct error *error)
{
    struct buffer path = {0}, text = {0};
    const struct run fresh = run_at_start(run);
    enum run_file found = RUN_NONE;
    run_free(run);
    *run = fresh;
    if (store_path(&path, file_name(run).text, error) && !file_is_vacant(path.data)) {
        memset(run->cards, 0, sizeof run->cards);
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
            latest = run_at_start(&other);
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
    struct run saved = run_at_start(run);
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
