/* The survival game, and what the rules make of orders that no brain would give. */
#include "seek/yard.h"

static struct trial *hunt(const char *options)
{
    return trial_open(&seek_game, "survival", line_of("person salvage=no %s", options).text);
}

TEST(hunters_enter_one_by_one_and_never_beside_the_target)
{
    struct trial *trial = hunt("vehicle_speed=0 entry_ms=3000");
    const struct layout *layout = trial->match->data;
    assert_int_equal(trial_until_event(trial, "entered", "chaser1", 200)->tick, 120);
    body_of(trial, "chaser1")->at = body_of(trial, "target")->at;
    body_of(trial, "target")->at = layout->starts[body_of(trial, "pursuer2")->gate];
    assert_int_equal(body_of(trial, "pursuer2")->entry_tick, 300);
    trial_run(trial, 200);
    assert_false(body_of(trial, "pursuer2")->present);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "score    5");
    place(trial, "target", 280, 120, 0, 0);
    trial_until_event(trial, "entered", "pursuer2", 1);
    trial_close(trial);
}

TEST(a_touch_ends_the_match_and_names_the_decision_behind_it)
{
    struct trial *trial = hunt("");
    const struct event *caught = trial_until_event(trial, "destroyed", "target", 1200);
    const struct outcome outcome = match_outcome(trial->match);
    assert_true(outcome.over);
    assert_int_equal(outcome.winner, 1);
    assert_int_equal(outcome.score[0], match_tick(trial->match) / TICKS_PER_SECOND);
    assert_int_equal(caught->cause_agent, caught->target);
    assert_in_range(caught->cause_tick, caught->tick - 30, caught->tick);
    assert_contains(seek_tell(trial->match, caught, match_viewer(trial->match, TARGET)).text,
                    "caught you");
    trial_close(trial);
}

TEST(outlasting_the_time_limit_wins)
{
    const struct result result = trial_play(&seek_game, "survival", "time_limit=3", 1);
    assert_int_equal(result.ticks, 180);
    assert_int_equal(result.outcome.winner, 0);
}

TEST(a_late_dodge_sends_a_hunter_into_the_rock_and_it_comes_back)
{
    struct trial *trial = hunt("entry_ms=1000");
    place(trial, "target", 200, 110, 0, 0);
    summon(trial, "chaser1", 330, 110, M_PI);
    trial_run(trial, 55);
    trial_key(trial, PRESS_DOWN);
    trial_key(trial, ' ');
    const struct event crash = *trial_until_event(trial, "destroyed", NULL, 90);
    assert_string_equal(seek_tell(trial->match, &crash, match_viewer(trial->match, TARGET)).text,
                        "chaser1 crashed into a rock: 5 points.");
    assert_int_equal(match_outcome(trial->match).score[0], 5 + match_tick(trial->match) / 60);
    assert_int_equal(body_of(trial, "chaser1")->entry_tick, crash.tick + 60);
    trial_until_event(trial, "entered", "chaser1", 300);
    trial_close(trial);
}

TEST(two_hunters_that_touch_are_both_wrecked)
{
    struct trial *trial = hunt("");
    summon(trial, "chaser1", 260, 40, 0);
    summon(trial, "pursuer2", 280, 40, M_PI);
    trial_until_event(trial, "destroyed", "chaser1", 5);
    assert_non_null(trial_event(trial, "destroyed", "pursuer2"));
    assert_int_equal(match_outcome(trial->match).score[0], 10);
    trial_close(trial);
}

TEST(a_dash_triples_the_speed_and_needs_a_rest)
{
    struct trial *trial = hunt("target_speed=1 vehicle_speed=0");
    const struct body *target = place(trial, "target", 100, 200, 0, 0);
    trial_key(trial, PRESS_RIGHT);
    trial_key(trial, ' ');
    trial_run(trial, 18 + 149);
    assert_int_equal(target->at.x, FIX(100 + 3 * 18 + 149));
    trial_key(trial, ' ');
    assert_string_equal(trial_until_event(trial, "refused", "target", 1)->reason,
                        "still out of breath");
    trial_key(trial, ' ');
    trial_run(trial, 1);
    assert_int_equal(target->speed, FIX(3));
    trial_close(trial);
}

TEST(hunters_gain_speed_only_where_it_is_deadly)
{
    struct trial *deadly = hunt("haste=0.5"), *calm = hunt("haste=0.5 deadly=no");
    deadly->match->head->tick = calm->match->head->tick = 2 * 60 * TICKS_PER_SECOND;
    assert_int_equal(seek_top_speed(deadly->match, 1), 2 * seek_top_speed(calm->match, 1));
    trial_close(deadly);
    trial_close(calm);
}

