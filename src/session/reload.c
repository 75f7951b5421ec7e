/* Changing a brain's text, and seeing what that changes. */
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/text.h"
#include "session/session.h"
#include "store/store.h"

/* A file stands for its brain wherever that plays; a copy only on the side that it was made for. */
static struct spec spec_with(const struct setup *setup, const struct brain *old,
                             const struct brain *new, int32_t only_side)
{
    struct spec spec = setup_spec(setup);
    struct settings *given = &spec.given;
    struct error ignored; /* the list gets no longer than it was, but for a copy */
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (given->brains[side] == old && (only_side == BOTH_SIDES || only_side == side))
            given->brains[side] = new;
    for (int32_t i = 0; i < given->seating_count; i++) {
        const int32_t agent = setup_find(setup, given->seatings[i].id.text, NULL);
        if (given->seatings[i].brain == old &&
            (only_side == BOTH_SIDES || only_side == setup->seats.items[agent].side))
            given->seatings[i].brain = new;
    }
    given->known_count = 0;
    for (int32_t i = 0; i < setup->settings.known_count; i++)
        settings_add_brain(given, setup->settings.known[i] == old ? new : setup->settings.known[i],
                           &ignored);
    return spec;
}

static struct timeline *play_again(const struct timeline *timeline, const struct setup *setup,
                                   const struct brain *old, const struct brain *new)
{
    struct script script = script_copy(&timeline->script);
    script_start_brains(&script, 0);
    script.remarks.count = 0;
    for (int32_t i = 0; i < script.edits.count; i++)
        if (script.edits.items[i].brain == old)
            script.edits.items[i].brain = new;
    struct timeline *again = timeline_new(setup, &script);
    again->branched_at = 0;
    again->stop = timeline->stop;
    return again;
}

static bool may_reload(const struct session *session, struct error *error)
{
    const enum stakes stakes = session_stakes(session);
    if (session->options.kiosk)
        return error_set(error, "no brain can be edited or reloaded here");
    return stakes == STAKES_NONE || stakes == STAKES_SCORE ||
           error_set(error, "no brain can be changed while this match is on");
}

/* The file that stands for a brain, or NULL. */
static const char *file_of(const struct session *session, const struct brain *brain)
{
    return brain->path                       ? brain->path
           : session->editing.brain == brain ? session->editing.path.data
                                             : NULL;
}

/* A recording does not say where its brains came from, but one's file is often in this folder. */
static bool find_file_here(const struct session *session, const struct brain *brain,
                           struct line *path)
{
    *path = line_of("%s.brain", brain->name);
    return !session->options.kiosk && !file_of(session, brain) && !strchr(brain->name, '/') &&
           *brain->name != '-' && *brain->name != '+' &&
           brain != library_find(session_setup(session)->game, brain->name, NULL) &&
           !file_is_vacant(path->text) && !file_is_stream(path->text);
}

static void use_file(struct editing *editing, const struct brain *brain, const char *path)
{
    buffer_clear(&editing->path);
    buffer_put(&editing->path, path);
    editing->brain = brain;
}

static int32_t line_of_mistake(const char *path, const struct error *error)
{
    const size_t length = strlen(path);
    return strncmp(error->text, path, length) == 0 && error->text[length] == ':'
               ? (int32_t)strtol(error->text + length + 1, NULL, 10)
               : 0;
}

/* Also if it is a file that it uses that has changed. */
static bool differs(const struct game *game, const char *path, const struct brain *brain)
{
    struct error ignored; /* the reload itself will say */
    const struct brain *now = library_read_file(game, path, &ignored);
    return !now || strcmp(now->text, brain->text) != 0;
}

static bool has_changed(const struct session *session, const struct brain *brain)
{
    struct line here;
    const char *path = find_file_here(session, brain, &here) ? here.text : file_of(session, brain);
    return path && differs(session_setup(session)->game, path, brain);
}

int32_t session_agent_to_reload(const struct session *session, int32_t selected)
{
    const struct match *match = session->timeline->match;
    const struct brain *tried = match_brain(match, selected);
    if (session->options.kiosk || has_changed(session, tried))
        return selected;
    for (int32_t agent = 0; agent < match->agent_count; tried = match_brain(match, agent++))
        if (match_brain(match, agent) != tried && has_changed(session, match_brain(match, agent)))
            return agent;
    return selected;
}

