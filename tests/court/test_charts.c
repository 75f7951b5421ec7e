#include "court/scenes.h"
#include "match/spelling.h"

static void assert_thinks(struct trial *trial, const char *chart, const char *way,
                          const char *order)
{
    trial_run(trial, 1);
    assert_string_equal(trial_way(trial, "blue1", chart), way);
    const struct order *given = decision_order(&trial->log, &trial->log.decisions.items[0]);
    require(given);
    assert_string_equal(order_text(trial->setup, given).text, order);
}

static void assert_last_thought(struct trial *trial, const char *chart, const char *way,
                                const char *order)
{
    assert_thinks(trial, chart, way, order);
    trial_close(trial);
}

static struct trial *with_brain(const char *brain, int32_t gap)
{
    return face_off(line_of("ally=%s", brain).text, BLUE, gap);
}

static const char *const published[] = {"basic", "steal", "brawler"};

TEST(every_published_brain_shoots_the_tick_after_it_picks_up)
{
    for (int32_t i = 0; i < COUNT(published); i++) {
        struct trial *trial = with_brain(published[i], 300);
        lay_ball(trial, 250, 170);
        trial_until_event(trial, "took", "blue1", 60);
        assert_null(trial_event(trial, "shot", NULL));
        assert_last_thought(trial, published[i], "have_ball=yes shoot", "shoot");
    }
}

TEST(basic_never_punches)
{
    struct trial *trial = with_brain("basic", 20);
    hand_ball(trial, RED);
    assert_last_thought(trial, "basic", "have_ball=no to_ball", "move ball 1 0");
}

