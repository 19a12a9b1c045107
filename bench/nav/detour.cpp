#include "nav/work.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

namespace {

constexpr int voxels_per_cell = 2, border = 1; // the border is in cells
constexpr float voxel_size = 1.0f / voxels_per_cell, voxel_height = 0.25f, contour_error = 0.1f;
constexpr int agent_height = 4, agent_climb = 1, merge_area = 400;
constexpr int node_pool = 65535, max_corridor = 8192;

void check(bool done) {
    if (done) return;
    std::fputs("Recast could not build the mesh\n", stderr);
    std::exit(1);
}

template <class T> using owned = std::unique_ptr<T, void (*)(T *)>;

struct finder {
    owned<dtNavMesh> mesh{dtAllocNavMesh(), dtFreeNavMesh};
    owned<dtNavMeshQuery> query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    dtQueryFilter filter;
    dtPolyRef corridor[max_corridor];
    tr_vec3 points[max_corridor];
};

// The cells go straight in as voxels, which spares Recast from rasterising triangles.
void add_ground(rcContext &context, const bench_map &map, rcHeightfield &field) {
    const float least[3] = {-border, 0, -border};
    const float most[3] = {float(map.columns + border), 2, float(map.rows + border)};
    check(rcCreateHeightfield(&context, field, (map.columns + 2 * border) * voxels_per_cell,
                              (map.rows + 2 * border) * voxels_per_cell, least, most, voxel_size,
                              voxel_height));
    constexpr int offset = border * voxels_per_cell;
    for (int z = 0; z < map.rows * voxels_per_cell; z++)
        for (int x = 0; x < map.columns * voxels_per_cell; x++)
            if (!map.solid[z / voxels_per_cell * map.columns + x / voxels_per_cell])
                check(
                    rcAddSpan(&context, field, x + offset, z + offset, 0, 1, RC_WALKABLE_AREA, 1));
}

void build_polygons(const bench_map &map, rcPolyMesh &polygons) {
    rcContext context(false);
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(),
                                              rcFreeCompactHeightfield);
    const owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    add_ground(context, map, *field);
    check(rcBuildCompactHeightfield(&context, agent_height, agent_climb, *field, *compact));
    check(rcBuildDistanceField(&context, *compact));
    check(rcBuildRegions(&context, *compact, 0, 0, merge_area));
    check(rcBuildContours(&context, *compact, contour_error, 0, *contours));
    check(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons));
}

// The ground is flat, so there is no detail mesh.
void *build(const bench_map *map) {
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    build_polygons(*map, *polygons);
    const std::vector<unsigned short> flags(size_t(polygons->npolys), 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons->verts;
    params.vertCount = polygons->nverts;
    params.polys = polygons->polys;
    params.polyAreas = polygons->areas;
    params.polyFlags = flags.data();
    params.polyCount = polygons->npolys;
    params.nvp = polygons->nvp;
    params.walkableHeight = agent_height * voxel_height;
    params.walkableClimb = agent_climb * voxel_height;
    rcVcopy(params.bmin, polygons->bmin);
    rcVcopy(params.bmax, polygons->bmax);
    params.cs = voxel_size;
    params.ch = voxel_height;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    check(dtCreateNavMeshData(&params, &data, &size));
    auto *self = new finder;
    check(dtStatusSucceed(self->mesh->init(data, size, DT_TILE_FREE_DATA)));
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
