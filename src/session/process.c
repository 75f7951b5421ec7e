#include "session/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"
#include "core/fixed.h"

enum { LOG_LIMIT = 2048, LAST_WORDS_MS = 200, LONGEST_SLEEP_MS = 50 };

static _Noreturn void become_program(const char *command, int pipes[][2])
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    setsid();
    dup2(pipes[0][0], STDIN_FILENO);
    dup2(pipes[1][1], STDOUT_FILENO);
    dup2(pipes[2][1], STDERR_FILENO);
    file_close_others(-1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static void end_group(pid_t leader)
{
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL); /* in case it has yet to make its group */
}

/* The lifeline closes when ponder ends, even if it is killed. */
static _Noreturn void become_watchdog(pid_t program, int lifeline)
{
    char byte;
    setsid();
    file_close_others(lifeline);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        close(file);
    while (read(lifeline, &byte, 1) < 0 && errno == EINTR)
        continue;
    end_group(program);
    _exit(0);
}

bool process_start(struct process *process, const char *command, struct error *error)
{
    int pipes[4][2], made = 0;
    *process = (struct process){0};
    signal(SIGPIPE, SIG_IGN);
    while (made < COUNT(pipes) && pipe(pipes[made]) == 0)
        made++;
    const pid_t id = made == COUNT(pipes) ? fork() : -1;
    if (id == 0)
        become_program(command, pipes);
    if (id < 0) {
        error_set(error, "could not be started: %s", strerror(errno));
        while (made-- > 0) {
            close(pipes[made][0]);
            close(pipes[made][1]);
        }
        return false;
    }
    const pid_t watchdog = fork();
    if (watchdog == 0)
        become_watchdog(id, pipes[3][0]);
    *process = (struct process){id,          watchdog,    pipes[0][1], pipes[1][0],
                                pipes[2][0], pipes[3][1], .taken = 0};
    close(pipes[0][0]);
    close(pipes[1][1]);
    close(pipes[2][1]);
    close(pipes[3][0]);
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    return true;
}

static void shut(int *file)
{
    if (*file >= 0)
        close(*file);
    *file = -1;
}

static void read_errors(struct process *process)
{
    char bytes[4096];
    const ssize_t count = read(process->errors, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR))
        shut(&process->errors);
    for (ssize_t i = 0; i < count; i++) {
        const char c = (char)(bytes[i] ? bytes[i] : '?');
        if (process->log.length < LOG_LIMIT)
            buffer_char(&process->log, c);
        if (c != '\n' && process->line_ended)
            process->last_words.text[0] = '\0';
        if (c != '\n' && c != '\r')
            line_char(&process->last_words, c);
        process->line_ended = c == '\n';
    }
}

static void read_output(struct process *process)
{
    char bytes[16384];
    const ssize_t count = read(process->output, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR))
        shut(&process->output);
    if (count > 0)
        buffer_add(&process->heard, bytes, (size_t)count);
}

/* Waits until `deadline` for anything to do, and does it. `*sent` moves on through the text. */
static void pump(struct process *process, const struct buffer *text, int32_t *sent,
                 int64_t deadline)
{
    if (process->input >= 0 && *sent < text->length) {
        const ssize_t count =
            write(process->input, text->data + *sent, (size_t)(text->length - *sent));
        if (count < 0 && errno == EPIPE)
            shut(&process->input);
        *sent += count > 0 ? (int32_t)count : 0;
    }
    struct pollfd files[] = {{process->errors, POLLIN, 0},
                             {process->output, POLLIN, 0},
                             {*sent < text->length ? process->input : -1, POLLOUT, 0}};
    if (poll(files, COUNT(files),
             (int)fix_clamp((deadline - clock_now()) / MILLISECOND, 0, LONGEST_SLEEP_MS) + 1) <= 0)
        return;
    if (files[0].revents)
        read_errors(process);
    if (files[1].revents)
        read_output(process);
}

static bool blame_death(struct process *process, struct error *error)
{
    const int64_t deadline = clock_now() + LAST_WORDS_MS * MILLISECOND;
    int32_t sent = 0;
    siginfo_t end = {0};
    while (process->errors >= 0 && clock_now() < deadline)
        pump(process, &(struct buffer){0}, &sent, deadline);
    /* It is left unreaped, so that its number still stands for its group. */
    while (waitid(P_PID, (id_t)process->id, &end, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           end.si_pid == 0 && clock_now() < deadline)
        poll(NULL, 0, 1);
    const struct line how = end.si_pid == 0
                                ? line_of("closed its standard output")
                                : line_of(end.si_code == CLD_EXITED ? "ended with status %d"
                                                                    : "was killed by signal %d",
                                          end.si_status);
    return error_set(error, "%s before it answered%s%s", how.text,
                     process->last_words.text[0] ? ": " : "", process->last_words.text);
}

bool process_exchange(struct process *process, const struct buffer *text, struct buffer *answer,
                      int32_t patience_ms, struct error *error)
{
    const int64_t deadline = clock_now() + patience_ms * MILLISECOND;
    for (int32_t sent = 0;; pump(process, text, &sent, !answer && sent == 0 ? 0 : deadline)) {
        const char *start = buffer_text(&process->heard) + process->taken;
        const int32_t waiting = process->heard.length - process->taken;
        const char *end = memchr(start, '\n', (size_t)waiting);
        const bool told = sent == text->length || process->input < 0;
        if (!answer && told)
            return true;
        if ((end ? end - start : waiting) > PROCESS_ANSWER_LIMIT || waiting > PROCESS_AHEAD_LIMIT)
            return error_set(
                error,
                "floods its output: it must answer each observe with one line, of at most 64 KiB");
        if (end && told) {
            buffer_add(answer, start, (size_t)(end - start));
            process->taken += (int32_t)(end - start) + 1;
            if (process->taken == process->heard.length) {
                buffer_clear(&process->heard);
                process->taken = 0;
            }
            return true;
        }
        if (process->output < 0 && !end)
            return blame_death(process, error);
        if (is_interrupted(process->stop))
            return error_set(error, "was stopped");
        if (clock_now() >= deadline)
            return error_set(
                error,
                told ? "gave no answer in %d s; does it flush its output after each line?"
                     : "has not read its input for %d s",
                (patience_ms + 999) / 1000);
    }
}

bool process_has_spare_line(struct process *process)
{
    if (poll(&(struct pollfd){process->output, POLLIN, 0}, 1, 0) > 0)
        read_output(process);
    return memchr(buffer_text(&process->heard) + process->taken, '\n',
                  (size_t)(process->heard.length - process->taken));
}

void process_stop(struct process *process, int32_t grace_ms)
{
    if (process->id <= 0)
        return;
    const int64_t deadline = clock_now() + grace_ms * MILLISECOND;
    int32_t sent = 0;
    shut(&process->input);
    while (process->output >= 0 && process->heard.length < PROCESS_AHEAD_LIMIT &&
           clock_now() < deadline)
        pump(process, &(struct buffer){0}, &sent, deadline);
    end_group(process->id);
    if (process->watchdog > 0) {
        kill(process->watchdog, SIGKILL);
        waitpid(process->watchdog, NULL, 0);
    }
    waitpid(process->id, NULL, 0);
    shut(&process->output);
    shut(&process->errors);
    shut(&process->lifeline);
    buffer_free(&process->heard);
    buffer_free(&process->log);
    *process = (struct process){0};
}
