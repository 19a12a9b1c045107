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
