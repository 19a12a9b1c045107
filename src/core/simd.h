// Short vectors that gcc and clang lower to whatever the target has. Each lane rounds exactly as
// plain float arithmetic does, so no result depends on the instruction set.
#ifndef TR_CORE_SIMD_H
#define TR_CORE_SIMD_H

#include <troupe/math.h>

// Aligned as a float is, so it can live in any allocation.
typedef float tr_float4 __attribute__((vector_size(16), aligned(4)));

// Builds a function for AVX2 as well, and picks the version when the program starts.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__AVX2__)
#define TR_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define TR_WIDE
#endif

// For the parts of a hot loop, which must be compiled for that loop's instruction set.
#define TR_INLINE static inline __attribute__((always_inline))
// These keep the code for an unusual case out of the way of the usual one.
#define TR_APART __attribute__((noinline))
#define TR_RARELY(condition) __builtin_expect(!!(condition), 0)

TR_INLINE tr_float4 tr_from_vec3(tr_vec3 v) { return (tr_float4){v.x, v.y, v.z, 0}; }
TR_INLINE tr_float4 tr_from_quat(tr_quat q) { return (tr_float4){q.x, q.y, q.z, q.w}; }
TR_INLINE tr_vec3 tr_to_vec3(tr_float4 v) { return (tr_vec3){v[0], v[1], v[2]}; }
TR_INLINE tr_quat tr_to_quat(tr_float4 v) { return (tr_quat){v[0], v[1], v[2], v[3]}; }

// Clears the fourth float, whatever bits it holds.
TR_INLINE tr_float4 tr_xyz(tr_float4 v) {
    typedef uint32_t bits4 __attribute__((vector_size(16)));
    return (tr_float4)((bits4)v & (bits4){UINT32_MAX, UINT32_MAX, UINT32_MAX, 0});
}

#endif
