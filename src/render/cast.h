// The cast of a frame: every shape and particle that shows in it, queued for the passes.
#ifndef TR_RENDER_CAST_H
#define TR_RENDER_CAST_H

#include "render/blobs.h"
#include "render/cache.h"
#include "render/lamps.h"
#include "render/queue.h"

// As instance.glsl reads it.
typedef struct tr_instance {
    union {
        tr_matrix matrix;
        float first_bone; // of a skinned mesh, which its bones place
    };
    tr_pixel color; // with the opacity
    float gloss, glow, texture_size;
} tr_instance;

// A mesh with a texture.
typedef struct tr_batch {
    tr_gpu_mesh *model;
    const tr_form *form;
    GLuint texture, emission;
    bool is_puff;
    bool is_gentle;  // its texture changes too little between texels for them to show
    bool is_square;  // seen from above
    bool has_extras; // it can: see extras.c, which also takes the next two
    tr_detail coarsest;
    tr_vec3 extent; // of the mesh from its origin, to either side
    tr_name texture_name;
    uint32_t next; // the number of another batch of the same form, or 0
} tr_batch;

// What instances must share to be drawn in one call, packed so that it can be sorted by.
typedef uint32_t tr_group;
enum { TR_BROAD_GROUP = 1 << 3 }; // on the low tier: its faces are too wide to be fogged by vertex

static inline tr_group tr_group_of(uint32_t batch, tr_detail detail, bool mirrored) {
    return batch << 4 | (uint32_t)detail << 1 | mirrored;
}
static inline uint32_t tr_group_batch(tr_group group) { return group >> 4; }
static inline tr_detail tr_group_detail(tr_group group) { return (tr_detail)(group >> 1 & 3); }
static inline bool tr_group_mirrored(tr_group group) { return group & 1; }

typedef enum tr_pass {
    TR_PASS_NEAR_SHADOW,
    TR_PASS_FAR_SHADOW,
    TR_PASS_WATER,
    TR_PASS_OPAQUE, // by group, and then from the front, in the key's low byte
    TR_PASS_SILHOUETTES,
    TR_PASS_MARKED, // what has a silhouette, which it covers wherever it can be seen
    TR_PASS_BLOBS,
    TR_PASS_TRANSLUCENT, // from the back
    TR_PASS_OUTLINES,    // from the inmost ring
    TR_PASS_GLOW,
    TR_PASS_COUNT
} tr_pass;

// What a node passes to its children.
typedef struct tr_heritage {
    tr_axes axes;
    tr_color color;           // with the opacity
    uint32_t swaying, marked; // the nearest slots that sway and have a silhouette, or 0
    uint8_t highlight;
    bool sliding;
} tr_heritage;

// A skinned mesh, which waits until the walk has been to all its joints.
typedef struct tr_waiting_skin {
    tr_heritage own;
    uint32_t slot;
} tr_waiting_skin;

// Where the walk found a node, and in which frame.
typedef struct tr_sighting {
    tr_axes axes;
    uint64_t frame;
} tr_sighting;

// Its arrays are kept from frame to frame.
typedef struct tr_cast {
    TR_ARRAY(tr_instance) instances;
    TR_ARRAY(tr_group) groups; // of each instance
    TR_ARRAY(tr_batch) batches;
    tr_queue queues[TR_PASS_COUNT]; // of instances, not yet sorted
    tr_bones bones;

    TR_ARRAY(uint32_t) batch_by_form;
    TR_ARRAY(tr_heritage) ancestors;
    TR_ARRAY(tr_waiting_skin) skins;
    TR_ARRAY(tr_sighting) sightings; // by slot, in a world with models
    uint64_t frame;
    tr_figures figures;
    tr_feet feet;
    tr_lamps lamps;
} tr_cast;

// Also gives the lens its lamps.
void tr_cast_gather(tr_cast *cast, const tr_frame *frame, tr_lens *lens, tr_cache *cache,
                    tr_gpu *gpu);
void tr_cast_free(tr_cast *cast);

#endif
