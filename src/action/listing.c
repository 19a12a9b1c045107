// Which of a repertoire's motions suit a node.
#include "action/repertoire.h"
#include "scene/world.h"

static uint64_t tags_under(const tr_repertoire *repertoire, const tr_world *world, tr_node node) {
    const tr_nodes *nodes = &world->nodes;
    const uint32_t root = tr_slot_of(nodes, node);
    uint64_t tags = 0;
    for (uint32_t slot = root; slot; slot = tr_nodes_walk(nodes, root, slot)) {
        const size_t tag =
            tr_repertoire_tag(repertoire, tr_node_tag(world, tr_node_at(nodes, slot)));
        if (tag < repertoire->tag_count) tags |= UINT64_C(1) << tag;
    }
    return tags;
}

static bool moves_any(const tr_routine *motion, uint64_t tags) {
    for (int tag = 0; tag < TR_MAX_TAGS; tag++)
        if (motion->by_tag[tag] && tags >> tag & 1) return true;
    return false;
}

size_t tr_repertoire_list(const tr_repertoire *repertoire, const tr_world *world, tr_node node,
                          const char **names, size_t capacity) {
    const uint64_t tags = tags_under(repertoire, world, node);
    size_t count = 0;
    for (size_t i = 0; i < repertoire->motion_count && count < capacity; i++) {
        const tr_routine *motion = &repertoire->motions[i];
        if (tr_repertoire_find(repertoire, motion->name, tags) == motion && moves_any(motion, tags))
            names[count++] = motion->name;
    }
    return count;
}
