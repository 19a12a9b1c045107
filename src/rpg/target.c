#include "rpg/target.h"

#include <troupe/behaviour.h>
#include <troupe/pick.h>

#define SEEKING_RANGE 6.0f
#define SHOOTING_RANGE 16.0f // the most at which a target that is already in reach is sought

static const tr_behaviour targeted = {.state_size = sizeof(tr_target_def)};

void tr_target_add(tr_world *world, tr_node node, const tr_target_def *def) {
    tr_target_def *kept = tr_attach(world, node, &targeted);
    if (kept && def) *kept = *def;
    if (kept && kept->range <= 0) kept->range = 1.6f;
}

void tr_target_remove(tr_world *world, tr_node node) { tr_detach(world, node, &targeted); }

const tr_target_def *tr_target_def_of(const tr_world *world, tr_node target) {
    return tr_attached(world, target, &targeted);
}

static tr_node target_holding(const tr_world *world, tr_node node) {
    while (node.slot && !tr_target_def_of(world, node)) node = tr_node_parent(world, node);
    return node;
}

tr_node tr_target_meant(tr_world *world, const tr_nav *nav, tr_vec3 here, tr_node picked,
                        tr_ray ray) {
    enum { MOST_IN_LINE = 8 };
    const tr_filter targets = {.layers = TR_LAYER_BIT(TR_TARGET_LAYER)};
    const tr_node first = target_holding(world, picked);
    if (!first.slot || tr_target_def_of(world, first)->hostile) return first;
    tr_hit hit;
    for (int i = 0; i < MOST_IN_LINE && tr_raycast(world, ray, INFINITY, &targets, &hit); i++) {
        const tr_node behind = target_holding(world, hit.node);
        if (behind.slot && tr_target_def_of(world, behind)->hostile &&
            tr_in_sight(nav, here, tr_node_world_position(world, behind)))
            return behind;
        ray.origin = tr_ray_point(ray, hit.distance + 0.001f);
    }
    return first;
}

bool tr_in_sight(const tr_nav *nav, tr_vec3 from, tr_vec3 to) {
    enum { MOST_STEPS = 8 }; // tenths of a cell, to leave one from its middle in any direction
    const tr_vec3 step =
        tr_scale(tr_normalize(tr_level_vector(tr_sub(from, to))), tr_nav_cell_size(nav) / 10);
    const bool inside = tr_nav_solid(nav, to);
    for (int steps = 0; steps < MOST_STEPS && tr_nav_solid(nav, to); steps++) to = tr_add(to, step);
    if (inside) to = tr_add(to, tr_scale(step, 0.5f)); // and off the cell's very edge
    return tr_nav_clear(nav, from, to, 0);
}

float tr_target_standoff(const tr_nav *nav) { return 1.05f * tr_max(tr_nav_cell_size(nav), 1); }

bool tr_target_in_reach(tr_world *world, const tr_nav *nav, tr_vec3 from, tr_node target) {
    const tr_vec3 there = tr_node_world_position(world, target);
    const float least = tr_nav_solid(nav, there) ? tr_target_standoff(nav) + 0.1f : 0;
    return tr_length(tr_level_vector(tr_sub(there, from))) <=
               tr_max(tr_target_def_of(world, target)->range, least) &&
           tr_in_sight(nav, from, there);
}

tr_node tr_target_in_the_way(tr_world *world, tr_vec3 here, float range) {
    tr_node near[32], best = {0};
    const size_t found =
        tr_overlap_sphere(world, here, range, &(tr_filter){.layers = TR_LAYER_BIT(TR_TARGET_LAYER)},
                          near, TR_COUNT(near));
    for (size_t i = 0; i < found && i < TR_COUNT(near); i++) {
        const tr_node target = target_holding(world, near[i]);
        if (!target.slot || !tr_target_def_of(world, target)->bulky) continue;
        const float distance = tr_distance(tr_node_world_position(world, target), here);
        if (distance >= range) continue;
        range = distance;
        best = target;
    }
    return best;
}

tr_node tr_target_likeliest(tr_world *world, const tr_nav *nav, tr_node seeker) {
    const tr_vec3 here = tr_node_position(world, seeker);
    const tr_vec3 ahead = tr_rotate(tr_node_rotation(world, seeker), tr_v3(0, 0, 1));
    tr_node near[1024], best = {0};
    const size_t found = tr_overlap_sphere(world, here, SHOOTING_RANGE,
                                           &(tr_filter){.layers = TR_LAYER_BIT(TR_TARGET_LAYER)},
                                           near, TR_COUNT(near));
    float least = INFINITY;
    for (size_t i = 0; i < found && i < TR_COUNT(near); i++) {
        const tr_node target = target_holding(world, near[i]);
        if (!target.slot) continue;
        const tr_vec3 there = tr_node_world_position(world, target);
        const tr_vec3 way = tr_level_vector(tr_sub(there, here));
        const tr_target_def *def = tr_target_def_of(world, target);
        if (tr_length(way) > tr_max(SEEKING_RANGE, def->range)) continue;
        const float cost =
            tr_length(way) * (2 - tr_dot(tr_normalize(way), ahead)) * (def->hostile ? 0.5f : 1);
        if (cost >= least || !tr_in_sight(nav, here, there)) continue;
        least = cost;
        best = target;
    }
    return best;
}
