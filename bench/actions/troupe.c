// With the argument `shared` the nodes play one stored action, each at its own speed. Otherwise
// each is given an act of its own, and with `distinct` no two of those are equal. A round of
// `memory` costs the bytes of heap that the runs hold.
#include "actions/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/action.h>

typedef struct stage {
    bench_job job;
    bool shared, distinct;
    tr_world *world;
    tr_node *nodes;
    float *seconds;
} stage;

#define OUT_AND_BACK(seconds, reach)                                          \
    TR_REPEAT(TR_FOREVER, TR_MOVE_BY(seconds, reach, .ease = TR_QUAD_IN_OUT), \
              TR_MOVE_BY(seconds, tr_scale(reach, -1), .ease = TR_QUAD_IN_OUT))

// It differs from every other node's, by too little for the checksum to show.
static tr_vec3 own_reach(uint32_t node) {
    const tr_vec3 steps = {(float)(node & 63), (float)(node >> 6 & 63), (float)(node >> 12)};
    return tr_add(actions_reach, tr_scale(steps, 0x1p-22f));
}

static void create_world(stage *s) {
    s->world = tr_world_create(NULL);
    for (uint32_t i = 0; i < s->job.count; i++)
        s->nodes[i] = tr_node_create(s->world, &(tr_node_def){.position = actions_home(i)});
    tr_world_tick(s->world);
}

static void start_all(const stage *s) {
    if (s->distinct) {
        for (uint32_t i = 0; i < s->job.count; i++)
            tr_play(s->world, s->nodes[i], &(tr_act)OUT_AND_BACK(s->seconds[i], own_reach(i)));
        return;
    }
    if (!s->shared) {
        for (uint32_t i = 0; i < s->job.count; i++)
            tr_play(s->world, s->nodes[i], &(tr_act)OUT_AND_BACK(s->seconds[i], actions_reach));
        return;
    }
    const tr_action action = tr_action_create(s->world, &(tr_act)OUT_AND_BACK(1, actions_reach));
    for (uint32_t i = 0; i < s->job.count; i++)
        tr_play_action(s->world, s->nodes[i], action, &(tr_run_def){.speed = 1 / s->seconds[i]});
    tr_action_destroy(s->world, action);
}

static void stop_all(const stage *s) {
    for (uint32_t i = 0; i < s->job.count; i++) {
        tr_stop_node(s->world, s->nodes[i]);
        tr_node_set_position(s->world, s->nodes[i], actions_home(i));
    }
    tr_world_tick(s->world);
}

static void play_frames(const stage *s) {
    for (uint32_t frame = 0; frame < s->job.frames; frame++) tr_world_tick(s->world);
}

// Each kind of round returns its cost.

static double step_round(const stage *s) {
    const double start = bench_cpu_ns();
    play_frames(s);
    return bench_cpu_ns() - start;
}

static double start_round(const stage *s) {
    stop_all(s);
    const double start = bench_cpu_ns();
    start_all(s);
    const double cost = bench_cpu_ns() - start;
    play_frames(s);
    return cost;
}

static double memory_round(stage *s) {
    tr_world_destroy(s->world);
    create_world(s);
    const double before = bench_heap_bytes();
    start_all(s);
    play_frames(s);
    return bench_heap_bytes() - before;
}

int main(int argc, char **argv) {
    stage s = {.job = bench_read_job(argc, argv)};
    s.shared = strcmp(argv[1], "shared") == 0;
    s.distinct = strcmp(argv[1], "distinct") == 0;
    s.nodes = bench_allocate(s.job.count, sizeof *s.nodes);
    s.seconds = bench_allocate(s.job.count, sizeof *s.seconds);
    for (uint32_t i = 0; i < s.job.count; i++) s.seconds[i] = actions_seconds(i);
    create_world(&s);
    start_all(&s);

    while (bench_next_round()) {
        const double cost = strcmp(s.job.work, "step") == 0    ? step_round(&s)
                            : strcmp(s.job.work, "start") == 0 ? start_round(&s)
                                                               : memory_round(&s);
        double checksum = 0;
        for (uint32_t i = 0; i < s.job.count; i++)
            checksum += actions_score(i, tr_node_position(s.world, s.nodes[i]));
        bench_reply(cost, checksum);
    }
    tr_world_destroy(s.world);
    free(s.seconds);
    free(s.nodes);
    return 0;
}
