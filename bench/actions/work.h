// Each node loops two eased moves, out and back. In a round of `step` they run for some frames.
// In a round of `start` they are stopped and started again, and the frames only give a checksum.
#ifndef BENCH_ACTIONS_WORK_H
#define BENCH_ACTIONS_WORK_H

#include "worker/inputs.h"

static const tr_vec3 actions_reach = {3, 1, 2};

static inline tr_vec3 actions_home(uint32_t node) { return bench_point(node, 0, 20); }

// Of one move, from 0.5 to 2. Two make a whole number of frames, because Godot drops the time
// that is left over when a tween repeats.
static inline float actions_seconds(uint32_t node) {
    return (float)(60 + floor(181.0 * bench_noise(node, 4))) / 120;
}

// What a node adds to the checksum.
static inline double actions_score(uint32_t node, tr_vec3 position) {
    return bench_weight(node) * tr_dot(tr_sub(position, actions_home(node)), actions_reach);
}

#endif
