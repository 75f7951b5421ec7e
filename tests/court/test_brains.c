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

/* The one whole file on that page. */
TEST(the_first_brain_of_the_manual_beats_brawler_and_the_starter_does_not)
{
    struct buffer page = read_text("man/ponder-brain.5");
    char *start = strstr(page.data, "\ngame court\n");
    require(start && start < strstr(page.data, ".SH THE FILE"));
    strstr(start, ".fi")[0] = '\0';
    trial_brain(&court_game, "mine", start);
    assert_in_range(wins("duel", "ally=mine enemy=brawler", 0, 50), 45, 50);
    assert_in_range(wins("duel", "ally=starter enemy=brawler", 0, 50), 10, 32);
    buffer_free(&page);
}

TEST(the_example_program_beats_basic)
{
    struct buffer program = read_text("man/examples/bot.py");
    test_file("bot.py", buffer_text(&program));
    buffer_free(&program);
    if (test_shell("command -v python3") != 0)
        skip();
    assert_int_equal(test_shell("ponder sim court --ally 'exec:python3 bot.py' --enemy basic "
                                "--seeds 1-10 --json | grep -c '\"result\".*\"winner\":0'"),
                     0);
    assert_in_range(strtol(test_output(), NULL, 10), 8, 10);
}

TEST(a_zone_stays_home_until_the_ball_comes_inside)
{
    struct trial *trial = scene("threes", "ally=zone", NOBODY);
    for (int32_t i = 0; i < 3; i++)
        trial->match->person[i] = false;
    hand_ball(trial, 4);
    trial_run(trial, 200);
    for (int32_t i = 0; i < 3; i++) {
        assert_in_range(place_of(trial, i).x, FIX(135), FIX(155));
        assert_in_range(place_of(trial, i).y, FIX(90 + 70 * i), FIX(110 + 70 * i));
    }
    put(trial, 4, 180, 170);
    assert_contains(trial_until_chart(trial, "blue2", "main", 5), "my_part=yes step_out");
    assert_contains(trial_way(trial, "blue1", "main"), "my_part=no hold_zone");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_shooter_plays_a_match_and_counts_its_punches),
        cmocka_unit_test(the_first_brain_of_the_manual_beats_brawler_and_the_starter_does_not),
        cmocka_unit_test(the_example_program_beats_basic),
        cmocka_unit_test(a_zone_stays_home_until_the_ball_comes_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
