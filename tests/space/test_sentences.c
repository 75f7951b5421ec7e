/* What the shipped brains say of their decisions. */
#include "space/scenes.h"
#include "support/sentences.h"

TEST(every_brain_speaks_plainly_and_truly)
{
    static const char *const maps[] = {"mirror", "patrol", "convoy", NULL};
    static const struct typical_sentence typical[] = {
        {"admiral", "it foresees a better result"},
        {"consort", "Fires at"},
        {"corsair", "Steers toward"},
        {"division", "to stay in formation"},
        {"dreadnought", "Steers toward"},
        {"lancer", "to use its missiles"},
        {"loner", "its job is to fight every enemy"},
        {"longbow", "Runs away"},
        {"map", "Flies along its route"},
        {"pilot", "Fires a burst at"},
        {"raider", "it breaks off only at point-blank range"},
        {"redline", "aimed or not"},
        {"seer", "it foresees a better result"},
        {"starter", "Steers toward"},
        {"twins", "was the last to shoot at it"},
        {"veteran", "Locks a missile on to"},
        {"vulture", "more damaged"},
        {NULL, NULL},
    };
    sentences_check(&space_game, maps, typical);
}

TEST(a_ship_says_what_it_fires_at_and_why)
{
    static const char level[] = LEADER("lead", 0, "0,0,0", FIGHTALL) HULK("prey", "500,0,0");
    assert_string_equal(
        sentence_at(&space_game, level, "preset=classic ally=starter", 15, "lead").text,
        "Fires at prey: prey is in range, and its gun is lined up.");
}

TEST(a_follower_says_why_it_keeps_its_place)
{
    assert_string_equal(sentence_at(&space_game, DIVISION(FLY("9000,0,0")) FAR_ENEMY,
                                    "preset=classic", 255, "section")
                            .text,
                        "Follows lead to stay in formation: its leader has no target.");
}

TEST(the_standing_moves_with_health_and_is_shared_out)
{
    struct trial *trial = scene("mirror", "");
    const fix even = match_standing(trial->match, 0);
    assert_in_range(even, FIX(0.45), FIX(0.55));
    ship(trial, "red2")->hp -= FIX(5);
    assert_true(match_standing(trial->match, 0) > even);
    shoot_down(trial, "red2", "blue1");
    assert_true(match_standing(trial->match, 0) > FIX(0.6));
    assert_in_range(match_standing(trial->match, 0) + match_standing(trial->match, 1), FIX(0.99),
                    FIX(1.01));
    trial_close(trial);
}

TEST(a_hit_and_a_loss_are_harm_to_the_victims_team)
{
    struct trial *trial = scene("mirror", "");
    struct event event = {.type = E_HIT,
                          .agent = (int16_t)trial_agent(trial, "red2"),
                          .target = (int16_t)trial_agent(trial, "blue1"),
                          .args = {(int32_t)FIX(12)}};
    const struct harm hit = space_harm(trial->match, &event);
    assert_int_equal(hit.by, event.target);
    assert_int_equal(hit.team, 1);
    assert_int_equal(hit.amount, 12);
    assert_null(hit.fate);
    event.type = E_DESTROYED;
    assert_string_equal(space_harm(trial->match, &event).fate, "is destroyed");
    event.type = E_JOINED;
    assert_null(space_harm(trial->match, &event).verb);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_speaks_plainly_and_truly),
        cmocka_unit_test(a_ship_says_what_it_fires_at_and_why),
        cmocka_unit_test(a_follower_says_why_it_keeps_its_place),
        cmocka_unit_test(the_standing_moves_with_health_and_is_shared_out),
        cmocka_unit_test(a_hit_and_a_loss_are_harm_to_the_victims_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
