// The inside of a world, for the engine's own systems.
#ifndef TR_SCENE_WORLD_H
#define TR_SCENE_WORLD_H

#include "input/state.h"
#include "scene/form.h"
#include "scene/nodes.h"
#include "scene/system.h"

#include <troupe/camera.h>
#include <troupe/scenery.h>
#include <troupe/sky.h>

typedef struct tr_shake {
    bool allowed;
    float degrees, seconds;
    tr_time began;
} tr_shake;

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
    tr_shake shake;
    tr_sky sky;
    tr_water water;
};

// From `from` at 0 to `to` at 1, with the rest of `to`'s fields.
tr_camera tr_camera_mix(const tr_camera *from, const tr_camera *to, float t);
// The camera as it is seen at a moment of the last tick, as tr_input defines one.
tr_camera tr_camera_at(const tr_world *world, float moment);

#endif
