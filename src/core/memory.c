#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under the address sanitizer, the gaps between an arena's allocations are watched. */
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(at, size) (void)0
#define ASAN_UNPOISON_MEMORY_REGION(at, size) (void)0
#endif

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

static void *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = memory_new(1, sizeof *block + size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

void *arena_new(struct arena *arena, size_t count, size_t size)
{
    enum { ALIGNMENT = _Alignof(max_align_t), GAP = ALIGNMENT, SHARED_BLOCK = 8192 };
    const size_t bytes = total(count, size), taken = (bytes + GAP) / ALIGNMENT * ALIGNMENT;
    if (taken > SHARED_BLOCK / 8)
        return add_block(arena, bytes);
    if (taken > arena->free_size) {
        arena->free_at = add_block(arena, arena->free_size = SHARED_BLOCK);
        ASAN_POISON_MEMORY_REGION(arena->free_at, SHARED_BLOCK);
    }
    arena->free_size -= taken;
    arena->free_at += taken;
    ASAN_UNPOISON_MEMORY_REGION(arena->free_at - taken, bytes);
    return arena->free_at - taken;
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
    arena->free_size = 0;
}

void *arena_copy(struct arena *arena, const void *items, int32_t count, size_t size)
{
    return count > 0 ? memcpy(arena_new(arena, (size_t)count, size), items, (size_t)count * size)
                     : NULL;
}
