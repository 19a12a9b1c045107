// The arithmetic of quaternions, as vectors and inline. <troupe/math.h> is built on it.
#ifndef TR_CORE_ROTATION_H
#define TR_CORE_ROTATION_H

#include "core/simd.h"

#include <string.h>

#define TR_NO_ROTATION ((tr_float4){0, 0, 0, 1})

// For a quaternion that came as an argument, in two registers. From tr_from_quat, gcc would join
// them through memory, which stalls.
TR_INLINE tr_float4 tr_rotation_of(tr_quat rotation) {
    float xy __attribute__((vector_size(8)));
    __typeof__(xy) zw;
    memcpy(&xy, &rotation, sizeof xy);
    memcpy(&zw, (const char *)&rotation + sizeof xy, sizeof zw);
    return __builtin_shufflevector(xy, zw, 0, 1, 2, 3);
}

// As tr_quat_turn, given the sine and cosine of half the turn's length.
TR_INLINE tr_float4 tr_rotation_about(tr_float4 turn, float sine, float cosine) {
    const float length = tr_length(tr_to_vec3(turn));
    if (length == 0) return TR_NO_ROTATION;
    tr_float4 rotation = turn / length * sine;
    rotation[3] = cosine;
    return rotation;
}

// Turns by `b`, then by `a`.
TR_INLINE tr_float4 tr_rotation_mul(tr_float4 a, tr_float4 b) {
    return a[3] * b +
           a[0] * (__builtin_shufflevector(b, b, 3, 2, 1, 0) * (tr_float4){1, -1, 1, -1}) +
           a[1] * (__builtin_shufflevector(b, b, 2, 3, 0, 1) * (tr_float4){1, 1, -1, -1}) +
           a[2] * (__builtin_shufflevector(b, b, 1, 0, 3, 2) * (tr_float4){-1, 1, 1, -1});
}

TR_INLINE tr_float4 tr_rotation_normalize(tr_float4 rotation) {
    const tr_float4 squares = rotation * rotation;
    const float length = sqrtf(squares[0] + squares[1] + squares[2] + squares[3]);
    return length == 0 ? TR_NO_ROTATION : rotation / length;
}

#endif
