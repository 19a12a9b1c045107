// Pausing, retiming, skipping and stopping runs.
#include "action/strand.h"

#include "core/require.h"

enum { MAX_NESTED_FINISHES = 1000 };

bool tr_running(const tr_world *world, tr_run run) {
    return tr_strand_named(tr_actions_if_any(world), run) != 0;
}

typedef struct retiming {
    unsigned set, clear; // flags
    float speed;         // 0 keeps it
    tr_time skip;        // how much sooner every step ends
} retiming;

static tr_time stretched(tr_time time, double factor) {
    const double result = (double)time * factor + 0.5;
    return factor == 1 ? time : result < 0x1p60 ? (tr_time)result : (tr_time)1 << 60;
}

static void retime(tr_actions *self, uint32_t root, retiming change) {
    for (uint32_t id = root; id; id = tr_next_in_run(self, id)) {
        tr_strand *strand = &self->strands[id];
        const double factor = change.speed > 0 ? (double)strand->speed / change.speed : 1;
        const tr_time left = self->due[id] - tr_now_of(self, strand) - change.skip;
        if (change.speed > 0) strand->speed = change.speed;
        tr_clear_flags(strand, change.clear);
        strand->flags |= (uint16_t)change.set;
        if (self->due[id] == TR_NEVER) continue;
        strand->length = stretched(strand->length, factor);
        tr_set_due(self, id, tr_now_of(self, strand) + stretched(left, factor));
        tr_track_refile(self, id);
    }
}

static void retime_run(tr_world *world, tr_run run, retiming change) {
    tr_actions *self = tr_actions_of(world);
    retime(self, tr_strand_named(self, run), change);
}

void tr_run_pause(tr_world *world, tr_run run) {
    retime_run(world, run, (retiming){.set = TR_STRAND_PAUSED});
}

void tr_run_resume(tr_world *world, tr_run run) {
    retime_run(world, run, (retiming){.clear = TR_STRAND_PAUSED});
}

void tr_run_set_speed(tr_world *world, tr_run run, float speed) {
    TR_REQUIRE(speed >= 0 && speed <= TR_MAX_SPEED, "a speed is from 0 to TR_MAX_SPEED");
    const unsigned stalled = speed > 0 ? 0 : TR_STRAND_STALLED;
    retime_run(world, run, (retiming){.set = stalled, .clear = TR_STRAND_STALLED, .speed = speed});
}

// Whether the strand's waking calls the user's code or ends the run.
static bool about_to_call(const tr_actions *self, const tr_strand *strand) {
    const tr_op op = tr_step_of(self, strand)->op;
    return !(strand->flags & TR_STRAND_BETWEEN) &&
           (op == TR_OP_CALL || op == TR_OP_DESTROY || op == TR_OP_END);
}

typedef struct upcoming {
    uint32_t strand; // 0 if there is none
    tr_time wait;
} upcoming;

// The run's strand whose step ends first, leaving out those at a call `no_calls_in` from now.
static upcoming next_end(const tr_actions *self, uint32_t root, tr_time no_calls_in) {
    upcoming first = {0, TR_NEVER};
    for (uint32_t id = root; id; id = tr_next_in_run(self, id)) {
        const tr_strand *strand = &self->strands[id];
        const tr_time wait = self->due[id] - tr_now_of(self, strand);
        if (self->due[id] == TR_NEVER || (wait == no_calls_in && about_to_call(self, strand)))
            continue;
        if (wait < first.wait ||
            (wait == first.wait && strand->step < self->strands[first.strand].step))
            first = (upcoming){id, wait};
    }
    return first;
}

static bool still(const tr_actions *self, tr_run run, unsigned flag) {
    return tr_strand_named(self, run) && self->strands[run.slot].flags & flag;
}

static bool at_end(const tr_actions *self, const tr_strand *strand) {
    return about_to_call(self, strand) && tr_step_of(self, strand)->op == TR_OP_END;
}

