/* What a session keeps: its recordings, its score, and what the user saves. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/file.h"
#include "core/text.h"
#include "session/session.h"
#include "store/scores.h"
#include "store/store.h"

enum { WARNING_TICKS = 5 * TICKS_PER_SECOND };
/* What a kiosk's visitors may leave: in one recording, and in each of matches/ and saved/. */
enum { KIOSK_FILE = 4 * 1024 * 1024, KIOSK_FOLDER = 8 * 1024 * 1024 };

/* It is said once, and the game goes on. */
static void warn(struct session *session, const struct error *error)
{
    if (session->saving.warning.text[0])
        return;
    session->saving.warning = *error;
    session->saving.warning_ticks = WARNING_TICKS;
}

static bool may_save(const struct session *session, struct error *error)
{
    if (session_is_sealed(session))
        return error_set(error, "nothing of a shared match under fog is kept until it is over");
    return !session->options.kiosk || store_saved_bytes() < KIOSK_FOLDER ||
           error_set(error, "there is no room here for more saved recordings");
}

static bool has_room_to_record(const struct session *session, struct error *error)
{
    return !session->options.kiosk || store_shrink(KIOSK_FOLDER) <= KIOSK_FOLDER ||
           error_set(error, "the state folder: it is full, for a kiosk");
}

static struct recording_notes notes_for(const struct session *session, enum purpose purpose)
{
    return (struct recording_notes){purpose, session->options.notes.tick_limit,
                                    session->options.kiosk ? KIOSK_FILE : 0};
}

void session_record(struct session *session, enum purpose purpose)
{
    struct error error;
    if (session->options.unrecorded &&
        !(session->options.records_branches && session_on_branch(session)))
        return;
    if (!has_room_to_record(session, &error) ||
        !store_record(session->timeline, notes_for(session, purpose), &error))
        warn(session, &error);
}

static void keep_score(struct session *session)
{
    struct timeline *original = session->sides[ORIGINAL];
    const struct setup *setup = original->setup;
    const int32_t cursor = timeline_tick(original);
    timeline_seek_end(original);
    const struct outcome outcome = match_outcome(original->match);
    timeline_seek(original, cursor);
    const struct score score = {scores_today(),
                                word_of(setup->game->name),
                                word_of(setup->map_name),
                                word_of(preset_names[setup->preset]),
                                setup->seed,
                                outcome.score[0],
                                outcome.winner == 0};
    struct scores scores = scores_read();
    session->saving.best =
        scores_best(&scores, score.game.text, score.map.text, score.preset.text).points;
    free(scores.all.items);
    struct error error;
    if (!scores_add(&score, &error))
        warn(session, &error);
}

bool session_rest(struct session *session)
{
    const struct session_options *options = &session->options;
    struct saving *saving = &session->saving;
    const bool warned = saving->warning.text[0], scored = saving->scored;
    struct error error;
    if (options->save_hook.keep && !options->save_hook.keep(options->save_hook.self, NULL))
        session->done = true;
    if (saving->withheld && !session_is_sealed(session)) {
        saving->withheld = false;
        if (options->record_to &&
            !recorder_attach(session->timeline, options->record_to, options->notes, &error))
            warn(session, &error);
        session_record(session, options->notes.purpose);
    }
    /* A replayed file is not added to, so what goes past its end is a branch. */
    if (options->replay && !warned && !session->timeline->recorder &&
        session->timeline->end > saving->opened_at)
        session_record(session, PURPOSE_BRANCH);
    if (!recorder_sync(session->sides[ORIGINAL], &error) ||
        (session->sides[CHANGED] && !recorder_sync(session->sides[CHANGED], &error)))
        warn(session, &error);
    saving->scored = session->sides[ORIGINAL]->finished;
    if (saving->scored && !scored && session->sides[ORIGINAL]->setup->person && !options->replay &&
        !options->unrecorded && options->notes.purpose == PURPOSE_MATCH)
        keep_score(session);
    return warned != (saving->warning.text[0] != '\0') || scored != saving->scored;
}

