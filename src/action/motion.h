// The geometry of each leaf: where it aims, and how far it has moved its property.
#ifndef TR_ACTION_MOTION_H
#define TR_ACTION_MOTION_H

#include "action/plan.h"

// The value that an absolute step sets, for all but turns.
tr_float4 tr_motion_target(const tr_step *step);
// What takes the property from `from` to `to`: a difference, or for a rotation a turn.
tr_float4 tr_motion_between(const tr_step *step, tr_float4 from, tr_float4 to);
// The `delta` of a step that starts with its property at `value`.
tr_float4 tr_motion_aim(const tr_step *step, tr_float4 value);
tr_float4 tr_motion_add_any(const tr_step *step, tr_float4 value, tr_float4 delta, float progress);
// `value` with what the step has done at this eased progress.
TR_INLINE tr_float4 tr_motion_add(const tr_step *step, tr_float4 value, tr_float4 delta,
                                  float progress) {
    return step->flags & TR_STEP_GLIDE ? value + delta * progress
                                       : tr_motion_add_any(step, value, delta, progress);
}
// The same for up to TR_BATCH at once, in place.
typedef struct tr_motion {
    tr_float4 value, delta;
    const tr_step *step;
} tr_motion;
void tr_motion_add_all(tr_motion *motions, const float *progress, uint32_t count);
// `value` without what the whole step does.
tr_float4 tr_motion_undo(const tr_step *step, tr_float4 value, tr_float4 delta);

#endif
