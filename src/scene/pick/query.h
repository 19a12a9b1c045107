// The queries of pick.h, with room for the engine's own conditions on what they hit.
#ifndef TR_SCENE_PICK_QUERY_H
#define TR_SCENE_PICK_QUERY_H

#include "scene/pick/colliders.h"

typedef struct tr_sieve {
    tr_filter filter;
    tr_node mover;                                        // is ignored too
    bool (*admits)(const tr_world *world, uint32_t slot); // optional
} tr_sieve;

// Whether the slot is `root`, or under it.
bool tr_slot_within(const tr_nodes *nodes, uint32_t slot, uint32_t root);
// The slot must have a collider.
bool tr_sieve_passes(const tr_sieve *sieve, const tr_world *world, const tr_colliders *colliders,
                     uint32_t slot);
// Replaces `best` if it is no hit, or a farther one, or one as far with a higher id.
void tr_keep_nearer(const tr_nodes *nodes, tr_hit *best, tr_hit hit, uint32_t slot);

// A ray if the radius is zero. A miss is all zeros.
tr_hit tr_cast(tr_world *world, tr_ray ray, float radius, float reach, const tr_sieve *sieve);
// The colliders whose boxes touch this one, in order of id. Valid until the next query.
const tr_ranking *tr_near_box(tr_world *world, tr_vec3 center, tr_vec3 extent,
                              const tr_sieve *sieve);
// The same for a cube, with their solids. Valid until it is next called, or a collider changes.
const tr_obstacle *tr_obstacles_near(tr_world *world, tr_vec3 center, float range,
                                     const tr_sieve *sieve, uint32_t *count);

#endif
