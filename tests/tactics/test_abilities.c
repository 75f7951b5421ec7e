/* Timing a dash, the three abilities, and the rules that relics bring. */
#include "tactics/scene.h"

#define STILL "person advance=no "

static void order_and_settle(struct trial *trial, const char *id, const char *order)
{
    scene_settle(trial);
    trial_order(trial, id, order);
    scene_settle(trial);
}

static const char *refusal_of(struct trial *trial, const char *id, const char *order)
{
    scene_settle(trial);
    trial_order(trial, id, order);
    return trial_until_event(trial, "refused", id, 1)->reason;
}

static int32_t hp_of(struct trial *trial, const char *id)
{
    return scene_unit(trial, id)->hp;
}

TEST(a_wait_costs_energy_and_cannot_be_had_without_it)
{
    struct trial *trial = scene_open_normal("T#t\n...\n", STILL "stamina=0.5");
    scene_settle(trial);
    const int32_t start = match_tick(trial->match);
    scene_press(trial, "....");
    assert_int_equal(scene_unit(trial, "ally1")->energy, 0);
    assert_int_equal(match_tick(trial->match) - start, 2 * 24);
    assert_string_equal(refusal_of(trial, "ally1", "wait"), "it has too little energy");
    trial_close(trial);
}

TEST(a_unit_that_waits_keeps_still_and_draws_no_fire)
{
    for (int32_t still = 0; still < 2; still++) {
        struct trial *trial =
            scene_open_normal("T...t\n", line_of(STILL "wait_still=%d", still).text);
        scene_press(trial, ".......");
        assert_int_equal(hp_of(trial, "ally1"), still ? 12 : 2);
        trial_close(trial);
    }
}

TEST(a_unit_that_stands_is_not_shot_as_the_next_one_sets_off)
{
    struct trial *trial =
        scene_open_normal("T...t\n###.#\nT....\n", STILL "period_max=2000 phase_delay=0");
    scene_press(trial, ".....");
    assert_int_equal(scene_read(trial, "enemy1", "next_look"), 0);
    scene_press(trial, "\tl ");
    assert_int_equal(hp_of(trial, "ally1"), 12);
    trial_close(trial);
}

TEST(the_prompt_warns_of_a_throw_on_ones_own_side_and_offers_a_shot_before_a_walk)
{
    struct trial *trial = scene_open_normal("Tt..\n....\n", STILL "period_min=9000");
    scene_press(trial, "j");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "f: shoot first");
    scene_press(trial, "cg");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "Your own T1 is in the square!");
    scene_press(trial, "l");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "lose 2 hp now, and 6 after");
    trial_close(trial);
}

/* Carries out a plan, and checks each watcher's aim against the forecast. Returns how many. */
static int32_t check_forecast(struct trial *trial, const struct forecast *fire)
{
    const int32_t agent = scene_choice(trial).unit;
    int32_t aimed = 0;
    trial_key(trial, ' ');
    while (trial->orders.count > 0 || tactics_pace(trial->match) != PACE_PERSON) {
        scene_step(trial);
        for (int32_t i = 0; i < trial->match->orders.count; i++) {
            const struct order *order = &trial->match->orders.items[i];
            if (order->verb != V_AIM)
                continue;
            require(aimed < fire->count && order->target == agent);
            assert_int_equal(order->agent, fire->shots[aimed].agent);
            assert_int_equal(scene_last_tick(trial), fire->shots[aimed++].tick);
        }
    }
    /* A look in the very next tick has been foretold, and is still to come. */
    for (int32_t i = aimed; i < fire->count; i++)
        assert_int_equal(fire->shots[i].tick, match_tick(trial->match));
    return aimed;
}

