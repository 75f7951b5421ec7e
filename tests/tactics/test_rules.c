/* Combat, missions, the person's keys, the screen, and what must hold whatever the orders. */
#include "tactics/scene.h"

static fix odds_of_first_shot(const char *map, const char *options)
{
    struct trial *trial = trial_open(&tactics_game, map, line_of("person %s", options).text);
    scene_settle(trial);
    trial_order(trial, "ally1", "aim enemy1");
    trial_run(trial, 1);
    const fix odds = trial_event(trial, "refused", "ally1")
                         ? -1
                         : trial_until_event(trial, "fired", "ally1", 60)->args[FIRED_ODDS];
    trial_close(trial);
    return odds;
}

TEST(odds_fall_with_distance_and_with_cover_that_faces_the_shot)
{
    assert_int_equal(odds_of_first_shot("T....t\n", "falloff=0.5"), FIX(0.75));
    assert_int_equal(odds_of_first_shot("T...%t\n......\n", "falloff=0"), FIX(0.5));
    assert_int_equal(odds_of_first_shot("T%...t\n......\n", "falloff=0"), FIX_ONE);
    assert_int_equal(odds_of_first_shot("T....t%\n.....%.\n", "falloff=0"), FIX_ONE);
    assert_int_equal(odds_of_first_shot("T%t\n...\n", "falloff=0"), FIX_ONE);
    assert_int_equal(odds_of_first_shot("T~~~~t\n......\n", "falloff=0"), FIX_ONE);
    assert_int_equal(odds_of_first_shot("T.%..t\n......\n", ""), -1);
}

TEST(shots_hit_as_often_as_their_odds_say)
{
    int32_t hits = 0;
    for (int32_t seed = 1; seed <= 400; seed++) {
        struct trial *trial = scene_open("T.t\n", line_of("accuracy=0.7 seed=%d", seed).text);
        hits += trial_until_event(trial, "fired", "ally1", 600)->args[FIRED_DAMAGE] > 0;
        trial_close(trial);
    }
    assert_in_range(hits, 250, 310);
}

TEST(classes_differ_except_under_classic)
{
    struct trial *trial = trial_open(&tactics_game, "STN.t\n", "");
    assert_true(tactics_full_energy(trial->match, 0) > tactics_full_energy(trial->match, 1));
    assert_true(tactics_range(trial->match, 2) > tactics_range(trial->match, 1));
    assert_true(tactics_full_hp(trial->match, 1) > tactics_full_hp(trial->match, 2));
    trial_close(trial);
    trial = scene_open("STN.t\n", "");
    for (int32_t agent = 0; agent < 4; agent++) {
        assert_int_equal(tactics_range(trial->match, agent), FIX(10));
        assert_int_equal(tactics_full_energy(trial->match, agent), FIX(7));
        assert_int_equal(tactics_full_hp(trial->match, agent), 12);
        assert_int_equal(tactics_damage(trial->match, agent, ACTIVE), 5);
    }
    trial_close(trial);
}

TEST(rough_ground_and_diagonals_cost_energy_and_time)
{
    struct trial *trial = scene_open("T,.~#t\n~~..#.\n~~....\n", "person");
    scene_settle(trial);
    const int32_t start = match_tick(trial->match);
    scene_press(trial, "lllj ");
    assert_at(trial, "ally1", 3, 1);
    assert_int_equal(scene_unit(trial, "ally1")->energy, FIX(2));
    assert_int_equal(match_tick(trial->match) - start, 5 * 24 + 1);
    scene_press(trial, "b ");
    assert_int_equal(scene_unit(trial, "ally1")->energy, FIX(2) - PATH_DIAGONAL);
    trial_close(trial);
}

TEST(the_person_takes_units_in_any_order_and_may_come_back)
{
    struct trial *trial = scene_open("T.....#t\nT.....#.\n~~~~~...\n", "person advance=no");
    scene_press(trial, "\tll \tl \tl ");
    assert_at(trial, "ally1", 1, 0);
    assert_at(trial, "ally2", 3, 1);
    assert_int_equal(battle_of(trial->match)->turn, 1);
    scene_press(trial, "e");
    assert_int_equal(battle_of(trial->match)->turn, 2);
    assert_int_equal(scene_unit(trial, "ally2")->energy, FIX(7));
    trial_close(trial);
}

