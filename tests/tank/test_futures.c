/* What a future that is shown to a player may know. */
#include "games/tank/rules/rules.h"
#include "match/play_on.h"
#include "tank/scenes.h"

/* A wood across the top of the field, with tank1 in it at that column and tank2 in the open. */
static struct trial *open_wood(int32_t column, enum tank_way way)
{
    struct trial *trial = open_field(2, "");
    lay(trial, 0, 2, 14, 4, FOREST);
    place(trial, 1, column, 3, way);
    park(trial, 2, 17, 8, DOWN);
    return trial;
}

TEST(a_future_does_not_depend_on_a_tank_under_trees)
{
    uint64_t hashes[2];
    for (int32_t i = 0; i < COUNT(hashes); i++) {
        struct trial *trial = i == 0 ? open_wood(0, DOWN) : open_wood(9, LEFT);
        play_on_as_future(trial->match, 0, DEFENDERS);
        trial_run(trial, 10 * TICKS_PER_SECOND);
        assert_false(tank_of(trial, 1)->alive);
        assert_true(tank_of(trial, 2)->alive);
        assert_int_equal(battle_of(trial)->beaten, 0);
        hashes[i] = match_hash(trial->match);
        trial_close(trial);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_team_forgets_neither_its_own_tanks_nor_an_intruder)
{
    struct trial *trial = open_wood(0, DOWN);
    tank_game.rules.forget_hidden(trial->match, ATTACKERS);
    battle_of(trial)->alarm.intruder = 1;
    battle_of(trial)->alarm.until = match_tick(trial->match) + 1;
    tank_game.rules.forget_hidden(trial->match, DEFENDERS);
    assert_int_equal(battle_of(trial)->living_count, 3);
    trial_close(trial);
}

TEST(a_forgotten_defender_neither_returns_nor_lends_its_life)
{
    struct trial *trial = open_field(1, "partner=yes");
    const int32_t partner = trial->match->agent_count - 1;
    lay(trial, 0, 2, 14, 4, FOREST);
    park(trial, 1, 17, 0, UP);
    park(trial, PLAYER, 3, 3, UP);
    battle_of(trial)->lives = 2;
    tank_destroy(trial->match, partner, 1, NULL);
    tank_game.rules.forget_hidden(trial->match, ATTACKERS);
    trial_run(trial, 10 * TICKS_PER_SECOND);
    assert_int_equal(battle_of(trial)->living_count, 1);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_future_does_not_depend_on_a_tank_under_trees),
        cmocka_unit_test(a_team_forgets_neither_its_own_tanks_nor_an_intruder),
        cmocka_unit_test(a_forgotten_defender_neither_returns_nor_lends_its_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
