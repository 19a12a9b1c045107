#include "nav/work.h"

static void *build(const bench_map *map) {
    return tr_nav_create(&(tr_nav_def){map->columns, map->rows, .solid = map->solid});
}

static void destroy(void *nav) { tr_nav_destroy(nav); }

static bench_walk find(void *nav, const bench_trip *trip) {
    const tr_nav_path path = tr_nav_find_path(nav, trip->from, trip->to, 0);
    return (bench_walk){path.count ? path.points[path.count - 1] : trip->from, path.length};
}

int main(int argc, char **argv) {
    return bench_nav_main(argc, argv, &(bench_finder){build, destroy, find});
}
