// Behaviours: functions, with state of their own, that run for a node on every tick.
// They run in the order in which they were attached, and may attach, detach and destroy anything.
#ifndef TROUPE_BEHAVIOUR_H
#define TROUPE_BEHAVIOUR_H

#include <troupe/node.h>

TR_API_BEGIN

typedef void tr_node_fn(tr_world *world, tr_node node, void *data);

// Its address is its identity, so make it `static const`. Each function is optional.
typedef struct tr_behaviour {
    size_t state_size;
    tr_node_fn *start;     // once, before the first tick
    tr_node_fn *tick;      // before actions and bodies move anything
    tr_node_fn *late_tick; // after them
} tr_behaviour;

// Returns the state that the functions get: zeroed, for the caller to fill, and at one address
// until the tick after the behaviour ends. Returns NULL if the node is gone. A behaviour ends with
// its node, and replaces any earlier one of its kind on that node.
void *tr_attach(tr_world *world, tr_node node, const tr_behaviour *behaviour);
void tr_detach(tr_world *world, tr_node node, const tr_behaviour *behaviour);
void *tr_attached(const tr_world *world, tr_node node, const tr_behaviour *behaviour); // or NULL

TR_API_END
#endif
