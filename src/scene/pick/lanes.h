// The operations on vectors that the tree needs and C has no operator for.
#ifndef TR_SCENE_PICK_LANES_H
#define TR_SCENE_PICK_LANES_H

#include "core/simd.h"

typedef uint32_t tr_uint4 __attribute__((vector_size(16), aligned(4)));
// Functions take these by pointer: how they are passed by value depends on the instruction set.
typedef float tr_float8 __attribute__((vector_size(32), aligned(4)));
typedef int32_t tr_mask8 __attribute__((vector_size(32))); // each lane is 0 or -1

#define TR_LOW_HALF(eight) __builtin_shufflevector(eight, eight, 0, 1, 2, 3)
#define TR_HIGH_HALF(eight) __builtin_shufflevector(eight, eight, 4, 5, 6, 7)

// Where either is NaN, tr_min4 and tr_max4 give `b`, as tr_min and tr_max do.
#ifdef __SSE__
TR_INLINE tr_float4 tr_min4(tr_float4 a, tr_float4 b) { return __builtin_ia32_minps(a, b); }
TR_INLINE tr_float4 tr_max4(tr_float4 a, tr_float4 b) { return __builtin_ia32_maxps(a, b); }
TR_INLINE unsigned tr_mask_bits(const tr_mask8 *mask) {
    return (unsigned)(__builtin_ia32_movmskps((tr_float4)TR_LOW_HALF(*mask)) |
                      __builtin_ia32_movmskps((tr_float4)TR_HIGH_HALF(*mask)) << 4);
}
#else
TR_INLINE tr_float4 tr_min4(tr_float4 a, tr_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = tr_min(a[i], b[i]);
    return a;
}
TR_INLINE tr_float4 tr_max4(tr_float4 a, tr_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = tr_max(a[i], b[i]);
    return a;
}
TR_INLINE unsigned tr_mask_bits(const tr_mask8 *mask) {
    unsigned bits = 0;
    for (int i = 0; i < 8; i++) bits |= (unsigned)(*mask)[i] & 1U << i;
    return bits;
}
#endif

TR_INLINE tr_float4 tr_splat4(float x) { return (tr_float4){x, x, x, x}; }

// Fetches eight points, as their x, y and z.
TR_INLINE void tr_gather8(const tr_float4 *points, const uint32_t *indices, tr_float8 axes[3]) {
    tr_float8 pairs[4], xy[2], zw[2];
    for (size_t i = 0; i < 4; i++)
        pairs[i] = __builtin_shufflevector(points[indices[i]], points[indices[i + 4]], 0, 1, 2, 3,
                                           4, 5, 6, 7);
    for (size_t i = 0; i < 2; i++) {
        xy[i] = __builtin_shufflevector(pairs[2 * i], pairs[2 * i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
        zw[i] = __builtin_shufflevector(pairs[2 * i], pairs[2 * i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
    }
    axes[0] = __builtin_shufflevector(xy[0], xy[1], 0, 1, 8, 9, 4, 5, 12, 13);
    axes[1] = __builtin_shufflevector(xy[0], xy[1], 2, 3, 10, 11, 6, 7, 14, 15);
    axes[2] = __builtin_shufflevector(zw[0], zw[1], 0, 1, 8, 9, 4, 5, 12, 13);
}

#endif
