#include <troupe/math.h>

#include "core/elementary.h"
#include "core/rotation.h"

static const tr_quat identity = {0, 0, 0, 1};

float tr_smoothstep(float from, float to, float x) {
    const float t = tr_clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

tr_vec3 tr_normalize(tr_vec3 v) {
    const float length = tr_length(v);
    return length > 0 ? tr_v3(v.x / length, v.y / length, v.z / length) : v;
}

tr_vec3 tr_on_circle(float degrees, float radius) {
    return tr_v3(radius * tr_sin(degrees), 0, radius * tr_cos(degrees));
}

// Inline, the sine and the cosine share most of their work.
TR_INLINE tr_float4 rotation_of_turn(float x, float y, float z) {
    const tr_float4 turn = {x, y, z};
    const float half = tr_length(tr_v3(x, y, z)) / 2;
    if (half == 0) return TR_NO_ROTATION;
    if (!(half < TR_LARGE_ANGLE)) return tr_rotation_about(turn, tr_sin(half), tr_cos(half));
    return tr_rotation_about(turn, (float)tr_near_sine(half, 0), (float)tr_near_sine(half, 1));
}

tr_quat tr_quat_turn(tr_vec3 turn) { return tr_to_quat(rotation_of_turn(turn.x, turn.y, turn.z)); }

tr_vec3 tr_quat_to_turn(tr_quat rotation) {
    const tr_vec3 axis = {rotation.x, rotation.y, rotation.z};
    const float degrees = 2 * tr_atan2(tr_length(axis), fabsf(rotation.w));
    return tr_scale(tr_normalize(axis), rotation.w < 0 ? -degrees : degrees);
}

tr_quat tr_quat_euler(tr_vec3 degrees) {
    if (tr_is_zero(degrees)) return identity;
    const tr_float4 pitch = rotation_of_turn(degrees.x, 0, 0);
    const tr_float4 yaw = rotation_of_turn(0, degrees.y, 0);
    const tr_float4 roll = rotation_of_turn(0, 0, degrees.z);
    return tr_to_quat(tr_rotation_mul(yaw, tr_rotation_mul(pitch, roll)));
}

tr_quat tr_quat_facing(tr_vec3 direction) {
    const float level = sqrtf(direction.x * direction.x + direction.z * direction.z);
    return tr_quat_euler(
        tr_v3(-tr_atan2(direction.y, level), tr_atan2(direction.x, direction.z), 0));
}

tr_quat tr_quat_mul(tr_quat second, tr_quat first) {
    return tr_to_quat(tr_rotation_mul(tr_rotation_of(second), tr_rotation_of(first)));
}

tr_quat tr_quat_inverse(tr_quat rotation) {
    return (tr_quat){-rotation.x, -rotation.y, -rotation.z, rotation.w};
}

tr_quat tr_quat_normalize(tr_quat rotation) {
    return tr_to_quat(tr_rotation_normalize(tr_rotation_of(rotation)));
}

tr_quat tr_quat_slerp(tr_quat from, tr_quat to, float t) {
    const tr_vec3 turn = tr_quat_to_turn(tr_quat_mul(tr_quat_inverse(from), to));
    return tr_quat_mul(from, tr_quat_turn(tr_scale(turn, t)));
}

tr_vec3 tr_rotate(tr_quat rotation, tr_vec3 v) {
    const tr_vec3 axis = {rotation.x, rotation.y, rotation.z};
    const tr_vec3 swept = tr_scale(tr_cross(axis, v), 2);
    return tr_add(tr_add(v, tr_scale(swept, rotation.w)), tr_cross(axis, swept));
}

tr_vec3 tr_matrix_vector(const tr_matrix *matrix, tr_vec3 vector) {
    return tr_add(tr_add(tr_scale(matrix->x, vector.x), tr_scale(matrix->y, vector.y)),
                  tr_scale(matrix->z, vector.z));
}

tr_vec3 tr_matrix_point(const tr_matrix *matrix, tr_vec3 point) {
    return tr_add(tr_matrix_vector(matrix, point), matrix->origin);
}

bool tr_matrix_invert(const tr_matrix *matrix, tr_matrix *inverse) {
    const float scale = 1 / tr_dot(matrix->x, tr_cross(matrix->y, matrix->z));
    if (!isfinite(scale)) return false;
    const tr_vec3 a = tr_scale(tr_cross(matrix->y, matrix->z), scale);
    const tr_vec3 b = tr_scale(tr_cross(matrix->z, matrix->x), scale);
    const tr_vec3 c = tr_scale(tr_cross(matrix->x, matrix->y), scale);
    const tr_vec3 back = tr_scale(matrix->origin, -1);
    *inverse = (tr_matrix){{a.x, b.x, c.x},
                           {a.y, b.y, c.y},
                           {a.z, b.z, c.z},
                           {tr_dot(a, back), tr_dot(b, back), tr_dot(c, back)}};
    return true;
}

tr_color tr_color_mix(tr_color a, tr_color b, float t) {
    return (tr_color){tr_lerp(a.r, b.r, t), tr_lerp(a.g, b.g, t), tr_lerp(a.b, b.b, t),
                      tr_lerp(a.a, b.a, t)};
}

// A primary is full within 60 degrees of its own hue, and gone by 120.
static float primary(float degrees_off, float saturation, float value) {
    const float lost = tr_clamp(fabsf(tr_wrap_degrees(degrees_off)) / 60 - 1, 0, 1);
    return value * (1 - saturation * lost);
}

tr_color tr_color_hsv(float hue, float saturation, float value) {
    return (tr_color){primary(hue, saturation, value), primary(hue - 120, saturation, value),
                      primary(hue - 240, saturation, value), 1};
}
