#include "scene/pose.h"

#define PICK(v, x, y, z) __builtin_shufflevector(v, v, x, y, z, 3)

// The nine terms come in threes: the diagonal, and the sums and differences on either side of it.
TR_INLINE tr_basis basis_of(tr_float4 rotation, tr_float4 scale) {
    const tr_float4 twice = rotation + rotation, squares = rotation * twice;
    const tr_float4 mixed = PICK(rotation, 0, 0, 1) * PICK(twice, 1, 2, 2);
    const tr_float4 with_w = rotation[3] * PICK(twice, 2, 1, 0);
    const tr_float4 diagonal = (1 - (PICK(squares, 1, 0, 0) + PICK(squares, 2, 2, 1))) * scale;
    const tr_float4 sums = (mixed + with_w) * PICK(scale, 0, 2, 1);
    const tr_float4 differences = (mixed - with_w) * PICK(scale, 1, 0, 2);
    return (tr_basis){{diagonal[0], sums[0], differences[1]},
                      {differences[0], diagonal[1], sums[2]},
                      {sums[1], differences[2], diagonal[2]}};
}

TR_INLINE tr_float4 through(const tr_basis *basis, tr_float4 v) {
    return basis->x * v[0] + basis->y * v[1] + basis->z * v[2];
}

TR_INLINE tr_basis nested(const tr_basis *parent, tr_basis child) {
    return (tr_basis){through(parent, child.x), through(parent, child.y), through(parent, child.z)};
}

TR_INLINE void invalidate_children(tr_nodes *nodes, uint32_t slot, uint16_t stale) {
    for (uint32_t child = nodes->links[slot].first_child; child;
         child = nodes->links[child].next_sibling)
        tr_pose_invalidate(nodes, child, stale);
}

// The parent must be up to date, and the children listed. Axes change only below a turn or a
// change of scale, so a tree that has merely moved keeps them.
TR_INLINE void recompute(tr_nodes *nodes, uint32_t slot) {
    const uint32_t parent = nodes->links[slot].parent;
    const tr_float4 position = nodes->pose[TR_POSITION].now[slot];
    nodes->origin[slot] =
        parent ? through(&nodes->basis[parent], position) + nodes->origin[parent] : position;
    const uint16_t flags = nodes->flags[slot];
    if (flags & TR_STALE_BASIS) {
        const tr_basis own =
            basis_of(nodes->pose[TR_ROTATION].now[slot], nodes->pose[TR_SCALE].now[slot]);
        nodes->basis[slot] = parent ? nested(&nodes->basis[parent], own) : own;
        if (!(flags & TR_PASSED_ON)) invalidate_children(nodes, slot, TR_STALE_BASIS);
    }
    nodes->flags[slot] = flags & (uint16_t) ~(TR_STALE | TR_PASSED_ON);
}

static void recompute_ancestors(tr_nodes *nodes, uint32_t slot) {
    uint32_t depth = 0;
    while (nodes->flags[slot = nodes->links[slot].parent] & TR_STALE)
        nodes->scratch[depth++] = slot;
    while (depth > 0) recompute(nodes, nodes->scratch[--depth]);
}

// Deals with lone nodes that only changed position, and brings them to the front of the list.
static void shift_lone_nodes(tr_nodes *shared) {
    const tr_nodes nodes = *shared;
    uint32_t shifted = 0, others = 0;
    for (uint32_t i = 0; i < nodes.stale_count; i++) {
        const uint32_t slot = nodes.stale[i];
        const uint16_t flags = nodes.flags[slot];
        if (flags & (TR_STALE_BASIS | TR_LINKED)) {
            nodes.scratch[others++] = slot;
            continue;
        }
        nodes.origin[slot] = nodes.pose[TR_POSITION].now[slot];
        nodes.flags[slot] = flags & (uint16_t)~TR_STALE;
        nodes.stale[shifted++] = slot;
    }
    memcpy(nodes.stale + shifted, nodes.scratch, others * sizeof *nodes.stale);
    shared->shifted_count = shifted;
}

