#include "action/armature.h"

#include "core/blocks.h"

// A bone for each of the model's nodes, the first of which is no clip's to move. Most ticks read
// nothing else, so it is kept small.
typedef struct bone {
    tr_float4 shown[TR_POSE_PARTS];
    tr_node node;
} bone;

typedef struct pose {
    tr_float4 parts[TR_POSE_PARTS];
} pose;

typedef struct armatures {
    tr_blocks storage;
    tr_map by_owner;
    TR_ARRAY(pose) wanted; // scratch, with room for any of them
} armatures;

struct tr_armature {
    const tr_model *model;
    armatures *all;
    pose *gaps;   // for each bone; they lie after them. A rotation's is a turn that follows it
    bool settled; // it shows one clip with no gap, so only what has several keys can change
    bone bones[];
};

static size_t size_for(uint32_t node_count) {
    return sizeof(tr_armature) + node_count * (sizeof(bone) + sizeof(pose));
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
    free(self->wanted.items);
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
    *self = (tr_armature){model->model, all, .gaps = (pose *)&self->bones[model->nodes.count]};
    TR_RESERVE(all->wanted, model->nodes.count);
    for (uint32_t i = 0; i < model->nodes.count; i++) {
        bone *each = &self->bones[i];
        each->node = model->nodes.items[i];
        self->gaps[i] = (pose){0};
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            each->shown[kind] = world->nodes.pose[kind].now[each->node.slot];
    }
    return self;
}

static void want(pose *wanted, tr_clip_moment at) {
    tr_key_place place = {0};
    for (uint32_t i = 0; at.clip && i < at.clip->channel_count; i++) {
        const tr_channel *channel = &at.clip->channels[i];
        wanted[channel->node].parts[channel->kind] = tr_channel_at(channel, at.seconds, &place);
    }
}

static const pose *want_all(const tr_armature *self, tr_clip_layers layers) {
    pose *wanted = self->all->wanted.items;
    for (uint32_t i = 1; i < self->model->node_count; i++) {
        const tr_model_node *rest = &self->model->nodes[i];
        wanted[i] = (pose){{[TR_POSITION] = tr_from_vec3(rest->position),
                            [TR_ROTATION] = tr_from_quat(rest->rotation),
                            [TR_SCALE] = tr_from_vec3(rest->scale)}};
    }
    want(wanted, layers.under);
    want(wanted, layers.over);
    return wanted;
}

TR_INLINE bool same(tr_float4 a, tr_float4 b) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    const halves differing = (halves)(a != b);
    return !(differing[0] | differing[1]);
}

static const tr_float4 no_turn = {0, 0, 0, 1};

static tr_float4 gap_of(tr_float4 shown, tr_float4 wanted, int kind) {
    if (kind != TR_ROTATION) return shown - wanted;
    if (same(shown, wanted)) return no_turn;
    const tr_float4 turn =
        tr_from_quat(tr_quat_mul(tr_to_quat(shown), tr_quat_inverse(tr_to_quat(wanted))));
    return turn[3] < 0 ? -turn : turn;
}

void tr_armature_begin_fade(tr_armature *self, tr_clip_layers layers) {
    self->settled = false;
    const pose *wanted = want_all(self, layers);
    for (uint32_t i = 1; i < self->model->node_count; i++)
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            self->gaps[i].parts[kind] =
                gap_of(self->bones[i].shown[kind], wanted[i].parts[kind], kind);
}

TR_INLINE tr_float4 with_gap(tr_float4 wanted, tr_float4 gap, int kind, float open) {
    if (open == 0) return wanted;
    if (kind != TR_ROTATION) return wanted + gap * open;
    if (same(gap, no_turn)) return wanted;
    const tr_quat turn = tr_to_quat(no_turn + (gap - no_turn) * open);
    return tr_from_quat(tr_quat_normalize(tr_quat_mul(turn, tr_to_quat(wanted))));
}

// What does not change is not written, so it costs the world nothing, and a game may set it.
TR_INLINE void show(tr_world *world, bone *which, int kind, tr_float4 value) {
    if (same(value, which->shown[kind])) return;
    which->shown[kind] = value;
    if (kind == TR_ROTATION)
        tr_node_set_rotation(world, which->node, tr_to_quat(value));
    else if (kind == TR_POSITION)
        tr_node_set_position(world, which->node, tr_to_vec3(value));
    else
        tr_node_set_scale(world, which->node, tr_to_vec3(value));
}

static void show_changes(tr_world *world, tr_armature *self, tr_clip_moment at) {
    tr_key_place place = {0};
    for (uint32_t i = 0; at.clip && i < at.clip->channel_count; i++) {
        const tr_channel *channel = &at.clip->channels[i];
        if (channel->key_count > 1)
            show(world, &self->bones[channel->node], (int)channel->kind,
                 tr_channel_at(channel, at.seconds, &place));
    }
}

void tr_armature_show(tr_world *world, tr_armature *self, tr_clip_layers layers, float open) {
    if (self->settled) {
        show_changes(world, self, layers.under);
        return;
    }
    const pose *wanted = want_all(self, layers);
    for (uint32_t i = 1; i < self->model->node_count; i++)
#pragma GCC unroll 3
        for (int kind = 0; kind < TR_POSE_PARTS; kind++)
            show(world, &self->bones[i], kind,
                 with_gap(wanted[i].parts[kind], self->gaps[i].parts[kind], kind, open));
    self->settled = open == 0 && !layers.over.clip;
}
