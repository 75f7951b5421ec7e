/* What a session keeps: its recordings, its score, and what the user saves. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/file.h"
#include "session/session.h"
#include "store/scores.h"
#include "store/store.h"

enum { WARNING_TICKS = 5 * TICKS_PER_SECOND };
/* What a kiosk's visitor may leave: in one recording, and in all. */
enum { KIOSK_FILE = 4 * 1024 * 1024, KIOSK_FOLDER = 16 * 1024 * 1024 };

/* It is said once, and the game goes on. */
static void warn(struct session *session, const struct error *error)
{
    if (session->saving.warning.text[0])
        return;
    session->saving.warning = *error;
    session->saving.warning_ticks = WARNING_TICKS;
}

static bool has_room(const struct session *session, struct error *error)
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
    if (session->options.unrecorded || (session->options.kiosk && purpose == PURPOSE_BRANCH))
        return;
    if (!has_room(session, &error) ||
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
    if (options->keeper.keep && !options->keeper.keep(options->keeper.self, NULL))
        session->done = true;
    /* A replayed file is never written to, so what goes past its end is a branch. */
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

bool session_add_note(struct session *session, struct remark note, struct error *error)
{
    enum { NOTE_LIMIT = 1000 };
    int32_t count = 0;
    for (int32_t i = 0; i < session->timeline->script.remarks.count; i++)
        count += session->timeline->script.remarks.items[i].kind == REMARK_NOTE;
    if (count >= NOTE_LIMIT)
        return error_set(error, "a recording has at most %d notes", NOTE_LIMIT);
    timeline_remark(session->timeline, note);
    return true;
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

static bool choose_path(const struct session *session, const char *name, bool puzzle,
                        struct buffer *path, struct error *error)
{
    const struct setup *setup = session_setup(session);
    const struct line made =
        line_of("%s-%lu-%d", setup->game->name, (unsigned long)setup->seed, session->timeline->end);
    for (const struct shipped_file *file = shipped_puzzles; puzzle && file->game; file++)
        if (strcasecmp(file->name, name) == 0)
            return error_set(error, "a shipped puzzle has that name; choose another");
    if (!strpbrk(name, "/."))
        return has_room(session, error) &&
               store_named_path(path, *name ? name : made.text, puzzle, error);
    buffer_put(path, name);
    return !session->options.kiosk ||
           error_set(error, "here a recording can only be saved under a plain name");
}

bool session_save(struct session *session, const char *name, struct remark place,
                  const struct puzzle_terms *terms, struct error *error)
{
    const bool changed =
        session->timeline->branched_at != NO_BRANCH ||
        (session->options.replay && session->timeline->end > session->saving.opened_at);
    struct buffer path = {0}, preface = {0};
    bool ok = choose_path(session, name, terms, &path, error) &&
              (file_is_vacant(path.data) ||
               error_set(error, "that exists already, and is left as it is"));
    if (ok) {
        struct timeline *copy =
            copy_to_save(session, place, terms ? terms->at + terms->horizon : 0);
        if (terms)
            puzzle_put_terms(&preface, terms);
        ok = (!is_interrupted(session->options.stop) ||
              error_set(error, "Stopped, and not saved.")) &&
             recorder_save(
                 copy, path.data,
                 notes_for(session, changed ? PURPOSE_BRANCH : session->options.notes.purpose),
                 buffer_text(&preface), error);
        timeline_free(copy);
    }
    const char *saved = buffer_text(&path);
    if (ok)
        session_say(session,
                    terms ? "Saved. Prove it with: ponder puzzle --solve %s" : "Saved as %s",
                    session->options.kiosk ? strrchr(saved, '/') + 1 : saved);
    buffer_free(&path);
    buffer_free(&preface);
    return ok;
}
