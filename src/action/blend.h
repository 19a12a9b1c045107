// How the steps in progress on one property combine into its value.
#ifndef TR_ACTION_BLEND_H
#define TR_ACTION_BLEND_H

#include "action/track.h"
#include "scene/property.h"

// The first strand from `id` on that drives the property, and whose LEAD flag is as given.
TR_INLINE uint32_t tr_find_driver(const tr_actions *self, uint32_t id, unsigned property,
                                  unsigned lead) {
    while (id && (self->strands[id].driving != property ||
                  (self->strands[id].flags & TR_STRAND_LEAD) != lead))
        id = self->strands[id].next;
    return id;
}

TR_INLINE uint32_t tr_lead_of(const tr_actions *self, uint32_t slot, unsigned property) {
    if (property == TR_VARIABLE) return 0; // each float is its own property
    return tr_find_driver(self, tr_first_on_node(self, slot), property, TR_STRAND_LEAD);
}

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
// Ends a rider on a position the quick way, if it is one of a crowd.
bool tr_blend_hand_over(tr_actions *self, uint32_t id, const tr_step *step);
// Writes the value that the strand leads, if it leads one.
void tr_blend_apply(tr_actions *self, uint32_t id);
// The same for the whole general lane. Adds those that are to be consulted to `pending`, last
// first.
void tr_blend_apply_general(tr_actions *self);
// A node's property as of now, which during a tick is ahead of what the node holds.
tr_float4 tr_blend_value(const tr_actions *self, uint32_t slot, tr_property property);
// Takes in a value that was written to the node from outside.
void tr_blend_edited(tr_actions *self, uint32_t slot, tr_property property);

// As tr_blend_end, for a step whose time is up.
TR_INLINE void tr_blend_expire(tr_actions *self, uint32_t id, const tr_step *step) {
    const tr_strand *strand = &self->strands[id];
    const unsigned special = TR_STRAND_LEAD | TR_STRAND_FINISHING | TR_STRAND_SEEKING;
    if (strand->flags & special || strand->driving != TR_POSITION ||
        !tr_blend_hand_over(self, id, step))
        tr_blend_end(self, id, step);
}

// Counts the strand among those that drive the property.
TR_INLINE void tr_blend_join(tr_actions *self, tr_strand *strand, uint8_t property, bool leads) {
    self->world->nodes.flags[strand->node] |= TR_WATCHED;
    if (leads) strand->flags |= TR_STRAND_LEAD;
    strand->driving = property;
}

// Enters the commonest step of all: a plain move, with nothing to blend with.
// For any other step it does nothing and returns false.
TR_INLINE bool tr_blend_try_move(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    if (TR_RARELY(step->flags != (TR_STEP_GLIDE | TR_STEP_MOVE) ||
                  strand->flags & TR_STRAND_FROZEN || tr_lead_of(self, strand->node, TR_POSITION)))
        return false;
    const tr_time length = tr_scaled_length(strand, step->seconds), due = self->now + length;
    if (TR_RARELY(!tr_glide_can_last(length))) return false;

    const tr_float4 from = tr_property_read(&self->world->nodes, TR_POSITION, strand->node);
    const tr_float4 given = tr_from_vec3(step->value);
    const tr_track track = {from, step->effect == TR_ABSOLUTE ? given - from : given};
    strand->length = length;
    strand->flags |= TR_STRAND_TOOK_TIME;
    tr_blend_join(self, strand, TR_POSITION, true);
    tr_glide_put(self, strand, id, TR_LANE_POSITION,
                 (tr_glide_def){track, due - length, due, step->ease});
    tr_set_due(self, id, due);
    return true;
}

#endif