TR_WIDE static void recompute_stale(tr_nodes *shared) {
    tr_nodes nodes = *shared; // a copy, so that its pointers stay in registers
    for (uint32_t i = nodes.shifted_count; i < nodes.stale_count; i++) {
        const uint32_t slot = nodes.stale[i];
        if (!nodes.links[slot].first_child) continue;
        const bool turned = nodes.flags[slot] & TR_STALE_BASIS;
        if (turned) nodes.flags[slot] |= TR_PASSED_ON;
        invalidate_children(&nodes, slot, turned ? TR_STALE_BASIS : TR_STALE_ORIGIN);
    }
    for (uint32_t i = nodes.shifted_count; i < nodes.stale_count; i++) {
        const uint32_t slot = nodes.stale[i];
        if (!(nodes.flags[slot] & TR_STALE)) continue;
        if (nodes.flags[nodes.links[slot].parent] & TR_STALE) recompute_ancestors(shared, slot);
        recompute(&nodes, slot);
    }
    shared->stale_count = nodes.stale_count;
}

static void announce_moves(tr_world *world) {
    tr_nodes *nodes = &world->nodes;
    const uint32_t count = nodes->stale_count;
    nodes->stale_count = 0;
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def->moved) system->def->moved(world, system->self, nodes->stale, count);
    nodes->unlisted_shifts = false;
}

void tr_poses_recompute(tr_world *world) {
    shift_lone_nodes(&world->nodes);
    recompute_stale(&world->nodes);
    announce_moves(world);
}

// Were the whole tree redone, posing a chain link by link and reading each would be quadratic.
void tr_poses_recompute_for(tr_world *world, uint32_t slot) {
    enum { FEW = 16 };
    tr_nodes *nodes = &world->nodes;
    const uint32_t children = nodes->links[slot].first_child;
    const uint16_t flags = nodes->flags[slot];
    if (!(flags & TR_LINKED) || !(flags & TR_STALE) || nodes->stale_count > FEW) {
        tr_poses_recompute(world);
        return;
    }
    bool may_turn = false;
    for (uint32_t i = 0; i < nodes->stale_count; i++)
        may_turn |= (nodes->flags[nodes->stale[i]] & TR_STALE_BASIS) != 0;
    nodes->links[slot].first_child = 0;
    if (nodes->stale_count == 1) {
        nodes->shifted_count = 0;
        recompute(nodes, slot);
    } else {
        shift_lone_nodes(nodes);
        recompute_stale(nodes);
    }
    nodes->links[slot].first_child = children;
    announce_moves(world);
    invalidate_children(nodes, slot, may_turn ? TR_STALE_BASIS : TR_STALE_ORIGIN);
}

static tr_float4 part_at(const tr_nodes *nodes, tr_property part, uint32_t slot, float moment) {
    const tr_pose_part *values = &nodes->pose[part];
    const tr_float4 now = values->now[slot];
    if (moment >= 1 || values->written[slot] != nodes->tick || nodes->placed[slot] == nodes->tick)
        return now;
    tr_float4 before = values->before[slot];
    if (part != TR_POSITION) moment = tr_max(moment, 0);
    if (part != TR_ROTATION) return before + (now - before) * moment;

    const tr_float4 agreement = before * now;
    if (agreement[0] + agreement[1] + agreement[2] + agreement[3] < 0) before = -before;
    return tr_from_quat(tr_quat_normalize(tr_to_quat(before + (now - before) * moment)));
}

tr_matrix tr_pose_under(const tr_nodes *nodes, uint32_t slot, const tr_matrix *parent,
                        float moment) {
    const tr_float4 position = part_at(nodes, TR_POSITION, slot, moment);
    const tr_basis own =
        basis_of(part_at(nodes, TR_ROTATION, slot, moment), part_at(nodes, TR_SCALE, slot, moment));
    if (!parent) return tr_matrix_from(&own, position);
    const tr_basis above = {tr_from_vec3(parent->x), tr_from_vec3(parent->y),
                            tr_from_vec3(parent->z)};
    const tr_basis basis = nested(&above, own);
    return tr_matrix_from(&basis, through(&above, position) + tr_from_vec3(parent->origin));
}

tr_matrix tr_pose_at(tr_nodes *nodes, uint32_t slot, float moment) {
    uint32_t depth = 0, sliding_depth = 0;
    for (uint32_t at = slot; at; at = nodes->links[at].parent) {
        nodes->scratch[depth++] = at;
        if (tr_pose_sliding(nodes, at)) sliding_depth = depth;
    }
    // Everything above the highest sliding ancestor stands still.
    const uint32_t still = sliding_depth < depth ? nodes->scratch[sliding_depth] : 0;
    tr_matrix matrix = tr_matrix_from(&nodes->basis[still], nodes->origin[still]);
    for (bool rooted = still != 0; sliding_depth > 0; rooted = true)
        matrix =
            tr_pose_under(nodes, nodes->scratch[--sliding_depth], rooted ? &matrix : NULL, moment);
    return matrix;
}
