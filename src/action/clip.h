// Finding a model's clips, and reading their keys.
#ifndef TR_ACTION_CLIP_H
#define TR_ACTION_CLIP_H

#include "scene/model.h"

typedef struct tr_clip_moment {
    const tr_model_clip *clip; // or NULL
    float seconds;
} tr_clip_moment;

// By an alias, or else by its own name: as it is spelt, or else in any letter case. Or NULL.
const tr_model_clip *tr_clip_named(const tr_world *world, const tr_instance_of_model *instance,
                                   const char *name);
// By an alias alone.
const tr_model_clip *tr_clip_aliased(const tr_world *world, const tr_instance_of_model *instance,
                                     const char *name);
// The one with the shortest name that has this in it, in any letter case; or NULL.
const tr_model_clip *tr_clip_like(const tr_model *model, const char *part);

// Where a moment falls among some keys. Neighbouring channels often share their times, and so this.
typedef struct tr_key_place {
    const float *times;
    uint32_t key;
    float share; // of the way to the next key
    bool held;   // it is outside them all
} tr_key_place;

tr_key_place tr_channel_place(const tr_channel *channel, float seconds);

#define TR_NEARLY_ALIKE 0.99f // the dot product of rotations 16° apart: a chord is near that arc

TR_INLINE float tr_dot4(tr_float4 a, tr_float4 b) {
    const tr_float4 products = a * b;
    return (products[0] + products[1]) + (products[2] + products[3]);
}

// `place` starts as all zeros, and may be passed on to other channels at the same moment.
TR_INLINE tr_float4 tr_channel_at(const tr_channel *channel, float seconds, tr_key_place *place) {
    const tr_float4 *values = (const tr_float4 *)channel->values;
    if (channel->key_count == 1) return values[0];
    if (place->times != channel->times) *place = tr_channel_place(channel, seconds);
    if (place->held) return values[place->key];
    const tr_float4 from = values[place->key], to = values[place->key + 1];
    const tr_float4 mixed = from + (to - from) * place->share;
    if (channel->kind != TR_CHANNEL_ROTATION) return mixed;
    if (tr_dot4(from, to) > TR_NEARLY_ALIKE) return mixed / sqrtf(tr_dot4(mixed, mixed));
    return tr_from_quat(tr_quat_slerp(tr_to_quat(from), tr_to_quat(to), place->share));
}

#endif
