/* What the engine promises, held against every game. */
#include "cli/games.h"
#include "match/spelling.h"
#include "replay/playback.h"
#include "support/desk.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared */
#define EACH_GAME(game) for (const struct game *const *each = games, *game; (game = *each); each++)

static const struct recording_notes notes = {PURPOSE_CUSTOM, TICK_LIMIT, 0};

/* A busier map than seek's first, which ends within seconds. */
static struct setup *open_setup(const struct game *game, const char *options)
{
    const struct spec spec =
        trial_spec(game, TABLE_FIND(game->maps, "survival") >= 0 ? "survival" : NULL, options);
    struct error error;
    struct setup *setup = setup_new(&spec, &error);
    if (!setup)
        test_fail("%s", error.text);
    return setup;
}

static int32_t random_target(const struct setup *setup, struct dice_run *dice)
{
    return dice_next(dice, THING(TABLE_COUNT(setup->game->things) - 1), setup->seats.count - 1);
}

/* Any order that a recording could hold. */
static struct order random_order(const struct setup *setup, struct dice_run *dice)
{
    struct order order = {.agent = (int16_t)dice_next(dice, 0, setup->seats.count - 1)};
    order.verb = (int16_t)dice_next(dice, 0, TABLE_COUNT(setup->game->verbs) - 1);
    order.target = (int16_t)random_target(setup, dice);
    const struct argument *args = setup->game->verbs[order.verb].args;
    for (int32_t i = 0; i < ORDER_ARGS && args[i].name; i++) {
        const enum value_kind kind = args[i].form.kind;
        const int32_t low = kind == VALUE_WORD || kind == VALUE_FLAG ? 0 : args[i].low;
        const int32_t high = kind == VALUE_WORD   ? TABLE_COUNT(args[i].form.words) - 1
                             : kind == VALUE_FLAG ? 1
                                                  : args[i].high;
        const int32_t style = dice_next(dice, 0, 5);
        order.args[i] = kind == VALUE_AGENT ? random_target(setup, dice)
                        : style < 2         ? (style ? high : low)
                        : style < 4         ? int_clamp(dice_next(dice, 0, 20), low, high)
                                            : dice_next(dice, low, high);
    }
    struct error error;
    require(order_check(setup, &order, &error));
    return order;
}

static struct edit random_edit(const struct setup *setup, struct dice_run *dice)
{
    const int32_t agent = dice_next(dice, 0, setup->seats.count - 1), style = dice_next(dice, 0, 3);
    const int32_t index = dice_next(dice, 0, setup->knob_count - 1);
    const struct knob *knob = &setup->game->knobs[index];
    if (style < 2 && knob->use == KNOB_LIVE)
        return (struct edit){.kind = EDIT_SET,
                             .side = BOTH_SIDES,
                             .knob = knob,
                             .index = index,
                             .value = knob_clamp(knob, style ? INT64_MAX : INT64_MIN)};
    return (struct edit){.kind = EDIT_SEAT, .index = agent, .value = dice_next(dice, 0, 3) == 0};
}

/* Overrules one of the steps that the next tick would take. */
static void force_something(struct timeline *timeline, struct dice_run *dice)
{
    struct match *probe = match_new(timeline->setup);
    struct decision_log log = {0};
    match_copy(probe, timeline->match);
    timeline_run(timeline, probe, &(struct tick_input){.log = &log});
    if (log.decisions.count > 0) {
        const struct decision *decision =
            &log.decisions.items[dice_next(dice, 0, log.decisions.count - 1)];
        const struct step *step =
            decision_step(&log, decision, dice_next(dice, 0, decision->steps.count - 1));
        struct force force = {.agent = decision->agent,
                              .chart = word_of(decision->chart->name),
                              .node = word_of(step->node->name),
                              .result = word_of(step->way ? "yes" : "no"),
                              .ticks = dice_next(dice, 0, 9) ? 0 : 30};
        if (step->node->kind == NODE_BAG)
            force.result = fix_text(fix_of(dice_next(dice, 0, step->node->way_count - 1)));
        if (step->candidates.count > 0)
            force.result =
                log.candidates
                    .items[step->candidates.first + dice_next(dice, 0, step->candidates.count - 1)]
                    .name;
        if (step->node->kind != NODE_DO)
            timeline_edit(timeline, (struct edit){.kind = force.ticks ? EDIT_PIN : EDIT_FORCE,
                                                  .force = force});
    }
    decision_log_free(&log);
    match_free(probe);
}

