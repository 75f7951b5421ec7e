/* What the brains say of themselves. */
#include "replay/edit.h"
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

TEST(a_short_name_keeps_the_case_that_tells_its_side)
{
    struct trial *trial = trial_open(&tactics_game, "mirror", "seed=1");
    assert_string_equal(setup_name(trial->setup, setup_find(trial->setup, "T2", NULL)), "ally2");
    assert_string_equal(setup_name(trial->setup, setup_find(trial->setup, "t2", NULL)), "enemy2");
    assert_string_equal(english_sentence("t2 shoots T2").text, "t2 shoots T2.");
    assert_string_equal(english_sentence("shoots T2").text, "Shoots T2.");
    struct edit edit;
    struct error error;
    assert_true(edit_parse_typed(trial->setup, EDIT_PIN, "N4.active.victim=t2", &edit, &error));
    assert_string_equal(force_text(trial->setup, &edit.force).text, "ally4.active.victim=enemy2");
    trial_close(trial);
    assert_int_equal(test_shell("ponder sim tactics --map mirror --seat t2=classic 2>&1"), 2);
    assert_contains(test_output(), "for t2, write enemy2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_speaks_plainly_and_truly),
        cmocka_unit_test(held_fire_names_who_is_out_of_view),
        cmocka_unit_test(a_move_names_the_place_and_what_is_better_there),
        cmocka_unit_test(a_short_name_keeps_the_case_that_tells_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
