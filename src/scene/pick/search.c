// The search goes through the tree a level at a time. That visits a few more boxes than going
// nearest first, but it has almost no branches to mispredict, and is twice as fast.
//
// Leaves and branches take the same test, and rounding never reverses an order. So a box that holds
// another is touched whenever that is, and the shape of the tree cannot change what is found.
#include "scene/pick/tree.h"

// For each axis: where the moving box's leading and trailing sides start, and the distance along
// the ray that takes them a metre.
typedef struct probe {
    tr_float4 leading, trailing, slowness;
    tr_float4 onward; // 1, or -1 where the ray runs backward
    float reach;
} probe;

TR_INLINE probe probe_of(const tr_sweep *sweep) {
    const tr_float4 start = tr_from_vec3(sweep->ray.origin);
    const tr_float4 direction = tr_from_vec3(sweep->ray.direction);
    const tr_float4 onward = __builtin_convertvector((direction < 0) | 1, tr_float4);
    const tr_float4 half = tr_from_vec3(sweep->extent) * onward;
    const tr_float4 slowness = onward / tr_max4(direction * onward, tr_splat4(1e-30f));
    return (probe){start + half, start - half, slowness, onward, sweep->reach};
}

// A bit for each of eight boxes that is touched, given the sides that are met first and last.
TR_INLINE unsigned touched(const probe *p, const tr_float8 near[3], const tr_float8 far[3]) {
    tr_float8 enters[3], leaves[3];
    for (int axis = 0; axis < 3; axis++) {
        enters[axis] = (near[axis] - p->leading[axis]) * p->slowness[axis];
        leaves[axis] = (far[axis] - p->trailing[axis]) * p->slowness[axis];
    }
    tr_mask8 mask;
#pragma GCC unroll 1 // gcc vectorises this only if it has not unrolled it first
    for (int i = 0; i < TR_FAN; i++)
        mask[i] = -(tr_max(tr_max(enters[0][i], 0), tr_max(enters[1][i], enters[2][i])) <=
                    tr_min(tr_min(leaves[0][i], p->reach), tr_min(leaves[1][i], leaves[2][i])));
    return tr_mask_bits(&mask);
}

TR_INLINE unsigned visit_branch(const probe *p, const tr_branch *branch) {
    tr_float8 near[3], far[3];
    for (int axis = 0; axis < 3; axis++) {
        const bool backward = p->onward[axis] < 0;
        near[axis] = branch->sides[backward][axis];
        far[axis] = branch->sides[!backward][axis];
    }
    return touched(p, near, far);
}

// Takes every leaf to be as large as the twig's largest.
TR_INLINE unsigned visit_twig(const probe *p, const tr_twig *twig, const tr_float4 *origins) {
    tr_float8 middle[3], near[3], far[3];
    tr_gather8(origins, twig->slots, middle);
    for (int axis = 0; axis < 3; axis++) {
        const float half = twig->extent[axis] * p->onward[axis];
        near[axis] = middle[axis] - half;
        far[axis] = middle[axis] + half;
    }
    return touched(p, near, far);
}

TR_INLINE void visit_leaf(const probe *p, tr_float4 origin, tr_float4 extent, uint32_t slot,
                          tr_ranking *found) {
    const tr_float4 enters = (origin - extent * p->onward - p->leading) * p->slowness;
    const tr_float4 leaves = (origin + extent * p->onward - p->trailing) * p->slowness;
    const float enter = tr_max(tr_max(tr_max(0, enters[0]), enters[1]), enters[2]);
    const float leave = tr_min(tr_min(tr_min(p->reach, leaves[0]), leaves[1]), leaves[2]);
    found->items[found->count] = (tr_ranked){enter, slot, slot};
    found->count += enter <= leave;
}

// Appends `first` plus the number of each of four bits that is set. It writes four regardless.
TR_INLINE uint32_t *enqueue(uint32_t *tail, uint32_t first, unsigned bits) {
    static const tr_uint4 set_bits[16] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    *(tr_uint4 *)tail = set_bits[bits] + first;
    return tail + __builtin_popcount(bits);
}

// A level's tests all come before its children are queued, so that none waits for another.
TR_WIDE static void search(tr_tree *tree, const tr_float4 *origins, const tr_sweep *sweep) {
    const probe p = probe_of(sweep);
    const tr_branch *branches = tree->branches;
    const tr_twig *twigs = tree->twigs;
    const uint32_t first_twig = tree->branch_count, first_leaf = first_twig * TR_FAN + 1;
    // Start from the lowest level that has no more than four in use.
    uint32_t first = first_twig, used = (tree->leaf_count + TR_FAN - 1) / TR_FAN;
    for (; used > 4; used = (used + TR_FAN - 1) / TR_FAN) first /= TR_FAN;
    uint32_t *marks = tree->marks, *head = tree->queue;
    uint32_t *tail = enqueue(head, first, (1U << used) - 1);
    for (; first < first_leaf; first = first * TR_FAN + 1) {
        const size_t count = (size_t)(tail - head);
        for (size_t i = 0; i < count; i++)
            marks[i] = first < first_twig ? visit_branch(&p, &branches[head[i]])
                                          : visit_twig(&p, &twigs[head[i] - first_twig], origins);
        for (size_t i = 0; i < count; i++, head++) {
            const uint32_t child = *head * TR_FAN + 1, bits = marks[i];
            tail = enqueue(enqueue(tail, child, bits & 15), child + 4, bits >> 4);
        }
    }
    tree->visits += (uint64_t)(tail - tree->queue);
    for (; head < tail; head++) {
        const uint32_t leaf = *head - first_leaf, slot = twigs[leaf / TR_FAN].slots[leaf % TR_FAN];
        visit_leaf(&p, origins[slot], tree->extents[leaf], slot, &tree->found);
    }
}

tr_ranking *tr_tree_search(tr_tree *tree, const tr_float4 *origins, const tr_sweep *sweep) {
    tree->found.count = 0;
    if (tree->leaf_count > 0) search(tree, origins, sweep);
    return &tree->found;
}

static bool box_passes(tr_ball_test *test, const void *data, tr_float4 low, tr_float4 high) {
    return low[0] <= high[0] &&
           test(data, tr_to_vec3((low + high) / 2), tr_length(tr_to_vec3(high - low)) / 2);
}

tr_ranking *tr_tree_sift(tr_tree *tree, const tr_float4 *origins, tr_ball_test *test,
                         const void *data) {
    tree->found.count = 0;
    if (tree->leaf_count == 0) return &tree->found;
    uint32_t *tail = tree->queue;
    *tail++ = 0;
    for (const uint32_t *head = tree->queue; head < tail; head++)
        for (uint32_t i = 0; i < TR_FAN; i++) {
            if (*head < tree->branch_count) {
                const tr_float8 *lows = tree->branches[*head].sides[0];
                const tr_float8 *highs = tree->branches[*head].sides[1];
                if (box_passes(test, data, (tr_float4){lows[0][i], lows[1][i], lows[2][i]},
                               (tr_float4){highs[0][i], highs[1][i], highs[2][i]}))
                    *tail++ = *head * TR_FAN + 1 + i;
                continue;
            }
            const uint32_t twig = *head - tree->branch_count, slot = tree->twigs[twig].slots[i];
            const tr_float4 extent = tree->extents[twig * TR_FAN + i];
            if (box_passes(test, data, origins[slot] - extent, origins[slot] + extent))
                tree->found.items[tree->found.count++] = (tr_ranked){0, slot, slot};
        }
    tree->visits += (uint64_t)(tail - tree->queue) * TR_FAN;
    return &tree->found;
}
