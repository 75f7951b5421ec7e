/* Reading mazes, the campaign, the generator and the picture. */
#include "tank/scenes.h"

/* In the format that Battle City clones share: no header and no letters. */
static struct buffer stage_file(int32_t rows)
{
    struct buffer text = {0};
    for (int32_t y = 0; y < rows; y++)
        buffer_put(&text, y == 6    ? "--..##..@@..~~..%%..####..\n"
                          : y == 23 ? "...........####...........\n"
                          : y > 23  ? "...........#..#...........\n"
                                    : "..........................\n");
    return text;
}

/* Every place that a tank could ever stand in can be driven to, shooting only bricks. */
static void check_connected(const struct trial *trial)
{
    const struct field_view view = tank_view(trial->match);
    const struct grid *grid = &view.maze->terrain;
    assert_int_equal(trial->setup->warnings.count, 0);
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        if (!(maze_under(&view, grid_cell(grid, i)) & STOPS_ROUTES) &&
            !view.maze->reachable.cells[i])
            test_fail("cell %d is cut off in\n%s", i, trial->setup->map_text);
}

TEST(a_stage_file_implies_the_player_and_the_headquarters)
{
    static const uint8_t row[] = {ICE, BRICK, STEEL, WATER, FOREST};
    struct buffer text = stage_file(26);
    struct trial *trial = trial_open(&tank_game, buffer_text(&text), "");
    assert_place(trial, PLAYER, 8, 24);
    assert_int_equal(*cell_of(trial, 12, 24) & *cell_of(trial, 13, 25), BASE);
    for (int32_t i = 0; i < COUNT(row); i++)
        assert_int_equal(*cell_of(trial, 4 * i, 6), row[i]);
    trial_close(trial);
    assert_false(trial_play(&tank_game, buffer_text(&text), "", 1).outcome.timed_out);
    buffer_free(&text);
}

TEST(a_maze_larger_than_the_screen_scrolls)
{
    struct buffer text = stage_file(26);
    struct trial *trial = trial_open(&tank_game, buffer_text(&text), "person");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "##|HQ|##");
    place(trial, PLAYER, 2, 0, UP);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "|    [@@]");
    assert_lacks(trial_screen(trial, 80, 22, NULL, NULL), "##|HQ|##");
    trial_close(trial);
    buffer_free(&text);
}

TEST(a_stage_file_is_known_without_being_told_the_game)
{
    struct buffer text = stage_file(26);
    test_file("35", buffer_text(&text));
    assert_int_equal(test_shell("ponder check 35"), 0);
    assert_contains(test_output(), "tank");
    assert_int_equal(test_shell("sed '5s/./?/' 35 >36; ponder check 36 2>&1"), 1);
    assert_contains(test_output(), "36:5:");
    buffer_free(&text);
}

TEST(bad_maps_are_refused_with_their_line)
{
    static const char *const rows[][2] = {
        {"level = 3\n", "scene:1: the map has no picture"},
        {"......\n......\nP.H..\n......\n", "scene:3: column 6: this row is 5 cells long"},
        {"......\n..?...\nP.H...\n......\n", "scene:2: column 3"},
        {"......\n......\nP.....\n......\n", "scene:4: no headquarters"},
        {"......\n......\n..H...\n......\n", "scene:4: no player"},
        {"......\n......\nP.H.H.\n......\n", "scene:3: column 5: a second headquarters"},
        {"......\n......\nP....H\n......\n", "scene:3: column 6: the headquarters needs 2 x 2"},
        {"......\n......\nP.H...\n.#....\n", "scene:3: column 1: the player needs 2 x 2"},
        {"#.#.#.\n......\nP.H...\n......\n", "scene:1: the enemies have no way in"},
        {"level = -1\n......\n......\nP.H...\n......\n", "scene:1: "},
        {"P\n", "scene:1: no headquarters"},
    };
    for (int32_t i = 0; i < COUNT(rows); i++)
        assert_contains(trial_refusal(&tank_game, rows[i][0], "").text, rows[i][1]);
    struct buffer text = stage_file(25);
    assert_contains(trial_refusal(&tank_game, buffer_text(&text), "").text, "is 26 x 25");
    buffer_free(&text);
}

