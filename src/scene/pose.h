// Writing poses, and turning them into world space. A write only lists the node as stale, so a
// still node costs nothing and a moving one pays for its matrix only if someone asks for it.
#ifndef TR_SCENE_POSE_H
#define TR_SCENE_POSE_H

#include "scene/world.h"

TR_INLINE void tr_pose_invalidate(tr_nodes *nodes, uint32_t slot, uint16_t stale) {
    const uint16_t flags = nodes->flags[slot];
    if (flags & stale) return;
    if (!(flags & TR_STALE)) nodes->stale[nodes->stale_count++] = slot;
    nodes->flags[slot] = flags | stale;
}

// The first write in a tick keeps the old value, for drawing and picking between ticks.
TR_INLINE void tr_pose_store(tr_nodes *nodes, tr_property part, uint32_t slot, tr_float4 value) {
    const tr_pose_part values = nodes->pose[part];
    if (values.written[slot] != nodes->tick) {
        values.written[slot] = nodes->tick;
        values.before[slot] = values.now[slot];
    }
    values.now[slot] = value;
}

TR_INLINE void tr_pose_write(tr_nodes *nodes, tr_property part, uint32_t slot, tr_float4 value) {
    tr_pose_store(nodes, part, slot, value);
    tr_pose_invalidate(nodes, slot, part == TR_POSITION ? TR_STALE_ORIGIN : TR_STALE_BASIS);
}

void tr_poses_recompute(tr_world *world);

// Brings `basis` and `origin` up to date.
TR_INLINE void tr_poses_refresh(tr_world *world) {
    if (world->nodes.stale_count > 0) tr_poses_recompute(world);
}

// The same for one node, when some are stale. Those below it may be left so.
void tr_poses_recompute_for(tr_world *world, uint32_t slot);

TR_INLINE tr_matrix tr_matrix_from(const tr_basis *basis, tr_float4 origin) {
    const tr_float4 x = basis->x, y = basis->y, z = basis->z;
    const union {
        tr_float4 packed[3];
        tr_matrix matrix;
    } both = {{__builtin_shufflevector(x, y, 0, 1, 2, 4), __builtin_shufflevector(y, z, 1, 2, 4, 5),
               __builtin_shufflevector(z, origin, 2, 4, 5, 6)}};
    return both.matrix;
}

// Whether the last tick changed the node's own pose in a way that is drawn as a slide.
TR_INLINE bool tr_pose_sliding(const tr_nodes *nodes, uint32_t slot) {
    const uint32_t tick = nodes->tick;
    return (nodes->pose[TR_POSITION].written[slot] == tick ||
            nodes->pose[TR_ROTATION].written[slot] == tick ||
            nodes->pose[TR_SCALE].written[slot] == tick) &&
           nodes->placed[slot] != tick;
}

// The node's world matrix at a moment of the last tick (see tr_input), given its parent's at that
// moment, or NULL for a root. Before the tick, position is extrapolated and the rest is held.
tr_matrix tr_pose_under(const tr_nodes *nodes, uint32_t slot, const tr_matrix *parent,
                        float moment);
// The same, finding the parent's itself. Poses must be refreshed.
tr_matrix tr_pose_at(tr_nodes *nodes, uint32_t slot, float moment);

#endif
