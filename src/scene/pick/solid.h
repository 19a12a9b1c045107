// A collider's shape in world space, and the geometry of hitting it. Nothing here knows of nodes:
// each function leaves a hit's `node` zero.
#ifndef TR_SCENE_PICK_SOLID_H
#define TR_SCENE_PICK_SOLID_H

#include <troupe/pick.h>

// A shape that reaches from -1 to 1 on each axis, seen through any matrix.
typedef struct tr_solid {
    tr_shape shape; // a collider's, or TR_MESH: the triangle that the x and y axes span
    tr_matrix space;
    float stem; // how far a capsule's two ends are drawn apart from the middle, along y
} tr_solid;

tr_solid tr_solid_of(const tr_collider *collider, const tr_matrix *node);
static inline tr_solid tr_solid_point(tr_vec3 point) {
    return (tr_solid){.shape = TR_BOX, .space.origin = point};
}

// Half the size of a box about its centre that holds it, along the world's axes.
tr_vec3 tr_solid_extent(const tr_solid *solid);
// Where the ray enters it from outside. A solid that is squashed flat is never hit.
bool tr_solid_raycast(const tr_solid *solid, tr_ray ray, float reach, tr_hit *hit);

// The distance between two solids; 0 if they overlap.
float tr_solid_gap(const tr_solid *a, const tr_solid *b);
// Whether that is at most `distance`, which is quicker to tell. `a` is a collider's.
bool tr_solids_within(const tr_solid *a, const tr_solid *b, float distance);
// Quicker still. It is false if the point is within `distance`, and may be if it is not.
bool tr_solid_surely_beyond(const tr_solid *solid, tr_vec3 point, float distance);
// The nearest point of the surface. From inside, it is a near one, at a negative distance.
tr_hit tr_solid_nearest(const tr_solid *solid, tr_vec3 point);
// As tr_spherecast.
bool tr_solid_spherecast(const tr_solid *solid, tr_ray ray, float radius, float reach, tr_hit *hit);

// A sphere that touches a surface is moving into it if the cosine between them is above this.
#define TR_LEAST_APPROACH 1e-4f

// The world's direction that is square to the same surface as `normal` is in local space.
tr_vec3 tr_normal_outward(const tr_matrix *inverse, tr_vec3 normal);

#endif
