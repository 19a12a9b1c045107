// A Detour mesh of a map, made by Recast. For C++ workers.
#ifndef BENCH_NAV_MESH_H
#define BENCH_NAV_MESH_H

#include "nav/movingai.h"

#include <DetourNavMesh.h>

#include <memory>

template <class T> using owned = std::unique_ptr<T, void (*)(T *)>;

// Ends the process unless a call to Recast or Detour has worked.
void check(bool done);
// For walkers of a radius in cells.
owned<dtNavMesh> build_mesh(const bench_map &map, float radius);

#endif
