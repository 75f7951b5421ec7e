/* The vehicles and the runner: scenes for each choice, and what the choices add up to. */
#include "seek/yard.h"

/* 400 by 200 units, with a rock at (210, 110). The agents are target, then two of one brain. */
#define YARD                                                                                       \
    "@.................xx\n....................\n....................\n....................\n"     \
    "....................\n..........o.........\n....................\n....................\n"     \
    "....................\n....................\n"

/* Every agent thinks in every tick. */
static struct trial *scene(const char *options)
{
    return trial_open(&seek_game, YARD, line_of("think_ms=1 %s", options).text);
}

static const struct push *push_of(const struct trial *trial, const char *id, enum seek_force force)
{
    const struct mind *mind = match_mind(trial->match, trial_agent(trial, id));
    return &mind->pushes[force];
}

TEST(a_chaser_heads_for_the_target_and_a_pursuer_ahead_of_it)
{
    struct trial *chase = scene("enemy=chase"), *pursue = scene("enemy=pursue");
    place(chase, "target", 100, 30, M_PI / 2, 1);
    place(pursue, "target", 100, 30, M_PI / 2, 1);
    place(chase, "chaser1", 200, 30, 0, 0);
    place(pursue, "pursuer1", 200, 30, 0, 0);
    trial_run(chase, 1);
    trial_run(pursue, 1);
    assert_string_equal(trial_way(chase, "chaser1", "chase"), "chase crowded=no blocked=no steer");
    assert_near(real(push_of(chase, "chaser1", F_CHASE)->force.y), 0, 0.001);
    assert_true(push_of(pursue, "pursuer1", F_PURSUE)->force.y > FIX(0.5));
    trial_close(chase);
    trial_close(pursue);
}

TEST(a_hunter_avoids_a_rock_unless_the_target_is_before_it)
{
    struct trial *trial = scene("enemy=chase");
    place(trial, "target", 300, 110, 0, 0);
    place(trial, "chaser1", 120, 105, 0, 1);
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "chaser1", "chase"), "blocked=yes reckless=no avoid steer");
    assert_true(body_of(trial, "chaser1")->velocity.y < 0);
    place(trial, "target", 160, 110, 0, 0);
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "chaser1", "chase"), "blocked=yes reckless=yes steer");
    trial_close(trial);
}

TEST(forces_are_weighted_summed_cut_and_divided_by_the_mass)
{
    struct trial *trial =
        scene("enemy=chase vehicle_speed=1 hunt_weight=3 separate_weight=4 max_force=2 mass=10");
    place(trial, "target", 300, 30, 0, 0);
    place(trial, "chaser1", 100, 30, 0, 0);
    place(trial, "chaser2", 100, 10, 0, 0);
    trial_run(trial, 1);
    assert_int_equal(push_of(trial, "chaser1", F_CHASE)->force.x, FIX(3));
    assert_int_equal(push_of(trial, "chaser1", F_SEPARATE)->force.y, FIX(4));
    assert_string_equal(trial_step(trial, "chaser1", "separate")->words,
                        "separate: force 1, weight 4");
    assert_near(real(body_of(trial, "chaser1")->velocity.x), 0.12, 0.001);
    assert_near(real(body_of(trial, "chaser1")->velocity.y), 0.16, 0.001);
    trial_close(trial);
}

TEST(forces_that_are_never_steered_by_get_one_warning)
{
    assert_int_equal(test_shell("printf 'game seek\\nevery 100 ms run main\\nchart main\\n"
                                "  do chase(target, 1)\\n  do avoid(2)\\n' >pull.brain; "
                                "ponder check pull.brain 2>&1"),
                     0);
    assert_contains(test_output(), "pull.brain:4:6: warning: 'chase' has no effect without");
    assert_null(strstr(test_output(), "'avoid'"));
    assert_int_equal(test_shell("echo '  do steer' >>pull.brain; ponder check pull.brain 2>&1"), 0);
    assert_null(strstr(test_output(), "warning"));
}

