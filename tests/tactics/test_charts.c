/* Scenes for each published rule and number, and for the tactician. */
#include "query/reason.h"
#include "tactics/scene.h"

/* ally1 walks down the left edge, in full view of enemy1, for longer than any period. */
#define LANE(row)                                                                                  \
    "goal = ally1 0,7\nT.....\n......\n......\n" row "\n......\n......\n......\n......\n"
#define SLOW "step_time=1000 health=200 "

/* Runs to the watcher's first look at ally1 on the move. */
static const char *first_look(struct trial *trial)
{
    while (!tactics_moving(trial->match, 0))
        scene_step(trial);
    return trial_until_chart(trial, "enemy1", "passive", LONG_ENOUGH);
}

TEST(each_unit_draws_its_own_period_once)
{
    int32_t shortest = INT32_MAX, longest = 0, alike = 0;
    for (int32_t seed = 1; seed <= 300; seed++) {
        struct trial *trial = scene_open("TTTT#tttt\n.........\n", line_of("seed=%d", seed).text);
        const struct battle *battle = trial->match->world;
        for (int32_t agent = 0; agent < 8; agent++) {
            shortest = int_min(shortest, battle->units[agent].period_ms);
            longest = int_max(longest, battle->units[agent].period_ms);
        }
        const int32_t first = battle->units[0].period_ms;
        alike += first == battle->units[1].period_ms;
        trial_run(trial, seed == 1 ? LONG_ENOUGH : 0);
        assert_int_equal(battle->units[0].period_ms, first);
        trial_close(trial);
    }
    assert_int_equal(shortest, 2000);
    assert_int_equal(longest, 2500);
    assert_in_range(alike, 0, 5);
}

TEST(the_passive_loop_runs_each_period_of_the_other_phase_only)
{
    struct trial *trial = scene_open("T#t\n...\n", "advance=no");
    const int32_t period = scene_period(trial, "enemy1");
    int32_t looks = 0;
    const struct battle *battle = trial->match->world;
    while (battle->phase == ALLY) {
        scene_step(trial);
        assert_string_equal(trial_way(trial, "ally1", "passive"), "");
        if (*trial_way(trial, "enemy1", "passive"))
            assert_int_equal(scene_last_tick(trial), ++looks * period);
    }
    assert_in_range(looks, 3, 4);
    const int32_t start = scene_last_tick(trial);
    trial_until_chart(trial, NULL, "passive", LONG_ENOUGH);
    assert_int_equal(scene_last_tick(trial), start + scene_period(trial, "ally1"));
    while (battle->phase == ENEMY) {
        assert_string_equal(trial_way(trial, "enemy1", "passive"), "");
        scene_step(trial);
    }
    assert_int_equal(battle->turn, 2);
    trial_close(trial);
}

TEST(a_watcher_aims_fires_holds_the_trigger_and_drops_the_aim)
{
    struct trial *trial = scene_open(LANE(".....t"), SLOW);
    assert_string_equal(
        first_look(trial),
        "someone_active=yes shooting=no on_the_move=yes clear_view=yes in_range=yes intercept");
    const int32_t aimed = scene_last_tick(trial);
    assert_int_equal(scene_read(trial, "enemy1", "trigger"), 0);
    const struct event *shot = trial_until_event(trial, "fired", "enemy1", 60);
    assert_int_equal(shot->tick - aimed, 12);
    assert_int_equal(shot->cause_tick, aimed);
    assert_int_equal(shot->args[FIRED_MODE], PASSIVE);
    assert_int_equal(scene_unit(trial, "ally1")->hp, 197);
    for (int32_t after = 0; after < 10; after++, trial_run(trial, 1)) {
        assert_int_equal(scene_read(trial, "enemy1", "trigger"), fix_flag(after < 3));
        assert_int_equal(scene_read(trial, "enemy1", "aiming"), fix_of(after < 6 ? 0 : NOBODY));
    }
    trial_close(trial);
}

