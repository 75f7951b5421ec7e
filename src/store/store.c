#include "store/store.h"

#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"
#include "core/text.h"

#define SUFFIX ".ponder"

static bool put_folder(struct buffer *path, struct error *error)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/') {
        buffer_printf(path, "%s/ponder", state);
        return true;
    }
    const struct passwd *user = home && *home ? NULL : getpwuid(getuid());
    if (!user && !(home && *home))
        return error_set(error, "there is no home folder");
    buffer_printf(path, "%s/.local/state/ponder", user ? user->pw_dir : home);
    return true;
}

bool store_path(struct buffer *path, const char *name, struct error *error)
{
    if (!put_folder(path, error))
        return false;
    buffer_printf(path, "/%s", name);
    return true;
}

bool store_prepare(struct buffer *path, const char *name, struct error *error)
{
    if (!store_path(path, name, error))
        return false;
    char *slash = strrchr(path->data, '/');
    *slash = '\0';
    const bool made = file_make_folder(path->data, error);
    *slash = '/';
    return made;
}

bool store_named_path(struct buffer *path, const char *name, struct error *error)
{
    if (!*name || name[strspn(name, TEXT_PLAIN_NAME)] || strlen(name) > STORE_NAME_LIMIT)
        return error_set(error, "a name has 1 to %d letters, digits, '-' and '_'",
                         STORE_NAME_LIMIT);
    return store_prepare(path, line_of("saved/%s" SUFFIX, name).text, error);
}

static struct word head_value(const char *head, const char *key)
{
    const struct line start = line_of("\n%s ", key);
    const char *found = strstr(head, start.text);
    const char *value = found ? found + strlen(start.text) : "";
    struct line line = line_of("%.*s", (int)strcspn(value, "\r\n"), value);
    text_make_safe(line.text);
    return word_of(strrchr(line.text, '/') ? strrchr(line.text, '/') + 1 : line.text);
}

static void read_tail(struct stored *stored, int file, off_t size)
{
    char tail[257] = "";
    const ssize_t got = pread(file, tail, sizeof tail - 1, (off_t)fix_max(0, size - 256));
    tail[fix_max(0, got)] = '\0';
    char *rest = tail;
    text_next_line(&rest);
    for (char *line; (line = text_next_line(&rest));) {
        stored->ticks =
            int_max(stored->ticks, (int32_t)fix_clamp(strtol(line, NULL, 10), 0, TICK_LIMIT));
        if (strstr(line, " :end ") || strstr(line, " :hash "))
            stored->finished = strstr(line, " :end ");
    }
}

static bool read_ends(struct stored *stored)
{
    const int file = open(stored->path.data, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (file < 0)
        return false;
    char head[8193] = "";
    struct stat status;
    const bool ok = fstat(file, &status) == 0 && read(file, head, sizeof head - 1) > 0 &&
                    strncmp(head, RECORDING_MAGIC, strlen(RECORDING_MAGIC)) == 0;
    if (ok) {
        stored->written = file_written(stored->path.data);
        stored->game = head_value(head, "game");
        stored->map = head_value(head, "map");
        stored->person = strcmp(head_value(head, "person").text, "yes") == 0;
        stored->purpose =
            (enum purpose)int_max(0, TABLE_FIND(purpose_names, head_value(head, "purpose").text));
        read_tail(stored, file, status.st_size);
    }
    close(file);
    return ok;
}

static void list_folder(struct stored_list *list, const char *name, bool named)
{
    struct buffer folder = {0};
    struct error error;
    DIR *entries = store_path(&folder, name, &error) ? opendir(folder.data) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (!dot || strcmp(dot, SUFFIX) != 0)
            continue;
        struct stored stored = {.named = named};
        stored.name = line_of("%.*s", (int)(dot - entry->d_name), entry->d_name);
        buffer_printf(&stored.path, "%s/%s", folder.data, entry->d_name);
        if (read_ends(&stored))
            *LIST_PUSH(list->all) = stored;
        else
            buffer_free(&stored.path);
    }
    if (entries)
        closedir(entries);
    buffer_free(&folder);
}

static int newest_first(const void *a, const void *b)
{
    const struct stored *first = a, *second = b;
    const int32_t order = int_sign(second->written - first->written);
    return order ? order : strcmp(second->name.text, first->name.text);
}

struct stored_list store_list(void)
{
    struct stored_list list = {0};
    list_folder(&list, "matches", false);
    list_folder(&list, "saved", true);
    if (list.all.count > 0)
        qsort(list.all.items, (size_t)list.all.count, sizeof *list.all.items, newest_first);
    return list;
}

void store_list_free(struct stored_list *list)
{
    for (int32_t i = 0; i < list->all.count; i++)
        buffer_free(&list->all.items[i].path);
    free(list->all.items);
    *list = (struct stored_list){0};
}

const struct stored *store_unfinished(const struct stored_list *list, const struct game *game)
{
    for (int32_t i = 0; i < list->all.count; i++) {
        const struct stored *stored = &list->all.items[i];
        if (!stored->named && !stored->finished && stored->purpose != PURPOSE_GAUNTLET &&
            (!game || strcmp(game->name, stored->game.text) == 0))
            return stored;
    }
    return NULL;
}

void store_prune(void)
{
    struct stored_list list = store_list();
    for (int32_t i = 0, finished = 0; i < list.all.count; i++) {
        const struct stored *stored = &list.all.items[i];
        if (stored->finished && !stored->named && ++finished > STORE_FINISHED_KEPT)
            unlink(stored->path.data);
    }
    store_list_free(&list);
}

bool store_record(struct timeline *timeline, struct recording_notes notes, struct error *error)
{
    const time_t now = time(NULL);
    struct tm parts;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now, &parts));
    struct buffer path = {0};
    bool ok = true;
    /* The process id keeps two copies apart, and the count one copy's branches. */
    for (int32_t count = 1; ok && (count == 1 || !file_is_vacant(path.data)); count++) {
        buffer_clear(&path);
        const struct line name = line_of("matches/%s-%s-%ld-%d" SUFFIX, stamp,
                                         timeline->setup->game->name, (long)getpid(), count);
        ok = store_prepare(&path, name.text, error);
    }
    ok = ok && recorder_attach(timeline, path.data, notes, error);
    buffer_free(&path);
    return ok;
}
