/* Allocation that cannot fail: out of memory ends the program with a message. */
#ifndef PONDER_CORE_MEMORY_H
#define PONDER_CORE_MEMORY_H

#include "core/base.h"

/* Zeroed. Release with free(). */
void *memory_new(size_t count, size_t size);
/* Returns `items`, moved if need be, with room for `needed` of them. */
void *memory_grow(void *items, int32_t *room, int32_t needed, size_t size);

/* A growing array. All zero is empty; release with free(list.items). */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        int32_t count, room;                                                                       \
    }

/* Adds one unset item, and gives its address, which holds until the next push. */
#define LIST_PUSH(list)                                                                            \
    ((list).count == (list).room                                                                   \
         ? (void)((list).items = memory_grow((list).items, &(list).room, (list).count + 1,         \
                                             sizeof *(list).items))                                \
         : (void)0,                                                                                \
     &(list).items[(list).count++])

/* A run of items in a list. */
struct span {
    int32_t first, count;
};

/* In a list of structs that start with an int32_t tick and are sorted by it: those of one tick,
 * or where they would be. */
#define SPAN_AT_TICK(list, tick)                                                                   \
    span_at_tick((list).items, (list).count, sizeof *(list).items, tick)
struct span span_at_tick(const void *items, int32_t count, size_t size, int32_t tick);

/* Many allocations that are freed together. All zero is empty. */
struct arena {
    struct arena_block *blocks;
    char *free_at; /* the rest of the block that small ones share */
    size_t free_size;
};

/* Zeroed. */
void *arena_new(struct arena *arena, size_t count, size_t size);
/* A terminated copy of the first `length` bytes. */
char *arena_text(struct arena *arena, const char *text, size_t length);
/* NULL for no items. */
void *arena_copy(struct arena *arena, const void *items, int32_t count, size_t size);
void arena_free(struct arena *arena);

#endif
