// The interpreter of plans.
#include "action/strand.h"

#include "action/figure.h"

#include <troupe/figure.h>

// Holds the strand at its step for this long, moving nothing.
static void hold(tr_actions *self, uint32_t id, tr_time length) {
    tr_strand *strand = &self->strands[id];
    tr_track_drop(self, id);
    strand->length = length;
    tr_set_due(self, id, length == TR_NEVER ? TR_NEVER : tr_now_of(self, strand) + length);
}

void tr_strand_delay(tr_actions *self, uint32_t id, tr_time length) {
    self->strands[id].flags |= TR_STRAND_BETWEEN;
    hold(self, id, length);
}

// Returns whether the strand goes on at once.
static bool loop(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    if (step->times != TR_FOREVER) {
        uint32_t *passes = &tr_cells_of(self, strand)[step->cell].count;
        *passes = *passes + 1 < (uint32_t)step->times ? *passes + 1 : 0;
        strand->step = *passes ? step->target : (uint16_t)(strand->step + 1);
        return true;
    }
    const unsigned flags = strand->flags;
    strand->step = flags & TR_STRAND_FINISHING ? (uint16_t)(strand->step + 1) : step->target;
    tr_clear_flags(strand, TR_STRAND_TOOK_TIME);
    if (flags & (TR_STRAND_TOOK_TIME | TR_STRAND_FINISHING)) return true;
    tr_strand_delay(self, id, TR_TICK); // its moves at a speed had nowhere to go
    return false;
}

static void start_branches(tr_actions *self, uint32_t id, const tr_step *step) {
    const tr_step *steps = tr_plan_of(self, &self->strands[id])->steps;
    const uint16_t first = (uint16_t)(self->strands[id].step + 1);
    tr_cell *cell = &tr_cells_of(self, &self->strands[id])[step->cell];
    *cell = (tr_cell){.waiter = id};
    hold(self, id, TR_NEVER);
    for (uint16_t at = first; at != step->target; at = steps[at].target) cell->count++;
    for (uint16_t at = first; at != step->target; at = steps[at].target)
        tr_strand_proceed(self, tr_branch_open(self, id, (uint16_t)(at + 1)));
}

static void join(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_cell *cell = &tr_cells_of(self, &self->strands[id])[step->cell];
    self->strands[cell->waiter].flags |= self->strands[id].flags & TR_STRAND_TOOK_TIME;
    tr_branch_close(self, id);
    if (--cell->count == 0) hold(self, cell->waiter, 0);
}

static void start_motion(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    const tr_node node = tr_node_at(&self->world->nodes, strand->node);
    const float seconds = step->seconds > 0
                              ? step->seconds
                              : tr_figure_seconds(self->world, node, step->motion) / step->pace;
    const tr_time length = tr_scaled_length(strand, tr_min(seconds, TR_MAX_SECONDS));
    if (length > 0) strand->flags |= TR_STRAND_TOOK_TIME;
    hold(self, id, length);
    tr_figure_enter_step(self, id);
}

// Returns whether the strand goes on at once.
TR_INLINE bool enter(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    switch ((tr_op)step->op) {
    case TR_OP_DRIVE:
        if (tr_blend_try_move(self, id, step)) return false;
        tr_blend_begin(self, id, step);
        if (strand->length == 0) {
            tr_blend_end(self, id, step);
            break;
        }
        strand->flags |= TR_STRAND_TOOK_TIME;
        tr_set_due(self, id, self->due[id]);
        return false;
    case TR_OP_WAIT:
    case TR_OP_CUSTOM:
    case TR_OP_UNTIL: {
        const bool open = step->op == TR_OP_UNTIL;
        const tr_time length = open ? TR_NEVER : tr_scaled_length(strand, step->seconds);
        if (length == 0 && step->op == TR_OP_WAIT) break;
        if (length > 0) strand->flags |= TR_STRAND_TOOK_TIME;
        strand->flags |= TR_STRAND_UNCALLED;
        hold(self, id, length);
        if (step->op != TR_OP_WAIT) tr_track_put(self, id, step, (tr_track){.from = {0}});
        return false;
    }
    case TR_OP_MOTION: start_motion(self, id, step); return false;
    case TR_OP_CALL:
    case TR_OP_DESTROY: hold(self, id, 0); return false;
    case TR_OP_LOOP: return loop(self, id, step);
    case TR_OP_FORK: start_branches(self, id, step); return false;
    case TR_OP_JOIN: join(self, id, step); return false;
    case TR_OP_BRANCH: break;
    case TR_OP_END:
        if (strand->flags & (TR_STRAND_HAS_DONE | TR_STRAND_SEEKING))
            hold(self, id, 0);
        else
            tr_run_close(self, id);
        return false;
    }
    strand->step++;
    return true;
}

