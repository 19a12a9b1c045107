// Pools of nodes made from one prefab. A pool makes nothing until it is asked, and reuses before
// it creates. A reused node is exactly its prefab again, under a new handle and a new id.
#ifndef TROUPE_POOL_H
#define TROUPE_POOL_H

#include <troupe/node.h>

TR_API_BEGIN

// Lasts as long as its world. All zeros is no pool.
typedef struct tr_pool {
    uint32_t number;
} tr_pool;

typedef struct tr_pool_def {
    const tr_node_def *prefab; // copied
    int cap;                   // the most that can be active; default no limit
    bool reuse_oldest;         // at the cap, takes the oldest back instead of refusing
} tr_pool_def;

tr_pool tr_pool_create(tr_world *world, const tr_pool_def *def);
// Returns no node if the cap refuses. tr_node_destroy, or a TR_DESTROY step, gives a node back.
tr_node tr_pool_take(tr_world *world, tr_pool pool);
void tr_pool_clear(tr_world *world, tr_pool pool); // gives every active node back

int tr_pool_created(const tr_world *world, tr_pool pool);
int tr_pool_active(const tr_world *world, tr_pool pool);
bool tr_pool_holds(const tr_world *world, tr_pool pool, tr_node node); // whether it is active here

// A walk over a pool's active nodes, oldest first:
//     for (tr_pool_walk each = {.pool = disks}; tr_pool_next(world, &each);) use(each.node);
// Any node may be given back meanwhile. Those taken meanwhile are not visited.
typedef struct tr_pool_walk {
    tr_pool pool;
    tr_node node;
    tr_node ahead; // the rest is the walk's own
    uint64_t id, last_id;
} tr_pool_walk;

bool tr_pool_next(const tr_world *world, tr_pool_walk *walk);

TR_API_END
#endif
