/* Brains that build on others. */
#include "support/trial.h"

#define BASE                                                                                       \
    "printf 'game tank\\nknob wait = 1\\nevery 9 ticks run a\\nchart a\\n  do fire\\n' "           \
    ">base.brain;"

TEST(a_brain_that_only_uses_another_plays_the_same_match)
{
    assert_int_equal(
        test_shell("printf 'game tank\\nuse hunter\\n' >m.brain; for b in hunter m.brain; do "
                   "ponder trace tank --seed 2 --ticks 900 --enemy $b --record r >/dev/null &&"
                   "tail -1 r; done | uniq -c | grep '^ *2 900 :end'"),
        0);
}

TEST(what_is_defined_again_replaces_what_was_taken)
{
    assert_int_equal(
        test_shell(BASE
                   "printf 'game tank\\nuse \"base.brain\"\\nlet wait = 3\\nchart a\\n  ask "
                   "wait > 2\\n    stop' >m.brain;"
                   "ponder brain tank m.brain --whole >w && ! grep -e knob -e fire -e use w &&"
                   "grep 'every 9' w && ponder check w && ponder brain m.brain --whole | cmp - w"),
        0);
}

TEST(a_recording_carries_all_the_text_and_opens_no_file)
{
    assert_int_equal(
        test_shell(BASE "printf 'game tank\\nuse \"base.brain\"\\n' >m.brain;"
                        "ponder trace tank --ticks 300 --enemy m.brain --record r >/dev/null &&"
                        "rm *.brain && ponder check r && grep -x '|  do fire' r"),
        0);
}

TEST(a_mistake_names_its_own_file_and_line)
{
    assert_int_equal(
        test_shell(
            "mkdir -p sub; printf 'game tank\\n\\nchart a\\n  do fier\\n' >sub/b.brain;"
            "printf 'game tank\\nevery tick run a\\nuse \"sub/b.brain\"\\nlet x = zz\\n' >m.brain;"
            "ponder check m.brain >o 2>&1; grep '^sub/b.brain:4:6: ' o && grep 'do fier' o && grep "
            "'m.brain:4:9: ' o"),
        0);
}

TEST(rings_and_files_outside_the_folder_are_refused)
{
    static const char *const cases[][2] = {
        {"\"m.brain\"", "uses this file in turn"}, {"\"ring.brain\"", "ring.brain:2:5: .*in turn"},
        {"\"../base.brain\"", "in or below"},      {"\"link.brain\"", "in or below"},
        {"\"/etc/passwd\"", "in or below"},        {"huntr", "hunter"},
        {"\"none.brain\"", "none.brain"},          {"\"court.brain\"", "court.brain:1:6: "}};
    for (int32_t i = 0; i < COUNT(cases); i++)
        assert_int_equal(
            test_shell(
                BASE
                "mkdir -p in; cd in; ln -sf ../base.brain link.brain; echo game court >court.brain;"
                "printf 'game tank\\nuse \"m.brain\"\\n' >ring.brain;"
                "printf 'game tank\\nuse %s\\n' >m.brain; ! ponder check m.brain >o 2>&1 && grep "
                "'%s' o",
                cases[i][0], cases[i][1]),
            0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brain_that_only_uses_another_plays_the_same_match),
        cmocka_unit_test(what_is_defined_again_replaces_what_was_taken),
        cmocka_unit_test(a_recording_carries_all_the_text_and_opens_no_file),
        cmocka_unit_test(a_mistake_names_its_own_file_and_line),
        cmocka_unit_test(rings_and_files_outside_the_folder_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
