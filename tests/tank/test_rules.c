/* Driving, shells, hulls, pick-ups and the end of a stage. */
#include "tank/scenes.h"

/* A person at 4,8 facing up, and the enemies parked along the top row. */
static struct trial *open_range(int32_t enemies, const char *options)
{
    struct trial *trial = open_field(enemies, line_of("person carrier_every=0 %s", options).text);
    for (int32_t agent = 1; agent <= enemies; agent++)
        park(trial, agent, 20 - 2 * agent, 0, DOWN);
    place(trial, PLAYER, 4, 8, UP);
    return trial;
}

static void press(struct trial *trial, int32_t key, int32_t ticks)
{
    trial_key(trial, key);
    trial_run(trial, ticks);
}

static void give(struct trial *trial, enum gift gift)
{
    struct battle *battle = battle_of(trial);
    battle->pickup.at = tank_place(&battle->tanks[PLAYER]);
    battle->pickup.gift = (uint8_t)gift;
    battle->pickup.until = match_tick(trial->match) + 10;
    assert_int_equal(trial_until_event(trial, "collected", "player", 1)->args[0], gift);
}

static const char *refusal(struct trial *trial, const char *id, const char *order)
{
    trial_order(trial, id, order);
    return trial_until_event(trial, "refused", id, 1)->reason;
}

TEST(driving_is_a_standing_order_that_firing_does_not_interrupt)
{
    struct trial *trial = open_range(1, "");
    press(trial, PRESS_RIGHT, 20);
    press(trial, ' ', 1);
    assert_non_null(trial_event(trial, "fired", "player"));
    press(trial, ' ', 1);
    assert_null(trial_event(trial, "refused", NULL));
    trial_run(trial, 18);
    assert_place(trial, PLAYER, 8, 8);
    press(trial, '.', 30);
    assert_place(trial, PLAYER, 8, 8);
    press(trial, 'S', 30);
    assert_place(trial, PLAYER, 8, 8);
    assert_int_equal(tank_of(trial, PLAYER)->facing, DOWN);
    trial_close(trial);
}

TEST(a_turn_under_step_is_one_cell)
{
    struct trial *trial = open_range(1, "");
    press(trial, 'k', tank_game.drawing.turn_ticks(trial->match, PLAYER));
    assert_int_equal(tank_of(trial, PLAYER)->y, 7 * CELL);
    trial_close(trial);
}

TEST(turns_snap_and_a_near_miss_slips_into_the_gap)
{
    struct trial *trial = open_range(1, "");
    lay(trial, 0, 7, 20, 1, STEEL);
    lay(trial, 7, 7, 2, 1, GROUND);
    press(trial, 'd', 13);
    press(trial, 'w', 30);
    assert_int_equal(tank_of(trial, PLAYER)->x, 5 * CELL);
    assert_place(trial, PLAYER, 5, 8);
    press(trial, 'd', 8);
    press(trial, 'w', 34);
    assert_place(trial, PLAYER, 7, 5);
    trial_close(trial);
}

TEST(two_turns_in_one_tick_both_happen)
{
    struct trial *trial = open_range(1, "");
    trial_key(trial, PRESS_UP);
    press(trial, PRESS_RIGHT, 30);
    assert_place(trial, PLAYER, 6, 7);
    trial_close(trial);
}

TEST(each_terrain_stops_what_it_should)
{
    static const struct {
        enum terrain terrain, after;
        bool stops_tank, stops_shell;
    } rows[] = {
        {BRICK, GROUND, true, true},    {STEEL, STEEL, true, true}, {WATER, WATER, true, false},
        {FOREST, FOREST, false, false}, {ICE, ICE, false, false},
    };
    for (int32_t i = 0; i < COUNT(rows); i++) {
        struct trial *trial = open_range(2, "");
        park(trial, 1, 4, 0, DOWN);
        lay(trial, 0, 5, 20, 2, rows[i].terrain);
        press(trial, 'w', 40);
        assert_place(trial, PLAYER, 4, rows[i].stops_tank ? 7 : 4);
        place(trial, PLAYER, 4, 8, UP);
        press(trial, ' ', 40);
        assert_int_equal(tank_of(trial, 1)->alive, rows[i].stops_shell);
        assert_int_equal(*cell_of(trial, 4, 6) | *cell_of(trial, 5, 6), rows[i].after);
        assert_int_equal(*cell_of(trial, 4, 5) & *cell_of(trial, 3, 6) & *cell_of(trial, 6, 6),
                         rows[i].terrain);
        trial_close(trial);
    }
}

