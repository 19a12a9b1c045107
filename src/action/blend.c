// Of the steps that drive one property of a node, one is the lead: its track's `from` is the base
// value. The rest ride on it, each adding its own offset. An absolute step always leads. Values
// come from the clock, never from the last tick's, so they do not depend on the length of ticks.
//
// A lead is SHARED while it has riders, SHIFTED once it no longer ends exactly on its target, and
// OVERRIDDEN while the node holds a value that a setter gave it.
#include "action/blend.h"

#include "action/motion.h"

static uint32_t first_rider(const tr_actions *self, const tr_strand *beside, unsigned property) {
    return tr_find_driver(self, tr_first_on_node(self, beside->node), property, 0);
}

TR_INLINE tr_float4 read_value(const tr_actions *self, const tr_strand *strand,
                               const tr_step *step) {
    if (step->property == TR_VARIABLE) return (tr_float4){*step->variable};
    return tr_property_read(&self->world->nodes, step->property, strand->node);
}

TR_INLINE void write_value(tr_nodes *nodes, uint32_t slot, const tr_step *step, tr_float4 value) {
    if (step->property == TR_VARIABLE)
        *step->variable = value[0];
    else
        tr_property_write(nodes, step->property, slot, value);
}

static tr_float4 with_riders(const tr_actions *self, const tr_strand *lead, unsigned property,
                             tr_float4 value) {
    for (uint32_t id = first_rider(self, lead, property); id;
         id = tr_find_driver(self, self->strands[id].next, property, 0)) {
        const tr_strand *rider = &self->strands[id];
        const tr_step *step = tr_step_of(self, rider);
        value = tr_motion_add(step, value, tr_track_get(self, rider).delta,
                              tr_track_progress(self, id, step));
    }
    return value;
}

// The property's value, given what the lead's own motion comes to at this progress.
TR_INLINE tr_float4 value_from(const tr_actions *self, const tr_strand *lead, const tr_step *step,
                               tr_float4 own, float progress) {
    const bool on_target = progress == 1 && step->effect == TR_ABSOLUTE &&
                           step->property != TR_ROTATION && !(step->flags & TR_STEP_BACKWARD) &&
                           !(lead->flags & TR_STRAND_SHIFTED);
    if (on_target) own = tr_motion_target(step);
    return lead->flags & TR_STRAND_SHARED ? with_riders(self, lead, step->property, own) : own;
}

TR_INLINE tr_float4 value_by(const tr_actions *self, uint32_t id, const tr_step *step) {
    const tr_strand *lead = &self->strands[id];
    const tr_track track = tr_track_get(self, lead);
    const float progress = tr_track_progress(self, id, step);
    return value_from(self, lead, step, tr_motion_add(step, track.from, track.delta, progress),
                      progress);
}

static tr_float4 value_led_by(const tr_actions *self, uint32_t id) {
    return value_by(self, id, tr_step_of(self, &self->strands[id]));
}

// What the player sees: a setter's value holds until the next tick plays over it.
static tr_float4 value_shown(const tr_actions *self, uint32_t id) {
    const tr_strand *lead = &self->strands[id];
    if (lead->flags & TR_STRAND_OVERRIDDEN) return read_value(self, lead, tr_step_of(self, lead));
    return value_led_by(self, id);
}

tr_float4 tr_blend_value(const tr_actions *self, uint32_t slot, tr_property property) {
    const uint32_t lead = tr_lead_of(self, slot, property);
    return lead ? value_shown(self, lead) : tr_property_read(&self->world->nodes, property, slot);
}

// The base that makes the same offsets give `wanted`, where `base` gave `was`.
static tr_float4 rebased(unsigned property, tr_float4 base, tr_float4 was, tr_float4 wanted) {
    if (property != TR_ROTATION) return base + (wanted - was);
    const tr_quat fix = tr_quat_mul(tr_to_quat(wanted), tr_quat_inverse(tr_to_quat(was)));
    return tr_from_quat(tr_quat_normalize(tr_quat_mul(fix, tr_to_quat(base))));
}

