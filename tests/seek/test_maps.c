/* Reading maps, and drawing them. */
#include "seek/yard.h"

TEST(a_picture_gives_the_size_the_rocks_and_the_agents)
{
    struct trial *trial =
        trial_open(&seek_game, "enemy = evade\nTSCPFEWBx...\n........@..o\n", "ally=wander");
    const struct layout *layout = trial->match->data;
    static const char *const ids[] = {"target", "seeker1", "post2",     "chaser3", "pursuer4",
                                      "fleer5", "evader6", "wanderer7", "boid8",   "evader9"};
    assert_int_equal(trial->match->agent_count, COUNT(ids));
    for (int32_t agent = 0; agent < COUNT(ids); agent++)
        assert_string_equal(setup_name(trial->setup, agent), ids[agent]);
    assert_string_equal(match_agent(trial->match, 8).kind, "flock");
    assert_string_equal(match_brain(trial->match, TARGET)->name, "wander");
    assert_true(seek_is_tank(trial->match, 1) && !seek_is_tank(trial->match, 2));
    assert_int_equal(body_of(trial, "target")->at.x, FIX(170));
    assert_int_equal(layout->size.y, FIX(40));
    assert_int_equal(layout->rock_count, 1);
    trial_close(trial);
}

static void check_refusal(const char *map, const char *message)
{
    assert_contains(trial_refusal(&seek_game, map, "").text, message);
}

/* A row of `count` symbols, after the given start. */
static struct line row_of(const char *start, char symbol, int32_t count)
{
    struct line row = line_of("%s", start);
    for (int32_t i = 0; i < count; i++)
        line_add(&row, "%c", symbol);
    line_add(&row, "\n");
    return row;
}

TEST(bad_maps_are_refused_with_their_place)
{
    check_refusal("\n", "scene:1: the map has no picture");
    check_refusal("title = t\n..x\n", "scene:2: the picture has no target");
    check_refusal("@..\n", "scene:1: the picture has nobody but the target");
    check_refusal("@.x\n.@.\n", "scene:2: column 2: a second @");
    check_refusal("@...\n.x.O\n", "scene:2: column 2: this start is inside a rock");
    check_refusal("@.x\n.?.\n", "scene:2: column 2: '?' is not in this game's legend");
    check_refusal("@.x\n...\n..\n", "scene:3: column 3: this row is 2 cells long");
    check_refusal(row_of("@", 'x', 64).text, "column 65: more than 64 agents");
    check_refusal(row_of("@x..", 'o', 65).text, "column 69: more than 64 rocks");
    check_refusal(row_of("@x", '.', 99).text, "the limit of 100 x 100");
}

TEST(every_shipped_map_ends_by_itself_and_draws_at_any_size)
{
    for (const struct map_info *map = seek_game.maps; map->name; map++) {
        assert_true(trial_play(&seek_game, map->name, "", 1).ticks <= 600 * TICKS_PER_SECOND);
        struct trial *trial = trial_open(&seek_game, map->name, "person");
        trial_run(trial, 200);
        assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "@");
        for (int32_t size = 0; size < 60; size++)
            trial_screen(trial, size, size / 2, size % 3 ? NULL : "target",
                         seek_game.drawing.overlays[size % 5]);
        trial_close(trial);
    }
}

TEST(survival_shows_each_threat_and_teaches_each_key_when_it_is_needed)
{
    struct trial *trial = trial_open(&seek_game, "survival", "person");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "you: arrows move");
    trial_key(trial, '.');
    trial_run(trial, 1);
    const char *screen = trial_screen(trial, 40, 20, "target", NULL);
    assert_contains(screen, "!");
    assert_contains(screen, "$");
    assert_null(strstr(trial_screen(trial, 80, 22, NULL, NULL), "Space: dash"));

    summon(trial, "pursuer2", 290, 330, -M_PI / 2);
    trial_key(trial, PRESS_RIGHT);
    trial_run(trial, 6);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "Space: dash");
    assert_contains(trial_screen(trial, 40, 20, "target", NULL), " x");
    trial_key(trial, ' ');
    trial_run(trial, 1);
    assert_null(strstr(trial_screen(trial, 80, 22, NULL, NULL), "Space: dash"));
    trial_close(trial);
}

