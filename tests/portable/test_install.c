/* make install and make uninstall, on the build under test. */
#include <unistd.h>

#include "support/test.h"

TEST(it_installs_runs_from_anywhere_and_uninstalls)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(
        test_shell("build=$(dirname \"$PONDER\"); unset MAKEFLAGS\n"
                   "echo \"make -s -C '%s' BUILD='$build' "
                   "DESTDIR='$PWD/stage d' prefix=/opt/p \\$1\" >make.sh\n"
                   "touch before; sh make.sh install CFLAGS=-O0 && ! find \"$build\" -type f "
                   "-newer before | grep -v \"^$build/\\(tests\\|portable\\|sanitized\\)/\" | grep "
                   ". && cd 'stage d/opt/p' && ls share/*/* &&\n"
                   "bin/ponder check share/ponder/maps/*/* >/dev/null && cd / &&\n"
                   "for game in tank court tactics space seek; do "
                   "\"$OLDPWD/bin/ponder\" sim $game --seed 1 || exit; done",
                   top),
        0);
    static const char *const expected[] = {"ponder.6", "ponder-map.5", "ponder-hosting.7",
                                           "_ponder",  "ponder.fish",  "bash-completion",
                                           "bot.py",   "space on "};
    for (int32_t i = 0; i < COUNT(expected); i++)
        assert_contains(test_output(), expected[i]);
    assert_int_equal(test_shell("unset MAKEFLAGS; sh make.sh uninstall && find 'stage d' -type f"),
                     0);
    assert_string_equal(test_output(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_installs_runs_from_anywhere_and_uninstalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
