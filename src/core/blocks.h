// Small allocations that come and go. A released block waits for the next request of its size,
// so steady use allocates nothing. Blocks never move. All zeros is an empty store.
#ifndef TR_CORE_BLOCKS_H
#define TR_CORE_BLOCKS_H

#include "core/memory.h"
#include "core/require.h"
#include "core/simd.h"

// Half the size of a pointer. Zero is no block.
typedef uint32_t tr_block;

typedef union tr_block_unit {
    _Alignas(16) unsigned char bytes[16];
    tr_block next_free;
} tr_block_unit;

enum { TR_BLOCK_CHUNK_BITS = 12, TR_BLOCK_EXACT_UNITS = 32, TR_BLOCK_CLASSES = 56 };

typedef struct tr_blocks {
    TR_ARRAY(tr_block_unit *) chunks;
    tr_block fresh; // the next that has never been used
    uint32_t fresh_units;
    tr_block free[TR_BLOCK_CLASSES];
} tr_blocks;

static inline void *tr_block_at(const tr_blocks *blocks, tr_block block) {
    return blocks->chunks.items[(block >> TR_BLOCK_CHUNK_BITS) - 1] +
           (block & ((1U << TR_BLOCK_CHUNK_BITS) - 1));
}

typedef struct tr_block_class {
    uint32_t number, units;
} tr_block_class;

// Each small size is its own class, and larger ones round up to a power of two.
static inline tr_block_class tr_block_class_of(size_t size) {
    const size_t units = (size + !size - 1) / sizeof(tr_block_unit) + 1;
    if (units <= TR_BLOCK_EXACT_UNITS) return (tr_block_class){(uint32_t)units, (uint32_t)units};
    TR_REQUIRE(size <= INT32_MAX, "out of memory");
    tr_block_class large = {TR_BLOCK_EXACT_UNITS, TR_BLOCK_EXACT_UNITS};
    while (large.units < units) large = (tr_block_class){large.number + 1, large.units * 2};
    return large;
}

tr_block tr_block_take_fresh(tr_blocks *blocks, uint32_t units);

// Not zeroed. Give it back with the same size.
static inline tr_block tr_block_take(tr_blocks *blocks, size_t size) {
    const tr_block_class wanted = tr_block_class_of(size);
    const tr_block used = blocks->free[wanted.number];
    if (TR_RARELY(!used)) return tr_block_take_fresh(blocks, wanted.units);
    const tr_block_unit *unit = tr_block_at(blocks, used);
    blocks->free[wanted.number] = unit->next_free;
    return used;
}

void tr_block_give(tr_blocks *blocks, tr_block block, size_t size);
void tr_blocks_free(tr_blocks *blocks);

#endif
