// A backdrop as data: a sky, faceted ground, water, and prefabs placed or scattered on it. Places
// on the ground are (x, z). docs/content.md has the format.
#ifndef TROUPE_SCENERY_H
#define TROUPE_SCENERY_H

#include <troupe/prefab.h>
#include <troupe/sky.h>

TR_API_BEGIN

enum { TR_MAX_TERRAIN_FACETS = 100000, TR_MAX_SCENERY_NODES = 100000 };

// All that is within `radius` of a point, or of a line through several.
typedef struct tr_area {
    const tr_vec2 *at;
    size_t at_count;
    float radius;
} tr_area;

// Brings an area to one height, which makes a hill, a hollow, a channel or a level place.
typedef struct tr_landform {
    tr_area area;
    float height;
    float fade;  // metres past the area in which it meets the ground around
    float rough; // metres of crags
    bool peak;   // its sides rise to a point or a ridge, and do not round off
} tr_landform;

// Colours the ground where all its conditions hold. One left zero always holds.
typedef struct tr_paint {
    tr_color color;
    tr_area area;
    tr_range height;
    tr_range slope; // degrees
    float patches;  // covers about a third, in patches this many metres across
    float stripes;  // covers half, in stripes this many metres wide that run along z
} tr_paint;

typedef struct tr_terrain {
    float reach;   // it spans this far each way from the origin
    tr_area focus; // facets grow with their distance from here
    float facet;   // the longest edge in the focus
    float hills;   // how far the ground rolls up and down
    float hill_size;
    tr_color color;
    float mottle;                 // how much facets differ in brightness
    const tr_landform *landforms; // each acts on the result of those before it
    size_t landform_count;
    const tr_paint *paints; // each covers those before it
    size_t paint_count;
} tr_terrain;

// Fills wherever the ground is below its level. It is opaque, and has no collider.
typedef struct tr_water {
    float level; // with no water in the file, below any ground
    tr_color shallow, deep, foam;
    float depth;      // metres at which it is wholly `deep`
    float foam_width; // metres from the bank
    float waves;      // metres that its troughs dip below the level
    float ripples;    // metres from one to the next
    tr_vec2 flow;     // metres a second, in x and z
} tr_water;

// A prefab that stands on the ground, or a row of them.
typedef struct tr_prop {
    const char *prefab;
    tr_vec2 at;
    float lift, turn, scale;
    tr_color color; // for its root, and so for the parts that have none
    int count;
    tr_vec2 step;
} tr_prop;

// Copies of a prefab, each with a random place, turn, scale and colour.
typedef struct tr_scatter {
    const char *prefab;
    int count; // fewer stand if next to none of the area is allowed
    tr_area area;
    const tr_area *avoid;
    size_t avoid_count;
    tr_range height; // of the ground that it may stand on; zero is any
    tr_range scale;
    const tr_color *colors;
    size_t color_count;
} tr_scatter;

// Read one from a file, which fills in the defaults. Its texts and lists belong to the content.
typedef struct tr_scenery {
    int seed;
    tr_sky sky;
    tr_terrain terrain;
    tr_water water;
    const tr_prop *props;
    size_t prop_count;
    const tr_scatter *scatters;
    size_t scatter_count;
} tr_scenery;

extern const tr_record tr_scenery_record;

// As tr_content_read with that record, but also refuses a name that `prefabs` lacks.
bool tr_scenery_read(tr_content *content, const char *name, const tr_prefabs *prefabs,
                     tr_scenery *scenery, tr_error *error);
// Sets the sky and creates the nodes, alike in every world: it draws on its own seed alone.
void tr_scenery_build(tr_world *world, const tr_scenery *scenery);
// The y of the ground as it is drawn. Past the terrain's reach, that of its nearest edge.
float tr_scenery_height(const tr_scenery *scenery, float x, float z);

TR_API_END
#endif
