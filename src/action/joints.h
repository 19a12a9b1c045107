// The tagged nodes of a figure, as a repertoire's motions pose them.
#ifndef TR_ACTION_JOINTS_H
#define TR_ACTION_JOINTS_H

#include "action/repertoire.h"

typedef struct tr_joint {
    tr_node node;
    size_t tag;
    tr_vec3 position, scale; // at rest
    tr_quat rotation;
    tr_stance shown, gap;
} tr_joint;

typedef struct tr_joints {
    uint64_t tags; // those of the repertoire's that the figure has
    size_t count;
    tr_joint all[TR_MAX_JOINTS];
} tr_joints;

typedef struct tr_routine_moment {
    const tr_routine *motion; // or NULL
    float progress;
} tr_routine_moment;

// The second motion plays over the first, on the joints that it names.
typedef struct tr_routine_layers {
    tr_routine_moment under, over;
} tr_routine_layers;

// Takes the node, at rest as it stands now, if the repertoire knows the tag.
void tr_joints_add(const tr_world *world, tr_joints *self, const tr_repertoire *repertoire,
                   tr_node node, const char *tag);
// Notes how far each joint is from where these motions would have it.
void tr_joints_begin_fade(tr_joints *self, tr_routine_layers layers);
// Poses the joints, with the share `open` of that gap left.
void tr_joints_show(tr_world *world, tr_joints *self, tr_routine_layers layers, float open);

#endif