TEST(rocks_and_the_fence_only_stop_the_target)
{
    struct trial *trial = hunt("vehicle_speed=0");
    const struct body *target = place(trial, "target", 280, 110, 0, 0);
    trial_key(trial, PRESS_LEFT);
    trial_run(trial, 90);
    assert_int_equal(target->at.x, FIX(150 + 28 + 8));
    trial_key(trial, PRESS_UP);
    trial_run(trial, 90);
    assert_int_equal(target->at.y, BODY_RADIUS);
    assert_int_equal(vec2_length(target->velocity), 0);
    trial_close(trial);
}

TEST(orders_that_make_no_sense_are_refused)
{
    struct trial *trial = hunt("");
    trial_order(trial, "chaser1", "move 1 0");
    trial_until_event(trial, "refused", "chaser1", 1);
    assert_null(match_held(trial->match, trial_agent(trial, "chaser1"), HOLD_MOTION));
    trial_close(trial);

    trial = trial_open(&seek_game, "classic", "person");
    trial_key(trial, ' ');
    trial_until_event(trial, "refused", "target", 1);
    trial_close(trial);
}

TEST(a_person_can_take_the_tank_and_hand_it_back)
{
    struct trial *trial = trial_open(&seek_game, "classic", "");
    const int32_t tank = trial_agent(trial, "seeker");
    trial_run(trial, 1);
    const struct vec2 from = body_of(trial, "seeker")->at;
    trial->match->person[tank] = true;
    trial_key(trial, PRESS_DOWN);
    trial_run(trial, 100);
    assert_int_equal(body_of(trial, "seeker")->at.y, from.y + FIX(200));
    trial->match->person[tank] = false;
    match_wake(trial->match, tank);
    trial_until_event(trial, "arrived", "seeker", 1000);
    trial_close(trial);
}

static void give_random_order(struct trial *trial, struct dice_run *dice)
{
    struct order *order = LIST_PUSH(trial->orders);
    *order = (struct order){.target = NOBODY};
    order->agent = (int16_t)dice_next(dice, 0, trial->match->agent_count - 1);
    order->verb = (int16_t)dice_next(dice, 0, TABLE_COUNT(seek_game.verbs) - 1);
    const struct argument *args = seek_game.verbs[order->verb].args;
    for (int32_t i = 0; i < ORDER_ARGS; i++)
        order->args[i] = dice_next(dice, args[i].low, args[i].high);
}

static void turn_random_knob(struct trial *trial, struct dice_run *dice)
{
    const int32_t index = dice_next(dice, 0, KNOB_COUNT - 1);
    const struct knob *knob = &seek_knobs[index];
    if (knob->use == KNOB_LIVE && index != K_TIME_LIMIT)
        trial->match->knobs[index] = dice_next(dice, 0, 1) ? knob->low : knob->high;
}

TEST(nobody_leaves_the_fence_whatever_the_orders_and_knobs)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct trial *trial =
            trial_open(&seek_game, seek_game.maps[seed % 8 + (seed % 8 > 0)].name, "");
        const struct layout *layout = trial->match->data;
        struct dice_run dice = {seed, 0, 0};
        for (int32_t tick = 0; tick < 600; tick++) {
            give_random_order(trial, &dice);
            turn_random_knob(trial, &dice);
            trial_run(trial, 1);
            for (int32_t agent = 0; agent < trial->match->agent_count; agent++) {
                assert_in_range(seek_body(trial->match, agent)->at.x, 0, layout->size.x);
                assert_in_range(seek_body(trial->match, agent)->at.y, 0, layout->size.y);
            }
        }
        trial_close(trial);
    }
}

static int32_t ticks_survived(const char *options)
{
    int32_t ticks = 0;
    for (uint32_t seed = 1; seed <= 8; seed++)
        ticks += trial_play(&seek_game, "survival", options, seed).ticks;
    return ticks;
}

TEST(running_outlasts_standing_still)
{
    assert_true(ticks_survived("ally=runner") > 2 * ticks_survived("ally=still"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunters_enter_one_by_one_and_never_beside_the_target),
        cmocka_unit_test(a_touch_ends_the_match_and_names_the_decision_behind_it),
        cmocka_unit_test(outlasting_the_time_limit_wins),
        cmocka_unit_test(a_late_dodge_sends_a_hunter_into_the_rock_and_it_comes_back),
        cmocka_unit_test(two_hunters_that_touch_are_both_wrecked),
        cmocka_unit_test(a_dash_triples_the_speed_and_needs_a_rest),
        cmocka_unit_test(hunters_gain_speed_only_where_it_is_deadly),
        cmocka_unit_test(rocks_and_the_fence_only_stop_the_target),
        cmocka_unit_test(orders_that_make_no_sense_are_refused),
        cmocka_unit_test(a_person_can_take_the_tank_and_hand_it_back),
        cmocka_unit_test(nobody_leaves_the_fence_whatever_the_orders_and_knobs),
        cmocka_unit_test(running_outlasts_standing_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
