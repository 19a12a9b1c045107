// Rigs move the camera, after everything else in a tick. A world has one at a time. Each call
// replaces it, and eases over from where the camera is in `blend` seconds, or cuts if that is 0.
#ifndef TROUPE_RIG_H
#define TROUPE_RIG_H

#include <troupe/camera.h>
#include <troupe/node.h>

TR_API_BEGIN

void tr_rig_fixed(tr_world *world, const tr_camera *camera, float blend);

typedef struct tr_follow_def {
    tr_node node;     // if it is gone, the camera stays
    tr_camera camera; // its position and target are offsets from the node; default mode "follow"
    float damping;    // seconds in which it makes up two thirds of its lag
} tr_follow_def;

void tr_rig_follow(tr_world *world, const tr_follow_def *def, float blend);
void tr_rig_stop(tr_world *world); // leaves the camera to tr_camera_set

// The orbit rig keeps a hero in sight, from one of two views. docs/cameras.md has its rules.

typedef enum tr_orbit_view {
    TR_OVERHEAD, // mode "overhead": 45 degrees down at the node's origin, at first from +z
    TR_CHASE,    // mode "chase": 3.34 m behind the node, whose front is +z, looking at its head
} tr_orbit_view;

typedef struct tr_orbit_def {
    tr_node node;     // if it is gone, the camera stays
    uint32_t scenery; // TR_LAYER_BITs of the colliders that can hide it; zero is none
    float head;       // metres above the node; default 1.5. Keep it 0.2 m clear of scenery
    tr_orbit_view view;
    float distance; // of the overhead view at first; default 10
    float fov;      // of the overhead view; default 50, which the chase view always has
} tr_orbit_def;

void tr_rig_orbit(tr_world *world, const tr_orbit_def *def, float blend);
// Returns to the orbit rig after another, with the view, distance and angle that it had.
void tr_rig_resume_orbit(tr_world *world, float blend);

void tr_orbit_step_zoom(tr_world *world); // the overhead distance, times 1, 1.5, 0.5, 1...
void tr_orbit_turn(tr_world *world, float degrees); // anticlockwise from above, at constant height
// Eases the overhead view back, and toward the middle of the hero and the top of this node, so that
// both are seen. It eases home when given no node, or when the node is gone.
void tr_orbit_frame(tr_world *world, tr_node other, float height);
void tr_orbit_swap_view(tr_world *world, float blend);
tr_orbit_view tr_orbit_current_view(tr_world *world);
// Whether a hidden hero makes it turn, even where there is room to pull in. At first it does not.
void tr_orbit_set_turn_first(tr_world *world, bool turn_first);
// Whether the overhead view lets scenery hide the hero, who then needs a silhouette, and gives way
// only to scenery that it would be inside. At first it does not.
void tr_orbit_set_see_through(tr_world *world, bool see_through);
// The level direction, of length 1, that is up the screen. Right is {-z, 0, x} of it.
tr_vec3 tr_orbit_heading(tr_world *world);
// Call it in each tick in which the hero steers by the heading or toward the pointer. The chase
// view then follows gentle turns only, so that hero and camera do not spin each other round.
void tr_orbit_note_steering(tr_world *world);

TR_API_END
#endif