TEST(stopping_on_ice_takes_room)
{
    struct trial *trial = open_range(1, "");
    lay(trial, 0, 8, 20, 2, ICE);
    press(trial, 'd', 20);
    press(trial, '.', 90);
    assert_place(trial, PLAYER, 9, 8);
    trial_close(trial);
}

TEST(tanks_block_each_other)
{
    struct trial *trial = open_range(1, "");
    park(trial, 1, 4, 2, DOWN);
    press(trial, 'w', 90);
    assert_place(trial, PLAYER, 4, 4);
    trial_close(trial);
}

TEST(opposing_shells_cancel_at_any_speed_and_gap)
{
    for (int32_t speed = 5; speed <= 60; speed += 11)
        for (int32_t y = 0; y < 3; y++) {
            struct trial *trial =
                open_range(1, line_of("shell_speed=%d player_shell_speed=60", speed).text);
            park(trial, 1, 4, y, DOWN);
            trial_order(trial, "tank1", "fire");
            press(trial, ' ', 0);
            trial_until_event(trial, "cancelled", NULL, 60);
            assert_int_equal(battle_of(trial)->shell_count, 0);
            trial_close(trial);
        }
}

TEST(an_enemy_shell_passes_through_its_own_side_and_a_death_names_its_cause)
{
    struct trial *trial = open_range(2, "stars=2");
    park(trial, 1, 4, 0, DOWN);
    park(trial, 2, 4, 4, DOWN);
    const int32_t fired = match_tick(trial->match);
    trial_order(trial, "tank1", "fire");
    const struct event *death = trial_until_event(trial, "destroyed", NULL, 60);
    assert_int_equal(death->agent, PLAYER);
    assert_int_equal(death->target, 1);
    assert_int_equal(death->cause_agent, 1);
    assert_int_equal(death->cause_tick, fired);
    assert_string_equal(tank_tell(trial->match, death, match_viewer(trial->match, PLAYER)).text,
                        "tank1 (clever) shot you from above. 2 lives left.");
    assert_int_equal(battle_of(trial)->stars, 0);

    park(trial, 2, 0, 12, UP);
    const int32_t died = death->tick;
    assert_int_equal(trial_until_event(trial, "spawned", "player", 100)->tick, died + 90);
    assert_int_equal(place_distance(tank_place(tank_of(trial, PLAYER)), (struct cell){0, 12}), 2);
    assert_true(tank_of(trial, PLAYER)->shield_until > match_tick(trial->match));
    trial_close(trial);
}

TEST(hulls_differ_in_speed_shell_armour_and_points)
{
    static const struct {
        const char *shares;
        int32_t speed, shell, hits;
    } rows[] = {
        {"fast_share=0 power_share=0 armoured_share=0", 375, 1400, 1},
        {"fast_share=1", 650, 1400, 1},
        {"fast_share=0 power_share=1", 400, 2240, 1},
        {"fast_share=0 power_share=0 armoured_share=1", 300, 1400, 4},
    };
    for (int32_t hull = 0; hull < COUNT(rows); hull++) {
        struct trial *trial = open_field(1, line_of("mixed_hulls=yes %s", rows[hull].shares).text);
        trial_order(trial, "tank1", "fire");
        trial_run(trial, 1);
        assert_int_equal(tank_of(trial, 1)->y, rows[hull].speed);
        assert_int_equal(battle_of(trial)->shells[0].speed, rows[hull].shell);
        battle_of(trial)->shells[0].spent = true;
        park(trial, 1, 0, 8, UP);
        int32_t hits = 0;
        for (; tank_of(trial, 1)->alive; hits++) {
            trial_order(trial, "player", "fire");
            trial_run(trial, 20);
        }
        assert_int_equal(hits, rows[hull].hits);
        assert_int_equal(match_outcome(trial->match).score[0], 100 * (hull + 1));
        assert_int_equal(match_outcome(trial->match).winner, 0);
        trial_close(trial);
    }
}

