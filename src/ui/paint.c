// How each skin looks.
#include "ui/brush.h"

static const float ease_rise = 18; // units
static const tr_color white = {1, 1, 1, 1};

// What the player is doing to a widget.
typedef struct attention {
    bool hovered, pressed, focused;
} attention;

static float radius_of(const tr_brush *brush, const tr_element *element) {
    const float panel = brush->ui->theme.radius * brush->scale;
    if (element->skin == TR_SKIN_TOGGLE || element->skin == TR_SKIN_SLIDER) return INFINITY;
    if (element->skin == TR_SKIN_PANEL) return tr_min(panel, 0.36f * element->rect.height);
    if (element->skin == TR_SKIN_CARD) return tr_min(panel, 0.16f * element->rect.height);
    if (element->skin == TR_SKIN_PICTURE || element->skin == TR_SKIN_SLOT) return panel / 2;
    if (element->skin == TR_SKIN_TAG) return panel / 3;
    return panel * (element->control && element->control->part ? 0.47f : 0.64f);
}

static void shadow(const tr_brush *brush, tr_rect rect, float radius, float depth) {
    const tr_color ink = tr_color_faded(brush->ui->theme.ink, 0.38f);
    rect.y += 0.45f * depth * brush->scale;
    const float blur = depth * brush->scale;
    tr_brush_quad(
        brush, (tr_quad){.rect = rect, .top = ink, .bottom = ink, .radius = radius, .blur = blur});
}

// A surface lit from above, with a highlight along its upper edge.
static void surface(const tr_brush *brush, tr_rect rect, float radius, tr_color color,
                    float gloss) {
    tr_quad quad = {.rect = rect,
                    .top = tr_color_toward(color, white, gloss),
                    .bottom = color,
                    .radius = radius};
    tr_brush_quad(brush, quad);
    quad.top = tr_color_faded(white, (0.1f + gloss) * color.a);
    quad.bottom = tr_color_faded(white, 0.03f * color.a);
    quad.stroke = tr_brush_pixels(brush, 1.6f);
    tr_brush_quad(brush, quad);
}

static void groove(const tr_brush *brush, tr_rect rect, float radius) {
    tr_brush_fill(brush, rect, radius, tr_color_faded(brush->ui->theme.ink, 0.8f));
}

static tr_color touched(const tr_brush *brush, tr_color color, attention state) {
    if (state.pressed) return tr_color_toward(color, brush->ui->theme.ink, 0.12f);
    return state.hovered ? tr_color_toward(color, white, 0.2f) : color;
}

static void ring(const tr_brush *brush, tr_rect rect, float radius, tr_color color) {
    const float stroke = tr_brush_pixels(brush, 2.6f);
    tr_brush_quad(
        brush,
        (tr_quad){.rect = rect, .top = color, .bottom = color, .radius = radius, .stroke = stroke});
}

static void card_face(const tr_brush *brush, const tr_element *card, tr_rect rect,
                      attention state) {
    const tr_theme *theme = &brush->ui->theme;
    const float radius = radius_of(brush, card);
    const tr_color color =
        state.hovered ? tr_color_toward(card->color, theme->button, 0.5f) : card->color;
    surface(brush, rect, radius, color, 0.06f);
    if (card->control->primary && !card->control->disabled)
        ring(brush, rect, radius, theme->accent);
    else if (state.hovered)
        ring(brush, rect, radius, theme->muted);
}

// Darker and more saturated, as paint is in the shade.
static float shaded(float channel) { return channel * (0.55f + 0.3f * channel); }

// A key that stands on a darker lip and sinks into it, or lies flat while it is disabled.
// The brush moves with its face.
static void button(tr_brush *brush, const tr_element *element, tr_rect rect, attention state) {
    const float radius = radius_of(brush, element);
    const float lip = element->control->disabled ? 0 : tr_brush_pixels(brush, 5);
    const float sunk = state.pressed ? lip - 1 : 0;
    const tr_color color = element->color;
    rect.y += sunk;
    rect.height -= sunk;
    if (lip > 0) {
        if (!state.pressed) shadow(brush, rect, radius, 5);
        const tr_color side = {shaded(color.r), shaded(color.g), shaded(color.b), color.a};
        tr_brush_fill(brush, rect, radius, side);
    }
    rect.height -= lip - sunk;
    if (element->skin == TR_SKIN_CARD)
        card_face(brush, element, rect, state);
    else
        surface(brush, rect, radius, touched(brush, color, state), 0.14f);
    brush->drop += sunk - lip / 2;
}

