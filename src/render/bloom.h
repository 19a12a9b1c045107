// The soft light round what glows. Only glowing shapes are drawn into it, so nothing else blooms,
// however bright. It is blurred by shrinking it level by level, and spreading it back.
#ifndef TR_RENDER_BLOOM_H
#define TR_RENDER_BLOOM_H

#include "render/gpu.h"

enum { TR_BLOOM_LEVELS = 5 };

typedef struct tr_bloom {
    tr_target levels[TR_BLOOM_LEVELS];
} tr_bloom;

// Draw the glowing shapes between these two. The second leaves blending on.
void tr_bloom_begin(tr_bloom *bloom, const tr_target *picture);
void tr_bloom_shine_on(tr_bloom *bloom, tr_gpu *gpu, tr_target *picture);
void tr_bloom_free(tr_bloom *bloom);

#endif
