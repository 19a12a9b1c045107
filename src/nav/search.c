#include "nav/search.h"

#include "nav/dead_ends.h"
#include "nav/runs.h"

#include <string.h>

// Costs of steps. Their ratio is the root of 2 to five figures, and the longest route fits 32 bits.
enum { STRAIGHT = 169, DIAGONAL = 239 };

// A key in the heap holds, from the top: the estimate of a route's whole cost, the spot's row and
// column, and the headings to try from it.
enum { HEADING_BITS = 8, SIDE_BITS = 12, ESTIMATE_SHIFT = 32 };
_Static_assert(TR_NAV_MAX_SIDE <= 1 << SIDE_BITS, "a key must hold a column");

// A search is long once it has expanded this share of the spots, and a few more. Opening a dead end
// for a shorter one could cost more than the search.
enum { LONG_SHARE = 256, LEAST_LONG = 64 };

#define INLINE static inline __attribute__((always_inline))

// A place on a scan from a spot that is being expanded.
typedef struct cursor {
    int column, row, index;
    uint32_t cost;
    tr_spot origin;
} cursor;

INLINE void sift_up(uint64_t *heap, uint32_t at, uint64_t key) {
    for (; at > 0 && key < heap[(at - 1) / 2]; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = key;
}

// The hole sinks to the bottom, which takes no guessing of branches, and the last key fills it.
INLINE uint64_t pop(tr_search *search) {
    uint64_t *heap = search->heap.items;
    const uint64_t least = heap[0];
    const uint32_t count = --search->heap.count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return least;
}

INLINE uint32_t estimate(const tr_search *search, int column, int row) {
    const int across = abs(column - search->start.column), down = abs(row - search->start.row);
    const int diagonals = across < down ? across : down;
    return (uint32_t)((across + down) * STRAIGHT - diagonals * (2 * STRAIGHT - DIAGONAL));
}

INLINE bool improves(const tr_search *search, const cursor *at) {
    const tr_visit *visit = &search->visits[at->index];
    return visit->stamp != search->stamp || at->cost < visit->cost;
}

INLINE void enqueue(tr_search *search, const cursor *at, unsigned headings) {
    search->visits[at->index] = (tr_visit){search->stamp, at->cost, at->origin};
    const uint64_t key = (uint64_t)(at->cost + estimate(search, at->column, at->row))
                             << ESTIMATE_SHIFT |
                         (uint64_t)(at->row << SIDE_BITS | at->column) << HEADING_BITS | headings;
    TR_RESERVE(search->heap, search->heap.count + 1);
    sift_up(search->heap.items, search->heap.count++, key);
}

INLINE cursor moved(const tr_search *search, cursor at, int heading, int steps) {
    at.column += tr_heading_x[heading] * steps;
    at.row += tr_heading_y[heading] * steps;
    at.index += search->nav->offsets[heading] * steps;
    at.cost += (uint32_t)(steps * (heading % 2 ? DIAGONAL : STRAIGHT));
    return at;
}

// Queues the turning that lies straight ahead, or the start if that comes first.
INLINE void scan_straight(tr_search *search, const cursor *from, int heading) {
    const tr_lattice *lattice = search->lattice;
    const int run = lattice->runs[from->index].ahead[heading / 2];
    const int across = search->start.column - from->column, down = search->start.row - from->row;
    const int to_start = across * tr_heading_x[heading] + down * tr_heading_y[heading];
    if ((tr_heading_x[heading] ? down : across) == 0 && to_start >= 0 && to_start <= run / 2) {
        const cursor start = moved(search, *from, heading, to_start);
        if (improves(search, &start)) enqueue(search, &start, 0);
    } else if (run & 1) {
        const cursor turning = moved(search, *from, heading, run / 2);
        if (!improves(search, &turning)) return;
        const unsigned moves = lattice->moves[turning.index];
        const unsigned sides =
            tr_turns(heading, lattice->moves[turning.index - search->nav->offsets[heading]], moves);
        const int left = (heading + 6) % TR_HEADINGS, right = (heading + 2) % TR_HEADINGS;
        const unsigned diagonals = (sides >> left & 1) << (left + 1) | (sides >> right & 1)
                                                                           << (heading + 1);
        enqueue(search, &turning, moves & (1U << heading | sides | diagonals));
    }
}

INLINE void scan_diagonal(tr_search *search, cursor at, int heading) {
    const uint8_t *moves = search->lattice->moves;
    do {
        at = moved(search, at, heading, 1);
        scan_straight(search, &at, heading - 1);
        scan_straight(search, &at, (heading + 1) % TR_HEADINGS);
    } while (moves[at.index] >> heading & 1);
}

// Unrolled, so that each heading's arithmetic is folded.
INLINE void expand(tr_search *search, const cursor *at, unsigned headings) {
#pragma GCC unroll 8
    for (int heading = 0; heading < TR_HEADINGS; heading++) {
        if (!(headings >> heading & 1)) continue;
        if (heading % 2)
            scan_diagonal(search, *at, heading);
        else
            scan_straight(search, at, heading);
    }
}

void tr_search_begin(tr_search *search, const tr_lattice *lattice, tr_spot start) {
    search->lattice = lattice;
    search->start = start;
    search->heap.count = 0;
    if (++search->stamp != 0) return;
    memset(search->visits, 0, (size_t)search->nav->cell_count * sizeof *search->visits);
    search->stamp = 1;
}

void tr_search_add_goal(tr_search *search, tr_spot goal) {
    const int index = tr_grid_index(search->nav, goal.column, goal.row);
    enqueue(search, &(cursor){goal.column, goal.row, index, .origin = goal},
            search->lattice->moves[index]);
}

// Expands up to `budget` spots, along the `ways` of each if those are given. Returns whether it
// reached the start.
INLINE bool spend(tr_search *search, const uint8_t *ways, uint32_t budget) {
    for (; budget > 0 && search->heap.count > 0; budget--) {
        const uint64_t key = pop(search);
        const int column = (int)(key >> HEADING_BITS) & (TR_NAV_MAX_SIDE - 1);
        const int row = (int)(key >> (HEADING_BITS + SIDE_BITS) & (TR_NAV_MAX_SIDE - 1));
        const tr_spot spot = {(int16_t)column, (int16_t)row};
        if (tr_spot_is(spot, search->start)) return true;
        const int index = tr_grid_index(search->nav, column, row);
        const cursor at = {column, row, index, search->visits[index].cost, spot};
        const bool outdated = key >> ESTIMATE_SHIFT != at.cost + estimate(search, column, row);
        if (!outdated) expand(search, &at, (unsigned)key & (ways ? ways[index] : UINT8_MAX));
    }
    return false;
}

bool tr_search_run(tr_search *search) {
    const tr_nav *nav = search->nav;
    const tr_lattice *lattice = search->lattice;
    const uint32_t stint = LEAST_LONG + (uint32_t)nav->cell_count / LONG_SHARE;
    do {
        if (spend(search, NULL, stint)) return true;
        if (search->heap.count == 0) return false;
    } while (!tr_dead_ends_ready(nav, lattice, stint));

    uint8_t *ways = lattice->dead_ends->ways;
    const int start = tr_grid_index(nav, search->start.column, search->start.row);
    tr_dead_ends_open(nav, ways, start);
    const bool found = spend(search, ways, UINT32_MAX);
    tr_dead_ends_shut(nav, ways, start);
    return found;
}
