#include "core/blocks.h"

enum { CHUNK_UNITS = 1 << TR_BLOCK_CHUNK_BITS };

static tr_block add_chunk(tr_blocks *blocks, uint32_t units) {
    TR_REQUIRE(blocks->chunks.count < UINT32_MAX >> TR_BLOCK_CHUNK_BITS, "out of memory");
    TR_PUSH(blocks->chunks, tr_reallocate(NULL, units, sizeof(tr_block_unit)));
    return blocks->chunks.count << TR_BLOCK_CHUNK_BITS;
}

tr_block tr_block_take_fresh(tr_blocks *blocks, uint32_t units) {
    if (units > CHUNK_UNITS / 4) return add_chunk(blocks, units);
    if (units > blocks->fresh_units) {
        blocks->fresh = add_chunk(blocks, CHUNK_UNITS);
        blocks->fresh_units = CHUNK_UNITS;
    }
    blocks->fresh += units;
    blocks->fresh_units -= units;
    return blocks->fresh - units;
}

void tr_block_give(tr_blocks *blocks, tr_block block, size_t size) {
    tr_block *first = &blocks->free[tr_block_class_of(size).number];
    tr_block_unit *unit = tr_block_at(blocks, block);
    unit->next_free = *first;
    *first = block;
}

void tr_blocks_free(tr_blocks *blocks) {
    TR_EACH (chunk, blocks->chunks) free(*chunk);
    free(blocks->chunks.items);
    *blocks = (tr_blocks){0};
}
