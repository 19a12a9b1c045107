#include "scene/nodes.h"

// Large allocations all start at one place in a page. Arrays that a setter writes together are
// moved off it by so many items, or a slot's entries would fight over one set of the cache.
enum { BEFORE_SKEW = 84, ORIGIN_SKEW = 168 };

static tr_float4 *resize_skewed(tr_float4 *items, uint32_t capacity, uint32_t skew) {
    tr_float4 *block = items ? items - skew : NULL;
    return TR_RESIZE(block, (size_t)capacity + skew) + skew;
}

static void resize(tr_nodes *nodes, uint32_t capacity) {
    nodes->capacity = capacity;
    for (tr_pose_part *part = nodes->pose; part < nodes->pose + TR_POSE_PARTS; part++) {
        TR_RESIZE(part->now, capacity);
        part->before = resize_skewed(part->before, capacity, BEFORE_SKEW);
        TR_RESIZE(part->written, capacity);
    }
    TR_RESIZE(nodes->generation, capacity);
    TR_RESIZE(nodes->flags, capacity);
    TR_RESIZE(nodes->placed, capacity);
    TR_RESIZE(nodes->basis, capacity);
    nodes->origin = resize_skewed(nodes->origin, capacity, ORIGIN_SKEW);
    TR_RESIZE(nodes->stale, capacity);
    TR_RESIZE(nodes->scratch, capacity);
    TR_RESIZE(nodes->links, capacity);
    TR_RESIZE(nodes->looks, capacity);
    TR_RESIZE(nodes->labels, capacity);
    TR_RESERVE(nodes->free_slots, capacity);
}

uint32_t tr_nodes_take_slot(tr_nodes *nodes) {
    if (nodes->free_slots.count > 0) return nodes->free_slots.items[--nodes->free_slots.count];
    if (nodes->end == nodes->capacity) // by half at least, since so much is copied
        resize(nodes, tr_grown_capacity(nodes->capacity, (size_t)nodes->end + nodes->end / 2 + 1));
    const uint32_t slot = nodes->end++;
    nodes->generation[slot] = 0;
    nodes->flags[slot] = 0;
    nodes->links[slot] = (tr_links){0};
    return slot;
}

// Slot 0 reads as all zeros, so getters need no branch for a node that is gone.
void tr_nodes_init(tr_nodes *nodes) {
    tr_nodes_take_slot(nodes);
    for (tr_pose_part *part = nodes->pose; part < nodes->pose + TR_POSE_PARTS; part++)
        part->now[0] = (tr_float4){0};
    nodes->basis[0] = (tr_basis){.x = {0}};
    nodes->origin[0] = (tr_float4){0};
    nodes->looks[0] = (tr_look){0};
    nodes->labels[0] = (tr_label){0};
}

void tr_nodes_free(tr_nodes *nodes) {
    for (tr_pose_part *part = nodes->pose; part < nodes->pose + TR_POSE_PARTS; part++) {
        free(part->now);
        free(part->before - BEFORE_SKEW);
        free(part->written);
    }
    void *const arrays[] = {nodes->generation,
                            nodes->flags,
                            nodes->placed,
                            nodes->basis,
                            nodes->origin - ORIGIN_SKEW,
                            nodes->stale,
                            nodes->scratch,
                            nodes->links,
                            nodes->looks,
                            nodes->labels,
                            nodes->free_slots.items,
                            nodes->namesakes.items};
    for (size_t i = 0; i < TR_COUNT(arrays); i++) free(arrays[i]);
}

void tr_nodes_link(tr_nodes *nodes, uint32_t slot, uint32_t parent) {
    if (!parent) return;
    tr_links *links = nodes->links;
    const uint32_t first = links[parent].first_child;
    links[slot].parent = parent;
    nodes->flags[slot] |= TR_LINKED;
    nodes->flags[parent] |= TR_LINKED;
    if (!first) {
        links[parent].first_child = links[slot].previous_sibling = slot;
        return;
    }
    const uint32_t last = links[first].previous_sibling;
    links[last].next_sibling = links[first].previous_sibling = slot;
    links[slot].previous_sibling = last;
}

void tr_nodes_unlink(tr_nodes *nodes, uint32_t slot) {
    tr_links *links = nodes->links;
    const tr_links old = links[slot];
    if (!old.parent) return;
    const uint32_t first = links[old.parent].first_child;
    links[old.next_sibling ? old.next_sibling : first].previous_sibling = old.previous_sibling;
    if (slot == first)
        links[old.parent].first_child = old.next_sibling;
    else
        links[old.previous_sibling].next_sibling = old.next_sibling;
    links[slot] = (tr_links){.first_child = old.first_child};
}

void tr_nodes_count_name(tr_nodes *nodes, uint32_t slot) {
    const tr_name name = nodes->labels[slot].name;
    if (!name) return;
    while (nodes->namesakes.count <= name) TR_PUSH(nodes->namesakes, (tr_namesakes){0});
    tr_namesakes *all = &nodes->namesakes.items[name];
    if (all->count++ == 0 || slot < all->lowest) all->lowest = slot;
}

uint32_t tr_nodes_walk(const tr_nodes *nodes, uint32_t root, uint32_t slot) {
    const tr_links *links = nodes->links;
    if (links[slot].first_child) return links[slot].first_child;
    while (slot != root && !links[slot].next_sibling) slot = links[slot].parent;
    return slot == root ? 0 : links[slot].next_sibling;
}
