// A tick of actions: the ends of steps in order of time, then every step in progress.
#include "action/strand.h"

enum { NOT_DRAINING = -1, MAX_WAVES = 32 };

static bool earlier(const tr_due *a, const tr_due *b) {
    if (a->time != b->time) return a->time < b->time;
    if (a->serial != b->serial) return (int32_t)(a->serial - b->serial) < 0;
    return a->step < b->step;
}

static tr_due due_of(const tr_actions *self, uint32_t id) {
    return (tr_due){self->due[id], self->strands[id].serial, self->strands[id].step, id};
}

static void replace_top(tr_actions *self, tr_due added) {
    tr_due *heap = self->queue.items;
    uint32_t at = 0;
    for (uint32_t child = 1; child < self->queue.count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->queue.count && earlier(&heap[child + 1], &heap[child]);
        if (!earlier(&heap[child], &added)) break;
        heap[at] = heap[child];
    }
    heap[at] = added;
    self->top_taken = false;
}

// A strand that has just had its turn is often next again, and then it stays at the top.
void tr_queue_push(tr_actions *self, uint32_t id) {
    const tr_due added = due_of(self, id);
    if (self->top_taken) {
        replace_top(self, added);
        return;
    }
    TR_RESERVE(self->queue, self->queue.count + 1);
    tr_due *heap = self->queue.items;
    uint32_t at = self->queue.count++;
    for (; at > 0 && earlier(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

// Returns false if the queue is empty.
static bool take_top(tr_actions *self, tr_due *top) {
    if (self->top_taken) replace_top(self, self->queue.items[--self->queue.count]);
    if (self->queue.count == 0) return false;
    *top = self->queue.items[0];
    self->top_taken = true;
    return true;
}

// Callbacks that keep starting runs of no length would hold time still for ever. The runs that
// one instant starts are a wave; after enough waves, the next one waits a tick.
static void drain(tr_actions *self) {
    uint32_t wave = 0, wave_start = self->next_serial;
    for (tr_due next; take_top(self, &next);) {
        const tr_due actual = due_of(self, next.strand);
        if (earlier(&next, &actual) || earlier(&actual, &next)) continue; // it has moved on
        if (next.time > self->now) wave = 0;
        if (next.time > self->now || (int32_t)(next.serial - wave_start) >= 0) {
            wave_start = self->next_serial;
            wave++;
        }
        self->now = next.time;
        if (wave > MAX_WAVES && self->strands[next.strand].length == 0)
            tr_set_due(self, next.strand, next.time + TR_TICK);
        else
            tr_strand_wake(self, next.strand);
    }
    self->now = self->horizon;
}

TR_INLINE bool alone_on_node(const tr_actions *self, uint32_t id) {
    const tr_run_walk firsts = tr_runs_on(self, self->strands[id].node);
    return firsts.mover ? firsts.mover == id && !firsts.bystander : firsts.bystander == id;
}

// Whether nothing else can tell when the strand's steps are handled.
static bool independent(const tr_actions *self, uint32_t id) {
    const tr_strand *strand = &self->strands[id];
    return !strand->next && !(strand->flags & TR_STRAND_HAS_DONE) &&
           tr_plan_of(self, strand)->quiet && alone_on_node(self, id);
}

TR_INLINE uint64_t due_bits(const tr_time *due, uint32_t count, tr_time end) {
    uint64_t bits = 0;
    for (uint64_t i = 0; i < count; i++) bits |= (uint64_t)(due[i] <= end) << i;
    return bits;
}

TR_INLINE tr_time soonest_of(const tr_time *due, uint32_t count) {
    tr_time soonest = TR_NEVER;
    for (uint32_t i = 0; i < count; i++) soonest = due[i] < soonest ? due[i] : soonest;
    return soonest;
}

// Lists the strands that are due by `end` in `pending`. A group that has none is not looked at
// again until it has, so strands that wait or are free cost next to nothing.
TR_WIDE static void find_due(tr_actions *self, tr_time end) {
    enum { GROUP = TR_STRAND_GROUP };
    const uint32_t groups = (self->strand_end + GROUP - 1) / GROUP;
    tr_time *const soonest = self->soonest;
    self->pending.count = 0;
    for (uint32_t group = 0; group < groups; group++) {
        if (soonest[group] > end) continue;
        const uint32_t first = group * GROUP;
        uint64_t bits = due_bits(self->due + first, GROUP, end);
        if (!bits) soonest[group] = soonest_of(self->due + first, GROUP);
        for (; bits; bits &= bits - 1) {
            const uint32_t id = first + (uint32_t)__builtin_ctzll(bits);
            __builtin_prefetch(&self->strands[id]);
            TR_PUSH(self->pending, (tr_run){.slot = id});
        }
    }
}

// The strands that are due lie far apart, so their memory is asked for ahead of their turn.
TR_INLINE void prefetch_step(const tr_actions *self, uint32_t id) {
    const tr_strand *strand = &self->strands[id];
    const tr_step *step = tr_step_of(self, strand);
    __builtin_prefetch(step);
    __builtin_prefetch(step + 1);
    __builtin_prefetch(tr_cells_of(self, strand));
    if (strand->lane >= TR_LANE_GENERAL) return;
    const tr_pose_part *part =
        &self->world->nodes.pose[strand->lane == TR_LANE_POSITION ? TR_POSITION : TR_SCALE];
    __builtin_prefetch(&self->glides[strand->lane].glides[strand->track]);
    __builtin_prefetch(&part->now[strand->node]);
    __builtin_prefetch(&part->before[strand->node]);
    __builtin_prefetch(&part->written[strand->node]);
}

// Until the first callback, independent strands need no sorting, and most strands are.
static void end_steps(tr_actions *self, tr_time end) {
    enum { AHEAD = 6 };
    const tr_time start = self->now;
    tr_time first_other = end + 1;
    find_due(self, end);
    TR_EACH (each, self->pending)
        if (self->due[each->slot] < first_other && !independent(self, each->slot))
            first_other = self->due[each->slot];
    for (uint32_t i = 0; i < self->pending.count; i++) {
        const uint32_t id = self->pending.items[i].slot;
        if (i + AHEAD < self->pending.count)
            prefetch_step(self, self->pending.items[i + AHEAD].slot);
        while (self->due[id] < first_other) {
            self->now = self->due[id];
            tr_strand_wake(self, id);
        }
        if (self->due[id] <= end) tr_queue_push(self, id);
    }
    self->now = start;
    self->horizon = end;
    drain(self);
}

static bool needs_consulting(const tr_strand *strand) {
    return strand->lane == TR_LANE_GENERAL && strand->driving == TR_NOTHING &&
           !(strand->flags & TR_STRAND_FROZEN);
}

static void play_general_tracks(tr_actions *self) {
    self->pending.count = 0;
    tr_blend_apply_general(self);
    for (uint32_t i = self->pending.count; i > 0; i--) {
        const uint32_t id = tr_strand_named(self, self->pending.items[i - 1]);
        if (id && needs_consulting(&self->strands[id])) tr_strand_consult(self, id);
    }
}

static void tick(tr_world *world, void *system) {
    tr_actions *self = system;
    end_steps(self, world->time);
    tr_glides_play(self);
    play_general_tracks(self);
    drain(self);
    self->horizon = NOT_DRAINING;
}

static void released(tr_world *world, void *system, uint32_t slot) {
    (void)world;
    tr_runs_abandon(system, slot);
}

static void edited(tr_world *world, void *system, uint32_t slot, tr_property property) {
    (void)world;
    tr_blend_edited(system, slot, property);
}

static tr_hash hash_strands(const tr_world *world, const void *system, tr_hash hash) {
    const tr_actions *self = system;
    for (uint32_t id = 1; id < self->strand_end; id++) {
        const tr_strand *strand = &self->strands[id];
        if (!(strand->generation & 1)) continue;
        hash = tr_hash_int(hash, world->nodes.labels[strand->node].id << 16 | strand->step);
        hash = tr_hash_int(hash, (uint64_t)self->due[id]);
    }
    return hash;
}

static void destroy(void *system) {
    tr_actions *self = system;
    tr_tracks_free(self);
    tr_blocks_free(&self->blocks);
    tr_map_free(&self->stored);
    tr_map_free(&self->variables);
    void *const arrays[] = {self->strands,
                            self->due,
                            self->soonest,
                            self->previous,
                            self->first_bystander.items,
                            self->first_on_node.items,
                            self->queue.items,
                            self->pending.items,
                            self->planner.steps.items,
                            self->planner.knots.items,
                            self->planner.stacks.items};
    for (size_t i = 0; i < TR_COUNT(arrays); i++) free(arrays[i]);
}

const tr_system_def tr_action_system = {.size = sizeof(tr_actions),
                                        .order = TR_ORDER_MOTION,
                                        .tick = tick,
                                        .released = released,
                                        .edited = edited,
                                        .hash = hash_strands,
                                        .destroy = destroy};

tr_actions *tr_actions_create(tr_world *world) {
    tr_actions *self = tr_system_get(world, &tr_action_system);
    const bool tick_to_come = world->advancing && world->stage < TR_ORDER_MOTION;
    self->world = world;
    self->now = world->time - (tick_to_come ? world->delta : 0);
    self->horizon = NOT_DRAINING;
    return self;
}
