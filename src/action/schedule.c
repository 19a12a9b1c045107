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

void tr_queue_push(tr_actions *self, uint32_t id) {
    const tr_due added = due_of(self, id);
    TR_RESERVE(self->queue, self->queue.count + 1);
    tr_due *heap = self->queue.items;
    uint32_t at = self->queue.count++;
    for (; at > 0 && earlier(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static tr_due pop(tr_actions *self) {
    tr_due *heap = self->queue.items;
    const tr_due first = heap[0], last = heap[--self->queue.count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < self->queue.count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->queue.count && earlier(&heap[child + 1], &heap[child]);
        if (!earlier(&heap[child], &last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

// Callbacks that keep starting runs of no length would hold time still for ever. The runs that
// one instant starts are a wave; after enough waves, the next one waits a tick.
static void drain(tr_actions *self) {
    uint32_t wave = 0, wave_start = self->next_serial;
    while (self->queue.count > 0) {
        const tr_due next = pop(self), actual = due_of(self, next.strand);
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

// Whether nothing else can tell when the strand's steps are handled.
static bool independent(const tr_actions *self, uint32_t id) {
    const tr_strand *strand = &self->strands[id];
    return !strand->next && !(strand->flags & TR_STRAND_HAS_DONE) &&
           tr_first_on_node(self, strand->node) == id && tr_plan_of(self, strand)->quiet;
}

TR_INLINE uint64_t due_bits(const tr_time *due, uint32_t count, tr_time end) {
    uint64_t bits = 0;
    for (uint64_t i = 0; i < count; i++) bits |= (uint64_t)(due[i] <= end) << i;
    return bits;
}

// Lists the strands that are due by `end` in `pending`.
TR_WIDE static void find_due(tr_actions *self, tr_time end) {
    enum { GROUP = 64 };
    self->pending.count = 0;
    for (uint32_t first = 0; first < self->strand_end; first += GROUP) {
        const uint32_t left = self->strand_end - first;
        uint64_t bits = left >= GROUP ? due_bits(self->due + first, GROUP, end)
                                      : due_bits(self->due + first, left, end);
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
    TR_EACH (each, self->general)
        if (needs_consulting(&self->strands[each->strand]))
            TR_PUSH(self->pending, tr_handle_of(self, each->strand));
    // From the end, because applying a track can move it to a glide lane.
    for (uint32_t i = self->general.count; i > 0; i--)
        tr_blend_apply(self, self->general.items[i - 1].strand);
    TR_EACH (each, self->pending)
        if (tr_strand_named(self, *each) && needs_consulting(&self->strands[each->slot]))
            tr_strand_consult(self, each->slot);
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
