// A level is a grid of floors and walls with objects on it, from a Tiled map or from code. It is
// plain, checked data, which can be built into any number of worlds. Column c, row r covers x from
// c to c + 1 and z from r to r + 1, times the cell size. docs/maps.md has the rules.
#ifndef TROUPE_LEVEL_H
#define TROUPE_LEVEL_H

#include <troupe/nav.h>
#include <troupe/prefab.h>
#include <troupe/sky.h>
#include <troupe/tiled.h>

TR_API_BEGIN

enum {
    TR_MAX_LEVEL_CELLS = 1 << 20,
    TR_MAX_LEVEL_NODES = 500000, // in the prefabs of all its cells, props and lights
};

// Only a floor or a ramp can be walked on.
typedef enum tr_cell_kind {
    TR_CELL_FLOOR,
    TR_CELL_RAMP, // a row of them slopes from the floor at one end to the floor at the other
    TR_CELL_WALL,
    TR_CELL_BLOCKED, // drawn as a floor: under a tree, say
    TR_CELL_VOID,    // no part of the level
} tr_cell_kind;

typedef struct tr_level_cell {
    tr_cell_kind kind;
    float height;        // of its floor, or of a wall's foot
    float wall_height;   // default 3
    tr_color color;      // of its floor or wall; default grey stone
    const char *texture; // a generated pattern; the default suits the colour
    const char *prefab;  // stands in its middle
} tr_level_cell;

// The level builds those of the classes "prop" and "light". The rest are for the game.
typedef struct tr_level_object {
    int id;
    const char *name, *class_name; // never NULL in a level
    tr_vec3 position;              // of its middle; the level sets y to the ground's
    tr_vec2 size;                  // metres along its own x and z; 0 for a point
    float facing;                  // degrees about y: 0 faces +z, which is down the map
    const char *prefab;            // of a prop or a light; default "crate" or "torch"
    tr_light light;                // each part that is set replaces that of the prefab's lights
    tr_tiled_properties properties;
    tr_tiled_source source;
} tr_level_object;

typedef enum tr_lighting { TR_DAY, TR_DUSK, TR_NIGHT, TR_DUNGEON } tr_lighting;

// Its arrays are copied. Its texts and properties must outlive the level.
typedef struct tr_level_def {
    const char *name; // for errors
    tr_tiled_area area;
    float cell_size;            // default 1
    const tr_level_cell *cells; // row by row
    const tr_level_object *objects;
    size_t object_count;
    tr_lighting lighting;
} tr_level_def;

typedef struct tr_level {
    tr_tiled_area area;
    float cell_size;
    const tr_level_cell *cells; // row by row, with the defaults filled in
    const tr_nav_floor *floors; // likewise: the heights of each cell's corners
    const tr_level_object *objects;
    size_t object_count;
    tr_lighting lighting;
    // The first "spawn" object, or else the middle of the largest open region. It is in a free
    // cell.
    tr_vec3 start;
    float start_facing;
} tr_level;

// Both return NULL if a prefab is not in `prefabs`, a limit is passed, or no cell is free.
tr_level *tr_level_create(const tr_level_def *def, const tr_prefabs *prefabs, tr_error *error);
// The map must outlive the level. A bad property fails too.
tr_level *tr_level_from_map(const tr_tiled_map *map, const tr_prefabs *prefabs, tr_error *error);
void tr_level_destroy(tr_level *level); // NULL is harmless

// Outside the level, a void cell.
const tr_level_cell *tr_level_cell_at(const tr_level *level, int column, int row);
static inline bool tr_cell_is_solid(const tr_level_cell *cell) { return cell->kind > TR_CELL_RAMP; }
// In any letter case.
bool tr_level_object_is(const tr_level_object *object, const char *class_name);

// A new nav, for the caller to destroy. `max_radius` is as in tr_nav_def.
tr_nav *tr_level_nav(const tr_level *level, float max_radius);
// Sets the sky, and creates the floors, walls, prefabs, lights and surroundings as unnamed nodes,
// alike in every world. Walls and raised floors get box colliders on `wall_layer`. The world needs
// the prefabs that the level was made with.
void tr_level_build(tr_world *world, const tr_level *level, int wall_layer);

TR_API_END
#endif
