/* What is typed after / and :. */
#include <string.h>

#include "core/file.h"
#include "core/text.h"
#include "store/store.h"
#include "view/session.h"

/* On failure each leaves a message, and may move `*at` to the mistake. */
typedef bool command(struct session *session, const char *text, int32_t *at, struct error *error);

static bool search(struct session *session, const char *text, int32_t *at, struct error *error)
{
    struct inspector *inspector = &session->inspector;
    struct condition *condition =
        *text ? condition_new(session->timeline->match, text, at, error) : inspector->search;
    if (*text && !condition)
        return false;
    if (condition != inspector->search)
        condition_free(inspector->search);
    inspector->search = condition;
    inspector_search(session);
    return true;
}

/* A tick, or a time such as 1:30 or 0:05.5. */
static bool go_to(struct session *session, const char *text, int32_t *at, struct error *error)
{
    struct line minutes = line_of("%s", text);
    char *colon = strchr(minutes.text, ':');
    int64_t whole;
    fix seconds = 0;
    *at = 0;
    if (colon)
        *colon = '\0';
    if (!text_to_int(minutes.text, 0, colon ? 24 * 60 : TICK_LIMIT, &whole) ||
        (colon && (!fix_parse(colon + 1, &seconds) || seconds < 0 || seconds >= FIX(60))))
        return error_set(error, "goto needs a tick, or a time such as 1:30");
    inspector_goto(session, colon ? fix_round((fix_of(whole * 60) + seconds) * TICKS_PER_SECOND)
                                  : (int32_t)whole);
    return true;
}

static bool add_break(struct session *session, const char *text, int32_t *at, struct error *error)
{
    if (!session_break(session, text, at, error))
        return false;
    session_say(session, "Breakpoint %d is set: p plays up to it, c runs to it.",
                session->breakpoints.count);
    return true;
}

static bool clear_breaks(struct session *session, const char *text, int32_t *at,
                         struct error *error)
{
    *at = 0;
    if (*text)
        return error_set(error, "clear takes nothing: it removes every breakpoint");
    session_clear_breaks(session);
    session_say(session, "No breakpoints are left.");
    return true;
}

static bool set(struct session *session, const char *text, int32_t *at, struct error *error)
{
    struct edit edit;
    struct line setting = line_of("%s", text);
    char *space = strchr(setting.text, ' ');
    if (space && !strchr(text, '='))
        *space = '=';
    *at = (int32_t)strlen(text);
    if (!edit_parse(session->setup, EDIT_SET, setting.text, &edit, error))
        return false;
    whatif_edit(session, &edit, 1);
    return true;
}

static bool take_over(struct session *session, const char *text, int32_t *at, struct error *error)
{
    struct edit edit = {.index = session->inspector.agent};
    *at = 0;
    if (*text &&
        !edit_parse(session->setup, EDIT_SEAT, line_of("%s person", text).text, &edit, error))
        return false;
    whatif_take_over(session, edit.index);
    return true;
}

static bool release(struct session *session, const char *text, int32_t *at, struct error *error)
{
    *at = 0;
    if (*text)
        return error_set(error, "release takes nothing: it hands your seats to the brains");
    whatif_take_over(session, NOBODY);
    return true;
}

static bool save(struct session *session, const char *text, int32_t *at, struct error *error)
{
    struct recording_notes notes = session->options.notes;
    struct buffer path = {0};
    const bool is_path = strpbrk(text, "/.");
    *at = 0;
    if (session->options.kiosk && *text)
        return error_set(error, "no file name can be typed here: save alone keeps the match");
    if (session->timeline->branched_at != NO_BRANCH)
        notes.purpose = PURPOSE_BRANCH;
    const struct line name = line_of("%s-%lu-%d", session->setup->game->name,
                                     (unsigned long)session->setup->seed, session->timeline->end);
    if (is_path)
        buffer_put(&path, text);
    bool saved = is_path || store_named_path(&path, *text ? text : name.text, error);
    if (saved && !file_is_vacant(path.data))
        saved = error_set(error, "that exists already, and is left as it is");
    saved = saved && recorder_save(session->timeline, path.data, notes, error);
    if (saved)
        session_say(session, "Saved as %s", session->options.kiosk ? name.text : path.data);
    buffer_free(&path);
    return saved;
}

static const struct {
    const char *name;
    command *run;
} commands[] = {
    {"goto", go_to},         {"break", add_break}, {"clear", clear_breaks}, {"set", set},
    {"takeover", take_over}, {"release", release}, {"save", save},          {NULL, NULL},
};

void typed_run(struct session *session, char sign)
{
    struct line line = session->prompt.text;
    char *rest = line.text;
    struct error error;
    int32_t at = 0;
    command *run = search;
    if (sign == ':') {
        const char *name = text_next_word(&rest);
        session->done = name && (strcmp(name, "q") == 0 || strcmp(name, "quit") == 0);
        if (!name || session->done)
            return;
        const int32_t index = TABLE_NEED(commands, name, "command", &error);
        run = index < 0 ? NULL : commands[index].run;
    }
    rest = text_trim(rest);
    if (run && run(session, rest, &at, &error))
        return;
    session_say(session, "%.190s", error.text);
    /* A query stays open for mending, with the cursor on the mistake. */
    if (run == search || run == add_break)
        prompt_point(&session->prompt, sign, (int32_t)(rest - line.text) + at);
}
