#include "store/gauntlet.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/text.h"
#include "match/catalog.h"
#include "store/store.h"

#define MAGIC "ponder gauntlet 1"

enum { DEPTH_LIMIT = 5000, FILE_LIMIT = 1 << 20 };

void run_free(struct run *run)
{
    free(run->upgrades.items);
    *run = (struct run){.games = run->games};
}

const struct game *run_game(const struct run *run)
{
    const struct game *game = run->only;
    for (int32_t i = 0, left = run->depth; !run->only && left > 0;
         i = run->games[i + 1] ? i + 1 : 0) {
        game = run->games[i];
        left -= game->gauntlet != NULL;
    }
    return game;
}

int32_t run_points(const struct run *run)
{
    return GAUNTLET_POINTS / 2 * run->depth * (run->depth - 1);
}

const char *run_scope(const struct run *run)
{
    return run->only ? run->only->name : "all";
}

struct setup *run_setup(const struct run *run, struct error *error)
{
    const struct game *game = run_game(run);
    const struct knob *depth = &game->knobs[TABLE_FIND(game->knobs, "depth")];
    struct spec spec = spec_of(game);
    spec.map = "random";
    spec.person = true;
    spec.seed = dice_draw(run->seed, 0, 0, hash_text("gauntlet"), run->depth) % 1000000;
    if (!spec_set_all(&spec, game->gauntlet, error) ||
        !spec_set(&spec, depth->name, fix_text(knob_clamp(depth, fix_of(run->depth))).text, error))
        return NULL;
    /* An upgrade adds to what the map would have had, and leaves the map as it is. */
    struct setup *plain = setup_new(&spec, error);
    if (!plain)
        return NULL;
    spec.map_text = plain->map_text;
    memcpy(spec.given.knobs, plain->settings.knobs, sizeof spec.given.knobs);
    for (int32_t i = 0; i < run->upgrades.count; i++) {
        const struct upgrade *upgrade = run->upgrades.items[i].upgrade;
        if (run->upgrades.items[i].game != game)
            continue;
        const int32_t knob = TABLE_FIND(game->knobs, upgrade->knob);
        spec.given.knobs[knob] =
            knob_clamp(&game->knobs[knob], spec.given.knobs[knob] + upgrade->change);
        spec.given.knob_firm[knob] = true;
    }
    struct setup *setup = setup_new(&spec, error);
    setup_free(plain);
    return setup;
}

int32_t run_offers(const struct run *run, const struct setup *setup,
                   const struct upgrade *offers[GAUNTLET_OFFERS])
{
    const struct game *game = setup->game;
    struct dice_run dice = {run->seed, hash_text("offers") + (uint32_t)run->depth, 0};
    int32_t seen = 0;
    /* A reservoir sample, so that each is as likely as any other. */
    for (const struct upgrade *upgrade = game->upgrades; upgrade && upgrade->name; upgrade++) {
        const int32_t knob = TABLE_FIND(game->knobs, upgrade->knob);
        const fix value = setup->settings.knobs[knob];
        if (knob_clamp(&game->knobs[knob], value + upgrade->change) == value)
            continue;
        const int32_t place = seen < GAUNTLET_OFFERS ? seen : dice_next(&dice, 0, seen);
        if (place < GAUNTLET_OFFERS)
            offers[place] = upgrade;
        seen++;
    }
    return int_min(seen, GAUNTLET_OFFERS);
}

static struct line file_name(const struct run *run)
{
    return line_of("gauntlets/%s-%" PRIu32, run_scope(run), run->seed);
}

bool run_save(const struct run *run, struct error *error)
{
    struct buffer path = {0}, text = {0};
    buffer_printf(&text, MAGIC "\ndaily %d\ndepth %d\n", run->daily, run->depth);
    for (int32_t i = 0; i < run->upgrades.count; i++)
        buffer_printf(&text, "upgrade %s %s\n", run->upgrades.items[i].game->name,
                      run->upgrades.items[i].upgrade->name);
    if (run->recording.text[0])
        buffer_printf(&text, "match %s\n", run->recording.text);
    const bool ok =
        store_prepare(&path, file_name(run).text, error) && file_replace(path.data, &text, error);
    buffer_free(&path);
    buffer_free(&text);
    return ok;
}

