// The operations on four lanes that the tree needs and C has no operator for.
#ifndef TR_SCENE_PICK_LANES_H
#define TR_SCENE_PICK_LANES_H

#include "core/simd.h"

#include <string.h>

// Where either is NaN, both give `b`, as tr_min and tr_max do.
#ifdef __SSE__
TR_INLINE tr_float4 tr_min4(tr_float4 a, tr_float4 b) { return __builtin_ia32_minps(a, b); }
TR_INLINE tr_float4 tr_max4(tr_float4 a, tr_float4 b) { return __builtin_ia32_maxps(a, b); }
#else
TR_INLINE tr_float4 tr_min4(tr_float4 a, tr_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = tr_min(a[i], b[i]);
    return a;
}
TR_INLINE tr_float4 tr_max4(tr_float4 a, tr_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = tr_max(a[i], b[i]);
    return a;
}
#endif

// A bit for each lane in which a <= b.
TR_INLINE unsigned tr_at_most4(tr_float4 a, tr_float4 b) {
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((tr_float4)(a <= b));
#else
    unsigned bits = 0;
    for (int i = 0; i < 4; i++) bits |= (unsigned)(a[i] <= b[i]) << i;
    return bits;
#endif
}

TR_INLINE tr_float4 tr_splat4(float x) { return (tr_float4){x, x, x, x}; }

TR_INLINE tr_float4 tr_load4(const float *lanes) {
    tr_float4 loaded;
    memcpy(&loaded, lanes, sizeof loaded);
    return loaded;
}

// Turns four points into their x, y and z.
TR_INLINE void tr_transpose4(tr_float4 a, tr_float4 b, tr_float4 c, tr_float4 d,
                             tr_float4 axes[3]) {
    const tr_float4 ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const tr_float4 cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    axes[0] = __builtin_shufflevector(ab, cd, 0, 1, 4, 5);
    axes[1] = __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
    axes[2] = __builtin_shufflevector(__builtin_shufflevector(a, b, 2, 6, 3, 7),
                                      __builtin_shufflevector(c, d, 2, 6, 3, 7), 0, 1, 4, 5);
}

#endif
