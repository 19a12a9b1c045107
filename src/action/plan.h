// A plan is an act compiled to a flat list of steps. Yoyos and reverses are compiled away, into
// copies of their steps that run backward, so playing needs only a step number and a few cells.
#ifndef TR_ACTION_PLAN_H
#define TR_ACTION_PLAN_H

#include "action/survey.h"
#include "core/blocks.h"
#include "core/simd.h"
#include "scene/world.h"

enum { TR_BATCH = 256 }; // how many steps in progress are worked out together

typedef enum tr_op {
    TR_OP_DRIVE, // a leaf that moves a property or a float
    TR_OP_WAIT,
    TR_OP_UNTIL,
    TR_OP_CUSTOM,
    TR_OP_MOTION,
    TR_OP_CALL,
    TR_OP_DESTROY,
    TR_OP_LOOP,   // back to `target`, until `cell` has counted `times`
    TR_OP_FORK,   // starts the branches that follow, and goes to `target` when all have joined
    TR_OP_BRANCH, // `target` is the next branch, or the fork's own target
    TR_OP_JOIN,   // ends a branch
    TR_OP_END,
} tr_op;

enum {
    TR_STEP_BACKWARD = 1, // an absolute one goes back to a value from the stack at `cell`
    TR_STEP_REMEMBER = 2, // pushes the value that it starts from onto that stack
    TR_STEP_INSTANT = 4,  // only finds out where a reverse must start
    TR_STEP_GLIDE = 8,    // simple enough for a glide lane
    TR_STEP_MOVE = 16,    // a TR_MOVE_TO or a TR_MOVE_BY
};

// A point of a curve. A plan's knots follow its steps.
typedef struct tr_knot {
    tr_vec3 point;
    float distance; // along the chords from the first
} tr_knot;

// Of a leaf's tr_act, a step keeps only the fields that its kind uses, under the same names.
typedef struct tr_step {
    uint8_t op, flags;
    uint8_t property, effect;
    uint8_t kind, ease;
    uint16_t target; // for a float, the cell that keeps its first value
    uint16_t cell, knot_count;
    float seconds;
    tr_curve_fn *curve;
    union {
        struct {
            tr_vec3 value; // of a curve, its last point
            union {
                float speed, height, gravity, waves;
                uint32_t knot_offset; // in bytes from the step
            };
        };
        struct {
            float *variable;
            float amount;
        };
        struct {
            union {
                tr_node_fn *call;
                tr_condition_fn *until;
                tr_leaf_fn *leaf;
            };
            void *data;
        };
        struct {
            const char *motion; // among the world's names
            float pace;
        };
        int times;
    };
} tr_step;

TR_INLINE const tr_knot *tr_knots_of(const tr_step *step) {
    return (const tr_knot *)((const char *)step + step->knot_offset);
}

// A run's own memory is the plan's cells, then one for each property, then one for the completion
// callback if it has one. For a seek, a property's cell holds its first value if the plan sets it,
// and otherwise a tally of what the run has added to it.
typedef union tr_cell {
    tr_float4 value;
    struct {
        uint32_t count;  // of passes, of branches still running, or of values on a stack
        uint32_t waiter; // the strand at a fork
    };
    struct {
        tr_node_fn *done;
        void *data;
    };
} tr_cell;

typedef struct tr_plan {
    uint32_t references, size;
    uint16_t cell_count;
    uint16_t place;        // where it was put among the planner's known plans
    uint8_t touches, sets; // a bit for each property: moved at all, and set by an absolute step
    uint8_t property_count;
    bool quiet; // one strand, which touches only its node and calls no one
    tr_step steps[];
} tr_plan;

enum { TR_KNOWN_PLANS = 2048 };

typedef struct tr_known_plan {
    uint32_t hash;
    tr_block plan; // not a reference: it is cleared with the plan's last
} tr_known_plan;

// Room to compile in. All zeros is ready.
typedef struct tr_planner {
    TR_ARRAY(tr_step) steps;
    TR_ARRAY(tr_knot) knots;
    TR_ARRAY(uint16_t) stacks;           // of the forward steps that await their backward copies
    tr_known_plan known[TR_KNOWN_PLANS]; // some of those in use; see twins.h
} tr_planner;

// Returns a block that holds a plan with one reference, or 0 with the "cause; remedy" in `fault`.
tr_block tr_plan_compile(tr_world *world, tr_planner *planner, tr_blocks *blocks, const tr_act *act,
                         const char **fault);
// A copy of a motion's name that lasts as long as the world.
TR_INLINE const char *tr_plan_keep_name(tr_world *world, const char *name) {
    return tr_names_text(&world->names, tr_names_add(&world->names, name));
}
// Drops one reference, and the plan with the last.
void tr_plan_release(tr_planner *planner, tr_blocks *blocks, tr_block plan);
// The properties that a strand could still move for good, from step `from` to its own end.
unsigned tr_plan_moves_from(const tr_plan *plan, const tr_cell *cells, uint32_t from);

#endif
