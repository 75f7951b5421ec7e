/* Every number and rule of the published AI. Under `classic`, tank1 is clever and tank2 dumb. */
#include "tank/scenes.h"

enum { CLEVER = 1, DUMB = 2 };

static int32_t wait_of(const struct trial *trial, int32_t agent, const char *timer)
{
    const struct timer *running = timer_of(trial, agent, timer);
    assert_int_not_equal(running->due, TIMER_STOPPED);
    return running->due - running->since;
}

static const char *id_of(int32_t agent)
{
    return agent == CLEVER ? "tank1" : "tank2";
}

/* The two kinds, far from the player and from each other. */
static struct trial *open_pair(const char *options)
{
    struct trial *trial = open_field(2, options);
    park(trial, CLEVER, 6, 3, UP);
    park(trial, DUMB, 14, 3, UP);
    return trial;
}

/* The waits `turn` and `down` end only for a tank that has just moved. */
static const char *think_moving(struct trial *trial, int32_t agent, const char *timer)
{
    tank_of(trial, agent)->still = 0;
    return think(trial, agent, timer);
}

TEST(waits_follow_the_level_down_to_their_floors)
{
    static const struct {
        int32_t level, shot[2], stuck[2], turn[2];
    } rows[] = {
        {1, {4950, 4995}, {980, 995}, {4050, 3950}},
        {10, {4500, 4950}, {800, 950}, {4500, 3500}},
        {70, {1500, 4650}, {200, 650}, {7500, 800}},
        {1000, {500, 500}, {200, 200}, {54000, 800}},
    };
    for (int32_t i = 0; i < COUNT(rows); i++)
        for (int32_t dumb = 0; dumb < 2; dumb++) {
            const int32_t agent = CLEVER + dumb;
            struct trial *trial = open_field(
                2,
                line_of("level=%d clever_shoot_anyway=1 dumb_shoot_anyway=1", rows[i].level).text);
            assert_int_equal(wait_of(trial, agent, "shoot"), ticks_from_ms(rows[i].shot[dumb]));
            assert_int_equal(wait_of(trial, agent, "turn"), ticks_from_ms(rows[i].turn[dumb]));
            park(trial, CLEVER, 6, 3, UP);
            park(trial, DUMB, 14, 3, UP);

            think(trial, agent, "shoot");
            assert_int_equal(wait_of(trial, agent, "shoot"), ticks_from_ms(rows[i].shot[dumb]));
            int32_t longest = 0;
            for (int32_t draw = 0; draw < 500; draw++) {
                place(trial, agent, 6 + 8 * dumb, 3, UP);
                think(trial, agent, "stuck");
                longest = int_max(longest, wait_of(trial, agent, "stuck"));
            }
            assert_int_equal(longest, ticks_from_ms(rows[i].stuck[dumb]));
            think_moving(trial, agent, "turn");
            assert_int_equal(wait_of(trial, agent, "turn"), ticks_from_ms(rows[i].turn[dumb]));
            trial_close(trial);
        }
}

TEST(the_eight_chances)
{
    static const struct {
        const char *node;
        fix chance[2];
    } rows[] = {
        {"go_down", {FIX(0.6), FIX(0.1)}},
        {"turn_randomly", {FIX(0.4), FIX(0.8)}},
        {"shoot_anyway", {FIX(0.6), FIX(0.1)}},
        {"blink", {FIX(0.7), FIX(0.2)}},
    };
    for (int32_t i = 0; i < COUNT(rows); i++)
        for (int32_t agent = CLEVER; agent <= DUMB; agent++) {
            struct trial *trial = open_field(2, "hq_armoured=yes lives=99");
            for (int32_t t = 0; t < 3000 && !trial_step(trial, id_of(agent), rows[i].node); t++)
                trial_run(trial, 1);
            assert_int_equal(step_of(trial, id_of(agent), rows[i].node)->limit,
                             rows[i].chance[agent - CLEVER]);
            trial_close(trial);
        }
}

