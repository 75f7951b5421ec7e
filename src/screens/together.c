/* ponder host, ponder join */
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "screens/app.h"
#include "core/text.h"
#include "share/authority.h"
#include "share/lobby.h"
#include "term/terminal.h"

/* Never 0, and the same for everyone who comes from one address. */
static uint32_t own_origin(void)
{
    const char *client = getenv("SSH_CLIENT");
    return hash_text(client ? line_of("%.*s", (int)strcspn(client, " "), client).text : "") | 1;
}

/* A kiosk's visitors share an account, so they are named by where they come from. */
static struct line own_name(const struct stage *stage)
{
    const char *given = request_value(stage->request, OPTION_NAME);
    const struct passwd *user = given || stage->options.kiosk ? NULL : getpwuid(getuid());
    if (given || user)
        return line_of("%.*s", (int)strcspn(given ? given : user->pw_name, "\n"),
                       given ? given : user->pw_name);
    return line_of("guest%u", (unsigned)(own_origin() / 2 % 900 + 100));
}

static bool play_shared(struct stage *stage, struct guest *guest, const char *id, const char *path,
                        bool hosts, struct error *error)
{
    struct timeline *timeline = guest_open_match(guest, error);
    if (!timeline)
        return false;
    struct session_options options = stage->options;
    options.guest = guest;
    options.notes = (struct recording_notes){PURPOSE_SHARED, TICK_LIMIT, 0};
    options.record_to = path;
    if (!stage_open(stage, error)) {
        timeline_free(timeline);
        return false;
    }
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options), (struct captions){0});
    session_hear(screen->session);
    if (!guest->lost)
        session_say(screen->session,
                    stage->options.kiosk ? "Others can join %s from the menu, under Together."
                                         : "Others can join with: ponder join %s",
                    id);
    const bool ok = stage_run(stage, screen, error);
    match_screen_free(screen);
    const bool leaves = !guest->lost && !guest->over && !guest->rematch;
    if (leaves && hosts && !terminal_is_gone() && guest_leave(guest))
        stage_farewell(stage, WIRE_CLOSED ".\n");
    else if (leaves && guest->has_played)
        stage_farewell(stage, "The match goes on: 'ponder join %s'%s takes your seat back.\n", id,
                       request_value(stage->request, OPTION_NAME) ? ", with the same --name," : "");
    if (guest->lost && !guest->over && !stage->warning.text[0])
        stage->warning = guest->failure;
    return ok;
}

static bool join(struct stage *stage, const char *id, const char *seat, bool watches, bool hosts,
                 struct error *error)
{
    const struct line name = own_name(stage);
    const char *path = request_value(stage->request, OPTION_RECORD);
    struct guest guest;
    bool ok =
        guest_join(&guest, games, id,
                   (struct greeting){name.text, seat, watches,
                                     request_value(stage->request, OPTION_NAME) ? 0 : own_origin()},
                   error) &&
        play_shared(stage, &guest, id, path, hosts, error);
    while (ok && guest.rematch && !stage->gone)
        ok = play_shared(stage, &guest, id, NULL, false, error);
    guest_free(&guest);
    return ok;
}

bool stage_join(struct stage *stage, const char *id, const char *seat, bool watches,
                struct error *error)
{
    return join(stage, id, seat, watches, false, error);
}

/* The value of a --seat that gives no brain: the host's own. */
static const char *own_seat(const struct request *request)
{
    const char *text, *seat = NULL;
    for (int32_t at = 0; (text = request_next(request, OPTION_SEAT, &at));)
        seat = strchr(text, '=') ? seat : text;
    return seat;
}

bool stage_host(struct stage *stage, struct spec *spec, struct error *error)
{
    struct word id;
    struct line settings = line_of("%s", spec->game->hosting ? spec->game->hosting : "");
    if (strlen(own_name(stage).text) > PERSON_NAME_LIMIT)
        return error_set(error, "a name has at most %d bytes", PERSON_NAME_LIMIT);
    if (spec->programs[ALLY] || spec->programs[ENEMY]) {
        error_set(error, "an outside program cannot play in a hosted match");
        error->usage = true;
        return false;
    }
    /* What the user set comes first. */
    for (char *rest = settings.text, *word; (word = text_next_word(&rest));) {
        const int32_t knob =
            TABLE_FIND(spec->game->knobs, line_of("%.*s", (int)strcspn(word, "="), word).text);
        if ((knob < 0 || !spec->given.knob_locked[knob]) && !spec_set_all(spec, word, error))
            return false;
    }
    if (!authority_start(spec, &id, error))
        return false;
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return join(stage, id.text, own_seat(stage->request),
                    request_value(stage->request, OPTION_WATCH), true, error);
    stage_farewell(stage, "%s\n", id.text);
    return true;
}

static bool may_record(const struct request *request, struct error *error)
{
    const char *path = request_value(request, OPTION_RECORD);
    return !path || recording_may_replace(path, NULL, error);
}

enum status command_host(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    struct spec spec;
    const bool ok = stage_start(&stage, request, &error) && request_spec(request, &spec, &error) &&
                    may_record(request, &error) && stage_host(&stage, &spec, &error);
    return stage_end(&stage, ok, &error);
}

/* The one match that is live, or the one that the user chooses; "" if they chose none. */
static bool choose_match(struct stage *stage, struct word *id, struct error *error)
{
    struct live_list list = lobby_list();
    struct chooser chooser = {.title = line_of("ponder: live matches"), .leave = "quit"};
    for (int32_t i = 0; i < list.all.count; i++)
        chooser_add(&chooser, i, list.all.items[i].id.text,
                    live_match_text(&list.all.items[i]).text);
    const bool ok = list.all.count > 0
                        ? list.all.count == 1 || stage_open(stage, error)
                        : error_set(error, "no match is live; 'ponder host GAME' opens one");
    const int32_t chosen = !ok                   ? CHOSE_NOTHING
                           : list.all.count == 1 ? 0
                                                 : stage_choose(stage, &chooser);
    *id = chosen == CHOSE_NOTHING ? word_of("") : list.all.items[chosen].id;
    chooser_free(&chooser);
    lobby_list_free(&list);
    return ok;
}

enum status command_join(const struct request *request)
{
    const char *seat = request_value(request, OPTION_SEAT);
    const bool watches = request_value(request, OPTION_WATCH);
    struct word id = word_of(request->words.count > 0 ? request->words.items[0] : "");
    struct error error = {0};
    struct stage stage;
    bool ok = stage_start(&stage, request, &error) && may_record(request, &error);
    if (ok && seat && watches) {
        error_set(&error, "give either it or --seat");
        ok = request_blame(OPTION_WATCH, &error);
    }
    ok = ok && (id.text[0] || choose_match(&stage, &id, &error)) &&
         (!id.text[0] ||
          (stage_open(&stage, &error) && stage_join(&stage, id.text, seat, watches, &error)));
    return stage_end(&stage, ok, &error);
}
