// A tree of boxes, eight to a branch, over nodes' slots. It is complete, so it holds no pointers:
// the children of number n are 8n + 1 to 8n + 8. Branches come first, then twigs, then leaves. A
// leaf holds only a slot and a size; its place is read from the nodes' own array of origins.
#ifndef TR_SCENE_PICK_TREE_H
#define TR_SCENE_PICK_TREE_H

#include "core/memory.h"
#include "core/simd.h"

enum { TR_FAN = 8, TR_MAX_TREE_DEPTH = 11 };

// The boxes of its children: the low or high side, on each axis, of each child.
typedef struct tr_branch {
    float sides[2][3][TR_FAN];
} tr_branch;

typedef struct tr_leaf {
    tr_float4 origin, extent;
    uint32_t slot;
} tr_leaf;

// All zeros is an empty tree.
typedef struct tr_tree {
    uint32_t *slots;    // by leaf; 0 marks a hole
    tr_float4 *extents; // by leaf: half the size of its box, about the node's origin
    uint32_t leaf_count, leaf_capacity, hole_count;
    TR_ARRAY(uint32_t) leaf_of; // by slot

    tr_branch *branches;
    uint32_t branch_count; // also the number of the first twig

    TR_ARRAY(uint32_t) stale_twigs;
    bool all_stale;

    tr_leaf *scratch;
    uint64_t visits;  // by walks, since the tree was last judged
    float built_size; // of its twigs, for each leaf, when it was last built
} tr_tree;

void tr_tree_free(tr_tree *tree);
// A new leaf has no size until it is given one.
void tr_tree_insert(tr_tree *tree, uint32_t slot);
void tr_tree_remove(tr_tree *tree, uint32_t slot);
void tr_tree_moved(tr_tree *tree, uint32_t slot);
void tr_tree_resize(tr_tree *tree, uint32_t slot, tr_vec3 extent); // it may have moved, too
// Fits the boxes to what has changed, and rebuilds the tree if that has become worth its cost.
void tr_tree_update(tr_tree *tree, const tr_float4 *origins);

// Puts leaves in an order in which each aligned run of 2, 4, 8... lies close together.
void tr_leaves_arrange(tr_leaf *leaves, uint32_t count);

// A walk through the leaves that a box touches as it moves along a ray, roughly nearest first.
// Whether a leaf is among them never depends on the shape of the tree.
typedef struct tr_walk {
    float reach; // may be shortened between steps
    float entry; // how far along the ray the last leaf's box begins

    tr_tree *tree;
    const tr_float4 *origins;
    float near[3], far[3], slowness[3];
    bool backward[3];
    uint32_t depth;
    struct tr_stop {
        uint32_t number;
        float entry;
    } stack[TR_MAX_TREE_DEPTH * TR_FAN];
} tr_walk;

// The tree must be up to date. For a box that stands still, give no direction and no reach.
void tr_walk_begin(tr_walk *walk, tr_tree *tree, const tr_float4 *origins, tr_ray ray,
                   tr_vec3 extent, float reach);
// The next leaf's slot, or 0 at the end.
uint32_t tr_walk_next(tr_walk *walk);

#endif
