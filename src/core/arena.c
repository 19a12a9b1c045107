#include "core/arena.h"

#include "core/memory.h"
#include "core/require.h"

#include <string.h>

enum { FIRST_BLOCK = 4096, ALIGNMENT = _Alignof(max_align_t) };

// Each block is at least twice the size of the one before.
typedef struct tr_arena_block {
    struct tr_arena_block *older;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} block;

static void add_block(tr_arena *arena, size_t needed) {
    size_t size = arena->newest ? arena->newest->size * 2 : FIRST_BLOCK;
    if (size < needed) size = needed;
    block *added = tr_reallocate(NULL, 1, sizeof(block) + size);
    added->older = arena->newest;
    added->size = size;
    *arena = (tr_arena){.newest = added};
}

static void free_blocks(block *newest) {
    while (newest) {
        block *older = newest->older;
        free(newest);
        newest = older;
    }
}

void *tr_arena_allocate(tr_arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    TR_REQUIRE(!__builtin_mul_overflow(count, size, &bytes) && bytes < SIZE_MAX / 4,
               "out of memory");
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->newest || arena->newest->size - arena->used < bytes) add_block(arena, bytes);
    void *room = arena->newest->bytes + arena->used;
    arena->used += bytes;
    return memset(room, 0, bytes);
}

void *tr_arena_copy(tr_arena *arena, const void *items, size_t count, size_t size) {
    if (count == 0) return NULL;
    return memcpy(tr_arena_allocate(arena, count, size), items, count * size);
}

char *tr_arena_text(tr_arena *arena, const char *text) {
    return tr_arena_copy(arena, text, strlen(text) + 1, 1);
}

void tr_arena_reset(tr_arena *arena) {
    if (!arena->newest) return;
    free_blocks(arena->newest->older);
    arena->newest->older = NULL;
    arena->used = 0;
}

void tr_arena_free(tr_arena *arena) {
    free_blocks(arena->newest);
    *arena = (tr_arena){0};
}
