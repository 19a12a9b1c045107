// Triangles for every shape. Nothing here uses GL.
#ifndef TR_RENDER_SHAPE_GEOMETRY_H
#define TR_RENDER_SHAPE_GEOMETRY_H

#include "asset/image/image.h"
#include "core/simd.h"
#include "scene/form.h"

// Shapes that are small on the screen are drawn with fewer sides, and at last with no bevel.
typedef enum tr_detail { TR_FINE, TR_ORDINARY, TR_COARSE, TR_DETAIL_COUNT } tr_detail;

typedef struct tr_corner {
    tr_vec3 position, normal;
    tr_pixel color;
    tr_vec2 uv;             // from 0 to 1 over the shape
    tr_vec3 u_span, v_span; // how far that is, by the axes whose scale lengthens it
} tr_corner;

typedef struct tr_geometry {
    TR_ARRAY(tr_corner) corners;
    TR_ARRAY(uint32_t) indices; // three to a triangle, anticlockwise from outside
    tr_vec3 min, max;
} tr_geometry;

// The finest detail that gives this form the same triangles as `detail` does.
tr_detail tr_detail_needed(const tr_form *form, tr_detail detail);
tr_geometry tr_geometry_of(const tr_form *form, tr_detail detail);
void tr_geometry_free(tr_geometry *geometry);

static inline tr_pixel tr_pixel_of(tr_color color) {
    typedef int32_t whole4 __attribute__((vector_size(16)));
    const tr_float4 parts = {color.r, color.g, color.b, color.a};
    const whole4 within = (parts > 0) & (parts < 1);
    const tr_float4 kept = (tr_float4)((whole4)parts & within);
    const whole4 bytes = __builtin_convertvector(kept * 255 + 0.5f, whole4) | (parts >= 1);
    return (tr_pixel){(uint8_t)bytes[0], (uint8_t)bytes[1], (uint8_t)bytes[2], (uint8_t)bytes[3]};
}

#endif
