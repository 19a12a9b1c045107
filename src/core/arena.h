// Many allocations with one lifetime. They never move. All zeros is an empty arena.
#ifndef TR_CORE_ARENA_H
#define TR_CORE_ARENA_H

#include <troupe/api.h>

typedef struct tr_arena {
    struct tr_arena_block *newest;
    size_t used; // of the newest block
} tr_arena;

// Zeroed room for `count` items, aligned for any type.
void *tr_arena_allocate(tr_arena *arena, size_t count, size_t size)
    __attribute__((returns_nonnull));
void *tr_arena_copy(tr_arena *arena, const void *items, size_t count, size_t size);
char *tr_arena_text(tr_arena *arena, const char *text);
// Forgets every allocation but keeps the largest block, so steady use allocates nothing.
void tr_arena_reset(tr_arena *arena);
void tr_arena_free(tr_arena *arena);

#endif
