// Bodies, movers, triggers, particles, queries, the pointer and the camera, on a square field that
// grows with what is on it, so that it stays as crowded.
#include "sweep/sweep.h"

#include <stdlib.h>
#include <troupe/troupe.h>

enum { FRAMES = 30, QUERIES = 100, SCENERY_LAYER = 1 };

typedef struct field {
    tr_world *world;
    tr_node *props, *movers;
    uint32_t count, step;
    float side;
} field;

static tr_vec3 place(const field *self, uint32_t item, float height) {
    const tr_vec3 point = bench_point(item, 0, self->side);
    return tr_v3(point.x, height, point.z);
}

static tr_vec3 heading(uint32_t item, float length) {
    return tr_on_circle(360 * bench_noise(item, 3), length);
}

static field *open_field(uint32_t count, float spacing) {
    field *self = bench_allocate(1, sizeof *self);
    *self = (field){tr_world_create(NULL), bench_allocate(count, sizeof(tr_node)),
                    bench_allocate(count, sizeof(tr_node)), count,
                    .side = spacing * sqrtf((float)count)};
    const tr_vec3 size = {self->side + 100, 1, self->side + 100};
    tr_node_create(self->world,
                   &(tr_node_def){.position.y = -0.5f, .collider = {TR_BOX, .size = size}});
    return self;
}

static void close_field(void *state) {
    field *self = state;
    tr_world_destroy(self->world);
    free(self->props);
    free(self->movers);
    free(self);
}

static tr_node add_prop(const field *self, uint32_t item, bool trigger) {
    static const tr_shape shapes[] = {TR_BOX, TR_SPHERE, TR_CYLINDER, TR_CAPSULE};
    const float width = 0.5f + 1.5f * bench_noise(item, 4);
    const tr_vec3 size = {width, item % 4 == 1 ? width : 1 + 2 * bench_noise(item, 5), width};
    return tr_node_create(self->world,
                          &(tr_node_def){.position = place(self, item, size.y / 2),
                                         .rotation.y = 360 * bench_noise(item, 6),
                                         .layer = SCENERY_LAYER,
                                         .collider = {shapes[item % 4], size, .trigger = trigger}});
}

static field *with_props(uint32_t count, bool triggers) {
    field *self = open_field(count, 5);
    for (uint32_t i = 0; i < count; i++) self->props[i] = add_prop(self, i, triggers);
    return self;
}

static field *with_movers(field *self, float height) {
    for (uint32_t i = 0; i < self->count; i++)
        self->movers[i] = tr_node_create(
            self->world, &(tr_node_def){.position = place(self, self->count + i, height),
                                        .shape = TR_SPHERE,
                                        .pickable = true});
    return self;
}

static double ticks(void *state) {
    const field *self = state;
    for (int i = 0; i < FRAMES; i++) tr_world_tick(self->world);
    return (double)tr_node_count(self->world);
}

static void *with_bodies(field *self, float height, float speed, tr_body_def def) {
    with_movers(self, height);
    for (uint32_t i = 0; i < self->count; i++) {
        def.velocity = heading(i, speed);
        tr_body_add(self->world, self->movers[i], &def);
    }
    ticks(self);
    return self;
}

static void *flying(uint32_t count) {
    return with_bodies(open_field(count, 5), 30, 8, (tr_body_def){.spin.x = 90, .drag = 0.1f});
}

static void *falling(uint32_t count) {
    return with_bodies(with_props(count, false), 3, 3, (tr_body_def){.bounce = 0.6f});
}

static void *colliding(uint32_t count) {
    return with_bodies(open_field(count, 1.6f), 0.5f, 4, (tr_body_def){.bounce = 0.9f});
}

static void *resting(uint32_t count) {
    field *self = with_bodies(open_field(count, 5), 0.5f, 0, (tr_body_def){.friction = 1});
    ticks(self);
    return self;
}

static void *sliders(uint32_t count) { return with_movers(with_props(count, false), 0.5f); }

static double slide(void *state) {
    field *self = state;
    double grounded = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        const tr_vec3 motion = tr_add(heading(i + self->step / 60, 0.07f), tr_v3(0, -0.02f, 0));
        grounded += tr_move_and_slide(self->world, self->movers[i], motion, NULL).grounded;
    }
    self->step++;
    tr_world_tick(self->world);
    return grounded;
}