TEST(the_headline_of_held_fire_names_the_test_that_failed)
{
    struct trial *trial =
        scene_open("goal = ally1 7,0\nT.......~~~#~~~~t\n~~~~~~~.~~~.~~~~.\n.................\n",
                   SLOW "range=20");
    trial->log.finds_influence = true;
    first_look(trial);
    const struct decision_log *log = &trial->log;
    const struct decision *decision = &log->decisions.items[log->decisions.count - 1];
    assert_contains(
        reason_of(audience_of(trial->setup), log, decision, (struct novelty){0}).text.text,
        "Holds fire: it has no clear view of T1.");
    trial_close(trial);
}

TEST(walls_cover_and_other_units_block_the_view)
{
    static const char *const maps[] = {
        "goal = ally1 7,0\nT.......~~~.~~~~t\n~~~~~~~.~~~.~~~~.\n.................\n",
        "goal = ally1 7,0\nT.......~~~#~~~~t\n~~~~~~~.~~~.~~~~.\n.................\n",
        "goal = ally1 7,0\nT.......~~~%~~~~t\n~~~~~~~.~~~.~~~~.\n.................\n",
        "goal = ally1 7,0\nT.......~~~T~~~~t\n~~~~~~~.~~~.~~~~.\n.................\n",
    };
    for (int32_t i = 0; i < COUNT(maps); i++) {
        struct trial *trial = scene_open(maps[i], SLOW "range=20");
        assert_contains(first_look(trial), i == 0 ? "intercept" : "clear_view=no drop_aim");
        assert_int_equal(trial->match->orders.items[trial->match->orders.count - 1].verb,
                         i == 0 ? V_AIM : V_DROP_AIM);
        trial_close(trial);
    }
}

TEST(the_range_is_ten_cells_and_ten_is_too_far)
{
    static const char *const maps[] = {"T.........t\n", "T........t\n"};
    for (int32_t i = 0; i < COUNT(maps); i++) {
        struct trial *trial = scene_open(maps[i], "person");
        scene_settle(trial);
        trial_order(trial, "ally1", "wait");
        trial_run(trial, 1);
        assert_contains(first_look(trial), i == 0 ? "in_range=no too_far" : "in_range=yes");
        assert_int_equal(trial_step(trial, "enemy1", "in_range")->limit, FIX(10));
        assert_int_equal(trial_step(trial, "enemy1", "in_range")->value, fix_of(10 - i));
        trial_close(trial);
    }
}

TEST(nobody_fires_at_a_unit_that_is_shooting_or_standing)
{
    struct trial *trial = scene_open("T...t\n", "aim_delay=3000");
    assert_string_equal(trial_until_chart(trial, "enemy1", "passive", LONG_ENOUGH),
                        "someone_active=yes shooting=no on_the_move=no not_moving");
    trial_until_chart(trial, "ally1", "active", LONG_ENOUGH);
    trial_run(trial, 1);
    assert_string_equal(trial_until_chart(trial, "enemy1", "passive", 150),
                        "someone_active=yes shooting=yes spare");
    trial_close(trial);

    trial = scene_open("T...t\n", "person aim_delay=3000");
    scene_settle(trial);
    trial_order(trial, "ally1", "aim enemy1");
    trial_run(trial, 1);
    assert_contains(trial_until_chart(trial, "enemy1", "passive", 150), "shooting=yes");
    trial_close(trial);
}

TEST(only_the_active_unit_is_a_target)
{
    struct trial *trial = scene_open("T...t\n", "phase_delay=4000");
    assert_string_equal(trial_until_chart(trial, "enemy1", "passive", LONG_ENOUGH),
                        "someone_active=no no_target");
    assert_contains(tactics_status(trial->match, 1).text, "holds fire: nobody active");
    trial_close(trial);
}

TEST(the_queue_keeps_the_published_delays)
{
    struct trial *trial = scene_open("TT#t\n....\n", "advance=no");
    const int32_t first = scene_period(trial, "ally1"), second = scene_period(trial, "ally2");
    assert_int_equal(trial_until_event(trial, "phase", NULL, 1)->tick, 0);
    int32_t tick = PHASE_DELAY;
    assert_int_equal(trial_until_event(trial, "activated", "ally1", LONG_ENOUGH)->tick, tick);
    assert_string_equal(trial_until_chart(trial, NULL, "active", LONG_ENOUGH),
                        "dead=no energy_left=yes stuck=no has_goal=no may_advance=no has_fired=no "
                        "victim=none leave");
    assert_int_equal(scene_last_tick(trial), tick += first);
    tick += first + 60;
    assert_int_equal(trial_until_event(trial, "activated", "ally2", LONG_ENOUGH)->tick, tick);
    trial_until_chart(trial, "ally2", "active", LONG_ENOUGH);
    assert_int_equal(scene_last_tick(trial), tick += second);
    tick += second + 180;
    assert_int_equal(trial_until_event(trial, "phase", NULL, LONG_ENOUGH)->tick, tick);
    assert_int_equal(trial_until_event(trial, "activated", "enemy1", LONG_ENOUGH)->tick,
                     tick + PHASE_DELAY);
    trial_close(trial);
}

