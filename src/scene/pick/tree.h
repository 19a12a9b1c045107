// A tree of boxes, eight to a branch, over nodes' slots. It is complete, so it holds no pointers:
// the children of number n are 8n + 1 to 8n + 8. Branches come first, then twigs, which hold the
// leaves. A leaf is only a slot and a size; its place is read from the nodes' own origins.
#ifndef TR_SCENE_PICK_TREE_H
#define TR_SCENE_PICK_TREE_H

#include "scene/pick/lanes.h"
#include "scene/pick/ranking.h"

enum { TR_FAN = 8 };

// The boxes of its children: the low or high side, on each axis, of each child.
typedef struct tr_branch {
    tr_float8 sides[2][3];
} tr_branch;

typedef struct tr_twig {
    uint32_t slots[TR_FAN]; // a hole repeats another, so that it adds nothing to the box
    tr_float4 extent;       // the greatest of its leaves'
} tr_twig;

typedef struct tr_leaf {
    tr_float4 origin, extent;
    uint32_t slot;
} tr_leaf;

// All zeros is an empty tree.
typedef struct tr_tree {
    tr_branch *branches;
    uint32_t branch_count; // also the number of the first twig
    tr_twig *twigs;
    tr_float4 *extents; // by leaf: half the size of its box, about its origin; negative in a hole
    uint32_t leaf_count, leaf_capacity, hole_count;
    TR_ARRAY(uint32_t) leaf_of; // by slot

    TR_ARRAY(uint32_t) stale_twigs;
    bool all_stale;
    uint64_t visits;  // by searches, since the tree was last judged
    float built_size; // of its twigs, for each leaf, when it was last built

    // Room to work in, so that neither a rebuild nor a search allocates.
    tr_leaf *scratch;
    uint32_t *queue, *marks;
    tr_ranking found;
} tr_tree;

void tr_tree_free(tr_tree *tree);
void tr_tree_insert(tr_tree *tree, uint32_t slot); // as a point
void tr_tree_remove(tr_tree *tree, uint32_t slot);
void tr_tree_moved(tr_tree *tree, uint32_t slot);
void tr_tree_resize(tr_tree *tree, uint32_t slot, tr_vec3 extent); // it may have moved, too
// Fits the boxes to what has changed, and rebuilds the tree if that has become worth its cost.
void tr_tree_update(tr_tree *tree, const tr_float4 *origins);

// Puts leaves in an order in which each aligned run of 8, 16, 32... lies close together.
void tr_leaves_arrange(tr_leaf *leaves, uint32_t count);

// A box that moves along a ray. One that stands still has no direction and no reach.
typedef struct tr_sweep {
    tr_ray ray;
    tr_vec3 extent;
    float reach;
} tr_sweep;

// The leaves that the sweep touches, unsorted, each scored by where it first does, and with its
// slot as item and id. The tree must be up to date. The list is the caller's until the next search.
tr_ranking *tr_tree_search(tr_tree *tree, const tr_float4 *origins, const tr_sweep *sweep);

// Whether anything that is wanted could lie in this ball.
typedef bool tr_ball_test(const void *data, tr_vec3 center, float radius);
// As tr_tree_search, for a region of any shape: the leaves whose boxes pass, with no scores.
tr_ranking *tr_tree_sift(tr_tree *tree, const tr_float4 *origins, tr_ball_test *test,
                         const void *data);

#endif
