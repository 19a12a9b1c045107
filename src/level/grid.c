#include "level/grid.h"

#include "core/hash.h"

enum { FURTHEST = 100000 }; // column or row, past which floats are too coarse to walk on

int tr_cell_holding(tr_tiled_area area, float column, float row) {
    if (!(fabsf(column) <= FURTHEST && fabsf(row) <= FURTHEST)) return -1;
    return tr_cell_number(area, (int)floorf(column), (int)floorf(row));
}

static bool is_near(int first, int count) {
    return first >= -FURTHEST && first <= FURTHEST - count;
}

bool tr_area_fits(tr_tiled_area area, const char *name, tr_error *error) {
    if (area.columns <= 0 || area.rows <= 0)
        return tr_fail_at(error, name, 0, "has no cells; paint some tiles");
    if (area.columns > TR_NAV_MAX_SIDE || area.rows > TR_NAV_MAX_SIDE ||
        tr_cell_count(area) > TR_MAX_LEVEL_CELLS)
        return tr_fail_at(error, name, 0,
                          "is %d by %d cells, past the limit of %d a side and %d in all; split it",
                          area.columns, area.rows, TR_NAV_MAX_SIDE, TR_MAX_LEVEL_CELLS);
    return (is_near(area.column, area.columns) && is_near(area.row, area.rows)) ||
           tr_fail_at(error, name, 0, "lies over %d cells from the origin; move it nearer",
                      FURTHEST);
}

int tr_flood(tr_tiled_area area, int *list, int count, bool *marks, tr_flows *flows,
             const void *context) {
    for (int i = 0; i < count; i++)
        for (int side = 0; side < TR_SIDES; side++) {
            const int next = tr_cell_beyond(area, list[i], side);
            if (next < 0 || marks[next] || !flows(context, list[i], side, next)) continue;
            marks[next] = true;
            list[count++] = next;
        }
    return count;
}

tr_vec3 tr_cell_middle(const tr_level *level, int cell) {
    const float *corners = level->floors[cell].corners;
    return tr_v3(((float)tr_column_of(level->area, cell) + 0.5f) * level->cell_size,
                 (corners[0] + corners[3]) / 2,
                 ((float)tr_row_of(level->area, cell) + 0.5f) * level->cell_size);
}

tr_random tr_random_at(int column, int row) {
    return tr_random_seeded(
        tr_hash_int(tr_hash_int(TR_HASH_START, (uint64_t)column), (uint64_t)row));
}
