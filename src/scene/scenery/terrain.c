#include "scene/scenery/terrain.h"

// Metres of edge for each metre from the focus. Above 0.8, neighbours would disagree on cuts.
#define GROWTH 0.11f

static tr_vec3 flat(tr_vec2 at) { return tr_v3(at.x, 0, at.y); }

static float distance_to_segment(tr_vec3 point, tr_vec3 from, tr_vec3 to) {
    const tr_vec3 along = tr_sub(to, from);
    const float square = tr_dot(along, along);
    const float part = square > 0 ? tr_dot(tr_sub(point, from), along) / square : 0;
    return tr_distance(point, tr_mix(from, to, tr_clamp(part, 0, 1)));
}

float tr_area_distance(const tr_area *area, tr_vec2 point) {
    float nearest = area->at_count ? tr_distance(flat(point), flat(area->at[0])) : INFINITY;
    for (size_t i = 1; i < area->at_count; i++) {
        const tr_vec3 from = flat(area->at[i - 1]);
        nearest = tr_min(nearest, distance_to_segment(flat(point), from, flat(area->at[i])));
    }
    return nearest - area->radius;
}

float tr_range_depth(tr_range range, float value) {
    if (range.min == 0 && range.max == 0) return 1e6f;
    return tr_min(value - range.min, range.max - value);
}

tr_facet tr_terrain_quarter(const tr_terrain *terrain, int index) {
    const float r = terrain->reach;
    const tr_vec2 corners[TR_TERRAIN_QUARTERS] = {{-r, r}, {r, r}, {r, -r}, {-r, -r}};
    return (tr_facet){{0, 0}, corners[index], corners[(index + 1) % TR_TERRAIN_QUARTERS]};
}

bool tr_facet_split(const tr_terrain *terrain, tr_facet facet, tr_facet halves[2]) {
    const tr_vec2 middle = {(facet.left.x + facet.right.x) / 2, (facet.left.y + facet.right.y) / 2};
    const float away = tr_max(tr_area_distance(&terrain->focus, middle), 0);
    halves[0] = (tr_facet){middle, facet.apex, facet.left};
    halves[1] = (tr_facet){middle, facet.right, facet.apex};
    return tr_distance(flat(facet.left), flat(facet.right)) > terrain->facet + GROWTH * away;
}

static bool facet_fits(const tr_terrain *terrain, tr_facet facet, int *room) {
    tr_facet halves[2];
    if (!tr_facet_split(terrain, facet, halves)) return --*room >= 0;
    return facet_fits(terrain, halves[0], room) && facet_fits(terrain, halves[1], room);
}

bool tr_terrain_fits(const tr_terrain *terrain) {
    int room = TR_MAX_TERRAIN_FACETS;
    for (int i = 0; i < TR_TERRAIN_QUARTERS; i++)
        if (!facet_fits(terrain, tr_terrain_quarter(terrain, i), &room)) return false;
    return true;
}

// From -1 to 1, with sharp ridges.
static float crags(uint32_t seed, tr_vec2 at, float size) {
    const float ridges = 1 - 2 * fabsf(tr_noise(seed, at.x / size, at.y / size));
    return 0.7f * ridges + 0.3f * tr_noise(seed + 1, 3 * at.x / size, 3 * at.y / size);
}

tr_vec3 tr_terrain_corner(const tr_scenery *scenery, tr_vec2 at) {
    const tr_terrain *terrain = &scenery->terrain;
    const uint32_t seed = (uint32_t)scenery->seed;
    float height =
        terrain->hills * tr_noise(seed, at.x / terrain->hill_size, at.y / terrain->hill_size);
    for (size_t i = 0; i < terrain->landform_count; i++) {
        const tr_landform *form = &terrain->landforms[i];
        const float inward = tr_min(1 - tr_area_distance(&form->area, at) / form->fade, 1);
        if (inward <= 0) continue;
        const float weight = form->peak ? inward * sqrtf(inward) : tr_smoothstep(0, 1, inward);
        const float own = form->height + form->rough * crags(seed + 1, at, form->fade / 3);
        height = tr_lerp(own, height, 1 - weight);
    }
    return tr_v3(at.x, height, at.y);
}

// Twice the area of a triangle, and below 0 if it runs clockwise.
static float swept(tr_vec2 a, tr_vec2 b, tr_vec2 c) {
    return tr_cross(tr_sub(flat(b), flat(a)), tr_sub(flat(c), flat(a))).y;
}

static tr_facet facet_under(const tr_terrain *terrain, tr_vec2 at) {
    const int quarter = fabsf(at.y) > fabsf(at.x) ? (at.y > 0 ? 0 : 2) : (at.x > 0 ? 1 : 3);
    tr_facet facet = tr_terrain_quarter(terrain, quarter), halves[2];
    while (tr_facet_split(terrain, facet, halves))
        facet = halves[swept(facet.apex, halves[0].apex, at) > 0];
    return facet;
}

float tr_scenery_height(const tr_scenery *scenery, float x, float z) {
    const float reach = scenery->terrain.reach;
    const tr_vec2 at = {tr_clamp(x, -reach, reach), tr_clamp(z, -reach, reach)};
    const tr_facet facet = facet_under(&scenery->terrain, at);
    const float apex = tr_terrain_corner(scenery, facet.apex).y;
    const float left = tr_terrain_corner(scenery, facet.left).y - apex;
    const float right = tr_terrain_corner(scenery, facet.right).y - apex;
    const float rise =
        left * swept(facet.apex, at, facet.right) + right * swept(facet.apex, facet.left, at);
    return apex + rise / swept(facet.apex, facet.left, facet.right);
}
