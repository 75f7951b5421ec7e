/* The run's cards: the first room, what a bend does to each brain, and the bosses' habits. */
#include <stdlib.h>

#include "future/intents.h"
#include "future/offers.h"
#include "run/cards.h"
#include "tactics/scene.h"
#include "tactics/variant.h"

static struct trial *first_room(void)
{
    struct trial *trial = trial_open(&tactics_game, tactics_game.run.first_room, "person");
    scene_settle(trial);
    return trial;
}

TEST(the_first_room_opens_with_a_threat)
{
    struct trial *trial = first_room();
    const struct outlook outlook = {ALLY, .idle = true, .span = outlook_usual_span(trial->match)};
    const struct intents intents = intents_of(trial->match, outlook, INTENT_FUTURES);
    const struct intent *sniper = &intents.all.items[0];
    assert_true(sniper->attack.verb && sniper->attack.victim == 0 && sniper->tenths >= 9);
    free(intents.all.items);
    trial_close(trial);
}

TEST(the_first_room_is_lost_from_every_cell_whoever_is_shot)
{
    static const char *const shots[] = {"stop", "aim enemy1", "aim enemy2"};
    for (int32_t cell = 0; cell < 9 * 5; cell++)
        for (int32_t plan = 0; plan < 2 * COUNT(shots); plan++) {
            struct trial *trial = first_room();
            const struct line move = line_of("move %d %d", 1 + cell % 9, 1 + cell / 9);
            const char *orders[] = {plan % 2 ? move.text : shots[plan / 2],
                                    plan % 2 ? shots[plan / 2] : move.text, "end_phase"};
            for (int32_t i = 0; i < COUNT(orders) && !trial->match->head->over; i++) {
                trial_order(trial, "ally1", orders[i]);
                scene_settle(trial);
            }
            assert_int_equal(match_outcome(trial->match).winner, ENEMY);
            trial_close(trial);
        }
}

TEST(the_first_room_is_won_by_the_best_turncoat_and_the_plainest_keys)
{
    static const char *const keys[] = {"eef ", "f ef "};
    for (int32_t i = 0; i < COUNT(keys); i++) {
        struct trial *trial = first_room();
        struct offer_terms terms = offer_terms_of(trial->match, ALLY, true);
        const struct offer *best;
        terms.kinds[0] = cards[CARD_TURNCOAT].kind;
        terms.kind_count = 1;
        struct offers *offers = offers_new(trial->match, &terms);
        require(offers_finish(offers, &best) > 0);
        match_pin(trial->match, best->pins[0]);
        offers_free(offers);
        scene_press(trial, keys[i]);
        assert_int_equal(match_outcome(trial->match).winner, ALLY);
        assert_int_equal(battle_of(trial->match)->turn, 2);
        trial_close(trial);
    }
}

/* Whom each agent shot at in the last `after_bend`. */
static int32_t victims[4];

/* The person passes, and the enemy has one phase with its first unit bent. */
static struct trial *after_bend(const char *options, enum bend bend)
{
    struct trial *trial = scene_open_normal(
        "T......t.\n.........\n......t.t\n",
        line_of("person %s health=100 abilities=no %s", tactics_game.run.settings, options).text);
    scene_settle(trial);
    if (bend)
        match_pin(trial->match, force_of_bend(trial_agent(trial, "enemy1"), bend, PIN_PHASE));
    trial_order(trial, "ally1", "end_phase");
    for (int32_t agent = 0; agent < COUNT(victims); agent++)
        victims[agent] = NOBODY;
    while (battle_of(trial->match)->turn == 1) {
        scene_step(trial);
        for (int32_t agent = 0; agent < COUNT(victims); agent++) {
            const struct event *shot =
                trial_event(trial, "fired", agent ? line_of("enemy%d", agent).text : "ally1");
            victims[agent] = shot ? shot->target : victims[agent];
        }
    }
    scene_settle(trial);
    return trial;
}

static const char *const brains[] = {
    "classic", "squad",   "tactician", "headhunter", "marksman too_near=0",
    "dandy",   "marshal", "commissar", "oracle"};

TEST(a_turncoat_shoots_a_friend_and_the_blind_shoot_nobody)
{
    for (int32_t i = 0; i < COUNT(brains); i++) {
        const struct line options = line_of("intercept_damage=0 enemy=%s", brains[i]);
        struct trial *trial = after_bend(options.text, BEND_TURNCOAT);
        assert_true(victims[1] > 0);
        trial_close(trial);
        trial = after_bend(options.text, BEND_BLIND);
        assert_int_equal(victims[1], NOBODY);
        trial_close(trial);
    }
}

