/* Flight, guns, endings, and what must hold over many seeds. */
#include "match/spelling.h"
#include "space/scenes.h"

static int32_t units_in_a_second(struct trial *trial)
{
    const struct vec3 before = ship(trial, "me")->at;
    trial_run(trial, TICKS_PER_SECOND);
    return units_between(before, ship(trial, "me")->at);
}

TEST(the_standard_ship_has_the_published_figures)
{
    struct trial *trial = scene(HERO(""), "person");
    assert_int_equal(ship(trial, "me")->hp, FIX(100));
    assert_int_equal(ship(trial, "me")->shield, FIX(30));
    trial_run(trial, 60);
    assert_int_equal(units_in_a_second(trial), 150);
    trial_key(trial, 'b');
    trial_run(trial, 60);
    assert_int_equal(units_in_a_second(trial), 300);
    trial_run(trial, 120);
    assert_int_equal(units_in_a_second(trial), 150);
    trial_key(trial, ' ');
    trial_run(trial, 1);
    const struct bullet *bullet = bullets_of(trial->match);
    assert_int_equal(units_between(bullet_at(bullet, 0), bullet_at(bullet, 60)), 750);
    trial_key(trial, PRESS_DOWN);
    trial_run(trial, 60);
    assert_int_equal(units_in_a_second(trial), 75);
    trial_close(trial);
}

TEST(a_knob_that_is_edited_in_flight_changes_the_speed)
{
    struct trial *trial = scene(HERO(""), "person");
    trial_run(trial, 60);
    trial->match->knobs[K_ALLY_SPEED] = FIX(200);
    trial_run(trial, 60);
    assert_int_equal(units_in_a_second(trial), 300);
    trial_close(trial);
}

TEST(at_most_two_turns_are_queued_and_firing_does_not_interrupt_them)
{
    struct trial *trial = scene(HERO(""), "person");
    for (int32_t i = 0; i < 9; i++)
        trial_key(trial, PRESS_RIGHT);
    trial_key(trial, ' ');
    trial_run(trial, 180);
    assert_int_equal(fix_round(angle_degrees(ship_heading(ship(trial, "me")))), 60);
    trial_close(trial);
}

TEST(the_pitch_follows_the_target_and_shots_lead_it)
{
    struct trial *trial =
        scene(HERO("") SHIP("a", 1, "900,600,-200", "velocity='0,0,100'", ""), "person scatter=0");
    trial_run(trial, 90);
    assert_true(ship(trial, "me")->nose.y > FIX(0.5));
    trial_key(trial, 'c');
    trial_run(trial, 30);
    assert_true(space_in_sights(trial->match, 0, ship_of(trial->match, 0)->target));
    trial_key(trial, ' ');
    const int32_t ordered = match_tick(trial->match);
    const struct event *hit = trial_until_event(trial, "hit", "a", BULLET_TICKS);
    assert_int_equal(hit->cause_tick, ordered);
    assert_int_equal(ship(trial, "a")->shield, FIX(20));
    assert_int_equal(ship(trial, "a")->hp, FIX(100));
    trial_run(trial, 30);
    trial_key(trial, 'r');
    trial_key(trial, 'r');
    trial_run(trial, 1);
    assert_non_null(trial_event(trial, "refused", "me"));
    trial_close(trial);
}

TEST(tab_goes_through_the_enemies_by_distance)
{
    static const char *const order[] = {"b", "c", "a", "b"};
    struct trial *trial =
        scene(HERO("") HULK("a", "9000,0,0") HULK("b", "3000,0,0") HULK("c", "0,0,5000"), "person");
    for (int32_t i = 0; i < COUNT(order); i++) {
        trial_run(trial, 1);
        assert_string_equal(id_of(trial, ship(trial, "me")->target), order[i]);
        trial_key(trial, PRESS_TAB);
    }
    trial_close(trial);
}

TEST(the_fastest_bullet_passes_a_friend_and_strikes_the_first_enemy)
{
    for (int32_t x = 400; x < 1400; x += 37) {
        struct buffer level = {0};
        buffer_printf(&level,
                      HERO("") SHIP("mate", 0, "200,0,0", "", "") HULK("behind", "%d,0,0")
                          HULK("a", "%d,0,0"),
                      x + 70, x);
        struct trial *trial = scene(level.data, "person scatter=0 bullet_speed=3000");
        trial_key(trial, ' ');
        assert_string_equal(id_of(trial, trial_until_event(trial, "hit", NULL, 40)->agent), "a");
        trial_close(trial);
        buffer_free(&level);
    }
}

