#include "camera/rig.h"

#include "core/require.h"
#include "scene/world.h"

typedef struct rig {
    tr_rig_fn *aim;
    _Alignas(max_align_t) unsigned char state[TR_RIG_STATE_SIZE];
    tr_camera from;
    tr_time blend, blended;
    bool jumped;
} rig;

static void tick(tr_world *world, void *system) {
    rig *self = system;
    if (!self->aim) return;
    self->jumped = false;
    const tr_camera wanted = self->aim(world, self->state, tr_delta(world));
    tr_camera_set(world, &wanted);
    if (self->jumped && self->blended >= self->blend) tr_camera_cut(world, &wanted);
    self->blended += world->delta;
    if (self->blended >= self->blend) return;
    const float t = tr_smoothstep(0, tr_to_seconds(self->blend), tr_to_seconds(self->blended));
    world->camera = tr_camera_mix(&self->from, &world->camera, t);
}

static const tr_system_def rig_system = {
    .size = sizeof(rig), .order = TR_ORDER_LATE + 50, .tick = tick};

void tr_rig_start(tr_world *world, tr_rig_fn *aim, const void *state, size_t size, float blend) {
    TR_REQUIRE(blend >= 0 && blend <= TR_MAX_SECONDS, "a blend takes 0 seconds or more");
    rig *self = tr_system_get(world, &rig_system);
    TR_REQUIRE(size <= sizeof self->state, "the rig's state is too large");
    *self = (rig){.aim = aim, .from = world->camera, .blend = tr_from_seconds(blend)};
    if (size) memcpy(self->state, state, size);
    const tr_camera first = aim(world, self->state, INFINITY);
    if (self->blend == 0) tr_camera_cut(world, &first);
}

void tr_rig_jump(tr_world *world) { ((rig *)tr_system_get(world, &rig_system))->jumped = true; }

void tr_rig_stop(tr_world *world) { ((rig *)tr_system_get(world, &rig_system))->aim = NULL; }

static tr_camera stand(tr_world *world, void *state, float seconds) {
    (void)world, (void)seconds;
    return *(const tr_camera *)state;
}

void tr_rig_fixed(tr_world *world, const tr_camera *camera, float blend) {
    tr_rig_start(world, stand, camera, sizeof *camera, blend);
}

typedef struct follower {
    tr_follow_def def;
    tr_vec3 anchor;
} follower;

static tr_camera follow(tr_world *world, void *state, float seconds) {
    follower *self = state;
    if (tr_node_alive(world, self->def.node))
        self->anchor = tr_mix(self->anchor, tr_node_world_position(world, self->def.node),
                              tr_damped(self->def.damping, seconds));
    tr_camera camera = self->def.camera;
    camera.position = tr_add(camera.position, self->anchor);
    camera.target = tr_add(camera.target, self->anchor);
    return camera;
}

void tr_rig_follow(tr_world *world, const tr_follow_def *def, float blend) {
    follower state = {.def = *def};
    if (!def->camera.mode) state.def.camera.mode = "follow";
    tr_rig_start(world, follow, &state, sizeof state, blend);
}
