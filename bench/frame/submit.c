// The processor's side of a frame of cubes, all in view: the tick, and what the renderer does
// before it calls GL. The work is "moving", with an action on each node, or "still".
#include "actions/work.h"
#include "frame/cubes.h"
#include "platform/window.h"
#include "render/runs.h"
#include "worker/worker.h"

#include <stdio.h>
#include <troupe/action.h>

static void populate(tr_world *world, bench_job job) {
    const bool moving = strcmp(job.work, "moving") == 0;
    const tr_action loop = tr_action_create(
        world,
        &(tr_act)TR_REPEAT(TR_FOREVER, TR_MOVE_BY(1, actions_reach, .ease = TR_QUAD_IN_OUT),
                           TR_MOVE_BY(1, tr_scale(actions_reach, -1), .ease = TR_QUAD_IN_OUT)));
    for (uint32_t i = 0; i < job.count; i++) {
        const tr_node node = cubes_add(world, i);
        if (moving)
            tr_play_action(world, node, loop, &(tr_run_def){.speed = 1 / actions_seconds(i)});
    }
}

// The meshes, which are made once, need a GL context.
static void race(const tr_frame *frame, bench_job job) {
    static tr_gpu gpu;
    tr_cache cache = {0};
    tr_cast cast = {0};
    tr_runs runs = {0};
    while (bench_next_round()) {
        const double start = bench_cpu_ns();
        for (uint32_t i = 0; i < job.frames; i++) {
            tr_world_tick(frame->world);
            tr_lens lens =
                tr_lens_of(frame->world, frame->moment, frame->quality, FRAME_WIDTH, FRAME_HEIGHT);
            tr_cast_gather(&cast, frame, &lens, &cache, &gpu);
            for (tr_pass pass = 0; pass < TR_PASS_COUNT; pass++) tr_runs_plan(&runs, &cast, pass);
        }
        bench_reply(bench_cpu_ns() - start, cast.queues[TR_PASS_OPAQUE].count);
    }
    tr_runs_free(&runs);
    tr_cast_free(&cast);
    tr_cache_free(&cache);
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    tr_error error;
    tr_window *window = tr_window_open(&(tr_window_def){.offscreen = true}, &error);
    if (!window) {
        (void)fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    const tr_frame frame = {.world = cubes_world(), .moment = 0.5f, .quality = TR_QUALITY_HIGH};
    populate(frame.world, job);
    race(&frame, job);
    tr_world_destroy(frame.world);
    tr_window_close(window);
    return 0;
}
