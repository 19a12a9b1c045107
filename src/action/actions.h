// The state of a world's actions.
//
// A run is a strand: a step number in a plan, and the time at which that step ends. Parallel steps
// fork further strands. A tick first handles the ends of steps in order of time (schedule.c,
// strand.c), then writes each step in progress to its node (track.c, blend.c).
#ifndef TR_ACTION_ACTIONS_H
#define TR_ACTION_ACTIONS_H

#include "action/plan.h"
#include "scene/world.h"

#define TR_NEVER INT64_MAX
// A frozen strand keeps its times against this far-off "now", which the world never reaches.
#define TR_FROZEN_NOW ((tr_time)1 << 62)

enum {
    TR_STRAND_BRANCH = 1 << 0,
    TR_STRAND_BETWEEN = 1 << 1, // has not entered its step yet
    TR_STRAND_PAUSED = 1 << 2,
    TR_STRAND_STALLED = 1 << 3, // its speed was set to 0
    TR_STRAND_FROZEN = TR_STRAND_PAUSED | TR_STRAND_STALLED,
    TR_STRAND_FINISHING = 1 << 4,
    TR_STRAND_SEEKING = 1 << 5,
    TR_STRAND_TIMER = 1 << 6,
    TR_STRAND_HAS_DONE = 1 << 7,
    TR_STRAND_TOOK_TIME = 1 << 8, // in this pass of an endless loop
    TR_STRAND_UNCALLED = 1 << 9,  // its custom leaf has not been called yet
    // Of the step in progress; see blend.c.
    TR_STRAND_LEAD = 1 << 10,
    TR_STRAND_SHARED = 1 << 11,
    TR_STRAND_SHIFTED = 1 << 12,
    TR_STRAND_OVERRIDDEN = 1 << 13,
    TR_STRAND_BLEND = TR_STRAND_LEAD | TR_STRAND_SHARED | TR_STRAND_SHIFTED | TR_STRAND_OVERRIDDEN,
};

enum { TR_STRAND_GROUP = 64 };

// Strands are numbered from 1.
typedef struct tr_strand {
    uint32_t generation; // odd while in use
    uint32_t node;       // a slot, or 0
    uint32_t next;       // on that node; a run's branches follow it. Or the next free strand
    uint32_t serial;     // of its run: earlier runs go first at equal times
    tr_block plan, cells;
    tr_time length; // of the step in progress, in the world's time
    float speed;
    uint32_t track; // its place in its lane
    uint16_t step, flags, tag;
    uint8_t lane;
    uint8_t driving; // a property, TR_VARIABLE or TR_NOTHING
} tr_strand;

// What a step in progress needs to give its property's value.
typedef struct tr_track {
    tr_float4 from, delta;
} tr_track;

// A glide is a straight step that has its property to itself. Nearly all motion is glides, so
// their tracks are packed for one tight loop that needs nothing else. The spare fourth float of
// each vector holds a number.
typedef struct tr_glide {
    union {
        tr_float4 from;
        struct {
            uint32_t from_bits[3], node;
        };
    };
    union {
        tr_float4 delta;
        struct {
            uint32_t delta_bits[3], strand;
        };
    };
} tr_glide;

typedef struct tr_glide_lane {
    uint32_t count, capacity;
    tr_glide *glides;
    uint32_t *starts; // in grains, cut to 32 bits
    float *spans;     // in grains; played backward, it is negative and the start is the end
    uint8_t *eases;
} tr_glide_lane;

typedef enum tr_duty {
    TR_DUTY_PLAIN,   // it has its property to itself, and needs nothing from its strand
    TR_DUTY_BLEND,   // its strand's flags say what to do
    TR_DUTY_CONSULT, // a custom leaf or a condition, unless it is frozen
} tr_duty;

// Any other step in progress, with copies of what a tick needs from its strand.
typedef struct tr_general_track {
    tr_track track;
    const tr_step *step;
    tr_time due, length;
    uint32_t strand, node;
    tr_duty duty;
} tr_general_track;

typedef enum tr_lane {
    TR_LANE_POSITION,
    TR_LANE_SCALE,
    TR_LANE_GENERAL,
    TR_LANE_NONE,
} tr_lane;

// The end of a step, waiting its turn.
typedef struct tr_due {
    tr_time time;
    uint32_t serial, step, strand;
} tr_due;

typedef TR_ARRAY(uint32_t) tr_strand_lists; // the first of each, by slot

