// Rays are taken into the solid's own space, where every shape is a simple one.
#include "scene/pick/solid.h"

tr_solid tr_solid_of(const tr_collider *collider, const tr_matrix *node) {
    tr_vec3 half = tr_scale(collider->size, 0.5f);
    float stem = 0;
    if (collider->shape == TR_CAPSULE && half.y > half.x) {
        stem = half.y / half.x - 1;
        half.y = half.x;
    }
    return (tr_solid){collider->shape,
                      {tr_scale(node->x, half.x), tr_scale(node->y, half.y),
                       tr_scale(node->z, half.z), tr_matrix_point(node, collider->center)},
                      stem};
}

// Given each axis's part along one of the world's.
static float extent_along(const tr_solid *solid, float x, float y, float z) {
    if (solid->shape == TR_BOX) return fabsf(x) + fabsf(y) + fabsf(z);
    if (solid->shape == TR_CYLINDER) return sqrtf(x * x + z * z) + fabsf(y);
    return sqrtf(x * x + y * y + z * z) + fabsf(y) * solid->stem;
}

tr_vec3 tr_solid_extent(const tr_solid *solid) {
    const tr_matrix *m = &solid->space;
    return tr_v3(extent_along(solid, m->x.x, m->y.x, m->z.x),
                 extent_along(solid, m->x.y, m->y.y, m->z.y),
                 extent_along(solid, m->x.z, m->y.z, m->z.z));
}

// The stretch of a line that lies in a shape, and the normal where it begins.
typedef struct span {
    float enter, leave;
    tr_vec3 normal;
} span;

static const span nowhere = {.enter = INFINITY, .leave = -INFINITY};
static const span everywhere = {.enter = -INFINITY, .leave = INFINITY};

static span in_both(span a, span b) {
    span both = b.enter > a.enter ? b : a;
    both.leave = tr_min(a.leave, b.leave);
    return both.enter <= both.leave ? both : nowhere;
}

static span first_of(span a, span b) { return b.enter < a.enter ? b : a; }

static span in_slab(tr_ray line, tr_vec3 axis, float half) {
    const float at = tr_dot(line.origin, axis), pace = tr_dot(line.direction, axis);
    if (pace == 0) return fabsf(at) <= half ? everywhere : nowhere;
    const float side = pace > 0 ? -1 : 1;
    return (span){(side * half - at) / pace, (-side * half - at) / pace, tr_scale(axis, side)};
}

// Works from the line's nearest point, which stays accurate for a small ball far away.
static span in_ball(tr_ray line, float height) {
    line.origin.y -= height;
    const float pace = tr_dot(line.direction, line.direction);
    if (pace == 0) return tr_dot(line.origin, line.origin) <= 1 ? everywhere : nowhere;
    const float middle = -tr_dot(line.origin, line.direction) / pace;
    const tr_vec3 nearest = tr_ray_point(line, middle);
    const float room = 1 - tr_dot(nearest, nearest);
    if (!(room >= 0)) return nowhere;
    const float half = sqrtf(room / pace);
    return (span){middle - half, middle + half, tr_sub(nearest, tr_scale(line.direction, half))};
}

static span in_cylinder(tr_ray line, float half_height) {
    const span between_ends = in_slab(line, tr_v3(0, 1, 0), half_height);
    line.origin.y = line.direction.y = 0;
    return in_both(between_ends, in_ball(line, 0));
}

static span in_shape(const tr_solid *solid, tr_ray line) {
    switch (solid->shape) {
    case TR_SPHERE: return in_ball(line, 0);
    case TR_CYLINDER: return in_cylinder(line, 1);
    case TR_CAPSULE:
        return first_of(first_of(in_ball(line, solid->stem), in_ball(line, -solid->stem)),
                        in_cylinder(line, solid->stem));
    default:
        return in_both(in_both(in_slab(line, tr_v3(1, 0, 0), 1), in_slab(line, tr_v3(0, 1, 0), 1)),
                       in_slab(line, tr_v3(0, 0, 1), 1));
    }
}

tr_vec3 tr_normal_outward(const tr_matrix *inverse, tr_vec3 normal) {
    return tr_normalize(
        tr_v3(tr_dot(inverse->x, normal), tr_dot(inverse->y, normal), tr_dot(inverse->z, normal)));
}

bool tr_solid_raycast(const tr_solid *solid, tr_ray ray, float reach, tr_hit *hit) {
    tr_matrix inverse;
    if (!tr_matrix_invert(&solid->space, &inverse)) return false;
    const tr_ray line = {tr_matrix_vector(&inverse, tr_sub(ray.origin, solid->space.origin)),
                         tr_matrix_vector(&inverse, ray.direction)};
    const span inside = in_shape(solid, line);
    if (!(inside.enter >= 0 && inside.enter <= tr_min(reach, inside.leave))) return false;
    *hit = (tr_hit){.point = tr_ray_point(ray, inside.enter),
                    .normal = tr_normal_outward(&inverse, inside.normal),
                    .distance = inside.enter};
    return true;
}
