// Shuts and opens the only door in a wall down the middle of a map, so that each change splits the
// map or joins it. Its own arguments are the map and then `toggle`, or `rebuild` to make a new nav
// for each change.
#include "nav/work.h"
#include "worker/worker.h"

#include <string.h>

// The door lies where four chunks of regions meet, which is the most work. Returns its cell.
static bool *add_wall(bench_map *map, tr_vec3 *door) {
    const int column = map->columns / 2, row = map->rows / 2;
    for (int i = 0; i < map->rows; i++) map->solid[i * map->columns + column] = true;
    bool *cell = &map->solid[row * map->columns + column];
    cell[-1] = cell[1] = false;
    *door = tr_v3((float)column + 0.5f, 0, (float)row + 0.5f);
    return cell;
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    if (argc != 6) return 2;
    const bool rebuild = strcmp(argv[2], "rebuild") == 0;
    bench_map map = bench_map_named(argv[1]);
    tr_vec3 door;
    bool *shut = add_wall(&map, &door);
    const tr_vec3 across = {1, 0, 0};
    const tr_nav_def def = {map.columns, map.rows, .solid = map.solid};
    tr_nav *nav = tr_nav_create(&def);
    while (bench_next_round()) {
        double checksum = 0;
        const double start = bench_cpu_ns();
        for (uint32_t change = 1; change <= job.frames; change++) {
            *shut = !*shut;
            if (rebuild) {
                tr_nav_destroy(nav);
                nav = tr_nav_create(&def);
            } else {
                tr_nav_set_solid(nav, door, *shut);
            }
            checksum +=
                change * tr_nav_reachable(nav, tr_sub(door, across), tr_add(door, across), 0);
        }
        bench_reply(bench_cpu_ns() - start, checksum);
    }
    tr_nav_destroy(nav);
    bench_map_free(&map);
    return 0;
}
