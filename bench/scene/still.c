// Frames of nodes that were all moved once, by a setter and by an action. The first argument says
// how many in every thousand go on moving. Each frame ends by bringing world matrices up to date.
#include "actions/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <troupe/action.h>

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const unsigned long moving = strtoul(argv[1], NULL, 10);
    tr_world *world = tr_world_create(NULL);
    const tr_action trip = tr_action_create(world, &(tr_act)TR_YOYO(TR_MOVE_BY(1, actions_reach)));
    const tr_action loop = tr_action_create(world, &(tr_act)TR_REPEAT(TR_FOREVER, TR_USE(trip)));
    const tr_node landmark = tr_node_create(world, &(tr_node_def){.position = {1, 0, 0}});
    for (uint32_t i = 0; i < job.count; i++) {
        const tr_node node = tr_node_create(world, &(tr_node_def){0});
        tr_node_set_position(world, node, actions_home(i));
        tr_play_action(world, node, i % 1000 < moving ? loop : trip,
                       &(tr_run_def){.speed = 1 / actions_seconds(i)});
    }
    tr_world_advance(world, 5 * TR_SECOND, NULL, 0);

    while (bench_next_round()) {
        double checksum = 0;
        const double start = bench_cpu_ns();
        for (uint32_t frame = 0; frame < job.frames; frame++) {
            tr_world_tick(world);
            checksum += tr_node_matrix(world, landmark).origin.x;
        }
        bench_reply(bench_cpu_ns() - start, checksum);
    }
    tr_world_destroy(world);
    return 0;
}
