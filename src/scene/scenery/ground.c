// Turns a terrain and its water into meshes. Facets are cut along the edges of paints and along
// the shore, which keeps those crisp.
#include "scene/scenery/terrain.h"

#include "core/hash.h"
#include "scene/world.h"

enum { PIECE_DEPTH = 4 }; // a mesh for each facet this many cuts down, so that some can be culled

// Part of a facet. Each point is given by the weights of the facet's three corners.
typedef TR_ARRAY(tr_vec3) polygon;

typedef struct piece {
    TR_ARRAY(tr_vertex) vertices;
    TR_ARRAY(uint32_t) indices;
} piece;

// Facets come in an order that keeps neighbours together, so most corners were met a moment ago.
enum { RECENT_CORNERS = 1024 };

typedef struct builder {
    const tr_scenery *scenery;
    tr_random random;
    piece ground, water;
    polygon bare, painted, rest;
    tr_vec3 recent[RECENT_CORNERS];
} builder;

static tr_vec3 corner_at(builder *build, tr_vec2 at) {
    tr_vec3 *corner =
        &build->recent[tr_hash_float(tr_hash_float(TR_HASH_START, at.x), at.y) % RECENT_CORNERS];
    if (corner->x != at.x || corner->z != at.y) *corner = tr_terrain_corner(build->scenery, at);
    return *corner;
}

// Above 0 where the paint lies, and about as many metres from its edge.
static float coverage(const tr_paint *paint, uint32_t seed, tr_vec3 at) {
    float depth = tr_range_depth(paint->height, at.y);
    if (paint->area.at_count)
        depth = tr_min(depth, -tr_area_distance(&paint->area, (tr_vec2){at.x, at.z}));
    if (paint->patches > 0) {
        const float noise = tr_noise(seed, at.x / paint->patches, at.z / paint->patches);
        depth = tr_min(depth, (noise - 0.2f) * paint->patches);
    }
    if (paint->stripes > 0)
        depth = tr_min(depth, tr_sin(180 * at.x / paint->stripes) * paint->stripes);
    return depth;
}

// Moves what is covered from `bare` to `painted`. `depths` is the coverage at the facet's corners.
static void cut(builder *build, tr_vec3 depths) {
    const polygon whole = build->bare;
    build->painted.count = build->rest.count = 0;
    for (uint32_t i = 0; i < whole.count; i++) {
        const tr_vec3 from = whole.items[i], to = whole.items[(i + 1) % whole.count];
        const float here = tr_dot(from, depths), next = tr_dot(to, depths);
        polygon *side = here > 0 ? &build->painted : &build->rest;
        TR_PUSH(*side, from);
        if ((here > 0) == (next > 0)) continue;
        const tr_vec3 crossing = tr_mix(from, to, here / (here - next));
        TR_PUSH(build->painted, crossing);
        TR_PUSH(build->rest, crossing);
    }
    build->bare = build->rest;
    build->rest = whole;
}

// Joins the last `count` vertices into a convex polygon.
static void close_polygon(piece *mesh, uint32_t count) {
    const uint32_t first = mesh->vertices.count - count;
    for (uint32_t i = 2; i < count; i++) {
        TR_PUSH(mesh->indices, first);
        TR_PUSH(mesh->indices, first + i - 1);
        TR_PUSH(mesh->indices, first + i);
    }
}

static void add_polygon(builder *build, const polygon *part, const tr_matrix *corners,
                        tr_color color, float shade) {
    const tr_color shaded = {color.r * shade, color.g * shade, color.b * shade, 1};
    TR_EACH (weights, *part)
        TR_PUSH(build->ground.vertices, (tr_vertex){tr_matrix_vector(corners, *weights), shaded});
    close_polygon(&build->ground, part->count);
}

static void start_facet(builder *build) {
    build->bare.count = 0;
    for (int i = 0; i < 3; i++) TR_PUSH(build->bare, tr_v3(i == 0, i == 1, i == 2));
}

