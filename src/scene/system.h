// How a system plugs into a world, which knows none of them by name.
#ifndef TR_SCENE_SYSTEM_H
#define TR_SCENE_SYSTEM_H

#include "core/hash.h"

#include <troupe/world.h>

// What an action can drive on a node. The first three make up its pose.
typedef enum tr_property {
    TR_POSITION,
    TR_ROTATION,
    TR_SCALE,
    TR_COLOR,
    TR_OPACITY,
    TR_PROPERTY_COUNT
} tr_property;

// The parts of a tick, in order, with room for several systems in each.
enum {
    TR_ORDER_PASSIVE = 0, // for systems with no tick
    TR_ORDER_LOGIC = 100,
    TR_ORDER_MOTION = 200,
    TR_ORDER_PHYSICS = 300,
    TR_ORDER_LATE = 400,
};

// Every hook is optional. `self` is the system's state, which starts as zeros and never moves.
typedef struct tr_system_def {
    size_t size;
    int order; // unique, so that nothing depends on which system was used first
    // The new input is in, and poses are still those of the last tick.
    void (*before_tick)(tr_world *world, void *self);
    void (*tick)(tr_world *world, void *self);
    // The node's handle has just gone stale. Must not call users' code.
    void (*released)(tr_world *world, void *self, uint32_t slot);
    // A setter changed a node that has the flag TR_WATCHED.
    void (*edited)(tr_world *world, void *self, uint32_t slot, tr_property property);
    // These nodes' world matrices have just been recomputed. Some may be gone. See also
    // `shifted_count` and `unlisted_shifts` in tr_nodes.
    void (*moved)(tr_world *world, void *self, const uint32_t *slots, uint32_t count);
    // Must return `hash` as it is while the system holds nothing.
    tr_hash (*hash)(const tr_world *world, const void *self, tr_hash hash);
    void (*destroy)(void *self);
} tr_system_def;

typedef struct tr_system {
    const tr_system_def *def;
    void *self;
    struct tr_system *next;
} tr_system;

// The system's state in this world, made on first use.
void *tr_system_get(tr_world *world, const tr_system_def *def) __attribute__((returns_nonnull));
// The same, or NULL if it has not been used.
void *tr_system_find(const tr_world *world, const tr_system_def *def);

#endif
