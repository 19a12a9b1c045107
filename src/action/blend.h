// How the steps in progress on one property combine into its value.
#ifndef TR_ACTION_BLEND_H
#define TR_ACTION_BLEND_H

#include "action/track.h"

// The world's time that `seconds` take at a strand's speed.
TR_INLINE tr_time tr_scaled_length(const tr_strand *strand, float seconds) {
    const tr_time length = tr_from_seconds(seconds);
    if (strand->speed == 1) return length;
    const double scaled = (double)length / strand->speed + 0.5;
    return scaled < 0x1p60 ? (tr_time)scaled : (tr_time)1 << 60;
}

// Starts the strand's TR_OP_DRIVE step now, and sets its length and when it is due.
void tr_blend_begin(tr_actions *self, uint32_t id, const tr_step *step);
// Ends it where it has come to. The strand keeps its place in its lane, for the next step.
void tr_blend_end(tr_actions *self, uint32_t id, const tr_step *step);
// Writes the value that the strand leads, if it leads one.
void tr_blend_apply(tr_actions *self, uint32_t id);
// A node's property as of now, which during a tick is ahead of what the node holds.
tr_float4 tr_blend_value(const tr_actions *self, uint32_t slot, tr_property property);
// Takes in a value that was written to the node from outside.
void tr_blend_edited(tr_actions *self, uint32_t slot, tr_property property);

#endif
