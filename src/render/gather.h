// What the walk of the nodes in cast.c shares with effects.c, while a cast is gathered.
#ifndef TR_RENDER_GATHER_H
#define TR_RENDER_GATHER_H

#include "render/cast.h"

// The batches that every frame starts with.
enum { TR_SHARD_BATCH, TR_PUFF_BATCH, TR_BLOB_BATCH, TR_OWN_BATCHES };

typedef struct tr_gatherer {
    tr_cast *cast;
    const tr_frame *frame;
    const tr_lens *lens;
    tr_cache *cache;
    tr_gpu *gpu;
    float pixels_per_slope;
    float lowest;     // height that any shape reaches
    uint32_t hovered; // the slot that the pointer highlights, or 0
    uint32_t root;    // of the tree being walked
} tr_gatherer;

TR_INLINE uint32_t tr_cast_add(tr_cast *cast, const tr_instance *instance, tr_group group) {
    TR_PUSH(cast->instances, *instance);
    TR_PUSH(cast->groups, group);
    return cast->instances.count - 1;
}

TR_INLINE void tr_cast_enqueue(tr_cast *cast, tr_pass pass, uint32_t key, uint32_t instance) {
    TR_PUSH(cast->queues[pass], (tr_queued){key, instance});
}

// Opaque things go by their far side, which puts the ground after what stands on it.
TR_INLINE void tr_cast_enqueue_seen(tr_cast *cast, uint32_t instance, float distance,
                                    float radius) {
    if (cast->instances.items[instance].color.a < 255) {
        tr_cast_enqueue(cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), instance);
        return;
    }
    const uint32_t far_side = tr_distance_key(tr_clamp(distance + radius, 1, 60000));
    const uint32_t band = (far_side - tr_distance_key(1)) >> 19; // 16 to each doubling
    tr_cast_enqueue(cast, TR_PASS_OPAQUE, cast->groups.items[instance] << 8 | band, instance);
}

TR_INLINE tr_matrix tr_stretched(const tr_matrix *matrix, tr_vec3 by) {
    return (tr_matrix){tr_scale(matrix->x, by.x), tr_scale(matrix->y, by.y),
                       tr_scale(matrix->z, by.z), matrix->origin};
}

// Adds a bone for each of the limbs of the skinned mesh at this slot, and gives the bounds round
// them. Returns false if a joint is gone.
bool tr_gather_bones(tr_gatherer *gather, const tr_waiting_skin *skin, const tr_limbs *limbs,
                     tr_bounds *bounds, bool *mirrored);

TR_INLINE bool tr_is_mirror(const tr_matrix *matrix) {
    return tr_dot(matrix->x, tr_cross(matrix->y, matrix->z)) < 0;
}

TR_INLINE tr_bounds tr_box_under(const tr_matrix *matrix, tr_vec3 center, tr_vec3 half_size) {
    tr_bounds bounds = tr_stretched(matrix, half_size);
    const tr_matrix shift = tr_stretched(matrix, center);
    bounds.origin = tr_add(tr_add(shift.x, shift.y), tr_add(shift.z, matrix->origin));
    return bounds;
}

// Brightens and outlines an instance, by 0 to 1.
void tr_gather_highlight(tr_gatherer *gather, uint32_t index, float amount);
// Queues an opaque instance, and its silhouette in the colour that the node in `slot` has for it.
void tr_gather_marked(tr_gatherer *gather, uint32_t slot, uint32_t index);
// Leans a shape as the wind does the node in `slot`.
void tr_gather_sway(const tr_gatherer *gather, uint32_t slot, tr_matrix *matrix);
void tr_gather_blobs(tr_gatherer *gather); // for the figures and feet that the walk found
void tr_gather_specks(tr_gatherer *gather);
void tr_gather_halos(tr_gatherer *gather); // of the lamps

#endif
