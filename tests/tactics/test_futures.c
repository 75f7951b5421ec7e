/* What futures are told: the standing, harms, and a world without the unseen. */
#include "match/play_on.h"
#include "tactics/scene.h"

TEST(the_standing_moves_with_each_hit_point_and_with_the_flag)
{
    struct trial *trial = scene_open_normal("T..#..t\n.......\n", "");
    assert_int_equal(tactics_standing(trial->match, ALLY), FIX_ONE / 2);
    scene_unit(trial, "enemy1")->hp--;
    assert_true(tactics_standing(trial->match, ALLY) > FIX_ONE / 2);
    assert_true(tactics_standing(trial->match, ENEMY) < FIX_ONE / 2);
    trial_close(trial);

    trial = scene_open_normal("mission = capture\nT....*#t\n........\n", "range=1");
    const fix far = tactics_standing(trial->match, ALLY);
    scene_unit(trial, "ally1")->at.x++;
    assert_true(tactics_standing(trial->match, ALLY) > far);
    trial_close(trial);
}

TEST(a_hit_and_a_fall_are_harms_to_the_victim)
{
    struct trial *trial = scene_open("T..t\n", "health=5");
    const struct harm fall =
        tactics_harm(trial->match, trial_until_event(trial, "destroyed", "enemy1", LONG_ENOUGH));
    const struct harm hit = tactics_harm(trial->match, trial_event(trial, "fired", "ally1"));
    assert_true(hit.by == 0 && hit.victim == 1 && hit.team == ENEMY && hit.amount == 5);
    assert_true(fall.by == 0 && fall.victim == 1 && fall.team == ENEMY && fall.fate);
    trial_close(trial);
}

TEST(a_future_goes_on_without_the_unseen_wherever_they_are)
{
    struct unit ends[2];
    fix standings[2];
    for (int32_t i = 0; i < 2; i++) {
        struct trial *trial = trial_open(&tactics_game, "T..#..t\n...#...\n.......\n", "fog=yes");
        scene_unit(trial, "enemy1")->at.x -= i;
        scene_unit(trial, "enemy1")->hp -= 5 * i;
        play_on_imagined(trial->match, 0, ALLY);
        for (int32_t tick = 0; tick < 2000; tick++)
            play_on_step(trial->match, NULL);
        assert_false(trial->match->head->over);
        assert_true(battle_of(trial->match)->turn > 1);
        ends[i] = *scene_unit(trial, "ally1");
        standings[i] = tactics_standing(trial->match, ALLY);
        trial_close(trial);
    }
    assert_true(cell_equal(ends[0].at, ends[1].at) && ends[0].hp == ends[1].hp);
    assert_int_equal(standings[0], standings[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standing_moves_with_each_hit_point_and_with_the_flag),
        cmocka_unit_test(a_hit_and_a_fall_are_harms_to_the_victim),
        cmocka_unit_test(a_future_goes_on_without_the_unseen_wherever_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
