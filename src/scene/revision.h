// Brings a library, and the nodes and pools that were made from it, up to date with edited files.
#ifndef TR_SCENE_REVISION_H
#define TR_SCENE_REVISION_H

#include "scene/blueprint.h"

#include <troupe/prefab.h>

// Call this for each world of a library, between ticks, and then tr_prefabs_revise. A property
// that is still as the old prefab had it takes the new prefab's value; any other is the game's,
// and stays.
void tr_world_revise(tr_world *world, const tr_prefabs *edited);

// The library takes every prefab of `edited`, and each definition keeps its address.
void tr_prefabs_revise(tr_prefabs *prefabs, tr_prefabs *edited);
// The library takes those of `older` that it lacks, since running code may still ask for them.
// After either call, the other library may be destroyed.
void tr_prefabs_inherit(tr_prefabs *prefabs, tr_prefabs *older);

// In the order of the pools' creation, and then NULL.
tr_blueprint *tr_pool_blueprint(const tr_world *world, uint32_t index);

#endif
