// What the interface asks the renderer to draw: quads in window pixels, from back to front.
#ifndef TR_UI_DRAW_LIST_H
#define TR_UI_DRAW_LIST_H

#include <troupe/math.h>

typedef struct tr_rect {
    float x, y, width, height;
} tr_rect;

static inline bool tr_rect_holds(tr_rect rect, tr_vec2 pixel) {
    return pixel.x >= rect.x && pixel.x < rect.x + rect.width && pixel.y >= rect.y &&
           pixel.y < rect.y + rect.height;
}

// Colours are sRGB and not premultiplied.
typedef struct tr_quad {
    tr_rect rect;
    tr_rect source;        // in atlas texels, for a glyph or an icon; empty for a rounded box
    tr_color top, bottom;  // a vertical gradient
    float radius;          // of a box's corners
    float stroke;          // above 0, only a border this thick is drawn, inside the box's edge
    float blur;            // a box's edge fades over this many pixels more, to each side
    float turn;            // radians clockwise about its middle, for a box
    const char *image;     // in the content folder: it fills the box, times the colours; or NULL
    const char *prefab;    // of the frame's world: its portrait fills the box likewise; or NULL
    tr_color prefab_color; // for its root, if it is set
    bool bust;             // the portrait is of its head and shoulders
} tr_quad;

// A line with round ends.
static inline tr_quad tr_quad_between(tr_vec2 a, tr_vec2 b, float width, tr_color color) {
    const float length = hypotf(b.x - a.x, b.y - a.y) + width;
    return (tr_quad){.rect = {(a.x + b.x - length) / 2, (a.y + b.y - width) / 2, length, width},
                     .top = color,
                     .bottom = color,
                     .radius = width / 2,
                     .turn = atan2f(b.y - a.y, b.x - a.x)};
}

// One byte of coverage to a texel.
typedef struct tr_atlas {
    const uint8_t *texels;
    int width, height;
    uint64_t revision; // changes whenever the texels do
} tr_atlas;

typedef struct tr_draw_list {
    const tr_quad *quads;
    size_t count;
    tr_atlas atlas;
    bool may_lag; // more frames will follow, over which new portraits can be spread
} tr_draw_list;

#endif
