/* How a match stands, what its events cost, and the brain that looks ahead. */
#include "seek/yard.h"

TEST(the_standing_moves_with_hunters_gems_and_shields)
{
    struct trial *trial = trial_open(&seek_game, "survival", "person shields=1");
    struct yard *yard = trial->match->world;
    const fix alone = seek_standing(trial->match, 0);
    assert_int_equal(alone + seek_standing(trial->match, 1), FIX_ONE);

    summon(trial, "chaser1", 330, 210, 0);
    const fix leaving = seek_standing(trial->match, 0);
    place(trial, "chaser1", 330, 210, M_PI, 1.6);
    const fix coming = seek_standing(trial->match, 0);
    assert_true(coming < leaving && leaving < alone);

    yard->shields_lost++;
    const fix bare = seek_standing(trial->match, 0);
    yard->collected++;
    assert_true(bare < coming && bare < seek_standing(trial->match, 0));

    const struct harm harm =
        seek_harm(trial->match, trial_until_event(trial, "destroyed", "target", 600));
    assert_string_equal(harm.fate, "is caught");
    assert_int_equal(harm.by, trial_agent(trial, "chaser1"));
    assert_int_equal(seek_standing(trial->match, 0), 0);
    trial_close(trial);
}

TEST(nothing_is_at_stake_in_a_harmless_yard)
{
    struct trial *trial = trial_open(&seek_game, "flock", "");
    assert_int_equal(seek_standing(trial->match, 0), FIX(0.5));
    trial_close(trial);
}

TEST(the_seer_gets_past_the_wolves)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= 4; seed++)
        wins +=
            trial_play(&seek_game, "survival", "ally=seer enemy=wolf", seed).outcome.winner == 0;
    assert_true(wins >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standing_moves_with_hunters_gems_and_shields),
        cmocka_unit_test(nothing_is_at_stake_in_a_harmless_yard),
        cmocka_unit_test(the_seer_gets_past_the_wolves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
