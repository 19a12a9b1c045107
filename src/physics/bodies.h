// A world's bodies, as the parts of their tick share them.
#ifndef TR_PHYSICS_BODIES_H
#define TR_PHYSICS_BODIES_H

#include "physics/mover.h"

#include <troupe/body.h>

// Things closer than this, in metres, are touching as far as sleep is concerned.
#define TR_TOUCH_MARGIN 0.02f

typedef struct tr_body {
    tr_node node;
    tr_body_def def; // with its mass filled in, and its present velocity and spin
    bool asleep;
    tr_vec3 anchor; // where it has been for `rested` seconds
    float rested;
    tr_hash bed; // what it fell asleep among
    tr_surroundings surroundings;

    // Worked out afresh in each tick.
    tr_vec3 position, pull;
    float radius, sweep; // its own, and that of everywhere it may reach
    float gentle;        // an approach no faster than this is a lean, not an impact
    tr_vec3 shove;       // motion that other bodies add to its flight
    tr_hash neighbours;  // the sum of a hash of each body that it touches
} tr_body;

typedef struct tr_impact {
    tr_node node, other;
    tr_contact contact;
} tr_impact;

typedef struct tr_runner {
    uint32_t lane, next; // the next rank in that lane
} tr_runner;

typedef struct tr_bodies {
    TR_ARRAY(tr_body) all;
    TR_ARRAY(uint32_t) number_of; // by slot: its index in `all` plus one, or 0
    TR_ARRAY(tr_plane) planes;
    tr_vec3 gravity, wind;
    bool has_gravity; // whether it was set
    TR_ARRAY(tr_impact) impacts;

    // For finding pairs. A body's rank is its place in the first.
    tr_ranking by_left_edge;
    TR_ARRAY(tr_runner) runners;   // by rank
    TR_ARRAY(uint32_t) lane_heads; // the first rank in each lane that has not had its turn
} tr_bodies;

// NULL if the slot has none.
tr_body *tr_body_at(const tr_world *world, uint32_t slot);

static inline void tr_body_wake(tr_body *body) {
    body->asleep = false;
    body->rested = 0;
}

// The change in the velocity of a thing that meets a still surface.
static inline tr_vec3 tr_rebound(tr_vec3 velocity, tr_vec3 normal, float bounce, float friction) {
    const float speed = -tr_dot(velocity, normal), kick = speed * (1 + bounce);
    const tr_vec3 sliding = tr_add(velocity, tr_scale(normal, speed));
    const float pace = tr_length(sliding);
    const float stopped = pace > friction * kick ? friction * kick / pace : 1;
    return tr_sub(tr_scale(normal, kick), tr_scale(sliding, stopped));
}

// Bounces bodies off each other: changes their velocities, shoves and neighbours.
void tr_bodies_collide(const tr_world *world, tr_bodies *bodies, float seconds);
void tr_bodies_tick(tr_world *world, void *state);

#endif
