#include "scene/scenery/terrain.h"

#include "core/hash.h"

enum { TRIES = 100 }; // to find a place for each copy in a scatter

static tr_vec3 on_ground(const tr_scenery *scenery, tr_vec2 at) {
    return tr_v3(at.x, tr_scenery_height(scenery, at.x, at.y), at.y);
}

static void stand(tr_world *world, const tr_prop *prop, tr_vec3 ground) {
    tr_node_def def = *tr_prefab(world, prop->prefab);
    def.position = tr_v3(ground.x, ground.y + prop->lift, ground.z);
    def.rotation.y += prop->turn;
    def.scale = tr_scale(tr_is_zero(def.scale) ? tr_v3(1, 1, 1) : def.scale, prop->scale);
    if (prop->color.a > 0) def.color = prop->color;
    tr_node_create(world, &def);
}

static void add_row(tr_world *world, const tr_scenery *scenery, const tr_prop *prop) {
    for (int i = 0; i < prop->count; i++) {
        const float n = (float)i;
        const tr_vec2 at = {prop->at.x + n * prop->step.x, prop->at.y + n * prop->step.y};
        stand(world, prop, on_ground(scenery, at));
    }
}

// A point in the rectangle that holds an area.
static tr_vec2 point_around(const tr_area *area, tr_random *random) {
    tr_vec2 low = area->at[0], high = low;
    for (const tr_vec2 *at = area->at; at < area->at + area->at_count; at++) {
        low = (tr_vec2){tr_min(low.x, at->x), tr_min(low.y, at->y)};
        high = (tr_vec2){tr_max(high.x, at->x), tr_max(high.y, at->y)};
    }
    const float x = tr_random_float(random, low.x - area->radius, high.x + area->radius);
    return (tr_vec2){x, tr_random_float(random, low.y - area->radius, high.y + area->radius)};
}

static bool is_within(const tr_scatter *scatter, tr_vec2 at) {
    if (tr_area_distance(&scatter->area, at) > 0) return false;
    for (size_t i = 0; i < scatter->avoid_count; i++)
        if (tr_area_distance(&scatter->avoid[i], at) < 0) return false;
    return true;
}

// Its numbers follow from its prefab and area, so that it stays put when others are edited.
static tr_random random_for(const tr_scenery *scenery, const tr_scatter *scatter) {
    tr_hash hash = tr_hash_int(TR_HASH_START, (uint64_t)scenery->seed);
    hash = tr_hash_text(hash, scatter->prefab);
    const tr_area *area = &scatter->area;
    return tr_random_seeded(tr_hash_vec3(hash, tr_v3(area->at->x, area->at->y, area->radius)));
}

static void add_scatter(tr_world *world, const tr_scenery *scenery, const tr_scatter *scatter) {
    tr_random random = random_for(scenery, scatter);
    int left = scatter->count;
    for (int tries = TRIES * left; left > 0 && tries > 0; tries--) {
        const tr_vec2 at = point_around(&scatter->area, &random);
        if (!is_within(scatter, at)) continue;
        const tr_vec3 ground = on_ground(scenery, at);
        if (tr_range_depth(scatter->height, ground.y) < 0) continue;
        tr_prop copy = {.prefab = scatter->prefab, .turn = tr_random_float(&random, 0, 360)};
        copy.scale = tr_random_in(&random, scatter->scale);
        if (scatter->color_count)
            copy.color = scatter->colors[tr_random_int(&random, 0, (int)scatter->color_count - 1)];
        stand(world, &copy, ground);
        left--;
    }
}

void tr_scenery_build(tr_world *world, const tr_scenery *scenery) {
    tr_sky_set(world, &scenery->sky);
    tr_terrain_build(world, scenery);
    for (size_t i = 0; i < scenery->prop_count; i++) add_row(world, scenery, &scenery->props[i]);
    for (size_t i = 0; i < scenery->scatter_count; i++)
        add_scatter(world, scenery, &scenery->scatters[i]);
}
