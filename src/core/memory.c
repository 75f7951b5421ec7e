#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct arena_block {
    struct arena_block *next;
    max_align_t data[];
};

static void *checked(void *memory)
{
    if (!memory) {
        fputs("ponder: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static size_t total(size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 2 / size)
        checked(NULL);
    return count * size > 0 ? count * size : 1;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(1, total(count, size)));
}

void *memory_grow(void *items, int32_t *room, int32_t needed, size_t size)
{
    if (needed <= *room)
        return items;
    if (needed > INT32_MAX / 2)
        checked(NULL);
    *room = int_max(16, needed + needed / 2);
    return checked(realloc(items, total((size_t)*room, size)));
}

static int32_t tick_at(const void *items, size_t size, int32_t index)
{
    return *(const int32_t *)((const char *)items + size * (size_t)index);
}

struct span span_at_tick(const void *items, int32_t count, size_t size, int32_t tick)
{
    struct span span = {0, 0};
    for (int32_t high = count; span.first < high;) {
        const int32_t middle = span.first + (high - span.first) / 2;
        if (tick_at(items, size, middle) < tick)
            span.first = middle + 1;
        else
            high = middle;
    }
    while (span.first + span.count < count && tick_at(items, size, span.first + span.count) == tick)
        span.count++;
    return span;
}

void *arena_new(struct arena *arena, size_t count, size_t size)
{
    struct arena_block *block = memory_new(1, sizeof *block + total(count, size));
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

char *arena_text(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_new(arena, length + 1, 1), text, length);
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}

void *arena_copy(struct arena *arena, const void *items, int32_t count, size_t size)
{
    return count > 0 ? memcpy(arena_new(arena, (size_t)count, size), items, (size_t)count * size)
                     : NULL;
}