TEST(the_forecast_names_every_shot_that_a_walk_draws_and_its_tick)
{
    int32_t shots = 0;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        struct trial *trial = scene_open_normal(
            "S...#.....t\n..%.#......\n.,,......n.\nS...#..%...\n....#.....s\n",
            line_of(STILL "health=200 seed=%u wait_still=%u", seed, seed % 2).text);
        struct dice_run dice = {seed, 0, 0};
        for (int32_t walk = 0; walk < 4; walk++) {
            scene_press(trial, dice_next(&dice, 0, 1) ? "\t" : ".");
            struct choice *choice = trial->view;
            choice->cursor.x = dice_next(&dice, 0, 8);
            choice->cursor.y = dice_next(&dice, 0, 4);
            const struct plan plan = tactics_plan_of(trial->match, choice);
            shots += plan.route.count > 0 ? check_forecast(trial, &plan.fire) : 0;
        }
        trial_close(trial);
    }
    assert_true(shots > 100);
}

TEST(the_advised_waits_let_a_dash_slip_between_two_looks)
{
    int32_t advised = 0;
    for (int32_t seed = 1; seed <= 20; seed++) {
        struct trial *trial = scene_open_normal("S.......\n###...##\n###.t.##\n",
                                                line_of(STILL "seed=%d", seed).text);
        scene_press(trial, "..lllllll");
        const struct plan plan = tactics_plan_of(trial->match, trial->view);
        for (int32_t i = 0; i < plan.waits; i++)
            scene_press(trial, ".");
        scene_press(trial, " ");
        advised += plan.waits > 0;
        assert_int_equal(hp_of(trial, "ally1"), 9 - fix_int(plan.fire_after_waits.harm));
        require(plan.waits == 0 || plan.fire_after_waits.harm < plan.fire.harm);
        trial_close(trial);
    }
    assert_true(advised > 0);
}

TEST(a_watcher_can_take_aim_only_at_its_look)
{
    for (int32_t strict = 0; strict < 2; strict++) {
        struct trial *trial = scene_open_normal(
            "T...t\n", line_of(STILL "period_min=9000 wait_still=no looks_only=%d", strict).text);
        order_and_settle(trial, "ally1", "wait");
        trial_order(trial, "enemy1", "aim ally1");
        trial_run(trial, 1);
        assert_int_equal(trial_event(trial, "refused", "enemy1") != NULL, strict);
        trial_close(trial);
    }
}

TEST(smoke_cuts_views_until_its_sides_next_phase)
{
    struct trial *trial = scene_open_normal("S......t\n", STILL "period_min=9000");
    scene_press(trial, "glll ");
    assert_int_equal(scene_unit(trial, "ally1")->energy,
                     tactics_full_energy(trial->match, 0) - FIX(2));
    assert_string_equal(refusal_of(trial, "ally1", "aim enemy1"), "the view is blocked");
    assert_string_equal(refusal_of(trial, "ally1", "smoke 1 0"), "it is not ready again yet");
    scene_press(trial, "e");
    assert_int_equal(battle_of(trial->match)->turn, 2);
    assert_int_equal(hp_of(trial, "ally1"), 9);
    assert_null(tactics_aim_fault(trial->match, 0, 1));
    assert_int_equal(scene_read(trial, "ally1", "ability_in"), FIX(1));
    trial_close(trial);
}

TEST(neighbours_see_each_other_in_smoke)
{
    struct trial *trial = scene_open_normal("St\n", STILL);
    scene_press(trial, "g ");
    assert_true(has_live(trial->match, 0, SMOKE));
    assert_null(tactics_aim_fault(trial->match, 0, 1));
    trial_close(trial);
}

TEST(a_grenade_bursts_after_the_other_phase_on_all_who_are_still_there)
{
    struct trial *trial = scene_open_normal("T..%.tt.t\n.....T...\n", STILL "range=0");
    order_and_settle(trial, "ally1", "grenade 6 0");
    assert_int_equal(hp_of(trial, "enemy1"), 10);
    scene_press(trial, "e");
    assert_int_equal(scene_choice(trial).unit, trial_agent(trial, "ally2"));
    assert_true(scene_choice(trial).warned);
    trial_key(trial, 'e');
    const struct event *burst = trial_until_event(trial, "exploded", "ally1", LONG_ENOUGH);
    assert_int_equal(burst->cause_tick, PHASE_DELAY);
    assert_int_equal(battle_of(trial->match)->turn, 2);
    assert_true(hp_of(trial, "enemy1") == 4 && hp_of(trial, "enemy2") == 4 &&
                hp_of(trial, "ally2") == 4);
    assert_int_equal(hp_of(trial, "enemy3"), 12);
    trial_close(trial);
}

