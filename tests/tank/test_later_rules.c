/* The rules that the published game does not have: the alarm, the partner, bodies and relics. */
#include "tank/scenes.h"

/* A person at 4,8 facing up, a wall round the headquarters, and enemies parked along the top. */
static struct trial *open_yard(int32_t enemies, const char *options)
{
    struct trial *trial = open_field(enemies, line_of("person carrier_every=0 %s", options).text);
    for (int32_t agent = 1; agent <= enemies; agent++)
        park(trial, agent, 20 - 2 * agent, 0, DOWN);
    place(trial, PLAYER, 4, 8, UP);
    lay(trial, 8, 11, 4, 1, BRICK);
    return trial;
}

static const struct event *shot_leads_to(struct trial *trial, const char *id, const char *event)
{
    trial_order(trial, id, "fire");
    return trial_until_event(trial, event, NULL, 150);
}

TEST(a_stage_holds_until_the_first_key)
{
    struct trial *trial = trial_open(&tank_game, "stage1", "person");
    assert_int_equal(tank_game.drawing.pace(trial->match), PACE_PERSON);
    trial_key(trial, '.');
    assert_int_equal(trial->orders.count, 1);
    trial_run(trial, 1);
    assert_int_equal(tank_game.drawing.pace(trial->match), PACE_REAL);
    trial_close(trial);

    trial = trial_open(&tank_game, "stage1", "");
    assert_int_equal(tank_game.drawing.pace(trial->match), PACE_REAL);
    trial_close(trial);
}

TEST(the_alarm_shows_the_intruder_even_under_trees)
{
    struct trial *trial = open_yard(1, "alarm_ms=2000");
    lay(trial, 9, 4, 2, 2, FOREST);
    park(trial, 1, 9, 4, DOWN);
    assert_false(tank_game.rules.knows(trial->match, DEFENDERS, 1));
    assert_int_equal(shot_leads_to(trial, "tank1", "alarm")->agent, 1);
    trial_run(trial, 118);
    assert_true(tank_game.rules.knows(trial->match, DEFENDERS, 1));
    trial_run(trial, 1);
    assert_false(tank_game.rules.knows(trial->match, DEFENDERS, 1));

    place(trial, PLAYER, 7, 8, DOWN);
    shot_leads_to(trial, "player", "wall_hit");
    assert_null(trial_event(trial, "alarm", NULL));
    trial_close(trial);
}

TEST(shutters_hold_for_a_time_and_then_need_a_rest)
{
    struct trial *trial = open_yard(1, "alarm_ms=1000 shutter_ms=2000 shutter_rest_s=3 hq_hp=2");
    park(trial, 1, 9, 8, DOWN);
    assert_int_equal(shot_leads_to(trial, "tank1", "alarm")->args[0], 2000);
    static const struct {
        int32_t wait, shutter_ms, hp;
    } shots[] = {{30, 0, 2}, {120, 0, 1}, {180, 2000, 1}};
    for (int32_t i = 0; i < COUNT(shots); i++) {
        trial_run(trial, shots[i].wait);
        assert_int_equal(shot_leads_to(trial, "tank1", "alarm")->args[0], shots[i].shutter_ms);
        assert_int_equal(battle_of(trial)->hq_hp, shots[i].hp);
    }
    trial_close(trial);
}

TEST(destroying_the_intruder_in_time_mends_the_wall_and_rearms_the_shutters)
{
    static const struct {
        const char *options;
        int32_t victim;
        bool mended;
    } cases[] = {{"alarm_repair=yes alarm_ms=5000", 1, true},
                 {"alarm_repair=yes alarm_ms=5000", 2, false},
                 {"alarm_repair=yes alarm_ms=1", 1, false},
                 {"alarm_repair=no alarm_ms=5000", 1, false}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = open_yard(3, line_of("shutter_ms=100 %s", cases[i].options).text);
        park(trial, 1, 9, 8, DOWN);
        shot_leads_to(trial, "tank1", "alarm");
        park(trial, cases[i].victim, 4, 2, DOWN);
        shot_leads_to(trial, "player", "destroyed");
        assert_int_equal(trial_event(trial, "repaired", "player") != NULL, cases[i].mended);
        assert_int_equal(*cell_of(trial, 9, 11), cases[i].mended ? BRICK : GROUND);
        park(trial, 3, 9, 5, DOWN);
        assert_int_equal(shot_leads_to(trial, "tank3", "alarm")->args[0], 100 * cases[i].mended);
        trial_close(trial);
    }
}