TEST(tanks_appear_in_turn_on_the_top_row)
{
    static const enum tank_way facings[] = {DOWN, LEFT, DOWN, RIGHT, DOWN, LEFT};
    bool columns[19] = {false};
    for (int32_t seed = 1; seed <= 40; seed++) {
        struct trial *trial = trial_open(
            &tank_game, FIELD,
            line_of("preset=classic ally=idle at_once=6 entry_ms=500 seed=%d", seed).text);
        for (int32_t agent = 1; agent <= COUNT(facings); agent++) {
            assert_int_equal(trial_until_event(trial, "spawned", NULL, 600)->agent, agent);
            const struct tank *tank = tank_of(trial, agent);
            assert_int_equal(tank->y, 0);
            assert_int_equal(tank->facing, facings[agent - 1]);
            assert_int_equal(tank->hull, HULL_BASIC);
            assert_int_equal(tank_claimant(battle_of(trial), tank_place(tank), agent), NOBODY);
            assert_string_equal(match_agent(trial->match, agent).kind,
                                agent % 2 ? "clever" : "dumb");
            columns[tank_place(tank).x] = true;
        }
        trial_close(trial);
    }
    for (int32_t x = 0; x < COUNT(columns); x++)
        assert_true(columns[x]);
}

TEST(all_four_timers_start_when_it_appears)
{
    static const char *const timers[] = {"shoot", "stuck", "turn", "down"};
    struct trial *trial = trial_open(&tank_game, FIELD, "preset=classic ally=idle");
    const int32_t tick = trial_until_event(trial, "spawned", "tank2", 600)->tick;
    for (int32_t i = 0; i < COUNT(timers); i++)
        assert_int_equal(timer_of(trial, DUMB, timers[i])->since, tick);
    assert_int_equal(wait_of(trial, DUMB, "down"), 120);
    trial_close(trial);
}

/* In how many of the ticks from now on a shell would bounce off it. */
static int32_t shielded_ticks(const struct trial *trial, int32_t agent)
{
    return tank_of(trial, agent)->shield_until - match_tick(trial->match);
}

TEST(it_is_invulnerable_for_its_first_two_seconds)
{
    struct trial *trial = open_field(1, "");
    assert_int_equal(shielded_ticks(trial, CLEVER), 120);
    const int32_t until = tank_of(trial, CLEVER)->shield_until;
    park(trial, CLEVER, 0, 8, UP)->shield_until = until;
    trial_order(trial, "player", "fire");
    trial_until_event(trial, "deflected", "tank1", 30);
    trial_run(trial, until - match_tick(trial->match));
    trial_order(trial, "player", "fire");
    trial_until_event(trial, "destroyed", "tank1", 30);
    trial_close(trial);
}

TEST(it_always_drives_the_way_it_faces)
{
    struct trial *trial = open_field(1, "");
    const struct cell start = tank_place(tank_of(trial, CLEVER));
    trial_run(trial, 64);
    assert_int_equal(tank_of(trial, CLEVER)->y, 4 * CELL);
    assert_place(trial, CLEVER, start.x, 4);
    trial_close(trial);
}

TEST(it_fires_at_a_player_ahead_and_on_its_line_whatever_is_between)
{
    static const struct {
        int32_t x, y, nudge;
        const char *way;
    } rows[] = {
        {6, 10, 0, "player_ahead=yes player_on_line=yes fire blink="},
        {7, 10, 0, "player_on_line=yes fire"},
        {5, 10, 0, "player_on_line=yes fire"},
        {7, 10, 1, "player_on_line=no may_roll=yes shoot_anyway=no hold_fire"},
        {6, 0, 0, "player_ahead=no may_roll=yes shoot_anyway=no hold_fire"},
    };
    for (int32_t i = 0; i < COUNT(rows); i++) {
        struct trial *trial = open_pair("clever_shoot_anyway=0");
        lay(trial, 0, 6, 20, 1, BRICK);
        lay(trial, 0, 7, 20, 1, STEEL);
        place(trial, CLEVER, 6, 3, DOWN);
        place(trial, PLAYER, rows[i].x, rows[i].y, RIGHT)->x += rows[i].nudge;
        assert_contains(think(trial, CLEVER, "shoot"), rows[i].way);
        assert_int_equal(trial_event(trial, "fired", "tank1") != NULL, i < 3);
        trial_close(trial);
    }
}

