// The work that both pathfinders do. A worker's own arguments name maps in TROUPE_TEST_DATA, and
// the cost of a round is the geometric mean of its costs on them.
#ifndef BENCH_NAV_WORK_H
#define BENCH_NAV_WORK_H

#include "nav/movingai.h"

TR_API_BEGIN

typedef struct bench_walk {
    tr_vec3 end;
    float length;
} bench_walk;

typedef struct bench_finder {
    void *(*build)(const bench_map *map);
    void (*destroy)(void *prepared);
    bench_walk (*find)(void *prepared, const bench_trip *trip);
} bench_finder;

// Ends the process if that cannot be done.
bench_map bench_map_named(const char *name);
// Serves the driver. The work is `query`, `length`, `build` or `memory`.
int bench_nav_main(int argc, char **argv, const bench_finder *finder);

TR_API_END
#endif
