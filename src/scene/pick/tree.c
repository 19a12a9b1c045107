// Keeping the tree. A new leaf goes at the end and an old one leaves a hole, so neither disturbs
// the rest; a rebuild puts them in order once searches have spent about as long as it takes.
#include "scene/pick/tree.h"

enum { VISITS_PER_LEAF_BUILT = 32 };

static const float tolerated_growth = 1.15f;
static const tr_float4 no_extent = {-INFINITY, -INFINITY, -INFINITY, 0}; // a box inside out

static uint32_t twig_count(const tr_tree *tree) { return (tree->leaf_count + TR_FAN - 1) / TR_FAN; }
static uint32_t parent_of(uint32_t number) { return (number - 1) / TR_FAN; }

void tr_tree_free(tr_tree *tree) {
    void *const arrays[] = {
        tree->branches, tree->twigs, tree->extents, tree->leaf_of.items, tree->stale_twigs.items,
        tree->scratch,  tree->queue, tree->marks,   tree->found.items};
    for (size_t i = 0; i < TR_COUNT(arrays); i++) free(arrays[i]);
}

TR_INLINE void set_box(tr_branch *branches, uint32_t number, tr_float4 low, tr_float4 high) {
    tr_branch *parent = &branches[parent_of(number)];
    for (int axis = 0; axis < 3; axis++) {
        parent->sides[0][axis][(number - 1) % TR_FAN] = low[axis];
        parent->sides[1][axis][(number - 1) % TR_FAN] = high[axis];
    }
}

static bool is_hole(const tr_tree *tree, uint32_t leaf) { return tree->extents[leaf][0] < 0; }

static uint32_t slot_in(const tr_tree *tree, uint32_t leaf) {
    return tree->twigs[leaf / TR_FAN].slots[leaf % TR_FAN];
}

// The twig must be tidied afterward.
static void put_leaf(tr_tree *tree, uint32_t leaf, uint32_t slot, tr_float4 extent) {
    tree->twigs[leaf / TR_FAN].slots[leaf % TR_FAN] = slot;
    tree->extents[leaf] = extent;
    tree->leaf_of.items[slot] = leaf;
}

static void tidy_twig(tr_tree *tree, uint32_t index) {
    tr_twig *twig = &tree->twigs[index];
    tr_float4 extent = no_extent;
    uint32_t filler = 0;
    for (uint32_t i = 0; i < TR_FAN; i++) {
        extent = tr_max4(tree->extents[index * TR_FAN + i], extent);
        if (!is_hole(tree, index * TR_FAN + i)) filler = twig->slots[i];
    }
    for (uint32_t i = 0; i < TR_FAN; i++)
        if (is_hole(tree, index * TR_FAN + i)) twig->slots[i] = filler;
    twig->extent = extent;
}

static void close_holes(tr_tree *tree) {
    uint32_t kept = 0;
    for (uint32_t leaf = 0; leaf < tree->leaf_count; leaf++)
        if (!is_hole(tree, leaf)) put_leaf(tree, kept++, slot_in(tree, leaf), tree->extents[leaf]);
    tree->leaf_count = kept;
    tree->hole_count = 0;
}

// Forgets all but the leaves.
static void start_over(tr_tree *tree) {
    for (uint32_t leaf = tree->leaf_count; leaf < tree->leaf_capacity; leaf++)
        put_leaf(tree, leaf, 0, no_extent);
    for (uint32_t twig = 0; twig < twig_count(tree); twig++) tidy_twig(tree, twig);
    for (uint32_t number = 1; number <= tree->branch_count * TR_FAN; number++)
        set_box(tree->branches, number, -no_extent, no_extent);
    tree->all_stale = true;
}

static void grow(tr_tree *tree) {
    tree->leaf_capacity = tree->leaf_capacity ? tree->leaf_capacity * 2 : TR_FAN * TR_FAN;
    while (((uint64_t)tree->branch_count * (TR_FAN - 1) + 1) * TR_FAN < tree->leaf_capacity)
        tree->branch_count = tree->branch_count * TR_FAN + 1;
    TR_RESIZE(tree->twigs, tree->leaf_capacity / TR_FAN);
    TR_RESIZE(tree->queue, (size_t)tree->leaf_capacity * 2); // for every branch, twig and leaf
    TR_RESIZE(tree->marks, tree->leaf_capacity / TR_FAN);
    TR_RESERVE(tree->found, tree->leaf_capacity);
    TR_RESIZE(tree->extents, tree->leaf_capacity);
    TR_RESIZE(tree->scratch, tree->leaf_capacity);
    TR_RESIZE(tree->branches, tree->branch_count);
    TR_RESERVE(tree->stale_twigs, tree->leaf_capacity / TR_FAN);
}

void tr_tree_insert(tr_tree *tree, uint32_t slot) {
    TR_RESERVE(tree->leaf_of, slot + 1);
    if (tree->leaf_count == tree->leaf_capacity) {
        if (tree->hole_count <= tree->leaf_count / 8) grow(tree);
        close_holes(tree);
        start_over(tree);
    }
    const uint32_t leaf = tree->leaf_count++;
    put_leaf(tree, leaf, slot, (tr_float4){0});
    tidy_twig(tree, leaf / TR_FAN);
    tr_tree_moved(tree, slot);
}