// Moves a lead's base so that, with the riders that it has now, it gives `wanted`.
static void keep_value(tr_actions *self, uint32_t id, tr_float4 wanted) {
    tr_strand *lead = &self->strands[id];
    const tr_step *step = tr_step_of(self, lead);
    tr_clear_flags(lead, TR_STRAND_SHARED);
    if (first_rider(self, lead, step->property)) lead->flags |= TR_STRAND_SHARED;

    tr_track track = tr_track_get(self, lead);
    const tr_float4 was = value_by(self, id, step), gap = wanted - was;
    if (gap[0] != 0 || gap[1] != 0 || gap[2] != 0 || gap[3] != 0) {
        track.from = rebased(step->property, track.from, was, wanted);
        lead->flags |= TR_STRAND_SHIFTED;
    }
    tr_track_put(self, id, step, track);
}

// Makes way for a new absolute step. A relative lead rides on; an absolute one, which can only be
// of the same run, keeps its time but moves nothing more.
static void depose(tr_actions *self, uint32_t id) {
    tr_strand *old = &self->strands[id];
    tr_clear_flags(old, TR_STRAND_BLEND);
    if (tr_step_of(self, old)->effect != TR_ABSOLUTE) {
        tr_track_refile(self, id);
        return;
    }
    old->driving = TR_NOTHING;
    tr_track_drop(self, id);
}

// An absolute step's track, from a base value.
TR_INLINE tr_track aim(const tr_actions *self, const tr_strand *strand, const tr_step *step,
                       tr_float4 base) {
    if (step->flags & (TR_STEP_BACKWARD | TR_STEP_REMEMBER)) {
        tr_cell *stack = &tr_cells_of(self, strand)[step->cell];
        if (step->flags & TR_STEP_BACKWARD) {
            tr_float4 home = stack[stack->count--].value;
            if (step->property != TR_ROTATION)
                home += base - tr_motion_target(step); // what others have added meanwhile stays
            return (tr_track){home, tr_motion_between(step, home, base)};
        }
        stack[++stack->count].value = base;
    }
    if (step->kind != TR_ACT_FACE) return (tr_track){base, tr_motion_aim(step, base)};
    const tr_vec3 place = tr_to_vec3(tr_blend_value(self, strand->node, TR_POSITION));
    const tr_vec3 toward = tr_sub(step->value, place);
    const tr_float4 facing = tr_is_zero(toward) ? base : tr_from_quat(tr_quat_facing(toward));
    return (tr_track){base, tr_motion_between(step, base, facing)};
}

TR_INLINE tr_time length_of(const tr_strand *strand, const tr_step *step, tr_track track) {
    if (step->flags & TR_STEP_INSTANT) return 0;
    if (step->kind != TR_ACT_MOVE_AT) return tr_scaled_length(strand, step->seconds);
    const float seconds = tr_length(tr_to_vec3(track.delta)) / step->speed;
    return tr_scaled_length(strand, tr_min(seconds, TR_MAX_SECONDS));
}

// Whether the step adds nothing at first, and aims the same way from any value. Such a rider can
// join without the others being summed.
static bool starts_from_nothing(const tr_step *step) {
    return step->property == TR_POSITION && step->effect != TR_ABSOLUTE && !step->curve &&
           !(step->flags & TR_STEP_BACKWARD);
}

void tr_blend_begin(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    uint32_t lead = tr_lead_of(self, strand->node, step->property);
    const bool slips_in = lead && starts_from_nothing(step);
    tr_float4 value = lead && !slips_in ? value_led_by(self, lead) : read_value(self, strand, step);
    tr_track track;
    if (step->effect != TR_ABSOLUTE) {
        track = (tr_track){value, tr_motion_aim(step, value)};
    } else {
        if (lead) {
            value = value_shown(self, lead);
            depose(self, lead);
            value = rebased(step->property, value, with_riders(self, strand, step->property, value),
                            value);
            if (first_rider(self, strand, step->property)) strand->flags |= TR_STRAND_SHARED;
        }
        track = aim(self, strand, step, value);
        lead = 0;
    }
    tr_blend_join(self, strand, step->property, !lead);

    // For a moment, even a step of no length must read as not yet begun.
    const tr_time length = length_of(strand, step, track), now = tr_now_of(self, strand);
    strand->length = length > 0 ? length : 1;
    self->due[id] = now + strand->length;
    tr_track_put(self, id, step, track);
    if (slips_in) {
        self->strands[lead].flags |= TR_STRAND_SHARED;
        tr_track_refile(self, lead);
    } else if (lead || (step->effect != TR_ABSOLUTE && step->flags & TR_STEP_BACKWARD)) {
        keep_value(self, lead ? lead : id, value);
    }
    strand->length = length;
    self->due[id] = now + length;
}

