// A fresh world for each test, and ways to run it.
#ifndef TEST_SUPPORT_WORLD_H
#define TEST_SUPPORT_WORLD_H

#include "support/test.h"

#include <troupe/node.h>

// Defines a test that is given an empty `world`.
#define WORLD_TEST(name)                         \
    static void name##_in(tr_world *world);      \
    TEST(name) {                                 \
        tr_world *world = tr_world_create(NULL); \
        name##_in(world);                        \
        tr_world_destroy(world);                 \
    }                                            \
    static void name##_in(tr_world *world)

#define assert_at(world, node, x, y, z) \
    assert_vec3_near(tr_node_position(world, node), tr_v3(x, y, z), 1e-4)

static inline tr_node plain_node(tr_world *world) {
    return tr_node_create(world, &(tr_node_def){.name = "plain"});
}

static inline void advance(tr_world *world, float seconds) {
    tr_world_advance(world, tr_from_seconds(seconds), NULL, 0);
}

static inline void run_ticks(tr_world *world, int count) {
    while (count-- > 0) tr_world_tick(world);
}

// A tr_node_fn that adds one to the int at `data`.
static inline void count_call(tr_world *world, tr_node node, void *data) {
    (void)world, (void)node;
    ++*(int *)data;
}

#endif
