// Bodies fly, spin and bounce; characters walk into things and slide along them. In a collision
// a body is a sphere about its node, and what it hits has its true shape unless it is a body too.
// Velocities and spins are in world space.
#ifndef TROUPE_BODY_H
#define TROUPE_BODY_H

#include <troupe/event.h>
#include <troupe/pick.h>

TR_API_BEGIN

void tr_gravity_set(tr_world *world, tr_vec3 acceleration); // at first 0, -9.81, 0
void tr_wind_set(tr_world *world, tr_vec3 velocity);        // felt through a body's drag

typedef struct tr_body_def {
    tr_vec3 velocity;
    tr_vec3 spin;    // degrees a second, about its own direction
    float mass;      // default 1
    float drag;      // the rate, per second, at which the velocity tends to the wind's
    float bounce;    // the share of its speed that it rebounds with; of two bodies', the greater
    float friction;  // Coulomb's coefficient; likewise
    float radius;    // default: half the longest side of the node's collider, or else of its size
    uint32_t layers; // that it bounces off, as in tr_filter; two bodies must each take the other
    bool weightless; // feels no gravity
    bool ghost;      // passes through everything
} tr_body_def;

// Replaces any body that the node had. With no drag, it flies an exact parabola. Setting the
// node's position moves the body, and wakes it.
void tr_body_add(tr_world *world, tr_node node, const tr_body_def *def);
void tr_body_remove(tr_world *world, tr_node node);

// On a node with no body, these do nothing and return zero. Those that change a body wake it.
tr_vec3 tr_body_velocity(const tr_world *world, tr_node node);
tr_vec3 tr_body_spin(const tr_world *world, tr_node node);
void tr_body_set_velocity(tr_world *world, tr_node node, tr_vec3 velocity);
void tr_body_set_spin(tr_world *world, tr_node node, tr_vec3 spin);
void tr_body_push(tr_world *world, tr_node node, tr_vec3 impulse); // in kg m/s
// A body that has come to rest sleeps until it is struck, changed, or loses what it lay on.
bool tr_body_asleep(const tr_world *world, tr_node node);

// Bodies stay on the upper side of the node's own endless x-z plane.
void tr_plane_add(tr_world *world, tr_node node);
void tr_plane_remove(tr_world *world, tr_node node);

// Published once for each impact, after all bodies have moved. The event's `node` is a body,
// `other` is the body, collider or plane that it struck, and `detail` is a tr_contact.
#define TR_CONTACT "contact"

typedef struct tr_contact {
    tr_vec3 point;
    tr_vec3 normal; // toward the event's `node`
    float speed;    // of approach, along the normal
} tr_contact;

typedef struct tr_slide_def {
    float radius;     // of the sphere that stands for the character; default 0.5
    tr_vec3 center;   // of that sphere, from the node's position, in world space
    tr_filter filter; // what stops it; the node itself never does
} tr_slide_def;

typedef struct tr_slide {
    tr_vec3 moved;
    tr_hit hit;    // the first thing in the way; all zeros if there was none
    bool grounded; // it came down on a slope of 45 degrees or less
} tr_slide;

// Moves the node by `motion`, in world space, sliding along what is in the way. `def` may be NULL.
tr_slide tr_move_and_slide(tr_world *world, tr_node node, tr_vec3 motion, const tr_slide_def *def);

TR_API_END
#endif