// Adds what an ending relative step has done to its run's tally, which a seek takes back.
static void tally(const tr_actions *self, uint32_t id, const tr_step *step) {
    const tr_strand *strand = &self->strands[id];
    const tr_plan *plan = tr_plan_of(self, strand);
    if (plan->sets >> step->property & 1) return;
    unsigned earlier = 0;
    for (unsigned property = 0; property < step->property; property++)
        earlier += plan->touches >> property & 1;
    tr_float4 *sum = &tr_cells_of(self, strand)[plan->cell_count + earlier].value;
    const tr_float4 delta = tr_track_get(self, strand).delta;
    const tr_float4 done = tr_motion_add(step, *sum, delta, tr_track_progress(self, id, step));
    *sum = step->flags & TR_STEP_BACKWARD ? tr_motion_undo(step, done, delta) : done;
}

static bool crowded(const tr_actions *self, const tr_strand *lead) {
    enum { CROWD = 8 }; // riders
    uint32_t id = first_rider(self, lead, TR_POSITION);
    for (int seen = 1; id && seen < CROWD; seen++)
        id = tr_find_driver(self, self->strands[id].next, TR_POSITION, 0);
    return id != 0;
}

// Summing a crowd of riders as each of them ends would be quadratic. Positions simply add, so one
// can hand its offset to the lead, and leave the writing to the tick in progress.
bool tr_blend_hand_over(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    const uint32_t lead = tr_lead_of(self, strand->node, TR_POSITION);
    if (!crowded(self, &self->strands[lead])) return false;
    if (step->effect == TR_RELATIVE) {
        tr_track *track = &self->general.items[self->strands[lead].track].track;
        track->from = tr_motion_add(step, track->from, tr_track_get(self, strand).delta,
                                    tr_track_progress(self, id, step));
        self->strands[lead].flags |= TR_STRAND_SHIFTED;
        tally(self, id, step);
    }
    strand->driving = TR_NOTHING;
    return true;
}

void tr_blend_end(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    if (strand->driving == TR_NOTHING) return;
    if (step->effect == TR_RELATIVE) tally(self, id, step);
    if (step->effect == TR_PASSING) self->due[id] = tr_now_of(self, strand); // to leave no trace
    const unsigned was = strand->flags;
    if (!(was & TR_STRAND_LEAD)) {
        const uint32_t lead = tr_lead_of(self, strand->node, step->property);
        const tr_float4 value = value_led_by(self, lead);
        strand->driving = TR_NOTHING;
        keep_value(self, lead, value);
        if (!(self->strands[lead].flags & TR_STRAND_OVERRIDDEN))
            write_value(&self->world->nodes, strand->node, step, value);
        return;
    }
    const bool cut_short = was & TR_STRAND_OVERRIDDEN && self->due[id] > tr_now_of(self, strand);
    const tr_float4 value = cut_short ? read_value(self, strand, step) : value_by(self, id, step);
    strand->driving = TR_NOTHING;
    tr_clear_flags(strand, TR_STRAND_BLEND);
    write_value(&self->world->nodes, strand->node, step, value);
    if (!(was & TR_STRAND_SHARED)) return;

    const uint32_t heir = first_rider(self, strand, step->property);
    self->strands[heir].flags |= TR_STRAND_LEAD;
    self->general.items[self->strands[heir].track].track.from = value;
    keep_value(self, heir, value);
}

// A setter's value holds for as long as the step is frozen.
TR_INLINE bool has_value_to_write(const tr_strand *strand) {
    return strand->flags & TR_STRAND_LEAD &&
           !(strand->flags & TR_STRAND_OVERRIDDEN && strand->flags & TR_STRAND_FROZEN);
}

