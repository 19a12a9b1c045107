// A sphere that moves among colliders and planes without passing through them.
#ifndef TR_PHYSICS_MOVER_H
#define TR_PHYSICS_MOVER_H

#include "scene/pick/query.h"

typedef struct tr_plane {
    tr_node node;
    tr_vec3 origin, normal;
} tr_plane;

typedef struct tr_mover {
    tr_world *world;
    tr_vec3 position;
    float radius;
    tr_sieve sieve;
    const tr_plane *planes;
    uint32_t plane_count;
    float travel; // how far it expects to go; only its speed depends on this

    // All that lies within `range` of `center`, so that its several steps need one search.
    const tr_obstacle *obstacles;
    uint32_t obstacle_count;
    tr_vec3 center;
    float range;
} tr_mover;

// Spares a mover from measuring again what has not changed. All zeros holds nothing.
typedef struct tr_surroundings {
    tr_hash solids, touches;
} tr_surroundings;

enum { TR_MAX_SLIDES = 5 };

typedef struct tr_slides {
    tr_hit hits[TR_MAX_SLIDES];
    int count;
} tr_slides;

// A hash of what lies within `margin` of the sphere, and where; 0 if nothing does.
tr_hash tr_mover_surroundings(tr_mover *mover, float margin, tr_surroundings *last);
// Moves it out of whatever it has sunk into.
void tr_mover_surface(tr_mover *mover);
// Moves it as far as it can go, and returns the share of the motion that it made. `hit` is what
// stopped it, or all zeros.
float tr_mover_advance(tr_mover *mover, tr_vec3 motion, tr_hit *hit);
tr_slides tr_mover_slide(tr_mover *mover, tr_vec3 motion);

#endif
