#include <troupe/camera.h>

#include "scene/world.h"

static tr_camera with_defaults(tr_camera camera) {
    if (!camera.mode) camera.mode = "fixed";
    if (camera.fov <= 0) camera.fov = 50;
    if (camera.min_aspect <= 0) camera.min_aspect = 4.0f / 3;
    if (camera.near <= 0) camera.near = 0.1f;
    if (camera.far <= 0) camera.far = 1000;
    if (tr_distance(camera.position, camera.target) == 0) camera.target.z -= 1;
    return camera;
}

void tr_camera_set(tr_world *world, const tr_camera *camera) {
    world->camera = with_defaults(*camera);
    if (world->ticks == 0) world->camera_before = world->camera;
}

void tr_camera_cut(tr_world *world, const tr_camera *camera) {
    world->camera_before = world->camera = with_defaults(*camera);
}

tr_camera tr_camera_get(const tr_world *world) { return world->camera; }

tr_camera tr_camera_mix(const tr_camera *from, const tr_camera *to, float t) {
    tr_camera camera = *to;
    if (t >= 1) return camera;
    camera.position = tr_mix(from->position, to->position, t);
    camera.target = tr_mix(from->target, to->target, t);
    camera.fov = tr_lerp(from->fov, to->fov, tr_max(t, 0));
    return camera;
}

// How far the shake turns the view, this many seconds after it began.
static float shake_degrees(const tr_shake *shake, float age) {
    const float left = age >= 0 && age < shake->seconds ? 1 - age / shake->seconds : 0;
    return shake->degrees * left * left;
}

void tr_camera_shake(tr_world *world, float degrees, float seconds) {
    tr_shake *shake = &world->shake;
    if (degrees >= shake_degrees(shake, tr_to_seconds(world->time - shake->began)))
        *shake = (tr_shake){shake->allowed, degrees, seconds, world->time};
}

tr_camera tr_camera_at(const tr_world *world, float moment) {
    tr_camera camera = tr_camera_mix(&world->camera_before, &world->camera, moment);
    const float age =
        tr_to_seconds(world->time - world->shake.began) + (moment - 1) * tr_delta(world);
    const float degrees = world->shake.allowed ? shake_degrees(&world->shake, age) : 0;
    if (degrees == 0) return camera;
    const tr_view view = tr_view_of(&camera, 1, 1);
    const float reach = tr_distance(camera.position, camera.target) * tr_tan(degrees);
    camera.target = tr_add(camera.target, tr_scale(view.right, reach * tr_sin(age * 4300)));
    camera.target = tr_add(camera.target, tr_scale(view.up, reach * tr_sin(age * 5900)));
    return camera;
}

tr_view tr_view_of(const tr_camera *camera, int width, int height) {
    const tr_camera lens = with_defaults(*camera);
    tr_view view = {
        .eye = lens.position,
        .forward = tr_normalize(tr_sub(lens.target, lens.position)),
        .size = {tr_max((float)width, 1), tr_max((float)height, 1)},
        .near = lens.near,
        .far = lens.far,
    };
    view.right = tr_normalize(tr_cross(view.forward, tr_v3(0, 1, 0)));
    if (tr_is_zero(view.right)) view.right = tr_v3(1, 0, 0); // looking straight up or down
    view.up = tr_cross(view.right, view.forward);

    const float aspect = view.size.x / view.size.y;
    view.slope.y = tr_tan(lens.fov / 2) * tr_max(1, lens.min_aspect / aspect);
    view.slope.x = view.slope.y * aspect;
    return view;
}

tr_ray tr_view_ray(const tr_view *view, tr_vec2 pixel) {
    const float across = (2 * pixel.x / view->size.x - 1) * view->slope.x;
    const float up = (1 - 2 * pixel.y / view->size.y) * view->slope.y;
    const tr_vec3 aside = tr_add(tr_scale(view->right, across), tr_scale(view->up, up));
    return (tr_ray){view->eye, tr_normalize(tr_add(view->forward, aside))};
}

bool tr_view_project(const tr_view *view, tr_vec3 point, tr_vec2 *pixel) {
    const tr_vec3 offset = tr_sub(point, view->eye);
    const float depth = tr_dot(offset, view->forward);
    if (!(depth >= view->near)) return false;
    pixel->x = (1 + tr_dot(offset, view->right) / (depth * view->slope.x)) * view->size.x / 2;
    pixel->y = (1 - tr_dot(offset, view->up) / (depth * view->slope.y)) * view->size.y / 2;
    return pixel->x >= 0 && pixel->x < view->size.x && pixel->y >= 0 && pixel->y < view->size.y;
}
