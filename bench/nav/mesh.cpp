#include "nav/mesh.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

void check(bool done) {
    if (done) return;
    std::fputs("Recast or Detour could not be set up\n", stderr);
    std::exit(1);
}

namespace {

constexpr int voxels_per_cell = 2, border = 1; // the border is in cells
constexpr float voxel_size = 1.0f / voxels_per_cell, voxel_height = 0.25f, contour_error = 0.1f;
constexpr int agent_height = 4, agent_climb = 1, merge_area = 400;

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

void build_polygons(const bench_map &map, float radius, rcPolyMesh &polygons) {
    rcContext context(false);
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(),
                                              rcFreeCompactHeightfield);
    const owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    add_ground(context, map, *field);
    check(rcBuildCompactHeightfield(&context, agent_height, agent_climb, *field, *compact));
    if (radius > 0) check(rcErodeWalkableArea(&context, int(ceilf(radius / voxel_size)), *compact));
    check(rcBuildDistanceField(&context, *compact));
    check(rcBuildRegions(&context, *compact, 0, 0, merge_area));
    check(rcBuildContours(&context, *compact, contour_error, 0, *contours));
    check(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons));
}

} // namespace

// The ground is flat, so there is no detail mesh.
owned<dtNavMesh> build_mesh(const bench_map &map, float radius) {
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    build_polygons(map, radius, *polygons);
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
    owned<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
    check(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)));
    return mesh;
}
