#include "view/keymap.h"

#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/names.h"
#include "core/text.h"
#include "view/keys.h"

enum { BINDING_LIMIT = 128, FILE_LIMIT = 64 * 1024 };

struct keymap {
    struct {
        int32_t typed, meant;
    } bindings[BINDING_LIMIT];
    int32_t count;
};

static struct keymap in_force;

static const struct {
    const char *name;
    int32_t key;
} named_keys[] = {
    {"Space", ' '},
    {"Enter", PRESS_ENTER},
    {"Tab", PRESS_TAB},
    {"Esc", PRESS_ESCAPE},
    {"Backspace", PRESS_BACKSPACE},
    {"Up", PRESS_UP},
    {"Down", PRESS_DOWN},
    {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"PgUp", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"Delete", PRESS_DELETE},
    {"Hash", '#'},
    {"Equals", '='},
    {NULL, 0},
};

static bool read_key(char *word, int32_t *key, struct error *error)
{
    const char *rest = word = text_trim(word);
    *key = *word ? (int32_t)text_next_code(&rest) : 0;
    if (*word && !*rest)
        return true;
    const int32_t index = TABLE_NEED(named_keys, word, "key", error);
    *key = index < 0 ? 0 : named_keys[index].key;
    return index >= 0;
}

static bool read_binding(struct keymap *keymap, char *line, struct error *error)
{
    line[strcspn(line, "#")] = '\0';
    char *sign = strchr(line, '=');
    if (!sign)
        return !*text_trim(line) ||
               error_set(error,
                         "expected the key that you type, '=', and the key that it stands for");
    if (keymap->count == BINDING_LIMIT)
        return error_set(error, "more than the limit of %d keys", BINDING_LIMIT);
    *sign = '\0';
    const int32_t at = keymap->count++;
    return read_key(line, &keymap->bindings[at].typed, error) &&
           read_key(sign + 1, &keymap->bindings[at].meant, error);
}

bool keymap_parse(const char *name, const char *text, struct error *error)
{
    struct keymap keymap = {0};
    struct buffer copy = {0};
    bool ok = true;
    buffer_put(&copy, text);
    char *rest = copy.data, *line;
    for (int32_t number = 1; ok && (line = text_next_line(&rest)); number++)
        ok = read_binding(&keymap, line, error) || error_place(error, name, number);
    buffer_free(&copy);
    if (ok)
        in_force = keymap;
    return ok;
}

bool keymap_load(struct error *error)
{
    const char *folder = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    struct buffer path = {0}, text = {0};
    if (folder && *folder == '/')
        buffer_printf(&path, "%s/ponder/keys", folder);
    else
        buffer_printf(&path, "%s/.config/ponder/keys", home ? home : "");
    const bool ok =
        file_written(path.data) == 0 || (text_read_file(path.data, FILE_LIMIT, &text, error) &&
                                         keymap_parse(path.data, buffer_text(&text), error));
    buffer_free(&path);
    buffer_free(&text);
    return ok;
}

/* The letter on the same key of a QWERTY keyboard, for the usual Russian and Greek layouts. */
static int32_t as_latin(int32_t key)
{
    static const char latin[] = "qwertyuiopasdfghjklzxcvbnm,.QWERTYUIOPASDFGHJKLZXCVBNM<>";
    static const uint32_t layouts[][sizeof latin] = {
        U"йцукенгшщзфывапролдячсмитьбюЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ",
        U"qςερτυθιοπασδφγηξκλζχψωβνμ,.QWΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ<>",
    };
    for (int32_t layout = 0; layout < COUNT(layouts); layout++)
        for (int32_t i = 0; latin[i]; i++)
            if (layouts[layout][i] == (uint32_t)key)
                return latin[i];
    return key;
}

int32_t keymap_apply(int32_t key)
{
    for (int32_t i = in_force.count - 1; i >= 0; i--)
        if (in_force.bindings[i].typed == key)
            return in_force.bindings[i].meant;
    return as_latin(key);
}

static int32_t typed_for(int32_t meant)
{
    int32_t typed = meant;
    for (int32_t i = 0; i < in_force.count; i++)
        typed = in_force.bindings[i].meant == meant ? in_force.bindings[i].typed : typed;
    return typed;
}

static void add_typed(struct buffer *out, int32_t meant)
{
    const int32_t typed = typed_for(meant);
    for (int32_t i = 0; typed != meant && named_keys[i].name; i++)
        if (named_keys[i].key == typed) {
            buffer_put(out, named_keys[i].name);
            return;
        }
    buffer_code(out, (uint32_t)typed);
}

/* The key that the word names, if the file has moved it; or else 0. */
static int32_t moved_key(const char *word)
{
    for (int32_t i = 0; named_keys[i].name; i++)
        if (strcmp(named_keys[i].name, word) == 0 &&
            typed_for(named_keys[i].key) != named_keys[i].key)
            return named_keys[i].key;
    return 0;
}

struct line keymap_spell(const char *text)
{
    static const char *const runs[] = {"wasd", "hjkl", "yubn", NULL};
    struct buffer out = {0};
    while (in_force.count > 0 && *text) {
        const size_t length = 1 + (*text == ' ' ? 0 : strcspn(text + 1, " ,"));
        const struct line word = line_of("%.*s", (int)length, text);
        const bool keys = (length == 1 && *text > ' ' && (*text != ',' || text[1] != ' ')) ||
                          TABLE_FIND(runs, word.text) >= 0;
        if (moved_key(word.text))
            add_typed(&out, moved_key(word.text));
        else if (!keys)
            buffer_put(&out, word.text);
        for (size_t i = 0; keys && i < length; i++)
            add_typed(&out, text[i]);
        text += length;
    }
    const struct line line = line_of("%s%s", buffer_text(&out), text);
    buffer_free(&out);
    return line;
}
