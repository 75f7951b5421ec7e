#include "match/catalog.h"
#include "screens/app.h"
#include "view/coach.h"

enum { TOUR = -2, LESSONS_EACH = 16 };

/* A match that is not recorded, paused where `query` first holds unless that is NULL. The caller
 * frees the screen, if there is one, and then `*setup`. */
static struct match_screen *open_at(const struct app *app, const struct spec *spec,
                                    const char *query, struct setup **setup, struct error *error)
{
    if (!(*setup = setup_new(spec, error)))
        return NULL;
    struct session_options options = app->options;
    options.unrecorded = true;
    options.step = false;
    options.stop = NULL;
    struct match_screen *screen =
        match_screen_new(session_new(timeline_new(*setup, NULL), options), (struct captions){0});
    if (query)
        match_screen_inspect(screen);
    if (query && !inspector_find_first(&screen->inspector, query, error)) {
        match_screen_free(screen);
        return NULL;
    }
    screen->session->timeline->stop = screen->session->options.stop = app->options.stop;
    return screen;
}

static bool teach(struct app *app, const struct spec *spec, const char *query, struct coach *coach,
                  struct error *error)
{
    struct setup *setup;
    coach->screen = open_at(app, spec, query, &setup, error);
    /* One tick on, what was found has happened. */
    if (coach->screen && query)
        inspector_goto(&coach->screen->inspector,
                       timeline_tick(coach->screen->session->timeline) + 1);
    const bool ok = coach->screen && app_show(app, coach_screen(coach), error);
    if (coach->screen)
        match_screen_free(coach->screen);
    setup_free(setup);
    return ok;
}

static bool tour(struct app *app, struct error *error)
{
    struct spec yard = spec_of(catalog_find(app->games, "seek", NULL));
    struct spec maze = spec_of(catalog_find(app->games, "tank", NULL));
    yard.preset = maze.preset = PRESET_CLASSIC;
    yard.seed = maze.seed = 3;
    yard.person = true;
    struct coach reading = {.title = "Tutorial: reading a mind", .steps = coach_reading};
    struct coach changing = {.title = "Tutorial: changing a mind", .steps = coach_changing};
    return teach(app, &yard, NULL, &reading, error) &&
           (!reading.finished || teach(app, &maze, "event=destroyed", &changing, error));
}

/* A lesson is a recording with notes, like any that a teacher makes; :save keeps it as a file. */
static bool give_lesson(struct app *app, const struct game *game, const struct lesson *lesson,
                        struct error *error)
{
    struct spec spec;
    struct setup *setup = NULL;
    struct match_screen *screen = spec_of_lesson(&spec, game, lesson, error)
                                      ? open_at(app, &spec, lesson->query, &setup, error)
                                      : NULL;
    bool ok = screen;
    if (screen) {
        for (int32_t i = 0; i < COUNT(lesson->pages) && lesson->pages[i]; i++)
            timeline_remark(screen->session->timeline,
                            note_of_view(screen, REMARK_NOTE, lesson->pages[i]));
        screen->captions.banner = line_of("%s", lesson->title);
        note_open_recording(screen, -1);
        ok = app_show(app, match_screen_of(screen), error);
        match_screen_free(screen);
    }
    setup_free(setup);
    return ok;
}

bool app_tutorial(struct app *app, struct error *error)
{
    struct chooser chooser = {.title = line_of("ponder: tutorial")};
    buffer_put(
        &chooser.intro,
        "The tour teaches the inspector in five minutes. Each lesson then opens a real match "
        "at a telling moment of one published AI.");
    chooser_add(&chooser, TOUR, "The tour", "start here");
    for (int32_t g = 0; app->games[g]; g++)
        for (int32_t i = 0; i < TABLE_COUNT(app->games[g]->lessons); i++)
            chooser_add(&chooser, g * LESSONS_EACH + i, app->games[g]->lessons[i].title,
                        app->games[g]->name)
                ->gap = g == 0 && i == 0;
    bool ok = true;
    while (ok && !app->gone && (ok = app_show(app, chooser_screen(&chooser), error)) &&
           !app->gone && chooser.chosen != CHOSE_NOTHING) {
        const struct game *game = app->games[int_max(0, chooser.chosen) / LESSONS_EACH];
        ok = chooser.chosen == TOUR
                 ? tour(app, error)
                 : give_lesson(app, game, &game->lessons[chooser.chosen % LESSONS_EACH], error);
        chooser.at = (chooser.at + 1) % chooser.choices.count;
    }
    chooser_free(&chooser);
    return ok;
}
