/* The hunter and the defender, and every edge of every chart. */
#include "core/path.h"
#include "games/tank/mind/route.h"
#include "tank/scenes.h"

static int32_t wins(const char *map, const char *options, int32_t team, uint32_t seeds)
{
    int32_t count = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++)
        count += trial_play(&tank_game, map, options, seed).outcome.winner == team;
    return count;
}

TEST(a_survey_agrees_with_the_core_path_finder)
{
    for (int32_t seed = 1; seed <= 20; seed++) {
        struct trial *trial = trial_open(&tank_game, "random", line_of("seed=%d", seed).text);
        trial_run(trial, 1);
        const struct field_view view = tank_view(trial->match);
        uint8_t prices[26 * 20];
        const struct grid grid = {26, 20, prices};
        for (int32_t i = 0; i < COUNT(prices); i++) {
            const uint8_t under = maze_under(&view, grid_cell(&grid, i));
            prices[i] = (uint8_t)(under & STOPS_ROUTES ? 0 : under & BRICK ? 1 + 5 * seed / 2 : 1);
        }
        struct path_finder *finder = path_finder_new(&trial->setup->arena, COUNT(prices));
        path_flood(finder, &grid, PATH_FOUR, tank_place(tank_of(trial, 1)), INT64_MAX);
        struct survey *survey = tank_survey_new(&trial->setup->arena, view.maze);
        tank_survey(survey, &view, 1, (struct tolls){.brick = 5 * seed / 2, .breach = true});
        for (int32_t i = 0; i < COUNT(prices); i++) {
            const fix cost = path_cost(finder, grid_cell(&grid, i));
            assert_int_equal(tank_survey_cost(survey, grid_cell(&grid, i)),
                             cost == PATH_NONE ? NO_ROUTE : fix_int(cost));
        }
        trial_close(trial);
    }
}

TEST(a_hunter_digs_or_goes_round_by_what_bricks_cost)
{
    for (int32_t dear = 0; dear < 2; dear++) {
        struct trial *trial = open_field(
            1, line_of("enemy=hunter hunter_fire_through=0 hunter_brick_cost=%d", 20 * dear).text);
        lay(trial, 0, 3, 18, 1, BRICK);
        place(trial, 1, 9, 0, DOWN);
        trial_until_event(trial, "hq_fell", "tank1", 1500);
        assert_int_equal(*cell_of(trial, 9, 3), dear ? BRICK : GROUND);
        trial_close(trial);
    }
}

TEST(a_hunter_dodges_a_shell_that_kills_a_published_tank)
{
    for (int32_t hunter = 0; hunter < 2; hunter++) {
        struct trial *trial = open_field(1, hunter ? "enemy=hunter" : "");
        lay(trial, 0, 2, 20, 1, WATER);
        place(trial, 1, 0, 0, DOWN)->driving = true;
        timer_of(trial, 1, hunter ? "plan" : "stuck")->due += 100;
        trial_order(trial, "player", "fire");
        bool dodged = false;
        for (int32_t tick = 0; tick < 50; tick++) {
            trial_run(trial, 1);
            dodged |= trial_step(trial, "tank1", "dodge") != NULL;
        }
        assert_int_equal(dodged, hunter);
        assert_int_equal(tank_of(trial, 1)->alive, hunter);
        trial_close(trial);
    }
}

TEST(hunters_split_between_the_player_and_the_headquarters)
{
    struct trial *trial = open_field(4, "enemy=hunter");
    trial_run(trial, 130);
    int32_t on_player = 0;
    for (int32_t agent = 1; agent <= 4; agent++) {
        const struct order *chase = match_held(trial->match, agent, HOLD_QUARRY);
        require(chase);
        on_player += chase->target == PLAYER;
    }
    assert_int_equal(on_player, 2);
    trial_close(trial);
}

TEST(a_hunter_keeps_the_published_shot_waits)
{
    struct trial *trial = trial_open(
        &tank_game, "stage1", "preset=classic enemy=hunter ally=idle hq_armoured=yes lives=99");
    int32_t last[5] = {0}, shots = 0;
    for (int32_t tick = 0; tick < 6000; tick++) {
        trial_run(trial, 1);
        for (int32_t agent = 1; agent < COUNT(last); agent++) {
            const char *id = setup_name(trial->setup, agent);
            const bool fired = trial_event(trial, "fired", id) != NULL;
            assert_true(!fired || tick - last[agent] >= (agent % 2 ? 297 : 300));
            last[agent] = fired || trial_event(trial, "spawned", id) ? tick : last[agent];
            shots += fired;
        }
    }
    assert_true(shots > 30);
    trial_close(trial);
}

