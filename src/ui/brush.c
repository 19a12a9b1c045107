#include "ui/brush.h"

// Below this size, whole pixels are too coarse for even spacing, and glyphs are placed by thirds.
static const float fine_size = 30;
static const float farthest = 1 << 20; // pixels to either side, for counting in unsigned numbers

void tr_brush_quad(const tr_brush *brush, tr_quad quad) {
    if (quad.rect.width <= 0 || quad.rect.height <= 0) return;
    quad.rect.y += roundf(brush->drop);
    quad.radius = tr_min(quad.radius, tr_min(quad.rect.width, quad.rect.height) / 2);
    quad.top.a *= brush->opacity;
    quad.bottom.a *= brush->opacity;
    TR_PUSH(brush->ui->quads, quad);
}

void tr_brush_fill(const tr_brush *brush, tr_rect rect, float radius, tr_color color) {
    tr_brush_quad(brush, (tr_quad){.rect = rect, .top = color, .bottom = color, .radius = radius});
}

// One coat of ink on a text or an icon.
typedef struct coat {
    tr_color color;
    float outline, drop;
} coat;

// Over the scene, a shadow and an outline go under the ink itself. Returns the number of coats.
static int coats_for(const tr_brush *brush, float size, tr_color color, coat coats[3]) {
    int count = 0;
    if (!brush->backed) {
        const tr_color ink = tr_color_faded(brush->ui->theme.ink, color.a * brush->opacity);
        const float outline = roundf(4 * (0.045f * size + brush->scale)) / 4;
        coats[count++] = (coat){ink, outline, ceilf(0.05f * size)};
        coats[count++] = (coat){ink, outline, 0};
    }
    coats[count++] = (coat){color, 0, 0};
    return count;
}

// `at` is in whole pixels, so that each texel lands on one. This is tr_brush_quad, less what a
// sprite has no need of; the brush's drop and opacity must be in `at` and `color` already.
static inline void put_sprite(tr_ui *ui, const tr_sprite_def *def, tr_vec2 at, tr_color color) {
    const tr_sprite sprite = tr_sprites_get(&ui->sprites, ui->font, def);
    if (sprite.source.width <= 0) return;
    TR_RESERVE(ui->quads, ui->quads.count + 1);
    tr_quad *quad = &ui->quads.items[ui->quads.count++];
    memset(&quad->radius, 0, sizeof *quad - offsetof(tr_quad, radius));
    quad->rect = (tr_rect){at.x + sprite.offset.x, at.y + sprite.offset.y, sprite.source.width,
                           sprite.source.height};
    quad->source = sprite.source;
    quad->top = quad->bottom = color;
}

static void put_lines(const tr_brush *brush, const tr_element *text, const coat *ink) {
    const float size = text->text_size * brush->scale, width = text->place.width / text->text_size;
    const uint32_t steps = size < fine_size ? 3 : 1;
    const tr_color color = tr_color_faded(ink->color, brush->opacity);
    tr_sprite_def def = {.size = roundf(4 * size) / 4, .outline = ink->outline};
    float baseline = text->rect.y + TR_BASELINE * size;
    for (tr_text_line line = {0}; tr_paragraph_next(&text->paragraph, width, &line);) {
        const float y = roundf(baseline) + ink->drop + roundf(brush->drop);
        float pen = text->rect.x + (width - line.width) * size * tr_align_share(text->align);
        for (uint32_t i = line.first; i < line.end; i++) {
            const tr_letter *letter = &text->paragraph.letters[i];
            const double exact = tr_clamp(pen, -farthest, farthest) * (float)steps;
            pen += letter->glyph.advance * size;
            if (letter->blank) continue;
            const uint32_t place = (uint32_t)(exact + (farthest * (double)steps + 0.5));
            const uint32_t pixel = steps == 1 ? place : place / 3;
            def.glyph = letter->glyph;
            def.shift = (float)(place - pixel * steps) / 3;
            put_sprite(brush->ui, &def, (tr_vec2){(float)pixel - farthest, y}, color);
        }
        baseline += TR_LINE_HEIGHT * size;
    }
}

void tr_brush_text(const tr_brush *brush, const tr_element *text) {
    coat coats[3];
    const int count = coats_for(brush, text->text_size * brush->scale, text->color, coats);
    tr_ui *ui = brush->ui;
    const uint32_t first = ui->quads.count, put_off = ui->sprites.put_off;
    for (int i = 0; i < count; i++) put_lines(brush, text, &coats[i]);
    if (ui->sprites.put_off != put_off) ui->quads.count = first; // it shows whole or not at all
}

// Each angle takes room in the atlas, so there are few.
void tr_brush_turned_icon(const tr_brush *brush, tr_icon icon, tr_rect rect, float degrees,
                          tr_color color) {
    if (!icon) return;
    tr_sprite_def def = {.icon = icon,
                         .size = roundf(rect.height),
                         .degrees = 6 * roundf(remainderf(degrees, 360) / 6)};
    const tr_vec2 middle = tr_rect_middle(rect);
    const tr_vec2 at = {roundf(middle.x - def.size / 2), roundf(middle.y - def.size / 2)};
    coat coats[3];
    const int count = coats_for(brush, def.size, color, coats);
    for (const coat *ink = coats; ink < coats + count; ink++) {
        def.outline = ink->outline;
        put_sprite(brush->ui, &def, (tr_vec2){at.x, at.y + ink->drop + roundf(brush->drop)},
                   tr_color_faded(ink->color, brush->opacity));
    }
}

void tr_brush_icon(const tr_brush *brush, tr_icon icon, tr_rect rect, tr_color color) {
    tr_brush_turned_icon(brush, icon, rect, 0, color);
}

void tr_brush_portrait(const tr_brush *brush, const char *prefab, tr_color color, tr_rect rect,
                       bool bust) {
    const tr_color white = {1, 1, 1, 1};
    rect = (tr_rect){roundf(rect.x), roundf(rect.y), roundf(rect.height), roundf(rect.height)};
    tr_brush_quad(brush, (tr_quad){.rect = rect,
                                   .top = white,
                                   .bottom = white,
                                   .prefab = prefab,
                                   .prefab_color = color,
                                   .bust = bust});
}