/* A copy of the timeline in hand, with what a saved one has besides. */
static struct timeline *copy_to_save(struct session *session, struct remark place,
                                     int32_t least_end)
{
    struct timeline *timeline = session->timeline;
    const int32_t cursor = timeline_tick(timeline);
    if (session_on_branch(session))
        session_compare(session);
    const struct difference *first = &session->whatif.report.first;
    const bool differs = session_on_branch(session) && first->found;
    timeline_seek(timeline, timeline->end);
    struct timeline *copy = timeline_copy(timeline);
    timeline_seek(timeline, cursor);
    timeline_seek(copy, int_max(int_max(copy->end, least_end), differs ? first->tick + 1 : 0));
    if (differs)
        script_replace_remark(&copy->script, remark_of(first->tick, REMARK_DIFFERENCE, first->agent,
                                                       first->words[ORIGINAL].text));
    script_replace_remark(&copy->script, place);
    return copy;
}

void session_forget_files(struct session *session, int32_t side)
{
    buffer_free(&session->saving.saved[side].path);
    buffer_free(&session->saving.noted[side].path);
}

static bool is_own(const struct own_file *own, const char *path)
{
    return own->path.length > 0 && file_is_same(own->path.data, path) &&
           file_written(path) == own->written;
}

static void remember_file(struct own_file *own, const char *path)
{
    buffer_clear(&own->path);
    buffer_put(&own->path, path);
    own->written = file_written(path);
}

static struct line usual_name(const struct session *session)
{
    const struct setup *setup = session_setup(session);
    return line_of("%s-%lu-%d", setup->game->name, (unsigned long)setup->seed,
                   session->timeline->end);
}

/* Whether the timeline in hand is no longer the match that was played or opened. */
static bool has_changed(const struct session *session)
{
    return session_on_branch(session) ||
           (session->options.replay && session->timeline->end > session->saving.opened_at);
}

static bool write_copy(struct session *session, const char *path, struct remark place,
                       const struct puzzle_terms *terms, struct error *error)
{
    const bool branch = has_changed(session) || session->timeline->branched_at != NO_BRANCH;
    struct timeline *copy = copy_to_save(session, place, terms ? terms->at + terms->horizon : 0);
    struct buffer preface = {0};
    if (terms)
        puzzle_put_terms(&preface, terms);
    const bool ok =
        (!is_interrupted(session->options.stop) || error_set(error, "Stopped, and not saved.")) &&
        recorder_save(copy, path,
                      notes_for(session, branch ? PURPOSE_BRANCH : session->options.notes.purpose),
                      buffer_text(&preface), error);
    timeline_free(copy);
    buffer_free(&preface);
    return ok;
}

static const char *shown_path(const struct session *session, const char *path)
{
    const char *slash = path ? strrchr(path, '/') : NULL;
    return session->options.kiosk && slash ? slash + 1 : path;
}

/* The notes of a timeline that is not being recorded go to a copy in saved/. */
static bool keep_notes(struct session *session, struct remark place, struct error *error)
{
    struct own_file *noted = &session->saving.noted[session_on_branch(session)];
    struct buffer path = {0};
    bool ok = true;
    buffer_put(&path, buffer_text(&noted->path));
    for (int32_t count = 1;
         ok && (path.length == 0 || !(is_own(noted, path.data) || file_is_vacant(path.data)));
         count++) {
        buffer_clear(&path);
        ok = store_named_path(
            &path,
            line_of(count == 1 ? "%s-notes" : "%s-notes%d", usual_name(session).text, count).text,
            false, error);
    }
    if ((ok = ok && write_copy(session, path.data, place, NULL, error))) {
        remember_file(noted, path.data);
        session->saving.notes_file = line_of("%s", shown_path(session, path.data));
        session_say(session, "Noted, and kept in %s", shown_path(session, path.data));
    }
    buffer_free(&path);
    return ok;
}