TEST(a_walk_can_be_stopped_and_goes_only_as_far_as_energy_lasts)
{
    struct trial *trial = scene_open("T..........#t\n~~~~~~~~~~...\n", "person");
    scene_press(trial, "llllllllll");
    trial_key(trial, ' ');
    trial_run(trial, 30);
    assert_int_equal(tactics_pace(trial->match), PACE_OWN_ORDER);
    trial_key(trial, '.');
    scene_settle(trial);
    assert_at(trial, "ally1", 2, 0);
    scene_press(trial, " ");
    assert_at(trial, "ally1", 7, 0);
    trial_close(trial);
}

TEST(waiting_in_view_draws_fire_and_waiting_allies_intercept)
{
    struct trial *trial = scene_open("goal = enemy1 1,0\nT.......t\n", "person health=100");
    scene_press(trial, "...");
    assert_int_equal(scene_unit(trial, "ally1")->hp, 94);
    scene_press(trial, "e");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "T1 still has a shot");
    trial_key(trial, 'e');
    assert_int_equal(trial_until_event(trial, "fired", "ally1", LONG_ENOUGH)->args[FIRED_MODE],
                     PASSIVE);
    trial_close(trial);
}

TEST(idle_waits_are_hurried_and_space_but_not_e_skips_the_enemy_phase)
{
    struct trial *trial = scene_open("T.............t\n", "person");
    assert_int_equal(tactics_pace(trial->match), PACE_QUICK);
    scene_settle(trial);
    trial_key(trial, 'e');
    trial_until_chart(trial, "enemy1", "active", LONG_ENOUGH);
    assert_int_equal(tactics_pace(trial->match), PACE_REAL);
    struct controls controls = {
        .match = trial->match, .view = trial->view, .agent = 0, .holds = trial->match->person};
    assert_true(tactics_key(&controls, 'e'));
    assert_false(controls.skip);
    assert_true(tactics_key(&controls, ' '));
    assert_true(controls.skip);
    assert_int_equal(controls.order_count, 0);
    trial_close(trial);
}

TEST(the_screen_previews_reach_route_fire_and_odds)
{
    struct trial *trial = scene_open("T.......\n###.####\n###t####\n", "person");
    scene_press(trial, "lllll");
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "o     o     o     o  [  o ]   +     +");
    assert_contains(screen, "Space: walk. No enemy fires on the way.");
    scene_press(trial, "hh");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "100% to hit");
    scene_press(trial, " f");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL),
                    "Space: shoot t1, 100% to hit, for 5 of its 12 hp");
    trial_close(trial);
}

TEST(the_screen_shows_each_look_and_the_step_at_which_a_shot_will_come)
{
    struct trial *trial = scene_open_normal("T.......\n###.####\n###t####\n",
                                            "person period_min=3000 period_max=3000");
    scene_press(trial, "lllll");
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "looks 1.0s");
    assert_contains(screen, "Shot at by t1 at *.");
    trial_close(trial);
}

TEST(a_click_points_or_chooses_and_a_second_acts)
{
    static const struct cell clicks[] = {{0, 1}, {2, 1}, {2, 1}, {-1, 0}, {9, 9}, {5, 0}, {5, 0}};
    struct trial *trial = scene_open("T....t\nT.....\n", "person");
    for (int32_t i = 0; i < COUNT(clicks); i++) {
        struct controls controls = {.match = trial->match,
                                    .view = trial->view,
                                    .holds = trial->match->person,
                                    .click = vec2_of(cell_centre(clicks[i])),
                                    .clicked = NOBODY};
        scene_settle(trial);
        assert_true(tactics_key(&controls, PRESS_CLICK));
        for (int32_t k = 0; k < controls.order_count; k++)
            *LIST_PUSH(trial->orders) = controls.orders[k];
    }
    scene_settle(trial);
    assert_at(trial, "ally2", 2, 1);
    assert_int_equal(scene_unit(trial, "enemy1")->hp, 7);
    trial_close(trial);
}

