// Declaring what only shows something: texts, icons, bars and drawings.
#include "core/require.h"
#include "ui/tree.h"

enum { MAX_PIPS = 100 };

// The style, with the colour of its tone filled in; `plain` is the colour for TR_PLAIN.
static tr_style resolved(const tr_ui *ui, const tr_style *given, tr_color plain) {
    const tr_theme *theme = &ui->theme;
    const tr_color tones[] = {plain, theme->muted, theme->accent, theme->good, theme->bad};
    tr_style style = given ? *given : (tr_style){0};
    TR_REQUIRE((unsigned)style.tone < TR_COUNT(tones), "no such tone");
    TR_REQUIRE((unsigned)style.size < TR_TEXT_SIZE_COUNT, "no such text size");
    if (!(style.color.a > 0)) style.color = tones[style.tone];
    return style;
}

static tr_element text_element(tr_ui *ui, const char *text, const tr_style *style) {
    TR_REQUIRE(text, "a text cannot be NULL");
    const tr_style look = resolved(ui, style, ui->theme.text);
    const tr_shaped_text shaped = tr_phrases_get(&ui->phrases, text, ui->frame.language, ui->font);
    const tr_element element = {
        .skin = TR_SKIN_TEXT,
        .color = look.color,
        .text = shaped.text,
        .paragraph = shaped.paragraph,
        .text_size = ui->theme.text_sizes[look.size],
        .align = look.align,
    };
    if (element.paragraph.missing)
        tr_ui_fault(ui, tr_ui_format(ui, "no font has U+%04X in", element.paragraph.missing), text,
                    "use another character");
    return element;
}

// The innermost card that is open, or NULL.
static tr_element *open_card(const tr_ui *ui) {
    tr_element *box = ui->open;
    while (box && box->skin != TR_SKIN_CARD) box = box->parent;
    return box;
}

// A card goes by the first text in it.
tr_element *tr_element_add_text(tr_ui *ui, const char *text, const tr_style *style) {
    const tr_element element = text_element(ui, text, style);
    tr_element *card = open_card(ui);
    if (card && !*card->text) card->text = element.text;
    return tr_element_add(ui, &element);
}

void tr_ui_label(tr_ui *ui, const char *text, const tr_style *style) {
    tr_element_add_text(ui, text, style);
}

void tr_ui_title(tr_ui *ui, const char *text) {
    tr_ui_label(ui, text, &(tr_style){.size = TR_TEXT_TITLE});
}

void tr_ui_banner(tr_ui *ui, const char *text) {
    tr_ui_label(ui, text, &(tr_style){.size = TR_TEXT_BANNER});
}

void tr_ui_icon(tr_ui *ui, tr_icon icon, const tr_style *style) {
    TR_REQUIRE((unsigned)icon < TR_ICON_COUNT, "no such icon");
    const tr_style look = resolved(ui, style, ui->theme.text);
    const float side = 1.15f * ui->theme.text_sizes[look.size];
    tr_element_add(
        ui, &(tr_element){
                .skin = TR_SKIN_ICON, .color = look.color, .icon = icon, .least = {side, side}});
}

void tr_ui_pips(tr_ui *ui, tr_icon icon, int lit, int count, const tr_style *style) {
    const tr_style bright = resolved(ui, style, ui->theme.accent);
    tr_style dim = bright;
    dim.color = tr_color_mix(ui->theme.panel, ui->theme.muted, open_card(ui) ? 0 : 0.25f);
    tr_element_open(ui, &(tr_element){.gap = 2});
    for (int i = 0; i < count && i < MAX_PIPS; i++) tr_ui_icon(ui, icon, i < lit ? &bright : &dim);
    tr_ui_end(ui);
}

void tr_ui_progress(tr_ui *ui, float fraction, const tr_style *style) {
    const tr_style look = resolved(ui, style, ui->theme.accent);
    const float height = look.size == TR_TEXT_SMALL ? 10 : 0.8f * ui->theme.text_sizes[look.size];
    tr_element_add(ui, &(tr_element){.skin = TR_SKIN_PROGRESS,
                                     .color = look.color,
                                     .fraction = tr_clamp(fraction, 0, 1),
                                     .least = {6 * height, height},
                                     .grow = true});
}

const char *tr_ui_keep_name(tr_ui *ui, const char *name) {
    return tr_names_text(&ui->images, tr_names_add(&ui->images, name));
}

static void add_likeness(tr_ui *ui, tr_skin skin, const char *prefab, tr_color color, float side) {
    TR_REQUIRE(prefab && side > 0, "a portrait needs a prefab and a size");
    tr_element_add(ui, &(tr_element){.skin = skin,
                                     .image = tr_ui_keep_name(ui, prefab),
                                     .color = color,
                                     .least = {side, side}});
}

