// Matrices as four short vectors, for the arithmetic that is done on every node of a frame.
#ifndef TR_RENDER_AXES_H
#define TR_RENDER_AXES_H

#include "core/simd.h"

#include <stddef.h>
#include <string.h>

// A tr_matrix with a 0 after each column. As a box, its axes reach from its middle to its faces.
typedef struct tr_axes {
    tr_float4 x, y, z, origin;
} tr_axes;

TR_INLINE tr_axes tr_axes_of(const tr_matrix *matrix) {
    return (tr_axes){tr_from_vec3(matrix->x), tr_from_vec3(matrix->y), tr_from_vec3(matrix->z),
                     tr_from_vec3(matrix->origin)};
}

// Each column is written whole, over the 0 of the one before.
TR_INLINE void tr_axes_store(tr_matrix *matrix, const tr_axes *axes) {
    char *const bytes = (char *)matrix;
    memcpy(bytes + offsetof(tr_matrix, x), &axes->x, sizeof axes->x);
    memcpy(bytes + offsetof(tr_matrix, y), &axes->y, sizeof axes->y);
    memcpy(bytes + offsetof(tr_matrix, z), &axes->z, sizeof axes->z);
    matrix->origin = tr_to_vec3(axes->origin);
}

TR_INLINE tr_matrix tr_axes_matrix(const tr_axes *axes) {
    return (tr_matrix){tr_to_vec3(axes->x), tr_to_vec3(axes->y), tr_to_vec3(axes->z),
                       tr_to_vec3(axes->origin)};
}

TR_INLINE float tr_sum_xyz(tr_float4 v) { return v[0] + v[1] + v[2]; }

TR_INLINE tr_float4 tr_magnitudes(tr_float4 v) {
    typedef uint32_t bits4 __attribute__((vector_size(16)));
    return (tr_float4)((bits4)v & INT32_MAX);
}

TR_INLINE tr_float4 tr_axes_turn(const tr_axes *axes, tr_vec3 v) {
    return axes->x * v.x + axes->y * v.y + axes->z * v.z;
}

TR_INLINE tr_axes tr_axes_stretched(const tr_axes *axes, tr_vec3 by) {
    return (tr_axes){axes->x * by.x, axes->y * by.y, axes->z * by.z, axes->origin};
}

TR_INLINE bool tr_axes_mirror(const tr_axes *axes) {
    const tr_float4 y = axes->y, z = axes->z;
    const tr_float4 cross = y * (tr_float4){z[1], z[2], z[0], z[3]} -
                            z * (tr_float4){y[1], y[2], y[0], y[3]}; // its z, x and y
    const tr_float4 x = {axes->x[2], axes->x[0], axes->x[1], axes->x[3]};
    return tr_sum_xyz(x * cross) < 0;
}

TR_INLINE tr_axes tr_box_under(const tr_axes *axes, tr_vec3 center, tr_vec3 half_size) {
    tr_axes box = tr_axes_stretched(axes, half_size);
    box.origin += tr_axes_turn(axes, center);
    return box;
}

// Half of its size along the world's axes.
TR_INLINE tr_float4 tr_box_reach(const tr_axes *box) {
    return tr_magnitudes(box->x) + tr_magnitudes(box->y) + tr_magnitudes(box->z);
}

// To its corners, unless it is sheared.
TR_INLINE float tr_box_radius(const tr_axes *box) {
    return sqrtf(tr_sum_xyz(box->x * box->x + box->y * box->y + box->z * box->z));
}

#endif