TEST(without_last_handover_a_phase_ends_two_seconds_after_its_last_unit)
{
    struct trial *trial = scene_open("T#t\n...\n", "advance=no last_handover=no");
    trial_until_chart(trial, "ally1", "active", LONG_ENOUGH);
    const int32_t left = scene_last_tick(trial);
    assert_int_equal(trial_until_event(trial, "phase", NULL, LONG_ENOUGH)->tick, left + 120);
    trial_close(trial);
}

TEST(a_unit_walks_to_its_goal_as_energy_allows)
{
    struct trial *trial =
        scene_open("goal = ally1 10,0\nT..........#t\n~~~~~~~~~~...\n", "advance=no");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "has_goal=yes to_goal");
    const int32_t thought = scene_last_tick(trial);
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH), "dead=no");
    assert_int_equal(scene_last_tick(trial), thought + scene_period(trial, "ally1"));
    trial_until_event(trial, "phase", NULL, LONG_ENOUGH);
    assert_at(trial, "ally1", 7, 0);
    assert_int_equal(scene_unit(trial, "ally1")->energy, 0);
    trial_until_event(trial, "phase", NULL, LONG_ENOUGH);
    assert_int_equal(scene_unit(trial, "ally1")->energy, FIX(7));
    trial_until_event(trial, "phase", NULL, LONG_ENOUGH);
    assert_at(trial, "ally1", 10, 0);
    assert_false(scene_unit(trial, "ally1")->has_goal);
    trial_close(trial);
}

TEST(a_goal_that_someone_stands_on_does_not_hold_up_the_queue)
{
    struct trial *trial = scene_open("goal = ally1 3,0\nT..T#t\n~~~...\n", "advance=no");
    trial_until_chart(trial, "ally1", "active", LONG_ENOUGH);
    assert_contains(trial_until_chart(trial, "ally1", "active", 150), "stuck=yes");
    assert_at(trial, "ally1", 2, 0);
    trial_close(trial);
}

TEST(one_shot_a_turn_goes_at_the_nearest_in_view)
{
    struct trial *trial =
        scene_open("t.....T.#t\n..........\n.......t..\n", "advance=no health=200");
    scene_unit(trial, "enemy3")->at = (struct cell){9, 2};
    scene_unit(trial, "enemy1")->hp = 1;
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "has_fired=no victim=enemy3 shoot leave");
    const int32_t aimed = scene_last_tick(trial);
    const struct event *shot = trial_until_event(trial, "fired", "ally1", 60);
    assert_int_equal(shot->tick - aimed, 12);
    assert_int_equal(shot->args[FIRED_MODE], ACTIVE);
    int32_t shots = 1;
    for (; battle_of(trial->match)->turn < 4; scene_step(trial))
        shots += scene_last_tick(trial) > aimed + 12 && trial_event(trial, "fired", "ally1");
    assert_int_equal(shots, 3);
    trial_close(trial);
}

TEST(a_unit_handed_back_after_its_shot_does_not_fire_again)
{
    struct trial *trial = scene_open("T...t\n", "person");
    scene_press(trial, "  ");
    trial_order(trial, "ally1", "aim enemy1");
    assert_contains(trial_until_event(trial, "refused", "ally1", 1)->reason, "has had its shot");
    trial->match->person[0] = false;
    schedule_restart(trial->match, 0);
    assert_contains(trial_until_chart(trial, "ally1", "active", 150), "has_fired=yes leave");
    trial_close(trial);
}