bool session_add_note(struct session *session, struct remark note, struct error *error)
{
    enum { NOTE_LIMIT = 1000 };
    const struct script *script = &session->timeline->script;
    int32_t count = 0;
    for (int32_t i = 0; i < script->remarks.count; i++)
        count += script->remarks.items[i].kind == REMARK_NOTE;
    if (count >= NOTE_LIMIT)
        return error_set(error, "a recording has at most %d notes", NOTE_LIMIT);
    const bool recorded = session->timeline->recorder && !session->saving.warning.text[0];
    if (!recorded && !may_save(session, error))
        return false;
    timeline_remark(session->timeline, note);
    session_rest(session);
    session_say(session, "Noted. Space goes through the notes.");
    note.kind = REMARK_PLACE;
    note.text[0] = '\0';
    return recorded || keep_notes(session, note, error) ||
           error_set(error, "Noted, but not kept: %s", error->text);
}

static bool choose_path(const struct session *session, const char *name, bool puzzle,
                        struct buffer *path, struct error *error)
{
    for (const struct shipped_file *file = shipped_puzzles; puzzle && file->game; file++)
        if (strcasecmp(file->name, name) == 0)
            return error_set(error, "a shipped puzzle has that name; choose another");
    if (!strpbrk(name, "/."))
        return store_named_path(path, *name ? name : usual_name(session).text, puzzle, error);
    buffer_put(path, name);
    return !session->options.kiosk ||
           error_set(error, "here a recording can only be saved under a plain name");
}

static bool needs_no_pin(const struct session *session, const char *path)
{
    const struct game *const games[] = {session_setup(session)->game, NULL};
    struct buffer text = {0};
    struct puzzle puzzle = {0};
    struct error ignored;
    const bool solved =
        text_read_file(path, PUZZLE_BYTE_LIMIT, &text, &ignored) &&
        puzzle_parse(&puzzle, games, path, buffer_text(&text), session->timeline->stop, &ignored) &&
        puzzle_try(&puzzle, &(struct puzzle_moves){0}, NULL);
    puzzle_free(&puzzle);
    buffer_free(&text);
    return solved;
}

bool session_save(struct session *session, const char *name, struct remark place,
                  const struct puzzle_terms *terms, struct error *error)
{
    const int32_t side = session_on_branch(session);
    struct own_file *saved = &session->saving.saved[side], *noted = &session->saving.noted[side];
    /* What was played past its end never replaces the recording that was opened. */
    const bool updates =
        !terms && saved->path.length > 0 && (side == CHANGED || !has_changed(session));
    struct buffer path = {0};
    if (!*name && updates && !store_is_automatic(saved->path.data))
        buffer_put(&path, saved->path.data);
    const bool ok = may_save(session, error) &&
                    (path.length > 0 || choose_path(session, name, terms, &path, error)) &&
                    (file_is_vacant(path.data) || (updates && is_own(saved, path.data)) ||
                     is_own(noted, path.data) ||
                     error_set(error, "that exists already, and is left as it is")) &&
                    write_copy(session, path.data, place, terms, error);
    if (ok && !terms) {
        if (is_own(noted, buffer_text(&noted->path)) && !file_is_same(noted->path.data, path.data))
            unlink(noted->path.data);
        buffer_clear(&noted->path);
        session->saving.notes_file = (struct line){""};
        remember_file(saved, path.data);
    }
    if (ok)
        session_say(session,
                    !terms ? "Saved as %s"
                    : needs_no_pin(session, path.data)
                        ? "Saved, but it is solved with no pin at all: %s"
                        : "Saved. Prove it with: ponder puzzle --solve %s",
                    shown_path(session, path.data));
    buffer_free(&path);
    return ok;
}
