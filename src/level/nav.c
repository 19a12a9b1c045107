#include "level/grid.h"

#include "core/memory.h"

tr_nav *tr_level_nav(const tr_level *level, float max_radius) {
    const size_t count = (size_t)tr_cell_count(level->area);
    bool *solid = tr_allocate(count, sizeof *solid);
    float *wall_heights = tr_allocate(count, sizeof *wall_heights);
    for (size_t cell = 0; cell < count; cell++) {
        solid[cell] = tr_cell_is_solid(&level->cells[cell]);
        wall_heights[cell] = level->cells[cell].wall_height;
    }
    tr_nav *nav = tr_nav_create(&(tr_nav_def){
        .columns = level->area.columns,
        .rows = level->area.rows,
        .cell_size = level->cell_size,
        .origin = {(float)level->area.column * level->cell_size,
                   (float)level->area.row * level->cell_size},
        .solid = solid,
        .floors = level->floors,
        .wall_heights = wall_heights,
        .step_height = TR_STEP_HEIGHT,
        .max_radius = max_radius,
    });
    free(solid);
    free(wall_heights);
    return nav;
}
