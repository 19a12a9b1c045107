// Turns a Tiled map's layers into cells, and its objects into metres.
#include "core/memory.h"
#include "level/grid.h"
#include "level/properties.h"
#include "level/tiles.h"

typedef struct reading {
    const tr_tiled_map *map;
    const tr_prefabs *prefabs;
    tr_level_def def;
    tr_tile_traits *traits;
    tr_level_cell *cells; // void until a tile is laid on them
    tr_level_object *objects;
    bool has_ground; // some tile is a plain floor
} reading;

static bool read_settings(reading *self, tr_error *error) {
    static const char *const lightings[] = {"day", "dusk", "night", "dungeon", NULL};
    const tr_holder holder = {&self->map->properties, {"the map"}, error};
    int lighting = TR_DAY;
    if (!tr_property_number(&holder, "cell_size", (tr_range){0.1f, 100}, &self->def.cell_size) ||
        !tr_property_word(&holder, "lighting", lightings, &lighting))
        return false;
    self->def.lighting = (tr_lighting)lighting;
    return true;
}

// A tile that has a height of 0 or less, like water, or that has a prefab, is no wall.
static void lay_solid(tr_level_cell *cell, const tr_tile_traits *tile, bool shown) {
    if ((tile->prefab && tile->form != TR_AS_CLIFF) || tile->height <= 0 ||
        tile->form == TR_AS_WATER) {
        if (cell->kind != TR_CELL_WALL) cell->kind = TR_CELL_BLOCKED;
        return;
    }
    const bool plain = isnan(tile->height) && tile->color.a == 0 && !tile->texture && !tile->form;
    if (!shown && plain && cell->kind > TR_CELL_RAMP && cell->kind != TR_CELL_VOID) return;
    cell->kind = TR_CELL_WALL;
    cell->wall_height = isnan(tile->height) ? 0 : tile->height;
    cell->form = tile->form;
    cell->cover = tile->cover;
    cell->texture = tile->texture;
    cell->color = tile->color.a > 0              ? tile->color
                  : shown && tile->picture.a > 0 ? tile->picture
                                                 : tile->as_wall;
    cell->color.a = 1;
}

static bool is_blue(tr_color color) { return color.b > 1.3f * color.r && color.b > 0.9f * color.g; }

// A tile that stands for a prefab shows the floor under it, unless it has a colour.
static void paint(tr_level_cell *cell, const tr_tile_traits *tile) {
    if (tile->prefab && tile->color.a == 0) return;
    const tr_color color = tile->color.a > 0   ? tile->color
                           : tile->has_picture ? tile->picture
                                               : tile->as_floor;
    if (color.a <= 0) return;
    if (color.a > 0.5f || tile->texture) {
        cell->texture = tile->texture;
        cell->cover = tile->cover;
        cell->form = !tile->form && is_blue(color) && tile->solid && tile->height <= 0 ? TR_AS_WATER
                                                                                       : tile->form;
    }
    cell->color = cell->color.a > 0 ? tr_color_mix(cell->color, color, color.a) : color;
    cell->color.a = 1;
}

static void lay_layer(reading *self, const tr_tiled_layer *layer) {
    const bool is_collision = tr_same_word(layer->name, "collision");
    const bool blocks = is_collision || tr_same_word(layer->name, "walls");
    const bool shown = layer->visible && !is_collision;
    for (int i = 0; i < tr_cell_count(layer->area); i++) {
        const int number =
            tr_cell_number(self->def.area, tr_column_of(layer->area, i), tr_row_of(layer->area, i));
        if (!layer->cells[i].tile || number < 0) continue;
        const tr_tile_traits *tile = &self->traits[layer->cells[i].tile - 1];
        tr_level_cell *cell = &self->cells[number];
        const bool solid = blocks || tile->solid;
        if (solid) lay_solid(cell, tile, shown);
        const bool spans = !solid && tile->form == TR_AS_BRIDGE && cell->form == TR_AS_WATER;
        if (cell->kind == TR_CELL_VOID || spans) cell->kind = TR_CELL_FLOOR;
        if (tile->ramp && cell->kind == TR_CELL_FLOOR) cell->kind = TR_CELL_RAMP;
        if (solid && tile->form != TR_AS_WATER ? tile->height < 0 : !isnan(tile->height))
            cell->height = tile->height;
        if (tile->prefab) cell->prefab = tile->prefab;
        if (shown && cell->kind != TR_CELL_WALL) paint(cell, tile);
        if (shown && tile->cover.name) cell->cover = tile->cover;
        self->has_ground |= !solid && !tile->prefab;
    }
}

static tr_level_cell *cell_under(const reading *self, tr_vec2 point) {
    const int cell = tr_cell_holding(self->def.area, point.x, point.y);
    return cell < 0 ? NULL : &self->cells[cell];
}

static bool is_empty(const void *cells, int cell __attribute__((unused)),
                     int side __attribute__((unused)), int next) {
    return ((const tr_level_cell *)cells)[next].kind == TR_CELL_VOID;
}

// Marks the empty cells that reach the map's edge.
static void mark_outside(const reading *self, bool *outside) {
    const tr_tiled_area area = self->def.area;
    int *list = tr_allocate((size_t)tr_cell_count(area), sizeof *list), count = 0;
    for (int cell = 0; cell < tr_cell_count(area); cell++) {
        for (int side = 0; side < TR_SIDES && self->cells[cell].kind == TR_CELL_VOID; side++)
            outside[cell] |= tr_cell_beyond(area, cell, side) < 0;
        if (outside[cell]) list[count++] = cell;
    }
    tr_flood(area, list, count, outside, is_empty, self->cells);
    free(list);
}

