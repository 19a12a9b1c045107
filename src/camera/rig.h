// What all rigs share: one at a time, and the blend from the last.
#ifndef TR_CAMERA_RIG_H
#define TR_CAMERA_RIG_H

#include <troupe/rig.h>

enum { TR_RIG_STATE_SIZE = 256 };

// Gives the camera for now, `seconds` after the last call; that is infinite in the first.
typedef tr_camera tr_rig_fn(tr_world *world, void *state, float seconds);

// Copies the state.
void tr_rig_start(tr_world *world, tr_rig_fn *aim, const void *state, size_t size, float blend);
// For an aim function whose camera must not be drawn sliding to its new place.
void tr_rig_jump(tr_world *world);

// The share of a gap that damping closes in this time.
static inline float tr_damped(float damping, float seconds) {
    return damping > 0 ? 1 - tr_exp(-seconds / damping) : 1;
}

#endif