TEST(it_does_not_fire_while_its_shell_flies)
{
    struct trial *trial = open_pair("clever_shoot_anyway=1 shell_speed=1");
    assert_contains(think(trial, CLEVER, "shoot"), "shoot_anyway=yes fire");
    assert_string_equal(think(trial, CLEVER, "shoot"), "shell_flying=yes look_again");
    trial_until_event(trial, "fired", "tank1", 600);
    assert_int_equal(battle_of(trial)->shell_count, 1);
    trial_close(trial);
}

TEST(a_blink_lasts_two_seconds_and_is_never_extended)
{
    struct trial *trial = open_pair("clever_shoot_anyway=1 clever_blink=1");
    assert_contains(think(trial, CLEVER, "shoot"), "fire blink=yes raise_shield reload");
    assert_int_equal(shielded_ticks(trial, CLEVER), 120);
    trial_run(trial, 50);
    assert_contains(think(trial, CLEVER, "shoot"), "raise_shield");
    assert_int_equal(shielded_ticks(trial, CLEVER), 69);
    trial_close(trial);
}

static int32_t ticks_to_next_roll(struct trial *trial)
{
    int32_t ticks = 0;
    do
        trial_run(trial, 1);
    while (++ticks < 100 && !trial_step(trial, "tank1", "shoot_anyway"));
    return ticks;
}

TEST(a_failed_roll_is_tried_again_after_the_retry_wait)
{
    struct trial *trial = open_pair("clever_shoot_anyway=0");
    think(trial, CLEVER, "shoot");
    assert_int_equal(ticks_to_next_roll(trial), 1);
    trial_close(trial);

    trial = open_pair("clever_shoot_anyway=0 shoot_retry_ms=500");
    think(trial, CLEVER, "shoot");
    assert_int_equal(ticks_to_next_roll(trial), 30);
    place(trial, PLAYER, 6, 0, UP);
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "tank1", "shoot"), "player_on_line=yes fire");
    trial_close(trial);
}

TEST(the_two_kinds_fire_almost_equally_often)
{
    enum { SHOTS = 400 };
    static const int32_t mean_ms[] = {4960, 5150};
    for (int32_t dumb = 0; dumb < 2; dumb++) {
        struct trial *trial = open_pair("time_limit=3000");
        think(trial, CLEVER + dumb, "shoot");
        const int32_t first = trial_until_event(trial, "fired", NULL, 900)->tick;
        for (int32_t shot = 0; shot < SHOTS; shot++)
            trial_until_event(trial, "fired", NULL, 900);
        const int32_t mean = (match_tick(trial->match) - 1 - first) * 1000 / 60 / SHOTS;
        assert_in_range(mean, mean_ms[dumb] - 25, mean_ms[dumb] + 25);
        trial_close(trial);
    }
}

TEST(the_bag_has_weights_4_3_2)
{
    struct trial *trial = open_pair("");
    int32_t drawn[3] = {0};
    for (int32_t i = 0; i < 1800; i++) {
        place(trial, CLEVER, 6, 3, UP);
        think(trial, CLEVER, "stuck");
        const struct step *bag = step_of(trial, "tank1", "move_option");
        for (int32_t option = 0; option < 3; option++)
            assert_int_equal(trial->log.numbers.items[bag->weights.first + option],
                             fix_of(4 - option));
        drawn[bag->way]++;
    }
    for (int32_t option = 0; option < 3; option++)
        assert_in_range(drawn[option], 200 * (4 - option) - 70, 200 * (4 - option) + 70);
    trial_close(trial);
}