/* Plays with random orders, forces and edits, and keeps each tick's hash. */
static void meddle(struct timeline *timeline, uint32_t seed, int32_t ticks, uint64_t *hashes)
{
    struct dice_run dice = {seed, 0, 0};
    while (timeline->end < ticks && !timeline->finished) {

        if (dice_next(&dice, 0, 19) == 0)
            timeline_edit(timeline, random_edit(timeline->setup, &dice));
        if (dice_next(&dice, 0, 3) == 0)
            force_something(timeline, &dice);
        hashes[timeline->end] = match_hash(timeline->match);
        struct order orders[3];
        const int32_t count = int_max(0, dice_next(&dice, -20, 3));
        for (int32_t i = 0; i < count; i++)
            orders[i] = random_order(timeline->setup, &dice);
        timeline_give(timeline, orders, count);
        timeline_step(timeline, NULL);
    }
}

TEST(seeking_to_every_tick_last_to_first_equals_a_straight_run)
{
    enum { TICKS = 1200 };
    EACH_GAME (game) {
        struct setup *setup = open_setup(game, "seed=5");
        struct timeline *timeline = timeline_new(setup, NULL);
        uint64_t hashes[TICKS] = {0};
        meddle(timeline, 5, TICKS, hashes);
        assert_true(timeline->end > 60);
        for (int32_t tick = timeline->end - 1; tick >= 0; tick--) {
            timeline_seek(timeline, tick);
            assert_int_equal(match_hash(timeline->match), hashes[tick]);
        }
        timeline_free(timeline);
        setup_free(setup);
    }
}

static void assert_plays_back(struct timeline *timeline, const char *path)
{
    struct recording recording;
    struct error error;
    if (!recorder_sync(timeline, &error) || !recording_read(&recording, games, path, &error))
        test_fail("%s", error.text);
    for (enum playback_source source = FROM_BRAINS; source <= FROM_ORDERS; source++) {
        struct timeline *again = playback_run(&recording, source, TICK_LIMIT, &error);
        if (!again)
            test_fail("%s: %s", timeline->setup->game->name, error.text);
        assert_int_equal(match_hash(again->match), match_hash(timeline->match));
        timeline_free(again);
    }
    recording_free(&recording);
}

TEST(playing_from_orders_alone_equals_running_the_brains)
{
    const struct line path = line_of("%s/plain", test_folder());
    EACH_GAME (game)
        for (const struct map_info *map = game->maps; map->name; map++) {
            const char *preset = preset_names[(map - game->maps) % PRESET_COUNT];
            struct trial *trial = trial_open(game, map->name, line_of("preset=%s", preset).text);
            struct timeline *timeline = timeline_new(trial->setup, NULL);
            struct error error;
            require(recorder_attach(timeline, path.text, notes, &error));
            timeline_seek(timeline, 4000);
            assert_plays_back(timeline, path.text);
            timeline_free(timeline);
            trial_close(trial);
        }
}

TEST(any_orders_forces_and_edits_are_survived_and_recorded)
{
    enum { TICKS = 1500 };
    const struct line path = line_of("%s/meddled", test_folder());
    EACH_GAME (game)
        for (uint32_t seed = 0; seed < 8; seed++) {
            struct setup *setup =
                open_setup(game, line_of("seed=%u preset=%s %s", (unsigned)seed,
                                         preset_names[seed / 2], seed % 2 ? "person" : "")
                                     .text);
            struct timeline *timeline = timeline_new(setup, NULL);
            uint64_t hashes[TICKS];
            struct error error;
            require(recorder_attach(timeline, path.text, notes, &error));
            meddle(timeline, seed, TICKS, hashes);
            assert_plays_back(timeline, path.text);
            timeline_free(timeline);
            setup_free(setup);
        }
}

TEST(watching_decisions_changes_none_of_them)
{
    EACH_GAME (game) {
        struct trial *watched = trial_open(game, NULL, "preset=hard"),
                     *unwatched = trial_open(game, NULL, "preset=hard");
        trial_run(watched, 3000);
        while (match_tick(unwatched->match) < match_tick(watched->match))
            match_step(unwatched->match, NULL);
        assert_int_equal(match_hash(watched->match), match_hash(unwatched->match));
        trial_close(watched);
        trial_close(unwatched);
    }
}

static void press_at_random(const int32_t *keys, int32_t count, int32_t presses)
{
    struct dice_run dice = {desk.trial->setup->seed, 1, 0};
    for (int32_t i = 0; i < presses; i++) {
        const struct cell size = {dice_next(&dice, 80, 170), dice_next(&dice, 24, 50)};
        const struct cell at = {dice_next(&dice, 0, size.x), dice_next(&dice, 0, size.y)};
        match_screen_key(desk.screen,
                         (struct press){.key = keys[dice_next(&dice, 0, count - 1)], .at = at});
        for (int32_t ticks = dice_next(&dice, 0, 30); ticks > 0 && session_rate(desk.session) > 0;
             ticks--)
            match_screen_tick(desk.screen);
        struct canvas canvas = canvas_new(size.x, size.y, i % 2);
        canvas.painted = i % 4 == 1;
        match_screen_draw(desk.screen, &canvas);
        canvas_free(&canvas);
    }
}

