/* The published tank: each of its numbers, and the whole against floating point. */
#include "seek/yard.h"

/* The tank is at the origin, and the target due east. */
static struct trial *scene(double distance, double heading, double speed)
{
    struct trial *trial = trial_open(&seek_game, "classic", "preset=classic person");
    place(trial, "seeker", 0, 0, heading, speed);
    place(trial, "target", distance, 0, 0, 0);
    return trial;
}

static void check_speed(double distance, double before, const char *way, double after)
{
    struct trial *trial = scene(distance, 0, before);
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "seeker", "seek"), way);
    assert_near(real(body_of(trial, "seeker")->speed), after, 0.0002);
    trial_close(trial);
}

TEST(beyond_100_it_gains_a_tenth_up_to_2)
{
    check_speed(100.01, 0, "far=yes speed_up", 0.1);
    check_speed(500, 1.5, "far=yes speed_up", 1.6);
    check_speed(500, 1.95, "far=yes speed_up", 2);
}

TEST(from_100_to_40_it_follows_the_curve_whatever_its_speed_was)
{
    check_speed(100, 0, "far=no near=yes ease", 2);
    check_speed(65, 0, "far=no near=yes ease", 1);
    check_speed(47.5, 2, "far=no near=yes ease", 0.3125);
    check_speed(40.001, 2, "far=no near=yes ease", 38.0 / 343);
}

TEST(within_40_it_stops)
{
    check_speed(40, 2, "far=no near=no stop", 0);
}

TEST(it_moves_along_the_old_heading_and_then_turns_the_short_way)
{
    for (int side = -1; side <= 1; side += 2) {
        struct trial *trial = scene(500, 3.0 * side, 2);
        trial_run(trial, 1);
        const struct body *tank = body_of(trial, "seeker");
        assert_string_equal(trial_way(trial, "seeker", "seek"),
                            "far=yes speed_up off sharp=yes turn");
        assert_int_equal(trial_step(trial, "seeker", "sharp")->limit, FIX(0.05));
        assert_near(real(tank->at.x), 2 * cos(3), 0.0002);
        assert_near(real(tank->at.y), 2 * sin(3) * side, 0.0002);
        assert_near(heading_of(tank), 2.95 * side, 0.0001);
        trial_close(trial);
    }
}

TEST(a_small_turn_faces_the_target_from_the_new_place)
{
    struct trial *trial = scene(101, 0.04, 2);
    trial_run(trial, 1);
    assert_string_equal(trial_way(trial, "seeker", "seek"), "far=yes speed_up off sharp=no face");
    assert_near(heading_of(body_of(trial, "seeker")), atan2(-2 * sin(0.04), 101 - 2 * cos(0.04)),
                0.00005);
    trial_close(trial);
}

TEST(the_turn_limit_can_be_overruled)
{
    struct trial *trial = scene(20, 3, 0);
    trial_force(trial, "seeker", "sharp", "no");
    trial_run(trial, 1);
    assert_near(heading_of(body_of(trial, "seeker")), 0, 0.0001);
    trial_close(trial);
}

TEST(on_top_of_the_target_it_keeps_its_heading)
{
    struct trial *trial = scene(0, 1, 0);
    trial_run(trial, 5);
    assert_near(heading_of(body_of(trial, "seeker")), 1, 0.0001);
    trial_close(trial);
}

TEST(the_target_stands_until_moved_and_meets_no_wall)
{
    struct trial *trial = scene(300, 0, 0);
    const struct body *target = body_of(trial, "target");
    trial_run(trial, 10);
    assert_int_equal(target->at.x, FIX(300));
    trial_key(trial, PRESS_LEFT);
    trial_run(trial, 1000);
    trial_key(trial, '.');
    trial_run(trial, 4000);
    assert_int_equal(target->at.x, FIX(300 - 3000));
    assert_true(body_of(trial, "seeker")->arrived);
    assert_false(trial->match->head->over);
    trial_close(trial);
}

