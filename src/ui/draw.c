// Builds the draw list: layers ease in, and those that have gone fade out as they were last drawn.
#include "ui/brush.h"

// A layer that is easing in spreads its new glyphs over frames: this many texels in each, at a
// pixel to the unit.
#define TEXELS_A_FRAME 16000

// From 0 to 1, quick at first.
static float eased(float part) {
    const float left = 1 - tr_min(part, 1);
    return 1 - left * left * left;
}

static bool is_declared(const tr_ui *ui, tr_hash key) {
    TR_EACH (layer, ui->layers)
        if ((*layer)->key == key) return true;
    return false;
}

static void update_echoes(tr_ui *ui) {
    uint32_t kept = 0;
    TR_EACH (echo, ui->echoes)
        if (echo->age < TR_EASE_OUT) ui->echoes.items[kept++] = *echo;
    ui->echoes.count = kept;
    TR_EACH (imprint, ui->imprints) {
        if (ui->frame.settled || is_declared(ui, imprint->key)) continue;
        for (uint32_t i = imprint->first; i < imprint->end; i++)
            TR_PUSH(ui->echoes, (tr_echo){ui->quads.items[i], ui->frame.dt});
    }
}

static void dim(tr_ui *ui) {
    const tr_brush brush = {.ui = ui, .opacity = tr_smoothstep(0, 1, ui->dimness)};
    const tr_rect window = {0, 0, ui->frame.view.size.x, ui->frame.view.size.y};
    if (ui->dimness > 0) tr_brush_fill(&brush, window, 0, tr_color_faded(ui->theme.ink, 0.55f));
}

static void curtain(tr_ui *ui) {
    const tr_brush brush = {.ui = ui, .opacity = 1};
    const tr_vec2 size = ui->frame.view.size;
    const float bar = roundf(0.13f * size.y * ui->bars);
    if (ui->darkness > 0)
        tr_brush_fill(&brush, (tr_rect){0, 0, size.x, size.y}, 0, (tr_color){.a = ui->darkness});
    tr_brush_fill(&brush, (tr_rect){0, 0, size.x, bar}, 0, (tr_color){.a = 1});
    tr_brush_fill(&brush, (tr_rect){0, size.y - bar, size.x, bar}, 0, (tr_color){.a = 1});
}

static void paint_all(tr_ui *ui) {
    ui->quads.count = ui->imprints.count = 0;
    curtain(ui);
    const tr_element *hovered = tr_ui_hovered(ui);
    TR_EACH (each, ui->layers) {
        const tr_layer *layer = *each;
        if (layer == ui->modal) dim(ui);
        const uint32_t first = ui->quads.count;
        ui->sprites.may_wait = layer->age < TR_EASE_IN;
        tr_layer_paint(layer, ui, hovered, eased(layer->age / TR_EASE_IN));
        if (!layer->floating)
            TR_PUSH(ui->imprints, (tr_imprint){layer->key, first, ui->quads.count});
    }
    ui->sprites.may_wait = false;
    if (!ui->modal) dim(ui);
    TR_EACH (echo, ui->echoes) {
        const tr_brush brush = {.ui = ui, .opacity = 1 - eased(echo->age / TR_EASE_OUT)};
        tr_brush_quad(&brush, echo->quad);
    }
    tr_paint_dragged(ui);
}

tr_draw_list tr_ui_draw(tr_ui *ui) {
    tr_sprites *sprites = &ui->sprites;
    if (!sprites->texels) tr_sprites_clear(sprites);
    sprites->allowance = TEXELS_A_FRAME * ui->unit * ui->unit;
    update_echoes(ui);
    paint_all(ui);
    // If even an empty atlas cannot hold this one frame, what does not fit is left out.
    if (sprites->full) {
        tr_sprites_clear(sprites);
        ui->echoes.count = 0; // their glyphs went with the old atlas
        paint_all(ui);
        sprites->full = false;
    }
    return (tr_draw_list){
        .quads = ui->quads.items,
        .count = ui->quads.count,
        .atlas = {sprites->texels, TR_ATLAS_MAX_SIDE, sprites->height, sprites->revision},
        .may_lag = !ui->frame.settled,
    };
}
