/* The gauntlet's matches: one against two, whose minds can be bent. */
#include "court/scenes.h"

static struct trial *room(const char *settings, int32_t seed)
{
    return trial_open(
        &court_game, "random",
        line_of("seed=%d %s depth=6 %s", seed, court_game.run.settings, settings).text);
}

TEST(a_team_mate_can_be_punched_only_under_friendly_fire)
{
    for (int32_t allowed = 0; allowed <= 1; allowed++) {
        struct trial *trial =
            scene("pairs", allowed ? "friendly_fire=yes ally_punch=1" : "ally_punch=1", NOBODY);
        const struct order punches[] = {{.agent = BLUE1, .verb = V_PUNCH, .target = BLUE2},
                                        {.agent = RED1, .verb = V_PUNCH, .target = RED1}};
        put(trial, BLUE1, 100, 100);
        put(trial, BLUE2, 110, 100);
        court_tick(trial->match, punches, COUNT(punches));
        assert_int_equal(court_is_down(trial->match, BLUE2), allowed);
        assert_false(court_is_down(trial->match, RED1));
        trial_close(trial);
    }
}

TEST(you_are_outnumbered_by_every_elite_mended_or_not)
{
    for (const struct elite *elite = court_elites; elite->name; elite++) {
        struct trial *trial = room(line_of("enemy=%s %s", elite->name, elite->mended).text, 1);
        assert_int_equal(trial->match->agent_count, 3);
        assert_int_equal(court_team(trial->match, 1), 1);
        trial_close(trial);
    }
}

/* The ticks that a team spends on the floor, against a harmless player. Both opponents are blinded,
 * but only one is turned. */
static int32_t floored_under(const char *brain, enum bend bend, int32_t team)
{
    int32_t ticks = 0;
    for (int32_t seed = 1; seed <= 4; seed++) {
        struct trial *trial = room(line_of("enemy=%s ally_punch=0", brain).text, seed);
        for (int32_t agent = 1; agent <= (bend == BEND_BLIND ? 2 : 1); agent++)
            match_pin(trial->match, force_of_bend(agent, bend, 9000));
        while (!trial->match->head->over) {
            trial_run(trial, 1);
            for (int32_t agent = 0; agent < trial->match->agent_count; agent++)
                ticks +=
                    court_team(trial->match, agent) == team && court_is_down(trial->match, agent);
        }
        trial_close(trial);
    }
    return ticks;
}

TEST(a_turncoat_floors_his_own_side_and_a_blind_man_never_floors_you)
{
    static const char *const brains[] = {"greyhound", "pro", "zone", "king", "bailiff", "oracle"};
    for (int32_t i = 0; i < COUNT(brains); i++) {
        if (floored_under(brains[i], BEND_TURNCOAT, 1) == 0)
            test_fail("%s never floors his team-mate", brains[i]);
        assert_int_equal(floored_under(brains[i], BEND_BLIND, 0), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_mate_can_be_punched_only_under_friendly_fire),
        cmocka_unit_test(you_are_outnumbered_by_every_elite_mended_or_not),
        cmocka_unit_test(a_turncoat_floors_his_own_side_and_a_blind_man_never_floors_you),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