TEST(ships_of_team_minus_one_fight_each_other)
{
    struct trial *trial =
        scene(LEADER("a", -1, "0,0,0", FIGHTALL) SHIP("b", -1, "900,0,0", "", ""), "");
    const struct event *death = trial_until_event(trial, "destroyed", "b", 3600);
    assert_int_equal(death->cause_agent, trial_agent(trial, "a"));
    assert_in_range(death->tick - death->cause_tick, 0, BULLET_TICKS);
    assert_true(match_outcome(trial->match).over);
    assert_int_equal(match_outcome(trial->match).winner, NO_TEAM);
    trial_close(trial);
}

TEST(the_person_comes_back_to_lead_until_the_lives_run_out)
{
    struct trial *trial = scene(HERO("vital=true") FOLLOWERS FAR_ENEMY, "person lives=2");
    trial_run(trial, PLAN_TICKS);
    shoot_down(trial, "me", "far");
    assert_string_equal(role(trial, "section"), "division");
    trial_until_event(trial, "appeared", "me", RESPAWN_TICKS + BEAT_TICKS);
    trial_run(trial, PLAN_TICKS);
    for (int32_t agent = 1; agent <= 3; agent++)
        assert_int_equal(space_head_of(trial->match, agent), 0);
    shoot_down(trial, "me", "far");
    assert_int_equal(match_outcome(trial->match).winner, 1);
    trial_close(trial);
}

TEST(a_mission_ends_with_its_vital_ships_or_at_its_goal)
{
    struct trial *trial = scene(HERO("") SHIP("a", 1, "0,0,5000", "vital=true", "")
                                    SHIP("b", 1, "0,0,6000", "vital=true", "") FAR_ENEMY,
                                "person");
    shoot_down(trial, "a", "me");
    assert_false(match_outcome(trial->match).over);
    shoot_down(trial, "b", "me");
    assert_int_equal(match_outcome(trial->match).winner, 0);
    assert_int_equal(match_outcome(trial->match).score[0], 2);
    trial_close(trial);

    trial = scene(HERO("") LEADER("a", 1, "0,0,5000",
                                  "<Actionpoint action=fly position='500,0,5000' wins=true />"),
                  "person");
    trial_until_event(trial, "finished", "a", 600);
    assert_int_equal(match_outcome(trial->match).winner, 1);
    trial_close(trial);
}

TEST(the_index_finds_what_a_plain_search_finds)
{
    struct dice_run dice = {1, 0, 0};
    struct buffer level = {0};
    for (int32_t i = 0; i < 3 * 400; i++)
        buffer_printf(&level,
                      i % 3 == 0   ? "<SpaceShip velocity='900,0,-900' position='%d"
                      : i % 3 == 1 ? ",%d"
                                   : ",%d' />\n",
                      dice_next(&dice, -3000, 3000));
    struct trial *trial = scene(level.data, "");
    for (int32_t agent = 0; agent < 400; agent++) {
        trial_run(trial, 1);
        const struct vec3 at = ship_of(trial->match, agent)->at;
        const int32_t radius = dice_next(&dice, 100, 1000);
        int32_t inside = 0, outside = 0;
        for (int32_t other = 0; other < 400; other++) {
            const int32_t distance = units_between(at, ship_of(trial->match, other)->at);
            inside += other != agent && distance < radius - 1;
            outside += other != agent && distance <= radius + 2;
        }
        struct shortlist list;
        space_nearest(trial->match, &(struct search){agent, space_is_enemy, at, fix_of(radius), 8},
                      &list);
        assert_in_range(list.total, inside, outside);
        assert_int_equal(list.count, int_min(list.total, 8));
    }
    trial_close(trial);
    buffer_free(&level);
}

static int32_t wins(const char *map, const char *options, int32_t matches)
{
    int32_t count = 0;
    for (int32_t seed = 1; seed <= matches; seed++) {
        const struct outcome outcome =
            trial_play(&space_game, map, options, (uint32_t)seed).outcome;
        assert_false(outcome.timed_out);
        count += outcome.winner == 0;
    }
    return count;
}

TEST(divisions_beat_loners_from_either_side_and_either_side_can_win_the_mirror)
{
    assert_in_range(wins("mirror", "ally=division enemy=loner", 12), 7, 12);
    assert_in_range(wins("mirror", "ally=loner enemy=division", 12), 0, 5);
    assert_in_range(wins("mirror", "", 16), 2, 14);
}

TEST(deeper_levels_are_harder_and_every_mission_can_be_won)
{
    assert_in_range(wins("random", "preset=classic lives=3 depth=1", 10), 6, 10);
    assert_in_range(wins("random", "preset=classic depth=12", 10), 0, 5);
    for (const struct map_info *map = space_game.maps; map->campaign; map++)
        assert_true(wins(map->name, "preset=classic lives=3", 5) > 0);
}

