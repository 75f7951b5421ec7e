/* Brains and programs that are written with nothing but the manual's words. */
#include "core/text.h"
#include "court/scenes.h"

static struct buffer read_text(const char *path)
{
    struct buffer text = {0};
    struct error error;
    if (!text_read_file(path, 1 << 20, &text, &error))
        test_fail("%s", error.text);
    return text;
}

TEST(the_careful_shooter_plays_a_match_and_counts_its_punches)
{
    struct buffer text = read_text("tests/court/careful.brain");
    trial_brain(&court_game, "careful", buffer_text(&text));
    struct trial *trial = trial_open(&court_game, "duel", "ally=careful enemy=basic");
    trial_run(trial, TICK_LIMIT);
    assert_true(match_outcome(trial->match).score[0] > 0);
    assert_true(schedule_variable(trial->match, BLUE, 0, false)->value.number > 0);
    trial_close(trial);
    buffer_free(&text);
}

TEST(a_zone_stays_home_until_the_ball_comes_inside)
{
    struct trial *trial = scene("threes", "ally=zone", NOBODY);
    for (int32_t i = 0; i < 3; i++)
        trial->match->person[i] = false;
    hand_ball(trial, 4);
    trial_run(trial, 200);
    for (int32_t i = 0; i < 3; i++) {
        assert_in_range(place_of(trial, i).x, FIX(115), FIX(135));
        assert_in_range(place_of(trial, i).y, FIX(90 + 70 * i), FIX(110 + 70 * i));
    }
    put(trial, 4, 220, 170);
    assert_contains(trial_until_chart(trial, "blue2", "main", 5), "my_part=yes step_out");
    assert_contains(trial_way(trial, "blue1", "main"), "my_part=no hold_zone");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_shooter_plays_a_match_and_counts_its_punches),
        cmocka_unit_test(a_zone_stays_home_until_the_ball_comes_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
