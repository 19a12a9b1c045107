#include "scene/pick/colliders.h"

#include "core/require.h"

static const float thinnest = 1e-3f; // metres

static void released(tr_world *world, void *state, uint32_t slot) {
    tr_colliders *self = state;
    if (!tr_collider_at(self, slot)) return;
    tr_stirred_age(&self->stirred, world->ticks);
    tr_stirred_add(&self->stirred, slot);
    self->by_slot.items[slot] = (tr_collider){0};
    tr_tree_remove(&self->tree, slot);
    self->revision++;
}

// About the node's origin, with a margin for rounding.
static tr_vec3 extent_of(const tr_nodes *nodes, const tr_collider *collider, uint32_t slot) {
    const tr_matrix turned = tr_matrix_from(&nodes->basis[slot], (tr_float4){0});
    const tr_solid solid = tr_solid_of(collider, &turned);
    const tr_vec3 off = solid.space.origin;
    const tr_vec3 extent =
        tr_add(tr_solid_extent(&solid), tr_v3(fabsf(off.x), fabsf(off.y), fabsf(off.z)));
    return tr_add(tr_scale(extent, 1.0001f), tr_v3(thinnest, thinnest, thinnest));
}

static void moved(tr_world *world, void *state, const uint32_t *slots, uint32_t count) {
    tr_colliders *self = state;
    const uint32_t shifted = world->nodes.shifted_count;
    // When many have shifted, fitting every box is cheaper than looking at each node.
    const bool many = world->nodes.unlisted_shifts || shifted > self->tree.leaf_count / 4;
    self->tree.all_stale |= many;
    self->revision += many;
    tr_stirred_age(&self->stirred, world->ticks);
    if (many) tr_stirred_add_all(&self->stirred);
    for (uint32_t i = many ? shifted : 0; i < count; i++) {
        const tr_collider *collider = tr_collider_at(self, slots[i]);
        if (!collider) continue;
        tr_stirred_add(&self->stirred, slots[i]);
        if (i < shifted)
            tr_tree_moved(&self->tree, slots[i]);
        else
            tr_tree_resize(&self->tree, slots[i], extent_of(&world->nodes, collider, slots[i]));
        self->revision++;
    }
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    const tr_colliders *self = state;
    for (uint32_t slot = 1; slot < self->by_slot.count; slot++) {
        const tr_collider *collider = tr_collider_at(self, slot);
        if (!collider) continue;
        hash = tr_hash_int(hash, world->nodes.labels[slot].id);
        hash = tr_hash_int(hash, (uint64_t)collider->shape << 1 | collider->trigger);
        hash = tr_hash_vec3(tr_hash_vec3(hash, collider->size), collider->center);
    }
    return hash;
}

static void destroy(void *state) {
    tr_colliders *self = state;
    tr_tree_free(&self->tree);
    tr_stirred_free(&self->stirred);
    free(self->by_slot.items);
    free(self->obstacles.items);
}

static const tr_system_def collider_system = {.size = sizeof(tr_colliders),
                                              .order = TR_ORDER_PASSIVE + 20,
                                              .released = released,
                                              .moved = moved,
                                              .hash = fold,
                                              .destroy = destroy};

tr_colliders *tr_colliders_of(tr_world *world) {
    tr_colliders *self = tr_system_get(world, &collider_system);
    tr_poses_refresh(world);
    tr_tree_update(&self->tree, world->nodes.origin);
    tr_stirred_age(&self->stirred, world->ticks);
    return self;
}

static tr_vec3 usable_size(tr_vec3 size) {
    if (tr_is_zero(size)) return tr_v3(1, 1, 1);
    return tr_v3(tr_max(fabsf(size.x), thinnest), tr_max(fabsf(size.y), thinnest),
                 tr_max(fabsf(size.z), thinnest));
}

tr_collider tr_collider_completed(tr_collider collider) {
    collider.size = usable_size(collider.size);
    return collider;
}

void tr_collider_set(tr_world *world, tr_node node, const tr_collider *collider) {
    const uint32_t slot = tr_slot_of(&world->nodes, node);
    if (!slot) return;
    tr_colliders *self = tr_system_get(world, &collider_system);
    if (!collider || !collider->shape) {
        released(world, self, slot);
        return;
    }
    TR_REQUIRE(collider->shape == TR_BOX || collider->shape == TR_SPHERE ||
                   collider->shape == TR_CYLINDER || collider->shape == TR_CAPSULE,
               "a collider is a box, sphere, cylinder or capsule");
    while (self->by_slot.count <= slot) TR_PUSH(self->by_slot, (tr_collider){0});
    tr_stirred_reserve(&self->stirred, slot);
    if (!tr_collider_at(self, slot)) tr_tree_insert(&self->tree, slot);
    self->by_slot.items[slot] = tr_collider_completed(*collider);
    tr_pose_invalidate(&world->nodes, slot, TR_STALE_BASIS); // so that `moved` sizes its leaf
    tr_pointer_start(world);
    if (collider->trigger) tr_trigger_watch(world, node);
}

tr_collider tr_collider_get(const tr_world *world, tr_node node) {
    const tr_colliders *self = tr_system_find(world, &collider_system);
    const tr_collider *collider =
        self ? tr_collider_at(self, tr_slot_of(&world->nodes, node)) : NULL;
    return collider ? *collider : (tr_collider){0};
}