TEST(a_grenades_flash_spoils_an_aim_and_can_kill)
{
    struct trial *trial = scene_open_normal("T....ns\n", STILL "accuracy=0");
    scene_unit(trial, "enemy1")->hp = 3;
    scene_unit(trial, "enemy1")->gear = (struct gear){.live = true, .target = 0};
    scene_unit(trial, "enemy2")->hp = 2;
    scene_settle(trial);
    trial_order(trial, "ally1", "grenade 5 0");
    assert_int_equal(trial_until_event(trial, "fired", "ally1", 1)->args[FIRED_MODE], FLASH);
    assert_true(hp_of(trial, "enemy1") == 1 && !has_live(trial->match, 1, SNIPE));
    assert_int_equal(battle_of(trial->match)->fallen[ENEMY], 1);
    trial_close(trial);
}

TEST(an_ability_is_refused_with_its_reason)
{
    struct trial *trial = scene_open_normal("T.#.......\n.........t\n", STILL);
    assert_string_equal(refusal_of(trial, "ally1", "grenade 3 0"), "a wall is in the way");
    assert_string_equal(refusal_of(trial, "ally1", "grenade 8 1"), "that is too far to throw");
    assert_string_equal(refusal_of(trial, "ally1", "grenade 2047 2047"),
                        "that is too far to throw");
    assert_string_equal(refusal_of(trial, "ally1", "smoke 1 0"), "that is another class's ability");
    scene_unit(trial, "ally1")->energy = FIX(1.9);
    assert_string_equal(refusal_of(trial, "ally1", "grenade 1 0"), "it has too little energy");
    trial_close(trial);
    trial = scene_open("T.t\n", "person");
    assert_string_equal(refusal_of(trial, "ally1", "grenade 2 0"), "this match has no abilities");
    trial_close(trial);
}

TEST(an_aimed_shot_cannot_miss_but_is_lost_to_a_hit_or_a_broken_view)
{
    static const struct {
        const char *map, *options;
        int32_t hp;
    } cases[] = {
        {"N..........%t\n.............\n", "accuracy=0", 2},
        {"N......t\n", "intercept_damage=0", 12},
        {"goal = enemy1 12,1\nN..........t#\n###########..\n", "accuracy=0", 12},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial =
            scene_open_normal(cases[i].map, line_of(STILL "%s", cases[i].options).text);
        scene_press(trial, "g ");
        assert_int_equal(scene_read(trial, "ally1", "marking"), FIX(1));
        assert_int_equal(scene_unit(trial, "ally1")->energy, 0);
        order_and_settle(trial, "ally1", "end_phase");
        assert_int_equal(hp_of(trial, "enemy1"), cases[i].hp);
        trial_close(trial);
    }
}

TEST(an_aimed_shot_needs_no_energy)
{
    for (int32_t is_free = 0; is_free < 2; is_free++) {
        struct trial *trial =
            scene_open_normal("N......t\n", line_of(STILL "stamina=0 free_aim=%d", is_free).text);
        scene_press(trial, "g ");
        assert_int_equal(has_live(trial->match, 0, SNIPE), is_free);
        trial_close(trial);
    }
}

TEST(the_tactician_steps_out_of_a_blast_and_the_published_ai_does_not)
{
    for (int32_t clever = 0; clever < 2; clever++) {
        struct trial *trial =
            scene_open_normal("T...%t...\n.........\n.........\n",
                              clever ? "person accuracy=0 enemy=tactician" : "person accuracy=0");
        order_and_settle(trial, "ally1", "grenade 5 0");
        order_and_settle(trial, "ally1", "end_phase");
        assert_int_equal(hp_of(trial, "enemy1"), clever ? 10 : 4);
        trial_close(trial);
    }
}