struct model {
    double x, y, heading, speed;
};

/* The three published steps. */
static void model_step(struct model *tank, double target_x, double target_y)
{
    const double d = hypot(target_x - tank->x, target_y - tank->y), t = (d - 30) / 70;
    if (d > 100)
        tank->speed = fmin(tank->speed + 0.1, 2);
    else
        tank->speed = d > 40 ? 2 * (3 * t * t - 2 * t * t * t) : 0;
    tank->x += tank->speed * cos(tank->heading);
    tank->y += tank->speed * sin(tank->heading);
    const double bearing = atan2(target_y - tank->y, target_x - tank->x);
    tank->heading += fmax(-0.05, fmin(remainder(bearing - tank->heading, 2 * M_PI), 0.05));
}

/* The furthest that the tank strays from the model in one match. */
static double stray(int seed)
{
    struct trial *trial =
        trial_open(&seek_game, "classic", line_of("preset=classic seed=%d", seed).text);
    const struct body *tank = body_of(trial, "seeker");
    const double x = real(body_of(trial, "target")->at.x), y = real(body_of(trial, "target")->at.y);
    struct model model = {real(tank->at.x), real(tank->at.y), heading_of(tank), 0};
    double worst = 0;
    assert_int_equal(tank->speed, 0);
    while (!trial->match->head->over) {
        trial_run(trial, 1);
        model_step(&model, x, y);
        worst = fmax(worst, hypot(real(tank->at.x) - model.x, real(tank->at.y) - model.y));
    }
    const double bearing = atan2(y - real(tank->at.y), x - real(tank->at.x));
    assert_non_null(trial_event(trial, "arrived", "seeker"));
    assert_false(match_outcome(trial->match).timed_out);
    assert_int_equal(tank->speed, 0);
    assert_near(remainder(bearing - heading_of(tank), 2 * M_PI), 0, 0.001);
    trial_close(trial);
    return worst;
}

TEST(from_1000_starts_it_stays_within_a_unit_of_floating_point_and_stops)
{
    double worst = 0;
    for (int seed = 1; seed <= 1000; seed++)
        worst = fmax(worst, stray(seed));
    print_message("The furthest from floating point: %.3f units.\n", worst);
    assert_true(worst < 1);
}

TEST(the_target_moves_3_on_each_axis)
{
    struct trial *classic = scene(300, 0, 0), *normal = trial_open(&seek_game, "classic", "person");
    const struct body *even = place(normal, "target", 300, 0, 0, 0);
    trial_key(classic, 'u');
    trial_key(normal, 'u');
    trial_run(classic, 10);
    trial_run(normal, 10);
    assert_int_equal(body_of(classic, "target")->at.x, FIX(330));
    assert_int_equal(body_of(classic, "target")->at.y, FIX(-30));
    assert_near(real(body_of(classic, "target")->speed), 3 * sqrt(2), 0.001);
    assert_near(real(even->at.y), -30 / sqrt(2), 0.001);
    trial_close(classic);
    trial_close(normal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beyond_100_it_gains_a_tenth_up_to_2),
        cmocka_unit_test(from_100_to_40_it_follows_the_curve_whatever_its_speed_was),
        cmocka_unit_test(within_40_it_stops),
        cmocka_unit_test(it_moves_along_the_old_heading_and_then_turns_the_short_way),
        cmocka_unit_test(a_small_turn_faces_the_target_from_the_new_place),
        cmocka_unit_test(the_turn_limit_can_be_overruled),
        cmocka_unit_test(on_top_of_the_target_it_keeps_its_heading),
        cmocka_unit_test(the_target_stands_until_moved_and_meets_no_wall),
        cmocka_unit_test(from_1000_starts_it_stays_within_a_unit_of_floating_point_and_stops),
        cmocka_unit_test(the_target_moves_3_on_each_axis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
