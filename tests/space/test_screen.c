/* What a person sees. */
#include "core/text.h"
#include "games/space/draw/draw.h"
#include "space/scenes.h"
#include "support/desk.h"

/* Where a character first stands in a picture, to the left of the panel. */
static struct cell find(const char *screen, char wanted)
{
    struct cell at = {0, 0};
    for (; *screen && (*screen != wanted || at.x >= 60); screen++)
        at = *screen == '\n' ? (struct cell){0, at.y + 1} : (struct cell){at.x + 1, at.y};
    require(*screen);
    return at;
}

static int shown(const char *screen, struct cell from, int32_t dx, int32_t dy)
{
    for (int32_t y = 0; y < from.y + dy; y++)
        screen += strcspn(screen, "\n") + 1;
    return (int32_t)strcspn(screen, "\n") > from.x + dx ? screen[from.x + dx] : ' ';
}

TEST(a_formation_can_be_recognised_at_80_by_24)
{
    struct trial *trial = scene(HERO("formationMode=finger4") FOLLOWERS, "person");
    trial_run(trial, 900);
    trial_key(trial, '.');
    trial_run(trial, 300);
    /* Exactly in place, so that no ship is on the line between two cells. */
    for (int32_t agent = 1; agent < 4; agent++) {
        const struct vec3 slot = space_slot_of(trial->match, agent);
        assert_in_range(units_between(ship_of(trial->match, agent)->at, slot), 0, 40);
        ship_of(trial->match, agent)->at = slot;
    }
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    const struct cell own = find(screen, '@');
    assert_int_equal(shown(screen, own, 1, 0), '>');
    assert_int_equal(shown(screen, own, -4, -2), 'o');
    assert_int_equal(shown(screen, own, -4, 2), 'O');
    assert_int_equal(shown(screen, own, -8, 4), 'o');
    trial_close(trial);
}

TEST(target_height_and_ships_out_of_view_are_marked)
{
    struct trial *trial =
        scene(HERO("") HULK("near", "500,0,0") SHIP("high", 2, "0,900,400", "", "")
                  SHIP("low", 3, "0,-900,-400", "", "") SHIP("away", 4, "-9000,0,0", "", ""),
              "person");
    trial_run(trial, 1);
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "[X]>");
    assert_contains(screen, "'Y>");
    assert_contains(screen, ",Z>");
    assert_contains(screen, "\nk");
    assert_contains(screen, "IN SIGHTS");
    trial_key(trial, 'f');
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "K>");
    trial_key(trial, 'v');
    screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_true(find(screen, 'Y').y < find(screen, 'Z').y);
    trial_close(trial);
}

TEST(a_target_in_range_is_on_the_screen)
{
    struct trial *trial =
        scene(HERO("") SHIP("foe", 1, "1000,0,0", "velocity='150,0,0'", ""), "person");
    /* One camera throughout, as in play: a new one would centre itself each time. */
    struct camera camera = {0};
    for (int32_t i = 0; i < 40; i++) {
        trial_run(trial, 30);
        space_aim_camera(
            &(struct scene){.camera = &camera, .match = trial->match, .view = trial->view},
            (struct rect){0, 0, 60, 22}, trial_agent(trial, "me"));
        assert_true(camera_shows(&camera, camera_cell(&camera, ship(trial, "me")->at)));
        assert_true(camera_shows(&camera, camera_cell(&camera, ship(trial, "foe")->at)));
    }
    trial_close(trial);
}

TEST(the_inspector_names_the_ships_that_a_decision_speaks_of)
{
    struct trial *trial = scene(DIVISION(ATTACK("foe")) HULK("foe", "900,0,-160"), "");
    trial_run(trial, PLAN_TICKS);
    const char *screen = trial_screen(trial, 40, 20, "wing", NULL);
    assert_contains(screen, "foe");
    assert_contains(screen, "lead");
    assert_null(strstr(screen, "rear"));
    trial_close(trial);
}

TEST(the_inspector_lists_the_actionpoints_and_the_four_places)
{
    struct trial *trial =
        scene(DIVISION(FLY("100,0,0") FLY("700,0,300") ATTACK("far")) FAR_ENEMY, "");
    struct buffer text = {0};
    trial_run(trial, PLAN_TICKS);
    space_game.drawing.detail(trial->match, trial_agent(trial, "rear"), &text);
    assert_string_equal(text.data, "actionpoints:\n"
                                   "  1 FLY 100, 0, 0\n"
                                   "> 2 FLY 700, 0, 300\n"
                                   "  3 ATTACK far\n"
                                   "division, in DIAMOND:\n"
                                   "  leader   lead\n"
                                   "   wingman wing\n"
                                   "  section  section\n"
                                   ">  wingman rear\n");
    assert_contains(trial_screen(trial, 40, 20, "lead", "route"), "2-FLY");
    assert_contains(trial_screen(trial, 40, 20, "lead", "command"), "sect");
    buffer_free(&text);
    trial_close(trial);
}

