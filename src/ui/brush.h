// Turns boxes, lines, texts and icons into the quads of the draw list. Lengths are in pixels.
#ifndef TR_UI_BRUSH_H
#define TR_UI_BRUSH_H

#include "ui/tree.h"

typedef struct tr_brush {
    tr_ui *ui;
    float scale; // pixels to the unit
    float opacity;
    float drop;  // moves everything down
    bool backed; // a panel or button is behind it, so texts need no outline
} tr_brush;

void tr_brush_quad(const tr_brush *brush, tr_quad quad);
void tr_brush_fill(const tr_brush *brush, tr_rect rect, float radius, tr_color color);
void tr_brush_line(const tr_brush *brush, tr_vec2 from, tr_vec2 to, float thickness,
                   tr_color color);
void tr_brush_text(const tr_brush *brush, const tr_element *text);
void tr_brush_icon(const tr_brush *brush, tr_icon icon, tr_rect rect, tr_color color);

static inline tr_color tr_color_faded(tr_color color, float opacity) {
    color.a *= opacity;
    return color;
}

#endif
