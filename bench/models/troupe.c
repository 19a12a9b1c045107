// KayKit's Knight, many times over, each at its own point in one of four clips. The
// work is "tick", "submit" (the renderer's walk, with no GL), or the name of a quality for a frame.
#include "platform/window.h"
#include "render/cast.h"
#include "worker/worker.h"

#include <stdio.h>
#include <troupe/figure.h>
#include <troupe/model.h>

enum { WIDTH = 1280, HEIGHT = 720, ACROSS = 20 };

static void muster(tr_world *world, const tr_model *knight, uint32_t count) {
    static const char *const spare[] = {"1H_Sword_Offhand", "2H_Sword", "Badge_Shield",
                                        "Rectangle_Shield", "Spike_Shield"};
    static const char *const clips[] = {"Running_A", "Idle", "1H_Melee_Attack_Chop", "Cheer"};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = i % ACROSS, row = i / ACROSS;
        const tr_node node = tr_node_create(
            world, &(tr_node_def){.position = {1.6f * (float)column - 15.2f, 0, -2 * (float)row},
                                  .model = {knight, .height = 1.8f, .hide = spare,
                                            .hide_count = TR_COUNT(spare)}});
        tr_figure_play(world, node, clips[i % TR_COUNT(clips)],
                       &(tr_figure_pace){.speed = 0.8f + 0.002f * (float)i});
    }
    tr_node_create(world,
                   &(tr_node_def){.shape = TR_PLANE, .size = {80, 1, 80}, .no_shadow = true});
    tr_camera_cut(world, &(tr_camera){.position = {0, 16, 18}, .target = {0, 0, -7}});
}

static double time_tick(tr_world *world) {
    const double start = bench_cpu_ns();
    tr_world_tick(world);
    return bench_cpu_ns() - start;
}

// The cast keeps the meshes in a cache of its own.
static void race_submission(const tr_frame *frame, bench_job job) {
    static tr_gpu gpu;
    tr_cache cache = {0};
    tr_cast cast = {0};
    while (bench_next_round()) {
        double cost = 0;
        for (uint32_t i = 0; i < job.frames; i++) {
            tr_world_tick(frame->world);
            const double start = bench_cpu_ns();
            tr_lens lens = tr_lens_of(frame->world, frame->moment, frame->quality, WIDTH, HEIGHT);
            tr_cast_gather(&cast, frame, &lens, &cache, &gpu);
            cost += bench_cpu_ns() - start;
        }
        bench_reply(cost, cast.instances.count);
    }
    tr_cast_free(&cast);
    tr_cache_free(&cache);
}

static bool race(tr_renderer *renderer, const tr_frame *frame, bench_job job, tr_error *error) {
    const bool draws = strcmp(job.work, "tick") != 0;
    while (bench_next_round()) {
        double cost = 0;
        for (uint32_t i = 0; i < job.frames; i++) {
            const double tick = time_tick(frame->world), start = bench_cpu_ns();
            if (draws && !tr_renderer_draw(renderer, frame, error)) return false;
            if (draws) glFinish();
            cost += draws ? bench_cpu_ns() - start : tick;
        }
        bench_reply(cost, (double)tr_renderer_stats(renderer).triangles);
    }
    return true;
}

static bool run(const tr_model *knight, bench_job job, tr_error *error) {
    tr_window *window = tr_window_open(
        &(tr_window_def){.width = WIDTH, .height = HEIGHT, .offscreen = true}, error);
    tr_renderer *renderer = window ? tr_renderer_create(error) : NULL;
    const tr_frame frame = {.world = tr_world_create(NULL),
                            .moment = 0.5f,
                            .width = WIDTH,
                            .height = HEIGHT,
                            .offscreen = true,
                            .quality =
                                strcmp(job.work, "low") == 0 ? TR_QUALITY_LOW : TR_QUALITY_HIGH};
    muster(frame.world, knight, job.count);
    const bool submits = renderer && strcmp(job.work, "submit") == 0;
    if (submits) race_submission(&frame, job);
    const bool ran = submits || (renderer && race(renderer, &frame, job, error));
    tr_world_destroy(frame.world);
    tr_renderer_destroy(renderer);
    tr_window_close(window);
    return ran;
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const char *data = getenv("TROUPE_TEST_DATA");
    if (!data) return STATUS_NO_DATA;
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/gltf/kaykit/Knight.glb", data);
    tr_error error;
    const tr_model *knight = tr_model_load_file(path, &error);
    const bool ran = knight && run(knight, job, &error);
    if (!ran) (void)fprintf(stderr, "%s\n", error.text);
    if (knight) tr_model_release(knight);
    return ran ? 0 : 1;
}