TEST(a_carrier_drops_a_pickup_that_does_not_last)
{
    struct trial *trial = open_range(2, "carrier_every=1 pickup_s=2");
    park(trial, 1, 4, 4, UP);
    press(trial, ' ', 0);
    trial_until_event(trial, "dropped", "tank1", 30);
    battle_of(trial)->pickup.at = (struct cell){14, 8};
    trial_run(trial, 119);
    assert_true(battle_of(trial)->pickup.until > 0);
    trial_run(trial, 1);
    assert_int_equal(battle_of(trial)->pickup.until, 0);
    trial_close(trial);
}

TEST(shield_life_and_bomb)
{
    struct trial *trial = open_range(3, "");
    give(trial, GIFT_SHIELD);
    park(trial, 1, 4, 0, DOWN);
    trial_order(trial, "tank1", "fire");
    trial_until_event(trial, "deflected", "player", 60);
    give(trial, GIFT_LIFE);
    assert_string_equal(tank_game.rules.carry(trial->match).text, "lives=4 stars=0");
    give(trial, GIFT_BOMB);
    assert_int_equal(match_outcome(trial->match).winner, 0);
    assert_int_equal(match_outcome(trial->match).score[0], 1500);
    trial_close(trial);
}

TEST(freeze_holds_the_enemies_and_then_lets_them_go)
{
    struct trial *trial = open_field(1, "freeze_s=3");
    give(trial, GIFT_FREEZE);
    const int32_t y = tank_of(trial, 1)->y;
    assert_string_equal(refusal(trial, "tank1", "fire"), "it is frozen");
    trial_run(trial, 179);
    assert_int_equal(tank_of(trial, 1)->y, y);
    trial_run(trial, 1);
    assert_true(tank_of(trial, 1)->y > y);
    trial_until_event(trial, "fired", "tank1", 400);
    trial_close(trial);
}

TEST(fortify_builds_steel_that_turns_to_brick_but_never_on_a_tank)
{
    struct trial *trial = open_range(1, "fortify_s=2");
    park(trial, 1, 11, 12, UP);
    give(trial, GIFT_FORTIFY);
    assert_int_equal(*cell_of(trial, 8, 13) & *cell_of(trial, 11, 11), STEEL);
    assert_int_equal(*cell_of(trial, 11, 12), GROUND);
    trial_run(trial, 120);
    assert_int_equal(*cell_of(trial, 8, 13) & *cell_of(trial, 11, 11), BRICK);
    assert_int_equal(*cell_of(trial, 9, 12), BASE);
    trial_close(trial);
}

TEST(stars_give_quick_shells_then_two_then_break_steel)
{
    struct trial *trial = open_range(1, "reload_ms=0");
    for (int32_t stars = 1; stars <= 4; stars++) {
        give(trial, GIFT_UPGRADE);
        lay(trial, 4, 0, 2, 2, STEEL);
        press(trial, ' ', 1);
        press(trial, ' ', 1);
        assert_int_equal(battle_of(trial)->shells[0].speed, 2880);
        assert_int_equal(battle_of(trial)->shell_count, stars >= 2 ? 2 : 1);
        trial_run(trial, 30);
        assert_int_equal(*cell_of(trial, 4, 1), stars >= 3 ? GROUND : STEEL);
    }
    assert_int_equal(battle_of(trial)->stars, 3);
    trial_close(trial);
}