TEST(a_unit_that_dies_in_mid_move_leaves_the_queue_when_it_next_thinks)
{
    static const char *const options[] = {"step_time=1000",
                                          "step_time=1000 ally=tactician tactician_approach=-9"};
    for (int32_t i = 0; i < COUNT(options); i++) {
        struct trial *trial = scene_open(LANE(".....t") ".....T\n", options[i]);
        first_look(trial);
        scene_unit(trial, "ally1")->hp = 1;
        const struct event death = *trial_until_event(trial, "destroyed", "ally1", 600);
        const struct cell fell = scene_unit(trial, "ally1")->at;
        assert_int_equal(death.target, trial_agent(trial, "enemy1"));
        assert_int_equal(death.cause_agent, death.target);
        assert_int_equal(death.cause_tick, death.tick - 12);
        assert_string_equal(trial_until_chart(trial, "ally1", "active", 150), "dead=yes leave");
        const int32_t left = scene_last_tick(trial);
        assert_int_equal((left - PHASE_DELAY) % scene_period(trial, "ally1"), 0);
        assert_int_equal(trial_until_event(trial, "activated", "ally2", 600)->tick, left + 60);
        assert_at(trial, "ally1", fell.x, fell.y);
        trial_close(trial);
    }
}

TEST(a_dead_watcher_stops_looking_and_the_last_death_ends_the_match)
{
    struct trial *trial = scene_open("T..t.t\n", "health=5");
    trial_until_event(trial, "destroyed", "enemy1", LONG_ENOUGH);
    scene_unit(trial, "ally1")->hp = 100;
    while (!trial->match->head->over) {
        trial_run(trial, 1);
        assert_null(trial_step(trial, "enemy1", "someone_active"));
        assert_null(trial_step(trial, "enemy1", "dead"));
    }
    assert_non_null(trial_event(trial, "destroyed", "enemy2"));
    assert_int_equal(match_outcome(trial->match).winner, ALLY);
    trial_close(trial);
}

TEST(with_no_goal_it_advances_just_far_enough_to_shoot)
{
    struct trial *trial = scene_open("T.............t\n", "");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "quarry=enemy1 near_enough=no firing_cell=5,0 to_cell");
    trial_until_event(trial, "fired", "ally1", LONG_ENOUGH);
    assert_at(trial, "ally1", 5, 0);
    trial_close(trial);

    trial = scene_open("T.............t\n", "range=1");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "firing_cell=none close_in");
    trial_close(trial);
}

TEST(a_guard_stays_until_an_opponent_is_near_or_it_is_hurt)
{
    static const char *const options[] = {"", "ally=tactician"};
    for (int32_t i = 0; i < COUNT(options); i++) {
        struct trial *trial = scene_open("guard = ally1, enemy1\nT.............t\n", options[i]);
        while (battle_of(trial->match)->turn < 3)
            scene_step(trial);
        assert_at(trial, "ally1", 0, 0);
        scene_unit(trial, "ally1")->hp--;
        trial_until_event(trial, "fired", "ally1", LONG_ENOUGH);
        trial_close(trial);
    }
}

TEST(a_guard_says_why_it_stays)
{
    struct trial *trial = scene_open("guard = ally1\nT........t\n", "");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "guard=yes hurt=no alerted=no has_fired");
    assert_int_equal(trial_step(trial, "ally1", "alerted")->value, FIX(9));
    trial_close(trial);

    trial = scene_open("guard = ally1\nT.......t\n", "ally=tactician");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "alerted=yes objective");
    trial_close(trial);
}

TEST(with_no_opponent_left_a_unit_leaves_the_queue)
{
    static const char *const options[] = {"", "ally=tactician"};
    for (int32_t i = 0; i < COUNT(options); i++) {
        struct trial *trial = scene_open("T.............t\n", options[i]);
        trial_until_chart(trial, "ally1", "active", LONG_ENOUGH);
        const int32_t first_think = match_tick(trial->match) - 1;
        trial_close(trial);

        trial = scene_open("T.............t\n", options[i]);
        trial_run(trial, first_think);
        scene_unit(trial, "enemy1")->hp = 0;
        assert_contains(trial_until_chart(trial, "ally1", "active", 1),
                        i ? "victim=none ability=no leave" : "victim=none leave");
        trial_close(trial);
    }
}

