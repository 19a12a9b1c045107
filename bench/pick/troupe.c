#include "pick/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <troupe/pick.h>

// Each sphere's user pointer is its entry in `homes`, which gives its number.
static double cast(tr_world *world, tr_ray ray, const tr_vec3 *homes) {
    tr_hit hit;
    if (!tr_raycast(world, ray, INFINITY, NULL, &hit)) return 0;
    const tr_vec3 *home = tr_node_user(world, hit.node);
    return pick_score((uint32_t)(home - homes), hit.distance);
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const bench_sway sway = bench_make_sway();
    const float width = 2 * PICK_RADIUS;
    const tr_collider ball = {.shape = TR_SPHERE, .size = {width, width, width}};
    tr_world *world = tr_world_create(NULL);
    tr_node *nodes = bench_allocate(job.count, sizeof *nodes);
    tr_vec3 *homes = bench_allocate(job.count, sizeof *homes);
    for (uint32_t i = 0; i < job.count; i++) {
        homes[i] = pick_home(i);
        nodes[i] = tr_node_create(
            world, &(tr_node_def){.position = homes[i], .collider = ball, .user = &homes[i]});
    }

    for (uint32_t frame = 0; bench_next_round();) {
        double cost = 0, checksum = 0;
        for (const uint32_t end = frame + job.frames; frame < end; frame++) {
            tr_ray rays[PICK_RAYS];
            pick_aim(rays, frame);
            const double start = bench_cpu_ns();
            tr_world_tick(world);
            for (uint32_t i = 0; i < job.count; i++)
                tr_node_set_position(world, nodes[i], bench_swayed(&sway, homes[i], i, frame));
            for (uint32_t i = 0; i < PICK_RAYS; i++) checksum += cast(world, rays[i], homes);
            cost += bench_cpu_ns() - start;
        }
        bench_reply(cost, checksum);
    }
    free(homes);
    free(nodes);
    tr_world_destroy(world);
    return 0;
}