TEST(what_brings_the_headquarters_down)
{
    static const struct {
        const char *options, *shooter;
        int32_t hp_after;
    } rows[] = {
        {"", "tank1", 0},        {"", "player", 0},           {"hq_armoured=yes", "tank1", 1},
        {"hq_hp=3", "tank1", 2}, {"own_goal=no", "tank1", 0}, {"own_goal=no", "player", 1},
    };
    for (int32_t i = 0; i < COUNT(rows); i++) {
        struct trial *trial = open_range(1, rows[i].options);
        park(trial, trial_agent(trial, rows[i].shooter), 8, 6, DOWN);
        trial_order(trial, rows[i].shooter, "fire");
        trial_run(trial, 60);
        assert_int_equal(battle_of(trial)->hq_hp, rows[i].hp_after);
        assert_int_equal(match_outcome(trial->match).winner, rows[i].hp_after ? NO_TEAM : 1);
        trial_close(trial);
    }
}

TEST(the_last_life_loses_and_the_clock_draws)
{
    struct trial *trial = open_range(1, "lives=1 player_hp=2");
    park(trial, 1, 4, 4, DOWN);
    for (int32_t shot = 0; shot < 2; shot++) {
        assert_false(trial->match->head->over);
        trial_order(trial, "tank1", "fire");
        trial_run(trial, 30);
    }
    assert_string_equal(match_outcome(trial->match).why, "the last life was lost");
    trial_close(trial);

    const struct result result = trial_play(&tank_game, FIELD, "ally=idle time_limit=2", 1);
    assert_int_equal(result.ticks, 120);
    assert_true(result.outcome.timed_out);
    assert_int_equal(result.outcome.winner, NO_TEAM);
}

TEST(bad_orders_are_refused)
{
    struct trial *trial = trial_open(&tank_game, FIELD, "preset=classic ally=idle");
    trial_run(trial, 1);
    assert_string_equal(refusal(trial, "tank9", "drive up"), "it is not in the maze");
    assert_null(match_held(trial->match, 9, HOLD_TRACKS));
    assert_contains(refusal(trial, "tank1", "blink"), "as it fires");
    trial_order(trial, "player", "fire");
    assert_contains(refusal(trial, "player", "blink"), "only an enemy");
    assert_contains(refusal(trial, "player", "fire"), "still flying");
    trial_close(trial);
}

TEST(an_enemy_can_be_taken_over_and_handed_back)
{
    struct trial *trial = open_field(1, "");
    trial->match->person[1] = true;
    press(trial, '.', 400);
    assert_int_equal(tank_of(trial, 1)->y, 0);
    press(trial, ' ', 1);
    assert_non_null(trial_event(trial, "fired", "tank1"));
    trial->match->person[1] = false;
    schedule_restart(trial->match, 1);
    trial_until_event(trial, "turned", "tank1", 62);
    trial_close(trial);
}

static void check_tanks(const struct match *match)
{
    const struct field_view view = tank_view(match);
    for (int32_t i = 0; i < view.battle->living_count; i++) {
        const struct tank *tank = &view.battle->tanks[view.battle->living[i]];
        const struct cell low = {tank->x / CELL, tank->y / CELL};
        const struct cell high = {(tank->x + CELL - 1) / CELL, (tank->y + CELL - 1) / CELL};
        require(tank->x % CELL == 0 || tank->y % CELL == 0);
        require(tank_fits(&view, view.battle->living[i], low));
        require(tank_fits(&view, view.battle->living[i], high));
    }
}

/* A shell that lives on has moved at most a cell, and not into a wall that stands or stood. */
static int32_t check_shells(const struct match *before, const struct match *after)
{
    const struct field_view was = tank_view(before), is = tank_view(after);
    int32_t steps = 0;
    for (int32_t i = 0; i < is.battle->shell_count; i++)
        for (int32_t j = 0; j < was.battle->shell_count; j++) {
            const struct shell *now = &is.battle->shells[i], *old = &was.battle->shells[j];
            if (now->owner != old->owner || now->fired_at != old->fired_at ||
                cell_equal(now->at, old->at))
                continue;
            require(cell_equal(now->at, way_step(old->at, old->way, 1)));
            /* Another shell may have just broken the wall, or a pick-up have just built one. */
            require(!(maze_pair(&was, now->at, now->way) & maze_pair(&is, now->at, now->way) &
                      STOPS_SHELLS));
            steps++;
        }
    return steps;
}

