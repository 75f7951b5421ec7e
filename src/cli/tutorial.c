#include "cli/commands.h"
#include "cli/games.h"
#include "cli/stage.h"
#include "match/catalog.h"
#include "view/coach.h"

enum { TOUR = -2, LESSONS_EACH = 16 };

/* Runs a coach on a match, paused where `query` first holds unless that is NULL. */
static bool teach(struct stage *stage, const struct spec *spec, const char *query,
                  struct coach *coach, struct error *error)
{
    struct setup *setup = setup_new(spec, error);
    if (!setup)
        return false;
    struct session_options options = stage->options;
    options.unrecorded = true;
    options.step = false;
    coach->session = session_new(timeline_new(setup, NULL), options);
    const bool ok = (!query || inspector_open_at(coach->session, query, error)) &&
                    stage_show(stage, coach_screen(coach), error);
    session_free(coach->session);
    setup_free(setup);
    return ok;
}

static bool tour(struct stage *stage, struct error *error)
{
    struct spec yard = spec_of(catalog_find(games, "seek", NULL));
    struct spec maze = spec_of(catalog_find(games, "tank", NULL));
    yard.preset = maze.preset = PRESET_CLASSIC;
    yard.seed = maze.seed = 3;
    yard.person = true;
    struct coach reading = {.title = "Tutorial: reading a mind", .steps = coach_reading};
    struct coach changing = {.title = "Tutorial: changing a mind", .steps = coach_changing};
    return teach(stage, &yard, NULL, &reading, error) &&
           (!reading.finished ||
            teach(stage, &maze, "kind=clever and tick>=180", &changing, error));
}

static bool give_lesson(struct stage *stage, const struct game *game, const struct lesson *lesson,
                        struct error *error)
{
    struct coach_step steps[COUNT(lesson->pages) + 1] = {{0}};
    for (int32_t i = 0; i < COUNT(lesson->pages); i++)
        steps[i].text = lesson->pages[i];
    struct coach coach = {.title = lesson->title, .steps = steps};
    struct spec spec;
    return spec_of_lesson(&spec, game, lesson, error) &&
           teach(stage, &spec, lesson->query, &coach, error);
}

bool stage_tutorial(struct stage *stage, struct error *error)
{
    struct chooser chooser = {.title = line_of("ponder: tutorial")};
    buffer_put(
        &chooser.intro,
        "The tour teaches the inspector in five minutes. Each lesson then opens a real match "
        "at a telling moment of one published AI.");
    chooser_add(&chooser, TOUR, "The tour", "start here");
    for (int32_t g = 0; games[g]; g++)
        for (int32_t i = 0; i < TABLE_COUNT(games[g]->lessons); i++)
            chooser_add(&chooser, g * LESSONS_EACH + i, games[g]->lessons[i].title, games[g]->name)
                ->gap = g == 0 && i == 0;
    bool ok = true;
    while (ok && !stage->gone && (ok = stage_show(stage, chooser_screen(&chooser), error)) &&
           !stage->gone && chooser.chosen != CHOSE_NOTHING) {
        const struct game *game = games[int_max(0, chooser.chosen) / LESSONS_EACH];
        ok = chooser.chosen == TOUR
                 ? tour(stage, error)
                 : give_lesson(stage, game, &game->lessons[chooser.chosen % LESSONS_EACH], error);
        chooser.at = (chooser.at + 1) % chooser.choices.count;
    }
    chooser_free(&chooser);
    return ok;
}

enum status command_tutorial(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    const bool ok = stage_start(&stage, request, &error) && stage_tutorial(&stage, &error);
    return stage_end(&stage, ok, &error);
}
