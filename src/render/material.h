// Sets GL up to draw a model's mesh in a pass.
#ifndef TR_RENDER_MATERIAL_H
#define TR_RENDER_MATERIAL_H

#include "render/cast.h"

// Returns the tr_features that the pass's program needs.
unsigned tr_material_bind(const tr_batch *batch, tr_pass pass, tr_quality quality);

#endif
