// The nodes of one model in a world, as clips pose them.
#ifndef TR_ACTION_ARMATURE_H
#define TR_ACTION_ARMATURE_H

#include "action/clip.h"

typedef struct tr_armature tr_armature;

// With its nodes as they stand now. It lasts until `owner` ends or opens
// another, or until it is closed.
tr_armature *tr_armature_open(tr_world *world, tr_node owner, const tr_instance_of_model *model);
void tr_armature_close(tr_world *world, tr_node owner);

// The second clip plays over the first, on the parts that it has keys for.
typedef struct tr_clip_layers {
    tr_clip_moment under, over;
} tr_clip_layers;

// Notes how far each node is from where these clips would have it. Call it when they change.
void tr_armature_begin_fade(tr_armature *self, tr_clip_layers layers);
// Poses the nodes, with the share `open` of that gap left.
void tr_armature_show(tr_world *world, tr_armature *self, tr_clip_layers layers, float open);

#endif