TEST(the_shy_run_only_from_a_target_that_is_near)
{
    static const char *const cases[][3] = {{"flee", "fleer1", "scared=yes flee"},
                                           {"evade", "evader1", "scared=yes evade"},
                                           {"flock", "boid1", "scared=yes flee company=no"}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const char *brain = cases[i][0], *id = cases[i][1];
        struct trial *trial = scene(line_of("enemy=%s", brain).text);
        place(trial, "target", 10, 30, 0, 0);
        place(trial, id, 130, 30, 0, 0);
        trial_run(trial, 1);
        assert_contains(trial_way(trial, id, brain), "scared=no");
        const struct body *body = place(trial, id, 129, 30, 0, 0);
        trial_run(trial, 1);
        assert_contains(trial_way(trial, id, brain), cases[i][2]);
        assert_true(body->velocity.x > 0);
        trial_close(trial);
    }
}

TEST(a_test_can_be_forced_with_nothing_there)
{
    static const char *const nodes[] = {"scared", "company", "crowded", "blocked"};
    struct trial *trial = trial_open(&seek_game, "classic", "enemy=flock think_ms=1");
    for (int32_t i = 0; i < COUNT(nodes); i++)
        trial_force(trial, "seeker", nodes[i], "yes");
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "seeker", "flock"), "avoid steer");
    for (enum seek_force force = F_ALIGN; force <= F_AVOID; force++)
        assert_int_equal(vec2_length(push_of(trial, "seeker", force)->force), 0);
    trial_close(trial);
}

TEST(the_runner_runs_away_and_stands_when_boxed_in)
{
    struct trial *trial = scene("ally=runner enemy=still");
    place(trial, "target", 100, 100, 0, 0);
    place(trial, "post1", 100, 60, 0, 0);
    trial_run(trial, 1);
    assert_true(body_of(trial, "target")->velocity.y >= 0);
    assert_contains(trial_way(trial, "target", "runner"), "run pressed=yes rested=no");
    trial_close(trial);

    trial = trial_open(&seek_game, "@S\n", "ally=runner");
    trial_run(trial, 1);
    assert_string_equal(trial_way(trial, "target", "runner"), "way=none stand");
    trial_close(trial);
}

/* 1 when all head the same way, and near 0 when they head anywhere. */
static double order_of_flock(const char *options, int seed)
{
    struct trial *trial =
        trial_open(&seek_game, "flock", line_of("%s seed=%d", options, seed).text);
    struct vec2 sum = {0, 0};
    trial_run(trial, 900);
    for (int32_t agent = TARGET + 1; agent < trial->match->agent_count; agent++)
        sum = vec2_add(sum, vec2_polar(seek_body(trial->match, agent)->heading, FIX_ONE));
    const double order = real(vec2_length(sum)) / (trial->match->agent_count - 1);
    trial_close(trial);
    return order;
}

TEST(boids_come_to_fly_one_way_and_it_is_their_rules_that_do_it)
{
    double with = 0, without = 0;
    for (int seed = 1; seed <= 10; seed++) {
        with += order_of_flock("", seed) / 10;
        without += order_of_flock("flock_radius=0", seed) / 10;
    }
    assert_true(with > 0.75);
    assert_true(without < 0.5);
}

/* The ticks that wanderers spend against a rock, in five minutes. */
static int32_t scrapes(const char *options)
{
    struct trial *trial =
        trial_open(&seek_game, "avoid", line_of("%s time_limit=300", options).text);
    const struct layout *layout = trial->match->data;
    int32_t count = 0;
    while (!trial->match->head->over) {
        trial_run(trial, 1);
        for (int32_t agent = TARGET + 1; agent < trial->match->agent_count; agent++)
            for (int32_t i = 0; i < layout->rock_count; i++)
                count += vec2_within(seek_body(trial->match, agent)->at,
                                     vec2_of(layout->rocks[i].at), layout->rocks[i].radius + 64);
    }
    trial_close(trial);
    return count;
}

TEST(avoidance_keeps_wanderers_off_the_rocks)
{
    assert_true(100 * scrapes("") < scrapes("avoid_weight=0"));
}

