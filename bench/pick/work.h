// In each frame every sphere moves about its own place, and then rays look for the nearest.
#ifndef BENCH_PICK_WORK_H
#define BENCH_PICK_WORK_H

#include "worker/inputs.h"

enum { PICK_RAYS = 100 };
#define PICK_RADIUS 0.5f
#define PICK_FIELD_SIDE 100.0f

static inline tr_vec3 pick_home(uint32_t sphere) { return bench_point(sphere, 0, PICK_FIELD_SIDE); }

// New rays for each frame, from an eye outside the field to points all through it.
static inline void pick_aim(tr_ray *rays, uint32_t frame) {
    const tr_vec3 eye = tr_v3(20, 30, 80);
    for (uint32_t i = 0; i < PICK_RAYS; i++) {
        const tr_vec3 to = tr_sub(bench_point(frame * PICK_RAYS + i, 8, PICK_FIELD_SIDE), eye);
        rays[i].origin = eye;
        rays[i].direction = tr_scale(to, 1 / tr_length(to));
    }
}

// What a hit adds to the checksum.
static inline double pick_score(uint32_t sphere, float distance) {
    return bench_weight(sphere) * distance;
}

#endif
