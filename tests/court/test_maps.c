#include "court/scenes.h"

#define ROW ".....................\n"

/* The given row is line 3 of 5. */
static void assert_bad_row(const char *row, const char *message)
{
    const struct line map = line_of(ROW ROW "%s\n" ROW ROW, row);
    assert_contains(trial_refusal(&court_game, map.text, "").text, message);
}

TEST(a_bad_map_names_its_line_and_cause)
{
    assert_bad_row("B...a...............A", "scene:1: a match needs a player 'a' and a player 'b'");
    assert_bad_row("B...a...........b....", "scene:3: column 5: team 'a' has no hoop");
    assert_bad_row("O...a...........c....",
                   "scene:3: column 17: there is a team 'c' but no team 'b'");
    assert_bad_row("O...............b....", "but no team 'a'");
    assert_bad_row("O...a..*.*......b....", "scene:3: column 10: a second place for the jump ball");
    assert_bad_row("OOOOOOOOO.a.....b....", "scene:3: column 9: more than 8 hoops");
    assert_bad_row("O...a...?.......b....", "scene:3: column 9: '?' is not in this game's legend");
    assert_bad_row("O...a...b", "scene:3: column 10: this row is 9 cells long");
    assert_contains(trial_refusal(&court_game, "O.a.b\n", "").text, "must be at least 21 x 5");
    assert_contains(trial_refusal(&court_game, "game_time = 9\n", "").text, "no picture");
}

/* The largest court, with the players along its top and the hoop in the far corner. */
static struct buffer crowd(int32_t players, int32_t size)
{
    struct buffer text = {0};
    for (int32_t i = 0; i < size * size; i++) {
        buffer_char(&text, "abcd.O"[i < players ? i % 4 : i < size * size - 1 ? 4 : 5]);
        if (i % size == size - 1)
            buffer_char(&text, '\n');
    }
    return text;
}

TEST(the_limits_play_and_one_more_is_refused)
{
    struct buffer text = crowd(64, 200);
    struct trial *trial = trial_open(&court_game, text.data, "ally_speed=6 same_reflexes=yes");
    assert_int_equal(trial->match->agent_count, 64);
    trial_until_event(trial, "took", NULL, 1500);
    assert_contains(trial_screen(trial, 80, 22, "pink16", "distances"), "P");
    trial_close(trial);
    buffer_free(&text);
    text = crowd(65, 200);
    assert_contains(trial_refusal(&court_game, text.data, "").text, "more than 64 players");
    buffer_free(&text);
    text = crowd(2, 201);
    assert_contains(trial_refusal(&court_game, text.data, "").text, "limit of 200 x 200");
    buffer_free(&text);
}

static void assert_mirrored(const struct trial *trial)
{
    const struct court *court = trial->match->data;
    const int32_t half = court->player_count / 2;
    assert_int_equal(court->hoops[0].at.x + court->hoops[1].at.x, court->size.x);
    for (int32_t i = 0; i < half; i++) {
        assert_int_equal(court->teams[i], 0);
        assert_int_equal(court->teams[half + i], 1);
        assert_int_equal(court->starts[i].x + court->starts[half + i].x, court->size.x);
        assert_int_equal(court->starts[i].y, court->starts[half + i].y);
    }
}

TEST(the_two_team_maps_are_mirror_images)
{
    for (int32_t i = 0; i < 3; i++) {
        struct trial *trial = trial_open(&court_game, court_game.maps[i].name, "");
        assert_int_equal(trial->match->agent_count, 2 * (i + 1));
        assert_mirrored(trial);
        trial_close(trial);
    }
}

TEST(random_maps_are_fair_and_leave_upgrades_alone)
{
    int32_t sizes[4] = {0};
    for (int32_t seed = 0; seed < 200; seed++) {
        const struct line options = line_of("seed=%d depth=%d", seed, 1 + seed % 99);
        struct trial *trial = trial_open(&court_game, "random", options.text);
        assert_mirrored(trial);
        sizes[trial->match->agent_count / 2]++;
        struct word knob;
        fix change;
        for (int32_t i = 0; trial_upgrade(&court_game, i, &knob, &change); i++)
            assert_lacks(trial->setup->map_text, knob.text);
        trial_close(trial);
    }
    for (int32_t size = 1; size <= 3; size++)
        assert_in_range(sizes[size], 35, 100);
}

TEST(a_saved_random_map_plays_the_same_match)
{
    struct trial *trial = trial_open(&court_game, "random", "seed=9 depth=7");
    assert_true(trial_play(&court_game, trial->setup->map_text, "", 9).hash ==
                trial_play(&court_game, "random", "depth=7", 9).hash);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_names_its_line_and_cause),
        cmocka_unit_test(the_limits_play_and_one_more_is_refused),
        cmocka_unit_test(the_two_team_maps_are_mirror_images),
        cmocka_unit_test(random_maps_are_fair_and_leave_upgrades_alone),
        cmocka_unit_test(a_saved_random_map_plays_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
