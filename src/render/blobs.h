// Soft dark patches, which land on whatever has been drawn. Every tier has a tight one round each
// foot: a shape that is among the lowest of its tree. The low tier also has a wide one, as a
// shadow, under each figure: a run of shapes from one tree that touch each other.
#ifndef TR_RENDER_BLOBS_H
#define TR_RENDER_BLOBS_H

#include "core/memory.h"
#include "render/lens.h"

#define TR_BLOB_REACH 14.0f // the furthest below a figure that its shadow lands
enum { TR_MAX_FIGURES = 2048, TR_MAX_FEET = 1024 };

typedef struct tr_figure {
    tr_vec3 min, max;
    float cover; // the ground under its shapes, in square metres, with overlaps counted again
    uint32_t root;
} tr_figure;

typedef struct tr_foot {
    tr_bounds shape;
    float sole; // its lowest y, or once sifted, that of the ground if it is sunk
    bool square;
} tr_foot;

typedef TR_ARRAY(tr_figure) tr_figures;
typedef TR_ARRAY(tr_foot) tr_feet;

// The shapes of one tree must come together.
void tr_figures_add(tr_figures *figures, tr_bounds shape, uint32_t root);
// Of the shapes from `first` on, which are one tree with its root at the height `origin`, keeps
// those that stand on the ground.
void tr_feet_sift(tr_feet *feet, uint32_t first, float origin);

// The upright column in which a patch darkens things, as blob.glsl takes it. Lengths are in metres.
typedef struct tr_blob {
    tr_bounds column;
    float strength;
    float rise, reach; // it fades out this far above the foot, and this far below the column's top
    float soft;        // the width of its edge
    bool square;
} tr_blob;

// `lowest` is a height that nothing in view lies below.
tr_blob tr_blob_under(const tr_figure *figure, tr_vec3 sun, float lowest);
tr_blob tr_blob_around(const tr_foot *foot);

#endif
