// Draws a world: shadow maps, water, opaque shapes, silhouettes, the sky, blobs, what is
// translucent, outlines, bloom.
#ifndef TR_RENDER_STAGE_H
#define TR_RENDER_STAGE_H

#include "render/bloom.h"
#include "render/ribbons.h"
#include "render/runs.h"

typedef struct tr_stage {
    tr_cache cache;
    tr_cast cast;
    GLuint bone_texture;
    tr_runs runs;
    tr_ribbon_strip ribbons;
    tr_target picture, resolved, depth_copy;
    tr_bloom bloom;
    GLuint shadow_map, shadow_framebuffer;
    int shadow_side;
} tr_stage;

// Returns the picture, at the frame's render scale and with one sample to a pixel.
const tr_target *tr_stage_draw(tr_stage *stage, tr_gpu *gpu, const tr_frame *frame);
void tr_stage_free(tr_stage *stage);

#endif
