#include "nav/mesh.h"
#include "nav/work.h"

#include <DetourNavMeshQuery.h>

namespace {

constexpr int node_pool = 65535, max_corridor = 8192;

struct finder {
    owned<dtNavMesh> mesh{nullptr, dtFreeNavMesh};
    owned<dtNavMeshQuery> query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    dtQueryFilter filter;
    dtPolyRef corridor[max_corridor];
    tr_vec3 points[max_corridor];
};

void *build(const bench_map *map) {
    auto *self = new finder;
    self->mesh = build_mesh(*map, 0);
    check(dtStatusSucceed(self->query->init(self->mesh.get(), node_pool)));
    return self;
}

void destroy(void *self) { delete static_cast<finder *>(self); }

bench_walk find(void *prepared, const bench_trip *trip) {
    finder &self = *static_cast<finder *>(prepared);
    const float reach[3] = {0.1f, 1, 0.1f};
    float from[3], to[3];
    dtPolyRef first = 0, last = 0;
    int polygons = 0, count = 0;
    self.query->findNearestPoly(&trip->from.x, reach, &self.filter, &first, from);
    self.query->findNearestPoly(&trip->to.x, reach, &self.filter, &last, to);
    self.query->findPath(first, last, from, to, &self.filter, self.corridor, &polygons,
                         max_corridor);
    self.query->findStraightPath(from, to, self.corridor, polygons, &self.points->x, nullptr,
                                 nullptr, &count, max_corridor);
    bench_walk walk = {count ? self.points[count - 1] : trip->from, 0};
    for (int i = 1; i < count; i++) walk.length += tr_distance(self.points[i - 1], self.points[i]);
    return walk;
}

} // namespace

int main(int argc, char **argv) {
    const bench_finder detour = {build, destroy, find};
    return bench_nav_main(argc, argv, &detour);
}
