/* What the brains say of themselves. */
#include "support/sentences.h"
#include "tactics/scene.h"

TEST(every_brain_speaks_plainly_and_truly)
{
    sentences_check(
        &tactics_game,
        (const char *const[]){"mirror", "T.T.%....t\n..........\n.S...%..ns\n",
                              "S.%....t\n........\n......%s\n",
                              "health = 40\nS.......s\n....#..%.\n.........\n",
                              "fog = no\nS.........s\n....#...%..\n...........\n", NULL},
        (const struct typical_sentence[]){{"classic", "is the nearest enemy that it can shoot"},
                                          {"tactician", "its chance to hit is"},
                                          {"seer", "imagined"},
                                          {"squad", "Tells the squad to shoot"},
                                          {"marshal", "Tells the squad to shoot"},
                                          {"commissar", "its chance to hit is"},
                                          {"oracle", "imagined"},
                                          {"headhunter", "the weakest enemy"},
                                          {"marksman", "its chance to hit is"},
                                          {"dandy", "to hide"},
                                          {"starter", "Shoots at"},
                                          {0}});
}

TEST(held_fire_names_who_is_out_of_view)
{
    assert_string_equal(sentence_at(&tactics_game, "streets", "seed=7", 2562, "ally3").text,
                        "Holds fire: it has no clear view of n1.");
}

TEST(a_move_names_the_place_and_what_is_better_there)
{
    assert_string_equal(
        sentence_at(&tactics_game, "streets", "seed=7", 833, "ally2").text,
        "Moves to a sheltered spot 6 steps east: better cover than a spot 3 steps north-west.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_speaks_plainly_and_truly),
        cmocka_unit_test(held_fire_names_who_is_out_of_view),
        cmocka_unit_test(a_move_names_the_place_and_what_is_better_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
