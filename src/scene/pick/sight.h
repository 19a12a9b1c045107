// What the pointer was on, in the picture that was drawn at a moment (see tr_input).
#ifndef TR_SCENE_PICK_SIGHT_H
#define TR_SCENE_PICK_SIGHT_H

#include "scene/pick/query.h"

typedef struct tr_sight {
    tr_world *world;
    tr_colliders *colliders;
    tr_sieve sieve;
    float margin; // the tangent of half the least angle that a target covers
    float moment;
} tr_sight;

// Valid until a node or collider changes.
tr_sight tr_sight_at(tr_world *world, const tr_pointer_def *def, float moment);
// Whether the slot has a collider that the pointer could hit, and where it was.
bool tr_sight_solid(const tr_sight *sight, uint32_t slot, tr_solid *solid);
// A miss is all zeros.
tr_hit tr_sight_pick(const tr_sight *sight, tr_ray ray);
// Lists the slots that the fan between two rays cuts, in the order in which it sweeps over them.
void tr_sight_sweep(const tr_sight *sight, tr_ray from, tr_ray to, tr_ranking *crossed);

#endif
