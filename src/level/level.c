// Checks a grid, and works out its defaults, slopes and the places of its objects.
#include "level/grid.h"

#include "core/require.h"
#include "scene/prefab/prefab.h"

typedef struct owner {
    tr_level level; // first, so that the one is found from the other
    tr_level_cell *cells;
    tr_nav_floor *floors;
    tr_level_object *objects;
    void *owned;
} owner;

const tr_level_cell *tr_level_cell_at(const tr_level *level, int column, int row) {
    static const tr_level_cell outside = {.kind = TR_CELL_VOID};
    const int cell = tr_cell_holding(level->area, (float)column, (float)row);
    return cell < 0 ? &outside : &level->cells[cell];
}

bool tr_level_object_is(const tr_level_object *object, const char *class_name) {
    return object->class_name && tr_same_word(object->class_name, class_name);
}

const char *tr_object_prefab(const tr_level_object *object) {
    const char *usual = tr_level_object_is(object, "prop")    ? "crate"
                        : tr_level_object_is(object, "light") ? "torch"
                                                              : NULL;
    return usual && object->prefab ? object->prefab : usual;
}

static const char *texture_for(const tr_level_cell *cell) {
    const tr_color color = cell->color;
    if (cell->kind == TR_CELL_WALL && cell->form != TR_AS_CLIFF) return "bricks";
    if (color.g > 1.04f * color.r && color.g > 1.15f * color.b) return "grass";
    const float high = tr_max(color.r, tr_max(color.g, color.b));
    const float low = tr_min(color.r, tr_min(color.g, color.b));
    return high - low < 0.24f * high && cell->form != TR_AS_CLIFF ? "stone" : "noise";
}

static void settle(tr_level_cell *cell) {
    TR_REQUIRE((unsigned)cell->kind <= TR_CELL_VOID, "no such kind of cell");
    TR_REQUIRE(fabsf(cell->height) <= TR_MAX_LEVEL_HEIGHT && cell->wall_height >= 0 &&
                   cell->wall_height <= TR_MAX_LEVEL_HEIGHT,
               "a cell's heights are at most 1,000 m, and a wall's is not below 0");
    TR_REQUIRE((unsigned)cell->form <= TR_AS_PILLAR, "no such form of cell");
    TR_REQUIRE(cell->cover.density >= 0 && cell->cover.density <= TR_MAX_COVER,
               "the density of cover is from 0 to TR_MAX_COVER");
    if ((cell->kind == TR_CELL_WALL) != (cell->form >= TR_AS_CLIFF)) cell->form = TR_AS_USUAL;
    if (cell->kind != TR_CELL_WALL) cell->wall_height = 0;
    if (cell->kind == TR_CELL_WALL && cell->wall_height == 0) cell->wall_height = TR_WALL_HEIGHT;
    if (cell->color.a <= 0) cell->color = (tr_color)TR_RGB(0xb5ac9c);
    if (!cell->texture) cell->texture = texture_for(cell);
}

static bool is_kind(const tr_level *level, int cell, tr_cell_kind kind) {
    return cell >= 0 && level->cells[cell].kind == kind;
}

// Slopes the row of ramps that starts at `first` and runs across `side`, if the floors at its ends
// differ. `lengths` holds that of the row which has sloped each cell, since the longer row wins.
static void slope_row(owner *self, int first, int side, int *lengths) {
    const tr_level *level = &self->level;
    const int before = tr_cell_beyond(level->area, first, (side + 2) % TR_SIDES);
    if (!is_kind(level, before, TR_CELL_FLOOR)) return;
    int length = 0, after = first;
    for (; is_kind(level, after, TR_CELL_RAMP); length++)
        after = tr_cell_beyond(level->area, after, side);
    if (!is_kind(level, after, TR_CELL_FLOOR)) return;
    const float from = level->cells[before].height, to = level->cells[after].height;
    for (int i = 0, cell = first; from != to && i < length; i++, cell += first - before) {
        if (lengths[cell] >= length) continue;
        lengths[cell] = length;
        float *corners = self->floors[cell].corners;
        const tr_side *back = tr_opposite(side), *front = &tr_sides[side];
        corners[back->left] = corners[back->right] = tr_lerp(from, to, (float)i / (float)length);
        corners[front->left] = corners[front->right] =
            tr_lerp(from, to, (float)(i + 1) / (float)length);
    }
}

static void lay_floors(owner *self) {
    const int count = tr_cell_count(self->level.area);
    bool has_ramps = false;
    for (int cell = 0; cell < count; cell++) {
        settle(&self->cells[cell]);
        const float height = self->cells[cell].height;
        has_ramps |= self->cells[cell].kind == TR_CELL_RAMP;
        self->floors[cell] = (tr_nav_floor){{height, height, height, height}};
    }
    if (!has_ramps) return;
    int *lengths = tr_allocate((size_t)count, sizeof *lengths);
    for (int cell = 0; cell < count; cell++)
        for (int side = TR_SOUTH; side <= TR_EAST && self->cells[cell].kind == TR_CELL_RAMP; side++)
            slope_row(self, cell, side, lengths);
    free(lengths);
}

