// Vectors on the ground, seen from above: y is the world's z.
#ifndef TR_NAV_CROWD_FLAT_H
#define TR_NAV_CROWD_FLAT_H

#include <troupe/math.h>

static inline tr_vec2 tr_flat(tr_vec3 v) { return (tr_vec2){v.x, v.z}; }
static inline tr_vec3 tr_unflat(tr_vec2 v) { return tr_v3(v.x, 0, v.y); }
static inline tr_vec2 tr_add2(tr_vec2 a, tr_vec2 b) { return (tr_vec2){a.x + b.x, a.y + b.y}; }
static inline tr_vec2 tr_sub2(tr_vec2 a, tr_vec2 b) { return (tr_vec2){a.x - b.x, a.y - b.y}; }
static inline tr_vec2 tr_scale2(tr_vec2 v, float k) { return (tr_vec2){v.x * k, v.y * k}; }
static inline float tr_dot2(tr_vec2 a, tr_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float tr_cross2(tr_vec2 a, tr_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline float tr_length2(tr_vec2 v) { return sqrtf(tr_dot2(v, v)); }

#endif