TEST(f_goes_through_the_targets_from_the_best_odds_down)
{
    struct trial *trial = trial_open(&tactics_game, "t.....T..t\n", "person");
    static const int32_t columns[] = {9, 0, 9};
    for (int32_t i = 0; i < COUNT(columns); i++) {
        scene_press(trial, "f");
        assert_int_equal(scene_choice(trial).cursor.x, columns[i]);
    }
    trial_close(trial);
}

TEST(fog_hides_enemies_until_they_are_seen_or_inspected)
{
    struct trial *trial = trial_open(&tactics_game, "T.......\n###.####\n###t####\n", "person");
    scene_press(trial, "lllll");
    for (int32_t i = -1; i < TABLE_COUNT(tactics_game.drawing.overlays); i++) {
        const char *screen =
            trial_screen(trial, 80, 22, NULL, i < 0 ? NULL : tactics_game.drawing.overlays[i]);
        assert_lacks(screen, "t1");
        assert_lacks(screen, "Under fire");
        assert_contains(screen, "1 unseen");
    }
    assert_contains(trial_screen(trial, 40, 20, "ally1", NULL), "t1");
    trial_key(trial, ' ');
    trial_until_event(trial, "spotted", "ally1", LONG_ENOUGH);
    assert_string_equal(scene_told(trial, trial_event(trial, "spotted", "ally1")).text, "");
    assert_string_equal(scene_told(trial, trial_event(trial, "spotted", "enemy1")).text,
                        "Enemy trooper t1 comes into view.");
    scene_settle(trial);
    assert_at(trial, "ally1", 3, 0);
    scene_press(trial, " ");
    assert_at(trial, "ally1", 5, 0);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "t?");
    trial_close(trial);
}

TEST(each_overlay_adds_to_the_map)
{
    struct trial *trial = trial_open(&tactics_game, "mill", "enemy=tactician enemy_health=0");
    while (!trial_step(trial, "enemy2", "to_cell"))
        scene_step(trial);
    struct buffer plain = {0};
    buffer_put(&plain, trial_screen(trial, 60, 20, "enemy2", NULL));
    for (const char *const *overlay = tactics_game.drawing.overlays; *overlay; overlay++)
        assert_string_not_equal(trial_screen(trial, 60, 20, "enemy2", *overlay), plain.data);
    buffer_free(&plain);
    trial_close(trial);
}

static struct outcome outcome_of(const char *map, const char *options)
{
    return trial_play(&tactics_game, map,
                      line_of("preset=classic advance=no falloff=0 %s", options).text, 1)
        .outcome;
}

TEST(missions_are_won_by_their_own_rules)
{
    struct outcome outcome = outcome_of("goal = ally1 1,0\nT*#t\n....\n", "mission=capture");
    assert_int_equal(outcome.winner, ALLY);
    assert_string_equal(outcome.why, "the flag was taken");
    outcome = outcome_of("goal = ally1 1,0\nT*.t\n", "mission=capture ally_health=-11");
    assert_int_equal(outcome.winner, ENEMY);
    outcome = outcome_of("T*#t\n....\n", "mission=capture");
    assert_true(outcome.winner == ENEMY && outcome.timed_out);
    outcome = outcome_of("T#*t\n....\n", "mission=hold");
    assert_true(outcome.winner == ALLY && !outcome.timed_out);
    assert_int_equal(outcome_of("goal = enemy1 2,0\nT#*t\n....\n", "mission=hold").winner, ENEMY);
    outcome = outcome_of("T#t\n...\n", "");
    assert_true(outcome.winner == NO_TEAM && outcome.timed_out);
}

TEST(a_match_ends_even_if_the_person_never_acts)
{
    assert_true(outcome_of("T#t\n...\n", "person turn_limit=2").timed_out);
}

