// Which spots can reach each other. The grid is cut into chunks, and each is sorted alone into
// patches. Patches that meet across the chunks' edges make up a region. A door sorts the chunks
// beside it again and joins the patches anew, so it costs the same whether or not it splits a map.
#ifndef TR_NAV_REGIONS_H
#define TR_NAV_REGIONS_H

#include "nav/grid.h"

typedef struct tr_regions tr_regions;

tr_regions *tr_regions_create(const tr_nav *nav);
void tr_regions_destroy(tr_regions *regions);
// Takes in the moves of an area.
void tr_regions_label(const tr_nav *nav, const tr_lattice *lattice, tr_cells area);
// Two spots have the same region if one can reach the other. It is 0 where the walker does not fit.
uint32_t tr_region_of(const tr_nav *nav, const tr_lattice *lattice, int spot);
uint32_t tr_region_at(const tr_nav *nav, const tr_lattice *lattice, int column, int row);

// Where a region lies, to the nearest chunk.
typedef struct tr_whereabouts {
    tr_cells bounds;
    int least_ring; // none of its spots is both fewer columns and fewer rows from the one given
} tr_whereabouts;

tr_whereabouts tr_region_locate(const tr_nav *nav, const tr_lattice *lattice, uint32_t region,
                                int column, int row);

#endif
