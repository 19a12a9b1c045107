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
    TR_MAX_COVER = 16,           // to a cell
};

// Only a floor or a ramp can be walked on.
typedef enum tr_cell_kind {
    TR_CELL_FLOOR,
    TR_CELL_RAMP, // a row of them slopes from the floor at one end to the floor at the other
    TR_CELL_WALL,
    TR_CELL_BLOCKED, // drawn as a floor: under a tree, say
    TR_CELL_VOID,    // no part of the level
} tr_cell_kind;

// How a cell is drawn. It changes nothing for a walker.
typedef enum tr_cell_form {
    TR_AS_USUAL,
    TR_AS_WATER,  // a floor whose surface is at its height
    TR_AS_BRIDGE, // a floor of planks, over water
    TR_AS_CLIFF,  // a wall of rock; the cell's colour and texture are those of its top
    TR_AS_PILLAR, // a wall
} tr_cell_form;

// Small things that are strewn over a floor or the top of a cliff.
typedef struct tr_cover {
    const char *name; // one of tr_cover_names, which are part of the ground's mesh, or a prefab
    float density;    // how many to a cell, on average; by default, what suits it
    tr_color color;   // likewise
} tr_cover;

extern const char *const tr_cover_names[]; // closed by NULL

typedef struct tr_level_cell {
    tr_cell_kind kind;
    float height;        // of its floor, or of a wall's foot
    float wall_height;   // default 3
    tr_color color;      // of its floor or wall; default grey stone
    const char *texture; // a generated pattern; the default suits the colour
    const char *prefab;  // stands in its middle
    tr_cell_form form;
    tr_cover cover;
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

typedef enum tr_weather_kind {
    TR_LEAVES,
    TR_POLLEN,
    TR_FIREFLIES,
    TR_SNOW,
    TR_EMBERS,
    TR_DUST,
} tr_weather_kind;

// Particles that drift round what the camera looks at. Zero means what is usual for the kind.
typedef struct tr_weather {
    tr_weather_kind kind;
    tr_color color;
    float amount, size; // times the usual
    tr_vec2 wind;       // metres a second, in x and z
} tr_weather;

typedef struct tr_prefab_list {
    const char *const *items;
    size_t count;
} tr_prefab_list;

// The land beyond a level's edge. Left all zeros, it is wooded hills, or rock round a dungeon.
typedef struct tr_surroundings {
    tr_color color;
    const char *texture;           // default "grass"
    tr_prefab_list low, tall, far; // by the edge; where they cannot hide the hero; in the distance
    float hills;                   // metres
    tr_color water;                // if it is set, the level is an island
    float drop;                    // metres that they lie below the level
} tr_surroundings;

// All that belongs to no cell. Its lists and texts must last until the level is built.
typedef struct tr_level_look {
    tr_sky sky; // each part that is set replaces that of the lighting
    struct {
        const tr_weather *items;
        size_t count;
    } weather;
    tr_surroundings surroundings;
    tr_color rock;   // of cliffs and banks, and round a dungeon
    tr_color trim;   // of the caps of walls, and of pillars; by default, paler than each wall
    tr_vec2 current; // of its water: metres a second, in x and z
} tr_level_look;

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
    tr_level_look look; // all zeros, for the caller to change before building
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
