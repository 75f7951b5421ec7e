#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "core/fixed.h"

#define PATIENCE (60 * SECOND)

static _Noreturn void become_program(const struct pty *pty, const char *command)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int file = 0; file < 3; file++)
        dup2(pty->slave, file);
    close(pty->master);
    close(pty->slave);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    if (chdir(test_folder()) == 0)
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

struct pty *pty_start(int32_t width, int32_t height, const char *format, ...)
{
    char command[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);
    test_folder();
    struct pty *pty = memory_new(1, sizeof *pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    require(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    const char *name = ptsname(pty->master);
    require(name && (pty->slave = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC)) >= 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty_resize(pty, width, height);
    if ((pty->process = fork()) == 0)
        become_program(pty, command);
    require(pty->process > 0);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (!pty->ended) {
        kill(pty->process, SIGKILL);
        waitpid(pty->process, NULL, 0);
    }
    pty_hang_up(pty);
    buffer_free(&pty->bytes);
    buffer_free(&pty->text);
    free(pty->answers_due.items);
    free(pty);
}

void pty_send(struct pty *pty, const char *keys)
{
    require(write(pty->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

void pty_resize(struct pty *pty, int32_t width, int32_t height)
{
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    require(ioctl(pty->master, TIOCSWINSZ, &size) == 0);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0) {
        close(pty->slave);
        close(pty->master);
    }
    pty->master = pty->slave = -1;
}

static void cross_link(struct pty *pty)
{
    const int64_t now = clock_now();
    for (; pty->shown < pty->bytes.length && (!pty->bytes_per_second || pty->link_clock <= now);
         pty->shown++) {
        pty->link_clock += pty->bytes_per_second ? SECOND / pty->bytes_per_second : 0;
        if (pty->shown >= 3 && memcmp(pty->bytes.data + pty->shown - 3, "\033[6n", 4) == 0) {
            pty->queries++;
            *LIST_PUSH(pty->answers_due) = now + pty->answer_delay;
        }
    }
    while (!pty->mute && pty->master >= 0 && pty->answers_due.count > 0 &&
           pty->answers_due.items[0] <= now) {
        pty_send(pty, "\033[1;1R");
        memmove(pty->answers_due.items, pty->answers_due.items + 1,
                (size_t)--pty->answers_due.count * sizeof(int64_t));
    }
}

void pty_pump(struct pty *pty, int64_t time)
{
    const int64_t end = clock_now() + time;
    do {
        int status;
        if (!pty->ended && waitpid(pty->process, &status, WNOHANG) == pty->process) {
            pty->ended = true;
            pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
        struct pollfd file = {pty->deaf ? -1 : pty->master, POLLIN, 0};
        poll(&file, 1, 1);
        if (pty->shown == pty->bytes.length)
            pty->link_clock = clock_now();
        char chunk[4096];
        for (ssize_t got; file.revents && (got = read(pty->master, chunk, sizeof chunk)) > 0;)
            buffer_add(&pty->bytes, chunk, (size_t)got);
        cross_link(pty);
    } while (clock_now() < end);
}

const char *pty_text(struct pty *pty)
{
    buffer_clear(&pty->text);
    for (int32_t at = pty->mark; at < pty->shown; at++) {
        char c = pty->bytes.data[at];
        if (c == '\033') {
            at +=
                2 + (int32_t)strspn(pty->bytes.data + int_min(at + 2, pty->shown), "0123456789;?");
            if (at >= pty->shown || pty->bytes.data[at] == 'm')
                continue;
        }
        c = (char)((uint8_t)c < ' ' ? ' ' : c);
        if (c != ' ' || (pty->text.length > 0 && pty->text.data[pty->text.length - 1] != ' '))
            buffer_char(&pty->text, c);
    }
    return buffer_text(&pty->text);
}

static void wait_for(struct pty *pty, const char *text, bool redraws)
{
    const int64_t start = clock_now();
    for (int64_t asked = start; !strstr(pty_text(pty), text); pty_pump(pty, 0)) {
        if (clock_now() - start > PATIENCE)
            test_fail("\"%s\" never came; there was: %s", text,
                      pty->text.length > 3000 ? pty->text.data + pty->text.length - 3000
                                              : buffer_text(&pty->text));
        if (redraws && clock_now() - asked > SECOND / 5) {
            asked = clock_now();
            pty_send(pty, "\014");
        }
    }
    pty->mark = pty->shown;
}

void pty_wait(struct pty *pty, const char *text)
{
    wait_for(pty, text, false);
}

void pty_wait_screen(struct pty *pty, const char *text)
{
    wait_for(pty, text, true);
}

void pty_wait_queries(struct pty *pty, int32_t count)
{
    for (const int64_t start = clock_now(); pty->queries < count; pty_pump(pty, 0))
        require(clock_now() - start < PATIENCE);
}

int pty_wait_exit(struct pty *pty)
{
    for (const int64_t start = clock_now(); !pty->ended; pty_pump(pty, 0))
        if (clock_now() - start > PATIENCE)
            test_fail("the program never ended; it wrote: %.3000s", pty_text(pty));
    return pty->status;
}

int64_t pty_status(const struct pty *pty, const char *name)
{
    FILE *file = fopen(line_of("/proc/%ld/status", (long)pty->process).text, "r");
    int64_t figure = -1;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtoll(line + strlen(name), NULL, 10);
    if (file)
        fclose(file);
    return figure;
}

bool pty_is_restored(const struct pty *pty)
{
    struct termios mode;
    const tcflag_t cooked = ICANON | ECHO | ISIG;
    if (tcgetattr(pty->slave, &mode) != 0 || (mode.c_lflag & cooked) != cooked ||
        !(mode.c_oflag & OPOST))
        return false;
    /* Half a line is only counted outside line mode. */
    struct termios raw = mode;
    int waiting = 0;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &raw);
    ioctl(pty->slave, FIONREAD, &waiting);
    tcsetattr(pty->slave, TCSANOW, &mode);
    return waiting == 0;
}

double pty_seconds(const struct pty *pty)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pty->process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

struct pty *pty_start_paused(const char *before, const char *after)
{
    struct pty *pty = pty_start(80, 24, "%s exec ponder tank --seed 1 --paused %s", before, after);
    pty_wait(pty, "p play");
    return pty;
}

void pty_quit_cleanly(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_free(pty);
}
