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

static double excess(double x, double most) {
    return x > most ? x - most : x < -most ? x + most : 0;
}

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

// Becomes the face, of those made of `apex` and some of its corners, that is nearest to zero.
static void take_corner(simplex *face, vec apex) {
    vec spokes[4], edges[4], nearest;
    for (int i = 0; i < face->count; i++) spokes[i] = along(face->corners[i], apex, -1);
    unsigned best = 0;
    face->nearest = apex;
    for (unsigned chosen = 1; chosen < 1U << face->count; chosen++) {
        int count = 0;
        for (unsigned rest = chosen; rest; rest &= rest - 1)
            edges[count++] = spokes[__builtin_ctz(rest)];
        if (nearest_on_face(apex, edges, count, &nearest) &&
            dot(nearest, nearest) < dot(face->nearest, face->nearest))
            best = chosen, face->nearest = nearest;
    }
    vec kept[3];
    int count = 0;
    for (; best && count < 3; best &= best - 1) kept[count++] = face->corners[__builtin_ctz(best)];
    face->corners[0] = apex;
    for (face->count = 1; face->count <= count; face->count++)
        face->corners[face->count] = kept[face->count - 1];
}

// The shortest step from a point of `b` to a point of `a`. If that is shorter than `least` or
// longer than `most`, it may be any other step that is so too.
static vec separation(const tr_solid *a, const tr_solid *b, double least, double most) {
    const vec between = along(widen(a->space.origin), widen(b->space.origin), -1);
    simplex face = {{between}, 1, between};
    for (int i = 0; i < MAX_REFINEMENTS; i++) {
        const vec nearest = face.nearest;
        const double squared = dot(nearest, nearest);
        if (squared < overlapping) return (vec){0, 0, 0};
        if (squared < least * least) break;
        const vec apex = along(farthest(a, scaled(nearest, -1)), farthest(b, nearest), -1);
        const double proven = dot(nearest, apex);
        if (squared - proven <= squared * 1e-10 || proven * fabs(proven) > most * most * squared)
            break;
        take_corner(&face, apex);
        if (!(dot(face.nearest, face.nearest) < squared)) return nearest;
    }
    return face.nearest;
}

static float length_of(vec v) { return (float)sqrt(dot(v, v)); }

float tr_solid_gap(const tr_solid *a, const tr_solid *b) {
    return length_of(separation(a, b, 0, INFINITY));
}

// A plane that touches a solid, and how far a point is beyond it; NaN if none was found.
typedef struct fence {
    vec normal;
    double gap;
} fence;

// The gap is never more than the true one, and equals it unless the solid is sheared or oval.
static fence fence_toward(const tr_solid *solid, tr_vec3 point) {
    const vec x = widen(solid->space.x), y = widen(solid->space.y), z = widen(solid->space.z);
    const vec toward = along(widen(point), widen(solid->space.origin), -1);
    vec out = {dot(toward, x) / dot(x, x), dot(toward, y) / dot(y, y), dot(toward, z) / dot(z, z)};
    const bool flat_ends = solid->shape == TR_BOX || solid->shape == TR_CYLINDER;
    out.y = excess(out.y, flat_ends ? 1 : solid->stem);
    if (solid->shape == TR_BOX) out.x = excess(out.x, 1), out.z = excess(out.z, 1);
    if (solid->shape == TR_CYLINDER) {
        const double off = sqrt(out.x * out.x + out.z * out.z), share = off > 1 ? 1 - 1 / off : 0;
        out.x *= share, out.z *= share;
    }
    const vec way = along(along(scaled(x, out.x), y, out.y), z, out.z);
    const vec normal = scaled(way, 1 / sqrt(dot(way, way)));
    return (fence){normal, dot(normal, along(widen(point), farthest(solid, normal), -1))};
}

static double with_margin(float distance) { return distance * (1 + 1e-6) + 1e-6; }

bool tr_solid_surely_beyond(const tr_solid *solid, tr_vec3 point, float distance) {
    return fence_toward(solid, point).gap > with_margin(distance);
}

static bool surely_holds(const tr_solid *solid, vec point) {
    const vec x = widen(solid->space.x), y = widen(solid->space.y), z = widen(solid->space.z);
    const vec toward = along(point, widen(solid->space.origin), -1);
    const vec at =
        scaled((vec){dot(toward, cross(y, z)), dot(toward, cross(z, x)), dot(toward, cross(x, y))},
               1.001 / dot(x, cross(y, z)));
    if (solid->shape == TR_BOX) return fabs(at.x) < 1 && fabs(at.y) < 1 && fabs(at.z) < 1;
    const double off = at.x * at.x + at.z * at.z, beyond = excess(at.y, solid->stem);
    return solid->shape == TR_CYLINDER ? off < 1 && fabs(at.y) < 1 : off + beyond * beyond < 1;
}

// Most cases are settled by the point of `b` that is nearest to a fence of `a`.
bool tr_solids_within(const tr_solid *a, const tr_solid *b, float distance) {
    const vec middle = widen(b->space.origin);
    const fence nearest = fence_toward(a, b->space.origin);
    const vec tip = isnan(nearest.gap) ? middle : farthest(b, scaled(nearest.normal, -1));
    if (nearest.gap + dot(nearest.normal, along(tip, middle, -1)) > with_margin(distance))
        return false;
    return surely_holds(a, isnan(nearest.gap) ? tip : along(tip, nearest.normal, -distance)) ||
           length_of(separation(a, b, distance, with_margin(distance))) <= distance;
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
    const vec out = separation(&probe, solid, 0, INFINITY);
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

// How far the ray's whole line keeps from the solid, at the least.
static double line_gap(const tr_solid *solid, tr_ray ray) {
    const float abreast = tr_dot(tr_sub(solid->space.origin, ray.origin), ray.direction);
    const vec way = unit(widen(ray.direction));
    const vec out = fence_toward(solid, tr_ray_point(ray, abreast)).normal;
    const vec normal = unit(along(out, way, -dot(out, way)));
    if (!(fabs(dot(normal, way)) < 1e-9)) return 0;
    return dot(normal, along(widen(ray.origin), farthest(solid, normal), -1));
}

// Whether the sphere keeps behind a fence, or at most grazes it, as one that slides on it does.
static bool surely_passes(const tr_solid *solid, tr_ray ray, float radius, float reach) {
    const fence nearest = fence_toward(solid, ray.origin);
    const double room = nearest.gap - radius, closing = -dot(nearest.normal, widen(ray.direction));
    if (!(closing > 0)) return room > arrived - tr_min(graze / 2, radius / 100);
    return room - closing * reach > graze ||
           (room > radius && line_gap(solid, ray) - radius > graze);
}

bool tr_solid_spherecast(const tr_solid *solid, tr_ray ray, float radius, float reach,
                         tr_hit *hit) {
    hit->distance = 0;
    if (surely_passes(solid, ray, radius, reach) || !advance(solid, ray, radius, reach, hit))
        return false;
    // A graze is no hit, or whatever slid over a floor of tiles would trip on every seam.
    tr_hit deeper = *hit;
    return -tr_dot(hit->normal, ray.direction) > 0.25f ||
           advance(solid, ray, radius - tr_min(graze, radius / 2), INFINITY, &deeper);
}
