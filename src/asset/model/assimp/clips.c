// Makes keys into channels and clips, and takes an FBX file's keys from assimp.
#include "asset/model/assimp/importer.h"

#include <stdio.h>

bool tr_import_count_keys(tr_importer *self, size_t count) {
    self->key_count += count;
    return self->key_count <= TR_MAX_MODEL_KEYS ||
           TR_REFUSE_MODEL(self->source, "its clips have more than %d keys; export fewer of them",
                           TR_MAX_MODEL_KEYS);
}

static void align_rotation(float value[4], const float *before) {
    const tr_quat q = tr_quat_normalize((tr_quat){value[0], value[1], value[2], value[3]});
    const float parts[4] = {q.x, q.y, q.z, q.w};
    float dot = 0;
    for (int i = 0; before && i < 4; i++) dot += parts[i] * before[i];
    for (int i = 0; i < 4; i++) value[i] = dot < 0 ? -parts[i] : parts[i];
}

static bool same_value(const tr_key *a, const tr_key *b) {
    for (int i = 0; i < 4; i++)
        if (a->value[i] != b->value[i]) return false;
    return true;
}

// Shared with the clip's last channel that has several keys, if those are at the same times.
static const float *times_of(tr_importer *self, const tr_key *keys, uint32_t count) {
    uint32_t last = count > 1 ? self->channels.count : 0, agreeing = 0;
    while (last > 0 && self->channels.items[last - 1].key_count == 1) last--;
    const tr_channel *timed = last ? &self->channels.items[last - 1] : NULL;
    if (timed && timed->key_count == count) {
        while (agreeing < count && timed->times[agreeing] == keys[agreeing].time) agreeing++;
        if (agreeing == count) return timed->times;
    }
    float *times = tr_arena_allocate(&self->model->storage, count, sizeof *times);
    for (uint32_t i = 0; i < count; i++) times[i] = keys[i].time;
    return times;
}

bool tr_import_end_channel(tr_importer *self, uint32_t node, tr_channel_kind kind) {
    tr_key *keys = self->keys.items;
    uint32_t count = self->keys.count;
    self->keys.count = 0;
    if (count == 0) return true;
    bool constant = true;
    for (uint32_t i = 0; i < count; i++) {
        float *value = keys[i].value;
        if (!isfinite(keys[i].time + value[0] + value[1] + value[2] + value[3]))
            return TR_REFUSE_MODEL(self->source, "a clip has a key at infinity; export it again");
        if (kind == TR_CHANNEL_ROTATION) align_rotation(value, i > 0 ? keys[i - 1].value : NULL);
        keys[i].time = tr_max(keys[i].time, i > 0 ? keys[i - 1].time : 0);
        constant = constant && same_value(&keys[i], &keys[0]);
    }
    self->seconds = tr_max(self->seconds, keys[count - 1].time);
    if (!node) return true;
    if (constant) count = 1;
    const float *times = times_of(self, keys, count);
    float(*values)[4] = tr_arena_allocate(&self->model->storage, count, sizeof *values);
    for (uint32_t i = 0; i < count; i++) memcpy(values[i], keys[i].value, sizeof *values);
    TR_PUSH(self->channels, (tr_channel){node, kind, count, times, (const float(*)[4])values});
    return true;
}

void tr_import_end_clip(tr_importer *self, const char *name) {
    char numbered[32];
    snprintf(numbered, sizeof numbered, "clip_%u", self->clips.count + 1);
    const tr_model_clip clip = {
        .name = tr_import_name(self, &self->clip_names, name && *name ? name : numbered),
        .seconds = self->seconds,
        .channels = tr_arena_copy(&self->model->storage, self->channels.items, self->channels.count,
                                  sizeof(tr_channel)),
        .channel_count = self->channels.count,
    };
    TR_PUSH(self->clips, clip);
    self->channels.count = 0;
    self->seconds = 0;
}

static void add_vectors(tr_importer *self, const struct aiVectorKey *keys, unsigned count,
                        double rate) {
    for (const struct aiVectorKey *key = keys; count > 0; key++, count--)
        TR_PUSH(self->keys, (tr_key){(float)(key->mTime / rate),
                                     {key->mValue.x, key->mValue.y, key->mValue.z}});
}

static bool add_channels(tr_importer *self, const struct aiNodeAnim *from, double rate) {
    const uint32_t node = tr_imported_node(self, from->mNodeName.data);
    if (!tr_import_count_keys(self, (size_t)from->mNumPositionKeys + from->mNumRotationKeys +
                                        from->mNumScalingKeys))
        return false;
    add_vectors(self, from->mPositionKeys, from->mNumPositionKeys, rate);
    if (!tr_import_end_channel(self, node, TR_CHANNEL_POSITION)) return false;
    for (unsigned i = 0; i < from->mNumRotationKeys; i++) {
        const struct aiQuatKey *key = &from->mRotationKeys[i];
        TR_PUSH(self->keys, (tr_key){(float)(key->mTime / rate),
                                     {key->mValue.x, key->mValue.y, key->mValue.z, key->mValue.w}});
    }
    if (!tr_import_end_channel(self, node, TR_CHANNEL_ROTATION)) return false;
    add_vectors(self, from->mScalingKeys, from->mNumScalingKeys, rate);
    return tr_import_end_channel(self, node, TR_CHANNEL_SCALE);
}

bool tr_import_scene_clips(tr_importer *self) {
    for (unsigned i = 0; i < self->scene->mNumAnimations; i++) {
        const struct aiAnimation *clip = self->scene->mAnimations[i];
        const double rate = clip->mTicksPerSecond > 0 ? clip->mTicksPerSecond : 25;
        for (unsigned j = 0; j < clip->mNumChannels; j++)
            if (!add_channels(self, clip->mChannels[j], rate)) return false;
        tr_import_end_clip(self, clip->mName.data);
    }
    return true;
}
