// A world holds nodes and everything that moves them. It needs no window, GL or clock: what it
// does is a function of its seed and its input. tr_main makes one for each scene.
#ifndef TROUPE_WORLD_H
#define TROUPE_WORLD_H

#include <troupe/clock.h>
#include <troupe/input.h>
#include <troupe/random.h>

TR_API_BEGIN

typedef struct tr_world tr_world;
typedef struct tr_prefabs tr_prefabs;

typedef struct tr_world_def {
    uint64_t seed;
    const tr_prefabs *prefabs; // what tr_prefab finds; must outlive the world
    void *state;
    void (*tick)(tr_world *world, void *state); // runs first in every tick
} tr_world_def;

tr_world *tr_world_create(const tr_world_def *def); // NULL gives the defaults
void tr_world_destroy(tr_world *world);

// One tick of 1/60 s with no new input.
void tr_world_tick(tr_world *world);
// One tick that lasts `duration`, which may be zero. In order, it runs the world's `tick`,
// behaviours, actions and timers, bodies, triggers, particles and late ticks.
void tr_world_advance(tr_world *world, tr_time duration, const tr_input *input, size_t input_count);

void *tr_world_state(const tr_world *world); // its definition's, or its scene's
tr_random *tr_world_random(tr_world *world); // the stream that its seed decides
uint64_t tr_world_ticks(const tr_world *world);
tr_time tr_world_time(const tr_world *world);  // at the end of the tick in progress
float tr_delta(const tr_world *world);         // the length of that tick, in seconds
uint64_t tr_world_hash(const tr_world *world); // of its time, nodes, camera and systems

TR_API_END
#endif