TEST(a_stuck_tank_uses_the_table_of_its_direction)
{
    static const struct {
        enum tank_way facing;
        int32_t y;
        const char *option, *odds, *action;
        enum tank_way result;
    } rows[] = {
        {UP, 3, "0", NULL, "next_sideways", LEFT},    {DOWN, 3, "1", NULL, "next_sideways", LEFT},
        {UP, 3, "2", NULL, "turn_down", DOWN},        {DOWN, 3, "2", NULL, "turn_up", UP},
        {LEFT, 5, "0", NULL, "turn_down", DOWN},      {LEFT, 6, "0", "yes", "turn_right", RIGHT},
        {RIGHT, 6, "0", "yes", "turn_left", LEFT},    {LEFT, 6, "0", "no", "next_upright", DOWN},
        {LEFT, 3, "1", NULL, "turn_right", RIGHT},    {RIGHT, 3, "1", NULL, "turn_left", LEFT},
        {RIGHT, 12, "2", NULL, "next_upright", DOWN},
    };
    for (int32_t i = 0; i < COUNT(rows); i++) {
        struct trial *trial = open_pair("");
        place(trial, CLEVER, 5, rows[i].y, rows[i].facing);
        trial_force(trial, "tank1", "move_option", rows[i].option);
        if (rows[i].odds)
            trial_force(trial, "tank1", "take_option_2", rows[i].odds);
        assert_contains(think(trial, CLEVER, "stuck"), rows[i].action);
        if (rows[i].odds)
            assert_int_equal(step_of(trial, "tank1", "take_option_2")->limit, FIX(0.5));
        assert_int_equal(tank_of(trial, CLEVER)->facing, rows[i].result);
        trial_close(trial);
    }
}

TEST(on_the_bottom_row_it_mostly_turns_toward_the_headquarters)
{
    struct trial *trial = open_pair("");
    for (int32_t x = 4; x <= 14; x += 10) {
        place(trial, CLEVER, x, 12, DOWN);
        trial_force(trial, "tank1", "stray", "no");
        assert_lacks(think(trial, CLEVER, "stuck"), "move_option");
        assert_int_equal(step_of(trial, "tank1", "stray")->limit, FIX(0.3));
        assert_int_equal(tank_of(trial, CLEVER)->facing, x < 9 ? RIGHT : LEFT);
    }
    place(trial, CLEVER, 4, 12, DOWN);
    trial_force(trial, "tank1", "stray", "yes");
    assert_contains(think(trial, CLEVER, "stuck"), "next_sideways");
    trial_close(trial);
}

TEST(the_next_ways_alternate_across_all_tanks_in_id_order)
{
    struct trial *trial = open_pair("");
    trial_order(trial, "tank2", "turn next_sideways now");
    trial_order(trial, "tank1", "turn next_sideways now");
    trial_run(trial, 1);
    assert_int_equal(trial_event(trial, "turned", "tank1")->args[0], LEFT);
    assert_int_equal(trial_event(trial, "turned", "tank2")->args[0], RIGHT);
    trial_order(trial, "tank2", "turn next_upright now");
    trial_run(trial, 1);
    assert_int_equal(tank_of(trial, DUMB)->facing, DOWN);
    trial_order(trial, "tank1", "turn next_upright now");
    trial_order(trial, "tank2", "turn next_sideways now");
    trial_run(trial, 1);
    assert_int_equal(tank_of(trial, CLEVER)->facing, UP);
    assert_int_equal(tank_of(trial, DUMB)->facing, LEFT);
    trial_close(trial);
}

/* The chart runs only at a bump and at the end of a wait. That must equal asking in every tick. */
TEST(it_turns_exactly_when_it_is_stuck_and_its_wait_is_over)
{
    struct trial *trial = trial_open(&tank_game, "stage1",
                                     "preset=classic ally=idle enemies=3 hq_armoured=yes lives=99");
    int32_t tries = 0;
    trial_run(trial, 1);
    for (int32_t tick = 0; tick < 9000; tick++) {
        const bool due =
            tank_of(trial, CLEVER)->still > 0 &&
            timer_left(timer_of(trial, CLEVER, "stuck"), match_tick(trial->match)) == 0;
        trial_run(trial, 1);
        assert_int_equal(trial_step(trial, "tank1", "going_upright") != NULL, due);
        tries += due;
    }
    assert_true(tries > 30);
    trial_close(trial);
}

