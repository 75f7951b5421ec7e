/* The manual has every flag, key and knob, and its examples run. */
#include <glob.h>
#include <unistd.h>

#include "cli/games.h"
#include "cli/options.h"
#include "core/text.h"
#include "support/pty.h"
#include "view/match_screen.h"

/* A page's source without the escapes that hide names. It lasts until the next call. */
static char *page(const char *path)
{
    static const char *const escapes[][2] = {
        {"\\-", "-"}, {"\\e", "\\"}, {"\\(aq", "'"}, {"\\(dq", "\""}, {"\\&", ""},
        {"\\fB", ""}, {"\\fI", ""},  {"\\fR", ""},   {"\\fP", ""},    {"\\%", ""}};
    static struct buffer plain;
    struct buffer source = {0};
    struct error error;
    if (!text_read_file(path, TEXT_MAP_LIMIT, &source, &error))
        test_fail("%s", error.text);
    buffer_clear(&plain);
    for (const char *at = source.data; *at;) {
        int32_t i = 0;
        while (i < COUNT(escapes) && strncmp(at, escapes[i][0], strlen(escapes[i][0])) != 0)
            i++;
        if (i < COUNT(escapes))
            buffer_put(&plain, escapes[i][1]);
        else
            buffer_char(&plain, *at);
        at += i < COUNT(escapes) ? strlen(escapes[i][0]) : 1;
    }
    buffer_free(&source);
    return plain.data;
}

static bool is_name_character(char c)
{
    return c && strchr(TEXT_PLAIN_NAME, c);
}

static void assert_names(const char *path, const char *text, const char *name)
{
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at > text && !is_name_character(at[-1]) && !is_name_character(at[strlen(name)]))
            return;
    test_fail("%s does not have '%s'", path, name);
}

/* A key counts only where it is set in bold or heads an entry: any page has a stray "a". */
static void assert_has_keys(const char *path, const struct key_help *keys)
{
    struct buffer marked = {0};
    bool heads = false;
    for (char *rest = page(path), *line; (line = text_next_line(&rest));
         heads = strncmp(line, ".T", 2) == 0)
        if (heads || strncmp(line, ".B", 2) == 0)
            buffer_printf(&marked, " %s\n", line + (line[0] == '.' ? strcspn(line, " ") : 0));
    for (; keys->keys; keys++) {
        struct line names = line_of("%s", keys->keys);
        for (char *rest = names.text, *name; (name = text_next_word(&rest));) {
            if (strlen(name) > 1 && name[strlen(name) - 1] == ',')
                name[strlen(name) - 1] = '\0';
            if (strcmp(name, "or") != 0)
                assert_names(path, buffer_text(&marked), name);
            if (*name == ':')
                break;
        }
    }
    buffer_free(&marked);
}

TEST(the_main_page_has_every_command_flag_and_key)
{
    const char *path = "man/ponder.6", *text = page(path);
    for (const struct command *command = commands; command->name; command++)
        assert_contains(text, line_of(".TP\n.B %s\n", command->name).text);
    for (const struct option *option = option_table; option->name; option++)
        assert_names(path, strstr(text, ".SH MATCH OPTIONS"), option->name);
    assert_has_keys(path, play_keys);
    assert_has_keys(path, inspector_keys);
    assert_has_keys(path, more_inspector_keys);
    assert_has_keys(path, typed_commands);
}

TEST(each_games_page_has_every_key)
{
    for (int32_t g = 0; games[g]; g++) {
        const struct line path = line_of("man/ponder-%s.6", games[g]->name);
        const char *text = page(path.text);
        assert_contains(text, ".SH PLAYING");
        assert_contains(text, ".SH HOW THE AI DECIDES");
        assert_contains(text, ".SH DEPARTURES");
        assert_contains(text, ".SH CREDITS");
        assert_has_keys(path.text, games[g]->drawing.keys);
    }
}

static void run_example(const char *command)
{
    if (strstr(command, "jq ") && test_shell("command -v jq") != 0)
        return;
    struct pty *pty = pty_start(80, 24, "%s", command);
    while (!pty->ended && !strstr(pty_text(pty), "? help") && !strstr(pty_text(pty), "q quit"))
        pty_pump(pty, 0);
    if (!pty->ended)
        pty_send(pty, "q");
    if (pty_wait_exit(pty) != 0 || strstr(pty_text(pty), "ponder: -") ||
        (pty->bytes.length == 0 && !strchr(command, '>') && !strstr(command, "--output")))
        test_fail("%s\ngives: %.2000s", command, pty_text(pty));
    pty_free(pty);
}

/* An example is a line that starts with "$ ", and the indented lines after it. */
static int32_t run_examples(const char *path)
{
    struct buffer command = {0};
    int32_t count = 0;
    for (char *rest = page(path), *line; (line = text_next_line(&rest));) {
        if (command.length > 0 && *line != ' ') {
            run_example(command.data);
            buffer_clear(&command);
            count++;
        }
        if (strncmp(line, "$ ", 2) == 0 || command.length > 0)
            buffer_printf(&command, "%s\n", line + (*line == '$'));
    }
    buffer_free(&command);
    return count;
}

TEST(the_examples_run)
{
    glob_t pages;
    int32_t count = run_examples("README.md");
    require(glob("man/*.[1-9]", 0, NULL, &pages) == 0);
    for (size_t i = 0; i < pages.gl_pathc; i++)
        count += run_examples(pages.gl_pathv[i]);
    globfree(&pages);
    assert_true(count >= 20);
}

TEST(the_examples_of_help_run)
{
    test_shell(
        "ponder trace tank --seed 1 --ticks 700 --record match.ponder; ponder map tank >maze.map;"
        "ponder brain court starter >mine.brain; cp match.ponder before.ponder; cp match.ponder "
        "after.ponder;"
        "for n in 1 2; do ponder tournament court basic pro --seed $n --csv >shard$n.csv; done");
    for (const struct command *command = commands; command->name; command++) {
        assert_int_equal(test_shell("ponder %s --help", command->name), 0);
        assert_contains(test_output(), command->example);
        /* These three have tests of their own, in a terminal. */
        if (strcmp(command->name, "tutorial") != 0 && strcmp(command->name, "host") != 0 &&
            strcmp(command->name, "join") != 0)
            run_example(command->example);
    }
}

TEST(an_include_that_points_the_wrong_way_fails_lint)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(test_shell("mkdir -p src/core src/view src/games/a; echo '#include "
                                "\"sim/game.h\"' >src/core/up.c\n"
                                "echo '#include <curses.h>' >src/view/v.c; echo '#include "
                                "\"games/b/state.h\"' >src/games/a/a.c\n"
                                "! sh '%s/tests/layers.sh' src && sh '%s/tests/layers.sh' '%s/src'",
                                top, top, top),
                     0);
    assert_string_equal(test_output(), "core/up.c:1: core/ may not include sim/game.h\n"
                                       "games/a/a.c:1: games/ may not include games/b/state.h\n"
                                       "view/v.c:1: only term/ may include curses\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_main_page_has_every_command_flag_and_key),
        cmocka_unit_test(each_games_page_has_every_key),
        cmocka_unit_test(the_examples_run),
        cmocka_unit_test(the_examples_of_help_run),
        cmocka_unit_test(an_include_that_points_the_wrong_way_fails_lint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