// Empty cells are floor, but for those round a map that has drawn a shape of its own.
static void fill_empty_cells(reading *self) {
    const int count = tr_cell_count(self->def.area);
    bool *outside = tr_allocate((size_t)count, sizeof *outside);
    if (self->has_ground || self->map->infinite) mark_outside(self, outside);
    bool has_shape = false;
    for (int cell = 0; cell < count; cell++) {
        const tr_cell_kind kind = self->cells[cell].kind;
        has_shape |= !outside[cell] && (kind <= TR_CELL_RAMP || kind == TR_CELL_VOID);
    }
    for (size_t i = 0; i < self->map->object_count; i++) {
        const tr_level_cell *cell = cell_under(self, self->map->objects[i].center);
        if (cell && outside[cell - self->cells] && tr_level_object_is(&self->objects[i], "spawn"))
            has_shape = false;
    }
    for (tr_level_cell *cell = self->cells; cell < self->cells + count; cell++) {
        if (cell->kind == TR_CELL_VOID && !(has_shape && outside[cell - self->cells]))
            cell->kind = TR_CELL_FLOOR;
        if (cell->color.a == 0) cell->color = tr_bare_color(self->def.lighting);
    }
    free(outside);
}

static bool is_wall(const reading *self, tr_vec2 point, float down) {
    const tr_level_cell *cell = cell_under(self, (tr_vec2){point.x, point.y + down});
    return cell && cell->kind == TR_CELL_WALL;
}

static bool read_light(const tr_holder *holder, tr_light *light) {
    return tr_property_color(holder, "color", &light->color) &&
           tr_property_number(holder, "range", (tr_range){0, 1000}, &light->range) &&
           tr_property_number(holder, "strength", (tr_range){0, 100}, &light->strength);
}

static bool read_object(const reading *self, const tr_tiled_object *from, tr_level_object *object,
                        tr_error *error) {
    static const char *const facings[] = {"south", "east", "north", "west", NULL};
    const float size = self->def.cell_size;
    *object = (tr_level_object){.id = from->id,
                                .name = from->name,
                                .class_name = from->class_name,
                                .position = {from->center.x * size, 0, from->center.y * size},
                                .size = {from->size.x * size, from->size.y * size},
                                .facing = 0 - from->rotation,
                                .properties = from->properties,
                                .source = from->source};
    tr_holder holder = {.properties = &from->properties, .error = error};
    tr_writer name = tr_writer_on(holder.name.text, sizeof holder.name.text);
    tr_write(&name, "object %d", from->id);

    int quarter = -1;
    if (tr_level_object_is(object, "door") && from->rotation == 0 &&
        is_wall(self, from->center, -1) && is_wall(self, from->center, 1))
        quarter = TR_EAST;
    if (!tr_property_word(&holder, "facing", facings, &quarter)) return false;
    if (quarter >= 0) object->facing = 90 * (float)quarter;
    if (!tr_object_prefab(object)) return true;
    return tr_property_prefab(&holder, self->prefabs, &object->prefab) &&
           (!tr_level_object_is(object, "light") || read_light(&holder, &object->light));
}

// A prop blocks the cell under its middle, unless it says otherwise. A light does if it says so.
static bool block_under(const reading *self, size_t index, tr_error *error) {
    const tr_level_object *object = &self->objects[index];
    if (!tr_object_prefab(object)) return true;
    bool solid = tr_level_object_is(object, "prop");
    if (!tr_property_flag(&(tr_holder){&object->properties, {"an object"}, error}, "solid", &solid))
        return false;
    tr_level_cell *cell = cell_under(self, self->map->objects[index].center);
    if (solid && cell && cell->kind == TR_CELL_FLOOR) cell->kind = TR_CELL_BLOCKED;
    return true;
}

static bool read_map(reading *self, tr_error *error) {
    const tr_tiled_map *map = self->map;
    if (!read_settings(self, error) ||
        !tr_tile_traits_read(map, self->prefabs, self->def.lighting, self->traits, error))
        return false;
    for (int cell = 0; cell < tr_cell_count(map->area); cell++)
        self->cells[cell].kind = TR_CELL_VOID;
    for (size_t i = 0; i < map->layer_count; i++) lay_layer(self, &map->layers[i]);
    for (size_t i = 0; i < map->object_count; i++)
        if (!read_object(self, &map->objects[i], &self->objects[i], error)) return false;
    fill_empty_cells(self);
    for (size_t i = 0; i < map->object_count; i++)
        if (!block_under(self, i, error)) return false;
    return true;
}

tr_level *tr_level_from_map(const tr_tiled_map *map, const tr_prefabs *prefabs, tr_error *error) {
    if (!tr_area_fits(map->area, map->source.file, error)) return NULL;
    reading self = {
        .map = map,
        .prefabs = prefabs,
        .traits = tr_allocate(map->tile_count, sizeof(tr_tile_traits)),
        .cells = tr_allocate((size_t)tr_cell_count(map->area), sizeof(tr_level_cell)),
        .objects = tr_allocate(map->object_count, sizeof(tr_level_object)),
    };
    self.def = (tr_level_def){.name = map->source.file,
                              .area = map->area,
                              .cell_size = 1,
                              .cells = self.cells,
                              .objects = self.objects,
                              .object_count = map->object_count};
    const bool read = read_map(&self, error);
    tr_level *level = read ? tr_level_adopt(&self.def, self.cells, prefabs, error) : NULL;
    free(self.traits);
    if (!read) free(self.cells);
    free(self.objects);
    return level;
}