TEST(the_defender_answers_the_alarm)
{
    struct trial *trial = open_field(2, "ally=defender alarm_ms=5000 player_speed=0.5");
    lay(trial, 8, 11, 4, 1, BRICK);
    park(trial, 1, 10, 4, DOWN);
    park(trial, 2, 4, 9, UP)->shield_until = 9999;
    trial_until_chart(trial, "player", "plan", 40);
    assert_int_equal(match_held(trial->match, PLAYER, HOLD_QUARRY)->target, 2);
    shot_leads_to(trial, "tank1", "alarm");
    trial_run(trial, 1);
    assert_int_equal(match_held(trial->match, PLAYER, HOLD_QUARRY)->target, 1);
    trial_close(trial);
}

TEST(an_idle_player_lasts_twenty_seconds)
{
    int32_t lasted = 0;
    for (uint32_t seed = 1; seed <= 20; seed++)
        lasted +=
            trial_play(&tank_game, "stage1", "ally=idle time_limit=20", seed).outcome.timed_out;
    assert_true(lasted >= 17);
}

TEST(a_heavy_gun_refuses_to_fire_early)
{
    for (int32_t strict = 0; strict < 2; strict++) {
        struct trial *trial =
            open_yard(1, strict ? "enemy=hunter" : "enemy=hunter strict_reload=no");
        trial_order(trial, "tank1", "fire");
        trial_run(trial, 1);
        assert_int_equal(trial_event(trial, "refused", "tank1") != NULL, strict);
        trial_run(trial, 297);
        shot_leads_to(trial, "tank1", "fired");
        trial_close(trial);
    }
}

TEST(a_partner_starts_across_the_headquarters_and_shares_the_lives)
{
    struct trial *trial = open_yard(1, "partner=yes lives=2");
    const int32_t partner = trial_agent(trial, "partner");
    assert_place(trial, partner, 18, 12);
    assert_int_equal(match_agent(trial->match, partner).team, DEFENDERS);
    assert_string_equal(tank_game.rules.carry(trial->match).text, "lives=2 stars=0");
    for (int32_t left = 2; left >= 1; left--) {
        tank_of(trial, partner)->shield_until = 0;
        assert_int_equal(shot_leads_to(trial, "tank1", "destroyed")->args[3], left);
        trial_run(trial, 100);
        assert_int_equal(tank_of(trial, partner)->alive, left > 1);
    }
    assert_false(trial->match->head->over);
    trial_close(trial);
}

TEST(a_second_person_drives_the_partner_and_is_you_to_themselves)
{
    struct trial *trial = open_yard(2, "partner=yes");
    const int32_t partner = trial_agent(trial, "partner");
    trial->match->person[partner] = true;
    park(trial, 1, 4, 2, DOWN);
    place(trial, partner, 4, 11, UP);
    struct controls controls = {.match = trial->match, .agent = partner};
    assert_true(tank_key(&controls, ' '));
    *LIST_PUSH(trial->orders) = controls.orders[0];
    const struct event *death = trial_until_event(trial, "destroyed", NULL, 60);
    assert_string_equal(tank_tell(trial->match, death, match_viewer(trial->match, partner)).text,
                        "You destroyed tank1 (clever): +100.");
    assert_string_equal(tank_tell(trial->match, death, match_viewer(trial->match, PLAYER)).text,
                        "The partner destroyed tank1 (clever): +100.");
    trial_close(trial);
}

