// The inside of a world, for the engine's own systems.
#ifndef TR_SCENE_WORLD_H
#define TR_SCENE_WORLD_H

#include "input/state.h"
#include "scene/form.h"
#include "scene/nodes.h"
#include "scene/system.h"

#include <troupe/camera.h>
#include <troupe/sky.h>

struct tr_world {
    tr_nodes nodes;
    tr_system *systems; // in order
    tr_world_def def;
    uint64_t ticks;
    tr_time time, delta;
    bool advancing;
    int stage; // while advancing, the order of the system whose turn it is
    tr_random random;
    tr_input_state input;
    tr_names names;
    tr_forms forms;
    tr_camera camera, camera_before;
    tr_sky sky;
};

// The camera at a moment of the last tick, as tr_input defines one.
tr_camera tr_camera_at(const tr_world *world, float moment);

#endif
