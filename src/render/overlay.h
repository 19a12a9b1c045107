// Draws the interface, and the fade to black over it, at the window's full resolution.
#ifndef TR_RENDER_OVERLAY_H
#define TR_RENDER_OVERLAY_H

#include "render/cache.h"
#include "render/portrait/gallery.h"

typedef struct tr_overlay {
    GLuint texture;
    tr_atlas atlas; // that the texture was filled from
    tr_gallery gallery;
} tr_overlay;

void tr_overlay_draw(tr_overlay *overlay, tr_gpu *gpu, tr_cache *cache, const tr_frame *frame);
void tr_overlay_free(tr_overlay *overlay);

#endif
