#include "core/blocks.h"

#include "core/require.h"

enum { CHUNK_UNITS = 1 << TR_BLOCK_CHUNK_BITS, EXACT_UNITS = 32 };

typedef struct size_class {
    uint32_t number, units;
} size_class;

// Each small size is its own class, and larger ones round up to a power of two.
static size_class class_of(size_t size) {
    TR_REQUIRE(size <= INT32_MAX, "out of memory");
    const uint32_t units = (uint32_t)((size + !size - 1) / sizeof(tr_block_unit) + 1);
    if (units <= EXACT_UNITS) return (size_class){units, units};
    size_class large = {EXACT_UNITS, EXACT_UNITS};
    while (large.units < units) large = (size_class){large.number + 1, large.units * 2};
    return large;
}

static tr_block add_chunk(tr_blocks *blocks, uint32_t units) {
    TR_REQUIRE(blocks->chunks.count < UINT32_MAX >> TR_BLOCK_CHUNK_BITS, "out of memory");
    TR_PUSH(blocks->chunks, tr_reallocate(NULL, units, sizeof(tr_block_unit)));
    return blocks->chunks.count << TR_BLOCK_CHUNK_BITS;
}

tr_block tr_block_take(tr_blocks *blocks, size_t size) {
    const size_class wanted = class_of(size);
    const tr_block used = blocks->free[wanted.number];
    if (used) {
        const tr_block_unit *unit = tr_block_at(blocks, used);
        blocks->free[wanted.number] = unit->next_free;
        return used;
    }
    if (wanted.units > CHUNK_UNITS / 4) return add_chunk(blocks, wanted.units);
    if (wanted.units > blocks->fresh_units) {
        blocks->fresh = add_chunk(blocks, CHUNK_UNITS);
        blocks->fresh_units = CHUNK_UNITS;
    }
    blocks->fresh += wanted.units;
    blocks->fresh_units -= wanted.units;
    return blocks->fresh - wanted.units;
}

void tr_block_give(tr_blocks *blocks, tr_block block, size_t size) {
    tr_block *first = &blocks->free[class_of(size).number];
    tr_block_unit *unit = tr_block_at(blocks, block);
    unit->next_free = *first;
    *first = block;
}

void tr_blocks_free(tr_blocks *blocks) {
    TR_EACH (chunk, blocks->chunks) free(*chunk);
    free(blocks->chunks.items);
    *blocks = (tr_blocks){0};
}