TEST(each_upgrade_changes_team_0_alone)
{
    struct word knob;
    fix change;
    for (int32_t i = 0; trial_upgrade(&tactics_game, i, &knob, &change); i++) {
        fix sums[2][2];
        for (int32_t with = 0; with < 2; with++) {
            const struct word value = fix_text(with * change);
            struct trial *trial =
                trial_open(&tactics_game, "T.#...t\n.......\n",
                           line_of("stamina=0 %s=%s", knob.text, value.text).text);
            const struct match *match = trial->match;
            scene_unit(trial, "ally1")->hp -= 2;
            scene_unit(trial, "enemy1")->hp -= 2;
            trial->match->person[0] = true;
            scene_press(trial, "e");
            for (int32_t agent = 0; agent < 2; agent++)
                sums[with][agent] =
                    fix_of(unit_of(match, agent)->hp + tactics_damage(match, agent, ACTIVE)) +
                    tactics_range(match, agent) + tactics_full_energy(match, agent) +
                    tactics_odds(match, agent, (struct cell){0, 1}, (struct cell){6, 1});
            trial_close(trial);
        }
        assert_true(sums[1][ALLY] > sums[0][ALLY]);
        assert_int_equal(sums[1][ENEMY], sums[0][ENEMY]);
    }
}

static void check_world(const struct match *match)
{
    const struct battle *battle = battle_of(match);
    require(!battle->walking || tactics_at_work(match) != NOBODY);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        require(grid_at(&battlefield_of(match)->costs, unit->at));
        require(unit->hp >= 0 && unit->hp <= unit->full_hp && unit->energy >= 0);
        require(unit->hp == 0 || tactics_unit_at(match, unit->at) == agent);
        require(!unit->queued || team_of(match, agent) == battle->phase);
    }
}

static void meddle(struct trial *trial, struct dice_run *dice)
{
    struct match *match = trial->match;
    const int32_t agent = dice_next(dice, 0, match->agent_count - 1);
    const int32_t knob = dice_next(dice, 0, 20 * trial->setup->knob_count);
    if (knob < trial->setup->knob_count && tactics_knobs[knob].use == KNOB_LIVE &&
        knob != K_TURN_LIMIT && knob != K_HOLD_TURNS)
        match->knobs[knob] =
            knob_clamp(&tactics_knobs[knob], fix_of(dice_next(dice, -1, 1) * 99999));
    if (dice_next(dice, 0, 50) == 0 && unit_of(match, agent)->hp > 0) {
        match->person[agent] = !match->person[agent];
        schedule_restart(match, agent);
    }
    trial_key(trial, "hjklyubn \tf.cg"[dice_next(dice, 0, 13)]);
    struct order order = {.agent = (int16_t)agent};
    order.verb = (int16_t)dice_next(dice, V_MOVE, dice_next(dice, 0, 9) ? V_WAIT : V_SNIPE);
    order.target = (int16_t)dice_next(dice, NOBODY, match->agent_count - 1);
    for (int32_t i = 0; tactics_game.verbs[order.verb].args[0].name && i < 2; i++)
        order.args[i] = dice_next(dice, 0, 27);
    *LIST_PUSH(trial->orders) = order;
}

TEST(no_orders_keys_seats_or_knobs_break_the_world)
{
    for (int32_t seed = 1; seed <= 18; seed++) {
        struct trial *trial = trial_open(&tactics_game, tactics_game.maps[seed % 9].name,
                                         line_of("person seed=%d", seed).text);
        struct dice_run dice = {(uint32_t)seed, 0, 0};
        for (int32_t i = 0; i < 4000 && !trial->match->head->over; i++) {
            while (dice_next(&dice, 0, 2) == 0)
                meddle(trial, &dice);
            trial_run(trial, 1);
            check_world(trial->match);
            const int32_t width = dice_next(&dice, 0, 100), overlay = i / 100 % 5;
            if (i % 100 == 0)
                trial_screen(trial, width, dice_next(&dice, 0, 24), i % 200 ? "enemy1" : NULL,
                             tactics_game.drawing.overlays[overlay]);
        }
        trial_close(trial);
    }
}

