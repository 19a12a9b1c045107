// The world's camera, and the passage between world and screen.
#ifndef TROUPE_CAMERA_H
#define TROUPE_CAMERA_H

#include <troupe/world.h>

TR_API_BEGIN

typedef struct tr_camera {
    tr_vec3 position, target;
    float fov;        // vertical, in degrees; default 50
    float min_aspect; // a narrower window sees more above and below, not less across; default 4:3
    float near, far;  // default 0.1 and 1,000
    const char *mode; // a literal that names this camera to scripts; default "fixed"
} tr_camera;

void tr_camera_set(tr_world *world, const tr_camera *camera); // drawn sliding over the tick
void tr_camera_cut(tr_world *world, const tr_camera *camera); // drawn there at once
tr_camera tr_camera_get(const tr_world *world);
// Jolts the picture by up to `degrees`, dying away. It is no part of the simulation, and the
// player can turn it off.
void tr_camera_shake(tr_world *world, float degrees, float seconds);

// A camera looking through a window. Pixels count from the top left.
typedef struct tr_view {
    tr_vec3 eye, right, up, forward;
    tr_vec2 size;  // of the window, in pixels
    tr_vec2 slope; // half the width and height that are seen at a distance of 1
    float near, far;
} tr_view;

tr_view tr_view_of(const tr_camera *camera, int width, int height);
tr_ray tr_view_ray(const tr_view *view, tr_vec2 pixel);
// Returns whether the point is on the screen. The pixel is set for any point in front of the eye.
bool tr_view_project(const tr_view *view, tr_vec3 point, tr_vec2 *pixel);

TR_API_END
#endif
