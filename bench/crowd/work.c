#include "crowd/work.h"

#include "worker/inputs.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <string.h>

// In cells of 1 m. Each plot has a building, and at least 3 m of street on two sides.
enum { SIDE = 192, PLOT = 12, PLOTS = SIDE / PLOT, LEAST_BUILDING = 2, MOST_BUILDING = 9 };
#define ROAD_RADIUS 50.0
#define ROAD_HALF_WIDTH 4.0
#define TARGET_SPEED 3.0

static tr_vec3 target_at(uint32_t frame) {
    const double angle = frame / 60.0 * TARGET_SPEED / ROAD_RADIUS;
    return tr_v3((float)(SIDE / 2.0 + ROAD_RADIUS * cos(angle)), 0,
                 (float)(SIDE / 2.0 + ROAD_RADIUS * sin(angle)));
}

// Along one axis of a plot.
static bool built_on(uint32_t plot, uint32_t axis, int cell) {
    const int size =
        LEAST_BUILDING + (int)(bench_noise(plot, axis) * (MOST_BUILDING - LEAST_BUILDING + 1));
    const int first = (int)(bench_noise(plot, axis + 2) * (float)(MOST_BUILDING - size + 1));
    return cell % PLOT >= first && cell % PLOT < first + size;
}

static bench_map make_town(void) {
    const bench_map map = {SIDE, SIDE, .solid = bench_allocate((size_t)SIDE * SIDE, sizeof(bool))};
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            const uint32_t plot = (uint32_t)(row / PLOT * PLOTS + column / PLOT);
            const double from_center = hypot(column + 0.5 - SIDE / 2.0, row + 0.5 - SIDE / 2.0);
            map.solid[row * SIDE + column] = built_on(plot, 0, column) && built_on(plot, 1, row) &&
                                             fabs(from_center - ROAD_RADIUS) > ROAD_HALF_WIDTH;
        }
    return map;
}

static tr_vec3 *scatter(const bench_map *map, uint32_t count) {
    tr_vec3 *starts = bench_allocate(count, sizeof *starts);
    for (uint32_t draw = 0, placed = 0; placed < count; draw++) {
        const int column = (int)(bench_noise(draw, 4) * SIDE),
                  row = (int)(bench_noise(draw, 5) * SIDE);
        if (!map->solid[row * SIDE + column])
            starts[placed++] = tr_v3((float)column + 0.5f, 0, (float)row + 0.5f);
    }
    return starts;
}

static double mean_distance(const tr_vec3 *positions, uint32_t count, tr_vec3 target) {
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += tr_distance(positions[i], target);
    return sum / count;
}

static double mean_overlap(const tr_vec3 *positions, uint32_t count) {
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++)
            sum += 2 * tr_max(2 * CHASE_RADIUS - tr_distance(positions[i], positions[j]), 0);
    return sum / count;
}

int bench_chase_main(int argc, char **argv, const bench_chasers *chasers) {
    const bench_job job = bench_read_job(argc, argv);
    const bench_map map = make_town();
    tr_vec3 *positions = scatter(&map, job.count);
    void *crowd = chasers->create(&map, positions, job.count, target_at(0));
    for (uint32_t frame = 0; bench_next_round();) {
        const double start = bench_cpu_ns();
        for (uint32_t i = 0; i < job.frames; i++) chasers->frame(crowd, target_at(++frame));
        const double time = bench_cpu_ns() - start;
        for (uint32_t i = 0; i < job.count; i++) {
            positions[i] = chasers->position(crowd, i);
            positions[i].y = 0;
        }
        bench_reply(strcmp(job.work, "overlap") == 0 ? mean_overlap(positions, job.count) : time,
                    mean_distance(positions, job.count, target_at(frame)));
    }
    chasers->destroy(crowd);
    free(positions);
    free(map.solid);
    return 0;
}
