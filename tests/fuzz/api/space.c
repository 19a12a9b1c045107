// Colliders, bodies, particles and cameras.
#include "fuzz/api/calls.h"

static void query(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_filter filter = {.ignore = with->other, .triggers = with->flag};
    const tr_ray ray = {with->a, tr_normalize(with->b)};
    tr_hit hit = {0};
    switch (with->number % 4) {
    case 0: tr_raycast(world, ray, INFINITY, &filter, &hit); break;
    case 1: tr_linecast(world, with->a, with->b, &filter, &hit); break;
    case 2: tr_spherecast(world, ray, with->amount, 100, &filter, &hit); break;
    default: tr_overlap_sphere(world, with->a, with->amount, &filter, &hit.node, 1);
    }
    if (tr_node_alive(world, hit.node)) self->nodes[with->place] = hit.node;
}

static void add_particles(tr_world *world, const arguments *with) {
    tr_particles_def def = {(tr_particle_kind)(with->number % 3), .count = with->number,
                            .rate = with->amount, .velocity = with->b, .has_floor = with->flag};
    switch (with->other_place % 5) {
    case 0: tr_burst(world, with->a, &def); break;
    case 1: tr_emit(world, with->node, &def); break;
    case 2: tr_emit_stop(world, with->node); break;
    default:
        if (with->flag) def.kind = TR_RIBBON;
        tr_trail(world, with->node, &def);
    }
}

void call_physics(caller *self, const arguments *with) {
    static const tr_shape shapes[] = {TR_NO_SHAPE, TR_BOX, TR_SPHERE, TR_CYLINDER, TR_CAPSULE};
    tr_world *world = self->world;
    const tr_node node = with->node;
    const tr_collider collider = {shapes[(size_t)with->number % TR_COUNT(shapes)], with->a,
                                  .trigger = with->flag};
    const tr_body_def body = {with->a,
                              with->b,
                              with->amount,
                              .drag = with->seconds,
                              .bounce = (float)with->number / 255,
                              .friction = with->seconds,
                              .weightless = with->flag};
    switch (with->call % 13) {
    case 0: (with->flag ? tr_gravity_set : tr_wind_set)(world, with->a); break;
    case 1: tr_body_remove(world, node); break;
    case 2: (with->flag ? tr_body_set_velocity : tr_body_set_spin)(world, node, with->a); break;
    case 3: tr_body_push(world, node, with->a); break;
    case 4: (with->flag ? tr_plane_add : tr_plane_remove)(world, node); break;
    case 5: tr_move_and_slide(world, node, with->a, &(tr_slide_def){.radius = with->amount}); break;
    case 6: query(self, with); break;
    case 7: add_particles(world, with); break;
    case 8: tr_trigger_holds(world, node, with->other); break;
    case 9:
    case 10: tr_collider_set(world, node, &collider); break;
    default: tr_body_add(world, node, &body);
    }
}

static void steer_orbit(tr_world *world, const arguments *with) {
    switch (with->number % 8) {
    case 0: tr_rig_resume_orbit(world, with->seconds); break;
    case 1: tr_orbit_step_zoom(world); break;
    case 2: tr_orbit_turn(world, with->a.x); break;
    case 3: tr_orbit_frame(world, with->node, with->amount); break;
    case 4: tr_orbit_swap_view(world, with->seconds); break;
    case 5: tr_orbit_set_turn_first(world, with->flag); break;
    case 6: tr_orbit_set_see_through(world, with->flag); break;
    default: tr_orbit_note_steering(world);
    }
}

void call_cameras(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_camera camera = {with->a, .target = with->b}, present = tr_camera_get(world);
    const tr_view view = tr_view_of(&present, 320, 200);
    const tr_orbit_def orbit = {with->node, UINT32_MAX,
                                .view = with->flag ? TR_CHASE : TR_OVERHEAD};
    switch (with->call % 10) {
    case 0: (with->flag ? tr_camera_set : tr_camera_cut)(world, &camera); break;
    case 1: tr_camera_shake(world, with->amount, with->seconds); break;
    case 2: tr_rig_fixed(world, &camera, with->seconds); break;
    case 3: tr_rig_follow(world, &(tr_follow_def){with->node, camera, with->amount}, 0); break;
    case 4: tr_rig_stop(world); break;
    case 5: tr_aim(world, &view, with->node, &(tr_vec2){0}); break;
    case 6:
        tr_rig_orbit(world, &orbit, with->seconds);
        self->orbiting = true;
        break;
    default:
        if (self->orbiting) steer_orbit(world, with);
    }
}
