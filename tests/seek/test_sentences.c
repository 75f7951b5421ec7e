/* What the brains say of themselves. */
#include "seek/yard.h"
#include "support/sentences.h"

TEST(every_brain_speaks_plainly)
{
    static const char *const maps[] = {"survival", "classic", "queue", NULL};
    static const struct typical_sentence typical[] = {
        {"seek", "Drives slowly to stop gently: the target is near."},
        {"chase", "Heads straight for the target."},
        {"pursue", "Aims ahead of the target to get there first."},
        {"flee", "Runs away: the target is too close."},
        {"evade", "Slips out of the target's path"},
        {"wander", "Wanders about, taking no notice of anyone."},
        {"flock", "the same way as its neighbours"},
        {"queue", "is the one before it in the queue"},
        {"hawk", "Swoops at the target"},
        {"warden", "Guards the gem to the "},
        {"wolf", "a nearer wolf is doing the chasing"},
        {"huntsman", "Hunts the target"},
        {"oracle", "that aim ends best"},
        {"runner", "keeps further from the hunters"},
        {"forager", "to fetch a gem"},
        {"seer", "looking ahead, that way ends better"},
        {"starter", "Goes for the target"},
        {0},
    };
    sentences_check(&seek_game, maps, typical);
}

TEST(a_chaser_says_where_it_is_going)
{
    assert_string_equal(sentence_at(&seek_game, "survival", "seed=7", 121, "chaser1").text,
                        "Heads straight for the target.");
}

TEST(a_starter_that_stands_names_no_motion)
{
    assert_contains(sentence_at(&seek_game, "classic", "seed=1 enemy=starter", 594, "seeker").text,
                    "Stays with the target");
    assert_contains(
        sentence_at(&seek_game, "survival", "seed=1 ally=starter reach=10", 60, "target").text,
        "Stays where it is");
}

static struct line headline(struct trial *trial, const char *id, const char *chart)
{
    trial_until_chart(trial, id, chart, 6);
    const struct decision *decision = reason_main_decision(&trial->log, trial_agent(trial, id));
    return reason_of((struct audience){trial->setup, TARGET, trial->match}, &trial->log, decision,
                     (struct novelty){0})
        .text;
}

TEST(the_player_is_you_and_a_decoy_is_not)
{
    struct trial *trial =
        trial_open(&seek_game, "classic", "person enemy=chase deadly=yes decoy_ms=1000");
    place(trial, "target", 100, 240, 0, 0);
    summon(trial, "seeker", 400, 240, 0);
    assert_string_equal(headline(trial, "seeker", "chase").text, "Heads straight for you.");
    trial_key(trial, ' ');
    trial_run(trial, 1);
    assert_string_equal(headline(trial, "seeker", "chase").text, "Heads straight for the decoy.");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_speaks_plainly),
        cmocka_unit_test(a_chaser_says_where_it_is_going),
        cmocka_unit_test(a_starter_that_stands_names_no_motion),
        cmocka_unit_test(the_player_is_you_and_a_decoy_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
