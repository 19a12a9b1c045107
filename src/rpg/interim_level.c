// Interim: flat floors and plain walls, until src/level/ is merged into this branch.
#include "asset/phrase.h"
#include "core/memory.h"

#include <string.h>
#include <troupe/level.h>

const tr_level_cell *tr_level_cell_at(const tr_level *level, int column, int row) {
    static const tr_level_cell outside = {.kind = TR_CELL_VOID};
    const tr_tiled_area a = level->area;
    column -= a.column, row -= a.row;
    if (column < 0 || row < 0 || column >= a.columns || row >= a.rows) return &outside;
    return &level->cells[row * a.columns + column];
}

bool tr_level_object_is(const tr_level_object *object, const char *class_name) {
    return tr_same_word(object->class_name, class_name);
}

tr_level *tr_level_create(const tr_level_def *def, const tr_prefabs *prefabs, tr_error *error) {
    (void)prefabs, (void)error;
    const size_t count = (size_t)def->area.columns * (size_t)def->area.rows;
    tr_level *level = TR_NEW(tr_level);
    tr_level_cell *cells = tr_allocate(count, sizeof *cells);
    tr_level_object *objects = tr_allocate(def->object_count, sizeof *objects);
    memcpy(cells, def->cells, count * sizeof *cells);
    *level = (tr_level){def->area,
                        1,
                        cells,
                        tr_allocate(count, sizeof(tr_nav_floor)),
                        objects,
                        def->object_count,
                        .lighting = def->lighting};
    for (size_t i = 0; i < count; i++)
        if (!tr_cell_is_solid(&cells[i]) && (i <= count / 2 || level->start.x == 0))
            level->start = tr_v3((float)((int)i % def->area.columns + def->area.column) + 0.5f, 0,
                                 (float)(int)((int)i / def->area.columns + def->area.row) + 0.5f);
    for (size_t i = def->object_count; i-- > 0;) {
        objects[i] = def->objects[i];
        if (!objects[i].name) objects[i].name = "";
        if (tr_level_object_is(&objects[i], "spawn")) level->start = objects[i].position;
    }
    return level;
}

tr_level *tr_level_from_map(const tr_tiled_map *map, const tr_prefabs *prefabs, tr_error *error) {
    const tr_tiled_area a = map->area;
    tr_level_cell *cells = tr_allocate((size_t)a.columns * (size_t)a.rows, sizeof *cells);
    tr_level_object *objects = tr_allocate(map->object_count, sizeof *objects);
    for (size_t l = 0; l < map->layer_count; l++)
        for (int i = 0; i < a.columns * a.rows; i++) {
            const tr_tiled_layer *layer = &map->layers[l];
            const uint32_t tile =
                tr_tiled_cell_at(layer, a.column + i % a.columns, a.row + i / a.columns).tile;
            const tr_tiled_property *solid =
                tile ? tr_tiled_find(&map->tiles[tile - 1].properties, "solid") : NULL;
            if (tile && (tr_same_word(layer->name, "walls") ||
                         tr_same_word(layer->name, "collision") || (solid && solid->number != 0)))
                cells[i].kind = TR_CELL_WALL;
        }
    for (size_t i = 0; i < map->object_count; i++) {
        const tr_tiled_object *o = &map->objects[i];
        objects[i] = (tr_level_object){o->id,
                                       o->name,
                                       o->class_name,
                                       {o->center.x, 0, o->center.y},
                                       o->size,
                                       .properties = o->properties,
                                       .source = o->source};
    }
    tr_level *level = tr_level_create(
        &(tr_level_def){"map", a, 1, cells, objects, .object_count = map->object_count}, prefabs,
        error);
    free(cells);
    free(objects);
    return level;
}

void tr_level_destroy(tr_level *level) {
    if (!level) return;
    free((void *)level->cells);
    free((void *)level->floors);
    free((void *)level->objects);
    free(level);
}

tr_nav *tr_level_nav(const tr_level *level, float max_radius) {
    const tr_tiled_area a = level->area;
    bool *solid = tr_allocate((size_t)a.columns * (size_t)a.rows, sizeof *solid);
    for (int i = 0; i < a.columns * a.rows; i++) solid[i] = tr_cell_is_solid(&level->cells[i]);
    tr_nav *nav = tr_nav_create(&(tr_nav_def){
        a.columns, a.rows, 1, {(float)a.column, (float)a.row}, solid, .max_radius = max_radius});
    free(solid);
    return nav;
}

void tr_level_build(tr_world *world, const tr_level *level, int wall_layer) {
    const tr_tiled_area a = level->area;
    tr_node_create(world, &(tr_node_def){.shape = TR_PLANE,
                                         .size = {600, 1, 600},
                                         .color = TR_RGB(0x86ad50),
                                         .no_shadow = true});
    for (int i = 0; i < a.columns * a.rows; i++)
        if (level->cells[i].kind == TR_CELL_WALL || level->cells[i].kind == TR_CELL_BLOCKED)
            tr_node_create(
                world, &(tr_node_def){.layer = wall_layer,
                                      .shape = TR_BOX,
                                      .size = {1, 1, 1},
                                      .color = TR_RGB(0x9a9488),
                                      .position = {(float)(a.column + i % a.columns) + 0.5f, 0.5f,
                                                   (float)(int)(a.row + i / a.columns) + 0.5f}});
}
