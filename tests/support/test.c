#include "support/test.h"

#include <sys/wait.h>
#include <unistd.h>

static char folder[64];
static pid_t owner;
static struct buffer output;

void test_fail(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    fail();
    abort();
}

void test_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != wanted)
        test_fail("%s:%d: \"%s\" should %sbe in:\n%.4000s", file, line, part, wanted ? "" : "not ",
                  text);
}

static void remove_folder(void)
{
    if (getpid() == owner)
        test_shell("chmod -R u+rwx . && rm -rf '%s'", folder);
}

const char *test_folder(void)
{
    if (folder[0])
        return folder;
    /* Not under TMPDIR: the path of a socket must be short. */
    snprintf(folder, sizeof folder, "/tmp/ponder-test-XXXXXX");
    require(mkdtemp(folder));
    owner = getpid();
    atexit(remove_folder);
    char *program = realpath(getenv("PONDER") ? getenv("PONDER") : "build/ponder", NULL);
    if (program)
        require(symlink(program, line_of("%s/ponder", folder).text) == 0);
    free(program);
    struct buffer path = {0};
    buffer_printf(&path, "%s:%s", folder, getenv("PATH"));
    setenv("PATH", path.data, 1);
    buffer_free(&path);
    setenv("XDG_STATE_HOME", line_of("%s/state", folder).text, 1);
    setenv("XDG_CONFIG_HOME", line_of("%s/config", folder).text, 1);
    setenv("PONDER_LOBBY", line_of("%s/lobby", folder).text, 1);
    unsetenv("NO_COLOR");
    unsetenv("TMUX");
    return folder;
}

struct line test_file(const char *name, const char *text)
{
    const struct line path = line_of("%s/%s", test_folder(), name);
    FILE *file = fopen(path.text, "wb");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
    return path;
}

int test_shell(const char *format, ...)
{
    char command[8192];
    const int start = snprintf(command, sizeof command, "cd '%s'; exec 2>&1\n", test_folder());
    va_list args;
    va_start(args, format);
    vsnprintf(command + start, sizeof command - (size_t)start, format, args);
    va_end(args);
    FILE *pipe = popen(command, "r");
    require(pipe);
    buffer_clear(&output);
    char chunk[4096];
    for (size_t got; (got = fread(chunk, 1, sizeof chunk, pipe)) > 0;)
        buffer_add(&output, chunk, got);
    const int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *test_output(void)
{
    return buffer_text(&output);
}

void test_skip(const char *reason)
{
    if (getenv("CI"))
        test_fail("%s", reason);
    print_message("Skipped, since %s.\n", reason);
    skip();
}

void test_need(const char *program)
{
    if (test_shell("PATH=$PATH:/usr/sbin:/sbin; command -v %s", program) != 0)
        test_skip(line_of("%s is not installed", program).text);
}