typedef struct tr_actions {
    tr_world *world;
    tr_time now;     // during a tick, it moves from one step's end to the next
    tr_time horizon; // ends up to this time join the queue; -1 while it is not being drained
    tr_strand *strands;
    tr_time *due;       // by strand: when its step ends
    tr_time *soonest;   // by TR_STRAND_GROUP: none of those strands is due before this
    uint32_t *previous; // by strand: the one whose `next` it is, if any
    uint32_t strand_end, strand_capacity, free_strand, next_serial;
    // A node's runs, newest first. Bystanders, such as timers, move nothing. They have a list of
    // their own, so that blending never has to step over them.
    tr_strand_lists first_on_node, first_bystander;
    tr_glide_lane glides[TR_LANE_GENERAL];
    TR_ARRAY(tr_general_track) general;
    TR_ARRAY(tr_due) queue;   // a binary heap
    bool top_taken;           // its first item is being handled, and its place is free
    TR_ARRAY(tr_run) pending; // the strands that this part of the tick must attend to
    tr_blocks blocks;
    tr_planner planner;
    tr_map stored;    // the blocks of stored actions, by id
    tr_map variables; // the runs that drive users' floats, by address
    uint32_t last_action;
    int finishing;    // how many calls of tr_run_finish are under way
    tr_action recent; // the last that was played, which is often the next too
    tr_block recent_plan;
} tr_actions;

extern const tr_system_def tr_action_system;
tr_actions *tr_actions_create(tr_world *world);

TR_INLINE const tr_actions *tr_actions_if_any(const tr_world *world) {
    return tr_system_find(world, &tr_action_system);
}

TR_INLINE tr_actions *tr_actions_of(tr_world *world) {
    tr_actions *self = tr_system_find(world, &tr_action_system);
    return self ? self : tr_actions_create(world);
}

TR_INLINE const tr_plan *tr_plan_of(const tr_actions *self, const tr_strand *strand) {
    return tr_block_at(&self->blocks, strand->plan);
}

TR_INLINE const tr_step *tr_step_of(const tr_actions *self, const tr_strand *strand) {
    return &tr_plan_of(self, strand)->steps[strand->step];
}

TR_INLINE tr_cell *tr_cells_of(const tr_actions *self, const tr_strand *strand) {
    return tr_block_at(&self->blocks, strand->cells);
}

TR_INLINE tr_time tr_now_of(const tr_actions *self, const tr_strand *strand) {
    return strand->flags & TR_STRAND_FROZEN ? TR_FROZEN_NOW : self->now;
}

TR_INLINE uint32_t tr_first_on_node(const tr_actions *self, uint32_t slot) {
    return slot < self->first_on_node.count ? self->first_on_node.items[slot] : 0;
}

TR_INLINE uint32_t tr_first_bystander(const tr_actions *self, uint32_t slot) {
    return slot < self->first_bystander.count ? self->first_bystander.items[slot] : 0;
}

// The strand after this one in the same run, or 0.
TR_INLINE uint32_t tr_next_in_run(const tr_actions *self, uint32_t id) {
    const uint32_t next = self->strands[id].next;
    return next && self->strands[next].flags & TR_STRAND_BRANCH ? next : 0;
}

// A walk over all of a node's runs, newest first. The last one given may be closed meanwhile.
typedef struct tr_run_walk {
    uint32_t mover, bystander;
} tr_run_walk;

TR_INLINE tr_run_walk tr_runs_on(const tr_actions *self, uint32_t slot) {
    return (tr_run_walk){tr_first_on_node(self, slot), tr_first_bystander(self, slot)};
}

// A run's first strand, or 0 at the end.
uint32_t tr_next_run(const tr_actions *self, tr_run_walk *walk);

// The strand that a handle names, or 0 if it is over.
TR_INLINE uint32_t tr_strand_named(const tr_actions *self, tr_run run) {
    return self && run.slot < self->strand_end &&
                   self->strands[run.slot].generation == run.generation
               ? run.slot
               : 0;
}

TR_INLINE tr_run tr_handle_of(const tr_actions *self, uint32_t id) {
    return (tr_run){id, self->strands[id].generation};
}

TR_INLINE void tr_clear_flags(tr_strand *strand, unsigned flags) {
    strand->flags &= (uint16_t)~flags;
}

void tr_queue_push(tr_actions *self, uint32_t id);

TR_INLINE void tr_set_due(tr_actions *self, uint32_t id, tr_time time) {
    tr_time *soonest = &self->soonest[id / TR_STRAND_GROUP];
    *soonest = time < *soonest ? time : *soonest;
    self->due[id] = time;
    if (TR_RARELY(time <= self->horizon)) tr_queue_push(self, id);
}

#endif