TEST(the_kept_sightings_follow_moves_smoke_and_knobs)
{
    static const enum tactics_knob knobs[] = {K_SIGHT, K_RANGE, K_ALLY_RANGE};
    struct trial *trial = trial_open(&tactics_game, "patrol", "");
    struct match *match = trial->match;
    struct battle *battle = match->world;
    struct dice_run dice = {1, 0, 0};
    for (int32_t i = 0; i < 5000; i++) {
        const int32_t change = dice_next(&dice, 0, 9), mover = i % match->agent_count;
        const struct cell cell =
            grid_cell(&battlefield_of(match)->terrain, dice_next(&dice, 0, 400));
        if (change < COUNT(knobs))
            match->knobs[knobs[change]] = fix_of(dice_next(&dice, 1, 12));
        else if (change == 3)
            battle->smokers ^= unit_bit(mover);
        else if (change == 4)
            battle->units[mover].gear.at = cell;
        else if (tactics_unit_at(match, cell) == NOBODY)
            battle->units[mover].at = cell;
        tactics_look_round(match);
        for (int32_t agent = 0; agent < match->agent_count; agent++)
            require(unit_of(match, agent)->seen ==
                    tactics_team_sees(match, !team_of(match, agent), unit_of(match, agent)->at));
    }
    trial_close(trial);
}

TEST(a_view_is_the_same_both_ways_and_a_walk_takes_the_route_that_was_weighed)
{
    struct trial *trial = trial_open(&tactics_game, "citadel", "");
    const struct match *match = trial->match;
    const struct grid *terrain = &battlefield_of(match)->terrain;
    const unit_set living = tactics_living(match);
    struct dice_run dice = {1, 0, 0};
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t last = terrain->width * terrain->height - 1;
        const struct cell a = grid_cell(terrain, dice_next(&dice, 0, last));
        const struct cell b = grid_cell(terrain, dice_next(&dice, 0, last));
        require(tactics_view(match, 0, a, b, living, NULL) ==
                tactics_view(match, 0, b, a, living, NULL));
    }
    const struct survey *survey = tactics_survey(match, 0, unit_of(match, 0)->energy, living);
    assert_true(survey->count > 50);
    for (int32_t i = 0; i < survey->count; i++) {
        struct route route;
        require(tactics_plan(match, 0, survey->spots[i].at, living, &route) && route.whole);
        assert_int_equal(route.cost, survey->spots[i].cost);
    }
    trial_close(trial);
}

TEST(the_tactician_beats_the_published_ai_from_either_side)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        const int32_t side = seed % 2 ? ALLY : ENEMY;
        const char *brains =
            side == ALLY ? "ally=tactician enemy=classic" : "ally=classic enemy=tactician";
        wins += trial_play(&tactics_game, "mirror", brains, seed).outcome.winner == side;
    }
    assert_in_range(wins, 5, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_fall_with_distance_and_with_cover_that_faces_the_shot),
        cmocka_unit_test(shots_hit_as_often_as_their_odds_say),
        cmocka_unit_test(classes_differ_except_under_classic),
        cmocka_unit_test(rough_ground_and_diagonals_cost_energy_and_time),
        cmocka_unit_test(the_person_takes_units_in_any_order_and_may_come_back),
        cmocka_unit_test(a_walk_can_be_stopped_and_goes_only_as_far_as_energy_lasts),
        cmocka_unit_test(waiting_in_view_draws_fire_and_waiting_allies_intercept),
        cmocka_unit_test(idle_waits_are_hurried_and_space_but_not_e_skips_the_enemy_phase),
        cmocka_unit_test(the_screen_previews_reach_route_fire_and_odds),
        cmocka_unit_test(the_screen_shows_each_look_and_the_step_at_which_a_shot_will_come),
        cmocka_unit_test(a_click_points_or_chooses_and_a_second_acts),
        cmocka_unit_test(f_goes_through_the_targets_from_the_best_odds_down),
        cmocka_unit_test(fog_hides_enemies_until_they_are_seen_or_inspected),
        cmocka_unit_test(each_overlay_adds_to_the_map),
        cmocka_unit_test(missions_are_won_by_their_own_rules),
        cmocka_unit_test(a_match_ends_even_if_the_person_never_acts),
        cmocka_unit_test(each_upgrade_changes_team_0_alone),
        cmocka_unit_test(no_orders_keys_seats_or_knobs_break_the_world),
        cmocka_unit_test(the_kept_sightings_follow_moves_smoke_and_knobs),
        cmocka_unit_test(a_view_is_the_same_both_ways_and_a_walk_takes_the_route_that_was_weighed),
        cmocka_unit_test(the_tactician_beats_the_published_ai_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
