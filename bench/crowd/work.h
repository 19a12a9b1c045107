// Agents scattered among buildings chase a target that runs round a ring road.
#ifndef BENCH_CROWD_WORK_H
#define BENCH_CROWD_WORK_H

#include "nav/movingai.h"

TR_API_BEGIN

#define CHASE_RADIUS 0.4f
#define CHASE_SPEED 4.0f

typedef struct bench_chasers {
    void *(*create)(const bench_map *map, const tr_vec3 *starts, uint32_t count, tr_vec3 target);
    void (*destroy)(void *crowd);
    void (*frame)(void *crowd, tr_vec3 target); // of 1/60 s
    tr_vec3 (*position)(void *crowd, uint32_t agent);
} bench_chasers;

// Serves the driver. The work is `chase`, which costs time, or `overlap`, which costs the mean
// depth by which an agent is inside others. The checksum is their mean distance from the target.
int bench_chase_main(int argc, char **argv, const bench_chasers *chasers);

TR_API_END
#endif
