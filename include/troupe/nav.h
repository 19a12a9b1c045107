// Where a walker can go: a grid of cells with walls, ground heights and cliffs. A nav is a plain
// object, apart from any world. Queries are in metres, and read only the x and z of a point; the
// points they give lie on the ground. All that is outside the grid is solid.
//
// A walker is a disc. Routes round its width up to whole cells: with cells of 1 m, a radius of up
// to 0.5 passes a gap of one cell, and one of up to 1 needs two.
#ifndef TROUPE_NAV_H
#define TROUPE_NAV_H

#include <troupe/math.h>

TR_API_BEGIN

typedef struct tr_nav tr_nav;

enum {
    TR_NAV_MAX_SIDE = 4096, // columns or rows
    TR_NAV_MAX_WIDTH = 8,   // of a walker, in cells
};

// A cell's ground. The heights are of its corners: low x and low z, high x and low z, low x and
// high z, high x and high z.
typedef struct tr_nav_floor {
    float corners[4];
} tr_nav_floor;

// Each array has an item for each cell, row by row, and is copied. Columns run along x.
typedef struct tr_nav_def {
    int columns, rows;
    float cell_size;            // default 1
    tr_vec2 origin;             // the least x and z of the grid
    const bool *solid;          // default: none is
    const tr_nav_floor *floors; // default: flat, at 0
    const float *wall_heights;  // of a cell over its floor while it is solid, for rays; default 3
    float step_height;          // an edge where floors differ by more is a cliff; default 0.5
    float max_radius;           // the greatest that routes will be asked for; default half a cell
} tr_nav_def;

tr_nav *tr_nav_create(const tr_nav_def *def);
void tr_nav_destroy(tr_nav *nav);
float tr_nav_cell_size(const tr_nav *nav);

// The cell that holds a point.
bool tr_nav_solid(const tr_nav *nav, tr_vec3 point);
// Shuts or opens that cell, like a door. Outside the grid it does nothing.
void tr_nav_set_solid(tr_nav *nav, tr_vec3 point, bool solid);
// The same for many cells. It costs as much as preparing the rectangle round them, once.
void tr_nav_set_all_solid(tr_nav *nav, const tr_vec3 *points, size_t count, bool solid);
// Goes up each time that a cell changes.
uint32_t tr_nav_revision(const tr_nav *nav);

// The ground's height. Outside the grid it is that of the nearest edge.
float tr_nav_height(const tr_nav *nav, tr_vec3 point);
// How far a ray goes to the ground, a cliff's face or a solid cell. False if it meets none.
bool tr_nav_ray(const tr_nav *nav, tr_ray ray, float *distance);

// These three are exact for a disc of any radius, which may touch walls and cliffs.
bool tr_nav_free(const tr_nav *nav, tr_vec3 point, float radius);
bool tr_nav_clear(const tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius);
// Where the disc ends if it moves by `motion`, sliding along what is in its way. One that starts
// partly in a wall is pushed out.
tr_vec3 tr_nav_slide(const tr_nav *nav, tr_vec3 from, tr_vec3 motion, float radius);

// The rest take a radius of up to `max_radius`. A start or goal may be nearer to a wall than that
// radius, so long as the walker could stand over it.

// Takes constant time.
bool tr_nav_reachable(const tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius);
// A number that two points share if one can be reached from the other, until a cell changes. It is
// 0 where the walker cannot stand.
uint32_t tr_nav_region(const tr_nav *nav, tr_vec3 point, float radius);
// The nearest place to `point` where the walker can stand; if `from` is not NULL, the nearest that
// it can reach from there. False if there is none.
bool tr_nav_nearest(const tr_nav *nav, tr_vec3 point, float radius, const tr_vec3 *from,
                    tr_vec3 *nearest);

// The points belong to the nav, and last until its next search.
typedef struct tr_nav_path {
    const tr_vec3 *points; // the start, the turns and the end
    size_t count;          // 2 or more; 0 if there is no way
    float length;          // seen from above
} tr_nav_path;

// A taut path at any angle. A goal that is too near to a wall is moved away from it.
tr_nav_path tr_nav_find_path(tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius);
// The same, ending as soon as it is within `range` of `to`, which may be solid or walled in.
tr_nav_path tr_nav_find_path_near(tr_nav *nav, tr_vec3 from, tr_vec3 to, float range, float radius);

TR_API_END
#endif
