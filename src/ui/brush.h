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
void tr_brush_text(const tr_brush *brush, const tr_element *text);
void tr_brush_icon(const tr_brush *brush, tr_icon icon, tr_rect rect, tr_color color);
void tr_brush_turned_icon(const tr_brush *brush, tr_icon icon, tr_rect rect, float degrees,
                          tr_color color);
void tr_brush_portrait(const tr_brush *brush, const char *prefab, tr_color color, tr_rect rect,
                       bool bust);

// paint_gear.c
void tr_paint_slot(const tr_brush *brush, const tr_element *element, tr_rect rect, float radius,
                   bool hovered);
void tr_paint_bust(const tr_brush *brush, const tr_element *bust, tr_rect rect);
void tr_paint_orb(const tr_brush *brush, const tr_element *orb, tr_rect rect);
void tr_paint_dragged(tr_ui *ui); // at the pointer, if a slot is being dragged

// The edges on whole pixels.
static inline tr_rect tr_rect_snapped(tr_rect rect) {
    const float x = roundf(rect.x), y = roundf(rect.y);
    return (tr_rect){x, y, roundf(rect.x + rect.width) - x, roundf(rect.y + rect.height) - y};
}

static inline tr_rect tr_rect_inset(tr_rect rect, float by) {
    return (tr_rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline tr_rect tr_square_at(tr_vec2 middle, float side) {
    return (tr_rect){middle.x - side / 2, middle.y - side / 2, side, side};
}

// A length in units, as at least one whole pixel.
static inline float tr_brush_pixels(const tr_brush *brush, float units) {
    return tr_max(roundf(units * brush->scale), 1);
}

// It keeps its opacity.
static inline tr_color tr_color_toward(tr_color color, tr_color other, float amount) {
    other.a = color.a;
    return tr_color_mix(color, other, amount);
}

static inline tr_color tr_color_faded(tr_color color, float opacity) {
    color.a *= opacity;
    return color;
}

#endif
