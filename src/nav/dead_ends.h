// The passages that lead nowhere: those one spot wide, with no loop beyond them. A route enters one
// only to end in it, so a search that keeps out of the others finds the same route, and in a maze
// it looks at little else. They are found once long searches have cost about as much as that does.
#ifndef TR_NAV_DEAD_ENDS_H
#define TR_NAV_DEAD_ENDS_H

#include "nav/grid.h"

typedef struct tr_dead_ends {
    uint8_t *ways;     // for each spot: its moves, less those that go deeper into a dead end
    uint32_t revision; // the nav's, to which the rest belongs
    uint64_t effort;   // spots that long searches have expanded
    bool found;
    bool common; // enough to repay the reading of `ways`
} tr_dead_ends;

// Counts a search's effort, and returns whether `ways` is up to date and worth using.
bool tr_dead_ends_ready(const tr_nav *nav, const tr_lattice *lattice, uint32_t effort);
// Opens the way down to a spot, which must be shut again before another is opened.
void tr_dead_ends_open(const tr_nav *nav, uint8_t *ways, int spot);
void tr_dead_ends_shut(const tr_nav *nav, uint8_t *ways, int spot);

#endif
