// What the interface asks the renderer to draw: quads in window pixels, from back to front.
#ifndef TR_UI_DRAW_LIST_H
#define TR_UI_DRAW_LIST_H

#include <troupe/math.h>

typedef struct tr_rect {
    float x, y, width, height;
} tr_rect;

// Colours are sRGB and not premultiplied.
typedef struct tr_quad {
    tr_rect rect;
    tr_rect source;        // in atlas texels, for a glyph or an icon; empty for a rounded box
    tr_color top, bottom;  // a vertical gradient
    float radius;          // of a box's corners
    float stroke;          // above 0, only a border this thick is drawn, inside the box's edge
    float blur;            // a box's edge fades over this many pixels more, to each side
    const char *image;     // in the content folder: it fills the box, times the colours; or NULL
    const char *prefab;    // of the frame's world: its portrait fills the box likewise; or NULL
    tr_color prefab_color; // for its root, if it is set
    bool bust;             // the portrait is of its head and shoulders
} tr_quad;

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
} tr_draw_list;

#endif
