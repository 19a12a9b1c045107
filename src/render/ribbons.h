// Draws all of a world's ribbons in one call, turned to face the camera.
#ifndef TR_RENDER_RIBBONS_H
#define TR_RENDER_RIBBONS_H

#include "core/memory.h"
#include "render/gpu.h"

// Room to work in, kept from frame to frame.
typedef TR_ARRAY(struct tr_ribbon_corner) tr_ribbon_strip;

void tr_ribbons_draw(tr_ribbon_strip *strip, tr_gpu *gpu, const tr_frame *frame, tr_vec3 eye);

#endif
