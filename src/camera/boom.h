// The arm from a hero's head to the camera, and what scenery does to it.
#ifndef TR_CAMERA_BOOM_H
#define TR_CAMERA_BOOM_H

#include <troupe/pick.h>

typedef struct tr_boom {
    tr_world *world;
    tr_filter scenery; // with no layers, there is none
    tr_vec3 head;
    float back, rise; // from the head to the camera
} tr_boom;

// Where the camera is at full length. A yaw is in degrees about y, from +z.
tr_vec3 tr_boom_end(const tr_boom *boom, float yaw);
// The same boom, raised toward the vertical by 0 to 1.
tr_boom tr_boom_raised(const tr_boom *boom, float amount);
// How far from the head toward `end` the camera may be; INFINITY if nothing is in the way.
float tr_boom_room(const tr_boom *boom, tr_vec3 end);
// Whether it has all its length at this yaw with some to spare on each side, or failing that at
// least `needed` metres.
bool tr_boom_is_roomy(const tr_boom *boom, float yaw, float needed);
// The nearest yaw that is roomy at full length, or `yaw` itself if there is none.
float tr_boom_nearest_clear(const tr_boom *boom, float yaw);
// Whether the camera can rest here, whatever lies between it and the head.
bool tr_boom_can_rest(const tr_boom *boom, tr_vec3 eye);
// Whether the near plane stays out of the scenery as the camera goes straight between two places.
bool tr_boom_can_slide(const tr_boom *boom, tr_vec3 from, tr_vec3 to);

#endif
