// bench-nav: runs a map's scenarios for a walker of radius 0, and prints the paths or their cost.
#include "nav/movingai.h"
#include "worker/worker.h"

#include <stdio.h>
#include <string.h>

static void print_path(tr_nav_path path) {
    putchar('[');
    for (size_t i = 0; i < path.count; i++)
        printf("%s[%.9g,%.9g]", i ? "," : "", path.points[i].x, path.points[i].z);
    puts("]");
}

static void run(const bench_map *map, bool print_paths) {
    const double start = bench_cpu_ns();
    tr_nav *nav = tr_nav_create(&(tr_nav_def){map->columns, map->rows, .solid = map->solid});
    const double built = bench_cpu_ns();
    size_t found = 0;
    for (const bench_trip *trip = map->trips; trip < map->trips + map->trip_count; trip++) {
        const tr_nav_path path = tr_nav_find_path(nav, trip->from, trip->to, 0);
        found += path.count > 0;
        if (print_paths) print_path(path);
    }
    if (!print_paths)
        printf("Prepared the map in %.2f ms, and found %zu of %zu paths in %.2f ms.\n",
               (built - start) / 1e6, found, map->trip_count, (bench_cpu_ns() - built) / 1e6);
    tr_nav_destroy(nav);
}

int main(int argc, char **argv) {
    const bool print_paths = argc == 4 && strcmp(argv[3], "--paths") == 0;
    if (argc != 3 && !print_paths) {
        fputs("usage: bench-nav MAP SCEN [--paths]\n", stderr);
        return 2;
    }
    bench_map map;
    tr_error error;
    const bool loaded = bench_map_load(&map, argv[1], argv[2], &error);
    if (loaded)
        run(&map, print_paths);
    else
        fprintf(stderr, "%s\n", error.text);
    bench_map_free(&map);
    return loaded ? 0 : 1;
}