void run_remove(const struct run *run)
{
    struct buffer path = {0};
    struct error error;
    if (store_path(&path, file_name(run).text, &error))
        unlink(path.data);
    buffer_free(&path);
}

static bool read_upgrade(struct run *run, char *text, struct error *error)
{
    const char *name = text_next_word(&text);
    const struct game *game = catalog_find(run->games, name ? name : "", error);
    const int32_t index = game ? TABLE_NEED(game->upgrades, text_trim(text), "upgrade", error) : -1;
    if (index >= 0)
        *LIST_PUSH(run->upgrades) = (struct taken_upgrade){game, &game->upgrades[index]};
    return index >= 0;
}

static bool read_line(struct run *run, char *line, struct error *error)
{
    const char *key = text_next_word(&line);
    int64_t number;
    line = text_trim(line);
    if (!key)
        return true;
    if (strcmp(key, "upgrade") == 0)
        return read_upgrade(run, line, error);
    if (strcmp(key, "daily") == 0 && text_to_int(line, 0, 1, &number))
        run->daily = number;
    else if (strcmp(key, "depth") == 0 && text_to_int(line, 1, DEPTH_LIMIT, &number))
        run->depth = (int32_t)number;
    else if (strcmp(key, "match") == 0 && !strchr(line, '/'))
        run->recording = line_of("%s", line);
    else
        return error_set(error, "cannot read '%.30s %.30s'", key, line);
    return true;
}

static bool read_run(struct run *run, const char *path, char *text, struct error *error)
{
    if (strcmp(text_trim(text_next_line(&text)), MAGIC) != 0)
        return error_at(error, path, 1, "expected '" MAGIC "'");
    char *line;
    for (int32_t number = 2; (line = text_next_line(&text)); number++)
        if (!read_line(run, line, error))
            return error_place(error, path, number);
    return true;
}

enum run_search run_load(struct run *run, struct error *error)
{
    struct buffer path = {0}, text = {0};
    enum run_search found = RUN_NONE;
    run->depth = 1;
    if (store_path(&path, file_name(run).text, error) && !file_is_vacant(path.data)) {
        const bool ok = text_read_file(path.data, FILE_LIMIT, &text, error) &&
                        read_run(run, path.data, text.data, error);
        found = ok ? RUN_FOUND : RUN_DAMAGED;
        run->written = file_written(path.data);
    }
    buffer_free(&path);
    buffer_free(&text);
    return found;
}

/* Reads "SCOPE-SEED". */
static bool identify(struct run *run, const char *file)
{
    struct line name = line_of("%s", file);
    char *dash = strchr(name.text, '-');
    int64_t seed;
    if (!dash || !text_to_int(dash + 1, 0, UINT32_MAX, &seed))
        return false;
    *dash = '\0';
    run->seed = (uint32_t)seed;
    run->only = catalog_find(run->games, name.text, NULL);
    return run->only ? run->only->gauntlet != NULL : strcmp(name.text, "all") == 0;
}

/* The winner is read again: clang-tidy takes a run kept from the loop for a double free. */
bool run_load_latest(struct run *run, bool any_scope)
{
    struct buffer folder = {0};
    struct error error;
    struct run latest = {.games = run->games};
    bool found = false;
    DIR *entries = store_path(&folder, "gauntlets/", &error) ? opendir(folder.data) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        struct run other = {.games = run->games};
        if (identify(&other, entry->d_name) && (any_scope || other.only == run->only) &&
            run_load(&other, &error) == RUN_FOUND && (!found || other.written > latest.written)) {
            latest.only = other.only;
            latest.seed = other.seed;
            latest.written = other.written;
            found = true;
        }
        run_free(&other);
    }
    if (entries)
        closedir(entries);
    buffer_free(&folder);
    if (!found || run_load(&latest, &error) != RUN_FOUND) {
        run_free(&latest);
        return false;
    }
    run_free(run);
    *run = latest;
    return true;
}