void tr_run_seek(tr_world *world, tr_run run, float seconds) {
    seconds = tr_clamp(seconds, 0, TR_MAX_SECONDS);
    tr_actions *self = tr_actions_of(world);
    const uint32_t root = tr_strand_named(self, run);
    if (!root || still(self, run, TR_STRAND_SEEKING)) return;
    tr_run_rewind(self, root);
    self->strands[root].flags |= TR_STRAND_SEEKING;
    tr_strand_proceed(self, root);

    tr_time left = tr_scaled_length(&self->strands[root], seconds);
    while (still(self, run, TR_STRAND_SEEKING) && !at_end(self, &self->strands[root])) {
        const upcoming next = next_end(self, root, left == 0 ? 0 : -1);
        retime(self, root, (retiming){.skip = next.wait < left ? next.wait : left});
        if (next.wait > left) break;
        left -= next.wait;
        if (left > 0 || !about_to_call(self, &self->strands[next.strand]))
            tr_strand_wake(self, next.strand);
    }
    retime_run(world, run, (retiming){.clear = TR_STRAND_SEEKING});
    if (tr_strand_named(self, run)) tr_strand_show(self, root);
}

// Lets the run's conditions count as met.
static void stop_waiting(tr_actions *self, uint32_t root) {
    for (uint32_t id = root; id; id = tr_next_in_run(self, id))
        if (self->due[id] == TR_NEVER && tr_step_of(self, &self->strands[id])->op == TR_OP_UNTIL)
            tr_set_due(self, id, tr_now_of(self, &self->strands[id]));
}

void tr_run_finish(tr_world *world, tr_run run) {
    tr_actions *self = tr_actions_of(world);
    TR_REQUIRE(++self->finishing < MAX_NESTED_FINISHES,
               "callbacks keep starting and finishing runs");
    retime_run(world, run, (retiming){.set = TR_STRAND_FINISHING, .clear = TR_STRAND_SEEKING});
    while (still(self, run, TR_STRAND_FINISHING)) {
        stop_waiting(self, run.slot);
        const upcoming next = next_end(self, run.slot, -1);
        retime(self, run.slot, (retiming){.skip = next.wait});
        tr_strand_wake(self, next.strand);
    }
    self->finishing--;
}

void tr_run_stop(tr_world *world, tr_run run) {
    tr_actions *self = tr_actions_of(world);
    if (tr_strand_named(self, run)) tr_run_close(self, run.slot);
}

enum { ANY_TAG = -1 };

static bool is_run(const tr_strand *strand, int tag) {
    return strand->generation & 1 && !(strand->flags & (TR_STRAND_BRANCH | TR_STRAND_TIMER)) &&
           (tag == ANY_TAG || strand->tag == tag);
}

static void stop_on_node(tr_actions *self, tr_node node, int tag) {
    tr_run_walk walk = tr_runs_on(self, tr_slot_of(&self->world->nodes, node));
    for (uint32_t id; (id = tr_next_run(self, &walk));)
        if (is_run(&self->strands[id], tag)) tr_run_close(self, id);
}

bool tr_node_busy(const tr_world *world, tr_node node) {
    const tr_actions *self = tr_actions_if_any(world);
    if (!self) return false;
    tr_run_walk walk = tr_runs_on(self, tr_slot_of(&world->nodes, node));
    for (uint32_t id; (id = tr_next_run(self, &walk));)
        if (is_run(&self->strands[id], ANY_TAG)) return true;
    return false;
}

void tr_stop_node(tr_world *world, tr_node node) {
    stop_on_node(tr_actions_of(world), node, ANY_TAG);
}

void tr_stop_tag(tr_world *world, tr_node node, uint16_t tag) {
    tr_actions *self = tr_actions_of(world);
    stop_on_node(self, node, tag);
    for (uint32_t id = 1; !node.slot && id < self->strand_end; id++)
        if (is_run(&self->strands[id], tag)) tr_run_close(self, id);
}
