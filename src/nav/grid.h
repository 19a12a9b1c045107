// A nav's insides. Space here is in cells: x and y of a tr_vec2 are a column and a row, and cell
// c, r covers c to c + 1 and r to r + 1.
#ifndef TR_NAV_GRID_H
#define TR_NAV_GRID_H

#include <troupe/nav.h>

// Round the compass: 0 is +x, 2 is +z, 4 is -x, 6 is -z, and the odd ones lie between.
enum { TR_HEADINGS = 8 };
enum { TR_EAST = 0, TR_SOUTH = 2, TR_WEST = 4, TR_NORTH = 6 };
static const int tr_heading_x[TR_HEADINGS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int tr_heading_y[TR_HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};

// A disc may sink this far into a wall and count as touching it. It covers rounding.
#define TR_SKIN (1.0f / 512)

// Columns and rows, both ends included.
typedef struct tr_cells {
    int left, top, right, bottom;
} tr_cells;

// Where a walker of one width can go. It is taken as a square of cells, and a spot is a place for
// that square, named by the index of its least cell. At width 1, spots are cells.
typedef struct tr_lattice {
    int width;
    bool *fits; // for each spot: the square holds no solid cell and no cliff
    // For each spot, a bit for each heading in which it can step. A diagonal step needs all four
    // straight steps round the corner that it crosses. Steps go both ways.
    uint8_t *moves;
    struct tr_regions *regions;
    struct tr_runs *runs; // for each spot
    struct tr_dead_ends *dead_ends;
} tr_lattice;

// Arrays by cell or spot have a solid border of one cell, and are indexed with tr_grid_index.
struct tr_nav {
    int columns, rows;
    int stride, cell_count;   // with the border
    int offsets[TR_HEADINGS]; // from an index to its neighbours'
    float cell_size, step_height;
    tr_vec2 origin;
    uint32_t revision;

    bool *solid;
    tr_nav_floor *floors; // NULL if the ground is flat
    float *wall_heights;  // NULL if all are the default
    tr_range heights;     // of all floors and walls

    int lattice_count;
    tr_lattice lattices[TR_NAV_MAX_WIDTH]; // by width, from 1
    struct tr_planner *planner;
};

// From -1 to `columns`, and from -1 to `rows`.
static inline int tr_grid_index(const tr_nav *nav, int column, int row) {
    return (row + 1) * nav->stride + column + 1;
}
static inline int tr_grid_column(const tr_nav *nav, int index) { return index % nav->stride - 1; }
static inline int tr_grid_row(const tr_nav *nav, int index) { return index / nav->stride - 1; }
static inline bool tr_grid_holds(const tr_nav *nav, int column, int row) {
    return column >= 0 && row >= 0 && column < nav->columns && row < nav->rows;
}

// The cell that holds a point, or 0, which is in the border, if it is outside.
static inline int tr_grid_cell(const tr_nav *nav, tr_vec2 point) {
    const bool inside =
        point.x >= 0 && point.y >= 0 && point.x < (float)nav->columns && point.y < (float)nav->rows;
    return inside ? tr_grid_index(nav, (int)point.x, (int)point.y) : 0;
}
// The cells of the grid that lie in a box, or the nearest if none does.
static inline tr_cells tr_grid_cells(const tr_nav *nav, tr_vec2 least, tr_vec2 most) {
    const float right = (float)nav->columns - 1, bottom = (float)nav->rows - 1;
    return (tr_cells){(int)tr_clamp(least.x, 0, right), (int)tr_clamp(least.y, 0, bottom),
                      (int)tr_clamp(most.x, 0, right), (int)tr_clamp(most.y, 0, bottom)};
}

static inline float tr_grid_distance(tr_vec2 a, tr_vec2 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
static inline tr_vec2 tr_grid_from_world(const tr_nav *nav, tr_vec3 point) {
    return (tr_vec2){(point.x - nav->origin.x) / nav->cell_size,
                     (point.z - nav->origin.y) / nav->cell_size};
}
tr_vec3 tr_grid_to_world(const tr_nav *nav, tr_vec2 point); // on the ground
// The height of a cell's floor at a point, and of its wall over that, were it solid.
float tr_grid_floor(const tr_nav *nav, int column, int row, tr_vec2 point);
float tr_grid_wall(const tr_nav *nav, int index);

// Makes the lattice of the next width.
void tr_lattice_add(tr_nav *nav);
void tr_lattice_free(tr_lattice *lattice);
// Brings a lattice up to date with changes within an area. Narrower ones must be done first.
void tr_lattice_mend(const tr_nav *nav, tr_lattice *lattice, tr_cells changed);
// How many cells wide a walker counts as.
int tr_lattice_width(const tr_nav *nav, float radius);
// The lattice for a radius in metres.
const tr_lattice *tr_lattice_for(const tr_nav *nav, float radius);
// The nearest spot whose square covers the point, or 0, which is in the border, if there is none.
int tr_lattice_spot(const tr_nav *nav, const tr_lattice *lattice, tr_vec2 point);
static inline tr_vec2 tr_lattice_center(const tr_nav *nav, const tr_lattice *lattice, int spot) {
    const float half = (float)lattice->width / 2;
    return (tr_vec2){(float)tr_grid_column(nav, spot) + half, (float)tr_grid_row(nav, spot) + half};
}

#endif
