/* Files as people save them, and the cause of each refusal. */
#include <unistd.h>

#include "support/test.h"

#define BRAIN "game court\\nevery tick run main\\nchart main\\n"

TEST(indentation_that_depends_on_a_tabs_width_is_an_error)
{
    assert_int_equal(test_shell("printf '" BRAIN "    ask tick > 1\\n        do shoot\\n\\tdo "
                                "sidestep\\n' >a.brain; ponder check a.brain"),
                     1);
    assert_contains(test_output(), "a.brain:6:2: tabs and spaces");
    assert_int_equal(
        test_shell(
            "printf '" BRAIN
            "\\task tick > 1\\n\\t  do shoot\\n\\tdo sidestep\\n' >a.brain; ponder check a.brain"),
        0);
}

TEST(a_byte_that_is_not_utf8_is_passed_over_in_a_comment_and_warned_of_elsewhere)
{
    assert_int_equal(
        test_shell("printf '" BRAIN "  do shoot # caf\\351\\n' >a.brain; ponder check a.brain"), 0);
    assert_lacks(test_output(), "warning");
    assert_int_equal(test_shell("printf '" BRAIN "\\240 do shoot \"caf\\351\"\\n' >a.brain; ponder "
                                "sim court --seed 1 --ticks 1 --ally a.brain"),
                     0);
    assert_contains(test_output(), "a.brain:4: warning: this line has a byte that is not UTF-8");
}

TEST(only_a_byte_order_mark_chooses_the_encoding)
{
    assert_int_equal(test_shell("for e in UTF-16 UTF-32; do ponder brain court | iconv -t $e "
                                ">a.brain; ponder check a.brain || exit; done"),
                     0);
    assert_int_equal(
        test_shell("ponder brain court | iconv -t UTF-16LE >a.brain; ponder check a.brain"), 1);
    assert_contains(test_output(), "not a text file in UTF-8");
}

TEST(a_refusal_names_the_real_cause)
{
    test_shell("ponder brain tank >t.brain; ponder sim court --ally t.brain");
    assert_contains(test_output(), "this brain is for 'tank', and the match is of court");
    test_file("a.scen", "version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t1.41\n");
    test_shell("ponder check a.scen");
    assert_contains(test_output(), "--scen a.scen");
    /* Not even root can make a folder in a plain file, or in /proc. */
    test_shell("touch plain; PONDER_LOBBY=plain/deep/lobby ponder host court");
    assert_contains(test_output(), "Not a directory");
    test_shell("mkdir locked; chmod 500 locked; PONDER_LOBBY=locked/deep/lobby ponder host court "
               "--ticks 1; chmod 700 locked");
    assert_lacks(test_output(), "No such file");
}

TEST(bash_completes_after_an_equals_sign_and_from_a_home_folder)
{
    test_need("bash");
    test_file("try.sh", "eval \"$(ponder completions bash)\"\n"
                        "COMP_WORDS=(ponder tank --preset = ha); COMP_CWORD=4; _ponder ponder; "
                        "echo \"${COMPREPLY[@]}\"\n"
                        "COMP_WORDS=(ponder tank --preset =); COMP_CWORD=3; _ponder ponder; echo "
                        "\"${COMPREPLY[@]}\"\n"
                        "HOME=$PWD; COMP_WORDS=('~/ponder' tou); COMP_CWORD=1; _ponder '~/ponder'; "
                        "echo \"${COMPREPLY[@]}\"\n");
    test_shell("bash try.sh");
    assert_string_equal(test_output(), "hard\neasy normal hard classic\ntournament\n");
}

/* With a pkg-config that knows only Lua 5.5 and ncurses 6.0, and a brew that only tells. */
TEST(deps_and_the_build_agree_on_lua_and_ask_for_a_new_enough_ncurses)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    test_file("pkg-config", "#!/bin/sh\ncase \"$*\" in *=6.1*|*lua5.4|*lua-5.4|*lua54) exit 1 ;; "
                            "--path) echo \"$PKG_CONFIG_PATH\" ;; esac\n");
    test_file("brew", "#!/bin/sh\n[ \"$1\" = --prefix ] && echo /brew || echo \"brew $*\"\n");
    test_shell("mkdir mac; mv pkg-config brew mac; chmod +x mac/*; for p in sh mktemp rm id; do ln "
               "-s $(command -v $p) mac; done;"
               "export PATH=$PWD/mac; d='%s/tests/deps.sh'; sh $d; echo \"lua=$(sh $d lua).\"; sh "
               "$d pkg-config --path",
               top);
    assert_contains(test_output(), "ncurses lua@5.4");
    assert_contains(test_output(), "lua=.");
    assert_contains(test_output(), "/brew/opt/ncurses/lib/pkgconfig");
}

TEST(an_export_keeps_the_mode_of_the_file_that_it_replaces)
{
    test_shell("ponder trace court --seed 1 --ticks 9 --record m >/dev/null; : >m.svg; chmod 600 "
               "m.svg; ponder export m --output m.svg; ls -l m.svg");
    assert_contains(test_output(), "-rw-------");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indentation_that_depends_on_a_tabs_width_is_an_error),
        cmocka_unit_test(
            a_byte_that_is_not_utf8_is_passed_over_in_a_comment_and_warned_of_elsewhere),
        cmocka_unit_test(only_a_byte_order_mark_chooses_the_encoding),
        cmocka_unit_test(a_refusal_names_the_real_cause),
        cmocka_unit_test(bash_completes_after_an_equals_sign_and_from_a_home_folder),
        cmocka_unit_test(deps_and_the_build_agree_on_lua_and_ask_for_a_new_enough_ncurses),
        cmocka_unit_test(an_export_keeps_the_mode_of_the_file_that_it_replaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
