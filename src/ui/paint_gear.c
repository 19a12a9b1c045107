// How slots and orbs look.
#include "ui/brush.h"

static const tr_color white = {1, 1, 1, 1}, black = {0, 0, 0, 1};

static void contents(tr_brush brush, const tr_ui_slot_def *slot, tr_rect rect) {
    brush.backed = true;
    if (slot->prefab)
        tr_brush_portrait(&brush, slot->prefab, slot->color,
                          tr_rect_inset(rect, 0.07f * rect.width), false);
    else
        tr_brush_icon(&brush, slot->icon, tr_rect_inset(rect, 0.2f * rect.width),
                      slot->color.a > 0 ? slot->color : brush.ui->theme.text);
}

static void border(const tr_brush *brush, tr_rect rect, float radius, float units, tr_color top,
                   tr_color bottom) {
    tr_brush_quad(brush, (tr_quad){.rect = rect,
                                   .top = top,
                                   .bottom = bottom,
                                   .radius = radius,
                                   .stroke = tr_brush_pixels(brush, units)});
}

void tr_paint_slot(const tr_brush *brush, const tr_element *element, tr_rect rect, float radius,
                   bool hovered) {
    const tr_theme *theme = &brush->ui->theme;
    const tr_ui_slot_def *slot = element->slot;
    const bool framed = slot->frame.a > 0 && !slot->dim;
    const tr_color tint = framed ? slot->frame : theme->button;
    hovered |= element == tr_ui_drop_target(brush->ui);
    const float lit = (hovered ? 0.18f : 0) + (slot->dim ? 0.45f : 0); // so that dark things show
    tr_brush_quad(
        brush, (tr_quad){.rect = rect,
                         .top = tr_color_toward(theme->ink, tint, lit + (framed ? 0.1f : 0)),
                         .bottom = tr_color_toward(theme->ink, tint, lit + (framed ? 0.36f : 0.2f)),
                         .radius = radius});
    tr_brush faint = *brush;
    if (slot->dim || element == tr_ui_dragged(brush->ui)) faint.opacity *= 0.5f;
    contents(faint, slot, rect);

    tr_rect shade = rect;
    shade.height = roundf(rect.height * tr_clamp(slot->shade, 0, 1));
    shade.y += rect.height - shade.height;
    tr_brush_fill(brush, shade, radius, tr_color_faded(black, 0.66f));
    const tr_color edge = slot->chosen ? theme->accent
                          : hovered    ? theme->text
                                       : tr_color_faded(tint, framed ? 0.8f : 0.6f);
    border(brush, rect, radius, slot->chosen ? 3 : framed || hovered ? 2 : 1, edge, edge);
}

void tr_paint_dragged(tr_ui *ui) {
    const tr_element *dragged = tr_ui_dragged(ui);
    if (!dragged) return;
    contents((tr_brush){.ui = ui, .scale = dragged->layer->scale, .opacity = 0.9f}, dragged->slot,
             tr_square_at(ui->pointer, dragged->rect.width));
}

void tr_paint_bust(const tr_brush *brush, const tr_element *bust, tr_rect rect) {
    const tr_theme *theme = &brush->ui->theme;
    const float radius = theme->radius * brush->scale / 2;
    tr_brush_quad(brush, (tr_quad){.rect = rect,
                                   .top = tr_color_toward(theme->button, theme->accent, 0.3f),
                                   .bottom = tr_color_toward(theme->button, theme->ink, 0.5f),
                                   .radius = radius});
    tr_brush_portrait(brush, bust->image, bust->color,
                      tr_rect_inset(rect, tr_brush_pixels(brush, 2.5f)), true);
    border(brush, rect, radius, 2.5f, theme->accent,
           tr_color_toward(theme->accent, theme->ink, 0.5f));
}

// A row of pixels at a time, as quads cannot be clipped.
static void liquid(const tr_brush *brush, tr_rect rect, float fraction, tr_color color) {
    const float radius = rect.height / 2;
    const int rows = (int)rect.height, first = (int)floorf(rect.height * (1 - fraction));
    for (int row = first; row < rows; row++) {
        const float y = (float)row + 0.5f - radius, depth = (float)row / rect.height;
        const float half = sqrtf(tr_max(radius * radius - y * y, 0));
        const bool surface = (float)(row - first) < 2 * brush->scale && first > 0;
        tr_brush_fill(brush, (tr_rect){rect.x + radius - half, rect.y + (float)row, 2 * half, 1}, 0,
                      surface ? tr_color_toward(color, white, 0.45f)
                              : tr_color_toward(color, black, 0.55f * depth * depth));
    }
}

void tr_paint_orb(const tr_brush *brush, const tr_element *orb, tr_rect rect) {
    const tr_theme *theme = &brush->ui->theme;
    const float side = rect.height, rim = tr_brush_pixels(brush, 5);
    const tr_color shadow = tr_color_faded(black, 0.45f);
    tr_brush_quad(
        brush,
        (tr_quad){.rect = rect, .top = shadow, .bottom = shadow, .radius = side, .blur = 2 * rim});
    tr_brush_fill(brush, rect, side, tr_color_toward(theme->ink, orb->color, 0.14f));
    liquid(brush, tr_rect_inset(rect, rim - 1), orb->fraction, orb->color);
    tr_brush_quad(brush, (tr_quad){.rect = {rect.x + 0.23f * side, rect.y + 0.11f * side,
                                            0.54f * side, 0.34f * side},
                                   .top = tr_color_faded(white, 0.38f),
                                   .bottom = tr_color_faded(white, 0),
                                   .radius = side,
                                   .blur = rim / 2});
    border(brush, rect, side, 6.5f, theme->ink, theme->ink);
    border(brush, tr_rect_inset(rect, 1), side, 3.5f,
           tr_color_toward(theme->accent, theme->button, 0.25f),
           tr_color_toward(theme->accent, theme->ink, 0.65f));
}
