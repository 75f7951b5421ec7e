#include <string.h>

#include "court/scenes.h"

/* Blue shoots from (x, 170), with red far away, and the shot is made to go in or not. */
static void shoot_from(struct trial *trial, int32_t x, bool good)
{
    put(trial, BLUE, x, 170);
    hand_ball(trial, BLUE);
    trial_order(trial, "blue1", "shoot");
    trial_run(trial, 1);
    world_of(trial)->ball.good = good;
}

TEST(classic_is_one_on_one_brawlers_with_no_delay)
{
    struct trial *trial = trial_open(&court_game, NULL, "preset=classic");
    assert_int_equal(trial->match->agent_count, 2);
    for (const struct knob *knob = court_knobs; knob->name; knob++)
        if (knob->initial != 0 &&
            strstr(trial_frozen(&court_game, "knobs"),
                   line_of(" %s=%s\n", knob->name, value_text(&knob->form, 0).text).text))
            assert_int_equal(trial->match->knobs[knob - court_knobs], 0);
    assert_int_equal(trial->match->knobs[K_PUNCH_RANGE], FIX(25));
    for (int32_t team = 0; team < 2; team++) {
        assert_string_equal(match_brain(trial->match, team)->name, "brawler");
        assert_int_equal(court_trait(trial->match->knobs, team, T_REACTION), 0);
        assert_int_equal(court_trait(trial->match->knobs, team, T_HOLD), 0);
        assert_int_equal(court_trait(trial->match->knobs, team, T_PUNCH), FIX(0.8));
    }
    trial_close(trial);
}

TEST(each_side_has_its_own_reflexes_unless_they_are_made_the_same)
{
    static const char *const names[TRAIT_COUNT] = {"reaction", "hold",  "aim", "punch",
                                                   "speed",    "reach", "down"};
    fix knobs[KNOB_LIMIT];
    for (int32_t i = 0; i < KNOB_LIMIT; i++)
        knobs[i] = i;
    for (enum court_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const fix ally = TABLE_FIND(court_knobs, line_of("ally_%s", names[trait]).text);
        const fix enemy = TABLE_FIND(court_knobs, line_of("enemy_%s", names[trait]).text);
        knobs[K_SAME_REFLEXES] = 0;
        assert_int_equal(court_trait(knobs, 0, trait), ally);
        assert_int_equal(court_trait(knobs, 2, trait), enemy);
        knobs[K_SAME_REFLEXES] = FIX_ONE;
        assert_int_equal(court_trait(knobs, 1, trait), ally);
    }
}

TEST(a_classic_punch_lands_four_times_in_five)
{
    int32_t landed = 0;
    for (int32_t seed = 1; seed <= 1000; seed++) {
        struct trial *trial = face_off(line_of("seed=%d", seed).text, NOBODY, 24);
        trial_order(trial, "blue1", "punch red1");
        trial_run(trial, 1);
        landed += trial_event(trial, "punched", "blue1") != NULL;
        trial_close(trial);
    }
    assert_in_range(landed, 765, 835);
}

TEST(a_punch_drops_the_ball_floors_and_then_protects)
{
    struct trial *trial = face_off("ally_punch=1 ally_reach=10", NOBODY, 24);
    hand_ball(trial, RED);
    trial_order(trial, "blue1", "punch red1");
    const struct event *event = trial_until_event(trial, "punched", "blue1", 1);
    assert_int_equal(event->target, RED);
    assert_true(event->args[0]);
    assert_int_equal(world_of(trial)->ball.owner, NOBODY);
    assert_refused(trial, "red1", "punch blue1", "knocked down");
    trial_run(trial, 52);
    assert_true(court_is_down(trial->match, RED));
    assert_int_equal(place_of(trial, RED).x, FIX(324 + 36));
    trial_run(trial, 1);
    assert_false(court_is_down(trial->match, RED));

    lay_ball(trial, 5, 5);
    put(trial, BLUE, 350, 170);
    trial_order(trial, "blue1", "punch red1");
    assert_int_equal(trial_until_event(trial, "whiffed", "blue1", 1)->args[0], WHIFF_SAFE);
    trial_run(trial, 59);
    trial_order(trial, "blue1", "punch red1");
    trial_until_event(trial, "punched", "blue1", 1);
    trial_close(trial);
}

TEST(a_fist_waits_a_moment_for_its_target)
{
    struct trial *trial = face_off("ally_punch=1", NOBODY, 40);
    trial_order(trial, "blue1", "punch red1");
    trial_order(trial, "red1", "move nobody -1 0");
    const struct event *event = trial_until_event(trial, "punched", "blue1", 12);
    assert_int_equal(event->tick, 8);
    assert_int_equal(event->cause_tick, 0);
    trial_close(trial);
}

