#include "nav/runs.h"

// The run from a spot, given the run from the spot ahead of it.
static inline uint16_t run_from(const uint8_t *moves, int offset, int heading, unsigned next_run) {
    const unsigned run = tr_turns(heading, moves[0], moves[offset]) ? 3 : next_run + 2;
    return (uint16_t)(run * (moves[0] >> heading & 1U));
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

static inline void measure_columns(const tr_nav *nav, tr_lattice *lattice, tr_cells area,
                                   int heading) {
    const int offset = nav->offsets[heading];
    for (int i = 0; i < nav->rows; i++) {
        const int row = heading == TR_NORTH ? i : nav->rows - 1 - i;
        const int last = tr_grid_index(nav, area.right, row);
        for (int spot = tr_grid_index(nav, area.left, row); spot <= last; spot++)
            lattice->runs[spot].ahead[heading / 2] =
                run_from(&lattice->moves[spot], offset, heading,
                         lattice->runs[spot + offset].ahead[heading / 2]);
    }
}

void tr_runs_measure(const tr_nav *nav, tr_lattice *lattice, tr_cells area) {
    for (int row = area.top; row <= area.bottom; row++) {
        const int first = tr_grid_index(nav, 0, row);
        measure_row(&lattice->moves[first], &lattice->runs[first], nav->columns);
    }
    measure_columns(nav, lattice, area, TR_NORTH);
    measure_columns(nav, lattice, area, TR_SOUTH);
}
