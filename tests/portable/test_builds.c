/* gcc and clang, -O0 and -O2, and a 32-bit build all play the same matches. A compiler that is not
 * installed is skipped, except in CI. */
#include <unistd.h>

#include "support/test.h"

static char top[1024];

static void build_and_run(const char *name, const char *compiler, const char *flags)
{
    if (test_shell("echo '#include <errno.h>\nint main(void) { return 0; }' | %s %s -x c - -o "
                   "probe && ./probe",
                   compiler, flags) != 0) {
        if (strstr(flags, "-m32") && test_shell("test $(uname -m) = x86_64") != 0)
            return; /* there is no 32-bit twin of this machine to compare */
        test_skip(line_of("%s %s does not work here", compiler, flags).text);
    }
    if (test_shell(
            "unset MAKEFLAGS; make -s LUA=no -j2 -C '%s' BUILD=build/portable/%s CC=%s CFLAGS='%s' "
            "LDFLAGS= "
            "build/portable/%s/hashes >/dev/null && '%s/build/portable/%s/hashes' >%s",
            top, name, compiler, flags, name, top, name, name) != 0)
        test_fail("%s", test_output());
    test_shell("[ -f first ] || cp %s first; diff first %s && grep -c hash %s", name, name, name);
    if (strtol(test_output(), NULL, 10) < 100 || strchr(test_output(), '>'))
        test_fail("%.2000s", test_output());
}

TEST(gcc_optimised)
{
    build_and_run("gcc2", "gcc", "-O2");
}

TEST(gcc_plain_in_32_bits)
{
    build_and_run("gcc32", "gcc", "-O0 -m32");
}

TEST(clang_optimised)
{
    build_and_run("clang2", "clang", "-O2");
}

TEST(clang_plain)
{
    build_and_run("clang0", "clang", "-O0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gcc_optimised),
        cmocka_unit_test(gcc_plain_in_32_bits),
        cmocka_unit_test(clang_optimised),
        cmocka_unit_test(clang_plain),
    };
    require(getcwd(top, sizeof top));
    return cmocka_run_group_tests(tests, NULL, NULL);
}