static void knob(const tr_brush *brush, tr_rect rect, tr_color color, attention state) {
    if (state.hovered || state.pressed) rect = tr_rect_inset(rect, -2 * brush->scale);
    shadow(brush, rect, rect.height / 2, 4);
    tr_brush_fill(brush, rect, INFINITY, touched(brush, color, state));
}

static void toggle(const tr_brush *brush, const tr_element *element, tr_rect rect,
                   attention state) {
    const tr_theme *theme = &brush->ui->theme;
    const bool on = element->control->value;
    if (on)
        surface(brush, rect, INFINITY, element->color, 0.1f);
    else
        groove(brush, rect, INFINITY);
    const tr_rect left = {rect.x, rect.y, rect.height, rect.height};
    const tr_rect right = {rect.x + rect.width - rect.height, rect.y, rect.height, rect.height};
    if (on)
        tr_brush_icon(brush, TR_ICON_CHECK, tr_rect_inset(left, tr_brush_pixels(brush, 9)),
                      theme->ink);
    knob(brush, tr_rect_inset(on ? right : left, tr_brush_pixels(brush, 4)),
         on ? theme->text : theme->muted, state);
}

static void bar(const tr_brush *brush, const tr_element *element, tr_rect rect) {
    groove(brush, rect, INFINITY);
    if (element->fraction <= 0) return;
    rect = tr_rect_inset(rect, tr_brush_pixels(brush, 2));
    rect.width = tr_lerp(rect.height, rect.width, element->fraction);
    surface(brush, rect, INFINITY, element->color, 0.2f);
}

static void slider(const tr_brush *brush, const tr_element *element, tr_rect rect,
                   attention state) {
    bar(brush, element, tr_rect_inset(rect, tr_brush_pixels(brush, 10)));
    const tr_vec2 middle = {rect.x + rect.height / 2 +
                                element->fraction * (rect.width - rect.height),
                            tr_rect_middle(rect).y};
    knob(brush, tr_square_at(middle, 26 * brush->scale), brush->ui->theme.text, state);
}

static void caption(const tr_brush *brush, tr_element text, tr_vec2 at) {
    text.rect.x = at.x - text.place.width * brush->scale * tr_align_share(text.align);
    text.rect.y = at.y - text.place.height * brush->scale / 2;
    tr_brush_text(brush, &text);
}

static void canvas(const tr_brush *brush, const tr_element *element, tr_rect rect) {
    tr_brush outlining = *brush;
    outlining.backed = false;
    for (const tr_mark *mark = element->marks; mark; mark = mark->next) {
        const tr_vec2 from = {rect.x + mark->from.x * rect.width,
                              rect.y + mark->from.y * rect.height};
        const tr_vec2 to = {rect.x + mark->to.x * rect.width, rect.y + mark->to.y * rect.height};
        const float thickness = mark->thickness * brush->scale;
        if (mark->caption)
            caption(brush, *mark->caption, from);
        else if (mark->icon)
            tr_brush_turned_icon(&outlining, mark->icon, tr_square_at(from, thickness),
                                 mark->degrees, mark->color);
        else if (mark->patch)
            tr_brush_fill(brush,
                          tr_rect_snapped((tr_rect){from.x, from.y, to.x - from.x, to.y - from.y}),
                          0, mark->color);
        else
            tr_brush_quad(brush, tr_quad_between(from, to, thickness, mark->color));
    }
}

