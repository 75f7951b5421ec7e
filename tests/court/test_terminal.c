/* The real program. Under --step no time passes between keys. */
#include "games/court/game.h"
#include "match/setup.h"
#include "support/tmux.h"

static const char practice[] = "enemy_speed = 0.5\n"
                               "ally_aim = 2\n"
                               ".............................\n"
                               ".............................\n"
                               ".B..b........a..*.........A..\n"
                               ".............................\n"
                               ".............................\n";

TEST(a_person_takes_the_jump_ball_and_scores)
{
    test_file("practice.map", practice);
    tmux_start(80, 24, "ponder court --map practice.map --step --ascii --seed 1");
    tmux_wait("Jump ball!");
    tmux_keys("Right . . . . . . . . . .");
    tmux_wait("Your ball: attack right");
    tmux_keys("Right Right Right Right Right");
    tmux_wait("Space goes up for 2");
    tmux_keys("Space . . .");
    tmux_wait("NOW");
    tmux_keys("Space . .");
    assert_contains(tmux_wait("You dunk for 2!"), "Blue  2");
    tmux_keys("q");
    tmux_wait("exit 0");
}

static const char *first_finding(const struct lesson *lesson)
{
    const struct line settings = line_of("%s", lesson->settings ? lesson->settings : "");
    assert_int_equal(test_shell("ponder trace court --map %s --preset %s --seed %u --ticks 600 "
                                "$(for s in %s; do echo --set $s; done) --when '%s' --json |"
                                "grep '\"decision\"' | sed -n 1p",
                                lesson->map, preset_names[lesson->preset], (unsigned)lesson->seed,
                                settings.text, lesson->query),
                     0);
    return test_output();
}

TEST(lessons_open_on_the_numbers_that_their_pages_give)
{
    assert_contains(first_finding(&court_game.lessons[0]), "\"value\":79.");
    assert_contains(test_output(), "\"limit\":101.");
    assert_contains(test_output(), "to_opponent");
    assert_contains(first_finding(&court_game.lessons[1]), "\"value\":12,");
    for (const struct lesson *lesson = court_game.lessons; lesson->title; lesson++)
        for (int32_t i = 0; i < COUNT(lesson->pages) && lesson->pages[i]; i++)
            assert_in_range(strlen(lesson->pages[i]), 1, 220);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_person_takes_the_jump_ball_and_scores, tmux_stop),
        cmocka_unit_test(lessons_open_on_the_numbers_that_their_pages_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