TEST(every_overlay_changes_the_picture_of_a_fight)
{
    struct trial *trial = scene("mirror", "");
    while (ship(trial, "blue1")->threat.shooter == NOBODY && !trial->match->head->over)
        trial_run(trial, 1);
    struct buffer plain = {0};
    buffer_put(&plain, trial_screen(trial, 80, 22, "blue1", NULL));
    for (const char *const *overlay = space_game.drawing.overlays; *overlay; overlay++)
        if (strcmp(*overlay, "route") != 0)
            assert_string_not_equal(trial_screen(trial, 80, 22, "blue1", *overlay), plain.data);
    buffer_free(&plain);
    trial_close(trial);
}

static const char battery[] =
    HERO("pawndesign=ace") SHIP("battery", 1, "1000,0,0", "template=station missiles=1", "");

static const char *screen_of(struct trial *trial)
{
    return trial_screen(trial, 80, 22, NULL, NULL);
}

TEST(a_missile_is_shown_from_its_lock_to_the_moment_to_roll)
{
    struct trial *trial = trial_open(&space_game, battery, "person");
    trial_key(trial, '.');
    trial_order(trial, "battery", "launch me");
    trial_run(trial, 30);
    assert_contains(screen_of(trial), "LOCKED ON: wait");
    trial_run(trial, 75);
    assert_contains(screen_of(trial), "MISSILE: wait");
    assert_true(find(screen_of(trial), '!').x > find(screen_of(trial), '@').x);
    assert_lacks(screen_of(trial), "ROLL");
    for (int32_t i = 0; i < 120 && !strstr(screen_of(trial), "ROLL NOW: r"); i++)
        trial_run(trial, 1);
    assert_contains(screen_of(trial), "r: ROLL");
    trial_key(trial, 'r');
    trial_until_event(trial, "shaken", "me", 1);
    assert_lacks(screen_of(trial), "ROLL");
    trial_close(trial);
}

TEST(armour_rocks_and_the_edge_are_shown)
{
    struct trial *trial = trial_open(
        &space_game,
        HERO("") "<SpaceShip name=foe team=1 armour=true position='600,0,0' direction='-1,0,0' />"
                 "<Rock position='0,0,500' radius=150 /><Arena radius=900 />\n",
        "person");
    trial_run(trial, 1);
    assert_contains(screen_of(trial), "armour");
    assert_contains(screen_of(trial), "%%%%");
    assert_contains(screen_of(trial), "//");
    ship(trial, "foe")->nose.x *= -1;
    assert_contains(screen_of(trial), "tail!");
    trial_close(trial);
}

/* The whole picture, painted, for the person in a seat. */
static struct canvas painted(const struct trial *trial, const char *id, int32_t width,
                             int32_t height)
{
    struct canvas canvas = canvas_new(width, height, true);
    struct camera camera = {0};
    const int32_t agent = trial_agent(trial, id);
    canvas.painted = true;
    space_draw(&(struct scene){.canvas = &canvas,
                               .camera = &camera,
                               .match = trial->match,
                               .view = trial->view,
                               .viewer = match_viewer(trial->match, agent),
                               .selected = agent,
                               .overlay = -1});
    return canvas;
}

static int32_t cells_of(const struct canvas *canvas, int32_t agent, enum hue hue)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const struct tile *tile = &canvas->tiles[i];
        bool hued = false;
        for (int32_t level = DARK; level <= BRIGHTEST; level++)
            hued |= tile->paper == shade(hue, level) || tile->lower == shade(hue, level);
        count += tile->agent == agent && hued;
    }
    return count;
}

TEST(colours_are_the_viewers_whichever_team_it_is_on)
{
    struct trial *trial =
        scene(HULK("a", "0,0,0") HULK("b", "0,0,400") SHIP("c", 0, "500,0,0", "", ""), "");
    struct canvas canvas = painted(trial, "a", 80, 22);
    assert_true(cells_of(&canvas, 0, HUE_YOU) >= 3);
    assert_true(cells_of(&canvas, 1, HUE_FRIEND) >= 3);
    assert_true(cells_of(&canvas, 2, HUE_FOE) >= 3);
    canvas_free(&canvas);
    trial_close(trial);
}