TEST(moves_are_signs_with_a_dead_zone_of_one_step)
{
    static const struct {
        int32_t x, y;
        const char *order;
    } cases[] = {
        {700, 173, "move ball 1 1"},  {700, 172, "move ball 1 0"},  {700, 167, "move ball 1 -1"},
        {302, 20, "move ball 0 -1"},  {297, 20, "move ball -1 -1"}, {100, 168, "move ball -1 0"},
        {100, 300, "move ball -1 1"}, {298, 300, "move ball 0 1"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = with_brain("basic", 100);
        lay_ball(trial, cases[i].x, cases[i].y);
        assert_last_thought(trial, "basic", "have_ball=no to_ball", cases[i].order);
    }
}

TEST(the_owner_is_punched_under_25_units_and_chased_at_25)
{
    for (int32_t i = 1; i < COUNT(published); i++) {
        struct trial *trial = with_brain(published[i], 24);
        hand_ball(trial, RED);
        assert_last_thought(trial, published[i],
                            "have_ball=no opponent_has_ball=yes owner_in_range=yes punch_owner",
                            "punch red1");
        trial = with_brain(published[i], 25);
        hand_ball(trial, RED);
        assert_last_thought(trial, published[i],
                            "have_ball=no opponent_has_ball=yes owner_in_range=no to_owner",
                            "move red1 1 0");
    }
}

TEST(steal_ignores_an_opponent_without_the_ball)
{
    assert_last_thought(with_brain("steal", 10), "steal",
                        "have_ball=no opponent_has_ball=no to_ball", "move ball -1 -1");
}

#define LOOSE "have_ball=no opponent_has_ball=no "

TEST(brawler_goes_for_whichever_is_nearer)
{
    assert_last_thought(with_brain("brawler", 24), "brawler",
                        LOOSE "opponent_nearer=yes opponent_in_range=yes punch_opponent",
                        "punch red1");
    struct trial *trial = with_brain("brawler", 25);
    lay_ball(trial, 274, 170);
    assert_last_thought(trial, "brawler",
                        LOOSE "opponent_nearer=yes opponent_in_range=no to_opponent",
                        "move red1 1 0");
    trial = with_brain("brawler", 50);
    lay_ball(trial, 250, 170);
    assert_last_thought(trial, "brawler", LOOSE "opponent_nearer=no to_ball", "move ball -1 0");
}

TEST(brawler_passes_over_a_fallen_opponent)
{
    struct trial *trial = scene("pairs", "", BLUE1);
    put(trial, BLUE1, 300, 170);
    put(trial, RED1, 310, 170);
    put(trial, RED2, 300, 250);
    floor_player(trial, RED1, 100);
    assert_thinks(trial, "brawler", LOOSE "opponent_nearer=yes opponent_in_range=no to_opponent",
                  "move red2 0 1");
    floor_player(trial, RED2, 100);
    assert_last_thought(trial, "brawler", LOOSE "opponent_nearer=no to_ball", "move ball -1 -1");
}

TEST(a_team_mates_ball_and_a_shot_count_as_loose_but_cannot_be_taken)
{
    struct trial *trial = scene("pairs", "ally=steal", BLUE1);
    hand_ball(trial, BLUE2);
    trial_run(trial, 120);
    assert_string_equal(trial_way(trial, "blue1", "steal"), LOOSE "to_ball");
    assert_true(seen_distance(trial, BLUE1, BALL) < FIX(4));
    assert_int_equal(world_of(trial)->ball.owner, BLUE2);
    trial_order(trial, "blue2", "shoot");
    trial_run(trial, 3);
    assert_string_equal(trial_way(trial, "blue1", "steal"), LOOSE "to_ball");
    assert_int_equal(world_of(trial)->ball.state, BALL_SHOT);
    trial_close(trial);
}

TEST(after_a_miss_the_next_think_finds_the_same_owner)
{
    struct trial *trial = face_off("ally_punch=0", BLUE, 20);
    hand_ball(trial, RED);
    trial_until_event(trial, "whiffed", "blue1", 1);
    assert_contains(trial_until_chart(trial, "blue1", "brawler", 60), "punch_owner");
    assert_int_equal(world_of(trial)->ball.owner, RED);
    trial_close(trial);
}

TEST(a_slow_brain_sees_others_as_they_were_and_itself_as_it_is)
{
    struct trial *trial = face_off("ally_reaction=1000", NOBODY, 100);
    trial_order(trial, "red1", "move nobody 1 0");
    trial_order(trial, "blue1", "move nobody -1 0");
    trial_run(trial, 100);
    assert_int_equal(court_seen_at(trial->match, BLUE, RED).x, FIX(400 + 2 * 40));
    assert_int_equal(seen_distance(trial, BLUE, RED), FIX(480 - 100));
    assert_int_equal(seen_distance(trial, RED, BLUE), FIX(600 - 100));
    trial_close(trial);
}

TEST(a_slow_brain_learns_late_who_has_the_ball)
{
    struct trial *trial = face_off("ally=steal ally_reaction=500", BLUE, 400);
    lay_ball(trial, 670, 170);
    trial_order(trial, "red1", "chase ball");
    trial_until_event(trial, "took", "red1", 60);
    assert_int_equal(court_seen_holder(trial->match, RED), RED);
    trial_run(trial, 30);
    assert_contains(trial_way(trial, "blue1", "steal"), "opponent_has_ball=no");
    trial_run(trial, 1);
    assert_contains(trial_way(trial, "blue1", "steal"), "opponent_has_ball=yes");
    trial_close(trial);
}

TEST(a_slow_brain_knows_its_own_hands)
{
    struct trial *trial = face_off("ally=basic ally_reaction=1000", BLUE, 400);
    lay_ball(trial, 270, 170);
    trial_until_event(trial, "took", "blue1", 60);
    assert_thinks(trial, "basic", "have_ball=yes shoot", "shoot");
    for (int32_t tick = 0; tick < 70; tick++) {
        trial_run(trial, 1);
        assert_string_equal(trial_way(trial, "blue1", "basic"), "have_ball=no to_ball");
    }
    trial_close(trial);
}

TEST(the_hold_is_a_dribble_and_delays_every_brains_shot)
{
    for (int32_t i = 0; i < COUNT(published); i++) {
        struct trial *trial =
            face_off(line_of("ally=%s ally_hold=500", published[i]).text, BLUE, -200);
        hand_ball(trial, BLUE);
        assert_thinks(trial, "carry", "dribble", "chase hoop");
        assert_int_equal(trial_until_event(trial, "shot", "blue1", 60)->tick, 30);
        assert_true(place_of(trial, BLUE).x > FIX(350));
        trial_close(trial);
    }
    struct trial *trial = face_off("ally=pro ally_hold=500 pro_think=1", BLUE, -200);
    put(trial, BLUE, 735, 170);
    hand_ball(trial, BLUE);
    assert_int_equal(trial_until_event(trial, "shot", "blue1", 60)->tick, 30);
    trial_close(trial);
}

static struct trial *pro_with_ball(const char *map, const char *options, int32_t x)
{
    struct trial *trial = scene(map, line_of("ally=pro %s", options).text, 0);
    put(trial, 0, x, 170);
    hand_ball(trial, 0);
    return trial;
}

#define DRIVES "threatened=no have_ball=yes play=drive chose_shot=no chose_pass=no unopposed=no "

TEST(pro_drives_when_free_and_shoots_at_the_rim)
{
    assert_last_thought(pro_with_ball("duel", "", 620), "pro", DRIVES "foe_closing=no drive",
                        "move hoop 1 0");
    assert_last_thought(
        pro_with_ball("duel", "", 720), "pro",
        "threatened=no have_ball=yes play=shot chose_shot=yes time_to_aim=no shoot note_time wait",
        "shoot");
}

TEST(pro_dribbles_round_a_defender)
{
    struct trial *trial = pro_with_ball("duel", "", 300);
    put(trial, RED, 380, 175);
    assert_thinks(trial, "pro", DRIVES "foe_closing=yes past_him=no lane=north-east evade",
                  "move nobody 1 -1");
    while (!trial_event(trial, "shot", "blue1") && match_tick(trial->match) < 400) {
        assert_false(vec2_within(place_of(trial, BLUE), place_of(trial, RED), FIX(25)));
        trial_run(trial, 1);
    }
    assert_true(place_of(trial, BLUE).x > FIX(550));
    trial_close(trial);
}

TEST(pro_walks_up_to_the_arc_when_the_defender_stays_home)
{
    struct trial *trial = pro_with_ball("duel", "", 300);
    put(trial, RED, 735, 170);
    const struct event *shot = trial_until_event(trial, "shot", "blue1", 400);
    assert_int_equal(shot->args[0], 3);
    assert_true(shot->args[1] > FIX(0.4));
    trial_close(trial);
}

TEST(pro_barges_on_when_nothing_is_left)
{
    struct trial *trial = pro_with_ball("duel", "ally_hold=5000 shot_time=1 punch_range=150", 300);
    put(trial, RED, 350, 170);
    world_of(trial)->possessed = 45;
    assert_last_thought(trial, "pro",
                        "threatened=no have_ball=yes play=none unopposed=no foe_closing=yes "
                        "past_him=no lane=none drive",
                        "move hoop 1 0");
}

TEST(pro_shoots_before_the_clock_runs_out)
{
    struct trial *trial = pro_with_ball("duel", "shot_time=2", 100);
    assert_in_range(trial_until_event(trial, "shot", "blue1", 120)->tick, 85, 119);
    trial_close(trial);
}

TEST(pro_passes_to_a_better_placed_mate_or_to_one_who_calls)
{
    const char *way =
        "threatened=no have_ball=yes play=pass-blue2 chose_shot=no chose_pass=yes pass";
    struct trial *trial = pro_with_ball("pairs", "", 200);
    put(trial, BLUE2, 700, 170);
    assert_last_thought(trial, "pro", way, "pass blue2");

    trial = pro_with_ball("pairs", "pro_think=1", 300);
    trial_order(trial, "blue2", "call");
    assert_thinks(trial, "pro", DRIVES "foe_closing=no drive", "move hoop 1 0");
    assert_last_thought(trial, "pro", way, "pass blue2");
}

TEST(pro_punches_but_not_a_player_who_is_safe)
{
    assert_last_thought(with_brain("pro", 20), "pro",
                        "threatened=no have_ball=no foe_safe=no foe_in_range=yes worth_a_punch=yes "
                        "punch_opponent note_time wait",
                        "punch red1");
    struct trial *trial = with_brain("pro", 20);
    world_of(trial)->players[RED].safe_until = 100;
    court_remember_afresh(trial->match);
    assert_last_thought(trial, "pro",
                        "threatened=no have_ball=no foe_safe=yes side=no first_there=yes "
                        "their_ball=no shot_up=no race=no to_landing",
                        "move ball -1 -1");
}

#define OFF_BALL "threatened=no have_ball=no foe_safe=no foe_in_range=no "

TEST(pro_gets_open_for_a_team_mate)
{
    struct trial *trial = scene("pairs", "ally=pro", BLUE1);
    hand_ball(trial, BLUE2);
    assert_last_thought(trial, "pro", OFF_BALL "side=yes spot=rim support", "move nobody 1 1");
    trial = scene("threes", "ally=pro", 0);
    put(trial, 2, 700, 170);
    hand_ball(trial, 1);
    assert_last_thought(trial, "pro", OFF_BALL "side=yes spot=none crash", "move hoop 1 1");
}

TEST(the_nearer_pro_takes_the_ball_and_the_other_guards)
{
    struct trial *trial = scene("pairs", "ally=pro", BLUE1);
    hand_ball(trial, RED1);
    assert_last_thought(trial, "pro",
                        OFF_BALL "side=no first_there=yes their_ball=yes beaten=no cut_off",
                        "move red1 1 1");
    trial = scene("pairs", "ally=pro", BLUE1);
    put(trial, BLUE2, 440, 110);
    hand_ball(trial, RED1);
    assert_last_thought(trial, "pro",
                        OFF_BALL "side=no first_there=no defending=yes man=red2 guard",
                        "move red2 1 1");
    trial = scene(".....................\n.....................\nBa.........a.......bA\n"
                  ".....................\n.....................\n",
                  "ally=pro", BLUE1);
    hand_ball(trial, RED1);
    assert_last_thought(trial, "pro",
                        OFF_BALL "side=no first_there=no defending=yes man=none double_up",
                        "move red1 1 0");
}

TEST(pro_runs_for_the_rebound_while_the_shot_is_up)
{
    struct trial *trial = scene("pairs", "ally=pro pro_think=1", BLUE1);
    hand_ball(trial, RED1);
    trial_order(trial, "red1", "shoot");
    trial_run(trial, 1);
    assert_last_thought(trial, "pro",
                        OFF_BALL "side=no first_there=no defending=no shot_up=yes box_out",
                        "move ball -1 1");
}

TEST(pro_dodges_and_then_times_its_shot)
{
    struct trial *trial = face_off(STREET_RULES "ally=pro", BLUE, 0);
    put(trial, BLUE, 560, 170);
    put(trial, RED, 580, 170);
    hand_ball(trial, BLUE);
    trial_order(trial, "red1", "punch blue1");
    trial_until_event(trial, "sidestepped", "blue1", 5);
    assert_int_equal(trial_until_event(trial, "shot", "blue1", 120)->args[3], RELEASE_PERFECT);
    trial_close(trial);
}

TEST(pro_rushes_the_hoop_until_it_has_been_swung_at)
{
    struct trial *trial = pro_with_ball("duel", STREET_RULES, 300);
    put(trial, RED, 350, 170);
    assert_contains(trial_until_chart(trial, "blue1", "pro", 5), "unopposed=yes can_rush=yes rush");
    trial_order(trial, "red1", "punch blue1");
    trial_until_event(trial, "sidestepped", "blue1", 10);
    trial_run(trial, 30);
    assert_contains(trial_until_chart(trial, "blue1", "pro", 5), "unopposed=no");
    trial_close(trial);
}

TEST(the_crews_make_do_when_they_cannot_have_their_way)
{
    struct trial *trial = face_off(STREET_RULES "ally=mason", BLUE, -200);
    put(trial, BLUE, 700, 170);
    hand_ball(trial, BLUE);
    world_of(trial)->players[BLUE].winded = true;
    assert_last_thought(trial, "main",
                        "going_up=no have_ball=yes too_far=no timed=yes timed_2=no shoot", "shoot");

    trial = face_off(STREET_RULES "ally=rainmaker shot_time=1", BLUE, -200);
    put(trial, BLUE, 700, 170);
    hand_ball(trial, BLUE);
    assert_contains(trial_until_chart(trial, "blue1", "main", 1),
                    "too_near=yes too_near_2=no harried=no timed=yes");
    trial_close(trial);

    trial = with_brain("zone", 20);
    hand_ball(trial, RED);
    world_of(trial)->players[RED].safe_until = 100;
    court_remember_afresh(trial->match);
    assert_contains(trial_until_chart(trial, "blue1", "main", 1),
                    "in_reach=yes immune=yes inside_zone=no");
    trial_close(trial);
}

/* Whole matches take the turns that no scene above is about. */
TEST(the_scenes_took_every_edge)
{
    static const char *const others[] = {"pro",   "mason",     "greyhound", "zone",
                                         "anvil", "rainmaker", "king",      "starter"};
    static const char *const matches[] = {"enemy=pro", "enemy=brawler seat:blue2=basic",
                                          "enemy=king shot_time=4 rest_time=40", "preset=classic",
                                          "safe_time=5000 enemy=steal rainmaker_wary=60"};
    for (int32_t i = 0; i < COUNT(others); i++)
        for (int32_t k = 0; k < 2 * COUNT(matches); k++) {
            struct trial *trial =
                trial_open(&court_game, k < COUNT(matches) ? "pairs" : "threes",
                           line_of("%s ally=%s", matches[k % COUNT(matches)], others[i]).text);
            trial_run(trial, TICK_LIMIT);
            trial_close(trial);
        }
    trial_assert_every_edge(
        &court_game, "basic steal brawler pro mason greyhound zone anvil rainmaker king starter");
}

/* With no ball, and nobody standing. */
TEST(any_forced_way_is_harmless)
{
    static const char *const brains[] = {"basic", "steal", "brawler", "pro"};
    for (int32_t brain = 0; brain < COUNT(brains); brain++)
        for (int32_t round = 0; round < 200; round++) {
            struct trial *trial = with_brain(brains[brain], 10);
            floor_player(trial, RED, 100);
            struct dice_run dice = {(uint32_t)round, 0, 0};
            const struct chart *chart = match_brain(trial->match, BLUE)->charts;
            while (strcmp(chart->name, brains[brain]) != 0)
                chart++;
            for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
                 node++)
                if (node->kind == NODE_ASK)
                    trial_force(trial, "blue1", node->name, dice_next(&dice, 0, 1) ? "yes" : "no");
            trial_run(trial, 1);
            assert_true(trial->log.steps.items[0].forced);
            assert_int_equal(world_of(trial)->ball.state, BALL_LOOSE);
            trial_close(trial);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_published_brain_shoots_the_tick_after_it_picks_up),
        cmocka_unit_test(basic_never_punches),
        cmocka_unit_test(moves_are_signs_with_a_dead_zone_of_one_step),
        cmocka_unit_test(the_owner_is_punched_under_25_units_and_chased_at_25),
        cmocka_unit_test(steal_ignores_an_opponent_without_the_ball),
        cmocka_unit_test(brawler_goes_for_whichever_is_nearer),
        cmocka_unit_test(brawler_passes_over_a_fallen_opponent),
        cmocka_unit_test(a_team_mates_ball_and_a_shot_count_as_loose_but_cannot_be_taken),
        cmocka_unit_test(after_a_miss_the_next_think_finds_the_same_owner),
        cmocka_unit_test(a_slow_brain_sees_others_as_they_were_and_itself_as_it_is),
        cmocka_unit_test(a_slow_brain_learns_late_who_has_the_ball),
        cmocka_unit_test(a_slow_brain_knows_its_own_hands),
        cmocka_unit_test(the_hold_is_a_dribble_and_delays_every_brains_shot),
        cmocka_unit_test(pro_drives_when_free_and_shoots_at_the_rim),
        cmocka_unit_test(pro_dribbles_round_a_defender),
        cmocka_unit_test(pro_walks_up_to_the_arc_when_the_defender_stays_home),
        cmocka_unit_test(pro_barges_on_when_nothing_is_left),
        cmocka_unit_test(pro_shoots_before_the_clock_runs_out),
        cmocka_unit_test(pro_passes_to_a_better_placed_mate_or_to_one_who_calls),
        cmocka_unit_test(pro_punches_but_not_a_player_who_is_safe),
        cmocka_unit_test(pro_gets_open_for_a_team_mate),
        cmocka_unit_test(the_nearer_pro_takes_the_ball_and_the_other_guards),
        cmocka_unit_test(pro_runs_for_the_rebound_while_the_shot_is_up),
        cmocka_unit_test(pro_dodges_and_then_times_its_shot),
        cmocka_unit_test(pro_rushes_the_hoop_until_it_has_been_swung_at),
        cmocka_unit_test(the_crews_make_do_when_they_cannot_have_their_way),
        cmocka_unit_test(the_scenes_took_every_edge),
        cmocka_unit_test(any_forced_way_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