void tr_tree_moved(tr_tree *tree, uint32_t slot) {
    // Fitting one twig and the branches above it costs about as much as fitting four twigs.
    tree->all_stale |= tree->stale_twigs.count >= twig_count(tree) / 4;
    if (!tree->all_stale) TR_PUSH(tree->stale_twigs, tree->leaf_of.items[slot] / TR_FAN);
}

static void set_extent(tr_tree *tree, uint32_t slot, tr_float4 extent) {
    const uint32_t leaf = tree->leaf_of.items[slot];
    tr_tree_moved(tree, slot);
    tree->extents[leaf] = extent;
    tidy_twig(tree, leaf / TR_FAN);
}

void tr_tree_resize(tr_tree *tree, uint32_t slot, tr_vec3 extent) {
    set_extent(tree, slot, tr_from_vec3(extent));
}

void tr_tree_remove(tr_tree *tree, uint32_t slot) {
    set_extent(tree, slot, no_extent);
    tree->hole_count++;
}

TR_INLINE void fit_branch(tr_branch *branches, uint32_t number) {
    tr_float4 low = {0}, high = {0};
    for (int axis = 0; axis < 3; axis++) {
        const tr_float8 lows = branches[number].sides[0][axis];
        const tr_float8 highs = branches[number].sides[1][axis];
        const tr_float4 l = tr_min4(TR_LOW_HALF(lows), TR_HIGH_HALF(lows));
        const tr_float4 h = tr_max4(TR_LOW_HALF(highs), TR_HIGH_HALF(highs));
        low[axis] = tr_min(tr_min(l[0], l[1]), tr_min(l[2], l[3]));
        high[axis] = tr_max(tr_max(h[0], h[1]), tr_max(h[2], h[3]));
    }
    set_box(branches, number, low, high);
}

// Fits the twigs from `first` to `last`, and the branches above them.
TR_WIDE static void fit(const tr_tree *tree, const tr_float4 *origins, uint32_t first,
                        uint32_t last) {
    tr_branch *branches = tree->branches;
    const tr_twig *twig = &tree->twigs[first];
    first += tree->branch_count;
    last += tree->branch_count;
    for (uint32_t number = first; number <= last; number++, twig++) {
        tr_float4 low = -no_extent, high = no_extent;
        for (int i = 0; i < TR_FAN; i++) {
            low = tr_min4(origins[twig->slots[i]], low);
            high = tr_max4(origins[twig->slots[i]], high);
        }
        set_box(branches, number, low - twig->extent, high + twig->extent);
    }
    while ((first = parent_of(first)) > 0) {
        last = parent_of(last);
        for (uint32_t number = first; number <= last; number++) fit_branch(branches, number);
    }
}

static void fit_stale(tr_tree *tree, const tr_float4 *origins) {
    if (!tree->all_stale) {
        TR_EACH (twig, tree->stale_twigs) fit(tree, origins, *twig, *twig);
    } else if (tree->leaf_count > 0) {
        fit(tree, origins, 0, twig_count(tree) - 1);
    }
    tree->all_stale = false;
    tree->stale_twigs.count = 0;
}

// Edges are summed, not areas, so that one vast floor does not hide what has become of the rest.
static float size_of_twigs(const tr_tree *tree) {
    float size = 0;
    for (uint32_t twig = 0; twig < twig_count(tree); twig++) {
        const tr_branch *parent = &tree->branches[parent_of(tree->branch_count + twig)];
        for (int axis = 0; axis < 3; axis++)
            size += tr_max(
                parent->sides[1][axis][twig % TR_FAN] - parent->sides[0][axis][twig % TR_FAN], 0);
    }
    return size;
}

static void rebuild(tr_tree *tree, const tr_float4 *origins) {
    close_holes(tree);
    for (uint32_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        const uint32_t slot = slot_in(tree, leaf);
        tree->scratch[leaf] = (tr_leaf){origins[slot], tree->extents[leaf], slot};
    }
    tr_leaves_arrange(tree->scratch, tree->leaf_count);
    for (uint32_t leaf = 0; leaf < tree->leaf_count; leaf++)
        put_leaf(tree, leaf, tree->scratch[leaf].slot, tree->scratch[leaf].extent);
    start_over(tree);
    fit_stale(tree, origins);
    tree->built_size = size_of_twigs(tree) / (float)tree->leaf_count;
}

void tr_tree_update(tr_tree *tree, const tr_float4 *origins) {
    fit_stale(tree, origins);
    if (tree->visits <= (uint64_t)tree->leaf_count * VISITS_PER_LEAF_BUILT) return;
    tree->visits = 0;
    const float live = (float)(tree->leaf_count - tree->hole_count);
    if (size_of_twigs(tree) > tree->built_size * live * tolerated_growth) rebuild(tree, origins);
}
