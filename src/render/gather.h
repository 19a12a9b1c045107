// What the walk of the nodes in cast.c shares with effects.c, while a cast is gathered.
#ifndef TR_RENDER_GATHER_H
#define TR_RENDER_GATHER_H

#include "render/cast.h"
#include "scene/pose.h"

#define TR_LEAST_BLOOM 0.5f // of glow, as in glow.glsl

// The batches that every frame starts with.
enum { TR_SHARD_BATCH, TR_PUFF_BATCH, TR_BLOB_BATCH, TR_OWN_BATCHES };

typedef struct tr_gatherer {
    tr_cast *cast;
    const tr_frame *frame;
    const tr_lens *lens;
    tr_cache *cache;
    tr_gpu *gpu;
    float pixels_per_slope;
    float fine_slope; // a radius over this part of its distance is drawn in full, and under a
                      // quarter of that coarsely
    float lowest;     // height that any shape reaches
    uint32_t hovered; // the slot that the pointer highlights, or 0
    uint32_t root;    // of the tree being walked
    bool wants_feet;  // of that tree
    uint32_t shapes, drawn;
} tr_gatherer;

// Returns the number of a new instance, which has yet to be filled in.
TR_INLINE uint32_t tr_cast_extend(tr_cast *cast, tr_group group) {
    const uint32_t index = cast->instances.count;
    TR_RESERVE(cast->instances, index + 1);
    cast->instances.count = index + 1;
    TR_PUSH(cast->groups, group);
    return index;
}

TR_INLINE uint32_t tr_cast_add(tr_cast *cast, const tr_instance *instance, tr_group group) {
    const uint32_t index = tr_cast_extend(cast, group);
    cast->instances.items[index] = *instance;
    return index;
}

TR_INLINE void tr_cast_enqueue(tr_cast *cast, tr_pass pass, uint32_t key, uint32_t instance) {
    TR_PUSH(cast->queues[pass], (tr_queued){key, instance});
}

// Opaque things go by their far side, which puts the ground after what stands on it.
TR_INLINE uint32_t tr_opaque_key(tr_group group, float far_side) {
    const uint32_t depth = tr_distance_key(tr_clamp(far_side, 1, 60000)) - tr_distance_key(1);
    return group << 8 | depth >> 19; // 16 bands to each doubling
}

TR_INLINE void tr_cast_enqueue_seen(tr_cast *cast, uint32_t instance, float distance,
                                    float radius) {
    if (cast->instances.items[instance].color.a < 255) {
        tr_cast_enqueue(cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), instance);
        return;
    }
    tr_cast_enqueue(cast, TR_PASS_OPAQUE,
                    tr_opaque_key(cast->groups.items[instance], distance + radius), instance);
}

TR_INLINE bool tr_slot_lone(const tr_nodes *nodes, uint32_t slot) {
    return !(nodes->flags[slot] & TR_LINKED) ||
           !(nodes->links[slot].parent | nodes->links[slot].first_child);
}

// A root that has neither turned nor changed its scale keeps the axes that the world holds.
TR_INLINE tr_axes tr_axes_at(const tr_nodes *nodes, uint32_t slot, const tr_heritage *parent,
                             bool sliding, float moment) {
    const tr_basis *basis = &nodes->basis[slot];
    tr_axes axes = {basis->x, basis->y, basis->z, tr_xyz(nodes->origin[slot])};
    if (!sliding) return axes;
    if (!parent && nodes->pose[TR_ROTATION].written[slot] != nodes->tick &&
        nodes->pose[TR_SCALE].written[slot] != nodes->tick) {
        const tr_float4 before = tr_xyz(nodes->pose[TR_POSITION].before[slot]);
        axes.origin = before + (axes.origin - before) * moment;
        return axes;
    }
    const tr_matrix above = parent ? tr_axes_matrix(&parent->axes) : (tr_matrix){0};
    const tr_matrix matrix = tr_pose_under(nodes, slot, parent ? &above : NULL, moment);
    return tr_axes_of(&matrix);
}

// All of an instance but its colour.
TR_INLINE void tr_instance_fill(tr_instance *instance, const tr_look *look, const tr_axes *axes) {
    tr_axes_store(&instance->matrix, axes);
    instance->gloss = look->gloss;
    instance->glow = look->glow;
    instance->texture_size = look->texture_size;
}

// Deals with the slots from `first` on while they hold extras, and returns the next.
uint32_t tr_gather_extras(tr_gatherer *gather, const tr_nodes *shared, uint32_t first);

// Adds a bone for each of the limbs of the skinned mesh at this slot, and gives the bounds round
// them. Returns false if a joint is gone.
bool tr_gather_bones(tr_gatherer *gather, const tr_waiting_skin *skin, const tr_limbs *limbs,
                     tr_axes *bounds, bool *mirrored);

// Brightens and outlines an instance, by 0 to 1.
void tr_gather_highlight(tr_gatherer *gather, uint32_t index, float amount);
// Queues an opaque instance, and its silhouette in the colour that the node in `slot` has for it.
void tr_gather_marked(tr_gatherer *gather, uint32_t slot, uint32_t index);
// Leans a shape as the wind does the node in `slot`.
void tr_gather_sway(const tr_gatherer *gather, uint32_t slot, tr_axes *axes);
void tr_gather_blobs(tr_gatherer *gather); // for the figures and feet that the walk found
void tr_gather_specks(tr_gatherer *gather);
void tr_gather_halos(tr_gatherer *gather); // of the lamps

#endif