static void open_desk(const struct game *game, const char *options)
{
    desk_open(game, TABLE_FIND(game->maps, "survival") >= 0 ? "survival" : NULL, options);
}

TEST(a_match_with_random_inspector_keys_ends_as_a_headless_one)
{
    static const int32_t keys[] = {'p',
                                   'p',
                                   '.',
                                   ',',
                                   '>',
                                   '<',
                                   'n',
                                   'N',
                                   'v',
                                   'o',
                                   'x',
                                   '?',
                                   'e',
                                   'E',
                                   '!',
                                   'c',
                                   'C',
                                   'b',
                                   'd',
                                   PRESS_TAB,
                                   PRESS_BACK_TAB,
                                   PRESS_UP,
                                   PRESS_DOWN,
                                   PRESS_LEFT,
                                   PRESS_RIGHT,
                                   PRESS_PAGE_DOWN,
                                   PRESS_END,
                                   PRESS_ESCAPE};
    EACH_GAME (game) {
        open_desk(game, "seed=9");
        struct session *session = desk.session;
        struct match *headless = match_new(desk.trial->setup);
        press_at_random(keys, COUNT(keys), 300);
        assert_null(session->sides[CHANGED]);
        timeline_seek(session->timeline, TICK_LIMIT);
        while (!headless->head->over)
            match_step(headless, NULL);
        assert_int_equal(match_hash(session->timeline->match), match_hash(headless));
        match_free(headless);
    }
}

TEST(any_keys_at_all_leave_a_match_that_plays_back)
{
    static const int32_t keys[] = {'p',
                                   'p',
                                   'p',
                                   '.',
                                   ',',
                                   '>',
                                   '<',
                                   'n',
                                   'v',
                                   'o',
                                   'x',
                                   'f',
                                   'f',
                                   'b',
                                   'd',
                                   'z',
                                   ' ',
                                   ' ',
                                   'e',
                                   't',
                                   '+',
                                   'i',
                                   'i',
                                   'u',
                                   PRESS_CLICK,
                                   PRESS_WHEEL_UP,
                                   PRESS_BACKSPACE,
                                   PRESS_TAB,
                                   PRESS_UP,
                                   PRESS_DOWN,
                                   PRESS_LEFT,
                                   PRESS_RIGHT,
                                   PRESS_ENTER};
    const struct line path = line_of("%s/keys", test_folder());
    EACH_GAME (game) {
        open_desk(game, "seed=4 person");
        struct session *session = desk.session;
        struct error error;
        session->options.notes.tick_limit = 4000;
        press_at_random(keys, COUNT(keys), 300);
        timeline_seek(session->timeline, session->timeline->end);
        require(recorder_attach(session->timeline, path.text, notes, &error));
        assert_plays_back(session->timeline, path.text);
    }
}

/* Draws on the middle of a larger canvas, whose rim must stay as it was. */
static void assert_draws_inside(struct cell size, bool painted, bool studied)
{
    struct canvas whole = canvas_new(size.x + 2, size.y + 2, painted);
    whole.painted = painted;
    const struct canvas inside = canvas_part(&whole, (struct rect){1, 1, size.x, size.y});
    const struct study study = inspector_study(desk.inspector);
    int32_t marked = 0;
    for (int32_t i = 0; i < whole.width * whole.height; i++)
        whole.tiles[i].code = 0x2603;
    picture_draw(&desk.screen->picture, desk.session, &inside, (struct rect){0},
                 studied ? &study : NULL);
    for (int32_t y = 0; y < whole.height; y++)
        for (int32_t x = 0; x < whole.width; x++) {
            const bool drawn = canvas_at(&whole, x, y)->code != 0x2603;
            require(!drawn || canvas_at(&inside, x - 1, y - 1));
            marked += drawn;
        }
    require(marked > 0 || size.x < 80);
    canvas_free(&whole);
}

TEST(every_overlay_draws_inside_a_canvas_of_any_size_and_changes_nothing)
{
    static const struct cell sizes[] = {{0, 0},   {1, 1},   {3, 40},  {40, 2},
                                        {40, 20}, {80, 22}, {300, 90}};
    EACH_GAME (game) {
        desk_open(game, NULL, "");
        desk_type(":goto 150\r");
        const uint64_t hash = match_hash(desk.session->timeline->match);
        for (int32_t overlay = -1; overlay < TABLE_COUNT(game->drawing.overlays); overlay++) {
            for (int32_t i = 0; i < COUNT(sizes) * 4; i++)
                assert_draws_inside(sizes[i / 4], i & 1, i & 2);
            desk_press('o');
        }
        assert_int_equal(match_hash(desk.session->timeline->match), hash);
    }
}

