// Draws coloured triangles into a small picture, with a black outline round them and with no GL.
#ifndef TR_RENDER_PORTRAIT_SKETCH_H
#define TR_RENDER_PORTRAIT_SKETCH_H

#include "asset/image/image.h"

#include <troupe/math.h>

enum { TR_SKETCH_SAMPLES = 3 }; // along each side of a pixel

typedef struct tr_sketch_corner {
    tr_vec3 position; // in samples, right and down; z is toward the viewer
    tr_vec3 color;
    tr_vec2 uv;
    tr_image texture; // or all zeros
    bool cut_out;     // where its texture is less than half opaque
} tr_sketch_corner;

// Fills in some rows of a square image. There are three corners to a triangle.
void tr_sketch(const tr_sketch_corner *corners, uint32_t count, const tr_image *image,
               int first_row, int end_row);

#endif
