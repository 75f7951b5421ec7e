/* Whether the game takes skill: only claims with a wide margin. bench_balance_court.c has the
 * rates. */
#include "court/person.h"

TEST(two_keys_pressed_blind_lose)
{
    assert_in_range(skill_best_loop(&court_game, "duel", "", "c v", 0, 8).wins, 0, 5);
}

TEST(a_person_wins_on_easy_and_loses_on_hard)
{
    assert_in_range(person_plays("duel", "preset=easy", 8).wins, 6, 8);
    assert_in_range(person_plays("duel", "preset=hard", 8).wins, 0, 3);
}

TEST(a_person_who_ignores_his_breath_loses)
{
    assert_true(person_plays("duel", "", 10).margin > 0);
    assert_true(person_plays("duel", "paces=no", 10).margin < 0);
}

TEST(the_ladder_is_harder_at_the_top)
{
    assert_true(person_plays("bricklayers", "", 8).wins >= person_plays("king", "", 8).wins + 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_pressed_blind_lose),
        cmocka_unit_test(a_person_wins_on_easy_and_loses_on_hard),
        cmocka_unit_test(a_person_who_ignores_his_breath_loses),
        cmocka_unit_test(the_ladder_is_harder_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