static uint64_t painted_picture(void)
{
    struct canvas canvas = canvas_new(120, 36, true);
    uint64_t hash = 0;
    canvas.painted = true;
    picture_draw(&desk.screen->picture, desk.session, &canvas, (struct rect){0}, NULL);
    for (const struct tile *tile = canvas.tiles; tile < canvas.tiles + 120 * 36; tile++)
        hash = hash_mix(hash ^ (uint64_t)tile->code ^ (uint64_t)tile->style << 32) +
               hash_mix((uint64_t)tile->ink << 32 | tile->paper);
    canvas_free(&canvas);
    return hash;
}

TEST(a_picture_reached_by_rewinding_equals_the_one_seen_in_play)
{
    enum { TICKS = 900, EVERY = 45 };
    EACH_GAME (game) {
        uint64_t seen[TICKS / EVERY + 1] = {0};
        struct camera cameras[TICKS / EVERY + 1] = {0}; /* which follow lazily, so have a past */
        desk_open(game, NULL, "seed=2");
        struct timeline *timeline = desk.session->timeline;
        while (desk_tick() < TICKS && timeline_step(timeline, NULL))
            if (desk_tick() % 3 == 0) {
                const int32_t frame = (desk_tick() + EVERY - 1) / EVERY;
                cameras[frame] = desk.screen->picture.camera;
                seen[frame] = painted_picture();
            }
        for (int32_t frame = desk_tick() / EVERY; frame > 0; frame--) {
            timeline_seek(timeline, frame * EVERY);
            desk.screen->picture.camera = cameras[frame];
            if (painted_picture() != seen[frame])
                test_fail("%s looks different at tick %d", game->name, frame * EVERY);
        }
    }
}

TEST(every_lesson_finds_its_moment)
{
    EACH_GAME (game) {
        assert_true(TABLE_COUNT(game->lessons) > 0);
        for (const struct lesson *lesson = game->lessons; lesson->title; lesson++) {
            const struct session_options options = {.notes = notes, .unrecorded = true};
            struct spec spec;
            struct error error;
            struct setup *setup =
                spec_of_lesson(&spec, game, lesson, &error) ? setup_new(&spec, &error) : NULL;
            require(setup);
            struct match_screen *screen = match_screen_new(
                session_new(timeline_new(setup, NULL), options), (struct captions){0});
            match_screen_inspect(screen);
            if (!inspector_find_first(&screen->inspector, lesson->query, &error))
                test_fail("%s: %s", lesson->title, error.text);
            for (int32_t i = 0; i < COUNT(lesson->pages) && lesson->pages[i]; i++)
                assert_in_range(canvas_wrap(&(struct canvas){0}, (struct rect){0, 0, 79, 0}, 0,
                                            lesson->pages[i]),
                                1, 3);
            match_screen_free(screen);
            setup_free(setup);
        }
    }
}

TEST(the_tables_agree_with_each_other)
{
    EACH_GAME (game) {
        int32_t files = 0;
        for (const struct shipped_file *map = shipped_maps; map->game; map++)
            files += strcmp(map->game, game->name) == 0;
        assert_int_equal(files, TABLE_COUNT(game->maps));
        for (const struct knob *knob = game->knobs; knob->name; knob++)
            assert_int_equal(knob->initial, knob_clamp(knob, knob->initial));
        struct word upgraded;
        fix change;
        for (int32_t i = 0; trial_upgrade(game, i, &upgraded, &change); i++)
            assert_true(TABLE_FIND(game->knobs, upgraded.text) >= 0);
        assert_true(!game->run.settings ||
                    (TABLE_COUNT(game->run.relics) >= 3 && TABLE_FIND(game->knobs, "depth") >= 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_to_every_tick_last_to_first_equals_a_straight_run),
        cmocka_unit_test(playing_from_orders_alone_equals_running_the_brains),
        cmocka_unit_test(any_orders_forces_and_edits_are_survived_and_recorded),
        cmocka_unit_test(watching_decisions_changes_none_of_them),
        cmocka_unit_test(a_match_with_random_inspector_keys_ends_as_a_headless_one),
        cmocka_unit_test(any_keys_at_all_leave_a_match_that_plays_back),
        cmocka_unit_test(every_overlay_draws_inside_a_canvas_of_any_size_and_changes_nothing),
        cmocka_unit_test(a_picture_reached_by_rewinding_equals_the_one_seen_in_play),
        cmocka_unit_test(every_lesson_finds_its_moment),
        cmocka_unit_test(the_tables_agree_with_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, desk_close);
}
