// Triangles for every shape. Nothing here uses GL.
#ifndef TR_RENDER_GEOMETRY_H
#define TR_RENDER_GEOMETRY_H

#include "asset/image.h"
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
    return (tr_pixel){(uint8_t)(tr_clamp(color.r, 0, 1) * 255 + 0.5f),
                      (uint8_t)(tr_clamp(color.g, 0, 1) * 255 + 0.5f),
                      (uint8_t)(tr_clamp(color.b, 0, 1) * 255 + 0.5f),
                      (uint8_t)(tr_clamp(color.a, 0, 1) * 255 + 0.5f)};
}

#endif