TEST(a_wary_hunter_leaves_the_players_lane_while_it_reloads)
{
    for (int32_t wary = 0; wary < 2; wary++) {
        struct trial *trial =
            open_field(1, line_of("enemy=hunter hunter_wary=%s", wary ? "yes" : "no").text);
        place(trial, PLAYER, 4, 8, RIGHT);
        place(trial, 1, 4, 3, DOWN);
        const char *way = think(trial, 1, "look");
        assert_int_equal(strstr(way, "take_cover") != NULL, wary);
        trial_close(trial);
    }
}

TEST(the_defender_breaks_a_stand_off_with_guns_that_never_move)
{
    trial_brain(&tank_game, "turret",
                "game tank\nevery 4 ticks run main\nchart main\n"
                "  do face(down)\n  ask gun_ready\n    do fire\n");
    int32_t draws = 0, endless_draws = 0;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        const char *options = "enemy=turret time_limit=300";
        const struct line endless =
            line_of("%s defender_patience_ms=600000 defender_nerve_ms=600000", options);
        draws += trial_play(&tank_game, "stage8", options, seed).outcome.timed_out;
        endless_draws += trial_play(&tank_game, "stage8", endless.text, seed).outcome.timed_out;
    }
    assert_int_equal(draws, 0);
    assert_true(endless_draws >= 3);
}

TEST(a_walled_in_brain_stays_put)
{
    struct trial *trial = open_field(1, "enemy=hunter ally=defender");
    lay(trial, 0, 2, 20, 1, STEEL);
    place(trial, 1, 15, 0, DOWN);
    assert_string_equal(think(trial, 1, "plan"), "quarry=none stay");
    trial_close(trial);
}

TEST(with_no_post_to_shoot_from_it_closes_in)
{
    struct trial *trial = open_field(1, "enemy=hunter ally=defender");
    lay(trial, 0, 9, 20, 1, STEEL);
    lay(trial, 0, 10, 20, 1, WATER);
    place(trial, 1, 9, 6, DOWN);
    assert_contains(think(trial, 1, "plan"), "post=none close_in");
    park(trial, 1, 4, 6, DOWN);
    assert_contains(think(trial, PLAYER, "plan"), "post=none close_in");
    trial_close(trial);
}

TEST(the_defender_holds_a_shot_that_could_hit_the_headquarters)
{
    struct trial *trial = open_field(1, "ally=defender");
    park(trial, 1, 5, 12, UP);
    assert_contains(think(trial, PLAYER, "look"), "shot=none");
    park(trial, 1, 0, 5, UP);
    place(trial, PLAYER, 0, 12, RIGHT);
    assert_contains(think(trial, PLAYER, "look"), "shot=tank1 fire");
    const struct order *order = decision_order(&trial->log, trial->log.decisions.items);
    assert_int_equal(order->verb, V_FIRE);
    trial_until_event(trial, "destroyed", "tank1", 30);
    trial_close(trial);
}

TEST(the_defender_wins_stage_1_and_idle_does_not)
{
    assert_true(wins("stage1", "preset=normal", 0, 6) >= 3);
    assert_int_equal(wins("stage1", "preset=normal ally=idle", 0, 3), 0);
}

TEST(go_digs_to_a_place_and_stops_beside_one_that_is_closed)
{
    struct trial *trial = open_field(1, "enemy=starter hq_armoured=yes patience=0");
    lay(trial, 0, 3, 20, 1, BRICK);
    lay(trial, 0, 9, 20, 1, WATER);
    place(trial, 1, 15, 0, DOWN);
    trial_run(trial, 900);
    assert_place(trial, 1, 9, 7);
    trial_close(trial);
}

TEST(an_ambusher_waits_unseen_and_fires_at_what_comes_into_line)
{
    struct trial *trial = open_field(1, "enemy=ambusher person hq_armoured=yes");
    lay(trial, 14, 4, 2, 2, FOREST);
    place(trial, 1, 10, 0, DOWN);
    ring(trial, 1, "patience");
    trial_run(trial, 400);
    assert_place(trial, 1, 14, 4);
    assert_false(tank_game.rules.knows(trial->match, DEFENDERS, 1));
    place(trial, PLAYER, 3, 4, UP);
    assert_int_equal(trial_until_event(trial, "destroyed", "player", 90)->target, 1);
    trial_close(trial);
}

