/* What court's brains say of themselves. */
#include "court/scenes.h"
#include "support/sentences.h"

TEST(every_brain_gives_its_reasons_in_words)
{
    static const char *const maps[] = {"duel", "threes", NULL};
    static const struct typical_sentence typical[] = {
        {"anvil", "to block the way"},
        {"bailiff", "to collect the ball"},
        {"basic", "Runs for the ball: he does not have the ball."},
        {"brawler", "is nearer than the ball"},
        {"greyhound", "he is out of breath"},
        {"king", "Flinches away: a fist is raised at him"},
        {"mason", "he feels like letting go"},
        {"oracle", "he foresees that it turns out best"},
        {"pro", "to be ready for a pass"},
        {"rainmaker", "he has not reached the three-point line"},
        {"seer", "it turns out best when he imagines it"},
        {"starter", "his odds are too low"},
        {"steal", "a punch would not reach yet"},
        {"zone", "the ball is still far from the hoop"},
        {0},
    };
    sentences_check(&court_game, maps, typical);
}

TEST(a_zone_says_who_fetches_the_ball_and_why_it_stays_home)
{
    const char *options = "seed=7 ally=pro enemy=zone";
    assert_string_equal(sentence_at(&court_game, "threes", options, 1652, "red3").text,
                        "Runs for the ball: nobody has it, and he is the nearest of his team.");
    assert_string_equal(
        sentence_at(&court_game, "threes", options, 1988, "red2").text,
        "Keeps to his place to guard the hoop: the ball is still far from the hoop.");
}

TEST(a_man_who_stands_under_the_ball_is_said_to_wait)
{
    assert_string_equal(sentence_at(&court_game, "duel", "enemy=anvil", 0, "red1").text,
                        "Runs for the ball: nobody is holding it.");
    assert_string_equal(sentence_at(&court_game, "duel", "enemy=anvil", 75, "red1").text,
                        "Is on the spot, waiting for the ball: nobody is holding it.");
}

TEST(the_starter_names_no_motion_while_he_stands)
{
    const char *options = "seed=1 ally=starter enemy=starter nerve=1";
    assert_contains(sentence_at(&court_game, "duel", options, 0, "blue1").text,
                    "Runs for the ball");
    assert_contains(sentence_at(&court_game, "duel", options, 76, "blue1").text,
                    "Is on the spot, waiting for the ball");
    assert_contains(sentence_at(&court_game, "duel", options, 1172, "red1").text,
                    "Waits at the hoop to get a better shot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_gives_its_reasons_in_words),
        cmocka_unit_test(a_zone_says_who_fetches_the_ball_and_why_it_stays_home),
        cmocka_unit_test(a_man_who_stands_under_the_ball_is_said_to_wait),
        cmocka_unit_test(the_starter_names_no_motion_while_he_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
