// The shortest route on a lattice, by jump point search (Harabor and Grastien). Of the routes that
// are equally short it follows only the one that takes its diagonal steps first, and such a route
// bends only at turnings, so those are all that it queues. It runs from the goals to the start.
#ifndef TR_NAV_SEARCH_H
#define TR_NAV_SEARCH_H

#include "core/memory.h"
#include "nav/grid.h"

typedef struct tr_spot {
    int16_t column, row;
} tr_spot;

static inline bool tr_spot_is(tr_spot a, tr_spot b) {
    return a.column == b.column && a.row == b.row;
}

typedef struct tr_visit {
    uint32_t stamp; // the rest is from an earlier search unless this is the search's own
    uint32_t cost;  // from the goal
    tr_spot next;   // toward the goal: straight steps, and then diagonal ones. A goal's is itself
} tr_visit;

typedef struct tr_search {
    const tr_nav *nav;
    const tr_lattice *lattice;
    tr_spot start;
    uint32_t stamp;
    tr_visit *visits;        // for each spot
    TR_ARRAY(uint64_t) heap; // of spots to expand, least first
} tr_search;

void tr_search_begin(tr_search *search, const tr_lattice *lattice, tr_spot start);
void tr_search_add_goal(tr_search *search, tr_spot goal);
// Returns false if no goal can be reached.
bool tr_search_run(tr_search *search);

static inline tr_spot tr_search_next(const tr_search *search, tr_spot spot) {
    return search->visits[tr_grid_index(search->nav, spot.column, spot.row)].next;
}

#endif