// Leaves the brush as the element's children need it.
static void paint_skin(tr_brush *brush, const tr_element *element, attention state) {
    const tr_theme *theme = &brush->ui->theme;
    const tr_rect rect = tr_rect_snapped(element->rect);
    const float radius = radius_of(brush, element);
    const bool was_backed = brush->backed;
    if (element->skin == TR_SKIN_PANEL || (element->control && element->skin != TR_SKIN_QUIET))
        brush->backed = true;
    switch (element->skin) {
    case TR_SKIN_NONE: break;
    case TR_SKIN_PANEL:
        if (!was_backed) shadow(brush, rect, radius, tr_min(element->place.height / 6, 22));
        surface(brush, rect, radius, element->color, 0.05f);
        break;
    case TR_SKIN_GROOVE: groove(brush, rect, radius); break;
    case TR_SKIN_CARD:
    case TR_SKIN_BUTTON: button(brush, element, rect, state); break;
    case TR_SKIN_QUIET:
        if (state.hovered)
            tr_brush_fill(brush, rect, radius,
                          tr_color_faded(element->color, state.pressed ? 0.3f : 0.55f));
        break;
    case TR_SKIN_CHOSEN:
        surface(brush, rect, radius, touched(brush, element->color, state), 0.1f);
        break;
    case TR_SKIN_TOGGLE: toggle(brush, element, rect, state); break;
    case TR_SKIN_SLIDER: slider(brush, element, rect, state); break;
    case TR_SKIN_PROGRESS: bar(brush, element, rect); break;
    case TR_SKIN_DIVIDER: tr_brush_fill(brush, rect, 0, tr_color_faded(theme->muted, 0.18f)); break;
    case TR_SKIN_TEXT: tr_brush_text(brush, element); break;
    case TR_SKIN_ICON: tr_brush_icon(brush, element->icon, element->rect, element->color); break;
    case TR_SKIN_PICTURE:
        tr_brush_quad(brush, (tr_quad){.rect = rect,
                                       .top = white,
                                       .bottom = white,
                                       .radius = radius,
                                       .image = element->image});
        break;
    case TR_SKIN_CANVAS: canvas(brush, element, rect); break;
    case TR_SKIN_TAG:
        tr_brush_fill(brush, rect, radius,
                      state.hovered ? theme->button : tr_color_faded(theme->ink, 0.82f));
        break;
    case TR_SKIN_SLOT: tr_paint_slot(brush, element, rect, radius, state.hovered); break;
    case TR_SKIN_PORTRAIT:
        tr_brush_portrait(brush, element->image, element->color, rect, false);
        break;
    case TR_SKIN_BUST: tr_paint_bust(brush, element, rect); break;
    case TR_SKIN_ORB: tr_paint_orb(brush, element, rect); break;
    }
    if (element->skin != TR_SKIN_SLOT && element->skin != TR_SKIN_ORB) return;
    brush->backed = false; // their captions lie over pictures
    canvas(brush, element, rect);
}

static void focus_ring(const tr_brush *brush, const tr_element *element) {
    const float out = tr_brush_pixels(brush, 5);
    ring(brush, tr_rect_inset(tr_rect_snapped(element->rect), -out),
         radius_of(brush, element) + out, brush->ui->theme.text);
}

static void badge(tr_brush brush, const tr_element *element) {
    const tr_theme *theme = &brush.ui->theme;
    const float height = 19 * brush.scale;
    const float width = tr_max(height, (element->badge->place.width + 8) * brush.scale);
    const tr_vec2 at = {element->rect.x + element->rect.width - 6 * brush.scale,
                        element->rect.y + 5 * brush.scale};
    const tr_rect rect =
        tr_rect_snapped((tr_rect){at.x - width / 2, at.y - height / 2, width, height});
    brush.backed = true;
    tr_brush_fill(&brush, tr_rect_inset(rect, -tr_brush_pixels(&brush, 2)), INFINITY, theme->ink);
    tr_brush_fill(&brush, rect, INFINITY, theme->good);
    caption(&brush, *element->badge, tr_rect_middle(rect));
}

static void paint(tr_brush brush, const tr_element *element, const tr_element *hovered,
                  float entered) {
    if (!tr_element_shown(element)) return;
    attention state = {.hovered = element == hovered};
    if (tr_element_live(element)) {
        state.pressed = strcmp(element->control->id, brush.ui->pressed) == 0 &&
                        (state.hovered || element->skin == TR_SKIN_SLIDER);
        state.focused = strcmp(element->control->id, brush.ui->focused) == 0;
    }
    brush.opacity = entered * element->opacity;
    if (element->skin == TR_SKIN_CARD && state.hovered && !state.pressed)
        brush.drop -= tr_brush_pixels(&brush, 4);
    if (state.focused) focus_ring(&brush, element);
    paint_skin(&brush, element, state);
    for (const tr_element *child = element->first; child; child = child->next)
        paint(brush, child, hovered, entered);
    if (element->badge) badge(brush, element);
}

void tr_layer_paint(const tr_layer *layer, tr_ui *ui, const tr_element *hovered, float entered) {
    const tr_brush brush = {
        .ui = ui, .scale = layer->scale, .drop = (1 - entered) * ease_rise * layer->scale};
    paint(brush, layer->root, hovered, entered);
}
