/* The rules that classic lacks: the wind-up, timed shots, stamina, streaks and house rules. */
#include "court/scenes.h"

static struct trial *street(const char *options, int32_t gap)
{
    return face_off(line_of(STREET_RULES "ally_punch=1 enemy_punch=1 %s", options).text, NOBODY,
                    gap);
}

static struct player *player_of(const struct trial *trial, int32_t agent)
{
    return &world_of(trial)->players[agent];
}

static int32_t stamina_percent(const struct trial *trial, int32_t agent)
{
    return fix_percent(FIX_ONE - player_of(trial, agent)->fatigue);
}

static void gather_at(struct trial *trial, int32_t x)
{
    put(trial, BLUE, x, 170);
    hand_ball(trial, BLUE);
    trial_order(trial, "blue1", "gather");
    trial_run(trial, 1);
}

/* Blue lets a shot go from (x, 170), so many ticks after its peak. */
static struct event timed_shot(struct trial *trial, int32_t x, int32_t late)
{
    gather_at(trial, x);
    trial_run(trial, player_of(trial, BLUE)->peak_at + late - match_tick(trial->match));
    trial_order(trial, "blue1", "shoot");
    return *trial_until_event(trial, "shot", "blue1", 1);
}

/* Runs until the ball is in play again. */
static void finish_shot(struct trial *trial, bool good)
{
    world_of(trial)->ball.good = good;
    trial_until_event(trial, good ? "scored" : "missed", "blue1", 200);
    trial_run(trial, good ? 105 : 0);
}

TEST(a_punch_is_seen_for_half_a_second_and_follows_its_man)
{
    struct trial *trial = street("", 24);
    hand_ball(trial, BLUE);
    trial_order(trial, "blue1", "move nobody -1 1");
    trial_order(trial, "red1", "punch blue1");
    trial_run(trial, 1);
    assert_int_equal(court_seen_attacker(trial->match, BLUE), RED);
    assert_refused(trial, "red1", "sidestep", "in the middle of a punch");
    assert_int_equal(trial_until_event(trial, "punched", "red1", 60)->tick, 30);
    trial_close(trial);
}

TEST(a_sidestep_beats_a_punch_at_any_time_in_its_wind_up_but_not_before)
{
    for (int32_t wait = 0; wait <= 30; wait++) {
        struct trial *trial = street("", 10);
        if (wait == 0)
            trial_order(trial, "blue1", "sidestep");
        trial_run(trial, 1);
        trial_order(trial, "red1", "punch blue1");
        if (wait == 0) {
            trial_until_event(trial, "punched", "red1", 60);
        } else {
            trial_run(trial, wait);
            trial_order(trial, "blue1", "sidestep");
            assert_int_equal(trial_until_event(trial, "whiffed", "red1", 1)->args[0], WHIFF_DODGED);
            assert_int_equal(player_of(trial, RED)->busy_until, 1 + 30 + 1 + 24);
            assert_int_equal(stamina_percent(trial, BLUE), 55);
            assert_int_equal(stamina_percent(trial, RED), 65);
            trial_run(trial, 20);
            assert_int_equal(fix_round(fix_abs(place_of(trial, BLUE).y - FIX(170))), 36);
        }
        trial_close(trial);
    }
}

TEST(a_slow_brain_does_not_see_a_punch_that_it_has_dodged)
{
    struct trial *trial = street("ally_reaction=250", 20);
    trial_order(trial, "red1", "punch blue1");
    trial_run(trial, 15);
    assert_int_equal(court_seen_attacker(trial->match, BLUE), NOBODY);
    trial_run(trial, 1);
    assert_int_equal(court_seen_attacker(trial->match, BLUE), RED);
    trial_order(trial, "blue1", "sidestep");
    for (int32_t tick = 0; tick < 30; tick++) {
        trial_run(trial, 1);
        assert_int_equal(court_seen_attacker(trial->match, BLUE), NOBODY);
    }
    trial_close(trial);
}

TEST(timing_moves_the_odds_from_a_tenth_to_half_as_much_again)
{
    static const struct {
        int32_t x, late;
        enum release release;
        int32_t percent;
    } cases[] = {
        {575, 0, RELEASE_PERFECT, 69}, {575, -6, RELEASE_PERFECT, 69},
        {575, 6, RELEASE_PERFECT, 69}, {575, -7, RELEASE_EARLY, 39},
        {575, 11, RELEASE_LATE, 12},   {575, -25, RELEASE_EARLY, 5},
        {335, 1, RELEASE_PERFECT, 30}, {335, 2, RELEASE_LATE, 17},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = street("", -290);
        const struct event shot = timed_shot(trial, cases[i].x, cases[i].late);
        assert_int_equal(shot.args[3], cases[i].release);
        assert_int_equal(fix_percent(shot.args[1]), cases[i].percent);
        trial_close(trial);
    }
}

