#include "support/tmux.h"

#include <time.h>

#include "core/text.h"

static int32_t servers;
static bool running;

void tmux_command(const char *format, ...)
{
    char command[4096];
    va_list args;
    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);
    if (test_shell("LC_ALL=C.UTF-8 tmux -u -f /dev/null -S tmux%d %s", servers, command) != 0)
        test_fail("tmux %s: %s", command, test_output());
}

int tmux_stop(void **state)
{
    (void)state;
    if (running)
        test_shell("tmux -S tmux%d kill-server", servers);
    running = false;
    return 0;
}

static void stop_at_exit(void)
{
    tmux_stop(NULL);
}

void tmux_start(int32_t width, int32_t height, const char *format, ...)
{
    char command[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);
    tmux_stop(NULL);
    struct buffer script = {0};
    /* The shell outlives the program. Its own end would send that a SIGCONT, and one that comes
     * during LeakSanitizer's last check leaves the check spinning for ever. */
    buffer_put(&script, "trap exit HUP\n");
    buffer_printf(&script, "unset LC_ALL LC_CTYPE; export LANG=C.UTF-8\n%s\n", command);
    buffer_put(&script, "echo \"exit $?\"; exec cat\n");
    test_file("tmux.sh", script.data);
    buffer_free(&script);
    if (servers++ == 0)
        atexit(stop_at_exit);
    running = true;
    tmux_command("new-session -d -x %d -y %d sh tmux.sh", width, height);
}

void tmux_keys(const char *keys)
{
    char copy[1024];
    snprintf(copy, sizeof copy, "%s", keys);
    struct buffer quoted = {0};
    for (char *rest = copy, *key; (key = text_next_word(&rest));)
        buffer_printf(&quoted, " '%s'", key);
    tmux_command("send-keys --%s", buffer_text(&quoted));
    buffer_free(&quoted);
}

void tmux_type(const char *text)
{
    tmux_command("send-keys -l -- '%s' \\; send-keys Enter", text);
}

const char *tmux_screen(void)
{
    tmux_command("capture-pane -p");
    return test_output();
}

const char *tmux_wait_until(bool (*holds)(const char *screen, const void *context),
                            const void *context)
{
    for (const time_t start = time(NULL); time(NULL) - start < 60;) {
        if (holds(tmux_screen(), context))
            return test_output();
        nanosleep(&(struct timespec){.tv_nsec = 15000000}, NULL);
    }
    test_fail("the screen never came; it shows:\n%s", test_output());
}

static bool shows(const char *screen, const void *text)
{
    return strstr(screen, text) != NULL;
}

static bool lacks(const char *screen, const void *text)
{
    return !shows(screen, text);
}

const char *tmux_wait(const char *text)
{
    return tmux_wait_until(shows, text);
}

const char *tmux_wait_gone(const char *text)
{
    return tmux_wait_until(lacks, text);
}

int32_t tmux_tick(void)
{
    const char *tick = strstr(tmux_wait("PAUSED"), "tick ");
    require(tick);
    return (int32_t)strtol(tick + 5, NULL, 10);
}