// The bank is taken to be where the ground's steepest rise nearby would reach the surface.
static tr_vertex water_over(builder *build, tr_vec3 bed) {
    const tr_scenery *scenery = build->scenery;
    const tr_water *water = &scenery->water;
    const float depth = water->level - bed.y, step = scenery->terrain.facet;
    const tr_vec3 rise = {corner_at(build, (tr_vec2){bed.x + step, bed.z}).y -
                              corner_at(build, (tr_vec2){bed.x - step, bed.z}).y,
                          0,
                          corner_at(build, (tr_vec2){bed.x, bed.z + step}).y -
                              corner_at(build, (tr_vec2){bed.x, bed.z - step}).y};
    const float to_bank = depth * 2 * step / tr_max(tr_length(rise), 1e-3f);
    return (tr_vertex){
        {bed.x, water->level, bed.z},
        {depth / water->depth, to_bank / (TR_SHORE_WIDTHS * water->foam_width), 0, 1}};
}

static void flood(builder *build, const tr_matrix *corners) {
    const float level = build->scenery->water.level;
    if (corners->x.y >= level && corners->y.y >= level && corners->z.y >= level) return;
    start_facet(build);
    cut(build, tr_v3(level - corners->x.y, level - corners->y.y, level - corners->z.y));
    TR_EACH (weights, build->painted)
        TR_PUSH(build->water.vertices, water_over(build, tr_matrix_vector(corners, *weights)));
    close_polygon(&build->water, build->painted.count);
}

static float slope_of(const tr_matrix *corners) {
    const tr_vec3 normal = tr_cross(tr_sub(corners->y, corners->x), tr_sub(corners->z, corners->x));
    return tr_atan2(tr_length(tr_v3(normal.x, 0, normal.z)), normal.y);
}

static void add_facet(builder *build, tr_facet facet) {
    const tr_scenery *scenery = build->scenery;
    const tr_terrain *terrain = &scenery->terrain;
    const tr_matrix corners = {.x = corner_at(build, facet.apex),
                               .y = corner_at(build, facet.left),
                               .z = corner_at(build, facet.right)};
    const float slope = slope_of(&corners);
    const float shade = tr_random_float(&build->random, 1 - terrain->mottle, 1);
    flood(build, &corners);
    start_facet(build);
    for (size_t i = terrain->paint_count; i-- > 0;) {
        const tr_paint *paint = &terrain->paints[i];
        if (tr_range_depth(paint->slope, slope) < 0) continue;
        const uint32_t seed = (uint32_t)scenery->seed + 3 + (uint32_t)i;
        cut(build, tr_v3(coverage(paint, seed, corners.x), coverage(paint, seed, corners.y),
                         coverage(paint, seed, corners.z)));
        add_polygon(build, &build->painted, &corners, paint->color, shade);
    }
    add_polygon(build, &build->bare, &corners, terrain->color, shade);
}

static void create_piece(tr_world *world, piece *part, bool is_water) {
    if (part->indices.count == 0) return;
    const tr_mesh mesh = {part->vertices.items, part->vertices.count, part->indices.items,
                          part->indices.count};
    const tr_node node = tr_node_create(
        world, &(tr_node_def){.shape = TR_MESH, .mesh = &mesh, .faceted = true, .no_shadow = true});
    world->nodes.looks[node.slot].is_water = is_water;
    part->vertices.count = part->indices.count = 0;
}

static void free_piece(piece *part) {
    free(part->vertices.items);
    free(part->indices.items);
}

static void add_facets(tr_world *world, builder *build, tr_facet facet, int depth) {
    tr_facet halves[2];
    if (tr_facet_split(&build->scenery->terrain, facet, halves))
        for (int i = 0; i < 2; i++) add_facets(world, build, halves[i], depth + 1);
    else
        add_facet(build, facet);
    if (depth > PIECE_DEPTH) return;
    create_piece(world, &build->ground, false);
    create_piece(world, &build->water, true);
}

void tr_terrain_build(tr_world *world, const tr_scenery *scenery) {
    builder build = {.scenery = scenery, .random = tr_random_seeded((uint64_t)scenery->seed)};
    for (size_t i = 0; i < RECENT_CORNERS; i++) build.recent[i].x = INFINITY;
    for (int i = 0; i < TR_TERRAIN_QUARTERS; i++)
        add_facets(world, &build, tr_terrain_quarter(&scenery->terrain, i), 0);
    world->water = scenery->water;
    free_piece(&build.ground);
    free_piece(&build.water);
    free(build.bare.items);
    free(build.painted.items);
    free(build.rest.items);
}
