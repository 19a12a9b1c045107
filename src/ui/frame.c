// The life of the interface, and of each of its frames.
#include "core/require.h"
#include "ui/tree.h"

#include "asset/typefaces.h"
#include <linebreak.h>

static const tr_theme default_theme = {
    .panel = TR_RGB(0x232a4b),
    .button = TR_RGB(0x5363b0),
    .ink = TR_RGB(0x13162b),
    .text = TR_RGB(0xfff8ec),
    .muted = TR_RGB(0xadb7dc),
    .accent = TR_RGB(0xffc145),
    .good = TR_RGB(0x74e094),
    .bad = TR_RGB(0xff7670),
    .radius = 22,
    .spacing = 12,
    .text_sizes = {22, 17, 36, 88},
};

static const float long_ago = 60;        // seconds: all easing is over
static const float phone_banner = 0.64f; // of its size, which keeps its share of the height

static tr_color color_or(tr_color color, tr_color other) { return color.a > 0 ? color : other; }
static float length_or(float length, float other) { return length > 0 ? length : other; }

static tr_theme with_defaults(tr_theme theme) {
    theme.panel = color_or(theme.panel, default_theme.panel);
    theme.button = color_or(theme.button, default_theme.button);
    theme.ink = color_or(theme.ink, default_theme.ink);
    theme.text = color_or(theme.text, default_theme.text);
    theme.muted = color_or(theme.muted, default_theme.muted);
    theme.accent = color_or(theme.accent, default_theme.accent);
    theme.good = color_or(theme.good, default_theme.good);
    theme.bad = color_or(theme.bad, default_theme.bad);
    theme.radius = length_or(theme.radius, default_theme.radius);
    theme.spacing = length_or(theme.spacing, default_theme.spacing);
    for (int i = 0; i < TR_TEXT_SIZE_COUNT; i++)
        theme.text_sizes[i] = length_or(theme.text_sizes[i], default_theme.text_sizes[i]);
    return theme;
}

tr_ui *tr_ui_create(tr_error *error) {
    tr_font *font = tr_font_open(tr_latin_typeface(), tr_chinese_typeface(), error);
    if (!font) return NULL;
    init_linebreak();
    tr_ui *ui = TR_NEW(tr_ui);
    ui->font = font;
    return ui;
}

void tr_ui_destroy(tr_ui *ui) {
    if (!ui) return;
    tr_font_close(ui->font);
    tr_arena_free(&ui->arena);
    tr_phrases_free(&ui->phrases);
    tr_sprites_free(&ui->sprites);
    free(ui->elements.items);
    free(ui->layers.items);
    free(ui->items.items);
    free(ui->appearances.items);
    free(ui->quads.items);
    free(ui->imprints.items);
    free(ui->echoes.items);
    tr_names_free(&ui->images);
    free(ui);
}

void tr_ui_begin_frame(tr_ui *ui, const tr_ui_frame *frame) {
    TR_REQUIRE(!ui->declaring, "the last frame has not ended");
    TR_REQUIRE(frame->view.size.x >= 1 && frame->view.size.y >= 1, "the view has no size");
    TR_REQUIRE((unsigned)frame->language < TR_LANGUAGE_COUNT, "no such language");
    ui->frame = *frame;
    ui->unit = tr_ui_choose_unit(ui);
    ui->theme = frame->theme ? with_defaults(*frame->theme) : default_theme;
    if (tr_ui_on_phone(ui)) ui->theme.text_sizes[TR_TEXT_BANNER] *= phone_banner;
    tr_arena_reset(&ui->arena);
    tr_phrases_begin_frame(&ui->phrases);
    ui->elements.count = ui->layers.count = ui->items.count = 0;
    ui->loose = NULL;
    ui->modal = NULL;
    ui->last_widget = NULL;
    ui->darkness = ui->bars = 0;
    ui->fault_count = 0;
    ui->declaring = true;
}

const void *tr_ui_player(const tr_ui *ui) { return ui->frame.player; }

const tr_view *tr_ui_view(const tr_ui *ui) { return &ui->frame.view; }

tr_language tr_ui_language(const tr_ui *ui) { return ui->frame.language; }

bool tr_ui_by_touch(const tr_ui *ui) { return ui->frame.touch_density > 0; }

float tr_ui_unit(const tr_ui *ui) { return ui->unit; }

bool tr_ui_shows_tooltip(const tr_ui *ui) {
    TR_EACH (layer, ui->layers)
        if ((*layer)->subject && !(*layer)->hidden) return true;
    return false;
}

