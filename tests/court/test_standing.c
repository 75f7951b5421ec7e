/* How a match stands, and what its events cost. */
#include "court/scenes.h"
#include "match/play_on.h"

static fix for_blue(const struct trial *trial)
{
    return match_standing(trial->match, 0);
}

TEST(the_standing_moves_with_the_ball_the_place_the_breath_and_the_score)
{
    struct trial *trial = face_off(STREET_RULES, NOBODY, 100);
    hand_ball(trial, RED);
    fix last = for_blue(trial);
    assert_true(last < FIX(0.5));
    for (int32_t gain = 0; gain < 5; gain++) {
        if (gain == 0)
            hand_ball(trial, BLUE);
        else if (gain == 1)
            put(trial, BLUE, 600, 170);
        else if (gain == 2)
            world_of(trial)->players[RED].fatigue = FIX(0.5);
        else if (gain == 3)
            world_of(trial)->score[0] = 2;
        else
            world_of(trial)->played = 100 * TICKS_PER_SECOND;
        assert_true(for_blue(trial) > last);
        last = for_blue(trial);
        assert_true(fix_abs(last + match_standing(trial->match, 1) - FIX_ONE) < 4);
    }
    trial_close(trial);
}

TEST(the_standing_does_not_know_whether_a_shot_will_drop)
{
    struct trial *trial = face_off("", NOBODY, 100);
    hand_ball(trial, BLUE);
    court_shoot(trial->match, BLUE);
    const fix before = for_blue(trial);
    world_of(trial)->ball.good = !world_of(trial)->ball.good;
    assert_int_equal(for_blue(trial), before);
    trial_close(trial);
}

TEST(a_future_does_not_know_whether_a_shot_will_drop)
{
    struct trial *trial = face_off("", BLUE, 100);
    int32_t baskets[2] = {0};
    court_shoot(trial->match, BLUE);
    world_of(trial)->ball.odds = FIX(0.5);
    for (int32_t i = 0; i < 200; i++) {
        world_of(trial)->ball.good = i % 2;
        struct match *copy = play_on_copy(trial->match);
        play_on_as_future(copy, i / 2, 0);
        baskets[i % 2] += ((const struct world *)copy->world)->ball.good;
        match_free(copy);
    }
    assert_int_equal(baskets[0], baskets[1]);
    assert_in_range(baskets[0], 30, 70);
    trial_close(trial);
}

TEST(baskets_and_punches_harm_the_other_side)
{
    struct trial *trial = face_off("", NOBODY, 100);
    const struct event basket = {.type = E_SCORED, .agent = RED, .target = NOBODY, .args = {3}};
    const struct event punch = {.type = E_PUNCHED, .agent = BLUE, .target = RED};
    assert_int_equal(court_harm(trial->match, &basket).team, 0);
    assert_int_equal(court_harm(trial->match, &basket).amount, 3);
    assert_int_equal(court_harm(trial->match, &punch).team, 1);
    assert_null(court_harm(trial->match, &(struct event){.type = E_OVERTIME}).verb);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standing_moves_with_the_ball_the_place_the_breath_and_the_score),
        cmocka_unit_test(the_standing_does_not_know_whether_a_shot_will_drop),
        cmocka_unit_test(a_future_does_not_know_whether_a_shot_will_drop),
        cmocka_unit_test(baskets_and_punches_harm_the_other_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
