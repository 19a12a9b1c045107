// Everyone in a crowd as they were when a step began, sorted into a uniform grid. The grid wraps
// round, so its size depends on their number and not on the map.
#ifndef TR_NAV_CROWD_THRONG_H
#define TR_NAV_CROWD_THRONG_H

#include "core/memory.h"

#include <troupe/math.h>

typedef struct tr_presence {
    tr_vec2 position;
    float radius;
    uint32_t number; // counts from 0 in the order of adding
    tr_vec2 velocity;
    tr_vec2 way; // where it wants to go
    bool chasing;
    bool target;  // what chasers walk up to, rather than round
    bool fixed;   // it makes way for no one
    bool polite;  // it walks into no one, even those that it goes before
    bool settled; // it is not about to move
} tr_presence;

typedef struct tr_throng {
    TR_ARRAY(tr_presence) added; // the caller fills this, and then sorts
    TR_ARRAY(tr_presence) sorted;
    TR_ARRAY(uint32_t) cells;  // of each that was added
    TR_ARRAY(uint32_t) starts; // of each cell in `sorted`, and the end of the last
    uint32_t columns, cell_count;
    float cells_per_metre;
    float margin;
} tr_throng;

enum { TR_MAX_NEIGHBOURS = 48 };

// Neighbours are those whose discs are less than `margin` apart.
void tr_throng_sort(tr_throng *throng, float margin);
// Lists up to TR_MAX_NEIGHBOURS of them, and returns how many.
uint32_t tr_throng_neighbours(const tr_throng *throng, const tr_presence *walker,
                              const tr_presence **neighbours);
void tr_throng_free(tr_throng *throng);

#endif
