// Fewer triangles for a model's mesh that is small on the screen. Nothing here uses GL.
#ifndef TR_RENDER_SHAPE_SIMPLIFY_H
#define TR_RENDER_SHAPE_SIMPLIFY_H

#include "asset/model/model.h"
#include "render/shape/geometry.h"

// Fills `indices`, which has room for the mesh's own, and returns how many it then holds: never 0.
// They number the mesh's own vertices.
uint32_t tr_simplify(const tr_model_mesh *mesh, tr_detail detail, uint32_t *indices);

#endif
