// Covers the walls and raised floors with few boxes: each grows along its row, and then down.
#include "level/site.h"

// Of the box that a cell needs. A ramp's stops at its low end, to stay under its slope.
static float top_of(const tr_site *site, int column, int row) {
    const tr_level *level = site->level;
    const int cell = tr_cell_number(level->area, column, row);
    if (level->cells[cell].kind == TR_CELL_VOID) return -INFINITY;
    const float *corners = level->floors[cell].corners;
    return tr_min(corners[0], corners[3]) + level->cells[cell].wall_height;
}

static bool can_take(const tr_site *site, const bool *taken, tr_tiled_area strip, float top) {
    for (int column = strip.column; column < strip.column + strip.columns; column++) {
        const int cell = tr_cell_number(site->level->area, column, strip.row);
        if (cell < 0 || taken[cell] || top_of(site, column, strip.row) != top) return false;
    }
    return true;
}

static void add_box(const tr_site *site, tr_tiled_area cells, float top, int layer) {
    const float unit = site->level->cell_size, bottom = site->plan.lowest - TR_LEDGE;
    const tr_vec3 size = {(float)cells.columns * unit, top - bottom, (float)cells.rows * unit};
    const tr_vec3 corner = {(float)cells.column * unit, bottom, (float)cells.row * unit};
    tr_node_create(site->world, &(tr_node_def){.layer = layer,
                                               .position = tr_add(corner, tr_scale(size, 0.5f)),
                                               .collider = {.shape = TR_BOX, .size = size}});
}

void tr_site_add_colliders(const tr_site *site, int layer) {
    const tr_tiled_area area = site->level->area;
    bool *taken = tr_allocate((size_t)tr_cell_count(area), sizeof *taken);
    for (int cell = 0; cell < tr_cell_count(area); cell++) {
        tr_tiled_area box = {tr_column_of(area, cell), tr_row_of(area, cell), 1, 1};
        const float top = top_of(site, box.column, box.row);
        if (taken[cell] || top <= site->plan.lowest) continue;
        while (can_take(site, taken, (tr_tiled_area){box.column + box.columns, box.row, 1, 1}, top))
            box.columns++;
        while (can_take(site, taken,
                        (tr_tiled_area){box.column, box.row + box.rows, box.columns, 1}, top))
            box.rows++;
        for (int i = 0; i < tr_cell_count(box); i++)
            taken[tr_cell_number(area, tr_column_of(box, i), tr_row_of(box, i))] = true;
        add_box(site, box, top, layer);
    }
    free(taken);
}
