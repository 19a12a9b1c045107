// A node's life, labels and place in the hierarchy.
#include "scene/pose.h"

bool tr_node_alive(const tr_world *world, tr_node node) {
    return tr_slot_of(&world->nodes, node) != 0;
}

static void release(tr_world *world, uint32_t slot) {
    tr_nodes *nodes = &world->nodes;
    tr_nodes_unlink(nodes, slot);
    tr_nodes_forget_name(nodes, slot);
    nodes->generation[slot]++;
    nodes->live_count--;
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def->released) system->def->released(world, system->self, slot);
    if (!(nodes->flags[slot] & TR_RESERVED)) TR_PUSH(nodes->free_slots, slot);
    nodes->flags[slot] &= TR_STALE | TR_RESERVED;
}

void tr_node_destroy(tr_world *world, tr_node node) {
    const tr_links *links = world->nodes.links;
    // Last child first: slots are reused newest first, so the next tree gets them in order.
    for (uint32_t slot = tr_slot_of(&world->nodes, node); slot;) {
        while (links[slot].first_child) slot = links[links[slot].first_child].previous_sibling;
        const uint32_t above = slot == node.slot ? 0 : links[slot].parent;
        release(world, slot);
        slot = above;
    }
}

static const tr_label *label_of(const tr_world *world, tr_node node) {
    return &world->nodes.labels[tr_slot_of(&world->nodes, node)];
}

uint64_t tr_node_id(const tr_world *world, tr_node node) { return label_of(world, node)->id; }
int tr_node_layer(const tr_world *world, tr_node node) { return label_of(world, node)->layer; }
void *tr_node_user(const tr_world *world, tr_node node) { return label_of(world, node)->user; }

const char *tr_node_name(const tr_world *world, tr_node node) {
    return tr_names_text(&world->names, label_of(world, node)->name);
}

const char *tr_node_tag(const tr_world *world, tr_node node) {
    return tr_names_text(&world->names, label_of(world, node)->tag);
}

void tr_node_set_name(tr_world *world, tr_node node, const char *name) {
    if (!tr_node_alive(world, node)) return;
    tr_nodes_forget_name(&world->nodes, node.slot);
    world->nodes.labels[node.slot].name = tr_names_add(&world->names, name);
    tr_nodes_count_name(&world->nodes, node.slot);
}

void tr_node_set_tag(tr_world *world, tr_node node, const char *tag) {
    if (tr_node_alive(world, node))
        world->nodes.labels[node.slot].tag = tr_names_add(&world->names, tag);
}

void tr_node_set_user(tr_world *world, tr_node node, void *user) {
    if (tr_node_alive(world, node)) world->nodes.labels[node.slot].user = user;
}

size_t tr_node_count(const tr_world *world) { return world->nodes.live_count; }

static uint32_t next_live(const tr_nodes *nodes, uint32_t slot) {
    while (slot < nodes->end - 1)
        if (tr_slot_live(nodes, ++slot)) return slot;
    return 0;
}

tr_node tr_node_next(const tr_world *world, tr_node after) {
    return tr_node_at(&world->nodes, next_live(&world->nodes, after.slot));
}

tr_node tr_node_find(const tr_world *world, tr_node root, const char *name) {
    const tr_nodes *nodes = &world->nodes;
    const tr_name wanted = tr_names_find(&world->names, name);
    const bool in_use = wanted < nodes->namesakes.count && nodes->namesakes.items[wanted].count;
    if (!in_use || tr_owner_gone(nodes, root)) return (tr_node){0};
    uint32_t slot = root.slot ? root.slot : nodes->namesakes.items[wanted].lowest - 1;
    do slot = root.slot ? tr_nodes_walk(nodes, root.slot, slot) : next_live(nodes, slot);
    while (slot && nodes->labels[slot].name != wanted);
    return tr_node_at(nodes, slot);
}

static const tr_links *links_of(const tr_world *world, tr_node node) {
    return &world->nodes.links[tr_slot_of(&world->nodes, node)];
}

tr_node tr_node_parent(const tr_world *world, tr_node node) {
    return tr_node_at(&world->nodes, links_of(world, node)->parent);
}

tr_node tr_node_first_child(const tr_world *world, tr_node node) {
    return tr_node_at(&world->nodes, links_of(world, node)->first_child);
}

tr_node tr_node_next_sibling(const tr_world *world, tr_node node) {
    return tr_node_at(&world->nodes, links_of(world, node)->next_sibling);
}

static tr_quat world_rotation(const tr_nodes *nodes, uint32_t slot) {
    tr_quat rotation = {0, 0, 0, 1};
    for (; slot; slot = nodes->links[slot].parent)
        rotation = tr_quat_mul(tr_to_quat(nodes->pose[TR_ROTATION].now[slot]), rotation);
    return rotation;
}

// Gives the node the pose that puts it at `matrix` and `rotation` in the world, less any shear.
static void pose_in_world(tr_world *world, tr_node node, tr_matrix matrix, tr_quat rotation) {
    const tr_node parent = tr_node_parent(world, node);
    if (parent.slot) {
        tr_matrix inward = tr_node_matrix(world, parent);
        if (!tr_matrix_invert(&inward, &inward)) return;
        matrix = (tr_matrix){
            tr_matrix_vector(&inward, matrix.x), tr_matrix_vector(&inward, matrix.y),
            tr_matrix_vector(&inward, matrix.z), tr_matrix_point(&inward, matrix.origin)};
        rotation =
            tr_quat_mul(tr_quat_inverse(world_rotation(&world->nodes, parent.slot)), rotation);
    }
    rotation = tr_quat_normalize(rotation);
    const tr_quat back = tr_quat_inverse(rotation);
    const tr_vec3 scale = {tr_rotate(back, matrix.x).x, tr_rotate(back, matrix.y).y,
                           tr_rotate(back, matrix.z).z};
    tr_node_teleport(world, node, matrix.origin);
    tr_node_set_rotation(world, node, rotation);
    tr_node_set_scale(world, node, scale);
}

bool tr_node_set_parent(tr_world *world, tr_node node, tr_node parent) {
    tr_nodes *nodes = &world->nodes;
    if (!tr_slot_of(nodes, node) || tr_owner_gone(nodes, parent)) return false;
    if (nodes->links[node.slot].parent == parent.slot) return true;
    for (uint32_t above = parent.slot; above; above = nodes->links[above].parent)
        if (above == node.slot) return false;

    const tr_matrix matrix = tr_node_matrix(world, node);
    const tr_quat rotation = world_rotation(nodes, node.slot);
    tr_nodes_unlink(nodes, node.slot);
    tr_nodes_link(nodes, node.slot, parent.slot);
    nodes->labels[node.slot].part = 0; // it is the game's from now on
    tr_pose_invalidate(nodes, node.slot, TR_STALE_BASIS);
    pose_in_world(world, node, matrix, rotation);
    return true;
}
