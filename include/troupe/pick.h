// Colliders, and what rays, spheres and the pointer hit. No query changes what a world goes on to
// do. Of two nodes equally near, the one with the lower id is hit.
#ifndef TROUPE_PICK_H
#define TROUPE_PICK_H

#include <troupe/camera.h>
#include <troupe/node.h>

TR_API_BEGIN

// Replaces the node's collider. NULL, or one with no shape, removes it.
void tr_collider_set(tr_world *world, tr_node node, const tr_collider *collider);
tr_collider tr_collider_get(const tr_world *world, tr_node node); // has no shape if there is none

#define TR_LAYER_BIT(layer) ((uint32_t)1 << (layer))

// What a query can hit. NULL, like all zeros, is everything but triggers, hidden or not.
typedef struct tr_filter {
    uint32_t layers; // TR_LAYER_BITs; zero is every layer
    tr_node ignore;  // with everything under it
    bool triggers;   // whether they count
} tr_filter;

typedef struct tr_hit {
    tr_node node;
    tr_vec3 point;  // on the collider's surface
    tr_vec3 normal; // outward, of length 1
    float distance; // that the ray, or the sphere's centre, travelled
} tr_hit;

// Each finds the first hit; on a miss it returns false and zeros `hit`, which may be NULL.
// `reach` may be INFINITY. A ray does not hit a collider that it starts inside.
bool tr_raycast(tr_world *world, tr_ray ray, float reach, const tr_filter *filter, tr_hit *hit);
bool tr_linecast(tr_world *world, tr_vec3 from, tr_vec3 to, const tr_filter *filter, tr_hit *hit);
// A sphere that starts touching a collider hits it at distance 0 if it is moving further in.
// A graze less than a millimetre deep may not count.
bool tr_spherecast(tr_world *world, tr_ray ray, float radius, float reach, const tr_filter *filter,
                   tr_hit *hit);
// Returns how many colliders touch the sphere, and writes up to `capacity`, lowest ids first.
size_t tr_overlap_sphere(tr_world *world, tr_vec3 center, float radius, const tr_filter *filter,
                         tr_node *nodes, size_t capacity);

// The pointer is resolved as a tick begins, against where things were drawn when each event
// happened. It passes through hidden nodes and triggers. Lists are valid until the next tick.

typedef struct tr_pointer_def {
    uint32_t layers; // that it can hit, as in tr_filter
    // Degrees across. A pointer that truly hits nothing hits the collider whose centre it is
    // closest to, if that is within half of this.
    float min_angle;
    bool highlight; // draws the hovered node as tr_node_set_highlight would
    bool exact;     // a finger that lands just beside a node is not taken to be on it
} tr_pointer_def;

void tr_pointer_set(tr_world *world, const tr_pointer_def *def);

typedef struct tr_click {
    tr_button button;
    tr_ray ray;
    tr_hit hit; // all zeros for a miss
} tr_click;

tr_node tr_hovered(const tr_world *world); // what the pointer is on, or no node
// Whether the left button went down in this tick on the node, or on one under it.
bool tr_clicked(const tr_world *world, tr_node node);
// Every press of any button in this tick, in order.
const tr_click *tr_clicks(tr_world *world, size_t *count);
// What the pointer pressed on or moved across in this tick with the left button held, however
// fast: each node once, in the order crossed, those behind others too.
const tr_node *tr_swiped(const tr_world *world, size_t *count);

// Finds a whole pixel where a click now hits the node, or one under it: its centre if possible.
// Returns false if the node is covered, hidden or off the screen.
bool tr_aim(tr_world *world, const tr_view *view, tr_node node, tr_vec2 *pixel);

TR_API_END
#endif