static void raise_tooltips(tr_ui *ui) {
    tr_layer **layers = ui->layers.items;
    for (uint32_t i = 0; i + 1 < ui->layers.count; i++) {
        tr_layer *layer = layers[i];
        if (!layer->subject) continue;
        layers[i] = layers[i + 1];
        layers[i + 1] = layer;
    }
}

static void block_under_modal(tr_ui *ui) {
    for (uint32_t i = ui->layers.count; i-- > 0;) {
        tr_layer *layer = ui->layers.items[i];
        layer->blocked = ui->modal != NULL;
        if (layer->modal && !layer->hidden && !ui->modal) ui->modal = layer;
    }
    TR_EACH (each, ui->layers)
        if ((*each)->subject) (*each)->hidden |= !tr_element_live((*each)->subject);
}

static const char *first_id(const tr_element *element) {
    const char *id = element->control ? element->control->id : NULL;
    for (const tr_element *child = element->first; child && !id; child = child->next)
        id = first_id(child);
    return id;
}

// Boxes have no ids. One is the same as last frame's if it is of the same kind in the same place,
// and a menu must also start with the same widget.
static tr_hash key_of(const tr_layer *layer) {
    tr_hash key = tr_hash_int(TR_HASH_START, layer->anchor);
    key = tr_hash_int(key, layer->root->skin);
    key = tr_hash_int(key, layer->modal);
    return layer->menu ? tr_hash_text(key, first_id(layer->root)) : key;
}

static float older(const tr_ui *ui, float age) {
    return ui->frame.settled ? long_ago : tr_min(age + ui->frame.dt, long_ago);
}

static void age_layers(tr_ui *ui) {
    TR_EACH (each, ui->layers) {
        tr_layer *layer = *each;
        layer->key = key_of(layer);
        float age = layer->floating ? long_ago : 0;
        TR_EACH (before, ui->appearances)
            if (before->key == layer->key) age = tr_max(age, before->age);
        layer->age = older(ui, age);
    }
    ui->appearances.count = 0;
    TR_EACH (each, ui->layers)
        if (!(*each)->floating)
            TR_PUSH(ui->appearances, (tr_appearance){(*each)->key, (*each)->age});
    TR_EACH (echo, ui->echoes) echo->age = older(ui, echo->age);
    const float step = older(ui, 0) / (ui->modal ? TR_EASE_IN : -TR_EASE_OUT);
    ui->dimness = tr_clamp(ui->dimness + step, 0, 1);
}

// Whether its widget is reported with it as its own text. Cards and entries hold any number.
static bool is_face(const tr_element *text) {
    const tr_element *parent = text->parent;
    return parent->control && parent->skin != TR_SKIN_CARD && parent->text && *parent->text;
}

static void list_items(tr_ui *ui) {
    TR_EACH (each, ui->elements) {
        const tr_element *element = *each;
        const tr_control *control = element->control;
        if (tr_element_live(element))
            TR_PUSH(ui->items,
                    (tr_ui_item){control->id, element->text, element->rect, !control->disabled,
                                 element->badge ? element->badge->text : ""});
        else if (element->skin == TR_SKIN_TEXT && tr_element_shown(element) && !is_face(element))
            TR_PUSH(ui->items, (tr_ui_item){"", element->text, element->rect, false, ""});
    }
}

void tr_ui_end_frame(tr_ui *ui) {
    TR_REQUIRE(ui->declaring, "no frame has begun");
    TR_REQUIRE(!ui->open, "a box lacks its tr_ui_end");
    ui->declaring = false;
    ui->next_mark = NULL;
    raise_tooltips(ui);
    TR_EACH (layer, ui->layers) tr_layer_lay_out(*layer, ui);
    tr_layers_part(ui);
    block_under_modal(ui);
    age_layers(ui);
    list_items(ui);
    if (!tr_ui_widget(ui, ui->focused)) ui->focused[0] = '\0';
    if (!tr_ui_widget(ui, ui->attended)) ui->attended[0] = '\0';
    if (!tr_ui_widget(ui, ui->pressed)) ui->pressed[0] = '\0';
}

const tr_ui_item *tr_ui_items(const tr_ui *ui, size_t *count) {
    *count = ui->items.count;
    return ui->items.items;
}

const tr_ui_item *tr_ui_find(const tr_ui *ui, const char *id) {
    const tr_ui_item *found = NULL;
    TR_EACH (item, ui->items)
        if (*id && strcmp(item->id, id) == 0) found = item;
    return found;
}
