#include "nav/work.h"

#include "worker/worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MAPS = 8 };

typedef struct subject {
    bench_map map;
    void *prepared;
} subject;

bench_map bench_map_named(const char *name) {
    const char *folder = getenv("TROUPE_TEST_DATA");
    if (!folder) exit(STATUS_NO_DATA);
    char map_file[4096], scenario_file[4096];
    snprintf(map_file, sizeof map_file, "%s/movingai/%s.map", folder, name);
    snprintf(scenario_file, sizeof scenario_file, "%s/movingai/%s.map.scen", folder, name);
    bench_map map;
    tr_error error;
    if (bench_map_load(&map, map_file, scenario_file, &error)) return map;
    fprintf(stderr, "%s\n", error.text);
    exit(1);
}

// Returns the mean length. Paths differ, so the checksum is of where they end.
static double run_trips(const bench_finder *finder, const subject *on, double *checksum) {
    double length = 0;
    for (size_t i = 0; i < on->map.trip_count; i++) {
        const bench_walk walk = finder->find(on->prepared, &on->map.trips[i]);
        length += walk.length;
        *checksum += walk.end.x + 3 * walk.end.z;
    }
    return length / (double)on->map.trip_count;
}

static double run_round(const bench_finder *finder, bench_job job, subject *on, double *checksum) {
    if (strcmp(job.work, "length") == 0) return run_trips(finder, on, checksum);
    if (strcmp(job.work, "query") == 0) {
        const double start = bench_cpu_ns();
        for (uint32_t i = 0; i < job.frames; i++) run_trips(finder, on, checksum);
        return (bench_cpu_ns() - start) / (double)(on->map.trip_count * job.frames);
    }
    finder->destroy(on->prepared);
    const double before = bench_heap_bytes(), start = bench_cpu_ns();
    on->prepared = finder->build(&on->map);
    const double time = bench_cpu_ns() - start;
    run_trips(finder, on, checksum);
    if (strcmp(job.work, "build") == 0) return time;
    return (bench_heap_bytes() - before) / (on->map.columns * on->map.rows);
}

int bench_nav_main(int argc, char **argv, const bench_finder *finder) {
    const bench_job job = bench_read_job(argc, argv);
    subject subjects[MAX_MAPS];
    int count = 0;
    for (; count < argc - 4 && count < MAX_MAPS; count++) {
        subjects[count].map = bench_map_named(argv[count + 1]);
        subjects[count].prepared = finder->build(&subjects[count].map);
    }
    while (bench_next_round()) {
        double product = 1, checksum = 0;
        for (int i = 0; i < count; i++) product *= run_round(finder, job, &subjects[i], &checksum);
        bench_reply(pow(product, 1.0 / count), checksum);
    }
    for (int i = 0; i < count; i++) {
        finder->destroy(subjects[i].prepared);
        bench_map_free(&subjects[i].map);
    }
    return 0;
}
