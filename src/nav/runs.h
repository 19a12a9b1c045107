// How far a walker can go from each spot before something changes. A run depends on its own row or
// column alone, so a door is mended by measuring a few lines again.
#ifndef TR_NAV_RUNS_H
#define TR_NAV_RUNS_H

#include "nav/grid.h"

typedef struct tr_runs {
    // For each straight heading, halved: twice the steps to a wall, or twice the steps to a turning
    // plus one. A turning is the spot just past the corner of a wall.
    uint16_t ahead[4];
    // The opening that joins this spot to the next row: its first and last columns.
    uint16_t opening_left, opening_right;
} tr_runs;

// Measures the rows and the columns that cross an area.
void tr_runs_measure(const tr_nav *nav, tr_lattice *lattice, tr_cells area);

// A bit for each side that opens up in a straight step, given the moves before and after it.
static inline unsigned tr_turns(int heading, unsigned before, unsigned after) {
    const int right = (heading + 2) % TR_HEADINGS, left = (heading + 6) % TR_HEADINGS;
    const unsigned right_was_shut = ~before >> (heading + 1) & 1;
    const unsigned left_was_shut = ~before >> (left + 1) & 1;
    return after & (right_was_shut << right | left_was_shut << left);
}

#endif