TEST(unstuck_waits_are_spread_evenly_the_first_too)
{
    enum { DRAWS = 600 };
    int32_t thirds[2][3] = {{0}};
    struct trial *trial = open_pair("");
    for (int32_t i = 0; i < DRAWS; i++)
        for (int32_t first = 0; first < 2; first++) {
            place(trial, DUMB, 14, 3, UP);
            if (first)
                schedule_restart(trial->match, DUMB);
            else
                think(trial, DUMB, "stuck");
            const int32_t wait = wait_of(trial, DUMB, "stuck");
            assert_in_range(wait, 1, 60);
            thirds[first][(wait - 1) / 20]++;
        }
    for (int32_t i = 0; i < 6; i++)
        assert_in_range(thirds[i / 3][i % 3], DRAWS / 3 - 45, DRAWS / 3 + 45);
    trial_close(trial);
}

TEST(a_random_turn_uses_either_table_at_even_odds)
{
    struct trial *trial = open_pair("clever_turn_randomly=1");
    trial_force(trial, "tank1", "either_table", "no");
    assert_contains(think_moving(trial, CLEVER, "turn"), "use_horizontal move_option");
    assert_int_equal(step_of(trial, "tank1", "either_table")->limit, FIX(0.5));
    trial_force(trial, "tank1", "either_table", "yes");
    assert_contains(think_moving(trial, CLEVER, "turn"), "use_vertical bottom_row=no");
    assert_string_equal(
        (trial_force(trial, "tank1", "turn_randomly", "no"), think_moving(trial, CLEVER, "turn")),
        "turn_randomly=no rest");
    assert_int_equal(wait_of(trial, CLEVER, "turn"), 243);
    trial_close(trial);
}

TEST(it_goes_down_every_gap_ratio_seconds_if_the_way_is_free)
{
    struct trial *trial = open_pair("clever_go_down=1 gap_ratio=1.5");
    lay(trial, 7, 5, 1, 1, BRICK);
    assert_string_equal(think_moving(trial, CLEVER, "down"), "go_down=yes way_down=no rest");
    assert_int_equal(wait_of(trial, CLEVER, "down"), 90);
    lay(trial, 7, 5, 1, 1, GROUND);
    assert_contains(think_moving(trial, CLEVER, "down"), "way_down=yes turn_down rest");
    assert_int_equal(tank_of(trial, CLEVER)->facing, DOWN);
    trial_close(trial);
}

TEST(a_wait_that_ends_while_it_is_stuck_is_taken_up_when_it_next_moves)
{
    struct trial *trial = open_field(1, "");
    park(trial, CLEVER, 6, 3, UP);
    ring(trial, CLEVER, "turn");
    ring(trial, CLEVER, "down");
    for (int32_t tick = 0; tick < 30; tick++) {
        trial_run(trial, 1);
        assert_null(trial_step(trial, "tank1", "rest"));
    }
    trial_order(trial, "tank1", "turn right now");
    trial_run(trial, 2);
    assert_non_null(trial_step(trial, "tank1", "turn_randomly"));
    assert_non_null(trial_step(trial, "tank1", "go_down"));
    trial_close(trial);
}

TEST(in_one_tick_it_shoots_moves_turns_at_random_and_last_turns_down)
{
    struct trial *trial =
        open_pair("clever_shoot_anyway=1 clever_turn_randomly=1 clever_go_down=1");
    struct tank *tank = place(trial, CLEVER, 6, 3, RIGHT);
    tank->driving = true;
    tank->still = 0;
    tank->x += CELL / 2 - 1; /* only a move before the turn can make it snap onward */
    ring(trial, CLEVER, "shoot");
    ring(trial, CLEVER, "turn");
    ring(trial, CLEVER, "down");
    trial_force(trial, "tank1", "either_table", "no");
    trial_force(trial, "tank1", "move_option", "1");
    trial_run(trial, 1);
    assert_int_equal(battle_of(trial)->shells[0].way, RIGHT);
    assert_int_equal(trial_event(trial, "turned", "tank1")->args[0], LEFT);
    assert_int_equal(tank->facing, DOWN);
    assert_int_equal(tank->x, 7 * CELL);
    assert_int_equal(tank->y, 3 * CELL);
    trial_close(trial);
}

