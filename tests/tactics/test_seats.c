/* People, programs and users' brains, in any seats. */
#include "tactics/scene.h"

#define YARD "T...#...t\nT...#...t\nT.......t\n"

static void seat_people(struct trial *trial, const char *seats)
{
    for (int32_t agent = 0; seats[agent]; agent++) {
        trial->match->person[agent] = seats[agent] == 'p';
        trial->match->program[agent] = seats[agent] == 'x';
    }
}

static unit_set queue_of(const struct trial *trial)
{
    unit_set queue = 0;
    for (int32_t agent = 0; agent < trial->match->agent_count; agent++)
        queue |= unit_of(trial->match, agent)->queued ? unit_bit(agent) : 0;
    return queue;
}

TEST(one_person_plays_both_sides_in_turn)
{
    struct trial *trial = scene_open(YARD, "person range=0");
    seat_people(trial, "pppppp");
    scene_press(trial, "l eh ");
    assert_at(trial, "ally1", 1, 0);
    assert_at(trial, "enemy1", 7, 0);
    assert_int_equal(tactics_game.rules.awaits(trial->match), ENEMY);
    trial_close(trial);
}

TEST(brains_take_their_turns_among_a_persons_units)
{
    struct trial *trial = scene_open("goal = ally2 2,1\n" YARD, "person range=0 advance=no");
    seat_people(trial, "p.p...");
    scene_press(trial, "\t");
    assert_int_equal(scene_choice(trial).unit, 2);
    scene_press(trial, "e");
    assert_at(trial, "ally2", 2, 1);
    assert_int_equal(battle_of(trial->match)->turn, 2);
    trial_close(trial);
}

TEST(of_two_people_on_a_side_each_chooses_and_ends_only_their_own)
{
    static const bool holds[] = {true, false, true, false, false, false};
    struct trial *trial = scene_open(YARD, "person range=0");
    struct controls controls = {.match = trial->match, .view = trial->view, .holds = holds};
    scene_settle(trial);
    tactics_key(&controls, '\t');
    assert_int_equal(((struct choice *)trial->view)->unit, 2);
    tactics_key(&controls, 'e');
    for (int32_t i = 0; i < controls.order_count; i++)
        *LIST_PUSH(trial->orders) = controls.orders[i];
    scene_settle(trial);
    assert_int_equal(queue_of(trial), unit_bit(1));
    assert_int_equal(battle_of(trial->match)->turn, 1);
    trial_close(trial);
}

TEST(a_program_is_awaited_and_ends_only_its_own_units_go)
{
    struct trial *trial = scene_open(YARD, "range=0");
    seat_people(trial, "xxp...");
    assert_int_equal(tactics_game.rules.awaits(trial->match), NO_TEAM);
    trial_run(trial, PHASE_DELAY);
    assert_int_equal(tactics_game.rules.awaits(trial->match), ALLY);
    assert_int_not_equal(tactics_pace(trial->match), PACE_PERSON);
    trial_order(trial, "ally2", "end_phase");
    trial_run(trial, 1);
    assert_int_equal(queue_of(trial), unit_bit(2));
    assert_int_equal(tactics_pace(trial->match), PACE_PERSON);
    trial_close(trial);
}

TEST(a_side_knows_only_the_opponents_that_it_sees)
{
    struct trial *trial = trial_open(&tactics_game, "T...t\n.####\n....t\n", "");
    assert_true(tactics_game.rules.knows(trial->match, ALLY, 1));
    assert_false(tactics_game.rules.knows(trial->match, ALLY, 2));
    assert_true(tactics_game.rules.knows(trial->match, ENEMY, 2));
    trial_close(trial);
}

TEST(a_brain_or_a_program_that_does_nothing_loses_its_go)
{
    trial_brain(&tactics_game, "idle",
                "game tactics\non turn run rest\nchart rest\n  do nothing\n");
    for (int32_t program = 0; program < 2; program++) {
        struct trial *trial = scene_open("T#t\n...\n", "ally=idle advance=no");
        trial->match->program[0] = program;
        trial_run(trial, PHASE_DELAY + 3 * scene_period(trial, "ally1"));
        assert_true(scene_unit(trial, "ally1")->queued);
        trial_run(trial, 2);
        assert_false(scene_unit(trial, "ally1")->queued);
        trial_close(trial);
    }
}

TEST(the_starter_hears_of_its_turn_and_of_the_end_of_each_order)
{
    struct trial *trial = scene_open("T.............t\n", "ally=starter advance=no");
    assert_contains(trial_until_chart(trial, "ally1", "act", LONG_ENOUGH), "position=");
    assert_int_equal(scene_last_tick(trial), PHASE_DELAY + 1);
    assert_contains(trial_until_chart(trial, "ally1", "act", LONG_ENOUGH), "victim=enemy1");
    trial_until_chart(trial, "ally1", "act", 30);
    assert_false(scene_unit(trial, "ally1")->queued);
    trial_close(trial);
}

TEST(the_squad_shoots_one_target)
{
    struct trial *trial =
        scene_open("T.....t\nT.....t\nT.....t\n", "ally=squad stamina=0 health=100");
    const int32_t first = trial_until_event(trial, "fired", "ally1", LONG_ENOUGH)->target;
    assert_int_equal(trial_until_event(trial, "fired", "ally2", LONG_ENOUGH)->target, first);
    assert_int_equal(trial_until_event(trial, "fired", "ally3", LONG_ENOUGH)->target, first);
    trial_close(trial);
}

TEST(the_squads_wounded_fall_back_to_cover)
{
    struct trial *trial = scene_open("...T......t\n..%........\n...........\n",
                                     "ally=squad range=20 intercept_damage=0");
    scene_unit(trial, "ally1")->hp = 4;
    while (scene_unit(trial, "ally1")->queued)
        scene_step(trial);
    const struct cell at = scene_unit(trial, "ally1")->at, foe = scene_unit(trial, "enemy1")->at;
    assert_true(at.x < 3 && (tactics_covered(trial->match, at, foe) ||
                             !tactics_view(trial->match, 0, at, foe, 0, NULL)));
    trial_close(trial);
}

TEST(the_squad_throws_at_its_target_unless_a_friend_is_beside_it)
{
    for (int32_t crowded = 0; crowded < 2; crowded++) {
        struct trial *trial =
            scene_open_normal(crowded ? "T......\n.....tS\n" : "T......\n.....t.\n",
                              "ally=squad stamina=0 ability_cost=0 health=100");
        while (scene_unit(trial, "ally1")->queued)
            scene_step(trial);
        assert_int_equal(has_live(trial->match, 0, GRENADE), !crowded);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_person_plays_both_sides_in_turn),
        cmocka_unit_test(brains_take_their_turns_among_a_persons_units),
        cmocka_unit_test(of_two_people_on_a_side_each_chooses_and_ends_only_their_own),
        cmocka_unit_test(a_program_is_awaited_and_ends_only_its_own_units_go),
        cmocka_unit_test(a_side_knows_only_the_opponents_that_it_sees),
        cmocka_unit_test(a_brain_or_a_program_that_does_nothing_loses_its_go),
        cmocka_unit_test(the_starter_hears_of_its_turn_and_of_the_end_of_each_order),
        cmocka_unit_test(the_squad_shoots_one_target),
        cmocka_unit_test(the_squads_wounded_fall_back_to_cover),
        cmocka_unit_test(the_squad_throws_at_its_target_unless_a_friend_is_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