TEST(a_pin_turns_a_unit_on_its_own_side_but_not_under_classic)
{
    for (int32_t classic = 0; classic < 2; classic++) {
        struct trial *trial = (classic ? scene_open : scene_open_normal)("T....t.t\n", STILL);
        order_and_settle(trial, "ally1", "wait");
        trial_order(trial, "ally1", "end_phase");
        trial_until_event(trial, "activated", "enemy1", LONG_ENOUGH);
        trial_run(trial, scene_period(trial, "enemy1") - 1);
        trial_force(trial, "enemy1", "victim", "enemy2");
        trial->forces.items[0].ticks = 1;
        assert_int_equal(trial_until_event(trial, "fired", "enemy1", 60)->target, classic ? 0 : 2);
        trial_close(trial);
    }
}

TEST(encore_gives_one_more_shot_after_a_kill)
{
    struct trial *trial = scene_open_normal("t.T.t.t\n", STILL "ally_encore=yes enemy_health=-7");
    order_and_settle(trial, "ally1", "aim enemy1");
    order_and_settle(trial, "ally1", "aim enemy2");
    assert_int_equal(hp_of(trial, "enemy2"), 0);
    assert_contains(refusal_of(trial, "ally1", "aim enemy3"), "has had its shot");
    trial_close(trial);
}

TEST(a_second_wind_brings_energy_and_hit_points_with_the_encore)
{
    struct trial *trial =
        scene_open_normal("t.T.t\n", STILL "ally_encore=yes ally_second_wind=yes enemy_health=-7");
    scene_settle(trial);
    scene_unit(trial, "ally1")->hp = 7;
    scene_unit(trial, "ally1")->energy = 0;
    order_and_settle(trial, "ally1", "aim enemy1");
    assert_int_equal(hp_of(trial, "ally1"), 12);
    assert_int_equal(scene_unit(trial, "ally1")->energy, FIX(7));
    trial_close(trial);
}

TEST(heat_sight_takes_the_enemys_cover_alone)
{
    struct trial *trial = scene_open_normal("T%...%t\n.......\n", STILL "ally_heat_sight=yes");
    const struct cell west = {0, 0}, east = {6, 0};
    assert_int_equal(tactics_odds(trial->match, 0, west, east), FIX_ONE);
    assert_int_equal(tactics_odds(trial->match, 1, east, west), FIX(0.5));
    trial_close(trial);
}

TEST(thick_smoke_hangs_until_the_scout_has_it_again)
{
    struct trial *trial = scene_open_normal("S......t\n", STILL "ally_thick_smoke=yes");
    order_and_settle(trial, "ally1", "smoke 3 0");
    for (int32_t turn = 2; turn <= 3; turn++) {
        order_and_settle(trial, "ally1", "end_phase");
        assert_int_equal(tactics_in_smoke(trial->match, (struct cell){3, 0}), turn == 2);
        assert_int_equal(tactics_recharge(trial->match, 0), turn == 2);
    }
    trial_close(trial);
}

TEST(goggles_see_through_smoke_one_way)
{
    struct trial *trial = scene_open_normal("S......t\n", STILL "ally_goggles=yes");
    order_and_settle(trial, "ally1", "smoke 3 0");
    assert_null(tactics_target_fault(trial->match, 0, 1));
    assert_string_equal(tactics_target_fault(trial->match, 1, 0), "the view is blocked");
    trial_close(trial);
}

TEST(a_short_fuse_bursts_at_once_for_less)
{
    struct trial *trial = scene_open_normal("T....t\n", STILL "ally_short_fuse=yes");
    order_and_settle(trial, "ally1", "grenade 5 0");
    assert_int_equal(hp_of(trial, "enemy1"), 6);
    order_and_settle(trial, "ally1", "end_phase");
    assert_int_equal(hp_of(trial, "enemy1"), 6);
    trial_close(trial);
}

