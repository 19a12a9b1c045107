// A level's cells by number and by side, for the files that make and build one.
#ifndef TR_LEVEL_GRID_H
#define TR_LEVEL_GRID_H

#include <string.h>
#include <troupe/level.h>

#define TR_WALL_HEIGHT 3.0f
#define TR_STEP_HEIGHT 0.5f // the most that a walker climbs
#define TR_FREEBOARD 0.3f   // how far water lies below its banks, by default
#define TR_MAX_LEVEL_HEIGHT 1000.0f

// A side of a cell. Seen from outside, it runs from the corner `left` to the corner `right`, which
// are numbered as in tr_nav_floor.
typedef struct tr_side {
    int columns, rows; // to the cell beyond it
    int left, right;
} tr_side;

// Each is to the right of the one before it.
enum { TR_SOUTH, TR_EAST, TR_NORTH, TR_WEST, TR_SIDES };
static const tr_side tr_sides[TR_SIDES] = {
    {0, 1, 2, 3}, {1, 0, 3, 1}, {0, -1, 1, 0}, {-1, 0, 0, 2}};

static inline const tr_side *tr_opposite(int side) { return &tr_sides[(side + 2) % TR_SIDES]; }

static inline int tr_cell_count(tr_tiled_area area) { return area.columns * area.rows; }

// Cells are numbered row by row. This is -1 outside the area.
static inline int tr_cell_number(tr_tiled_area area, int column, int row) {
    const int x = column - area.column, z = row - area.row;
    return x < 0 || z < 0 || x >= area.columns || z >= area.rows ? -1 : z * area.columns + x;
}

static inline int tr_column_of(tr_tiled_area area, int cell) {
    return area.column + cell % area.columns;
}
static inline int tr_row_of(tr_tiled_area area, int cell) { return area.row + cell / area.columns; }

static inline int tr_cell_beyond(tr_tiled_area area, int cell, int side) {
    return tr_cell_number(area, tr_column_of(area, cell) + tr_sides[side].columns,
                          tr_row_of(area, cell) + tr_sides[side].rows);
}

// The cell that holds a point given in cells, or -1.
int tr_cell_holding(tr_tiled_area area, float column, float row);
bool tr_area_fits(tr_tiled_area area, const char *name, tr_error *error);

// Whether a flood goes from a cell across one of its sides, to the cell `next`.
typedef bool tr_flows(const void *context, int cell, int side, int next);
// Marks and lists all that a flood reaches from the first `count` cells of the list, which must be
// marked. The list needs room for every cell. Returns its new length.
int tr_flood(tr_tiled_area area, int *list, int count, bool *marks, tr_flows *flows,
             const void *context);

// As tr_level_create, but it fills in the cells where they are, and keeps them. `owned`, which may
// be NULL, is freed with the level, or at once if there is none.
tr_level *tr_level_adopt(const tr_level_def *def, void *owned, const tr_prefabs *prefabs,
                         tr_error *error);
// The middle of a cell, on its floor.
tr_vec3 tr_cell_middle(const tr_level *level, int cell);
// Sets `start` and `start_facing`. False if no cell is free.
bool tr_level_find_start(tr_level *level);
// Numbers that belong to a place, whatever else the level holds.
tr_random tr_random_at(int column, int row);

static inline tr_color tr_shaded(tr_color color, float by) {
    return (tr_color){color.r * by, color.g * by, color.b * by, 1};
}

static inline tr_color tr_color_or(tr_color color, tr_color usual) {
    return color.a > 0 ? color : usual;
}

// Either may be NULL.
static inline bool tr_same_texture(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

// The place of a name in tr_cover_names, or -1.
int tr_cover_kind(const char *name);
// The name of what stands for an object. NULL if the object is for the game.
const char *tr_object_prefab(const tr_level_object *object);

#endif