static void give_random_order(struct trial *trial, struct dice_run *dice)
{
    struct order order = {.agent = (int16_t)dice_next(dice, 0, battle_of(trial)->entered)};
    order.verb = (int16_t)dice_next(dice, V_DRIVE, V_CHASE);
    order.target = (int16_t)dice_next(dice, PICKUP, 20);
    if (order.verb == V_DRIVE || order.verb == V_FACE || order.verb == V_TURN)
        order.args[0] = dice_next(dice, UP, order.verb == V_TURN ? NEXT_UPRIGHT : LEFT);
    if (order.verb == V_TURN)
        order.args[1] = dice_next(dice, AT_ONCE, AFTER_MOVING);
    *LIST_PUSH(trial->orders) = order;
}

TEST(no_shell_passes_a_wall_and_no_tank_enters_one)
{
    int32_t steps = 0;
    for (uint32_t seed = 1; seed <= 24; seed++) {
        struct dice_run dice = {seed, 0, 0};
        const struct line options = line_of(
            "seed=%u depth=%u lives=99 hq_armoured=yes at_once=8 entry_ms=300 carrier_every=1 "
            "shell_speed=%u player_shell_speed=%u basic_speed=%u clever_shot_ms=0 dumb_shot_ms=0",
            seed, seed / 2 + 1, 12 + 2 * seed, 61 - 2 * seed, 1 + seed % 20);
        struct trial *trial = trial_open(&tank_game, "random", options.text);
        struct match *before = match_new(trial->setup);
        for (int32_t tick = 0; tick < 2000 && !trial->match->head->over; tick++) {
            if (dice_next(&dice, 0, 3) == 0)
                give_random_order(trial, &dice);
            match_copy(before, trial->match);
            trial_run(trial, 1);
            check_tanks(trial->match);
            steps += check_shells(before, trial->match);
        }
        match_free(before);
        trial_close(trial);
    }
    assert_true(steps > 5000);
}

TEST(twenty_enemies_come_at_most_four_at_once)
{
    struct trial *trial = trial_open(&tank_game, "stage1", "entry_ms=0");
    int32_t most = 0;
    while (!trial->match->head->over) {
        trial_run(trial, 1);
        most = int_max(most, battle_of(trial)->entered - battle_of(trial)->beaten);
    }
    assert_int_equal(most, 4);
    assert_int_equal(battle_of(trial)->beaten, 20);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(driving_is_a_standing_order_that_firing_does_not_interrupt),
        cmocka_unit_test(a_turn_under_step_is_one_cell),
        cmocka_unit_test(turns_snap_and_a_near_miss_slips_into_the_gap),
        cmocka_unit_test(two_turns_in_one_tick_both_happen),
        cmocka_unit_test(each_terrain_stops_what_it_should),
        cmocka_unit_test(stopping_on_ice_takes_room),
        cmocka_unit_test(tanks_block_each_other),
        cmocka_unit_test(opposing_shells_cancel_at_any_speed_and_gap),
        cmocka_unit_test(an_enemy_shell_passes_through_its_own_side_and_a_death_names_its_cause),
        cmocka_unit_test(hulls_differ_in_speed_shell_armour_and_points),
        cmocka_unit_test(a_carrier_drops_a_pickup_that_does_not_last),
        cmocka_unit_test(shield_life_and_bomb),
        cmocka_unit_test(freeze_holds_the_enemies_and_then_lets_them_go),
        cmocka_unit_test(fortify_builds_steel_that_turns_to_brick_but_never_on_a_tank),
        cmocka_unit_test(stars_give_quick_shells_then_two_then_break_steel),
        cmocka_unit_test(what_brings_the_headquarters_down),
        cmocka_unit_test(the_last_life_loses_and_the_clock_draws),
        cmocka_unit_test(bad_orders_are_refused),
        cmocka_unit_test(an_enemy_can_be_taken_over_and_handed_back),
        cmocka_unit_test(no_shell_passes_a_wall_and_no_tank_enters_one),
        cmocka_unit_test(twenty_enemies_come_at_most_four_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