void tr_ui_portrait(tr_ui *ui, const char *prefab, tr_color color, float side) {
    add_likeness(ui, TR_SKIN_PORTRAIT, prefab, color, side);
}

void tr_ui_bust(tr_ui *ui, const char *prefab, tr_color color, float side) {
    add_likeness(ui, TR_SKIN_BUST, prefab, color, side);
}

void tr_ui_orb(tr_ui *ui, float fraction, float diameter, const char *text, const tr_style *style) {
    TR_REQUIRE(diameter > 0, "an orb needs a size");
    const tr_style look = resolved(ui, style, ui->theme.accent);
    const tr_element orb = {.skin = TR_SKIN_ORB,
                            .color = look.color,
                            .fraction = tr_clamp(fraction, 0, 1),
                            .least = {diameter, diameter}};
    ui->next_mark = &tr_element_add(ui, &orb)->marks;
    tr_mark_add_caption(ui, (tr_vec2){0.5f, 0.5f}, text, NULL, ui->theme.text_sizes[look.size]);
    ui->next_mark = NULL;
}

void tr_ui_picture(tr_ui *ui, const char *image, float width, float height) {
    TR_REQUIRE(image && *image && width > 0 && height > 0, "a picture needs an image and a size");
    tr_element_add(ui, &(tr_element){.skin = TR_SKIN_PICTURE,
                                     .image = tr_ui_keep_name(ui, image),
                                     .least = {width, height},
                                     .stretch = true});
}

void tr_ui_canvas(tr_ui *ui, float width, float height) {
    TR_REQUIRE(width > 0 && height > 0, "a canvas needs a size");
    const tr_element canvas = {.skin = TR_SKIN_CANVAS, .least = {width, height}};
    ui->next_mark = &tr_element_add(ui, &canvas)->marks;
}

static tr_vec2 on_canvas(tr_vec2 at) {
    return (tr_vec2){tr_clamp(at.x, 0, 1), tr_clamp(at.y, 0, 1)};
}

static void add_mark(tr_ui *ui, const tr_mark *mark) {
    TR_REQUIRE(ui->next_mark, "dots, lines and captions must follow their tr_ui_canvas");
    *ui->next_mark = tr_arena_copy(&ui->arena, mark, 1, sizeof *mark);
    ui->next_mark = &(*ui->next_mark)->next;
}

void tr_ui_line(tr_ui *ui, tr_vec2 from, tr_vec2 to, float thickness, const tr_style *style) {
    add_mark(ui, &(tr_mark){.from = on_canvas(from),
                            .to = on_canvas(to),
                            .thickness = thickness,
                            .color = resolved(ui, style, ui->theme.text).color});
}

void tr_ui_dot(tr_ui *ui, tr_vec2 at, float diameter, const tr_style *style) {
    tr_ui_line(ui, at, at, diameter, style);
}

void tr_ui_patch(tr_ui *ui, tr_vec2 from, tr_vec2 to, const tr_style *style) {
    add_mark(ui, &(tr_mark){.from = on_canvas(from),
                            .to = on_canvas(to),
                            .patch = true,
                            .color = resolved(ui, style, ui->theme.text).color});
}

void tr_ui_stamp(tr_ui *ui, tr_vec2 at, tr_icon icon, float side, float degrees,
                 const tr_style *style) {
    TR_REQUIRE(icon > TR_ICON_NONE && icon < TR_ICON_COUNT, "no such icon");
    add_mark(ui, &(tr_mark){.from = on_canvas(at),
                            .thickness = side,
                            .icon = icon,
                            .degrees = degrees,
                            .color = resolved(ui, style, ui->theme.text).color});
}

static tr_element *loose_text(tr_ui *ui, const char *text, const tr_style *style, float size) {
    tr_element element = text_element(ui, text, style);
    element.text_size = size;
    tr_text_wrap(&element, INFINITY);
    return tr_arena_copy(&ui->arena, &element, 1, sizeof element);
}

const tr_element *tr_badge_create(tr_ui *ui, const char *text) {
    return text ? loose_text(ui, text, &(tr_style){.color = ui->theme.ink}, 14) : NULL;
}

void tr_mark_add_caption(tr_ui *ui, tr_vec2 at, const char *text, const tr_style *style,
                         float size) {
    add_mark(ui, &(tr_mark){.from = on_canvas(at), .caption = loose_text(ui, text, style, size)});
}

void tr_ui_caption(tr_ui *ui, tr_vec2 at, const char *text, const tr_style *style) {
    const tr_text_size size = resolved(ui, style, ui->theme.text).size;
    tr_mark_add_caption(ui, at, text, style, ui->theme.text_sizes[size ? size : TR_TEXT_SMALL]);
}
