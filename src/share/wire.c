#include "share/wire.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/clock.h"

static void drop_front(struct buffer *buffer, int32_t count)
{
    if (count == 0)
        return;
    buffer->length -= count;
    memmove(buffer->data, buffer->data + count, (size_t)buffer->length + 1);
}

bool wire_receive(struct wire *wire)
{
    char bytes[32768];
    drop_front(&wire->in, wire->taken);
    wire->searched -= wire->taken;
    wire->taken = 0;
    const ssize_t count = recv(wire->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (count > 0)
        buffer_add(&wire->in, bytes, (size_t)count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

char *wire_next_line(struct wire *wire)
{
    char *end = wire->searched < wire->in.length
                    ? memchr(wire->in.data + wire->searched, '\n',
                             (size_t)(wire->in.length - wire->searched))
                    : NULL;
    char *line = end ? wire->in.data + wire->taken : NULL;
    wire->searched = end ? (int32_t)(end - wire->in.data) + 1 : wire->in.length;
    if (end) {
        *end = '\0';
        wire->taken = wire->searched;
    }
    return line;
}

void wire_say(struct wire *wire, const char *format, ...)
{
    char text[1200];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    buffer_add(&wire->out, text, strcspn(text, "\n"));
    buffer_char(&wire->out, '\n');
}

bool wire_send(struct wire *wire)
{
    if (wire->out.length == 0)
        return true;
    const ssize_t count =
        send(wire->socket, wire->out.data, (size_t)wire->out.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0)
        drop_front(&wire->out, (int32_t)count);
    return count >= 0 || errno == EAGAIN || errno == EINTR;
}

bool wire_wait(const struct wire *wire, int64_t deadline)
{
    struct pollfd file = {wire->socket, POLLIN, 0};
    while (clock_now() < deadline)
        if (poll(&file, 1, (int)((deadline - clock_now()) / MILLISECOND) + 1) > 0)
            return true;
    return false;
}

void wire_close(struct wire *wire)
{
    if (wire->socket >= 0)
        close(wire->socket);
    buffer_free(&wire->in);
    buffer_free(&wire->out);
    *wire = (struct wire){.socket = -1};
}
