// Calls of the public API, chosen by bytes. Each keeps to its header's rules, but its handles may
// be live, stale or zero, and any callback makes the next call from where it is.
#ifndef TEST_FUZZ_API_CALLS_H
#define TEST_FUZZ_API_CALLS_H

#include <troupe/troupe.h>

enum { KEPT = 16, NAV_SIDE = 12 }; // handles of each kind

typedef struct caller {
    tr_world *world;
    const uint8_t *next, *end;
    int depth; // of calls within callbacks
    tr_node nodes[KEPT];
    tr_run runs[KEPT];
    tr_action actions[KEPT];
    tr_subscription subscriptions[KEPT];
    tr_crowd crowds[KEPT];
    tr_pool pools[KEPT];
    tr_nav *nav;
    const tr_repertoire *motions;
    const tr_model *model;
    bool orbiting;
    float variable;
} caller;

// What one call may use.
typedef struct arguments {
    int call;
    size_t place, other_place; // below KEPT
    tr_node node, other;       // those at these places
    tr_vec3 a, b;
    float amount; // 0 or more
    float seconds;
    int number; // 0 to 255
    bool flag;
    const char *name;
} arguments;

// A tr_node_fn whose world's state is a caller. It makes the next call.
void call_back(tr_world *world, tr_node node, void *data);

// Each makes one call of its own kinds.
void call_nodes(caller *self, const arguments *with);
void call_looks(caller *self, const arguments *with);
void call_logic(caller *self, const arguments *with);
void call_actions(caller *self, const arguments *with);
void call_figures(caller *self, const arguments *with);
void call_physics(caller *self, const arguments *with);
void call_cameras(caller *self, const arguments *with);
void call_agents(caller *self, const arguments *with);
void call_crowds(caller *self, const arguments *with);

#endif