TEST(a_punch_at_25_units_falls_short_and_costs_balance)
{
    struct trial *trial = face_off("ally_punch=1", NOBODY, 25);
    trial_order(trial, "blue1", "punch red1");
    assert_int_equal(trial_until_event(trial, "whiffed", "blue1", 12)->args[0], WHIFF_SHORT);
    assert_refused(trial, "blue1", "punch red1", "still off balance");
    assert_int_equal(court_step(trial->match, BLUE), FIX(1));
    trial_run(trial, 23);
    assert_int_equal(court_step(trial->match, BLUE), FIX(2));
    trial_close(trial);
}

TEST(dice_settle_mutual_punches_and_contested_pick_ups)
{
    int32_t punches = 0, balls = 0;
    for (int32_t seed = 1; seed <= 400; seed++) {
        const struct line options = line_of("seed=%d ally_punch=1 enemy_punch=1", seed);
        struct trial *trial = face_off(options.text, NOBODY, 20);
        trial_order(trial, "blue1", "punch red1");
        trial_order(trial, "red1", "punch blue1");
        trial_run(trial, 1);
        assert_true(court_is_down(trial->match, BLUE) != court_is_down(trial->match, RED));
        punches += court_is_down(trial->match, RED);
        trial_close(trial);
        trial = face_off(options.text, NOBODY, 20);
        lay_ball(trial, 305, 170);
        balls += trial_until_event(trial, "took", NULL, 1)->agent == BLUE;
        trial_close(trial);
    }
    assert_in_range(punches, 170, 230);
    assert_in_range(balls, 170, 230);
}

TEST(a_shot_leaves_before_a_punch)
{
    struct trial *trial = face_off("ally_punch=1", NOBODY, 20);
    hand_ball(trial, RED);
    trial_order(trial, "blue1", "punch red1");
    trial_order(trial, "red1", "shoot");
    assert_false(trial_until_event(trial, "punched", "blue1", 1)->args[0]);
    assert_int_equal(world_of(trial)->ball.state, BALL_SHOT);
    trial_close(trial);
}

TEST(odds_fall_with_distance_and_pressure)
{
    struct trial *trial = face_off("", NOBODY, -290);
    fix last = FIX_ONE;
    for (int32_t x = 710; x > 100; x -= 10) {
        const struct shot shot = court_shot(trial->match, 0, point(x, 170));
        assert_true(shot.odds < last && shot.odds > 0);
        assert_int_equal(shot.worth, 735 - x > 160 ? 3 : 2);
        last = shot.odds;
    }
    put(trial, RED, 605, 170);
    assert_int_equal(fix_percent(court_shot(trial->match, 0, point(575, 170)).open_odds), 46);
    assert_int_equal(fix_percent(court_shot(trial->match, 0, point(575, 170)).odds), 37);
    floor_player(trial, RED, 10);
    assert_int_equal(fix_percent(court_shot(trial->match, 0, point(575, 170)).odds), 46);
    trial_close(trial);
}

TEST(shots_go_in_as_often_as_their_odds_say)
{
    int32_t baskets = 0;
    for (int32_t seed = 1; seed <= 600; seed++) {
        struct trial *trial = face_off(line_of("seed=%d", seed).text, NOBODY, -200);
        put(trial, BLUE, 575, 170);
        hand_ball(trial, BLUE);
        trial_order(trial, "blue1", "shoot");
        trial_run(trial, 55);
        baskets += world_of(trial)->score[0] == 2;
        trial_close(trial);
    }
    assert_in_range(baskets, 276 - 35, 276 + 35);
}

TEST(a_basket_names_its_shot_and_hands_the_ball_over)
{
    struct trial *trial = face_off("", NOBODY, -200);
    trial_run(trial, 7);
    shoot_from(trial, 574, true);
    trial_run(trial, 20);
    assert_true(world_of(trial)->ball.at.z > FIX(2 * RIM_HEIGHT));
    const struct event *event = trial_until_event(trial, "scored", "blue1", 100);
    assert_int_equal(event->cause_agent, BLUE);
    assert_int_equal(event->cause_tick, 7);
    assert_int_equal(match_outcome(trial->match).score[0], 3);
    const int32_t clock = court_game_clock(trial->match);
    assert_refused(trial, "red1", "punch blue1", "play has stopped");
    trial_run(trial, 104);
    assert_int_equal(world_of(trial)->phase, PHASE_PLAY);
    assert_int_equal(world_of(trial)->ball.owner, RED);
    assert_int_equal(place_of(trial, BLUE).x, FIX(265));
    assert_int_equal(court_game_clock(trial->match), clock);
    trial_close(trial);
}