bool session_reload(struct session *session, int32_t agent, struct error *error)
{
    const struct setup *setup = session_setup(session);
    const struct brain *old = match_brain(session->timeline->match, agent);
    const int32_t side = setup->seats.items[agent].side;
    struct line here;
    if (find_file_here(session, old, &here))
        use_file(&session->editing, old, here.text);
    const char *path = file_of(session, old);
    if (!may_reload(session, error))
        return false;
    if (!path)
        return error_set(error, "%s was not read from a file: :edit opens a copy of it", old->name);
    const struct brain *new = library_read_file(setup->game, path, error);
    session->editing.mistake_line = new ? 0 : line_of_mistake(path, error);
    if (!new || !brain_suits_side(new, side, error))
        return false;
    if (strcmp(new->text, old->text) == 0)
        return error_set(error, "Nothing has changed in %s", path);
    const struct spec spec = spec_with(setup, old, new, old->path ? BOTH_SIDES : side);
    struct setup *changed = setup_new(&spec, error);
    if (changed && changed->seats.count != setup->seats.count) {
        setup_free(changed);
        return error_set(error, "with that brain the match has other agents: start it afresh");
    }
    if (!changed)
        return false;
    session_adopt(session, play_again(session->timeline, changed, old, new), changed);
    session->whatif.reloaded = line_of("%s", new->name);
    session_compare(session);
    return true;
}

/* An earlier copy may hold the user's work, so it is never written over. */
static bool make_copy(struct editing *editing, const struct brain *brain, struct error *error)
{
    struct buffer text = {0};
    struct word stem = word_of(brain->name);
    bool ok = true;
    for (char *slash = stem.text; (slash = strchr(slash, '/'));)
        *slash = '_';
    editing->brain = NULL;
    for (int32_t count = 1; ok && (count == 1 || !file_is_vacant(editing->path.data)); count++) {
        buffer_clear(&editing->path);
        ok = store_prepare(
            &editing->path,
            line_of(count == 1 ? "brains/my-%s.brain" : "brains/my-%s-%d.brain", stem.text, count)
                .text,
            error);
    }
    buffer_put(&text, brain->text);
    ok = ok && file_replace(editing->path.data, &text, error);
    editing->brain = ok ? brain : NULL;
    buffer_free(&text);
    return ok;
}

/* `line` is of the whole text, which is all that a recording has, so the file is asked where that
 * comes from. A step that comes from a shipped brain is in none of the user's files. */
static bool open_editor(const struct session *session, const struct brain *brain, int32_t line)
{
    const char *file = file_of(session, brain);
    struct error ignored; /* the reload will say */
    const struct brain *read =
        brain->path ? brain : library_read_file(session_setup(session)->game, file, &ignored);
    const int32_t mistake = session->editing.mistake_line;
    if (mistake > 0 || !read)
        return session->options.edit(file, mistake > 0 ? mistake : line);
    const struct text_source source = text_source_of(read->sources, line);
    if (!source.file || !strchr(source.file, '.'))
        return session->options.edit(file, source.file ? 1 : source.line);
    /* A brain chose this name, and an editor would obey one that starts with + or -. */
    struct buffer path = {0};
    buffer_printf(&path, "%s%s", *source.file == '/' ? "" : "./", source.file);
    const bool ok = session->options.edit(path.data, source.line);
    buffer_free(&path);
    return ok;
}

bool session_edit_brain(struct session *session, int32_t agent, int32_t line,
                        enum edit_target target, struct error *error)
{
    const struct brain *brain = match_brain(session->timeline->match, agent);
    struct editing *editing = &session->editing;
    if (!may_reload(session, error))
        return false;
    if (!session->options.edit)
        return error_set(error, "there is no editor here");
    struct line here;
    if (target != EDIT_A_COPY && find_file_here(session, brain, &here)) {
        if (target == EDIT_USUAL_FILE && differs(session_setup(session)->game, here.text, brain))
            return error_set(error,
                             "%s has changed since this match: ':edit file' opens it, and ':edit "
                             "copy' the brain as it was",
                             here.text);
        use_file(editing, brain, here.text);
    }
    if (!file_of(session, brain) && !make_copy(editing, brain, error))
        return false;
    if (!open_editor(session, brain, line))
        return error_set(error,
                         "the editor failed: set VISUAL or EDITOR, or edit %s and type :reload",
                         file_of(session, brain));
    return session_reload(session, agent, error);
}
