// A hero with the orbit rig on, and walls to put round it.
#ifndef TEST_CAMERA_STAGE_H
#define TEST_CAMERA_STAGE_H

#include "support/world.h"

#include "scene/world.h"

#include <troupe/body.h>
#include <troupe/rig.h>

enum { SCENERY = 3 };

static inline tr_node add_wall(tr_world *world, tr_vec3 min, tr_vec3 max) {
    return tr_node_create(world, &(tr_node_def){.layer = SCENERY,
                                                .position = tr_mix(min, max, 0.5f),
                                                .collider = {TR_BOX, .size = tr_sub(max, min)}});
}

static inline tr_node add_hero(tr_world *world, tr_vec3 position, tr_orbit_view view) {
    const tr_node hero = tr_node_create(world, &(tr_node_def){.position = position});
    tr_rig_orbit(world, &(tr_orbit_def){hero, TR_LAYER_BIT(SCENERY), .view = view}, 0);
    return hero;
}

// One tick of running, turning to face the way as a hero does.
static inline void run(tr_world *world, tr_node hero, tr_vec3 way) {
    const tr_quat facing = tr_quat_slerp(tr_node_rotation(world, hero), tr_quat_facing(way), 0.25f);
    tr_node_set_rotation(world, hero, tr_quat_normalize(facing));
    tr_move_and_slide(world, hero, tr_scale(tr_normalize(way), 4.5f * tr_delta(world)),
                      &(tr_slide_def){.radius = 0.3f, .center = {0, 1.5f, 0}});
}

static inline tr_vec3 eye_of(const tr_world *world) { return tr_camera_get(world).position; }

// Degrees about y from +z to the camera.
static inline float yaw_of(const tr_world *world) {
    const tr_vec3 back = tr_sub(eye_of(world), tr_camera_get(world).target);
    return tr_atan2(back.x, back.z);
}

static inline tr_vec3 head_of(const tr_world *world, tr_node hero) {
    return tr_add(tr_node_position(world, hero), tr_v3(0, 1.5f, 0));
}

static inline float boom_length(const tr_world *world, tr_node hero) {
    return tr_distance(eye_of(world), head_of(world, hero));
}

static inline bool hidden(tr_world *world, tr_node hero) {
    return tr_linecast(world, head_of(world, hero), eye_of(world), NULL, NULL);
}

#endif
