// Leaves and branches take the same test, and rounding never reverses an order. So a box that holds
// another is entered no later, exactly, and the shape of the tree cannot change what a walk finds.
#include "scene/pick/tree.h"

#include "scene/pick/lanes.h"

void tr_walk_begin(tr_walk *walk, tr_tree *tree, const tr_float4 *origins, tr_ray ray,
                   tr_vec3 extent, float reach) {
    const tr_float4 start = tr_from_vec3(ray.origin), direction = tr_from_vec3(ray.direction);
    const tr_float4 half = tr_from_vec3(extent);
    for (int axis = 0; axis < 3; axis++) {
        const bool backward = direction[axis] < 0;
        const float sign = backward ? -1 : 1;
        walk->backward[axis] = backward;
        walk->near[axis] = start[axis] + sign * half[axis];
        walk->far[axis] = start[axis] - sign * half[axis];
        walk->slowness[axis] = sign / tr_max(fabsf(direction[axis]), 1e-30f);
    }
    walk->reach = reach;
    walk->tree = tree;
    walk->origins = origins;
    walk->stack[0] = (struct tr_stop){0, 0};
    walk->depth = tree->leaf_count > 0;
}

// Returns a bit for each of four boxes that is touched, given the sides met first and last.
TR_INLINE unsigned enter(const tr_walk *walk, const tr_float4 near[3], const tr_float4 far[3],
                         float *entries) {
    tr_float4 entry = {0}, leave = tr_splat4(walk->reach);
    for (int axis = 0; axis < 3; axis++) {
        entry = tr_max4(entry, (near[axis] - walk->near[axis]) * walk->slowness[axis]);
        leave = tr_min4(leave, (far[axis] - walk->far[axis]) * walk->slowness[axis]);
    }
    memcpy(entries, &entry, sizeof entry);
    return tr_at_most4(entry, leave);
}

TR_INLINE unsigned enter_branch(const tr_walk *walk, const tr_branch *branch, int first,
                                float *entries) {
    tr_float4 near[3], far[3];
    for (int axis = 0; axis < 3; axis++) {
        near[axis] = tr_load4(&branch->sides[walk->backward[axis]][axis][first]);
        far[axis] = tr_load4(&branch->sides[!walk->backward[axis]][axis][first]);
    }
    return enter(walk, near, far, entries + first) << first;
}

TR_INLINE unsigned enter_twig(const tr_walk *walk, uint32_t twig, int first, float *entries) {
    const uint32_t *slots = &walk->tree->slots[(size_t)twig * TR_FAN] + first;
    const tr_float4 *sizes = &walk->tree->extents[(size_t)twig * TR_FAN] + first;
    const tr_float4 *origins = walk->origins;
    tr_float4 middle[3], half[3], near[3], far[3];
    tr_transpose4(origins[slots[0]], origins[slots[1]], origins[slots[2]], origins[slots[3]],
                  middle);
    tr_transpose4(sizes[0], sizes[1], sizes[2], sizes[3], half);
    for (int axis = 0; axis < 3; axis++) {
        const tr_float4 onward = half[axis] * (walk->backward[axis] ? -1.0f : 1.0f);
        near[axis] = middle[axis] - onward;
        far[axis] = middle[axis] + onward;
    }
    return enter(walk, near, far, entries + first) << first;
}

TR_WIDE static uint32_t next_leaf(tr_walk *walk) {
    tr_tree *tree = walk->tree;
    const uint32_t first_twig = tree->branch_count, first_leaf = first_twig * TR_FAN + 1;
    struct tr_stop *stack = walk->stack;
    uint32_t depth = walk->depth, slot = 0;
    while (depth > 0 && !slot) {
        const struct tr_stop stop = stack[--depth];
        if (stop.entry > walk->reach) continue;
        if (stop.number >= first_leaf) {
            walk->entry = stop.entry;
            slot = tree->slots[stop.number - first_leaf];
            continue;
        }
        tree->visits++;
        float entries[TR_FAN];
        unsigned touched = 0;
        for (int first = 0; first < TR_FAN; first += 4)
            touched |= stop.number < first_twig
                           ? enter_branch(walk, &tree->branches[stop.number], first, entries)
                           : enter_twig(walk, stop.number - first_twig, first, entries);
        for (const uint32_t base = depth; touched; touched &= touched - 1) {
            const uint32_t child = (uint32_t)__builtin_ctz(touched);
            uint32_t at = depth++;
            for (; at > base && stack[at - 1].entry < entries[child]; at--)
                stack[at] = stack[at - 1];
            stack[at] = (struct tr_stop){stop.number * TR_FAN + 1 + child, entries[child]};
        }
    }
    walk->depth = depth;
    return slot;
}

uint32_t tr_walk_next(tr_walk *walk) { return next_leaf(walk); }
