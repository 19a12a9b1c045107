// Maps and scenarios in the formats of the Moving AI Lab's benchmarks.
#ifndef BENCH_NAV_MOVINGAI_H
#define BENCH_NAV_MOVINGAI_H

#include <troupe/error.h>
#include <troupe/nav.h>

TR_API_BEGIN

typedef struct bench_trip {
    tr_vec3 from, to; // the centres of cells
} bench_trip;

typedef struct bench_map {
    int columns, rows;
    bool *solid;
    bench_trip *trips;
    size_t trip_count;
} bench_map;

// Free the map whether or not this succeeds.
bool bench_map_load(bench_map *map, const char *map_file, const char *scenario_file,
                    tr_error *error);
void bench_map_free(bench_map *map);

TR_API_END
#endif