TEST(a_miss_rebounds_and_comes_to_rest_on_the_court)
{
    for (int32_t seed = 1; seed <= 50; seed++) {
        struct trial *trial = face_off(line_of("seed=%d", seed).text, NOBODY, -290);
        shoot_from(trial, 10, false);
        trial_until_event(trial, "missed", "blue1", 200);
        trial_run(trial, 200);
        const struct ball *ball = &world_of(trial)->ball;
        assert_int_equal(ball->state, BALL_LOOSE);
        assert_int_equal(ball->at.z, 0);
        assert_in_range(ball->at.x, FIX(5), FIX(765));
        assert_in_range(ball->at.y, FIX(5), FIX(335));
        trial_close(trial);
    }
}

TEST(a_ball_that_nobody_fetches_is_kicked_to_a_player)
{
    struct trial *trial = face_off("idle_time=2", NOBODY, 200);
    const struct event kick = *trial_until_event(trial, "kicked", NULL, 200);
    assert_int_equal(kick.tick, 119);
    assert_int_equal(trial_until_event(trial, "took", NULL, 60)->agent, kick.target);
    trial_close(trial);
}

TEST(a_high_ball_is_out_of_reach)
{
    struct trial *trial = trial_open(&court_game, "duel", "enemy=basic ally=basic");
    assert_true(trial_until_event(trial, "took", NULL, 120)->tick > 90);
    trial_close(trial);
}

TEST(a_pass_follows_its_receiver_unless_he_is_floored)
{
    struct trial *trial = scene("pairs", "", NOBODY);
    hand_ball(trial, BLUE1);
    assert_refused(trial, "blue1", "pass red1", "no such team-mate");
    assert_refused(trial, "blue1", "pass blue1", "no such team-mate");
    assert_refused(trial, "blue1", "punch red1", "both hands are on the ball");
    assert_refused(trial, "blue2", "punch blue1", "that is no opponent");
    assert_refused(trial, "blue2", "shoot", "no ball");
    trial_order(trial, "blue2", "move nobody 1 1");
    trial_order(trial, "blue1", "pass blue2");
    trial_until_event(trial, "took", "blue2", 40);
    trial_order(trial, "blue2", "pass blue1");
    floor_player(trial, BLUE1, 100);
    trial_run(trial, 60);
    assert_int_equal(world_of(trial)->ball.state, BALL_LOOSE);
    trial_close(trial);
}

TEST(the_shot_clock_turns_the_ball_over)
{
    struct trial *trial = face_off("", NOBODY, 200);
    hand_ball(trial, BLUE);
    assert_int_equal(trial_until_event(trial, "violation", "blue1", 800)->tick, 12 * 60 - 1);
    trial_run(trial, 105);
    assert_int_equal(world_of(trial)->ball.owner, RED);
    assert_int_equal(court_shot_clock(trial->match), 12 * 60);
    trial_close(trial);
}

TEST(a_shot_in_the_air_beats_the_buzzer)
{
    struct trial *trial = face_off("game_time=1 head_start=2", NOBODY, 200);
    hand_ball(trial, RED);
    trial_run(trial, 59);
    trial_order(trial, "red1", "shoot");
    trial_run(trial, 1);
    world_of(trial)->ball.good = true;
    trial_run(trial, 200);
    const struct outcome outcome = match_outcome(trial->match);
    assert_true(outcome.over && !outcome.timed_out);
    assert_int_equal(outcome.winner, 1);
    trial_close(trial);
}

TEST(overtime_ends_at_the_first_basket_or_in_a_draw)
{
    for (int32_t scores = 0; scores < 2; scores++) {
        struct trial *trial = face_off("game_time=1 overtime=3", NOBODY, -200);
        assert_int_equal(trial_until_event(trial, "overtime", NULL, 100)->tick, 59);
        shoot_from(trial, 700, scores);
        trial_run(trial, 1000);
        const struct outcome outcome = match_outcome(trial->match);
        assert_true(outcome.over);
        assert_int_equal(outcome.winner, scores ? 0 : NO_TEAM);
        assert_int_equal(outcome.timed_out, !scores);
        assert_int_equal(match_tick(trial->match) < 240, scores);
        trial_close(trial);
    }
}

