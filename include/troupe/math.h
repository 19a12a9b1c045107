// Vectors, rotations and colours. Space is right-handed with y up; units are metres and degrees.
// Use these functions, not libm's sin, exp or pow, in a game's rules: they give the same bits on
// every machine, which replays rely on. sqrtf, fabsf and floorf are exact and safe.
#ifndef TROUPE_MATH_H
#define TROUPE_MATH_H

#include <math.h>
#include <troupe/api.h>

TR_API_BEGIN

typedef struct tr_vec2 {
    float x, y;
} tr_vec2;

typedef struct tr_vec3 {
    float x, y, z;
} tr_vec3;

typedef struct tr_quat {
    float x, y, z, w;
} tr_quat;

// Where a local space's axes and origin lie in its parent space.
typedef struct tr_matrix {
    tr_vec3 x, y, z, origin;
} tr_matrix;

typedef struct tr_ray {
    tr_vec3 origin;
    tr_vec3 direction; // of length 1
} tr_ray;

typedef struct tr_range {
    float min, max;
} tr_range;

// sRGB, each part from 0 to 1. In a definition, all zeros means "not set".
typedef struct tr_color {
    float r, g, b, a;
} tr_color;

// Initialisers: `.color = TR_RGB(0xff8040)`.
// clang-format off
#define TR_RGB(hex) TR_RGBA(hex, 1)
#define TR_RGBA(hex, alpha) \
    {((hex) >> 16) / 255.0f, ((hex) >> 8 & 255) / 255.0f, ((hex) & 255) / 255.0f, (alpha)}
// clang-format on

#define TR_PI 3.14159265358979323846

static inline float tr_min(float a, float b) { return a < b ? a : b; }
static inline float tr_max(float a, float b) { return a > b ? a : b; }
static inline float tr_clamp(float x, float low, float high) {
    return tr_min(tr_max(x, low), high);
}
static inline float tr_lerp(float a, float b, float t) { return a + (b - a) * t; }
// 0 at `from`, 1 at `to`, and a smooth ramp between.
float tr_smoothstep(float from, float to, float x);

float tr_sin(float degrees); // exact at multiples of 90
float tr_cos(float degrees);
float tr_tan(float degrees);
float tr_atan2(float y, float x); // degrees, from -180 to 180
// The same angle, from -180 to 180.
static inline float tr_wrap_degrees(float degrees) { return degrees - 360 * roundf(degrees / 360); }
float tr_exp(float x);                    // e to the power of x
float tr_pow(float base, float exponent); // for a base of 0 or more

static inline tr_vec3 tr_v3(float x, float y, float z) {
    const tr_vec3 v = {x, y, z};
    return v;
}
static inline tr_vec3 tr_add(tr_vec3 a, tr_vec3 b) {
    return tr_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline tr_vec3 tr_sub(tr_vec3 a, tr_vec3 b) {
    return tr_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline tr_vec3 tr_mul(tr_vec3 a, tr_vec3 b) { // part by part
    return tr_v3(a.x * b.x, a.y * b.y, a.z * b.z);
}
static inline tr_vec3 tr_scale(tr_vec3 v, float k) { return tr_v3(v.x * k, v.y * k, v.z * k); }
static inline tr_vec3 tr_mix(tr_vec3 a, tr_vec3 b, float t) { // as tr_lerp
    return tr_add(a, tr_scale(tr_sub(b, a), t));
}
static inline float tr_dot(tr_vec3 a, tr_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline tr_vec3 tr_cross(tr_vec3 a, tr_vec3 b) {
    return tr_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float tr_length(tr_vec3 v) { return sqrtf(tr_dot(v, v)); }
static inline float tr_distance(tr_vec3 a, tr_vec3 b) { return tr_length(tr_sub(a, b)); }
static inline bool tr_is_zero(tr_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }
static inline tr_vec3 tr_ray_point(tr_ray ray, float distance) {
    return tr_add(ray.origin, tr_scale(ray.direction, distance));
}
tr_vec3 tr_normalize(tr_vec3 v); // zero stays zero
// A point on a level circle about the origin: +z at 0 degrees, and +x at 90.
tr_vec3 tr_on_circle(float degrees, float radius);

// Rolls about z, then pitches about x, then yaws about y.
tr_quat tr_quat_euler(tr_vec3 degrees);
// Turns about the direction of `turn`, by as many degrees as it is long.
tr_quat tr_quat_turn(tr_vec3 turn);
// The shortest such turn that gives `rotation`.
tr_vec3 tr_quat_to_turn(tr_quat rotation);
// Points +z, the front of a model, along `direction`, with no roll.
tr_quat tr_quat_facing(tr_vec3 direction);
tr_quat tr_quat_mul(tr_quat second, tr_quat first); // turns by `first`, then by `second`
tr_quat tr_quat_inverse(tr_quat rotation);
tr_quat tr_quat_normalize(tr_quat rotation);
tr_quat tr_quat_slerp(tr_quat from, tr_quat to, float t);
tr_vec3 tr_rotate(tr_quat rotation, tr_vec3 v);

tr_vec3 tr_matrix_point(const tr_matrix *matrix, tr_vec3 point);   // into the parent space
tr_vec3 tr_matrix_vector(const tr_matrix *matrix, tr_vec3 vector); // ignores the origin
// Returns false, and leaves `inverse` alone, if the matrix squashes space flat.
bool tr_matrix_invert(const tr_matrix *matrix, tr_matrix *inverse);

tr_color tr_color_mix(tr_color a, tr_color b, float t);
// The hue is in degrees, with red at 0, green at 120 and blue at 240. The rest go from 0 to 1.
tr_color tr_color_hsv(float hue, float saturation, float value);

TR_API_END
#endif
