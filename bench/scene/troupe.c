#include "scene/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <troupe/node.h>

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const uint32_t turning = scene_turning_nodes(job.work, job.count);
    const bench_sway sway = bench_make_sway();
    tr_world *world = tr_world_create(NULL);
    tr_node *nodes = bench_allocate(job.count, sizeof *nodes);
    tr_vec3 *homes = bench_allocate(job.count, sizeof *homes);
    tr_matrix *matrices = bench_allocate(job.count, sizeof *matrices);
    for (uint32_t i = 0; i < job.count; i++) {
        const float scale = scene_scale(i);
        tr_node_def def = {.scale = {scale, scale, scale}};
        if (!scene_is_root(i)) def.parent = nodes[scene_parent(i)];
        nodes[i] = tr_node_create(world, &def);
        tr_node_set_rotation(world, nodes[i], scene_rotation(i));
        homes[i] = scene_home(i);
    }

    for (uint32_t frame = 0; bench_next_round();) {
        const double start = bench_cpu_ns();
        for (const uint32_t end = frame + job.frames; frame < end; frame++) {
            tr_world_tick(world);
            for (uint32_t root = 0; root < turning; root += SCENE_TREE_NODES)
                tr_node_set_rotation(world, nodes[root], scene_rotation(root + frame));
            for (uint32_t i = 0; i < job.count; i++)
                tr_node_set_position(world, nodes[i], bench_swayed(&sway, homes[i], i, frame));
            for (uint32_t i = 0; i < job.count; i++) matrices[i] = tr_node_matrix(world, nodes[i]);
        }
        const double cost = bench_cpu_ns() - start;
        bench_reply(cost, scene_checksum(matrices, job.count));
    }
    free(matrices);
    free(homes);
    free(nodes);
    tr_world_destroy(world);
    return 0;
}