TEST(a_free_for_all_uses_either_hoop_and_restarts_with_a_jump)
{
    struct trial *trial = scene("melee", "", NOBODY);
    shoot_from(trial, 60, true);
    assert_int_equal(trial_until_event(trial, "scored", "blue1", 60)->args[0], 2);
    trial_run(trial, 110);
    assert_int_equal(match_outcome(trial->match).teams, 3);
    assert_int_equal(world_of(trial)->ball.state, BALL_LOOSE);
    assert_int_equal(world_of(trial)->ball.at.x, FIX(385));
    trial_close(trial);
}

static void give_any_order(struct trial *trial, struct dice_run *dice)
{
    struct order *order = LIST_PUSH(trial->orders);
    *order = (struct order){0};
    order->agent = (int16_t)dice_next(dice, 0, trial->match->agent_count - 1);
    order->verb = (int16_t)dice_next(dice, V_MOVE, V_SIDESTEP);
    order->target = (int16_t)dice_next(dice, HOOP, trial->match->agent_count - 1);
    for (int32_t i = 0; i < 2 && order->verb == V_MOVE; i++)
        order->args[i] = dice_next(dice, -1, 1);
}

static void turn_any_knob(struct trial *trial, struct dice_run *dice)
{
    const int32_t knob = dice_next(dice, 0, trial->setup->knob_count - 1);
    if (court_knobs[knob].use == KNOB_LIVE && knob != K_GAME_TIME)
        trial->match->knobs[knob] =
            knob_clamp(&court_knobs[knob], dice_next(dice, 0, 1) ? INT32_MAX : INT32_MIN);
}

TEST(any_orders_and_knobs_keep_everything_on_the_court)
{
    static const char *const maps[] = {"duel", "pairs", "threes", "melee"};
    for (int32_t seed = 0; seed < 24; seed++) {
        struct trial *trial =
            trial_open(&court_game, maps[seed % 4], line_of("seed=%d", seed).text);
        struct dice_run dice = {(uint32_t)seed, 1, 0};
        const struct ball *ball = &world_of(trial)->ball;
        for (int32_t tick = 0; tick < 2000; tick++) {
            give_any_order(trial, &dice);
            give_any_order(trial, &dice);
            turn_any_knob(trial, &dice);
            trial_run(trial, 1);
            for (int32_t i = 0; i < trial->match->agent_count; i++) {
                assert_in_range(place_of(trial, i).x, 0, FIX(770));
                assert_in_range(place_of(trial, i).y, 0, FIX(340));
            }
            assert_in_range(ball->at.x, 0, FIX(770));
            assert_in_range(ball->at.z, 0, FIX(200));
            assert_int_equal(ball->state == BALL_HELD, ball->owner != NOBODY);
            assert_true(ball->owner == NOBODY || !court_is_down(trial->match, ball->owner));
        }
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_is_one_on_one_brawlers_with_no_delay),
        cmocka_unit_test(each_side_has_its_own_reflexes_unless_they_are_made_the_same),
        cmocka_unit_test(a_classic_punch_lands_four_times_in_five),
        cmocka_unit_test(a_punch_drops_the_ball_floors_and_then_protects),
        cmocka_unit_test(a_fist_waits_a_moment_for_its_target),
        cmocka_unit_test(a_punch_at_25_units_falls_short_and_costs_balance),
        cmocka_unit_test(dice_settle_mutual_punches_and_contested_pick_ups),
        cmocka_unit_test(a_shot_leaves_before_a_punch),
        cmocka_unit_test(odds_fall_with_distance_and_pressure),
        cmocka_unit_test(shots_go_in_as_often_as_their_odds_say),
        cmocka_unit_test(a_basket_names_its_shot_and_hands_the_ball_over),
        cmocka_unit_test(a_miss_rebounds_and_comes_to_rest_on_the_court),
        cmocka_unit_test(a_ball_that_nobody_fetches_is_kicked_to_a_player),
        cmocka_unit_test(a_high_ball_is_out_of_reach),
        cmocka_unit_test(a_pass_follows_its_receiver_unless_he_is_floored),
        cmocka_unit_test(the_shot_clock_turns_the_ball_over),
        cmocka_unit_test(a_shot_in_the_air_beats_the_buzzer),
        cmocka_unit_test(overtime_ends_at_the_first_basket_or_in_a_draw),
        cmocka_unit_test(a_free_for_all_uses_either_hoop_and_restarts_with_a_jump),
        cmocka_unit_test(any_orders_and_knobs_keep_everything_on_the_court),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