TEST(a_shell_rebounds_once_and_frees_the_gun)
{
    struct trial *trial = open_yard(2, "rebound=yes");
    lay(trial, 4, 5, 2, 1, STEEL);
    park(trial, 1, 4, 11, UP);
    assert_int_equal(shot_leads_to(trial, "player", "destroyed")->agent, 1);
    trial_order(trial, "player", "fire");
    trial_run(trial, 16);
    assert_int_equal(battle_of(trial)->shell_count, 1);
    assert_int_equal(tank_of(trial, PLAYER)->shells, 0);
    trial_run(trial, 30);
    assert_int_equal(battle_of(trial)->shell_count + tank_of(trial, PLAYER)->shells, 0);
    trial_close(trial);
}

TEST(a_kill_raises_a_shield_that_a_mirror_turns_into_another)
{
    struct trial *trial = open_yard(3, "afterglow_ms=2000 mirror=yes");
    park(trial, 1, 4, 4, UP);
    park(trial, 2, 12, 8, LEFT);
    shot_leads_to(trial, "player", "destroyed");
    const struct event *death = shot_leads_to(trial, "tank2", "destroyed");
    assert_int_equal(death->agent, 2);
    assert_int_equal(death->target, PLAYER);
    trial_close(trial);
}

TEST(crossfire_and_a_burst_take_enemies_in_a_chain)
{
    struct trial *trial = open_yard(4, "crossfire=yes volatile=yes");
    park(trial, 1, 1, 0, DOWN);
    park(trial, 2, 1, 8, UP);
    park(trial, 3, 3, 11, UP);
    assert_string_equal(tank_tell(trial->match, shot_leads_to(trial, "tank1", "destroyed"),
                                  match_viewer(trial->match, PLAYER))
                            .text,
                        "tank2 (dumb) fell to friendly fire.");
    assert_false(tank_of(trial, 3)->alive);
    assert_true(tank_of(trial, PLAYER)->alive && tank_of(trial, 1)->alive &&
                tank_of(trial, 4)->alive);
    trial_close(trial);
}

TEST(a_plough_crushes_any_brick_but_the_wall)
{
    struct trial *trial = open_yard(1, "plough=yes");
    lay(trial, 0, 4, 20, 2, BRICK);
    trial_key(trial, 'w');
    trial_run(trial, 120);
    assert_place(trial, PLAYER, 4, 0);
    place(trial, PLAYER, 9, 8, DOWN);
    trial_key(trial, 's');
    trial_run(trial, 60);
    assert_place(trial, PLAYER, 9, 9);
    trial_close(trial);
}

TEST(an_alarm_can_freeze_and_a_kill_can_mend_the_wall)
{
    struct trial *trial = open_yard(2, "alarm_ms=1000 alarm_freeze_ms=3000 mason=yes");
    park(trial, 1, 9, 8, DOWN);
    shot_leads_to(trial, "tank1", "alarm");
    assert_true(tank_is_frozen(battle_of(trial), 2));
    assert_int_equal(*cell_of(trial, 9, 11), GROUND);
    place(trial, PLAYER, 4, 8, RIGHT);
    shot_leads_to(trial, "player", "destroyed");
    assert_int_equal(*cell_of(trial, 9, 11), BRICK);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_holds_until_the_first_key),
        cmocka_unit_test(the_alarm_shows_the_intruder_even_under_trees),
        cmocka_unit_test(shutters_hold_for_a_time_and_then_need_a_rest),
        cmocka_unit_test(destroying_the_intruder_in_time_mends_the_wall_and_rearms_the_shutters),
        cmocka_unit_test(the_defender_answers_the_alarm),
        cmocka_unit_test(an_idle_player_lasts_twenty_seconds),
        cmocka_unit_test(a_heavy_gun_refuses_to_fire_early),
        cmocka_unit_test(a_partner_starts_across_the_headquarters_and_shares_the_lives),
        cmocka_unit_test(a_second_person_drives_the_partner_and_is_you_to_themselves),
        cmocka_unit_test(a_shell_rebounds_once_and_frees_the_gun),
        cmocka_unit_test(a_kill_raises_a_shield_that_a_mirror_turns_into_another),
        cmocka_unit_test(crossfire_and_a_burst_take_enemies_in_a_chain),
        cmocka_unit_test(a_plough_crushes_any_brick_but_the_wall),
        cmocka_unit_test(an_alarm_can_freeze_and_a_kill_can_mend_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
