#include "action/joints.h"

void tr_joints_add(const tr_world *world, tr_joints *self, const tr_repertoire *repertoire,
                   tr_node node, const char *tag) {
    const size_t number = tr_repertoire_tag(repertoire, tag);
    if (number == repertoire->tag_count) return;
    self->tags |= UINT64_C(1) << number;
    if (self->count == TR_MAX_JOINTS) return;
    self->all[self->count++] = (tr_joint){.node = node,
                                          .tag = number,
                                          .position = tr_node_position(world, node),
                                          .scale = tr_node_scale(world, node),
                                          .rotation = tr_node_rotation(world, node),
                                          .shown = TR_AT_REST};
}

static bool moves(tr_routine_moment at, size_t tag) { return at.motion && at.motion->by_tag[tag]; }

static tr_stance stance_of(const tr_routine_layers *layers, size_t tag) {
    const tr_routine_moment at = moves(layers->over, tag) ? layers->over : layers->under;
    return moves(at, tag) ? tr_routine_stance(at.motion, tag, at.progress) : TR_AT_REST;
}

static tr_stance stance_plus(tr_stance stance, const tr_stance *other, float share) {
    return (tr_stance){tr_add(stance.turn, tr_scale(other->turn, share)),
                       tr_add(stance.move, tr_scale(other->move, share)),
                       tr_add(stance.scale, tr_scale(other->scale, share))};
}

void tr_joints_begin_fade(tr_joints *self, tr_routine_layers layers) {
    for (tr_joint *each = self->all; each < self->all + self->count; each++) {
        const tr_stance wanted = stance_of(&layers, each->tag);
        each->gap = stance_plus(each->shown, &wanted, -1);
        const tr_vec3 turn = each->gap.turn; // a finished spin must not unwind
        each->gap.turn =
            tr_v3(tr_wrap_degrees(turn.x), tr_wrap_degrees(turn.y), tr_wrap_degrees(turn.z));
    }
}

static bool differ(tr_vec3 a, tr_vec3 b) { return !tr_is_zero(tr_sub(a, b)); }

// What does not change is not written, so a still joint costs the world nothing.
static void show(tr_world *world, tr_joint *which, tr_stance stance) {
    if (differ(stance.turn, which->shown.turn))
        tr_node_set_rotation(world, which->node,
                             tr_quat_mul(which->rotation, tr_quat_euler(stance.turn)));
    if (differ(stance.move, which->shown.move))
        tr_node_set_position(world, which->node, tr_add(which->position, stance.move));
    if (differ(stance.scale, which->shown.scale))
        tr_node_set_scale(world, which->node, tr_mul(which->scale, stance.scale));
    which->shown = stance;
}

void tr_joints_show(tr_world *world, tr_joints *self, tr_routine_layers layers, float open) {
    for (tr_joint *each = self->all; each < self->all + self->count; each++)
        show(world, each, stance_plus(stance_of(&layers, each->tag), &each->gap, open));
}