// Each goes round a circle of its own, at a walk.
static void stroll(field *self, const tr_node *nodes, uint32_t count) {
    tr_vec3 steps[64];
    for (uint32_t i = 0; i < TR_COUNT(steps); i++)
        steps[i] = tr_on_circle(5.625f * (float)i, 0.07f);
    for (uint32_t i = 0; i < count; i++) {
        const tr_vec3 step = steps[(i + self->step) % TR_COUNT(steps)];
        tr_node_set_position(self->world, nodes[i],
                             tr_add(tr_node_position(self->world, nodes[i]), step));
    }
    self->step++;
}

static void *triggers(uint32_t count) { return with_movers(with_props(count, true), 0.5f); }

static double visit(field *self, uint32_t visitors) {
    stroll(self, self->movers, visitors);
    tr_world_tick(self->world);
    double held = 1;
    for (uint32_t i = 0; i < self->count; i++)
        held += tr_trigger_holds(self->world, self->props[i], self->movers[0]);
    return held;
}

static double all_visit(void *state) { return visit(state, ((field *)state)->count); }
static double one_visits(void *state) { return visit(state, 1); }

static const tr_particles_def sparks = {TR_SHARDS,    .count = 25,  .speed = {2, 6},
                                        .gravity = 9, .drag = 0.5f, .has_floor = true};

static void *empty(uint32_t count) { return open_field(count, 1); }

static double burst(void *state) {
    const field *self = state;
    for (uint32_t i = 0; i < self->count / 25; i++)
        tr_burst(self->world, place(self, i, 1), &sparks);
    return (double)tr_particle_count(self->world);
}

static double drift(void *state) {
    field *self = state;
    stroll(self, self->movers, self->count);
    tr_world_tick(self->world);
    return self->step;
}

static void *with_effect(uint32_t count, void (*add)(tr_world *, tr_node, const tr_particles_def *),
                         const tr_particles_def *def) {
    field *self = with_movers(open_field(count, 5), 1);
    for (uint32_t i = 0; i < count; i++) add(self->world, self->movers[i], def);
    for (int i = 0; i < 2 * FRAMES; i++) drift(self);
    return self;
}

// Each keeps about 22 particles alive.
static void *emitters(uint32_t count) { return with_effect(count, tr_emit, &sparks); }

static void *ribbons(uint32_t count) {
    return with_effect(count, tr_trail, &(tr_particles_def){.kind = TR_RIBBON});
}

static void *props(uint32_t count) { return with_props(count, false); }

typedef double query_fn(const field *self, tr_ray ray);

static double cast_ray(const field *self, tr_ray ray) {
    return tr_raycast(self->world, ray, INFINITY, NULL, NULL);
}

static double cast_sphere(const field *self, tr_ray ray) {
    return tr_spherecast(self->world, ray, 0.4f, 20, NULL, NULL);
}

static double overlap(const field *self, tr_ray ray) {
    tr_node found[16];
    return (double)tr_overlap_sphere(self->world, ray.origin, 4, NULL, found, TR_COUNT(found));
}

typedef enum change { STILL, ALL_MOVE, ONE_REPLACED } change;

// Level queries from anywhere in the field, each after a change.
static double ask(field *self, change before, query_fn *query) {
    double sum = 1;
    for (int i = 0; i < QUERIES; i++) {
        const uint32_t item = self->count + self->step % 100000;
        if (before == ALL_MOVE) stroll(self, self->props, self->count);
        if (before == ONE_REPLACED) {
            tr_node *prop = &self->props[(uint32_t)(bench_noise(item, 7) * (float)self->count)];
            tr_node_destroy(self->world, *prop);
            *prop = add_prop(self, item + 100000, false);
        }
        self->step += before != ALL_MOVE;
        sum += query(self, (tr_ray){place(self, item, 0.8f), heading(item, 1)});
    }
    return sum;
}

static double ray_still(void *state) { return ask(state, STILL, cast_ray); }
static double ray_moving(void *state) { return ask(state, ALL_MOVE, cast_ray); }
static double ray_churn(void *state) { return ask(state, ONE_REPLACED, cast_ray); }
static double sphere_still(void *state) { return ask(state, STILL, cast_sphere); }
static double overlap_still(void *state) { return ask(state, STILL, overlap); }
static double overlap_moving(void *state) { return ask(state, ALL_MOVE, overlap); }
static double overlap_churn(void *state) { return ask(state, ONE_REPLACED, overlap); }

