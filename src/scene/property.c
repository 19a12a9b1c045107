// The getters and setters of a node's pose and look.
#include "scene/property.h"

TR_APART static void announce_edit(tr_world *world, uint32_t slot, tr_property property) {
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def->edited) system->def->edited(world, system->self, slot, property);
}

TR_INLINE void set(tr_world *world, tr_node node, tr_property property, tr_float4 value) {
    const uint32_t slot = tr_slot_of(&world->nodes, node);
    if (!slot) return;
    tr_property_write(&world->nodes, property, slot, value);
    if (world->nodes.flags[slot] & TR_WATCHED) announce_edit(world, slot, property);
}

TR_INLINE tr_float4 get(const tr_world *world, tr_node node, tr_property property) {
    return tr_property_read(&world->nodes, property, tr_slot_of(&world->nodes, node));
}

tr_vec3 tr_node_position(const tr_world *world, tr_node node) {
    return tr_to_vec3(get(world, node, TR_POSITION));
}

tr_quat tr_node_rotation(const tr_world *world, tr_node node) {
    return tr_to_quat(get(world, node, TR_ROTATION));
}

tr_vec3 tr_node_scale(const tr_world *world, tr_node node) {
    return tr_to_vec3(get(world, node, TR_SCALE));
}

void tr_node_set_position(tr_world *world, tr_node node, tr_vec3 position) {
    // x and y arrive in one register. Taken apart, as in tr_from_vec3, gcc sends them via memory.
    float xy __attribute__((vector_size(8)));
    memcpy(&xy, &position, sizeof xy);
    const __typeof__(xy) z = {position.z, 0};
    const tr_float4 value = __builtin_shufflevector(xy, z, 0, 1, 2, 3);
    tr_nodes *nodes = &world->nodes;
    const uint32_t slot = tr_slot_of(nodes, node);
    if (TR_RARELY(!slot)) return;
    tr_pose_store(nodes, TR_POSITION, slot, value);
    const uint16_t flags = nodes->flags[slot];
    if (!(flags & (TR_LINKED | TR_WATCHED)) && nodes->stale_count > nodes->end / 16) {
        // With so many moving, it is cheaper to finish a lone node now than to list it.
        nodes->origin[slot] = value;
        nodes->unlisted_shifts = true;
        return;
    }
    tr_pose_invalidate(nodes, slot, TR_STALE_ORIGIN);
    if (flags & TR_WATCHED) announce_edit(world, slot, TR_POSITION);
}

void tr_node_set_rotation(tr_world *world, tr_node node, tr_quat rotation) {
    set(world, node, TR_ROTATION, tr_from_quat(rotation));
}

void tr_node_set_scale(tr_world *world, tr_node node, tr_vec3 scale) {
    set(world, node, TR_SCALE, tr_from_vec3(scale));
}

void tr_node_teleport(tr_world *world, tr_node node, tr_vec3 position) {
    tr_node_set_position(world, node, position);
    world->nodes.placed[tr_slot_of(&world->nodes, node)] = world->nodes.tick;
}

TR_APART static tr_matrix recomputed_matrix(tr_world *world, uint32_t slot) {
    tr_poses_recompute_for(world, slot);
    return tr_matrix_from(&world->nodes.basis[slot], world->nodes.origin[slot]);
}

tr_matrix tr_node_matrix(tr_world *world, tr_node node) {
    const uint32_t slot = tr_slot_of(&world->nodes, node);
    if (TR_RARELY(world->nodes.stale_count > 0)) return recomputed_matrix(world, slot);
    return tr_matrix_from(&world->nodes.basis[slot], world->nodes.origin[slot]);
}

tr_vec3 tr_node_world_position(tr_world *world, tr_node node) {
    const uint32_t slot = tr_slot_of(&world->nodes, node);
    if (!world->nodes.links[slot].parent) return tr_node_position(world, node);
    if (world->nodes.stale_count > 0) tr_poses_recompute_for(world, slot);
    return tr_to_vec3(world->nodes.origin[slot]);
}

void tr_node_set_world_position(tr_world *world, tr_node node, tr_vec3 position) {
    const tr_node parent = tr_node_parent(world, node);
    if (parent.slot) {
        tr_matrix space = tr_node_matrix(world, parent);
        if (!tr_matrix_invert(&space, &space)) return;
        position = tr_matrix_point(&space, position);
    }
    tr_node_set_position(world, node, position);
}

tr_color tr_inherited_color(const tr_nodes *nodes, uint32_t slot) {
    while (slot && nodes->looks[slot].color.a == 0) slot = nodes->links[slot].parent;
    return slot ? nodes->looks[slot].color : (tr_color){1, 1, 1, 1};
}

tr_color tr_node_color(const tr_world *world, tr_node node) {
    const uint32_t slot = tr_slot_of(&world->nodes, node);
    return slot ? tr_inherited_color(&world->nodes, slot) : (tr_color){0};
}

float tr_node_opacity(const tr_world *world, tr_node node) {
    return get(world, node, TR_OPACITY)[0];
}

bool tr_node_hidden(const tr_world *world, tr_node node) {
    return world->nodes.looks[tr_slot_of(&world->nodes, node)].hidden;
}

void tr_node_set_color(tr_world *world, tr_node node, tr_color color) {
    set(world, node, TR_COLOR, (tr_float4){color.r, color.g, color.b});
}

void tr_node_set_opacity(tr_world *world, tr_node node, float opacity) {
    set(world, node, TR_OPACITY, (tr_float4){opacity});
}

void tr_node_set_glow(tr_world *world, tr_node node, float glow) {
    if (tr_node_alive(world, node)) world->nodes.looks[node.slot].glow = glow;
}

static uint8_t to_byte(float part) { return (uint8_t)(part > 0 ? 255 * tr_min(part, 1) : 0); }

void tr_node_set_highlight(tr_world *world, tr_node node, float amount) {
    if (tr_node_alive(world, node)) world->nodes.looks[node.slot].highlight = to_byte(amount);
}

void tr_node_set_silhouette(tr_world *world, tr_node node, tr_color color) {
    const uint8_t bytes[] = {to_byte(color.r), to_byte(color.g), to_byte(color.b),
                             to_byte(color.a)};
    if (tr_node_alive(world, node))
        memcpy(world->nodes.looks[node.slot].silhouette, bytes, sizeof bytes);
}

void tr_node_set_hidden(tr_world *world, tr_node node, bool hidden) {
    if (tr_node_alive(world, node)) world->nodes.looks[node.slot].hidden = hidden;
}
