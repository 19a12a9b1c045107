// A world's colliders, and the tree that finds them.
#ifndef TR_SCENE_PICK_COLLIDERS_H
#define TR_SCENE_PICK_COLLIDERS_H

#include "scene/pick/solid.h"
#include "scene/pick/stirred.h"
#include "scene/pick/tree.h"
#include "scene/pose.h"

typedef struct tr_obstacle {
    tr_solid solid;
    uint32_t slot;
} tr_obstacle;

typedef struct tr_colliders {
    TR_ARRAY(tr_collider) by_slot; // with no shape where there is none
    tr_tree tree;
    tr_stirred stirred;
    uint64_t revision; // changes whenever a collider may have; no result may depend on its value
    TR_ARRAY(tr_obstacle) obstacles; // scratch
} tr_colliders;

// With poses and the tree brought up to date.
tr_colliders *tr_colliders_of(tr_world *world);

// NULL if the slot has none.
static inline const tr_collider *tr_collider_at(const tr_colliders *colliders, uint32_t slot) {
    const tr_collider *all = colliders->by_slot.items;
    return slot < colliders->by_slot.count && all[slot].shape ? &all[slot] : NULL;
}

// The slot must have a collider.
static inline tr_solid tr_solid_at(const tr_nodes *nodes, const tr_colliders *colliders,
                                   uint32_t slot) {
    const tr_matrix matrix = tr_matrix_from(&nodes->basis[slot], nodes->origin[slot]);
    return tr_solid_of(&colliders->by_slot.items[slot], &matrix);
}

// The one that a node made from this definition has. Its outline or mesh must be sound.
tr_collider tr_collider_for(const tr_node_def *def);

// The systems that a collider needs in its world.
void tr_pointer_start(tr_world *world);
void tr_trigger_watch(tr_world *world, tr_node trigger);
tr_collider tr_collider_completed(tr_collider collider); // with its default size filled in

#endif
