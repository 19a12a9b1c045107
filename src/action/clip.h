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

tr_float4 tr_channel_at(const tr_channel *channel, float seconds);

#endif
