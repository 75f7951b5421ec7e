#include "core/batch.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "core/clock.h"
#include "core/memory.h"

struct worker {
    pid_t process;
    FILE *results;
};

static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number)
{
    interrupted = signal_number;
}

/* Sends a flag and then the result, or the error, of every `jobs`-th trial. */
static _Noreturn void work(const struct batch *batch, int32_t job, FILE *out, void *result)
{
    signal(SIGINT, SIG_IGN);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* elsewhere it ends with its match in hand */
#endif
    bool ok = out != NULL;
    for (int64_t index = job; ok && index < batch->count; index += batch->jobs) {
        struct error error = {0};
        memset(result, 0, batch->result_size);
        const int64_t began = clock_now();
        ok = batch->run(batch->context, index, result, &error);
        if (batch->end_job && index + batch->jobs >= batch->count)
            batch->end_job();
        fputc(ok, out);
        fwrite(ok ? result : &error, ok ? batch->result_size : sizeof error, 1, out);
        /* The results of quick trials go together, once they fill the stream's buffer. */
        ok = (clock_now() - began < MILLISECOND || fflush(out) == 0) && !ferror(out) && ok;
    }
    if (out)
        fflush(out);
    _exit(0);
}

static bool start_worker(const struct batch *batch, struct worker *workers, int32_t job,
                         void *result)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    const pid_t process = fork();
    if (process == 0) {
        /* With no reader left but the parent, a worker whose parent dies ends too. */
        close(ends[0]);
        for (int32_t i = 0; i < job; i++)
            fclose(workers[i].results);
        work(batch, job, fdopen(ends[1], "wb"), result);
    }
    close(ends[1]);
    workers[job] = (struct worker){process, fdopen(ends[0], "rb")};
    return process > 0 && workers[job].results;
}

static bool receive(const struct batch *batch, FILE *in, void *result, struct error *error)
{
    const int flag = fgetc(in);
    if (flag == 1 && fread(result, batch->result_size, 1, in) == 1)
        return true;
    if (flag != 0 || fread(error, sizeof *error, 1, in) != 1)
        error_set(error, "a job ended without its result");
    return false;
}

static void show_progress(int64_t done, int64_t count, int64_t elapsed)
{
    const double left = (double)elapsed / (double)done * (double)(count - done) / (double)SECOND;
    fprintf(stderr, "\r%" PRId64 " of %" PRId64 " played, about %.0f s to go; Ctrl-C stops    ",
            done, count, left);
}

/* One long match would otherwise leave the terminal blank. */
static void wait_for_first(FILE *results)
{
    const int64_t start = clock_now();
    while (!interrupted && poll(&(struct pollfd){fileno(results), POLLIN, 0}, 1, 1000) == 0)
        fprintf(stderr, "\rPlaying the first, for %d s so far; Ctrl-C stops",
                (int32_t)((clock_now() - start) / SECOND));
    if (clock_now() - start >= SECOND)
        fprintf(stderr, "\r%79s\r", "");
}

static bool gather(const struct batch *batch, const struct worker *workers, void *result,
                   struct error *error)
{
    const bool watched = isatty(STDERR_FILENO) && !(batch->output_failure && isatty(STDOUT_FILENO));
    const int64_t start = clock_now();
    int64_t shown = start;
    if (watched)
        wait_for_first(workers[0].results);
    bool ok = true;
    for (int64_t index = 0;
         ok && !interrupted && !(batch->output_failure && batch->output_failure()) &&
         index < batch->count;
         index++) {
        ok = receive(batch, workers[index % batch->jobs].results, result, error);
        if (ok)
            batch->take(batch->context, result);
        if (watched && clock_now() - shown > SECOND / 4) {
            shown = clock_now();
            show_progress(index + 1, batch->count, shown - start);
        }
    }
    if (shown != start)
        fprintf(stderr, "\r%79s\r", "");
    return ok;
}

enum batch_end batch_run(const struct batch *batch, struct error *error)
{
    struct sigaction action = {.sa_handler = on_interrupt}, before;
    sigaction(SIGINT, &action, &before);
    fflush(stdout);

    struct worker workers[JOB_LIMIT] = {{0}};
    void *result = memory_new(1, batch->result_size);
    bool ok = true;
    for (int32_t job = 0; ok && job < batch->jobs; job++)
        ok = start_worker(batch, workers, job, result) ||
             error_set(error, "cannot start a job: %s", strerror(errno));
    ok = ok && gather(batch, workers, result, error);

    for (int32_t job = 0; job < batch->jobs; job++) {
        if (workers[job].process > 0) {
            kill(workers[job].process, SIGKILL);
            waitpid(workers[job].process, NULL, 0);
        }
        if (workers[job].results)
            fclose(workers[job].results);
    }
    free(result);
    sigaction(SIGINT, &before, NULL);
    return interrupted ? BATCH_INTERRUPTED : ok ? BATCH_DONE : BATCH_FAILED;
}

void batch_forget_interrupt(void)
{
    interrupted = 0;
}