TEST(followers_line_up_behind_their_leader_and_let_it_turn_back)
{
    struct trial *trial = trial_open(&seek_game, "queue", "person");
    place(trial, "target", 100, 210, 0, 0);
    trial_run(trial, 900);
    for (int32_t agent = TARGET + 1; agent < trial->match->agent_count; agent++) {
        const struct vec2 at = seek_body(trial->match, agent)->at,
                          before = seek_body(trial->match, agent - 1)->at;
        assert_near(real(vec2_distance(at, before)), 34, 4);
        assert_true(at.x > before.x);
    }
    trial_key(trial, PRESS_RIGHT);
    trial_run(trial, 24);
    assert_contains(trial_until_chart(trial, "follower1", "queue", 6), "in_the_way=yes step_aside");
    trial_close(trial);
}

TEST(go_takes_every_body_round_a_rock)
{
    static const char *const cases[][2] = {
        {"ally", "vehicle"}, {"enemy", "vehicle"}, {"enemy", "tank"}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const struct line text = line_of(
            "game seek\nbody %s\nevery 100 ms run main\nchart main\n  do go(place(330, 110))\n",
            cases[i][1]);
        const struct brain *goer =
            trial_brain(&seek_game, line_of("%s_%s", cases[i][0], cases[i][1]).text, text.text);
        struct trial *trial =
            trial_open(&seek_game, YARD, line_of("%s=%s", cases[i][0], goer->name).text);
        const struct body *body = place(trial, setup_name(trial->setup, i > 0), 90, 110, 0, 0);
        for (int32_t tick = 0; tick < 600; tick++) {
            trial_run(trial, 1);
            assert_true(seek_clearance(trial->match->data, body->at) > 0);
        }
        assert_true(vec2_within(body->at, (struct vec2){FIX(330), FIX(110)}, FIX(12)));
        trial_close(trial);
    }
}

TEST(the_inspector_closes_in_on_a_body_that_another_would_hide)
{
    struct trial *trial = trial_open(&seek_game,
                                     "@..........................C\n"
                                     "...........................P\n",
                                     "");
    place(trial, "chaser1", 297, 20, 0, 0);
    place(trial, "pursuer2", 307, 20, 0, 0);
    const char *screen = trial_screen(trial, 40, 20, "pursuer2", NULL);
    assert_non_null(strchr(screen, 'C'));
    assert_non_null(strchr(screen, 'P'));
    assert_null(strchr(screen, '@'));
    trial_close(trial);
}

TEST(every_edge_is_taken)
{
    static const char *const roamers[] = {"flee", "evade", "wander", "flock", "queue"};
    for (int32_t i = 0; i < COUNT(roamers); i++) {
        struct trial *trial = trial_open(&seek_game, "flock", line_of("enemy=%s", roamers[i]).text);
        trial_run(trial, 1800);
        trial_close(trial);
    }
    static const char *const maps[] = {"classic", "survival"};
    for (int32_t i = 0; i < 6; i++) {
        struct trial *trial = trial_open(&seek_game, maps[i % 2],
                                         line_of("seed=%d %s", i, i % 2 ? "ally=runner" : "").text);
        trial_run(trial, 3600);
        trial_close(trial);
    }
    trial_assert_every_edge(&seek_game,
                            "seek still chase pursue flee evade wander flock runner queue");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaser_heads_for_the_target_and_a_pursuer_ahead_of_it),
        cmocka_unit_test(a_hunter_avoids_a_rock_unless_the_target_is_before_it),
        cmocka_unit_test(forces_are_weighted_summed_cut_and_divided_by_the_mass),
        cmocka_unit_test(forces_that_are_never_steered_by_get_one_warning),
        cmocka_unit_test(the_shy_run_only_from_a_target_that_is_near),
        cmocka_unit_test(a_test_can_be_forced_with_nothing_there),
        cmocka_unit_test(the_runner_runs_away_and_stands_when_boxed_in),
        cmocka_unit_test(boids_come_to_fly_one_way_and_it_is_their_rules_that_do_it),
        cmocka_unit_test(avoidance_keeps_wanderers_off_the_rocks),
        cmocka_unit_test(followers_line_up_behind_their_leader_and_let_it_turn_back),
        cmocka_unit_test(go_takes_every_body_round_a_rock),
        cmocka_unit_test(the_inspector_closes_in_on_a_body_that_another_would_hide),
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