TEST(the_unlucky_miss_and_the_lucky_hit)
{
    for (int32_t seed = 1; seed <= 8; seed++)
        for (enum bend bend = BEND_LUCKY; bend <= BEND_UNLUCKY; bend++) {
            struct trial *trial =
                scene_open_normal("T......t\n", line_of("person health=100 seed=%d", seed).text);
            scene_settle(trial);
            match_pin(trial->match, force_of_bend(trial_agent(trial, "enemy1"), bend, PIN_PHASE));
            const int32_t before = unit_of(trial->match, 0)->hp;
            trial_order(trial, "ally1", "end_phase");
            trial_until_event(trial, "fired", "enemy1", 2000);
            scene_settle(trial);
            assert_int_equal(unit_of(trial->match, 0)->hp < before, bend == BEND_LUCKY);
            trial_close(trial);
        }
}

TEST(a_bend_holds_up_no_phase_and_ends_with_it)
{
    for (int32_t i = 0, unbent = 0; i < COUNT(brains); i++)
        for (enum bend bend = BEND_NONE; bend < BEND_COUNT; bend++) {
            struct trial *trial = after_bend(line_of("enemy=%s", brains[i]).text, bend);
            unbent = bend ? unbent : match_tick(trial->match);
            assert_in_range(match_tick(trial->match), 0, unbent + 5 * TICKS_PER_SECOND);
            trial_run(trial, 1);
            assert_null(match_pin_on(trial->match, trial_agent(trial, "enemy1")));
            trial_close(trial);
        }
}

static bool shoots_its_own(const char *options, enum bend bend)
{
    trial_close(after_bend(options, bend));
    return victims[2] > 0 || victims[3] > 0;
}

TEST(each_boss_turns_on_its_own_when_another_is_bent)
{
    assert_true(shoots_its_own("enemy=marshal", BEND_TURNCOAT));
    assert_true(shoots_its_own("enemy=commissar", BEND_HESITANT));
    assert_true(shoots_its_own("enemy=commissar", BEND_BLIND));
    assert_true(shoots_its_own("enemy=commissar", BEND_GENTLE));
    assert_true(shoots_its_own("enemy=oracle", BEND_TURNCOAT));
    assert_false(shoots_its_own("enemy=commissar", BEND_NONE));
    assert_false(shoots_its_own("enemy=commissar purges=no", BEND_HESITANT));
    assert_false(shoots_its_own("enemy=oracle grudges=no", BEND_TURNCOAT));
}

TEST(a_tactician_that_weighs_all_foes_plays_the_same_bent_or_not)
{
    add_variant("thorough", (const struct change[]){{"foes_near(cell, 1)", "foes"},
                                                    {"foes_near(cell, 1)", "foes"},
                                                    {"foes_near(unit, 0)", "foes"},
                                                    {0}});
    for (enum bend bend = BEND_NONE; bend <= BEND_TURNCOAT; bend++) {
        struct hash hashes[2] = {{0}, {0}};
        for (int32_t i = 0; i < 2; i++) {
            struct trial *trial =
                trial_open(&tactics_game, "mirror", i ? "ally=thorough" : "ally=tactician");
            for (int32_t agent = 0; bend && agent < 2; agent++)
                match_pin(trial->match, force_of_bend(agent, bend, 20000));
            trial_run(trial, 20000);
            tactics_hash(trial->match, &hashes[i]);
            trial_close(trial);
        }
        assert_int_equal(hashes[0].state, hashes[1].state);
    }
}

TEST(every_elite_can_be_mended)
{
    for (const struct elite *elite = tactics_elites; elite->name; elite++)
        trial_close(after_bend(line_of("%s %s", elite->settings, elite->mended).text, BEND_NONE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_room_opens_with_a_threat),
        cmocka_unit_test(the_first_room_is_lost_from_every_cell_whoever_is_shot),
        cmocka_unit_test(the_first_room_is_won_by_the_best_turncoat_and_the_plainest_keys),
        cmocka_unit_test(a_turncoat_shoots_a_friend_and_the_blind_shoot_nobody),
        cmocka_unit_test(the_unlucky_miss_and_the_lucky_hit),
        cmocka_unit_test(a_bend_holds_up_no_phase_and_ends_with_it),
        cmocka_unit_test(each_boss_turns_on_its_own_when_another_is_bent),
        cmocka_unit_test(a_tactician_that_weighs_all_foes_plays_the_same_bent_or_not),
        cmocka_unit_test(every_elite_can_be_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
