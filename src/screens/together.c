/* Hosting and joining a shared match. */
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "screens/app.h"
#include "share/authority.h"
#include "share/guest.h"
#include "share/lobby.h"

/* Never 0, and the same for everyone who comes from one address. */
static uint32_t own_origin(void)
{
    const char *client = getenv("SSH_CLIENT");
    return hash_text(client ? line_of("%.*s", (int)strcspn(client, " "), client).text : "") | 1;
}

/* A kiosk's visitors share an account, so they are named by where they come from. */
static struct line own_name(const struct app *app)
{
    const char *given = app->given.name;
    const struct passwd *user = given || app->options.kiosk ? NULL : getpwuid(getuid());
    if (given || user)
        return line_of("%.*s", (int)strcspn(given ? given : user->pw_name, "\n"),
                       given ? given : user->pw_name);
    return line_of("guest%u", (unsigned)(own_origin() / 2 % 900 + 100));
}

static bool play_shared(struct app *app, struct guest *guest, const char *id, const char *path,
                        bool hosts, struct error *error)
{
    struct timeline *timeline = guest_open_match(guest, error);
    if (!timeline)
        return false;
    struct session_options options = app->options;
    options.remote = &guest->remote;
    options.notes = (struct recording_notes){PURPOSE_SHARED, TICK_LIMIT, 0};
    options.record_to = path;
    if (!app_open(app, error)) {
        timeline_free(timeline);
        return false;
    }
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options), (struct captions){0});
    session_hear(screen->session);
    if (!guest->remote.lost)
        session_say(screen->session,
                    app->options.kiosk ? "Others can join %s from the menu, under Together."
                                       : "Others can join with: ponder join %s",
                    id);
    const bool ok = app_run(app, screen, error);
    match_screen_free(screen);
    const bool leaves = !guest->remote.lost && !guest->remote.over && !guest->remote.rematch;
    if (leaves && hosts && !app->console.is_gone() && guest_leave(guest))
        app_farewell(app, WIRE_CLOSED ".\n");
    else if (leaves && guest->remote.has_played)
        app_farewell(app, "The match goes on: 'ponder join %s'%s takes your seat back.\n", id,
                     app->given.name ? ", with the same --name," : "");
    if (guest->remote.lost && !guest->remote.over && !app->warning.text[0])
        app->warning = guest->failure;
    return ok;
}

static bool join(struct app *app, const char *id, const char *seat, bool watches, bool hosts,
                 struct error *error)
{
    const struct line name = own_name(app);
    const char *path = app->given.record;
    struct guest guest;
    bool ok =
        guest_join(&guest, app->games, id,
                   (struct greeting){name.text, seat, watches, app->given.name ? 0 : own_origin()},
                   error) &&
        play_shared(app, &guest, id, path, hosts, error);
    while (ok && guest.remote.rematch && !app->gone)
        ok = play_shared(app, &guest, id, NULL, false, error);
    guest_free(&guest);
    return ok;
}

bool app_join(struct app *app, const char *id, const char *seat, bool watches, struct error *error)
{
    return join(app, id, seat, watches, false, error);
}

bool app_host(struct app *app, struct spec *spec, struct error *error)
{
    struct word id;
    struct line settings = line_of("%s", spec->game->hosting ? spec->game->hosting : "");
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
        return join(app, id.text, app->given.seat, app->given.watches, true, error);
    app_farewell(app, "%s\n", id.text);
    return true;
}

bool app_choose_live_match(struct app *app, struct word *id, struct error *error)
{
    struct live_list list = lobby_list();
    struct chooser chooser = {.title = line_of("ponder: live matches"), .leave = "quit"};
    for (int32_t i = 0; i < list.all.count; i++)
        chooser_add(&chooser, i, list.all.items[i].id.text,
                    live_match_text(&list.all.items[i]).text);
    const bool ok = list.all.count > 0
                        ? list.all.count == 1 || app_open(app, error)
                        : error_set(error, "no match is live; 'ponder host GAME' opens one");
    const int32_t chosen = !ok                   ? CHOSE_NOTHING
                           : list.all.count == 1 ? 0
                                                 : app_choose(app, &chooser);
    *id = chosen == CHOSE_NOTHING ? word_of("") : list.all.items[chosen].id;
    chooser_free(&chooser);
    lobby_list_free(&list);
    return ok;
}
