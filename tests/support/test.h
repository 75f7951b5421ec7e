/* cmocka, with the headers that it needs first. */
#ifndef PONDER_TESTS_TEST_H
#define PONDER_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "core/buffer.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Like fail_msg, but known not to return. */
_Noreturn void test_fail(const char *format, ...) PRINTF_LIKE(1, 2);

#define require(condition)                                                                         \
    ((condition) ? (void)0 : test_fail("%s:%d: %s", __FILE__, __LINE__, #condition))

#define assert_contains(text, part) test_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains(text, part, false, __FILE__, __LINE__)
void test_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Skips the test, with a message, where a program is not installed; under CI it fails instead. */
void test_need(const char *program);
/* The same for any other reason. */
void test_skip(const char *reason);

/* A folder that is removed when the test program ends. */
const char *test_folder(void);
/* Writes a file there, and returns its path. */
struct line test_file(const char *name, const char *text);

/* Runs a shell command in that folder, where `ponder` is the program under test and the state
 * folder is ./state. Returns its exit status; test_output() is then what it printed, on both
 * streams. */
int test_shell(const char *format, ...) PRINTF_LIKE(1, 2);
const char *test_output(void);

#endif
