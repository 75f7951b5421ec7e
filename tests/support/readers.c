#include "support/readers.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/games.h"
#include "core/movingai.h"
#include "core/path.h"
#include "core/text.h"
#include "match/catalog.h"
#include "match/library.h"
#include "replay/playback.h"
#include "share/table.h"
#include "view/match_screen.h"

/* The work that one input gets, in agents times ticks. */
enum { EFFORT = 4000 };

const char *const reader_names[] = {"map",   "stage", "movingai", "level",  "recording",
                                    "query", "brain", "puzzle",   "socket", NULL};

static bool refused(const struct error *error)
{
    if (!error->text[0] || strchr(error->text, '\033'))
        abort();
    return false;
}

/* Takes over the timeline. */
static void play_and_draw(struct timeline *timeline, int32_t ticks)
{
    const struct session_options options = {.notes.tick_limit = TICK_LIMIT, .unrecorded = true};
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options), (struct captions){0});
    struct canvas canvas = canvas_new(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    struct buffer json = {0};
    timeline_seek(timeline, int_min(ticks, EFFORT / timeline->match->agent_count));
    match_screen_draw(screen, &canvas);
    match_screen_inspect(screen);
    for (enum panel panel = PANEL_DECISION; panel <= PANEL_STATE; panel++) {
        screen->inspector.panel = panel;
        match_screen_draw(screen, &canvas);
    }
    json_match(&json, timeline->setup);
    json_state(&json, timeline->match);
    buffer_free(&json);
    canvas_free(&canvas);
    match_screen_free(screen);
}

/* `game` is NULL to tell it from the text. */
static bool feed_map(const char *game, const char *text)
{
    struct error error = {0};
    const struct game *found = game ? catalog_find(games, game, &error)
                                    : catalog_game_of_map(games, "input", text, &error);
    if (!found)
        return refused(&error);
    struct spec spec = spec_of(found);
    spec.map = "input";
    spec.map_text = text;
    spec.person = strlen(text) % 4 == 0;
    struct setup *setup = setup_new(&spec, &error);
    if (!setup)
        return refused(&error);
    play_and_draw(timeline_new(setup, NULL), 600);
    setup_free(setup);
    return true;
}

static bool feed_movingai(char *text)
{
    char *scenario_text = strstr(text, "\nversion");
    if (!scenario_text)
        return feed_map("tactics", text);
    struct arena arena = {0};
    const char *map_text = arena_text(&arena, text, (size_t)(++scenario_text - text));
    struct grid grid;
    struct movingai_scenario scenario;
    struct error error = {0};
    const bool ok = movingai_read_map("map", map_text, &arena, &grid, &error) &&
                    movingai_read_scenario("scen", scenario_text, &grid, &arena, &scenario, &error);
    struct path_finder *finder = ok ? path_finder_new(&arena, grid.width * grid.height) : NULL;
    for (int32_t i = 0; ok && i < int_min(scenario.count, 20); i++)
        path_find(finder, &grid, PATH_EIGHT, scenario.routes[i].from, scenario.routes[i].to);
    arena_free(&arena);
    return ok || refused(&error);
}

static bool feed_recording(const uint8_t *bytes, size_t length)
{
    struct recording recording;
    struct error error = {0};
    const bool ok =
        recording_parse(&recording, games, "input", (const char *)bytes, length, &error);
    if (ok) {
        timeline_free(playback_open(&recording, EFFORT / recording.setup->seats.count, &error));
        /* A stranger can give hashes that fit, so the orders are played whatever they say. */
        if (length % 2)
            recording.script.brains_from = recording.length;
        play_and_draw(timeline_new(recording.setup, &recording.script), recording.length);
    }
    recording_free(&recording);
    for (int32_t g = 0; games[g]; g++)
        library_forget(games[g]);
    return ok || refused(&error);
}

