// A world with a row of nodes, for the features of actions, nodes and logic.
#ifndef BENCH_SWEEP_PLAYGROUND_H
#define BENCH_SWEEP_PLAYGROUND_H

#include "sweep/sweep.h"

#include <troupe/troupe.h>

// What a feature keeps for each of the things that its size counts.
typedef struct playground_item {
    tr_node node;
    tr_run run;
    tr_subscription subscription;
    tr_vec3 point;
    float seconds; // from 0.5 to 2, and no two alike
    float value;
    char name[16];
} playground_item;

typedef struct playground {
    tr_world *world;
    tr_prefabs *prefabs;
    tr_pool pool;
    playground_item *items;
    void *extra; // freed with the rest
    uint32_t count, turn;
    double calls;
} playground;

typedef void playground_fn(playground *self, playground_item *item);

// With no nodes yet. `prefabs` may be NULL, and is destroyed with it.
playground *playground_create(uint32_t count, tr_prefabs *prefabs);
void playground_finish(void *state);
// Calls `fn` for each item, in an order that has nothing to do with theirs if `shuffled`.
playground *playground_each(playground *self, playground_fn *fn, bool shuffled);
// Gives each item a box, calls `fn` for each unless it is NULL, and plays on until all that it
// started is out of phase.
playground *playground_of_boxes(uint32_t count, playground_fn *fn);
double playground_tick(void *state);
// Adds to the `calls` of the playground in `data`.
void playground_count(tr_world *world, tr_node node, void *data);

// A file lists its features once, as X(id, name, item, usual, set-up, timed work), and passes these
// two for X. The set-up is an expression of `size`, and the work is one of `self`.
#define PLAYGROUND_FUNCTIONS(id, name, item, usual, set_up, work) \
    static void *prepare_##id(uint32_t size) { return set_up; }   \
    static double run_##id(void *state) {                         \
        playground *self = state;                                 \
        self->turn++;                                             \
        return work;                                              \
    }
#define PLAYGROUND_ROW(id, name, item, usual, set_up, work) \
    {name, item, usual, prepare_##id, run_##id, .finish = playground_finish},

// Work that calls `fn` for each item.
#define IN_ORDER(fn) playground_each(self, fn, false)->count
#define SHUFFLED(fn) playground_each(self, fn, true)->count
#define A_TICK playground_tick(self)

#endif
