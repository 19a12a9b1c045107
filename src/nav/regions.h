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
// No spot of the region is fewer columns and fewer rows than this from that one.
int tr_region_least_ring(const tr_nav *nav, const tr_lattice *lattice, uint32_t region, int column,
                         int row);

#endif