TR_INLINE void play_over(tr_actions *self, uint32_t id, const tr_step *step, tr_float4 value) {
    tr_strand *strand = &self->strands[id];
    write_value(&self->world->nodes, strand->node, step, value);
    if (!TR_RARELY(strand->flags & TR_STRAND_OVERRIDDEN)) return;
    tr_clear_flags(strand, TR_STRAND_OVERRIDDEN);
    tr_track_refile(self, id);
}

void tr_blend_apply(tr_actions *self, uint32_t id) {
    if (!has_value_to_write(&self->strands[id])) return;
    const tr_step *step = tr_step_of(self, &self->strands[id]);
    play_over(self, id, step, value_by(self, id, step));
}

// The steps in progress that are worked out together.
typedef struct batch {
    tr_motion motions[TR_BATCH];
    float progress[TR_BATCH];
    uint8_t eases[TR_BATCH];
    const tr_general_track *tracks[TR_BATCH];
} batch;

// Takes in those of the tracks that have a value to write, last first, and returns how many.
static uint32_t gather(tr_actions *self, const tr_general_track *first, const tr_general_track *end,
                       batch *into) {
    const tr_time now = self->now;
    uint32_t count = 0;
    for (const tr_general_track *each = end; each > first;) {
        each--;
        tr_time left = each->due - now, length = each->length;
        if (each->duty != TR_DUTY_PLAIN) {
            const tr_strand *strand = &self->strands[each->strand];
            if (each->duty == TR_DUTY_CONSULT && !(strand->flags & TR_STRAND_FROZEN))
                TR_PUSH(self->pending, tr_handle_of(self, each->strand));
            if (!has_value_to_write(strand)) continue;
            left = self->due[each->strand] - tr_now_of(self, strand);
            length = strand->length;
        }
        const tr_uneased at = tr_uneased_of(each->step, left, length);
        into->motions[count] = (tr_motion){each->track.from, each->track.delta, each->step};
        into->progress[count] = at.progress;
        into->eases[count] = at.ease;
        into->tracks[count++] = each;
    }
    return count;
}

TR_APART static void write_blended(tr_actions *self, uint32_t id, const tr_motion *own,
                                   float progress) {
    play_over(self, id, own->step,
              value_from(self, &self->strands[id], own->step, own->value, progress));
}

// From the end, because playing over a setter's value can move a track to a glide lane.
void tr_blend_apply_general(tr_actions *self) {
    tr_nodes *nodes = &self->world->nodes;
    for (uint32_t end = self->general.count, first; end > 0; end = first) {
        first = end > TR_BATCH ? end - TR_BATCH : 0;
        batch all;
        const uint32_t count =
            gather(self, self->general.items + first, self->general.items + end, &all);
        tr_ease_batch(all.eases, all.progress, count);
        tr_motion_add_all(all.motions, all.progress, count);
        for (uint32_t i = 0; i < count; i++) {
            const tr_general_track *each = all.tracks[i];
            const tr_motion *own = &all.motions[i];
            if (TR_RARELY(each->duty != TR_DUTY_PLAIN || all.progress[i] == 1))
                write_blended(self, each->strand, own, all.progress[i]);
            else
                write_value(nodes, each->node, own->step, own->value);
        }
    }
}

void tr_blend_edited(tr_actions *self, uint32_t slot, tr_property property) {
    const uint32_t id = tr_lead_of(self, slot, property);
    if (!id) return;
    tr_strand *lead = &self->strands[id];
    const tr_step *step = tr_step_of(self, lead);
    const tr_float4 value = read_value(self, lead, step);
    if (step->effect != TR_ABSOLUTE) {
        keep_value(self, id, value);
        return;
    }
    lead->flags |= TR_STRAND_OVERRIDDEN;
    tr_track_refile(self, id);

    // A step that has only just begun starts over, so "play, then place" works as "place, then
    // play".
    if (self->due[id] - tr_now_of(self, lead) < lead->length || step->flags & TR_STEP_BACKWARD)
        return;
    if (step->flags & TR_STEP_REMEMBER) tr_cells_of(self, lead)[step->cell].count--;
    tr_blend_end(self, id, step);
    tr_blend_begin(self, id, step);
    tr_set_due(self, id, self->due[id]);
}
