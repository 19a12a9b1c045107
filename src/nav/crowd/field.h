// A flow field: for each spot of a lattice, how far a source is and which way it lies. A sweep
// spreads from the source a little at a time, and writes over earlier sweeps in place. Following
// the ways from any spot leads to a source, or into a later sweep, so a field is always fit to use.
#ifndef TR_NAV_CROWD_FIELD_H
#define TR_NAV_CROWD_FIELD_H

#include "nav/grid.h"

typedef struct tr_way_spot {
    uint32_t sweep; // that wrote the rest; 0 if none has
    float distance; // in cells, from this spot's centre to the source's
    tr_vec2 way;    // of length 1, except at the source
} tr_way_spot;

typedef struct tr_way_link {
    uint32_t sweep; // that last queued the spot
    int next;       // in its bucket; 0 at the end
} tr_way_link;

enum { TR_WAY_BUCKETS = 8 };

typedef struct tr_way_field {
    const tr_nav *nav;
    const tr_lattice *lattice;
    tr_way_spot *spots;
    uint32_t sweep;
    int source;
    uint32_t revision; // the nav's, when the sweep began

    // The sweep's front, sorted by distance into a ring of buckets.
    tr_way_link *links;
    int buckets[TR_WAY_BUCKETS];
    uint32_t level; // counts the buckets emptied so far
    uint32_t queued;
} tr_way_field;

tr_way_field tr_way_field_make(const tr_nav *nav, const tr_lattice *lattice);
void tr_way_field_free(tr_way_field *field);

void tr_way_field_restart(tr_way_field *field, int source);
// Writes at most `budget` more spots, nearest first.
void tr_way_field_spread(tr_way_field *field, int budget);

static inline bool tr_way_field_swept(const tr_way_field *field, int spot) {
    return field->spots[spot].sweep == field->sweep;
}

#endif