TEST(classic_keeps_level_1_and_basic_hulls_on_every_stage)
{
    struct trial *trial = trial_open(&tank_game, "stage12", "preset=classic hq_armoured=yes");
    assert_int_equal(trial->match->knobs[K_LEVEL], FIX(1));
    trial_run(trial, 2000);
    assert_true(battle_of(trial)->entered > 8);
    for (int32_t agent = 1; agent <= battle_of(trial)->entered; agent++)
        assert_int_equal(tank_of(trial, agent)->hull, HULL_BASIC);
    trial_close(trial);
}

static struct trial *open_lesson(int32_t index, const char *node)
{
    const struct lesson *lesson = &tank_lessons[index];
    assert_contains(lesson->query, line_of("%s=yes", node).text);
    struct trial *trial = trial_open(&tank_game, lesson->map,
                                     line_of("preset=%s seed=%u %s", preset_names[lesson->preset],
                                             lesson->seed, lesson->settings)
                                         .text);
    while (!trial_step(trial, NULL, node) || trial_step(trial, NULL, node)->way != 0) {
        require(!trial->match->head->over);
        trial_run(trial, 1);
    }
    return trial;
}

TEST(the_lessons_open_at_what_they_describe)
{
    struct trial *trial = open_lesson(0, "player_on_line");
    const struct field_view view = tank_view(trial->match);
    const struct shell *shell = &view.battle->shells[view.battle->shell_count - 1];
    const int32_t range = way_ahead(shell->at, shell->way, tank_place(tank_of(trial, PLAYER)));
    assert_true(tank_free_flight(&view, shell->at, shell->way, BRICK, range) < range - 2);
    trial_close(trial);

    trial = open_lesson(1, "vertical_1");
    assert_contains(trial_way(trial, NULL, "unstick"), "vertical_1=yes next_sideways");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waits_follow_the_level_down_to_their_floors),
        cmocka_unit_test(the_eight_chances),
        cmocka_unit_test(tanks_appear_in_turn_on_the_top_row),
        cmocka_unit_test(all_four_timers_start_when_it_appears),
        cmocka_unit_test(it_is_invulnerable_for_its_first_two_seconds),
        cmocka_unit_test(it_always_drives_the_way_it_faces),
        cmocka_unit_test(it_fires_at_a_player_ahead_and_on_its_line_whatever_is_between),
        cmocka_unit_test(it_does_not_fire_while_its_shell_flies),
        cmocka_unit_test(a_blink_lasts_two_seconds_and_is_never_extended),
        cmocka_unit_test(a_failed_roll_is_tried_again_after_the_retry_wait),
        cmocka_unit_test(the_two_kinds_fire_almost_equally_often),
        cmocka_unit_test(the_bag_has_weights_4_3_2),
        cmocka_unit_test(a_stuck_tank_uses_the_table_of_its_direction),
        cmocka_unit_test(on_the_bottom_row_it_mostly_turns_toward_the_headquarters),
        cmocka_unit_test(the_next_ways_alternate_across_all_tanks_in_id_order),
        cmocka_unit_test(it_turns_exactly_when_it_is_stuck_and_its_wait_is_over),
        cmocka_unit_test(unstuck_waits_are_spread_evenly_the_first_too),
        cmocka_unit_test(a_random_turn_uses_either_table_at_even_odds),
        cmocka_unit_test(it_goes_down_every_gap_ratio_seconds_if_the_way_is_free),
        cmocka_unit_test(a_wait_that_ends_while_it_is_stuck_is_taken_up_when_it_next_moves),
        cmocka_unit_test(in_one_tick_it_shoots_moves_turns_at_random_and_last_turns_down),
        cmocka_unit_test(classic_keeps_level_1_and_basic_hulls_on_every_stage),
        cmocka_unit_test(the_lessons_open_at_what_they_describe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
