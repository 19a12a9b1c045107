// The arithmetic alone, in one pass over an array that has parents first. With the argument
// `origins` it relies on nothing having turned since the first frame, and updates origins only.
#include "scene/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <string.h>

typedef struct local {
    tr_vec3 home, scale;
    tr_quat rotation;
    const tr_matrix *parent; // NULL for a root
} local;

static inline tr_vec3 through(const tr_matrix *m, tr_vec3 v) {
    return tr_add(tr_add(tr_scale(m->x, v.x), tr_scale(m->y, v.y)), tr_scale(m->z, v.z));
}

static inline tr_vec3 origin_under(const tr_matrix *parent, tr_vec3 position) {
    return parent ? tr_add(through(parent, position), parent->origin) : position;
}

static inline tr_matrix compose(const local *node, tr_vec3 position) {
    const tr_quat q = node->rotation;
    const float x2 = q.x + q.x, y2 = q.y + q.y, z2 = q.z + q.z;
    const float xx = q.x * x2, yy = q.y * y2, zz = q.z * z2;
    const float xy = q.x * y2, xz = q.x * z2, yz = q.y * z2;
    const float wx = q.w * x2, wy = q.w * y2, wz = q.w * z2;
    const tr_vec3 x = tr_scale(tr_v3(1 - yy - zz, xy + wz, xz - wy), node->scale.x);
    const tr_vec3 y = tr_scale(tr_v3(xy - wz, 1 - xx - zz, yz + wx), node->scale.y);
    const tr_vec3 z = tr_scale(tr_v3(xz + wy, yz - wx, 1 - xx - yy), node->scale.z);
    const tr_matrix *parent = node->parent;
    if (!parent) return (tr_matrix){x, y, z, position};
    return (tr_matrix){through(parent, x), through(parent, y), through(parent, z),
                       origin_under(parent, position)};
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const bool origins_only = strcmp(argv[1], "origins") == 0;
    const uint32_t turning = scene_turning_nodes(job.work, job.count);
    const bench_sway sway = bench_make_sway();
    local *nodes = bench_allocate(job.count, sizeof *nodes);
    tr_matrix *matrices = bench_allocate(job.count, sizeof *matrices);
    for (uint32_t i = 0; i < job.count; i++) {
        const float scale = scene_scale(i);
        nodes[i] = (local){.home = scene_home(i),
                           .scale = {scale, scale, scale},
                           .rotation = scene_rotation(i),
                           .parent = scene_is_root(i) ? NULL : &matrices[scene_parent(i)]};
    }

    for (uint32_t frame = 0; bench_next_round();) {
        const double start = bench_cpu_ns();
        for (const uint32_t end = frame + job.frames; frame < end; frame++) {
            for (uint32_t root = 0; root < turning; root += SCENE_TREE_NODES)
                nodes[root].rotation = scene_rotation(root + frame);
            if (origins_only && frame > 0) {
                for (uint32_t i = 0; i < job.count; i++)
                    matrices[i].origin =
                        origin_under(nodes[i].parent, bench_swayed(&sway, nodes[i].home, i, frame));
            } else {
                for (uint32_t i = 0; i < job.count; i++)
                    matrices[i] = compose(&nodes[i], bench_swayed(&sway, nodes[i].home, i, frame));
            }
        }
        const double cost = bench_cpu_ns() - start;
        bench_reply(cost, scene_checksum(matrices, job.count));
    }
    free(matrices);
    free(nodes);
    return 0;
}
