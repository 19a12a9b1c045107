// A nav's insides. Space here is in cells: x and y of a tr_vec2 are a column and a row, and cell
// c, r covers c to c + 1 and r to r + 1.
#ifndef TR_NAV_GRID_H
#define TR_NAV_GRID_H

#include <troupe/nav.h>

// Round the compass: 0 is +x, 2 is +z, 4 is -x, 6 is -z, and the odd ones lie between.
enum { TR_HEADINGS = 8 };
static const int tr_heading_x[TR_HEADINGS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int tr_heading_y[TR_HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};

// Where a walker of one width can go. It is taken as a square of cells, and a spot is a place for
// that square, named by the index of its least cell. At width 1, spots are cells.
typedef struct tr_lattice {
    int width;
    bool *fits; // for each spot: the square holds no solid cell and no cliff
    // For each spot, a bit for each heading in which it can step. A diagonal step needs all four
    // straight steps round the corner that it crosses. Steps go both ways.
    uint8_t *moves;
    struct tr_regions *regions;
    struct tr_jumps *jumps;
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

    int lattice_count;
    tr_lattice lattices[TR_NAV_MAX_WIDTH]; // by width, from 1
    struct tr_search *search;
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

static inline tr_vec2 tr_grid_from_world(const tr_nav *nav, tr_vec3 point) {
    return (tr_vec2){(point.x - nav->origin.x) / nav->cell_size,
                     (point.z - nav->origin.y) / nav->cell_size};
}
tr_vec3 tr_grid_to_world(const tr_nav *nav, tr_vec2 point); // on the ground

// The lattice for a radius in metres.
const tr_lattice *tr_lattice_for(const tr_nav *nav, float radius);
// The nearest spot whose square covers the point, or 0, which is in the border, if there is none.
int tr_lattice_spot(const tr_nav *nav, const tr_lattice *lattice, tr_vec2 point);
static inline tr_vec2 tr_lattice_center(const tr_nav *nav, const tr_lattice *lattice, int spot) {
    const float half = (float)lattice->width / 2;
    return (tr_vec2){(float)tr_grid_column(nav, spot) + half, (float)tr_grid_row(nav, spot) + half};
}

#endif
