/* The core's steering functions, one by one. */
#include "seek/yard.h"

#define assert_force(force, wanted_x, wanted_y)                                                    \
    (assert_near(real((force).x), wanted_x, 0.01), assert_near(real((force).y), wanted_y, 0.01))

static struct vec3 point(double x, double y)
{
    return (struct vec3){fixed(x), fixed(y), 0};
}

/* Its top speed is 2. */
static struct mover mover(double x, double y, double east, double south)
{
    return (struct mover){point(x, y), point(east, south), FIX(2)};
}

TEST(seek_and_flee_want_top_speed_less_the_velocity)
{
    const struct mover self = mover(0, 0, 1, 0);
    assert_force(steer_seek(&self, point(0, 50)), -1, 2);
    assert_force(steer_flee(&self, point(0, 50)), -1, -2);
    assert_force(steer_seek(&self, self.at), -1, 0);
}

TEST(pursue_aims_where_the_two_would_meet)
{
    /* At half the pursuer's speed, across its line of sight, that is 30 degrees ahead. */
    const struct mover self = mover(0, 0, 0, 0), quarry = mover(100, 0, 0, 1);
    assert_force(steer_seek(&self, steer_lead(self.at, self.top_speed, &quarry, FIX(1000))),
                 sqrt(3), 1);
    assert_force(steer_seek(&self, steer_lead(self.at, self.top_speed, &quarry, 0)), 2, 0);
}

TEST(evade_leaves_the_path_of_a_threat)
{
    const struct mover self = mover(0, 0, 0, 0), passing = mover(-100, 20, 2, 0);
    assert_true(steer_evade(&self, &passing, FIX(1000)).y < steer_flee(&self, passing.at).y);
    const struct mover fast = mover(-100, 0, 50, 0);
    assert_force(steer_evade(&self, &fast, FIX(1000)), 2, 0);
}

TEST(wander_stays_within_the_tangents_of_its_circle)
{
    const struct mover self = mover(0, 0, 0, 0);
    double widest = 0;
    for (angle swerve = 0; swerve < 360; swerve++) {
        const struct vec3 force =
            steer_wander(&self, ANGLE_QUARTER, angle_from_degrees(fix_of(swerve)), FIX(0.5));
        assert_near(real(vec3_length(force)), 2, 0.01);
        assert_true(force.y > 0);
        widest = fmax(widest, real(force.x));
    }
    assert_near(widest, 1, 0.01);
}

TEST(a_free_run_ends_on_the_obstacle)
{
    const struct mover self = mover(0, 0, 1, 0), resting = mover(0, 0, 0, 0);
    const fix most = FIX(500), radius = FIX(10);
    assert_near(real(steer_free_run(&self, (struct obstacle){point(100, 6), radius}, most)), 92,
                0.01);
    assert_int_equal(steer_free_run(&self, (struct obstacle){point(5, 0), radius}, most), 0);
    assert_int_equal(steer_free_run(&self, (struct obstacle){point(100, 11), radius}, most), most);
    assert_int_equal(steer_free_run(&self, (struct obstacle){point(-50, 0), radius}, most), most);
    assert_int_equal(steer_free_run(&self, (struct obstacle){point(900, 0), radius}, most), most);
    assert_int_equal(steer_free_run(&resting, (struct obstacle){point(50, 0), radius}, most), most);
}

TEST(avoid_pushes_sideways_even_head_on)
{
    const struct mover self = mover(0, 0, 1, 0), climbing = {{0}, {0, 0, FIX(1)}, FIX(2)};
    assert_force(steer_avoid(&self, (struct obstacle){point(50, 3), FIX(10)}), 0, -2);
    assert_force(steer_avoid(&self, (struct obstacle){point(50, -3), FIX(10)}), 0, 2);
    assert_force(steer_avoid(&self, (struct obstacle){point(50, 0), FIX(10)}), 0, 2);
    assert_force(steer_avoid(&climbing, (struct obstacle){{0, 0, FIX(50)}, FIX(10)}), 2, 0);
}

TEST(the_three_rules_of_a_flock)
{
    const struct mover self = mover(0, 0, 1, 0);
    const struct mover others[] = {mover(30, 0, 0, 2), mover(0, 40, 1, 0)};
    assert_force(steer_separate(&self, others, 2), -1.6, -1.2);
    assert_force(steer_align(&self, others, 2), 0.5 - 1, 1);
    assert_force(steer_cohere(&self, others, 2), 1.2 - 1, 1.6);
}

TEST(nobody_exerts_no_force)
{
    const struct mover self = mover(5, 5, 1, 1);
    assert_force(steer_separate(&self, NULL, 0), 0, 0);
    assert_force(steer_align(&self, NULL, 0), 0, 0);
    assert_force(steer_cohere(&self, NULL, 0), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seek_and_flee_want_top_speed_less_the_velocity),
        cmocka_unit_test(pursue_aims_where_the_two_would_meet),
        cmocka_unit_test(evade_leaves_the_path_of_a_threat),
        cmocka_unit_test(wander_stays_within_the_tangents_of_its_circle),
        cmocka_unit_test(a_free_run_ends_on_the_obstacle),
        cmocka_unit_test(avoid_pushes_sideways_even_head_on),
        cmocka_unit_test(the_three_rules_of_a_flock),
        cmocka_unit_test(nobody_exerts_no_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