static tr_level_object placed(const tr_level *level, tr_level_object object) {
    if (!object.name) object.name = "";
    if (!object.class_name) object.class_name = "";
    const float x = object.position.x / level->cell_size, z = object.position.z / level->cell_size;
    const int cell = tr_cell_holding(level->area, x, z);
    object.position.y = 0;
    if (cell < 0) return object;
    const float *corners = level->floors[cell].corners;
    object.position.y = corners[0] + (corners[1] - corners[0]) * (x - floorf(x)) +
                        (corners[2] - corners[0]) * (z - floorf(z));
    return object;
}

// `name` may be NULL. A prefab that is only the usual one need not be there.
static bool count_nodes(const tr_prefabs *prefabs, const char *name, bool needed, size_t *nodes,
                        tr_error *error) {
    const tr_tree *tree = name ? tr_prefabs_tree(prefabs, name) : NULL;
    if (name && needed && !tree) return tr_fail(error, "%s", tr_prefabs_lack(prefabs, name).text);
    if (name) *nodes += tree ? tree->nodes : 1;
    return *nodes <= TR_MAX_LEVEL_NODES ||
           tr_fail(error, "the prefabs come to over %d nodes; use fewer or simpler ones",
                   TR_MAX_LEVEL_NODES);
}

// Cover is thinned to fit, so its nodes do not count.
static bool check_cover(const tr_prefabs *prefabs, const char *name, tr_error *error) {
    return !name || tr_cover_kind(name) >= 0 ||
           count_nodes(prefabs, name, true, &(size_t){0}, error);
}

static bool check_prefabs(const tr_level_def *def, const char *name, const tr_prefabs *prefabs,
                          tr_error *error) {
    size_t nodes = 0;
    tr_error cause;
    const char *sound_cover = NULL;
    for (int cell = 0; cell < tr_cell_count(def->area); cell++) {
        const char *prefab = def->cells[cell].prefab, *cover = def->cells[cell].cover.name;
        if (!prefab && (!cover || cover == sound_cover)) continue;
        sound_cover = cover;
        if (!count_nodes(prefabs, prefab, true, &nodes, &cause) ||
            !check_cover(prefabs, cover, &cause))
            return tr_fail_at(error, name, 0, "column %d, row %d: %s",
                              tr_column_of(def->area, cell), tr_row_of(def->area, cell),
                              cause.text);
    }
    for (size_t i = 0; i < def->object_count; i++) {
        const tr_level_object *object = &def->objects[i];
        if (!count_nodes(prefabs, tr_object_prefab(object), object->prefab != NULL, &nodes, &cause))
            return tr_fail_at(error, name, object->source.line, "object %d: %s", object->id,
                              cause.text);
    }
    return true;
}

static const char *name_of(const tr_level_def *def) { return def->name ? def->name : "level"; }

tr_level *tr_level_adopt(const tr_level_def *def, void *owned, const tr_prefabs *prefabs,
                         tr_error *error) {
    TR_REQUIRE(def->cell_size >= 0, "a cell's size is not below 0");
    TR_REQUIRE((unsigned)def->lighting <= TR_DUNGEON, "no such lighting");
    const char *name = name_of(def);
    if (!tr_area_fits(def->area, name, error) || !check_prefabs(def, name, prefabs, error)) {
        free(owned);
        return NULL;
    }

    owner *self = TR_NEW(owner);
    self->cells = (tr_level_cell *)def->cells;
    self->owned = owned;
    self->floors = tr_allocate((size_t)tr_cell_count(def->area), sizeof *self->floors);
    self->objects = tr_allocate(def->object_count, sizeof *self->objects);
    self->level = (tr_level){.area = def->area,
                             .cell_size = def->cell_size > 0 ? def->cell_size : 1,
                             .cells = self->cells,
                             .floors = self->floors,
                             .objects = self->objects,
                             .object_count = def->object_count,
                             .lighting = def->lighting};
    lay_floors(self);
    for (size_t i = 0; i < def->object_count; i++)
        self->objects[i] = placed(&self->level, def->objects[i]);
    if (tr_level_find_start(&self->level)) return &self->level;
    tr_level_destroy(&self->level);
    tr_fail_at(error, name, 0, "every cell is solid; leave the hero a floor to stand on");
    return NULL;
}

tr_level *tr_level_create(const tr_level_def *def, const tr_prefabs *prefabs, tr_error *error) {
    TR_REQUIRE(def->cells, "a level needs cells");
    if (!tr_area_fits(def->area, name_of(def), error)) return NULL;
    const size_t count = (size_t)tr_cell_count(def->area);
    tr_level_def copy = *def;
    tr_level_cell *cells = tr_allocate(count, sizeof *cells);
    copy.cells = memcpy(cells, def->cells, count * sizeof *cells);
    return tr_level_adopt(&copy, cells, prefabs, error);
}

void tr_level_destroy(tr_level *level) {
    owner *self = (owner *)level;
    if (!self) return;
    free(self->owned);
    free(self->floors);
    free(self->objects);
    free(self);
}
