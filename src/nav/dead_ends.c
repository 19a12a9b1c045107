#include "nav/dead_ends.h"

#include <string.h>

enum { SPOTS_PER_EXPANSION = 16 }; // that can be surveyed in the time that it takes
enum { RARE_SHARE = 64 };          // of the spots

static bool is_one_way(unsigned ways) { return ways && !(ways & (ways - 1)); }
static uint8_t reversed(unsigned way) { return (uint8_t)(way << 4 | way >> 4); }

// Goes out from the spot for as long as there is one way on, and shuts the way back behind it.
void tr_dead_ends_shut(const tr_nav *nav, uint8_t *ways, int spot) {
    for (unsigned way = ways[spot]; is_one_way(way); way = ways[spot]) {
        spot += nav->offsets[__builtin_ctz(way)];
        ways[spot] ^= reversed(way);
    }
}

void tr_dead_ends_open(const tr_nav *nav, uint8_t *ways, int spot) {
    for (unsigned way = ways[spot], onward; is_one_way(way); way = onward) {
        spot += nav->offsets[__builtin_ctz(way)];
        onward = ways[spot];
        ways[spot] |= reversed(way);
    }
}

bool tr_dead_ends_ready(const tr_nav *nav, const tr_lattice *lattice, uint32_t effort) {
    tr_dead_ends *self = lattice->dead_ends;
    if (self->revision != nav->revision)
        *self = (tr_dead_ends){self->ways, .revision = nav->revision};
    self->effort += effort;
    if (self->found || self->effort * SPOTS_PER_EXPANSION < (uint64_t)nav->cell_count)
        return self->common;
    memcpy(self->ways, lattice->moves, (size_t)nav->cell_count);
    for (int spot = 0; spot < nav->cell_count; spot++)
        if (is_one_way(lattice->moves[spot])) tr_dead_ends_shut(nav, self->ways, spot);
    int dead = 0;
    for (int spot = 0; spot < nav->cell_count; spot++) dead += is_one_way(self->ways[spot]);
    self->found = true;
    return self->common = dead > nav->cell_count / RARE_SHARE;
}
