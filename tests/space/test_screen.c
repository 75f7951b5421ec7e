/* What a person sees. */
#include "core/text.h"
#include "games/space/draw.h"
#include "space/scenes.h"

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
    space_game.detail(trial->match, trial_agent(trial, "rear"), &text);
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
    for (const char *const *overlay = space_game.overlays; *overlay; overlay++)
        if (strcmp(*overlay, "route") != 0)
            assert_string_not_equal(trial_screen(trial, 80, 22, "blue1", *overlay), plain.data);
    buffer_free(&plain);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formation_can_be_recognised_at_80_by_24),
        cmocka_unit_test(target_height_and_ships_out_of_view_are_marked),
        cmocka_unit_test(a_target_in_range_is_on_the_screen),
        cmocka_unit_test(the_inspector_names_the_ships_that_a_decision_speaks_of),
        cmocka_unit_test(the_inspector_lists_the_actionpoints_and_the_four_places),
        cmocka_unit_test(every_overlay_changes_the_picture_of_a_fight),
        cmocka_unit_test(the_manual_names_every_brain_and_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
