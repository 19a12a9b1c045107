// Making a nav, its doors and its ground.
#include "nav/grid.h"

#include "core/memory.h"
#include "core/require.h"
#include "nav/planner.h"

#include <string.h>

#define DEFAULT_STEP_HEIGHT 0.5f
#define DEFAULT_WALL_HEIGHT 3.0f

// Copies an array that has no border, unless it is NULL, into one that has.
static void *with_border(const tr_nav *nav, const void *cells, size_t size) {
    if (!cells) return NULL;
    char *copy = tr_allocate((size_t)nav->cell_count, size);
    const size_t row_size = (size_t)nav->columns * size;
    for (int row = 0; row < nav->rows; row++)
        memcpy(copy + (size_t)tr_grid_index(nav, 0, row) * size,
               (const char *)cells + (size_t)row * row_size, row_size);
    return copy;
}

static bool *walled_in(const tr_nav *nav, const bool *cells) {
    bool *solid = cells ? with_border(nav, cells, sizeof *cells)
                        : tr_allocate((size_t)nav->cell_count, sizeof *solid);
    for (int column = -1; column <= nav->columns; column++)
        solid[tr_grid_index(nav, column, -1)] = solid[tr_grid_index(nav, column, nav->rows)] = true;
    for (int row = 0; row < nav->rows; row++)
        solid[tr_grid_index(nav, -1, row)] = solid[tr_grid_index(nav, nav->columns, row)] = true;
    return solid;
}

static tr_range heights_of(const tr_nav_def *def) {
    const int count = def->columns * def->rows;
    tr_range ground = {0, 0};
    float wall = DEFAULT_WALL_HEIGHT;
    for (int i = 0; def->floors && i < count; i++)
        for (size_t corner = 0; corner < TR_COUNT(def->floors->corners); corner++) {
            ground.min = tr_min(ground.min, def->floors[i].corners[corner]);
            ground.max = tr_max(ground.max, def->floors[i].corners[corner]);
        }
    for (int i = 0; def->wall_heights && i < count; i++) wall = tr_max(wall, def->wall_heights[i]);
    return (tr_range){ground.min, ground.max + wall};
}

tr_nav *tr_nav_create(const tr_nav_def *def) {
    TR_REQUIRE(def->columns > 0 && def->columns <= TR_NAV_MAX_SIDE && def->rows > 0 &&
                   def->rows <= TR_NAV_MAX_SIDE,
               "columns and rows go from 1 to TR_NAV_MAX_SIDE");
    TR_REQUIRE(def->cell_size >= 0 && def->step_height >= 0,
               "cell_size and step_height cannot be negative");
    tr_nav *nav = TR_NEW(tr_nav);
    *nav = (tr_nav){.columns = def->columns,
                    .rows = def->rows,
                    .stride = def->columns + 2,
                    .cell_count = (def->columns + 2) * (def->rows + 2),
                    .cell_size = def->cell_size > 0 ? def->cell_size : 1,
                    .step_height = def->step_height > 0 ? def->step_height : DEFAULT_STEP_HEIGHT,
                    .origin = def->origin,
                    .heights = heights_of(def)};
    for (int heading = 0; heading < TR_HEADINGS; heading++)
        nav->offsets[heading] = tr_heading_y[heading] * nav->stride + tr_heading_x[heading];
    nav->solid = walled_in(nav, def->solid);
    nav->floors = with_border(nav, def->floors, sizeof *def->floors);
    nav->wall_heights = with_border(nav, def->wall_heights, sizeof *def->wall_heights);
    const int widest = tr_lattice_width(nav, def->max_radius);
    while (nav->lattice_count < widest) tr_lattice_add(nav);
    nav->planner = tr_planner_create(nav);
    return nav;
}

void tr_nav_destroy(tr_nav *nav) {
    if (!nav) return;
    tr_planner_destroy(nav->planner);
    for (int i = 0; i < nav->lattice_count; i++) tr_lattice_free(&nav->lattices[i]);
    free(nav->solid);
    free(nav->floors);
    free(nav->wall_heights);
    free(nav);
}

bool tr_nav_solid(const tr_nav *nav, tr_vec3 point) {
    return nav->solid[tr_grid_cell(nav, tr_grid_from_world(nav, point))];
}

void tr_nav_set_all_solid(tr_nav *nav, const tr_vec3 *points, size_t count, bool solid) {
    tr_cells changed = {.left = nav->columns, .top = nav->rows, .right = -1, .bottom = -1};
    for (size_t i = 0; i < count; i++) {
        const int cell = tr_grid_cell(nav, tr_grid_from_world(nav, points[i]));
        if (!cell || nav->solid[cell] == solid) continue;
        nav->solid[cell] = solid;
        nav->revision++;
        const int column = tr_grid_column(nav, cell), row = tr_grid_row(nav, cell);
        if (column < changed.left) changed.left = column;
        if (column > changed.right) changed.right = column;
        if (row < changed.top) changed.top = row;
        if (row > changed.bottom) changed.bottom = row;
    }
    for (int i = 0; changed.right >= 0 && i < nav->lattice_count; i++)
        tr_lattice_mend(nav, &nav->lattices[i], changed);
}

void tr_nav_set_solid(tr_nav *nav, tr_vec3 point, bool solid) {
    tr_nav_set_all_solid(nav, &point, 1, solid);
}

float tr_nav_cell_size(const tr_nav *nav) { return nav->cell_size; }

uint32_t tr_nav_revision(const tr_nav *nav) { return nav->revision; }

float tr_grid_floor(const tr_nav *nav, int column, int row, tr_vec2 point) {
    if (!nav->floors) return 0;
    const float *corners = nav->floors[tr_grid_index(nav, column, row)].corners;
    const float u = tr_clamp(point.x - (float)column, 0, 1);
    const float v = tr_clamp(point.y - (float)row, 0, 1);
    return tr_lerp(tr_lerp(corners[0], corners[1], u), tr_lerp(corners[2], corners[3], u), v);
}

float tr_grid_wall(const tr_nav *nav, int index) {
    return nav->wall_heights ? nav->wall_heights[index] : DEFAULT_WALL_HEIGHT;
}

static float ground_at(const tr_nav *nav, tr_vec2 point) {
    const tr_cells nearest = tr_grid_cells(nav, point, point);
    return tr_grid_floor(nav, nearest.left, nearest.top, point);
}

float tr_nav_height(const tr_nav *nav, tr_vec3 point) {
    return ground_at(nav, tr_grid_from_world(nav, point));
}

tr_vec3 tr_grid_to_world(const tr_nav *nav, tr_vec2 point) {
    return tr_v3(nav->origin.x + point.x * nav->cell_size, ground_at(nav, point),
                 nav->origin.y + point.y * nav->cell_size);
}