TEST(the_tactician_fights_from_cover)
{
    struct trial *trial = scene_open("..........\nT.%......t\n..........\n", "ally=tactician");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "position=1,1 elsewhere=yes watched=no to_cell");
    trial_until_event(trial, "fired", "ally1", LONG_ENOUGH);
    assert_contains(trial_until_chart(trial, "ally1", "active", 150), "safer=no ability=no leave");
    trial_close(trial);
}

TEST(the_tactician_finishes_off_the_wounded)
{
    struct trial *trial = scene_open("t.....T.t\n", "ally=tactician stamina=0");
    scene_unit(trial, "enemy1")->hp = 4;
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "position=none victim=enemy1 shoot");
    assert_contains(trial_until_chart(trial, "ally1", "active", 150),
                    "shelter=none ability=no leave");
    trial_close(trial);
}

TEST(the_tactician_shoots_and_steps_back_out_of_view)
{
    struct trial *trial = scene_open("T......t\n.#######\n", "ally=tactician");
    trial_until_event(trial, "fired", "ally1", LONG_ENOUGH);
    assert_contains(trial_until_chart(trial, "ally1", "active", 150), "shelter=0,1 safer=yes");
    assert_contains(trial_until_chart(trial, "ally1", "active", 150),
                    "withdrawn=yes ability=no leave");
    trial_close(trial);
}

TEST(the_tactician_rules_out_a_way_that_would_kill_it)
{
    struct trial *trial = scene_open("T.......t\n", "ally=tactician");
    scene_unit(trial, "ally1")->hp = 1;
    trial_until_chart(trial, "ally1", "active", LONG_ENOUGH);
    const struct step *pick = trial_step(trial, "ally1", "position");
    const struct candidate *cells = &trial->log.candidates.items[pick->candidates.first];
    assert_int_equal(pick->candidates.count, 8);
    assert_int_equal(cells[1].failed, -1);
    assert_string_equal(pick->node->parts[cells[7].failed].name, "survive");
    trial_close(trial);
}

TEST(the_tactician_waits_for_a_look_to_pass_before_it_dashes)
{
    int32_t hp[2] = {0};
    for (int32_t run = 0; run < 40; run++) {
        struct trial *trial = scene_open_normal(
            "mission = capture\nS.......*\n###...###\n###.t.###\n",
            line_of("seed=%d tactician_patience=%d tactician_flag=50", run / 2, run % 2 * 5).text);
        while (scene_unit(trial, "ally1")->at.x < 8 && battle_of(trial->match)->phase == ALLY)
            scene_step(trial);
        hp[run % 2] += scene_unit(trial, "ally1")->hp;
        trial_close(trial);
    }
    assert_true(hp[1] > hp[0]);
}

TEST(the_tactician_waits_to_take_one_shot_where_it_would_take_two)
{
    int32_t waited = 0;
    for (int32_t seed = 1; seed <= 20; seed++) {
        struct trial *trial = scene_open_normal(
            "mission = capture\nS........*\n..........\n..........\n.....t....\n",
            line_of("seed=%d health=40 abilities=no tactician_flag=50", seed).text);
        bool dashed = false;
        while (scene_unit(trial, "ally1")->at.x < 9 && battle_of(trial->match)->phase == ALLY) {
            scene_step(trial);
            dashed |= trial_step(trial, "ally1", "dash") != NULL;
        }
        waited += dashed;
        require(!dashed || scene_unit(trial, "ally1")->hp == 30 - 5);
        trial_close(trial);
    }
    assert_true(waited > 0);
}

TEST(the_tactician_sees_a_slow_shot_through)
{
    struct trial *trial = scene_open("T......t\n", "ally=tactician stamina=0 aim_delay=4000");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "victim=enemy1 shoot");
    assert_string_equal(trial_until_chart(trial, "ally1", "active", 151),
                        "dead=no under_way=no taking_aim=yes carry_on");
    trial_close(trial);
}

TEST(the_tactician_makes_for_a_flag_that_it_must_take)
{
    struct trial *trial = scene_open("mission = capture\n*......T.t\n", "ally=tactician");
    assert_contains(trial_until_chart(trial, "ally1", "active", LONG_ENOUGH),
                    "has_goal=no attacking=yes objective=flag position=0,0");
    trial_close(trial);
}