static const char *odd_argument(const struct parameter *parameter, struct dice_run *dice)
{
    static const char *const places[] = {"me",
                                         "hq",
                                         "pickup",
                                         "nearest_foe",
                                         "place(0, 0)",
                                         "place(-9999, 9999)",
                                         "place(9999, 3)",
                                         "place(25.6, 19.5)",
                                         "place(3, -9999)"};
    static const char *const numbers[] = {"-infinity", "0", "1", "50", "infinity"};
    switch (parameter->form.kind) {
    case VALUE_PLACE:
        return places[dice_next(dice, 0, COUNT(places) - 1)];
    case VALUE_AGENT:
        return places[dice_next(dice, 0, 3)];
    case VALUE_WORD:
        return parameter->form.words[dice_next(dice, 0, TABLE_COUNT(parameter->form.words) - 1)];
    case VALUE_FLAG:
        return dice_next(dice, 0, 1) ? "yes" : "no";
    default:
        return numbers[dice_next(dice, 0, COUNT(numbers) - 1)];
    }
}

static struct line odd_call(const struct signature *signature, struct dice_run *dice)
{
    struct line call = line_of("%s(", signature->name);
    for (int32_t i = 0; i < signature_arity(signature); i++)
        line_add(&call, "%s%s", i > 0 ? ", " : "", odd_argument(&signature->takes[i], dice));
    line_add(&call, ")");
    return call;
}

TEST(every_word_takes_any_argument_and_being_watched_changes_nothing)
{
    const struct vocabulary *words = tank_game.mind.vocabulary;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        struct dice_run dice = {seed, 0, 0};
        struct buffer text = {0};
        buffer_put(&text, "game tank\nevery 7 ticks run main\nchart main\n");
        for (int32_t i = 0; i < 3 * TABLE_COUNT(words->senses); i++)
            buffer_printf(&text, "  roll 0.5\n    let v = %s\n",
                          odd_call(&words->senses[i / 3].is, &dice).text);
        for (const struct source *source = words->sources; source->is.name; source++)
            buffer_printf(&text, "  let %s_count = count(c for c in %s)\n", source->is.name,
                          odd_call(&source->is, &dice).text);
        for (const struct action *action = words->actions; action->is.name; action++)
            buffer_printf(&text, "  roll 0.2\n    do %s\n", odd_call(&action->is, &dice).text);
        const struct line name = line_of("odd%u", seed);
        trial_brain(&tank_game, name.text, buffer_text(&text));
        const struct line options =
            line_of("seed=%u ally=%s enemy=%s partner=yes carrier_every=1 time_limit=15", seed,
                    name.text, name.text);
        struct trial *trial = trial_open(&tank_game, "random", options.text);
        trial_run(trial, 900);
        assert_int_equal(match_hash(trial->match),
                         trial_play(&tank_game, "random", options.text, seed).hash);
        trial_close(trial);
        buffer_free(&text);
    }
}

TEST(every_edge_is_taken)
{
    static const char *const settings[] = {
        "ally=idle clever_turn_ms=0 dumb_turn_ms=0 shoot_retry_ms=200 at_once=8",
        "ally=idle shell_speed=1 clever_shot_ms=0 dumb_shot_ms=0",
        "enemy=hunter enemies=200 at_once=8 entry_ms=500",
        "enemy=hunter enemies=200 clever_shot_ms=600 dumb_shot_ms=600 partner=yes",
        "enemy=hunter enemies=200 defender_patience_ms=1000 defender_nerve_ms=2000",
    };
    for (int32_t i = 0; i < 3 * COUNT(settings); i++) {
        struct trial *trial =
            trial_open(&tank_game, line_of("stage%d", 1 + i % 12).text,
                       line_of("hq_armoured=yes lives=99 %s", settings[i % COUNT(settings)]).text);
        trial_run(trial, 12000);
        trial_close(trial);
    }
    trial_assert_every_edge(&tank_game, "classic hunter defender");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_agrees_with_the_core_path_finder),
        cmocka_unit_test(a_hunter_digs_or_goes_round_by_what_bricks_cost),
        cmocka_unit_test(a_hunter_dodges_a_shell_that_kills_a_published_tank),
        cmocka_unit_test(hunters_split_between_the_player_and_the_headquarters),
        cmocka_unit_test(a_hunter_keeps_the_published_shot_waits),
        cmocka_unit_test(a_wary_hunter_leaves_the_players_lane_while_it_reloads),
        cmocka_unit_test(the_defender_breaks_a_stand_off_with_guns_that_never_move),
        cmocka_unit_test(a_walled_in_brain_stays_put),
        cmocka_unit_test(with_no_post_to_shoot_from_it_closes_in),
        cmocka_unit_test(the_defender_holds_a_shot_that_could_hit_the_headquarters),
        cmocka_unit_test(the_defender_wins_stage_1_and_idle_does_not),
        cmocka_unit_test(go_digs_to_a_place_and_stops_beside_one_that_is_closed),
        cmocka_unit_test(an_ambusher_waits_unseen_and_fires_at_what_comes_into_line),
        cmocka_unit_test(every_word_takes_any_argument_and_being_watched_changes_nothing),
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