TEST(a_dazed_unit_keeps_no_watch_until_the_next_phase)
{
    struct trial *trial =
        scene_open_normal("T....t\n", STILL "ally_daze=yes period_max=2000 phase_delay=0");
    order_and_settle(trial, "ally1", "aim enemy1");
    scene_press(trial, "..........");
    assert_int_equal(hp_of(trial, "ally1"), 12);
    scene_press(trial, "e");
    assert_true(tactics_watching(trial->match, 1));
    trial_close(trial);
}

TEST(vigilance_doubles_team_0s_looks_alone)
{
    struct trial *trial =
        scene_open_normal("T#t\n...\n", "ally=classic advance=no ally_vigilance=yes");
    trial_until_chart(trial, "enemy1", "passive", LONG_ENOUGH);
    assert_int_equal(scene_last_tick(trial), scene_period(trial, "enemy1"));
    trial_until_chart(trial, "ally1", "passive", LONG_ENOUGH);
    assert_int_equal(scene_last_tick(trial) - battle_of(trial->match)->phase_tick,
                     scene_period(trial, "ally1") / 2);
    trial_close(trial);
}

TEST(a_ricochet_strikes_whoever_is_nearest_to_a_missed_target)
{
    struct trial *trial = scene_open_normal("T....t.t..t\n", STILL "ally_ricochet=yes accuracy=0");
    order_and_settle(trial, "ally1", "aim enemy1");
    assert_true(hp_of(trial, "enemy1") == 12 && hp_of(trial, "enemy2") == 7 &&
                hp_of(trial, "enemy3") == 12);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wait_costs_energy_and_cannot_be_had_without_it),
        cmocka_unit_test(a_unit_that_waits_keeps_still_and_draws_no_fire),
        cmocka_unit_test(a_unit_that_stands_is_not_shot_as_the_next_one_sets_off),
        cmocka_unit_test(
            the_prompt_warns_of_a_throw_on_ones_own_side_and_offers_a_shot_before_a_walk),
        cmocka_unit_test(the_forecast_names_every_shot_that_a_walk_draws_and_its_tick),
        cmocka_unit_test(the_advised_waits_let_a_dash_slip_between_two_looks),
        cmocka_unit_test(a_watcher_can_take_aim_only_at_its_look),
        cmocka_unit_test(smoke_cuts_views_until_its_sides_next_phase),
        cmocka_unit_test(neighbours_see_each_other_in_smoke),
        cmocka_unit_test(a_grenade_bursts_after_the_other_phase_on_all_who_are_still_there),
        cmocka_unit_test(a_grenades_flash_spoils_an_aim_and_can_kill),
        cmocka_unit_test(an_ability_is_refused_with_its_reason),
        cmocka_unit_test(an_aimed_shot_cannot_miss_but_is_lost_to_a_hit_or_a_broken_view),
        cmocka_unit_test(an_aimed_shot_needs_no_energy),
        cmocka_unit_test(the_tactician_steps_out_of_a_blast_and_the_published_ai_does_not),
        cmocka_unit_test(a_pin_turns_a_unit_on_its_own_side_but_not_under_classic),
        cmocka_unit_test(encore_gives_one_more_shot_after_a_kill),
        cmocka_unit_test(a_second_wind_brings_energy_and_hit_points_with_the_encore),
        cmocka_unit_test(heat_sight_takes_the_enemys_cover_alone),
        cmocka_unit_test(thick_smoke_hangs_until_the_scout_has_it_again),
        cmocka_unit_test(goggles_see_through_smoke_one_way),
        cmocka_unit_test(a_short_fuse_bursts_at_once_for_less),
        cmocka_unit_test(a_dazed_unit_keeps_no_watch_until_the_next_phase),
        cmocka_unit_test(vigilance_doubles_team_0s_looks_alone),
        cmocka_unit_test(a_ricochet_strikes_whoever_is_nearest_to_a_missed_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