TEST(ships_grow_with_the_screen_and_make_room_for_each_other)
{
    struct trial *trial = trial_open(&space_game,
                                     HERO("") HULK("a", "0,100,0") HULK("b", "10,200,10")
                                         SHIP("big", 1, "700,0,0", "template=gunship size=300", ""),
                                     "");
    struct canvas small = painted(trial, "me", 80, 22), large = painted(trial, "me", 200, 53);
    for (int32_t agent = 1; agent <= 2; agent++) {
        assert_true(cells_of(&small, agent, HUE_FOE) >= 3);
        assert_true(cells_of(&large, agent, HUE_FOE) >= 15);
    }
    assert_true(cells_of(&small, 3, HUE_FOE) > 5 * cells_of(&small, 1, HUE_FOE));
    canvas_free(&small);
    canvas_free(&large);
    trial_close(trial);
}

TEST(the_manual_names_every_brain_and_map)
{
    struct buffer page = {0};
    struct error error;
    require(text_read_file("man/ponder-space.6", TEXT_MAP_LIMIT, &page, &error));
    for (const struct brain *const *brain = library_shipped(&space_game); *brain; brain++)
        assert_contains(page.data, (*brain)->name);
    for (const struct map_info *map = space_game.maps; map->name; map++)
        assert_contains(page.data, map->name);
    buffer_free(&page);
}

static struct vec2 corner_at_120_by_36(void)
{
    struct canvas canvas = canvas_new(120, 36, true);
    canvas.painted = true;
    match_screen_draw(desk.screen, &canvas);
    canvas_free(&canvas);
    return desk.screen->picture.camera.corner;
}

TEST(pausing_on_a_large_screen_leaves_the_camera_where_it_was)
{
    desk_open(&space_game, "patrol", "person seed=7");
    desk_type(":goto 210\rp");
    assert_false(desk.session->paused);
    const struct vec2 before = corner_at_120_by_36();
    desk_press('p');
    desk.inspector->agent = trial_agent(desk.trial, "tanker");
    inspector_refresh(desk.inspector);
    const struct vec2 after = corner_at_120_by_36();
    assert_int_equal(after.x, before.x);
    assert_int_equal(after.y, before.y);
    /* A small inspector has no room for both, and marks the way to the person's ship. */
    assert_contains(desk_type(""), "\n@");
}

static const char *screen_about(const char *id, enum panel panel)
{
    desk.inspector->agent = trial_agent(desk.trial, id);
    desk.inspector->panel = panel;
    inspector_refresh(desk.inspector);
    return desk_type("");
}

TEST(a_timer_whose_condition_fails_is_not_counted_down)
{
    desk_open(&space_game, "fleet", "seed=7");
    desk_type(":goto 144\r");
    /* Only a ship with no leader checks its actionpoint. */
    assert_contains(screen_about("red1", PANEL_SCHEDULE), "until it checks its actionpoint");
    const char *screen = screen_about("red7", PANEL_SCHEDULE);
    assert_contains(screen, "action: not while its condition fails");
    assert_null(strstr(screen, "until it checks its actionpoint"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formation_can_be_recognised_at_80_by_24),
        cmocka_unit_test(target_height_and_ships_out_of_view_are_marked),
        cmocka_unit_test(a_target_in_range_is_on_the_screen),
        cmocka_unit_test(the_inspector_names_the_ships_that_a_decision_speaks_of),
        cmocka_unit_test(the_inspector_lists_the_actionpoints_and_the_four_places),
        cmocka_unit_test(every_overlay_changes_the_picture_of_a_fight),
        cmocka_unit_test(a_missile_is_shown_from_its_lock_to_the_moment_to_roll),
        cmocka_unit_test(armour_rocks_and_the_edge_are_shown),
        cmocka_unit_test(colours_are_the_viewers_whichever_team_it_is_on),
        cmocka_unit_test(ships_grow_with_the_screen_and_make_room_for_each_other),
        cmocka_unit_test_teardown(pausing_on_a_large_screen_leaves_the_camera_where_it_was,
                                  desk_close),
        cmocka_unit_test_teardown(a_timer_whose_condition_fails_is_not_counted_down, desk_close),
        cmocka_unit_test(the_manual_names_every_brain_and_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
