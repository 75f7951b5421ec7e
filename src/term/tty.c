#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"

enum { SIZE_LIMIT = 1000 };

static const int caught[] = {SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};
static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* Signal handlers need these to be static. */
static struct termios cooked;
static volatile sig_atomic_t is_raw;
static struct line last_words;
static int output = -1, signals[2] = {-1, -1};
static struct sigaction before_fatal[COUNT(fatal)];

static void on_signal(int number)
{
    const int saved = errno;
    const uint8_t byte = (uint8_t)number;
    (void)!write(signals[1], &byte, 1);
    errno = saved;
}

static void rescue(void)
{
    if (is_raw)
        (void)!write(output, last_words.text, strlen(last_words.text));
    tty_release();
}

static void on_crash(int number)
{
    rescue();
    for (int32_t i = 0; i < COUNT(fatal); i++)
        sigaction(fatal[i], &before_fatal[i], NULL);
    raise(number);
}

static void catch_signal(int number, void (*handler)(int), struct sigaction *before)
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, before);
}

bool tty_open(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &cooked) != 0)
        return error_set(error, "this needs a terminal (over SSH, use 'ssh -t')");
    if (pipe(signals) != 0)
        return error_set(error, "%s", strerror(errno));
    fcntl(signals[0], F_SETFL, O_NONBLOCK);
    fcntl(signals[1], F_SETFL, O_NONBLOCK);
    /* Opened anew, since O_NONBLOCK on the shell's own descriptor would outlive a kill. */
    const char *name = ttyname(STDOUT_FILENO);
    output = name ? open(name, O_WRONLY | O_NOCTTY | O_NONBLOCK) : -1;
    if (output < 0)
        output = open("/dev/tty", O_WRONLY | O_NOCTTY | O_NONBLOCK);
    if (output < 0)
        output = dup(STDOUT_FILENO);
    for (int32_t i = 0; i < COUNT(caught); i++)
        catch_signal(caught[i], on_signal, NULL);
    for (int32_t i = 0; i < COUNT(fatal); i++)
        catch_signal(fatal[i], on_crash, &before_fatal[i]);
    atexit(rescue);
    return true;
}

void tty_close(void)
{
    tty_release();
    close(output);
    output = -1;
}

void tty_take(const char *farewell)
{
    struct termios raw = cooked;
    raw.c_iflag &= ~(tcflag_t)(IXON | IXOFF | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    last_words = line_of("%s", farewell);
    is_raw = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_release(void)
{
    if (!is_raw)
        return;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &cooked);
    is_raw = false;
}

void tty_suspend(void)
{
    catch_signal(SIGTSTP, SIG_DFL, NULL);
    kill(0, SIGTSTP); /* the whole job, as the terminal would: `make run` is part of it */
    catch_signal(SIGTSTP, on_signal, NULL);
}

struct cell tty_size(void)
{
    struct winsize size = {0};
    if (ioctl(output, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (struct cell){80, 24};
    return (struct cell){int_min(size.ws_col, SIZE_LIMIT), int_min(size.ws_row, SIZE_LIMIT)};
}

static uint32_t read_signals(void)
{
    uint32_t news = 0;
    for (uint8_t number; read(signals[0], &number, 1) == 1;)
        news |= number == SIGWINCH  ? TTY_RESIZED
                : number == SIGTSTP ? TTY_STOP_ASKED
                : number == SIGCONT ? TTY_CONTINUED
                                    : TTY_GONE;
    return news;
}

bool tty_run(const char *command, const char *const arguments[2])
{
    int status = 1;
    /* Ctrl-C and Ctrl-Z are the command's, and the shell's that started ponder. */
    catch_signal(SIGINT, SIG_IGN, NULL);
    catch_signal(SIGQUIT, SIG_IGN, NULL);
    catch_signal(SIGTSTP, SIG_DFL, NULL);
    const pid_t child = fork();
    if (child == 0) {
        catch_signal(SIGINT, SIG_DFL, NULL);
        catch_signal(SIGQUIT, SIG_DFL, NULL);
        catch_signal(SIGPIPE, SIG_DFL, NULL);
        file_close_others(-1);
        execl("/bin/sh", "sh", "-c", command, "sh", arguments[0], arguments[1], (char *)NULL);
        _exit(127);
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    for (int32_t i = 0; i < COUNT(caught); i++)
        catch_signal(caught[i], on_signal, NULL);
    return status == 0;
}

static uint32_t write_some(struct buffer *out)
{
    const ssize_t wrote = out->length > 0 ? write(output, out->data, (size_t)out->length) : 0;
    if (wrote < 0)
        return errno == EAGAIN || errno == EINTR ? 0 : TTY_GONE;
    if (wrote > 0) {
        out->length -= (int32_t)wrote;
        memmove(out->data, out->data + wrote, (size_t)out->length + 1);
    }
    return 0;
}

uint32_t tty_wait(struct buffer *out, int64_t deadline, int other_file)
{
    const bool writing = out->length > 0;
    uint32_t news = write_some(out);
    struct pollfd files[] = {{STDIN_FILENO, POLLIN, 0},
                             {signals[0], POLLIN, 0},
                             {out->length > 0 ? output : -1, POLLOUT, 0},
                             {other_file > 0 ? other_file : -1, POLLIN, 0}};
    int wait_ms = -1;
    if (news || (writing && out->length == 0))
        wait_ms = 0;
    else if (deadline != NEVER)
        wait_ms = (int)fix_clamp((deadline - clock_now() + 999) / MILLISECOND, 0, 60000);
    if (poll(files, COUNT(files), wait_ms) < 0)
        return news | read_signals();
    if (files[0].revents & POLLIN)
        news |= TTY_READABLE;
    if (files[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        news |= TTY_GONE;
    news |= files[3].revents ? TTY_OTHER : 0;
    return news | (files[1].revents ? read_signals() : 0);
}

int32_t tty_read(uint8_t *bytes, size_t room)
{
    const ssize_t got = read(STDIN_FILENO, bytes, room);
    if (got > 0)
        return (int32_t)got;
    return got < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}
