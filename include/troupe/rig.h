// Rigs move the camera, after everything else in a tick. A world has one at a time. Each call
// replaces it, and eases over from where the camera is in `blend` seconds, or cuts if that is 0.
#ifndef TROUPE_RIG_H
#define TROUPE_RIG_H

#include <troupe/camera.h>
#include <troupe/node.h>

TR_API_BEGIN

void tr_rig_fixed(tr_world *world, const tr_camera *camera, float blend);

typedef struct tr_follow_def {
    tr_node node;     // if it is gone, the camera stays
    tr_camera camera; // its position and target are offsets from the node; default mode "follow"
    float damping;    // seconds in which it makes up two thirds of its lag
} tr_follow_def;

void tr_rig_follow(tr_world *world, const tr_follow_def *def, float blend);
void tr_rig_stop(tr_world *world); // leaves the camera to tr_camera_set

TR_API_END
#endif
