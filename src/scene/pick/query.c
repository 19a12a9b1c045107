#include "scene/pick/query.h"

#include "core/require.h"

bool tr_slot_within(const tr_nodes *nodes, uint32_t slot, uint32_t root) {
    while (slot && slot != root) slot = nodes->links[slot].parent;
    return slot != 0;
}

static bool is_under(const tr_nodes *nodes, uint32_t slot, tr_node root) {
    return root.slot && tr_slot_within(nodes, slot, tr_slot_of(nodes, root));
}

bool tr_sieve_passes(const tr_sieve *sieve, const tr_world *world, const tr_colliders *colliders,
                     uint32_t slot) {
    const tr_nodes *nodes = &world->nodes;
    const tr_filter *filter = &sieve->filter;
    return (filter->triggers || !colliders->by_slot.items[slot].trigger) &&
           (!filter->layers || filter->layers & TR_LAYER_BIT(nodes->labels[slot].layer)) &&
           !is_under(nodes, slot, filter->ignore) && !is_under(nodes, slot, sieve->mover) &&
           (!sieve->admits || sieve->admits(world, slot));
}

void tr_keep_nearer(const tr_nodes *nodes, tr_hit *best, tr_hit hit, uint32_t slot) {
    const tr_label *labels = nodes->labels;
    if (best->node.slot &&
        (hit.distance == best->distance ? labels[slot].id > labels[best->node.slot].id
                                        : hit.distance > best->distance))
        return;
    *best = hit;
    best->node = tr_node_at(nodes, slot);
}

tr_hit tr_cast(tr_world *world, tr_ray ray, float radius, float reach, const tr_sieve *sieve) {
    tr_colliders *colliders = tr_colliders_of(world);
    const tr_nodes *nodes = &world->nodes;
    const tr_sweep sweep = {ray, {radius, radius, radius}, reach};
    tr_ranking *near = tr_tree_search(&colliders->tree, nodes->origin, &sweep);
    TR_EACH (next, *near) { // these are seldom in the cache, and can all be fetched at once
        __builtin_prefetch(&colliders->by_slot.items[next->item]);
        __builtin_prefetch(&nodes->basis[next->item].x);
        __builtin_prefetch(&nodes->basis[next->item].z);
        __builtin_prefetch(&nodes->labels[next->item]);
    }
    tr_ranking_sort(near);
    tr_hit best = {0}, hit;
    TR_EACH (next, *near) {
        if (next->score > reach) break;
        if (!tr_sieve_passes(sieve, world, colliders, next->item)) continue;
        const tr_solid solid = tr_solid_at(nodes, colliders, next->item);
        if (radius > 0 ? !tr_solid_spherecast(&solid, ray, radius, reach, &hit)
                       : !tr_solid_raycast(&solid, ray, reach, &hit))
            continue;
        tr_keep_nearer(nodes, &best, hit, next->item);
        reach = best.distance;
    }
    return best;
}

const tr_ranking *tr_near_box(tr_world *world, tr_vec3 center, tr_vec3 extent,
                              const tr_sieve *sieve) {
    tr_colliders *colliders = tr_colliders_of(world);
    const tr_sweep still = {.ray.origin = center, .extent = extent};
    tr_ranking *near = tr_tree_search(&colliders->tree, world->nodes.origin, &still);
    uint32_t kept = 0;
    TR_EACH (next, *near)
        if (tr_sieve_passes(sieve, world, colliders, next->item))
            near->items[kept++] = (tr_ranked){0, next->item, world->nodes.labels[next->item].id};
    near->count = kept;
    tr_ranking_sort(near);
    return near;
}

const tr_obstacle *tr_obstacles_near(tr_world *world, tr_vec3 center, float range,
                                     const tr_sieve *sieve, uint32_t *count) {
    tr_colliders *colliders = tr_colliders_of(world);
    const tr_ranking *near = tr_near_box(world, center, tr_v3(range, range, range), sieve);
    colliders->obstacles.count = 0;
    TR_EACH (found, *near)
        TR_PUSH(colliders->obstacles,
                (tr_obstacle){tr_solid_at(&world->nodes, colliders, found->item), found->item});
    *count = colliders->obstacles.count;
    return colliders->obstacles.items;
}

static tr_sieve sieve_of(const tr_filter *filter) {
    return (tr_sieve){.filter = filter ? *filter : (tr_filter){0}};
}

bool tr_spherecast(tr_world *world, tr_ray ray, float radius, float reach, const tr_filter *filter,
                   tr_hit *hit) {
    TR_REQUIRE(radius >= 0, "a radius cannot be negative");
    const tr_sieve sieve = sieve_of(filter);
    const tr_hit found = tr_cast(world, ray, radius, reach, &sieve);
    if (hit) *hit = found;
    return found.node.slot != 0;
}

bool tr_raycast(tr_world *world, tr_ray ray, float reach, const tr_filter *filter, tr_hit *hit) {
    return tr_spherecast(world, ray, 0, reach, filter, hit);
}

bool tr_linecast(tr_world *world, tr_vec3 from, tr_vec3 to, const tr_filter *filter, tr_hit *hit) {
    const tr_ray ray = {from, tr_normalize(tr_sub(to, from))};
    return tr_raycast(world, ray, tr_distance(from, to), filter, hit);
}

size_t tr_overlap_sphere(tr_world *world, tr_vec3 center, float radius, const tr_filter *filter,
                         tr_node *nodes, size_t capacity) {
    TR_REQUIRE(radius >= 0, "a radius cannot be negative");
    const tr_sieve sieve = sieve_of(filter);
    const tr_colliders *colliders = tr_colliders_of(world);
    const tr_ranking *near = tr_near_box(world, center, tr_v3(radius, radius, radius), &sieve);
    const tr_solid point = tr_solid_point(center);
    size_t count = 0;
    TR_EACH (found, *near) {
        const tr_solid solid = tr_solid_at(&world->nodes, colliders, found->item);
        if (!tr_solids_within(&solid, &point, radius)) continue;
        if (count < capacity) nodes[count] = tr_node_at(&world->nodes, found->item);
        count++;
    }
    return count;
}