// A tick in which the pointer moves over a picture drawn between ticks, while some props move.
static double point_among(field *self, uint32_t moving) {
    const tr_vec3 eye = {0, 15, 15};
    const tr_ray ray = {eye, tr_normalize(tr_sub(tr_on_circle((float)(self->step % 360), 9), eye))};
    stroll(self, self->props, moving);
    tr_world_advance(self->world, TR_SECOND / 60,
                     &(tr_input){.kind = TR_INPUT_MOVE, .ray = ray, .moment = 0.5f}, 1);
    return 1 + tr_hovered(self->world).slot;
}

static double point(void *state) { return point_among(state, 10); }
static double point_busy(void *state) { return point_among(state, ((field *)state)->count); }

static void *forgiving(uint32_t count) {
    field *self = props(count);
    tr_pointer_set(self->world,
                   &(tr_pointer_def){.layers = TR_LAYER_BIT(SCENERY_LAYER), .min_angle = 3});
    return self;
}

static void *swiping(uint32_t count) {
    field *self = props(count);
    const tr_input press = {.kind = TR_INPUT_DOWN, .ray.direction.y = 1, .moment = 1};
    tr_world_advance(self->world, TR_SECOND / 60, &press, 1);
    return self;
}

static void *orbiting(uint32_t count) {
    field *self = props(count);
    self->movers[0] = tr_node_create(self->world, &(tr_node_def){0});
    tr_rig_orbit(self->world,
                 &(tr_orbit_def){self->movers[0], TR_LAYER_BIT(SCENERY_LAYER), .view = TR_CHASE},
                 0);
    return self;
}

static double orbit(void *state) {
    field *self = state;
    const float angle = 0.3f * (float)(self->step++ % 1200);
    tr_node_set_position(self->world, self->movers[0], tr_on_circle(angle, 15));
    tr_node_set_rotation(self->world, self->movers[0], tr_quat_euler(tr_v3(0, angle + 90, 0)));
    tr_world_tick(self->world);
    return tr_length(tr_camera_get(self->world).position);
}

#define ROW(name, item, usual, prepare, run, frames, used_up) \
    { "physics-" name, item, usual, prepare, run, close_field, frames, used_up }

const sweep_feature sweep_physics[] = {
    ROW("bodies-flying", "bodies", 500, flying, ticks, FRAMES, true),
    ROW("bodies-falling", "bodies", 500, falling, ticks, FRAMES, true),
    ROW("bodies-colliding", "bodies", 500, colliding, ticks, FRAMES, true),
    ROW("bodies-resting", "bodies", 500, resting, ticks, FRAMES, false),
    ROW("sliders", "movers", 500, sliders, slide, 1, false),
    ROW("triggers-busy", "triggers", 500, triggers, all_visit, 1, false),
    ROW("triggers-quiet", "triggers", 500, triggers, one_visits, 1, false),
    ROW("particles-burst", "particles", 1500, empty, burst, 1, true),
    ROW("particles-emit", "emitters", 60, emitters, drift, 1, false),
    ROW("ribbons", "ribbons", 100, ribbons, drift, 1, false),
    ROW("ray-still", "colliders", 2000, props, ray_still, QUERIES, false),
    ROW("ray-moving", "colliders", 2000, props, ray_moving, QUERIES, false),
    ROW("ray-churn", "colliders", 2000, props, ray_churn, QUERIES, false),
    ROW("spherecast", "colliders", 2000, props, sphere_still, QUERIES, false),
    ROW("overlap-still", "colliders", 2000, props, overlap_still, QUERIES, false),
    ROW("overlap-moving", "colliders", 2000, props, overlap_moving, QUERIES, false),
    ROW("overlap-churn", "colliders", 2000, props, overlap_churn, QUERIES, false),
    ROW("pointer-hover", "colliders", 2000, props, point, 1, false),
    ROW("pointer-hover-moving", "colliders", 2000, props, point_busy, 1, false),
    ROW("pointer-near-miss", "colliders", 2000, forgiving, point, 1, false),
    ROW("pointer-swipe", "colliders", 2000, swiping, point, 1, false),
    ROW("camera-orbit", "colliders", 2000, orbiting, orbit, 1, false),
    {0}};
