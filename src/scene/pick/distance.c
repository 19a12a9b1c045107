// Distances to solids, by the Gilbert-Johnson-Keerthi method. It asks a shape only for its
// farthest point in a direction, so it is as right for a stretched or sheared one as for a plain
// one. It works in doubles: floats would give normals rough enough to make a character shiver.
#include "scene/pick/solid.h"

enum { MAX_REFINEMENTS = 64, MAX_ADVANCES = 32 };

static const double overlapping = 1e-14; // a squared distance that counts as none
static const float arrived = 1e-5f;      // metres
static const float graze = 1e-3f;        // metres

typedef struct vec {
    double x, y, z;
} vec;

static vec widen(tr_vec3 v) { return (vec){v.x, v.y, v.z}; }
static tr_vec3 narrow(vec v, double k) {
    return tr_v3((float)(v.x * k), (float)(v.y * k), (float)(v.z * k));
}
static vec scaled(vec v, double k) { return (vec){v.x * k, v.y * k, v.z * k}; }
static vec along(vec from, vec v, double k) {
    return (vec){from.x + v.x * k, from.y + v.y * k, from.z + v.z * k};
}
static double dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static vec cross(vec a, vec b) {
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static vec unit(vec v) { return dot(v, v) > 0 ? scaled(v, 1 / sqrt(dot(v, v))) : v; }
static double sign(double x) { return x < 0 ? -1 : 1; }

static vec farthest_local(const tr_solid *solid, vec d) {
    if (solid->shape == TR_BOX) return (vec){sign(d.x), sign(d.y), sign(d.z)};
    if (solid->shape == TR_MESH) return (vec){d.x > 0 && d.x >= d.y, d.y > 0 && d.y > d.x, 0};
    const vec up = {0, sign(d.y), 0};
    if (solid->shape == TR_CYLINDER) return along(unit((vec){d.x, 0, d.z}), up, 1);
    return along(unit(d), up, solid->stem);
}

static vec farthest(const tr_solid *solid, vec direction) {
    const vec x = widen(solid->space.x), y = widen(solid->space.y), z = widen(solid->space.z);
    const vec local =
        farthest_local(solid, (vec){dot(x, direction), dot(y, direction), dot(z, direction)});
    return along(along(along(widen(solid->space.origin), x, local.x), y, local.y), z, local.z);
}

// Finds the point nearest to zero on the line, plane or space through `apex` along these edges.
// Returns whether it lies between them.
static bool nearest_on_face(vec apex, const vec *edges, int count, vec *nearest) {
    double weights[3] = {0};
    if (count == 1) {
        weights[0] = -dot(apex, edges[0]) / dot(edges[0], edges[0]);
    } else if (count > 1) {
        const vec normal = cross(edges[0], edges[1]), third = count == 3 ? edges[2] : normal;
        const double volume = -dot(normal, third);
        weights[0] = dot(apex, cross(edges[1], third)) / volume;
        weights[1] = dot(apex, cross(third, edges[0])) / volume;
        if (count == 3) weights[2] = dot(apex, normal) / volume;
    }
    if (!(weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0 &&
          weights[0] + weights[1] + weights[2] <= 1))
        return false;
    for (int i = 0; i < count; i++) apex = along(apex, edges[i], weights[i]);
    *nearest = count == 3 ? (vec){0, 0, 0} : apex;
    return true;
}

typedef struct simplex {
    vec corners[4];
    int count;
    vec nearest; // to zero
} simplex;

// Of the faces made of `apex` and some of the old corners, the one that is nearest to zero.
static simplex nearest_face(const simplex *old, vec apex) {
    simplex best = {{apex}, 1, apex};
    for (unsigned chosen = 1; chosen < 1U << old->count; chosen++) {
        simplex face = {{apex}, 1, apex};
        vec edges[4];
        for (int i = 0; i < old->count; i++) {
            if (!(chosen >> i & 1)) continue;
            edges[face.count - 1] = along(old->corners[i], apex, -1);
            face.corners[face.count++] = old->corners[i];
        }
        if (nearest_on_face(apex, edges, face.count - 1, &face.nearest) &&
            dot(face.nearest, face.nearest) < dot(best.nearest, best.nearest))
            best = face;
    }
    return best;
}

// The shortest step from a point of `b` to a point of `a`.
static vec separation(const tr_solid *a, const tr_solid *b) {
    const vec between = along(widen(a->space.origin), widen(b->space.origin), -1);
    simplex face = {{between}, 1, between};
    for (int i = 0; i < MAX_REFINEMENTS; i++) {
        const vec nearest = face.nearest;
        const double squared = dot(nearest, nearest);
        if (squared < overlapping) return (vec){0, 0, 0};
        const vec apex = along(farthest(a, scaled(nearest, -1)), farthest(b, nearest), -1);
        if (squared - dot(nearest, apex) <= squared * 1e-10) break;
        face = nearest_face(&face, apex);
        if (!(dot(face.nearest, face.nearest) < squared)) return nearest;
    }
    return face.nearest;
}

float tr_solid_gap(const tr_solid *a, const tr_solid *b) {
    const vec between = separation(a, b);
    return (float)sqrt(dot(between, between));
}

// The shortest of the ways out through a face, straight from the axis, or from the middle.
static tr_hit way_out(const tr_solid *solid, tr_vec3 point) {
    tr_matrix inverse;
    if (!tr_matrix_invert(&solid->space, &inverse))
        return (tr_hit){.point = point, .normal = {0, 1, 0}};
    const tr_vec3 at = tr_matrix_vector(&inverse, tr_sub(point, solid->space.origin));
    const tr_vec3 ways[] = {{0, at.y < 0 ? -1 : 1, 0},
                            {at.x < 0 ? -1 : 1, 0, 0},
                            {0, 0, at.z < 0 ? -1 : 1},
                            {at.x, at.y - tr_clamp(at.y, -solid->stem, solid->stem), at.z},
                            {at.x, 0, at.z}};
    tr_hit best = {.distance = -INFINITY};
    for (size_t i = 0; i < TR_COUNT(ways); i++) {
        const tr_vec3 normal = tr_normal_outward(&inverse, ways[i]);
        const vec out = widen(normal);
        const float depth = (float)dot(along(farthest(solid, out), widen(point), -1), out);
        if (!tr_is_zero(normal) && -depth > best.distance)
            best = (tr_hit){{0, 0}, tr_add(point, tr_scale(normal, depth)), normal, -depth};
    }
    return best;
}

tr_hit tr_solid_nearest(const tr_solid *solid, tr_vec3 point) {
    const tr_solid probe = tr_solid_point(point);
    const vec out = separation(&probe, solid);
    const double distance = sqrt(dot(out, out));
    if (distance == 0) return way_out(solid, point);
    return (tr_hit){.point = tr_sub(point, narrow(out, 1)),
                    .normal = narrow(out, 1 / distance),
                    .distance = (float)distance};
}

// Moves the sphere on from `hit->distance`, each time up to the plane that touches the solid at its
// nearest point. The solid is convex, so that never goes too far.
static bool advance(const tr_solid *solid, tr_ray ray, float radius, float reach, tr_hit *hit) {
    for (int i = 0; i < MAX_ADVANCES; i++) {
        const float before = hit->distance;
        *hit = tr_solid_nearest(solid, tr_ray_point(ray, before));
        const float gap = hit->distance - radius, approach = -tr_dot(hit->normal, ray.direction);
        hit->distance = before + tr_max(gap, 0) / approach;
        if (!(approach > TR_LEAST_APPROACH && hit->distance <= reach)) return false;
        if (gap <= arrived || hit->distance == before) break;
    }
    return true;
}

bool tr_solid_spherecast(const tr_solid *solid, tr_ray ray, float radius, float reach,
                         tr_hit *hit) {
    hit->distance = 0;
    if (!advance(solid, ray, radius, reach, hit)) return false;
    // A graze is no hit, or whatever slid over a floor of tiles would trip on every seam.
    tr_hit deeper = *hit;
    return -tr_dot(hit->normal, ray.direction) > 0.25f ||
           advance(solid, ray, radius - tr_min(graze, radius / 2), INFINITY, &deeper);
}
