#include "action/armature.h"

#include "core/blocks.h"

// The position, rotation or scale of a node. A rotation's gap is a turn that follows it.
typedef struct part {
    tr_float4 wanted, shown, gap;
} part;

typedef struct bone {
    part parts[TR_POSE_PARTS];
    tr_node node;
} bone;

struct tr_armature {
    const tr_model *model;
    bool settled; // it shows one clip with no gap, so only what has several keys can change
    bone bones[]; // one for each of the model's nodes. The first is no clip's to move
};

typedef struct armatures {
    tr_blocks storage;
    tr_map by_owner;
} armatures;

static size_t size_for(uint32_t node_count) {
    return sizeof(tr_armature) + node_count * sizeof(bone);
}

static void released(tr_world *world, void *system, uint32_t slot) {
    (void)world;
    armatures *self = system;
    const tr_block block = tr_map_get(&self->by_owner, slot);
    if (!block) return;
    const tr_armature *ended = tr_block_at(&self->storage, block);
    tr_block_give(&self->storage, block, size_for(ended->model->node_count));
    tr_map_set(&self->by_owner, slot, 0);
}

static void destroy(void *system) {
    armatures *self = system;
    tr_blocks_free(&self->storage);
    tr_map_free(&self->by_owner);
}

static const tr_system_def armature_system = {.size = sizeof(armatures),
                                              .order = TR_ORDER_PASSIVE + 31,
                                              .released = released,
                                              .destroy = destroy};

void tr_armature_close(tr_world *world, tr_node owner) {
    released(world, tr_system_get(world, &armature_system), owner.slot);
}

tr_armature *tr_armature_open(tr_world *world, tr_node owner, const tr_instance_of_model *model) {
    tr_armature_close(world, owner);
    armatures *all = tr_system_get(world, &armature_system);
    const tr_block block = tr_block_take(&all->storage, size_for(model->nodes.count));
    tr_map_set(&all->by_owner, owner.slot, block);
    tr_armature *self = tr_block_at(&all->storage, block);
    *self = (tr_armature){.model = model->model};
    for (uint32_t i = 0; i < model->nodes.count; i++) {
        bone *each = &self->bones[i];
        *each = (bone){.node = model->nodes.items[i]};
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            each->parts[kind].shown = world->nodes.pose[kind].now[each->node.slot];
    }
    return self;
}

static void want(tr_armature *self, tr_clip_moment at) {
    for (uint32_t i = 0; at.clip && i < at.clip->channel_count; i++) {
        const tr_channel *channel = &at.clip->channels[i];
        self->bones[channel->node].parts[channel->kind].wanted = tr_channel_at(channel, at.seconds);
    }
}

static void want_all(tr_armature *self, tr_clip_layers layers) {
    for (uint32_t i = 1; i < self->model->node_count; i++) {
        const tr_model_node *rest = &self->model->nodes[i];
        part *parts = self->bones[i].parts;
        parts[TR_POSITION].wanted = tr_from_vec3(rest->position);
        parts[TR_ROTATION].wanted = tr_from_quat(rest->rotation);
        parts[TR_SCALE].wanted = tr_from_vec3(rest->scale);
    }
    want(self, layers.under);
    want(self, layers.over);
}

static bool same(tr_float4 a, tr_float4 b) {
    return (a[0] == b[0]) & (a[1] == b[1]) & (a[2] == b[2]) & (a[3] == b[3]);
}

static const tr_float4 no_turn = {0, 0, 0, 1};

static tr_float4 gap_of(const part *which, int kind) {
    if (kind != TR_ROTATION) return which->shown - which->wanted;
    if (same(which->shown, which->wanted)) return no_turn;
    const tr_float4 turn = tr_from_quat(
        tr_quat_mul(tr_to_quat(which->shown), tr_quat_inverse(tr_to_quat(which->wanted))));
    return turn[3] < 0 ? -turn : turn;
}

void tr_armature_begin_fade(tr_armature *self, tr_clip_layers layers) {
    self->settled = false;
    want_all(self, layers);
    for (bone *each = self->bones + 1; each < self->bones + self->model->node_count; each++)
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            each->parts[kind].gap = gap_of(&each->parts[kind], kind);
}

static tr_float4 with_gap(const part *which, int kind, float open) {
    if (open == 0) return which->wanted;
    if (kind != TR_ROTATION) return which->wanted + which->gap * open;
    if (same(which->gap, no_turn)) return which->wanted;
    const tr_quat turn = tr_to_quat(no_turn + (which->gap - no_turn) * open);
    return tr_from_quat(tr_quat_normalize(tr_quat_mul(turn, tr_to_quat(which->wanted))));
}

// What does not change is not written, so it costs the world nothing, and a game may set it.
TR_INLINE void show(tr_world *world, bone *which, int kind, tr_float4 value) {
    if (same(value, which->parts[kind].shown)) return;
    which->parts[kind].shown = value;
    if (kind == TR_ROTATION)
        tr_node_set_rotation(world, which->node, tr_to_quat(value));
    else if (kind == TR_POSITION)
        tr_node_set_position(world, which->node, tr_to_vec3(value));
    else
        tr_node_set_scale(world, which->node, tr_to_vec3(value));
}

static void show_changes(tr_world *world, tr_armature *self, tr_clip_moment at) {
    for (uint32_t i = 0; at.clip && i < at.clip->channel_count; i++) {
        const tr_channel *channel = &at.clip->channels[i];
        if (channel->key_count > 1)
            show(world, &self->bones[channel->node], (int)channel->kind,
                 tr_channel_at(channel, at.seconds));
    }
}

void tr_armature_show(tr_world *world, tr_armature *self, tr_clip_layers layers, float open) {
    if (self->settled) {
        show_changes(world, self, layers.under);
        return;
    }
    want_all(self, layers);
    for (bone *each = self->bones + 1; each < self->bones + self->model->node_count; each++)
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            show(world, each, kind, with_gap(&each->parts[kind], kind, open));
    self->settled = open == 0 && !layers.over.clip;
}
