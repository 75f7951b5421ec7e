/* Playing or watching a match, and the ones that follow it. */
#include "core/clock.h"
#include "screens/app.h"

/* The campaign's map after this one, or NULL. */
static const char *next_map(const struct setup *setup)
{
    const struct map_info *maps = setup->game->maps;
    const int32_t index = TABLE_FIND(maps, setup->map_name);
    for (int32_t i = index + 1; index >= 0 && maps[index].campaign && maps[i].name; i++)
        if (maps[i].campaign)
            return maps[i].name;
    return NULL;
}

/* One match after another. */
struct series {
    struct spec spec; /* of the next, but for what is carried into it */
    struct line carried;
    struct recording_notes notes;
    bool goes_on;
};

static void follow_on(struct series *series, struct session *session)
{
    struct timeline *timeline = session->timeline;
    const struct game *game = series->spec.game;
    timeline_seek_end(timeline);
    series->spec.seed = clock_random_seed();
    series->notes.purpose = series->notes.purpose == PURPOSE_MATCH ? PURPOSE_MATCH : PURPOSE_CUSTOM;
    series->carried = (struct line){""};
    if (match_outcome(timeline->match).winner != 0 || !next_map(timeline->setup))
        return;
    series->spec.map = next_map(timeline->setup);
    series->spec.map_text = NULL;
    if (game->rules.carry)
        series->carried = game->rules.carry(timeline->match);
    /* What was won in a branch is carried on, so its scores count no more than the branch's. */
    if (timeline->branched_at != NO_BRANCH)
        series->notes.purpose = PURPOSE_CUSTOM;
}

/* It takes over the timeline. With a greeting it starts paused. */
static bool play_one(struct app *app, struct series *series, struct timeline *timeline,
                     const char *greeting, struct error *error)
{
    const struct setup *setup = timeline->setup;
    const bool recorded_elsewhere = timeline->recorder && timeline->end == 0 && app->given.record;
    struct programs programs;
    struct session_options options = app->options;
    options.notes = series->notes;
    options.programs = &programs;
    bool ok = programs_start(&programs, &series->spec, setup, app->console.quits, error);
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options),
                         (struct captions){.after_win = next_map(setup) ? "next map" : "play again",
                                           .after_loss = "play again"});
    if (recorded_elsewhere)
        session_record(screen->session, options.notes.purpose);
    if (greeting) {
        match_screen_inspect(screen);
        session_say(screen->session, "%s", greeting);
    }
    if (setup->warnings.count > 0 && timeline->end == 0)
        session_say(screen->session, "%d warning%s about this map: p, then V, shows them.",
                    setup->warnings.count, plural(setup->warnings.count));
    ok = ok && app_run(app, screen, error);
    struct timeline *original = screen->session->sides[ORIGINAL];
    if (programs_run(&programs))
        timeline_seek_end(original);
    programs_stop(&programs, ok ? original->match : NULL);
    if ((series->goes_on = ok && screen->goes_on))
        follow_on(series, screen->session);
    match_screen_free(screen);
    return ok;
}

static bool play_the_rest(struct app *app, struct series *series, struct error *error)
{
    bool ok = true;
    while (ok && series->goes_on) {
        struct spec spec = series->spec;
        struct setup *setup =
            spec_set_all(&spec, series->carried.text, error) ? setup_new(&spec, error) : NULL;
        ok = setup && play_one(app, series, timeline_new(setup, NULL), NULL, error);
        setup_free(setup);
    }
    return ok;
}

bool app_play_on(struct app *app, struct timeline *timeline, struct recording_notes notes,
                 const char *greeting, struct error *error)
{
    const struct setup *setup = timeline->setup;
    struct series series = {.spec = spec_of(setup->game), .notes = notes};
    series.spec.map = setup->map_name;
    series.spec.preset = setup->preset;
    series.spec.person = setup->person;
    if (TABLE_FIND(setup->game->maps, setup->map_name) < 0 && !setup_is_generated(setup))
        series.spec.map_text = setup->map_text;
    return play_one(app, &series, timeline, greeting, error) && play_the_rest(app, &series, error);
}

/* Everything that can be wrong is found before a recording is started. */
static bool prepare(struct app *app, struct timeline *timeline, struct recording_notes notes,
                    struct error *error)
{
    for (int32_t i = 0, offset; i < app->given.breaks.count; i++) {
        const char *query = app->given.breaks.items[i];
        struct condition *condition = condition_new(timeline->match, query, &offset, error);
        if (!condition)
            return condition_blame(query, offset, error) || error_of_option(error, "--break");
        condition_free(condition);
    }
    if (!app->open)
        app->console.warn_of(timeline->setup);
    const char *path = app->given.record;
    return (!path || recording_may_replace(path, NULL, error)) && app_open(app, error) &&
           (!path || recorder_attach(timeline, path, notes, error));
}

bool app_play(struct app *app, const struct spec *spec, enum purpose purpose, struct error *error)
{
    struct setup *setup = setup_new(spec, error);
    if (!setup)
        return false;
    struct series series = {
        .spec = *spec,
        .notes = {TABLE_FIND(spec->game->maps, setup->map_name) < 0 ? PURPOSE_CUSTOM : purpose,
                  app->options.notes.tick_limit, 0}};
    struct timeline *timeline = timeline_new(setup, NULL);
    bool ok = prepare(app, timeline, series.notes, error);
    if (ok)
        ok = play_one(app, &series, timeline, app->given.paused ? "" : NULL, error);
    else
        timeline_free(timeline);
    setup_free(setup);
    return ok && play_the_rest(app, &series, error);
}
