// A look at a world's pools, for tools.
#ifndef TR_SCENE_POOL_H
#define TR_SCENE_POOL_H

#include <troupe/pool.h>

typedef struct tr_pool_facts {
    const char *name; // of its prefab's root, or its tag, or ""
    int cap;
    tr_node newest;
} tr_pool_facts;

uint32_t tr_pool_count(const tr_world *world); // their numbers run from 1 to this
tr_pool_facts tr_pool_facts_of(const tr_world *world, tr_pool pool);

#endif
