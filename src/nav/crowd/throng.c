#include "nav/crowd/throng.h"

#include "nav/crowd/flat.h"

#include <string.h>

enum { LEAST_COLUMNS = 8, LEAST_CELLS_PER_WALKER = 2 };
#define FARTHEST_CELL 1e6f

// Positions beyond the limit share the cells at it.
static uint32_t cell_along(const tr_throng *throng, float metres) {
    const float cell = tr_clamp(metres * throng->cells_per_metre, -FARTHEST_CELL, FARTHEST_CELL);
    return (uint32_t)((double)cell + (double)FARTHEST_CELL);
}

static void size_grid(tr_throng *throng, float margin) {
    const uint32_t count = throng->added.count;
    float widest = 0;
    TR_EACH (walker, throng->added) widest = tr_max(widest, walker->radius);
    throng->margin = margin;
    throng->cells_per_metre = 1 / (2 * widest + margin);
    throng->columns = LEAST_COLUMNS;
    while (throng->columns * throng->columns < LEAST_CELLS_PER_WALKER * count) throng->columns *= 2;
    throng->cell_count = throng->columns * throng->columns;
    TR_RESERVE(throng->sorted, count);
    TR_RESERVE(throng->cells, count);
    TR_RESERVE(throng->starts, throng->cell_count + 1);
    throng->sorted.count = count;
}

void tr_throng_sort(tr_throng *throng, float margin) {
    size_grid(throng, margin);
    const tr_presence *added = throng->added.items;
    const uint32_t count = throng->added.count, cell_count = throng->cell_count;
    uint32_t *cells = throng->cells.items, *starts = throng->starts.items;
    memset(starts, 0, (cell_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        const tr_vec2 at = added[i].position;
        cells[i] = (cell_along(throng, at.y) * throng->columns + cell_along(throng, at.x)) &
                   (cell_count - 1);
        starts[cells[i]]++;
    }
    for (uint32_t cell = 0, end = 0; cell <= cell_count; cell++) starts[cell] = end += starts[cell];
    for (uint32_t i = count; i-- > 0;) throng->sorted.items[--starts[cells[i]]] = added[i];
}

// Adds those in a run of cells to the `count` already listed. It keeps each candidate by moving
// past it, since a branch on the distance could not be predicted.
static inline uint32_t scan(const tr_throng *throng, const tr_presence *walker, uint32_t first,
                            uint32_t past, const tr_presence **neighbours, uint32_t count) {
    const tr_presence *other = &throng->sorted.items[throng->starts.items[first]];
    const tr_presence *end = &throng->sorted.items[throng->starts.items[past]];
    const float own_reach = walker->radius + throng->margin;
    for (; other < end && count < TR_MAX_NEIGHBOURS; other++) {
        const tr_vec2 apart = tr_sub2(other->position, walker->position);
        const float reach = own_reach + other->radius;
        neighbours[count] = other;
        count += (uint32_t)((tr_dot2(apart, apart) < reach * reach) & (other != walker));
    }
    return count;
}

uint32_t tr_throng_neighbours(const tr_throng *throng, const tr_presence *walker,
                              const tr_presence **neighbours) {
    const uint32_t cell = throng->cells.items[walker->number], cell_count = throng->cell_count;
    uint32_t count = 0;
    for (uint32_t row = 0; row < 3; row++) {
        const uint32_t first = (cell + (row - 1) * throng->columns - 1) & (cell_count - 1);
        const uint32_t past = first + 3;
        count =
            scan(throng, walker, first, past < cell_count ? past : cell_count, neighbours, count);
        if (past > cell_count)
            count = scan(throng, walker, 0, past - cell_count, neighbours, count);
    }
    return count;
}

void tr_throng_free(tr_throng *throng) {
    free(throng->added.items);
    free(throng->sorted.items);
    free(throng->cells.items);
    free(throng->starts.items);
}
