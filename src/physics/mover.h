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
} tr_mover;

enum { TR_MAX_SLIDES = 5 };

typedef struct tr_slides {
    tr_hit hits[TR_MAX_SLIDES];
    int count;
} tr_slides;

// A hash of what lies within `margin` of the sphere, and where; 0 if nothing does.
tr_hash tr_mover_surroundings(const tr_mover *mover, float margin);
// Moves it out of whatever it has sunk into.
void tr_mover_surface(tr_mover *mover);
// Moves it as far as it can go, and returns the share of the motion that it made. `hit` is what
// stopped it, or all zeros.
float tr_mover_advance(tr_mover *mover, tr_vec3 motion, tr_hit *hit);
tr_slides tr_mover_slide(tr_mover *mover, tr_vec3 motion);

#endif