static void force_at_random(struct trial *trial, int32_t agent, struct dice_run *dice)
{
    const struct brain *brain = match_brain(trial->match, agent);
    const struct chart *chart = &brain->charts[dice_next(dice, 0, brain->chart_count - 1)];
    for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count; node++) {
        const int32_t way = dice_next(dice, 0, 5);
        if (node->kind == NODE_ASK && way < 2)
            trial_force(trial, setup_name(trial->setup, agent), node->name, way ? "yes" : "no");
    }
}

TEST(every_test_can_be_forced_either_way)
{
    for (int32_t brain = 0; brain < 2; brain++) {
        struct trial *trial = trial_open(&tactics_game, "citadel", brain ? "" : "preset=classic");
        struct dice_run dice = {1, 0, 0};
        int32_t forced = 0;
        while (!trial->match->head->over) {
            for (int32_t agent = 0; agent < trial->match->agent_count; agent++)
                if (trial->match->seats[agent].next_due <= match_tick(trial->match))
                    force_at_random(trial, agent, &dice);
            trial_run(trial, 1);
            for (int32_t i = 0; i < trial->log.steps.count; i++)
                forced += trial->log.steps.items[i].forced;
        }
        assert_true(forced > 100);
        trial_close(trial);
    }
}

TEST(every_edge_is_taken)
{
    for (int32_t seed = 1; seed <= 12; seed++) {
        struct trial *trial =
            trial_open(&tactics_game, "mirror", line_of("enemy=tactician seed=%d", seed).text);
        trial_run(trial, TICK_LIMIT);
        trial_close(trial);
    }
    trial_assert_every_edge(&tactics_game, "classic tactician");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unit_draws_its_own_period_once),
        cmocka_unit_test(the_passive_loop_runs_each_period_of_the_other_phase_only),
        cmocka_unit_test(a_watcher_aims_fires_holds_the_trigger_and_drops_the_aim),
        cmocka_unit_test(the_headline_of_held_fire_names_the_test_that_failed),
        cmocka_unit_test(walls_cover_and_other_units_block_the_view),
        cmocka_unit_test(the_range_is_ten_cells_and_ten_is_too_far),
        cmocka_unit_test(nobody_fires_at_a_unit_that_is_shooting_or_standing),
        cmocka_unit_test(only_the_active_unit_is_a_target),
        cmocka_unit_test(the_queue_keeps_the_published_delays),
        cmocka_unit_test(without_last_handover_a_phase_ends_two_seconds_after_its_last_unit),
        cmocka_unit_test(a_unit_walks_to_its_goal_as_energy_allows),
        cmocka_unit_test(a_goal_that_someone_stands_on_does_not_hold_up_the_queue),
        cmocka_unit_test(one_shot_a_turn_goes_at_the_nearest_in_view),
        cmocka_unit_test(a_unit_handed_back_after_its_shot_does_not_fire_again),
        cmocka_unit_test(a_unit_that_dies_in_mid_move_leaves_the_queue_when_it_next_thinks),
        cmocka_unit_test(a_dead_watcher_stops_looking_and_the_last_death_ends_the_match),
        cmocka_unit_test(with_no_goal_it_advances_just_far_enough_to_shoot),
        cmocka_unit_test(a_guard_stays_until_an_opponent_is_near_or_it_is_hurt),
        cmocka_unit_test(a_guard_says_why_it_stays),
        cmocka_unit_test(with_no_opponent_left_a_unit_leaves_the_queue),
        cmocka_unit_test(the_tactician_fights_from_cover),
        cmocka_unit_test(the_tactician_finishes_off_the_wounded),
        cmocka_unit_test(the_tactician_shoots_and_steps_back_out_of_view),
        cmocka_unit_test(the_tactician_rules_out_a_way_that_would_kill_it),
        cmocka_unit_test(the_tactician_waits_for_a_look_to_pass_before_it_dashes),
        cmocka_unit_test(the_tactician_waits_to_take_one_shot_where_it_would_take_two),
        cmocka_unit_test(the_tactician_sees_a_slow_shot_through),
        cmocka_unit_test(the_tactician_makes_for_a_flag_that_it_must_take),
        cmocka_unit_test(every_test_can_be_forced_either_way),
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
