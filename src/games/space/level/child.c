#include "games/space/level/child.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/file.h"

/* With the terminal closed, inherited signal handlers can do nothing to it. The kernel ends the
 * process when its time is up, even if the parent is gone. */
static bool confine(int kept, int32_t milliseconds)
{
    file_close_others(kept);
    for (int file = 0; file <= STDERR_FILENO; file++)
        if (isatty(file))
            close(file);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPROF, SIG_DFL);
    const struct itimerval limit = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
    return setitimer(ITIMER_PROF, &limit, NULL) == 0;
}

bool child_run(void (*work)(void *context, struct buffer *reply), void *context,
               int32_t milliseconds, struct buffer *reply, struct error *error)
{
    int ends[2], status = -1;
    if (pipe(ends) != 0)
        return error_set(error, "%s", strerror(errno));
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, the child's status would be lost */
    const pid_t child = fork();
    if (child == 0) {
        if (!confine(ends[1], milliseconds))
            _exit(1);
        work(context, reply);
        _exit(!file_write(ends[1], reply));
    }
    const char *failure = child < 0 ? strerror(errno) : "its process ended without a result";
    close(ends[1]);
    char block[4096];
    ssize_t got;
    while ((got = read(ends[0], block, sizeof block)) > 0 || (got < 0 && errno == EINTR))
        buffer_add(reply, block, got > 0 ? (size_t)got : 0);
    close(ends[0]);
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
        return error_set(error, "the limit is %g s of work", milliseconds / 1000.0);
    return (status == 0 && got == 0) || error_set(error, "%s", failure);
}
