#include "render/portrait/sitter.h"

#include "action/clip.h"
#include "asset/model/rest.h"
#include "asset/phrase.h"

static const tr_model_clip *idle_of(const tr_model_def *def) {
    for (size_t i = 0; i < def->motion_count; i++)
        if (tr_same_word(def->motions[i].motion, "idle"))
            return tr_model_find_clip(def->file, def->motions[i].clip);
    return tr_clip_like(def->file, "idle");
}

static void pose(tr_model_node *nodes, const tr_model_clip *clip) {
    for (uint32_t i = 0; clip && i < clip->channel_count; i++) {
        const tr_channel *channel = &clip->channels[i];
        const tr_float4 value = tr_channel_at(channel, 0, &(tr_key_place){0});
        tr_model_node *node = &nodes[channel->node];
        if (channel->kind == TR_CHANNEL_POSITION) node->position = tr_to_vec3(value);
        if (channel->kind == TR_CHANNEL_ROTATION) node->rotation = tr_to_quat(value);
        if (channel->kind == TR_CHANNEL_SCALE) node->scale = tr_to_vec3(value);
    }
}

tr_model_node *tr_sitter_nodes(const tr_model_def *def, const tr_matrix *parent) {
    const uint32_t count = def->file->node_count;
    tr_model_node *nodes = tr_allocate(count, sizeof *nodes);
    memcpy(nodes, def->file->nodes, count * sizeof *nodes);
    pose(nodes, idle_of(def));
    tr_matrix *at_rest = tr_allocate(count, sizeof *at_rest);
    bool shown[TR_MAX_MODEL_NODES];
    tr_model_rest(def, at_rest, shown);
    nodes->rest = tr_rest_under(parent, at_rest);
    free(at_rest);
    for (uint32_t i = 1; i < count; i++) {
        const tr_matrix own = tr_rest_matrix(nodes[i].position, nodes[i].rotation, nodes[i].scale);
        nodes[i].rest = tr_rest_under(&nodes[nodes[i].parent].rest, &own);
        if (!shown[i]) nodes[i].mesh = NULL;
    }
    return nodes;
}

tr_matrix tr_sitter_socket(const tr_model_def *def, const tr_model_node *nodes, const char *joint) {
    const uint32_t index = tr_model_find_node(def->file, joint);
    const float unit = tr_length(def->file->nodes[index].rest.y) * tr_model_fit_of(def).scale;
    const float undo = unit > 0 ? 1 / unit : 1;
    const tr_matrix socket = {{undo, 0, 0}, {0, undo, 0}, {0, 0, undo}, {0, 0, 0}};
    return tr_rest_under(&nodes[index].rest, &socket);
}
