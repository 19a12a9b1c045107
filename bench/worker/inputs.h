// The formula that every input comes from. Workers in other languages repeat it.
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include <troupe/math.h>

// A number from 0 to 1 for each item and each of its 16 fields. No step exceeds 2^53, so a
// language that has only doubles gets the same result.
static inline float bench_noise(uint32_t item, uint32_t field) {
    const uint64_t prime = 16777213;
    const uint64_t n = (16 * (uint64_t)item + field + 1) * 48271 % prime;
    return (float)((double)(n * n % prime * n % prime) / (double)prime);
}

// A point in a cube about the origin, from three fields.
static inline tr_vec3 bench_point(uint32_t item, uint32_t field, float side) {
    return tr_v3((bench_noise(item, field) - 0.5f) * side,
                 (bench_noise(item, field + 1) - 0.5f) * side,
                 (bench_noise(item, field + 2) - 0.5f) * side);
}

// An item's weight in a checksum, so that giving a result to the wrong item shows.
static inline double bench_weight(uint32_t item) { return 1 + item % 7; }

// A closed path that reaches a metre from its centre on each axis, with one step to a frame.
enum { BENCH_SWAY_STEPS = 64 };
typedef struct bench_sway {
    tr_vec3 steps[BENCH_SWAY_STEPS];
} bench_sway;

static inline bench_sway bench_make_sway(void) {
    bench_sway sway;
    for (int i = 0; i < BENCH_SWAY_STEPS; i++) {
        const double angle = 2 * TR_PI * i / BENCH_SWAY_STEPS;
        sway.steps[i] = tr_v3((float)cos(angle), (float)sin(2 * angle), (float)sin(angle));
    }
    return sway;
}

// Where an item is in a frame. Each starts at its own step of the path.
static inline tr_vec3 bench_swayed(const bench_sway *sway, tr_vec3 home, uint32_t item,
                                   uint32_t frame) {
    return tr_add(home, sway->steps[(item + frame) % BENCH_SWAY_STEPS]);
}

#endif