void tr_strand_proceed(tr_actions *self, uint32_t id) {
    const tr_step *steps = tr_plan_of(self, &self->strands[id])->steps;
    while (enter(self, id, &steps[self->strands[id].step])) continue;
}

tr_node tr_strand_show(tr_actions *self, uint32_t id) {
    const uint32_t slot = self->strands[id].node;
    const uint32_t own = !slot && tr_plan_of(self, &self->strands[id])->touches ? id : 0;
    for (uint32_t at = slot ? tr_first_on_node(self, slot) : own; at; at = self->strands[at].next)
        if (!(self->strands[at].flags & TR_STRAND_OVERRIDDEN)) tr_blend_apply(self, at);
    return tr_node_at(&self->world->nodes, slot);
}

TR_INLINE void prepare_call(tr_actions *self, uint32_t id, const tr_step *step, tr_leaf *call) {
    tr_strand *strand = &self->strands[id];
    call->node = tr_node_at(&self->world->nodes, strand->node);
    call->data = step->data;
    call->progress = tr_track_progress(self, id, step);
    call->first = strand->flags & TR_STRAND_UNCALLED;
    memcpy(call->memory, &self->general.items[strand->track].track.from, sizeof call->memory);
    tr_clear_flags(strand, TR_STRAND_UNCALLED);
}

static void complete(tr_actions *self, uint32_t root, bool destroying) {
    const tr_cell *cell = tr_run_callback(self, &self->strands[root]);
    const tr_cell callback = cell ? *cell : (tr_cell){.done = NULL};
    const tr_node node = tr_strand_show(self, root);
    tr_run_close(self, root);
    if (destroying) tr_node_destroy(self->world, node);
    if (callback.done) callback.done(self->world, node, callback.data);
}

// The strand waits its turn again before its next step, so that it sees what the call did.
static void wake_with_call(tr_actions *self, uint32_t id, const tr_step *step) {
    tr_strand *strand = &self->strands[id];
    const tr_node node = tr_strand_show(self, id);
    const tr_step ended = *step;
    tr_leaf call = {.last = true};
    if (step->op == TR_OP_CUSTOM) prepare_call(self, id, step, &call);
    const bool skipped = strand->flags & TR_STRAND_SEEKING;
    strand->step++;
    tr_strand_delay(self, id, 0);
    if (ended.op == TR_OP_CUSTOM)
        ended.leaf(self->world, &call);
    else if (ended.op == TR_OP_CALL && !skipped)
        ended.call(self->world, node, ended.data);
    else if (ended.op == TR_OP_DESTROY && !skipped)
        tr_node_destroy(self->world, node);
}

void tr_strand_wake(tr_actions *self, uint32_t id) {
    tr_strand *strand = &self->strands[id];
    const tr_step *step = tr_step_of(self, strand);
    if (strand->flags & TR_STRAND_BETWEEN) {
        tr_clear_flags(strand, TR_STRAND_BETWEEN);
    } else if (step->op == TR_OP_DRIVE || step->op == TR_OP_WAIT || step->op == TR_OP_UNTIL) {
        tr_blend_expire(self, id, step);
        strand->step++;
    } else if (step->op == TR_OP_MOTION) {
        tr_figure_leave_step(self, id);
        strand->step++;
    } else if (step->op == TR_OP_FORK) {
        strand->step = step->target;
    } else {
        // A run that ends by destroying its node has still reached its end.
        const bool last_act = step->op == TR_OP_DESTROY && step[1].op == TR_OP_END &&
                              !(strand->flags & TR_STRAND_SEEKING);
        if (step->op == TR_OP_END || last_act)
            complete(self, id, last_act);
        else
            wake_with_call(self, id, step);
        return;
    }
    tr_strand_proceed(self, id);
}

void tr_strand_consult(tr_actions *self, uint32_t id) {
    const tr_strand before = self->strands[id];
    const tr_step *step = self->general.items[before.track].step;
    tr_leaf call = {.data = NULL};
    bool met = false;
    if (step->op == TR_OP_CUSTOM) {
        prepare_call(self, id, step, &call);
        step->leaf(self->world, &call);
    } else {
        const tr_node node = tr_node_at(&self->world->nodes, before.node);
        met = step->until(self->world, node, step->data);
    }
    const tr_strand *after = &self->strands[id];
    if (after->generation != before.generation || after->serial != before.serial ||
        after->step != before.step)
        return;
    if (met)
        hold(self, id, 0);
    else if (after->lane == TR_LANE_GENERAL)
        memcpy(&self->general.items[after->track].track.from, call.memory, sizeof call.memory);
}