static int32_t hits_in_100_shots(const char *options)
{
    int32_t shots = 0, hits = 0;
    for (int32_t seed = 1; seed <= 5; seed++) {
        struct trial *trial = scene("mirror", line_of("seed=%d %s", seed, options).text);
        const struct match *match = trial->match;
        while (!match->head->over) {
            match_step(trial->match, NULL);
            for (int32_t i = 0; i < match->orders.count; i++)
                shots += match->orders.items[i].verb == V_FIRE;
            for (int32_t i = 0; i < match->events.count; i++)
                hits += match->events.items[i].type == E_HIT;
        }
        trial_close(trial);
    }
    return 100 * hits / int_max(1, shots);
}

TEST(dodging_reduces_hits)
{
    assert_true(hits_in_100_shots("") + 15 < hits_in_100_shots("dodge=0"));
}

static struct order any_order(struct dice_run *dice, int32_t agents)
{
    struct order order = {0};
    order.agent = (int16_t)dice_next(dice, 0, agents - 1);
    order.verb = (int16_t)dice_next(dice, 0, V_LAUNCH);
    order.target = (int16_t)dice_next(dice, NOBODY, agents - 1);
    for (int32_t i = 0; i < ORDER_ARGS && space_verbs[order.verb].args[i].name; i++) {
        const struct argument *argument = &space_verbs[order.verb].args[i];
        const int32_t words = argument->form.words ? TABLE_COUNT(argument->form.words) : 2;
        const bool whole = argument->form.kind == VALUE_WHOLE;
        const int32_t high = argument->high == ROUTE_LIMIT ? 4 : argument->high;
        order.args[i] = dice_next(dice, argument->low, whole ? high : words - 1);
    }
    return order;
}

static void assert_sound(const struct match *match)
{
    assert_in_range(((const struct battle *)match->world)->bullet_count, 0,
                    match->agent_count * BULLETS_PER_SHIP);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct ship *own = ship_of(match, agent);
        assert_in_range(vec3_length(own->nose), FIX(0.98), FIX(1.02));
        assert_true(own->target == NOBODY || ship_flies(match, own->target));
        assert_true(own->leader == NOBODY || ship_flies(match, own->leader));
        assert_true(own->wingman == NOBODY || ship_of(match, own->wingman)->leader == agent);
        assert_true(own->section == NOBODY || ship_of(match, own->section)->leader == agent);
    }
}

TEST(any_orders_and_any_knobs_leave_the_world_sound)
{
    struct dice_run dice = {1, 0, 0};
    for (int32_t round = 0; round < 32; round++) {
        struct trial *trial = trial_open(&space_game, space_game.maps[round % 8].name, "lives=99");
        struct match *match = trial->match;
        for (int32_t tick = 0; tick < 2400 && !match->head->over; tick++) {
            const struct order order = any_order(&dice, match->agent_count);
            const int32_t knob = dice_next(&dice, 0, 20 * trial->setup->knob_count);
            struct error error;
            if (knob > K_DEPTH && knob < trial->setup->knob_count &&
                space_knobs[knob].use == KNOB_LIVE)
                match->knobs[knob] =
                    dice_next(&dice, 0, 1) ? space_knobs[knob].low : space_knobs[knob].high;
            assert_true(order_check(trial->setup, &order, &error));
            match_step(match, &(struct tick_input){.orders = &order, .order_count = 1});
            assert_sound(match);
        }
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_ship_has_the_published_figures),
        cmocka_unit_test(a_knob_that_is_edited_in_flight_changes_the_speed),
        cmocka_unit_test(at_most_two_turns_are_queued_and_firing_does_not_interrupt_them),
        cmocka_unit_test(the_pitch_follows_the_target_and_shots_lead_it),
        cmocka_unit_test(tab_goes_through_the_enemies_by_distance),
        cmocka_unit_test(the_fastest_bullet_passes_a_friend_and_strikes_the_first_enemy),
        cmocka_unit_test(ships_of_team_minus_one_fight_each_other),
        cmocka_unit_test(the_person_comes_back_to_lead_until_the_lives_run_out),
        cmocka_unit_test(a_mission_ends_with_its_vital_ships_or_at_its_goal),
        cmocka_unit_test(the_index_finds_what_a_plain_search_finds),
        cmocka_unit_test(divisions_beat_loners_from_either_side_and_either_side_can_win_the_mirror),
        cmocka_unit_test(deeper_levels_are_harder_and_every_mission_can_be_won),
        cmocka_unit_test(dodging_reduces_hits),
        cmocka_unit_test(any_orders_and_any_knobs_leave_the_world_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
