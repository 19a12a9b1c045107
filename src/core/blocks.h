// Small allocations that come and go. A released block waits for the next request of its size,
// so steady use allocates nothing. Blocks never move. All zeros is an empty store.
#ifndef TR_CORE_BLOCKS_H
#define TR_CORE_BLOCKS_H

#include "core/memory.h"

// Half the size of a pointer. Zero is no block.
typedef uint32_t tr_block;

typedef union tr_block_unit {
    _Alignas(16) unsigned char bytes[16];
    tr_block next_free;
} tr_block_unit;

enum { TR_BLOCK_CHUNK_BITS = 12, TR_BLOCK_CLASSES = 56 };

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

// Not zeroed. Give it back with the same size.
tr_block tr_block_take(tr_blocks *blocks, size_t size);
void tr_block_give(tr_blocks *blocks, tr_block block, size_t size);
void tr_blocks_free(tr_blocks *blocks);

#endif