TEST(the_tank_shows_its_bearing_heading_and_speed)
{
    struct trial *trial = trial_open(&seek_game, "classic", "person");
    place(trial, "seeker", 400, 100, 0.5, 1.25);
    place(trial, "target", 400, 300, 0, 0);
    for (int32_t inspecting = 0; inspecting < 2; inspecting++) {
        const char *screen = inspecting ? trial_screen(trial, 40, 20, "seeker", NULL)
                                        : trial_screen(trial, 80, 22, NULL, NULL);
        assert_contains(screen, "bearing  1.57");
        assert_contains(screen, "heading  0.5");
        assert_contains(screen, "speed    1.25");
        assert_contains(screen, "T\\");
    }
    trial_close(trial);
}

TEST(on_the_open_plane_both_stay_in_view)
{
    struct trial *trial = trial_open(&seek_game, "classic", "person");
    place(trial, "seeker", -3000, 2000, 0, 0);
    place(trial, "target", 2500, -900, 0, 0);
    const char *screen = trial_screen(trial, 40, 20, "seeker", NULL);
    assert_contains(screen, "T>");
    assert_contains(screen, "@");
    trial_close(trial);
}

TEST(each_force_has_its_own_arrow_and_its_weight)
{
    struct trial *trial = trial_open(&seek_game, "pursue", "person enemy=chase hunt_weight=1.5");
    place(trial, "target", 500, 210, 0, 0);
    place(trial, "chaser1", 200, 210, 0, 0);
    place(trial, "chaser2", 200, 190, 0, 0);
    trial_run(trial, 2);
    const char *screen = trial_screen(trial, 80, 22, NULL, "forces");
    assert_contains(screen, "c chase    x1.5  >");
    assert_contains(screen, "s separate x1    v");
    assert_contains(screen, "cccc>");
    assert_contains(screen, " s ");
    trial_key(trial, PRESS_TAB);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "chaser2");
    trial_close(trial);
}

/* How many painted cells show an agent, on a screen with the usual panel. */
static int32_t painted_cells(const struct trial *trial, int32_t width, int32_t height, bool unicode,
                             int32_t agent, int32_t *field_rows)
{
    struct canvas canvas = canvas_new(width, height, unicode);
    struct camera camera = {0};
    int32_t count = 0;
    canvas.painted = true;
    seek_draw(&(struct scene){.canvas = &canvas,
                              .camera = &camera,
                              .match = trial->match,
                              .view = trial->view,
                              .viewer = match_viewer(trial->match, NOBODY),
                              .selected = NOBODY,
                              .overlay = -1});
    *field_rows = 0;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            count += canvas_at(&canvas, x, y)->agent == agent;
        *field_rows += canvas_at(&canvas, width / 3, y)->paper != NO_COLOUR;
    }
    canvas_free(&canvas);
    return count;
}

TEST(painted_the_yard_fills_the_screen_and_bodies_grow_with_it)
{
    for (const struct map_info *map = seek_game.maps; map->name; map++) {
        struct trial *trial = trial_open(&seek_game, map->name, "");
        int32_t rows;
        trial_run(trial, 20);
        for (int32_t size = 1; size < 40; size++)
            painted_cells(trial, 2 * size, size, size % 2, TARGET, &rows);
        assert_int_equal(painted_cells(trial, 80, 22, true, TARGET, &rows), 3);
        assert_true(painted_cells(trial, 200, 53, false, TARGET, &rows) >= 3);
        assert_true(painted_cells(trial, 200, 53, true, TARGET, &rows) >= 6);
        assert_true(rows >= 53 * 3 / 4);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_gives_the_size_the_rocks_and_the_agents),
        cmocka_unit_test(bad_maps_are_refused_with_their_place),
        cmocka_unit_test(every_shipped_map_ends_by_itself_and_draws_at_any_size),
        cmocka_unit_test(survival_shows_each_threat_and_teaches_each_key_when_it_is_needed),
        cmocka_unit_test(the_tank_shows_its_bearing_heading_and_speed),
        cmocka_unit_test(on_the_open_plane_both_stay_in_view),
        cmocka_unit_test(each_force_has_its_own_arrow_and_its_weight),
        cmocka_unit_test(painted_the_yard_fills_the_screen_and_bodies_grow_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