TEST(a_sealed_entrance_gets_a_warning)
{
    struct trial *trial = trial_open(&tank_game, "..@...\n..@...\n@@@...\n.h..p.\n......\n", "");
    assert_int_equal(trial->setup->warnings.count, 1);
    assert_contains(trial->setup->warnings.items[0].text, "scene:1: warning: column 1");
    trial_close(trial);
}

TEST(the_largest_maze_plays_and_a_larger_one_is_refused)
{
    for (int32_t size = MAZE_LIMIT; size <= MAZE_LIMIT + 1; size++) {
        struct buffer text = {0};
        for (int32_t y = 0; y < size; y++) {
            for (int32_t x = 0; x < size; x++)
                buffer_char(&text, (char)(y != size - 2   ? '.'
                                          : x == size - 2 ? 'P'
                                          : x == 0        ? 'H'
                                                          : '.'));
            buffer_char(&text, '\n');
        }
        if (size > MAZE_LIMIT)
            assert_contains(trial_refusal(&tank_game, text.data, "").text, "limit of 256 x 256");
        else
            assert_true(
                trial_play(&tank_game, text.data, "enemy=hunter enemies=2", 1).outcome.winner !=
                NO_TEAM);
        buffer_free(&text);
    }
}

TEST(each_stage_is_connected_harder_and_wholly_visible)
{
    fix level = 0;
    assert_true(TABLE_COUNT(tank_game.maps) >= 10);
    for (const struct map_info *map = tank_game.maps; map->name; map++) {
        struct trial *trial = trial_open(&tank_game, map->name, "person");
        check_connected(trial);
        assert_true(map->campaign && trial->match->knobs[K_LEVEL] > level);
        level = trial->match->knobs[K_LEVEL];
        /* A frame is dotted wherever the maze goes on beyond it. */
        const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
        assert_memory_equal(screen, "+---", 4);
        assert_lacks(screen, "....");
        assert_lacks(screen, ":\n");
        assert_lacks(screen, "\n:");
        assert_contains(screen, "##|HQ|##");
        trial_close(trial);
    }
}

TEST(a_thousand_random_mazes_are_valid_and_connected)
{
    for (int32_t seed = 1; seed <= 1000; seed++) {
        struct trial *trial =
            trial_open(&tank_game, "random", line_of("seed=%d depth=%d", seed, 1 + seed % 33).text);
        check_connected(trial);
        struct word knob;
        fix change;
        for (int32_t i = 0; trial_upgrade(&tank_game, i, &knob, &change); i++)
            assert_lacks(trial->setup->map_text, knob.text);
        trial_close(trial);
    }
}

TEST(a_saved_random_maze_plays_the_same)
{
    struct trial *trial = trial_open(&tank_game, "random", "seed=5 depth=10");
    assert_int_equal(trial_play(&tank_game, trial->setup->map_text, "", 5).hash,
                     trial_play(&tank_game, "random", "depth=10", 5).hash);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_file_implies_the_player_and_the_headquarters),
        cmocka_unit_test(a_maze_larger_than_the_screen_scrolls),
        cmocka_unit_test(a_stage_file_is_known_without_being_told_the_game),
        cmocka_unit_test(bad_maps_are_refused_with_their_line),
        cmocka_unit_test(a_sealed_entrance_gets_a_warning),
        cmocka_unit_test(the_largest_maze_plays_and_a_larger_one_is_refused),
        cmocka_unit_test(each_stage_is_connected_harder_and_wholly_visible),
        cmocka_unit_test(a_thousand_random_mazes_are_valid_and_connected),
        cmocka_unit_test(a_saved_random_maze_plays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
