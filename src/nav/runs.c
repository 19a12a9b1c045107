#include "nav/runs.h"

// The run from a spot, given the run from the spot ahead of it. A branch would be mispredicted.
static inline uint16_t run_from(const uint8_t *moves, int offset, int heading, unsigned next_run) {
    const unsigned goes = -(moves[0] >> heading & 1U);
    const unsigned turns = -(unsigned)(tr_turns(heading, moves[0], moves[offset]) != 0);
    return (uint16_t)(((next_run + 2) & (goes & ~turns)) | (3 & goes & turns));
}

static void measure_row(const uint8_t *moves, tr_runs *runs, int columns) {
    // An opening goes on for as long as the corners in it can be crossed diagonally.
    enum { SOUTH_EAST = 1 << 1, SOUTH_WEST = 1 << 3 };
    uint16_t run = 0, end = 0;
    for (int column = 0; column < columns; column++) {
        runs[column].ahead[TR_WEST / 2] = run = run_from(&moves[column], -1, TR_WEST, run);
        runs[column].opening_left = end = moves[column] & SOUTH_WEST ? end : (uint16_t)column;
    }
    for (int column = columns - 1; column >= 0; column--) {
        runs[column].ahead[TR_EAST / 2] = run = run_from(&moves[column], 1, TR_EAST, run);
        runs[column].opening_right = end = moves[column] & SOUTH_EAST ? end : (uint16_t)column;
    }
}

static inline void measure_columns(const tr_nav *nav, tr_lattice *lattice, tr_cells area, int row,
                                   int heading) {
    const int offset = nav->offsets[heading], last = tr_grid_index(nav, area.right, row);
    const uint8_t *moves = lattice->moves;
    tr_runs *runs = lattice->runs;
    for (int spot = tr_grid_index(nav, area.left, row); spot <= last; spot++)
        runs[spot].ahead[heading / 2] =
            run_from(&moves[spot], offset, heading, runs[spot + offset].ahead[heading / 2]);
}

void tr_runs_measure(const tr_nav *nav, tr_lattice *lattice, tr_cells area) {
    for (int row = 0; row < nav->rows; row++) {
        const int first = tr_grid_index(nav, 0, row);
        if (row >= area.top && row <= area.bottom)
            measure_row(&lattice->moves[first], &lattice->runs[first], nav->columns);
        measure_columns(nav, lattice, area, row, TR_NORTH);
    }
    for (int row = nav->rows; row-- > 0;) measure_columns(nav, lattice, area, row, TR_SOUTH);
}
