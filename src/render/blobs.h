// The low tier's shadows: one soft patch under each figure. A figure is a run of shapes from one
// tree of nodes that touch each other.
#ifndef TR_RENDER_BLOBS_H
#define TR_RENDER_BLOBS_H

#include "core/memory.h"
#include "render/lens.h"

typedef struct tr_figure {
    tr_vec3 min, max;
    float cover; // the ground under its shapes, in square metres, with overlaps counted again
    uint32_t root;
} tr_figure;

typedef TR_ARRAY(tr_figure) tr_figures;

void tr_figures_add(tr_figures *figures, tr_bounds shape, uint32_t root);

// The column in which a figure darkens whatever is drawn, as blob.glsl takes it.
typedef struct tr_blob {
    tr_bounds column;
    float strength;
    float rise; // how far its top is above the figure's foot
} tr_blob;

// `lowest` is a height that nothing in view lies below.
tr_blob tr_blob_of(const tr_figure *figure, tr_vec3 sun, float lowest);

#endif
