// A disc as routes see it: a square on the lattice of its width. Seen from that lattice, every
// walker is under one cell wide, each spot is a cell, and walls have grown to make up for it.
#ifndef TR_NAV_WALKER_H
#define TR_NAV_WALKER_H

#include "nav/grid.h"

typedef struct tr_walker {
    const tr_nav *nav;
    const tr_lattice *lattice;
    float radius; // the disc's, in cells
    float shift;  // spot c, r covers c + shift to c + shift + 1, and likewise for r
    float margin; // that its centre keeps from the closed sides of a spot; under a half
} tr_walker;

tr_walker tr_walker_for(const tr_nav *nav, float radius);
// The place in a spot, nearest to a point, where the walker's square touches nothing.
tr_vec2 tr_walker_settle(const tr_walker *walker, int column, int row, tr_vec2 point);

#endif
