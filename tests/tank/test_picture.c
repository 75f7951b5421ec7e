/* What the screen shows. */
#include "games/tank/draw/draw.h"
#include "tank/scenes.h"

TEST(the_picture_tells_tanks_apart_without_colour)
{
    struct trial *trial = open_field(4, "person carrier_every=0");
    place(trial, PLAYER, 0, 12, UP);
    park(trial, 1, 0, 0, DOWN)->shield_until = 1000;
    park(trial, 2, 3, 0, RIGHT)->hull = HULL_FAST;
    park(trial, 3, 6, 0, LEFT)->carrier = true;
    park(trial, 4, 9, 0, UP)->hull = HULL_ARMOURED;
    tank_of(trial, 4)->hp = 3;
    const char *screen = trial_screen(trial, 40, 14, "tank1", NULL);
    assert_contains(screen, "(cc)  [d=>  <=c$  /^^\\\n"
                            "\\vv/  [F=>  <=c$  [d3]\n");
    assert_contains(screen, "[@@]              |HQ|\n");
    trial_close(trial);
}

TEST(forest_hides_enemies_from_a_player_but_not_from_the_inspector)
{
    struct trial *trial = open_field(1, "person");
    lay(trial, 4, 4, 8, 2, FOREST);
    park(trial, 1, 4, 4, RIGHT);
    place(trial, PLAYER, 8, 4, LEFT);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "%%%%%%%%<=@]");
    assert_contains(trial_screen(trial, 40, 20, "player", NULL), "[c=>%%%%<=@]");
    trial_close(trial);
}

TEST(the_panel_and_the_overlays)
{
    struct trial *trial = open_field(2, "enemy=hunter person");
    place(trial, 1, 9, 0, DOWN);
    place(trial, 2, 16, 0, DOWN);
    schedule_restart(trial->match, 1);
    trial_run(trial, 1);
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "Enemies  2   vv\n");
    assert_contains(screen, "Lives    3   @@@\n");
    assert_contains(screen, "Shielded           3 s");
    assert_contains(trial_screen(trial, 40, 20, "tank1", "timers"), "reload 4.9");
    assert_contains(trial_screen(trial, 40, 20, "tank1", "line of fire"),
                    "  |                 |             |\n");
    assert_contains(trial_screen(trial, 40, 20, "tank1", "route"), "(@@)            X |HQ|");
    trial_close(trial);
}

TEST(the_legend_has_the_hull_of_a_rearguard)
{
    struct trial *trial = open_field(2, "person mixed_hulls=yes armoured_share=0 rearguard=1");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "armour");
    trial_close(trial);
}

TEST(a_lane_is_marked_before_every_shot_and_not_long_before)
{
    static const char *const enemies[] = {"enemy=classic", "enemy=hunter"};
    for (int32_t i = 0; i < COUNT(enemies); i++) {
        struct trial *trial = open_field(1, line_of("%s person basic_speed=0.5", enemies[i]).text);
        place(trial, 1, 9, 0, DOWN)->driving = true;
        timer_of(trial, 1, i ? "plan" : "turn")->due = TIMER_STOPPED;
        int32_t marked = 0;
        while (!trial_event(trial, "fired", "tank1")) {
            marked = strstr(trial_screen(trial, 40, 14, "tank1", NULL), "::") ? marked + 1 : 0;
            trial_run(trial, 1);
        }
        assert_in_range(marked, 40, 50);
        trial_close(trial);
    }
}

TEST(the_alarm_marks_the_intruder_and_the_shutters)
{
    struct trial *trial = open_field(1, "person alarm_ms=5000 shutter_ms=4000");
    lay(trial, 9, 4, 2, 2, FOREST);
    park(trial, 1, 9, 4, DOWN);
    assert_lacks(trial_screen(trial, 80, 22, NULL, NULL), "[cc]   ");
    trial_order(trial, "tank1", "fire");
    trial_until_event(trial, "alarm", NULL, 60);
    trial_run(trial, 20);
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "[cc]   ");
    assert_contains(screen, "   !!   ");
    assert_contains(screen, "ALARM");
    assert_contains(screen, "(HQ)");
    assert_contains(screen, "HQ shutters        4 s");
    trial_close(trial);
}

/* The tiles that are painted, or that show an agent. */
static struct rect extent_of(const struct trial *trial, struct canvas *canvas, int32_t agent)
{
    struct camera camera = {0};
    struct cell low = {canvas->width, canvas->height}, high = {-1, -1};
    tank_draw(&(struct scene){.canvas = canvas,
                              .camera = &camera,
                              .match = trial->match,
                              .inspecting = true,
                              .viewer = match_viewer(trial->match, NOBODY),
                              .selected = PLAYER,
                              .overlay = -1});
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            if (agent == NOBODY ? canvas_at(canvas, x, y)->paper
                                : canvas_at(canvas, x, y)->agent == agent) {
                low = (struct cell){int_min(low.x, x), int_min(low.y, y)};
                high = (struct cell){int_max(high.x, x), int_max(high.y, y)};
            }
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

TEST(the_maze_grows_with_the_screen_and_a_tank_with_it)
{
    struct trial *trial = trial_open(&tank_game, "stage12", "");
    for (int32_t rows = 20; rows <= 90; rows++)
        for (int32_t unicode = 0; unicode <= 1; unicode++) {
            struct canvas canvas = canvas_new(3 * rows, rows, unicode);
            canvas.painted = true;
            const struct rect maze = extent_of(trial, &canvas, NOBODY);
            if (rows >= 40 && rows <= 66)
                assert_true(4 * maze.height >= 3 * rows);
            assert_int_equal(extent_of(trial, &canvas, PLAYER).width, maze.width / 13);
            canvas_free(&canvas);
        }
    trial_close(trial);
}

TEST(a_battle_is_drawn_at_any_size)
{
    struct trial *trial = trial_open(&tank_game, "stage11", "preset=hard partner=yes");
    for (int32_t size = 0; size < 60; size++) {
        struct canvas canvas = canvas_new(1 + size * 7 % 150, 1 + size, size % 3 > 0);
        canvas.painted = size % 2;
        trial_run(trial, 25);
        const struct rect drawn = extent_of(trial, &canvas, NOBODY);
        assert_int_equal(drawn.width > 0,
                         canvas.painted && (canvas.width > 2 || canvas.height < 26));
        canvas_free(&canvas);
    }
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_tells_tanks_apart_without_colour),
        cmocka_unit_test(forest_hides_enemies_from_a_player_but_not_from_the_inspector),
        cmocka_unit_test(the_panel_and_the_overlays),
        cmocka_unit_test(the_legend_has_the_hull_of_a_rearguard),
        cmocka_unit_test(a_lane_is_marked_before_every_shot_and_not_long_before),
        cmocka_unit_test(the_alarm_marks_the_intruder_and_the_shutters),
        cmocka_unit_test(the_maze_grows_with_the_screen_and_a_tank_with_it),
        cmocka_unit_test(a_battle_is_drawn_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
