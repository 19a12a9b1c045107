// The scene of `cubes`, which godot3.gd and panda3d_cubes.py repeat: a cloud of cubes of 1 m, lit
// by the sun and the sky against black. Each sways about its home, as in worker/inputs.h.
#ifndef BENCH_FRAME_CUBES_H
#define BENCH_FRAME_CUBES_H

#include "worker/inputs.h"

#include <troupe/camera.h>
#include <troupe/node.h>
#include <troupe/sky.h>

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

static inline tr_vec3 cubes_home(uint32_t item) { return bench_point(item, 0, 60); }

// The whole cloud is in view.
static inline tr_world *cubes_world(void) {
    const tr_color black = {0, 0, 0, 1};
    tr_world *world = tr_world_create(NULL);
    tr_sky_set(world, &(tr_sky){.horizon = black, .sun = {1, 3, 2}, .fog = {900, 1000}});
    tr_camera_cut(world, &(tr_camera){.position = {40, 70, 90}, .target = {0, -5, 0}, .near = 1});
    return world;
}

static inline tr_node cubes_add(tr_world *world, uint32_t item) {
    return tr_node_create(world, &(tr_node_def){.shape = TR_BOX,
                                                .position = cubes_home(item),
                                                .color = TR_RGB(0xff8040),
                                                .no_shadow = true});
}

#endif