TEST(a_gathered_shot_roots_him_and_leaves_by_itself_even_after_the_buzzer)
{
    struct trial *trial = street("game_time=1 shot_time=1", -290);
    trial_order(trial, "blue1", "move nobody 1 0");
    trial_run(trial, 58);
    gather_at(trial, 575);
    const int32_t peak = player_of(trial, BLUE)->peak_at;
    assert_in_range(peak, 58 + 32, 58 + 64);
    assert_refused(trial, "blue1", "sidestep", "already going up for the shot");
    const struct event *shot = trial_until_event(trial, "shot", "blue1", 100);
    assert_int_equal(shot->tick, peak + HANG_TICKS);
    assert_int_equal(shot->args[3], RELEASE_LATE);
    assert_int_equal(place_of(trial, BLUE).x, FIX(575));
    trial_close(trial);
}

TEST(a_punch_ends_a_gathered_shot)
{
    struct trial *trial = street("", 300);
    trial_order(trial, "red1", "punch blue1");
    gather_at(trial, 575);
    assert_true(trial_until_event(trial, "punched", "red1", 30)->args[0]);
    assert_int_equal(player_of(trial, BLUE)->peak_at, 0);
    trial_close(trial);
}

TEST(a_chase_is_fast_until_he_is_winded)
{
    struct trial *trial = street("", -200);
    put(trial, BLUE, 10, 170);
    trial_order(trial, "blue1", "chase hoop");
    assert_in_range(trial_until_event(trial, "winded", "blue1", 200)->tick, 179, 180);
    assert_in_range(fix_int(place_of(trial, BLUE).x), 10 + 450, 10 + 453);
    assert_int_equal(fix_percent(court_step(trial->match, BLUE)), 140);
    assert_refused(trial, "blue1", "sidestep", "out of breath");
    assert_refused(trial, "blue1", "punch red1", "out of breath");
    trial_run(trial, 60);
    assert_int_equal(stamina_percent(trial, BLUE), 0);
    hand_ball(trial, BLUE);
    assert_refused(trial, "blue1", "gather", "out of breath");
    trial_order(trial, "blue1", "move nobody 0 1");
    trial_run(trial, 205);
    assert_true(player_of(trial, BLUE)->winded);
    trial_run(trial, 6);
    assert_false(player_of(trial, BLUE)->winded);
    trial_close(trial);
}

TEST(two_baskets_light_a_fire_that_a_miss_or_a_steal_puts_out)
{
    for (int32_t falls = 0; falls < 2; falls++) {
        struct trial *trial = street("", -290);
        for (int32_t basket = 0; basket < 3; basket++) {
            assert_int_equal(court_is_hot(trial->match, BLUE), basket == 2);
            timed_shot(trial, 700, 0);
            finish_shot(trial, true);
        }
        assert_int_equal(world_of(trial)->score[0], 2 + 2 + 3);
        trial_order(trial, "blue1", "sidestep");
        trial_run(trial, 1);
        assert_int_equal(stamina_percent(trial, BLUE), 100);
        if (falls) {
            hand_ball(trial, BLUE);
            put(trial, RED, 280, 170);
            trial_order(trial, "red1", "punch blue1");
            trial_until_event(trial, "punched", "red1", 60);
        } else {
            timed_shot(trial, 700, 0);
            finish_shot(trial, false);
        }
        assert_false(court_is_hot(trial->match, BLUE));
        trial_close(trial);
    }
}

TEST(classic_refuses_the_later_orders)
{
    struct trial *trial = face_off("", NOBODY, 200);
    hand_ball(trial, BLUE);
    assert_refused(trial, "blue1", "gather", "shots are not timed here");
    assert_refused(trial, "blue1", "sidestep", "punches give no warning here");
    trial_close(trial);
}

TEST(ankle_breaker_is_blues_alone_and_free_only_against_a_punch)
{
    static const char *const ids[] = {"blue1", "red1"};
    for (int32_t dodger = BLUE; dodger <= RED; dodger++) {
        struct trial *trial = street("ankle_breaker=yes", 20);
        trial_order(trial, ids[!dodger], line_of("punch %s", ids[dodger]).text);
        trial_run(trial, 5);
        trial_order(trial, ids[dodger], "sidestep");
        trial_run(trial, 1);
        assert_int_equal(court_is_down(trial->match, !dodger), dodger == BLUE);
        assert_int_equal(stamina_percent(trial, dodger), dodger == BLUE ? 100 : 55);
        trial_close(trial);
    }
    struct trial *trial = street("ankle_breaker=yes", 20);
    trial_order(trial, "blue1", "sidestep");
    trial_run(trial, 1);
    assert_int_equal(stamina_percent(trial, BLUE), 55);
    trial_close(trial);
}

