// In each frame every node of a forest moves, and then every world matrix is read.
#ifndef BENCH_SCENE_WORK_H
#define BENCH_SCENE_WORK_H

#include "worker/inputs.h"

#include <string.h>

// A tree has four levels, and three children to each node above the last: 1 + 3 + 9 + 27.
enum { SCENE_BRANCHES = 3, SCENE_TREE_NODES = 40 };

static inline bool scene_is_root(uint32_t node) { return node % SCENE_TREE_NODES == 0; }

// Of a node that is not a root. A parent comes before its children.
static inline uint32_t scene_parent(uint32_t node) {
    const uint32_t place = node % SCENE_TREE_NODES;
    return node - place + (place - 1) / SCENE_BRANCHES;
}

static inline tr_vec3 scene_home(uint32_t node) { return bench_point(node, 0, 4); }

static inline tr_quat scene_rotation(uint32_t node) {
    const tr_vec3 v = bench_point(node, 4, 1);
    const tr_quat rotation = {v.x, v.y, v.z, sqrtf(1 - tr_dot(v, v))};
    return rotation;
}

// In the work `turn`, each root also takes a new rotation in every frame, and so its tree turns.
static inline uint32_t scene_turning_nodes(const char *work, uint32_t count) {
    return strcmp(work, "turn") == 0 ? count : 0;
}

// The same on all axes, because OGRE does not pass shear on to children.
static inline float scene_scale(uint32_t node) { return 0.75f + 0.5f * bench_noise(node, 8); }

static inline double scene_checksum(const tr_matrix *matrices, uint32_t count) {
    const tr_vec3 probe = tr_v3(0.2f, 0.3f, 0.5f);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        const tr_matrix m = matrices[i];
        const float axes = tr_dot(m.x, probe) + 2 * tr_dot(m.y, probe) + 3 * tr_dot(m.z, probe);
        sum += bench_weight(i) * (axes + 4 * tr_dot(m.origin, probe));
    }
    return sum;
}

#endif
