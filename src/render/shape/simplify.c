#include "render/shape/simplify.h"

#include <meshoptimizer.h>
#include <string.h>

uint32_t tr_simplify(const tr_model_mesh *mesh, tr_detail detail, uint32_t *indices) {
    // How far the surface may move, as a share of the mesh's size: about a pixel where each is
    // used.
    static const float errors[TR_DETAIL_COUNT] = {0, 0.015f, 0.06f};
    size_t count = 0;
    if (detail != TR_FINE)
        count = meshopt_simplify(indices, mesh->indices, mesh->index_count,
                                 &mesh->vertices->position.x, mesh->vertex_count,
                                 sizeof(tr_model_vertex), 0, errors[detail], 0, NULL);
    if (count == 0) {
        count = mesh->index_count;
        memcpy(indices, mesh->indices, count * sizeof *indices);
    }
    // Blended triangles keep the order that their maker gave them.
    if (mesh->material->alpha != TR_ALPHA_BLEND)
        meshopt_optimizeVertexCache(indices, indices, count, mesh->vertex_count);
    return (uint32_t)count;
}
