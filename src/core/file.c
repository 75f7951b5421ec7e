#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool file_write(int file, const struct buffer *text)
{
    for (int32_t done = 0; done < text->length;) {
        const ssize_t wrote = write(file, text->data + done, (size_t)(text->length - done));
        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote < 0 ? 0 : (int32_t)wrote;
    }
    return true;
}

bool file_is_vacant(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0);
}

bool file_is_named(const char *word)
{
    return strpbrk(word, "/.") || access(word, F_OK) == 0;
}

void file_close_others(int kept)
{
    enum { MOST = 1024 }; /* ponder opens none with a higher number */
    for (int file = STDERR_FILENO + 1; file < MOST; file++)
        if (file != kept)
            close(file);
}

bool file_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

int64_t file_written(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}

bool file_is_locked(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return false;
    const bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

bool file_make_folder(const char *path, struct error *error)
{
    struct buffer part = {0};
    int failure = 0;
    for (const char *end = path; *end && !failure;) {
        end += 1 + strcspn(end + 1, "/");
        buffer_clear(&part);
        buffer_add(&part, path, (size_t)(end - path));
        failure = access(part.data, F_OK) == 0 || mkdir(part.data, 0700) == 0 || errno == EEXIST
                      ? 0
                      : errno;
    }
    buffer_free(&part);
    return !failure || error_at(error, path, 0, "%s", strerror(failure));
}

bool draft_open(struct draft *draft, const char *path, struct error *error)
{
    /* A link is followed, not replaced. */
    char *real = realpath(path, NULL);
    *draft = (struct draft){0};
    buffer_put(&draft->path, real ? real : path);
    free(real);
    buffer_printf(&draft->temporary, "%s.XXXXXX", draft->path.data);
    struct stat old;
    const bool replaces = stat(draft->path.data, &old) == 0;
    draft->file =
        replaces && access(draft->path.data, W_OK) != 0 ? -1 : mkstemp(draft->temporary.data);
    if (draft->file < 0)
        return draft_finish(draft, errno ? errno : EIO, error) >= 0;
    const mode_t mask = umask(0);
    umask(mask);
    /* Where the old file's group cannot be kept, the new group gets none of its rights. */
    if (replaces && fchown(draft->file, old.st_uid, old.st_gid) != 0 &&
        fchown(draft->file, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IRWXG;
    fchmod(draft->file, replaces ? old.st_mode & 0777 : 0666 & ~mask);
    flock(draft->file, LOCK_EX | LOCK_NB);
    return true;
}

int draft_finish(struct draft *draft, int failure, struct error *error)
{
    /* Only what replaces something is worth the wait for the disk. */
    if (!failure && !file_is_vacant(draft->path.data) && fsync(draft->file) != 0)
        failure = errno;
    if (!failure && rename(draft->temporary.data, draft->path.data) != 0)
        failure = errno;
    if (failure)
        error_at(error, draft->path.data, 0, "%s", strerror(failure));
    if (failure && draft->file >= 0) {
        close(draft->file);
        unlink(draft->temporary.data);
    }
    buffer_free(&draft->path);
    buffer_free(&draft->temporary);
    return failure ? -1 : draft->file;
}

bool file_replace(const char *path, const struct buffer *text, struct error *error)
{
    struct draft draft;
    if (!draft_open(&draft, path, error))
        return false;
    const int file = draft_finish(&draft, file_write(draft.file, text) ? 0 : errno, error);
    if (file >= 0)
        close(file);
    return file >= 0;
}
