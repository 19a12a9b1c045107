// Whole frames of moving cubes in a window, on `low` with its edges left hard, in wall time.
#include "frame/cubes.h"
#include "platform/host.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "worker/worker.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLE_STEP = 3 }; // in pixels, each way

static double covered_samples(const tr_renderer *renderer) {
    const tr_image image = tr_renderer_read(renderer);
    double covered = 0;
    for (int y = 0; y < image.height; y += SAMPLE_STEP)
        for (int x = 0; x < image.width; x += SAMPLE_STEP)
            covered += image.pixels[y * image.width + x].r > 0;
    free(image.pixels);
    return covered;
}

static double sum_of_sways(const tr_world *world, const tr_node *nodes, uint32_t count) {
    const bench_sway path = bench_make_sway();
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        const tr_vec3 sway = tr_sub(tr_node_position(world, nodes[i]), cubes_home(i));
        sum += bench_weight(i) * (2 + tr_dot(sway, path.steps[i % BENCH_SWAY_STEPS]));
    }
    return sum;
}

static bool race(tr_window *window, tr_renderer *renderer, bench_job job, tr_error *error) {
    const bench_sway sway = bench_make_sway();
    const tr_frame frame = {.world = cubes_world(),
                            .moment = 1,
                            .width = FRAME_WIDTH,
                            .height = FRAME_HEIGHT,
                            .hard_edges = true};
    tr_node *nodes = bench_allocate(job.count, sizeof *nodes);
    tr_vec3 *homes = bench_allocate(job.count, sizeof *homes);
    for (uint32_t i = 0; i < job.count; i++) {
        nodes[i] = cubes_add(frame.world, i);
        homes[i] = cubes_home(i);
    }
    bool drawn = true;
    for (uint32_t now = 0; drawn && bench_next_round();) {
        const double start = tr_host_seconds();
        for (const uint32_t end = now + job.frames; drawn && now < end; now++) {
            tr_world_tick(frame.world);
            for (uint32_t i = 0; i < job.count; i++)
                tr_node_set_position(frame.world, nodes[i], bench_swayed(&sway, homes[i], i, now));
            drawn = tr_renderer_draw(renderer, &frame, error);
            tr_window_swap(window);
        }
        glFinish();
        const double cost = 1e9 * (tr_host_seconds() - start);
        const char *picture = getenv("BENCH_PICTURE");
        drawn = drawn && tr_renderer_draw(renderer, &frame, error) &&
                (!picture || tr_renderer_save_png(renderer, picture, error));
        bench_reply(cost, covered_samples(renderer) * sum_of_sways(frame.world, nodes, job.count));
    }
    free(homes);
    free(nodes);
    tr_world_destroy(frame.world);
    return drawn;
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    tr_error error;
    tr_window *window =
        tr_window_open(&(tr_window_def){"Cubes", FRAME_WIDTH, .height = FRAME_HEIGHT}, &error);
    tr_renderer *renderer = window ? tr_renderer_create(&error) : NULL;
    const bool ran = renderer && race(window, renderer, job, &error);
    if (!ran) (void)fprintf(stderr, "%s\n", error.text);
    tr_renderer_destroy(renderer);
    tr_window_close(window);
    return ran ? 0 : 1;
}