TEST(winners_ball_follows_blues_basket_but_not_reds_or_a_violation)
{
    struct trial *trial = street("winners_ball=yes shot_time=3", -290);
    timed_shot(trial, 700, 8);
    finish_shot(trial, true);
    assert_int_equal(world_of(trial)->ball.owner, BLUE);
    trial_until_event(trial, "violation", NULL, 200);
    trial_run(trial, 105);
    assert_int_equal(world_of(trial)->ball.owner, RED);
    trial_order(trial, "red1", "shoot");
    trial_run(trial, 1);
    world_of(trial)->ball.good = true;
    trial_until_event(trial, "scored", "red1", 200);
    trial_run(trial, 105);
    assert_int_equal(world_of(trial)->ball.owner, BLUE);
    trial_close(trial);
}

TEST(a_boomerang_finds_the_shooter_past_a_man_under_the_hoop)
{
    struct trial *trial = street("boomerang=yes", 430);
    timed_shot(trial, 400, 0);
    trial_order(trial, "blue1", "move nobody 0 1");
    finish_shot(trial, false);
    trial_until_event(trial, "took", "blue1", 60);
    assert_null(trial_event(trial, "took", "red1"));
    trial_close(trial);
}

TEST(a_sucker_punch_picks_a_pocket_at_once_or_tires_twice_as_much)
{
    struct trial *trial = street("sucker_punch=yes pickpocket=yes", 20);
    hand_ball(trial, RED);
    trial_order(trial, "blue1", "punch red1");
    trial_until_event(trial, "punched", "blue1", 2);
    assert_int_equal(world_of(trial)->ball.owner, BLUE);
    assert_true(court_is_hot(trial->match, BLUE));
    trial_close(trial);
    trial = street("sucker_punch=yes", 300);
    trial_order(trial, "blue1", "punch red1");
    trial_until_event(trial, "whiffed", "blue1", 43);
    assert_int_equal(stamina_percent(trial, BLUE), 30);
    trial_close(trial);
}

TEST(downtown_pays_four_and_shelters_blue_beyond_the_arc)
{
    for (int32_t x = 574; x <= 575; x++) {
        const bool beyond = x == 574;
        struct trial *trial = street("downtown=yes", x - 300 + 10);
        const struct shot shot = court_shot(trial->match, 0, point(x, 170));
        assert_int_equal(shot.worth, beyond ? 4 : 2);
        assert_int_equal(shot.odds == shot.open_odds, beyond);
        assert_int_equal(court_shot(trial->match, 1, point(x, 170)).worth, 3);
        trial_order(trial, "red1", "punch blue1");
        gather_at(trial, x);
        trial_until_event(trial, beyond ? "whiffed" : "punched", "red1", 30);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_punch_is_seen_for_half_a_second_and_follows_its_man),
        cmocka_unit_test(a_sidestep_beats_a_punch_at_any_time_in_its_wind_up_but_not_before),
        cmocka_unit_test(a_slow_brain_does_not_see_a_punch_that_it_has_dodged),
        cmocka_unit_test(timing_moves_the_odds_from_a_tenth_to_half_as_much_again),
        cmocka_unit_test(a_gathered_shot_roots_him_and_leaves_by_itself_even_after_the_buzzer),
        cmocka_unit_test(a_punch_ends_a_gathered_shot),
        cmocka_unit_test(a_chase_is_fast_until_he_is_winded),
        cmocka_unit_test(two_baskets_light_a_fire_that_a_miss_or_a_steal_puts_out),
        cmocka_unit_test(classic_refuses_the_later_orders),
        cmocka_unit_test(ankle_breaker_is_blues_alone_and_free_only_against_a_punch),
        cmocka_unit_test(winners_ball_follows_blues_basket_but_not_reds_or_a_violation),
        cmocka_unit_test(a_boomerang_finds_the_shooter_past_a_man_under_the_hoop),
        cmocka_unit_test(a_sucker_punch_picks_a_pocket_at_once_or_tires_twice_as_much),
        cmocka_unit_test(downtown_pays_four_and_shelters_blue_beyond_the_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
