// Where nodes are stored: parallel arrays, indexed by slot. Slot 0 is never a node.
#ifndef TR_SCENE_NODES_H
#define TR_SCENE_NODES_H

#include "core/memory.h"
#include "core/names.h"
#include "core/simd.h"
#include "scene/system.h"

#include <troupe/node.h>

enum { TR_POSE_PARTS = TR_SCALE + 1 };

// Position, rotation or scale, for every node.
typedef struct tr_pose_part {
    tr_float4 *now;
    tr_float4 *before; // when tick `written` began
    uint32_t *written; // the tick of the last change, cut to 32 bits
} tr_pose_part;

typedef struct tr_basis {
    tr_float4 x, y, z;
} tr_basis;

typedef struct tr_links {
    uint32_t parent, first_child, next_sibling;
    uint32_t previous_sibling; // the first child's is the last child
} tr_links;

typedef struct tr_look {
    uint32_t form; // 0 draws nothing
    tr_vec3 stretch;
    tr_color color; // inherited while its alpha is 0
    tr_name texture;
    float texture_size, gloss, glow, opacity, sway;
    bool no_shadow, hidden;
    bool is_water : 1;
    bool no_blobs : 1;     // its bounds say nothing of where it stands
    uint8_t highlight;     // 255 is full
    uint8_t silhouette[4]; // red, green, blue and alpha
} tr_look;

typedef struct tr_label {
    uint64_t id;
    void *user;
    tr_name name, tag;
    int layer;
    // For live editing. The root of a library's prefab has the second; the rest of it, the first.
    uint32_t part; // its index in the prefab's blueprint
    const tr_node_def *source;
} tr_label;

// The nodes that have one name.
typedef struct tr_namesakes {
    uint32_t count;
    uint32_t lowest; // none of them has a lower slot
} tr_namesakes;

enum {
    TR_STALE_ORIGIN = 1,
    TR_STALE_BASIS = 2,
    TR_STALE = TR_STALE_ORIGIN | TR_STALE_BASIS,
    TR_WATCHED = 4,         // setters tell the systems
    TR_RESERVED = 8,        // once released, the slot is its pool's to use again
    TR_LINKED = 16,         // it has, or has had, a parent or a child
    TR_PASSED_ON = 1 << 15, // while poses are recomputed: its children have its TR_STALE_BASIS
};

typedef struct tr_nodes {
    uint32_t end, capacity; // every node's slot is below `end`
    uint32_t live_count;
    uint32_t tick;        // the world's, cut to 32 bits
    uint32_t *generation; // odd while the slot holds a node
    uint16_t *flags;
    tr_pose_part pose[TR_POSE_PARTS];
    uint32_t *placed; // the tick in which it last appeared or jumped, and so did not slide

    // World space: valid after tr_poses_refresh.
    tr_basis *basis;
    tr_float4 *origin;
    uint32_t *stale; // the slots that have a TR_STALE flag
    uint32_t stale_count;
    // For `moved` hooks: how many of their list, at its front, changed nothing but their origin,
    // and whether others did so too that are not in it.
    uint32_t shifted_count;
    bool unlisted_shifts;
    uint32_t *scratch;

    tr_links *links;
    tr_look *looks;
    tr_label *labels;
    TR_ARRAY(tr_namesakes) namesakes; // by name
    TR_ARRAY(uint32_t) free_slots;
    uint64_t last_id;
} tr_nodes;

// The node's slot, or 0 if it is gone.
TR_INLINE uint32_t tr_slot_of(const tr_nodes *nodes, tr_node node) {
    return node.slot < nodes->end && nodes->generation[node.slot] == node.generation ? node.slot
                                                                                     : 0;
}

// An owner may be no node at all, and then it is never gone.
TR_INLINE bool tr_owner_gone(const tr_nodes *nodes, tr_node owner) {
    return tr_slot_of(nodes, owner) != owner.slot;
}

TR_INLINE bool tr_slot_live(const tr_nodes *nodes, uint32_t slot) {
    return nodes->generation[slot] & 1;
}

TR_INLINE tr_node tr_node_at(const tr_nodes *nodes, uint32_t slot) {
    return (tr_node){slot, nodes->generation[slot]};
}

void tr_nodes_init(tr_nodes *nodes);
void tr_nodes_free(tr_nodes *nodes);
// A slot that holds no node yet.
uint32_t tr_nodes_take_slot(tr_nodes *nodes);
void tr_nodes_link(tr_nodes *nodes, uint32_t slot, uint32_t parent); // as the last child
void tr_nodes_unlink(tr_nodes *nodes, uint32_t slot);
// Call these when a node's label has got its name, and before it loses it.
void tr_nodes_count_name(tr_nodes *nodes, uint32_t slot);
TR_INLINE void tr_nodes_forget_name(tr_nodes *nodes, uint32_t slot) {
    const tr_name name = nodes->labels[slot].name;
    if (name) nodes->namesakes.items[name].count--;
}
// The slot after this one in a walk of `root`'s tree, parents first; 0 at the end.
uint32_t tr_nodes_walk(const tr_nodes *nodes, uint32_t root, uint32_t slot);

#endif