static bool feed_query(const char *text)
{
    /* Static, since building a match takes far longer than a query does. */
    static struct timeline *timelines[8];
    bool any = false;
    for (int32_t g = 0; games[g]; g++) {
        struct error error = {0};
        const struct spec spec = spec_of(games[g]);
        if (!timelines[g])
            timelines[g] = timeline_new(setup_new(&spec, &error), NULL);
        int32_t at = 0;
        struct condition *condition = condition_new(timelines[g]->match, text, &at, &error);
        if (at < 0 || (size_t)at > strlen(text))
            abort();
        any |= condition || refused(&error);
        if (!condition)
            continue;
        struct searcher searcher;
        struct hit hit;
        searcher_for_conditions(&searcher, timelines[g]->setup, &condition, 1);
        search_forward(timelines[g], &searcher, 0, 30, NULL, &hit);
        searcher_free(&searcher);
        condition_free(condition);
    }
    return any;
}

static bool feed_brain(const char *text)
{
    struct error error = {0};
    bool any = false;
    for (int32_t g = 0; games[g]; g++) {
        const struct brain *brain = library_add(games[g], "input", text, "input", NULL, &error);
        struct spec spec = spec_of(games[g]);
        for (int32_t side = ALLY; side <= ENEMY; side++)
            if (brain && (int32_t)brain->sides != 1 - side) {
                spec.given.brains[side] = brain;
                spec.given.brain_locked[side] = true;
            }
        struct setup *setup = brain ? setup_new(&spec, &error) : NULL;
        if (setup)
            play_and_draw(timeline_new(setup, NULL), 300);
        any |= setup || refused(&error);
        setup_free(setup);
        library_forget(games[g]);
    }
    return any;
}

static bool feed_puzzle(const char *text)
{
    struct puzzle puzzle = {0};
    struct error error = {0};
    const bool quick = !puzzle_read_terms(&puzzle.terms, "input", text, &error) ||
                       puzzle_end(&puzzle) < 2 * EFFORT;
    const bool ok = quick && puzzle_parse(&puzzle, games, "input", text, NULL, &error);
    if (ok)
        puzzle_try(&puzzle, &(struct puzzle_moves){0}, NULL);
    puzzle_free(&puzzle);
    return ok || (quick && refused(&error));
}

/* Two people send an authority the same bytes, and the first is sent all that follows. */
static bool feed_socket(const uint8_t *bytes, size_t length)
{
    size_t count = 1;
    while (games[count])
        count++;
    const struct spec spec = spec_of(games[length % count]);
    struct table *table = memory_new(1, sizeof *table);
    struct error error;
    int ends[2][2];
    if (!table_open(table, &spec, &error))
        abort();
    for (uint32_t user = 0; user < 2; user++) {
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends[user]) != 0)
            abort();
        struct attendee *person = table_admit(table, ends[user][0], user, 0);
        buffer_add(&person->wire.in, (const char *)bytes, length);
        table_hear(table, person, 0);
    }
    for (int32_t tick = 0; tick < 20 && table_may_step(table); tick++)
        table_step(table);
    const bool welcome = table_connected(table) > 0;
    if (table->people[0].wire.socket >= 0)
        table_tell(table, &table->people[0]);
    table_free(table);
    free(table);
    close(ends[0][1]);
    close(ends[1][1]);
    return welcome;
}

bool reader_feed(const char *reader, const uint8_t *bytes, size_t length)
{
    if (strcmp(reader, "recording") == 0)
        return feed_recording(bytes, length);
    if (strcmp(reader, "socket") == 0)
        return feed_socket(bytes, length);
    struct buffer text = {0};
    struct error error = {0};
    bool ok = text_decode("input", (const char *)bytes, length, &text, &error);
    if (!ok)
        refused(&error);
    else if (strcmp(reader, "query") == 0)
        ok = feed_query(text.data);
    else if (strcmp(reader, "brain") == 0)
        ok = feed_brain(text.data);
    else if (strcmp(reader, "puzzle") == 0)
        ok = feed_puzzle(text.data);
    else if (strcmp(reader, "movingai") == 0)
        ok = feed_movingai(text.data);
    else
        ok = feed_map(strcmp(reader, "stage") == 0   ? "tank"
                      : strcmp(reader, "level") == 0 ? "space"
                                                     : NULL,
                      text.data);
    buffer_free(&text);
    return ok;
}
