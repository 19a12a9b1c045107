// The ground is a square, cut again and again into right triangles until each is small for its
// distance from the focus. Nothing is stored: the same cuts lead to the facet under any point.
#ifndef TR_SCENE_SCENERY_TERRAIN_H
#define TR_SCENE_SCENERY_TERRAIN_H

#include <troupe/scenery.h>

// Anticlockwise from above. `apex` has the right angle.
typedef struct tr_facet {
    tr_vec2 apex, left, right;
} tr_facet;

enum { TR_TERRAIN_QUARTERS = 4 };

// How far a point is outside an area; below 0 inside it.
float tr_area_distance(const tr_area *area, tr_vec2 point);
// How far a value is inside a range; below 0 outside it. Everything is deep in a range left zero.
float tr_range_depth(tr_range range, float value);

tr_facet tr_terrain_quarter(const tr_terrain *terrain, int index);
// Returns false if the facet is small enough. Facets that share an edge agree on cutting it.
bool tr_facet_split(const tr_terrain *terrain, tr_facet facet, tr_facet halves[2]);
// Whether there are at most TR_MAX_TERRAIN_FACETS.
bool tr_terrain_fits(const tr_terrain *terrain);
// Where a facet's corner lies in space.
tr_vec3 tr_terrain_corner(const tr_scenery *scenery, tr_vec2 at);

// A water vertex's colour is data: red is its depth as a part of the water's `depth`, and green
// its distance from the bank as a part of this many foam widths.
#define TR_SHORE_WIDTHS 8.0f

// Creates the ground and the water.
void tr_terrain_build(tr_world *world, const tr_scenery *scenery);

#endif
