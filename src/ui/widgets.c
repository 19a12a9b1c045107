// Declaring what the player can use.
#include "core/require.h"
#include "ui/tree.h"

enum { MAX_ID = 40, MAX_DIGITS = 9 };

static const float disabled_opacity = 0.45f;
static const float groove_padding = 4;

// Heights follow the size of the text.
static float button_height(const tr_ui *ui) { return ui->theme.text_sizes[TR_TEXT_BODY] + 32; }
static float part_height(const tr_ui *ui) { return ui->theme.text_sizes[TR_TEXT_BODY] + 16; }

static tr_control *new_control(tr_ui *ui, const char *id) {
    TR_REQUIRE(id && *id && strlen(id) <= MAX_ID, "an id has 1 to 40 bytes");
    tr_control *control = tr_arena_allocate(&ui->arena, 1, sizeof *control);
    control->id = control->command = tr_arena_text(&ui->arena, id);
    return control;
}

static tr_control *new_range(tr_ui *ui, const char *id, int value, int min, int max) {
    TR_REQUIRE(min <= max, "min must not be above max");
    tr_control *control = new_control(ui, id);
    control->ranged = true;
    control->value = value < min ? min : value > max ? max : value;
    control->min = min;
    control->max = max;
    return control;
}

// A part of the open widget, which sends that widget's command with this value.
static tr_control *new_part(tr_ui *ui, const char *suffix, int value) {
    const tr_control *whole = ui->open->control;
    const tr_control part = {.id = tr_ui_format(ui, "%s.%s", whole->id, suffix),
                             .command = whole->command,
                             .value = value,
                             .part = true};
    return tr_arena_copy(&ui->arena, &part, 1, sizeof part);
}

// Adds the widget with an icon, a text or both in it.
static void add_face(tr_ui *ui, const tr_element *widget, tr_icon icon, const char *text,
                     tr_color color) {
    tr_element *added = tr_element_open(ui, widget);
    if (added->control->disabled) added->opacity *= disabled_opacity;
    const tr_style style = {.color = color};
    if (icon) tr_ui_icon(ui, icon, &style);
    added->text = *text ? tr_element_add_text(ui, text, &style)->text : "";
    tr_ui_end(ui);
}

// Turns the id "level.3" into the command "level" and the value 3.
static void split_number(tr_ui *ui, tr_control *control) {
    const char *dot = strrchr(control->id, '.');
    const size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;
    if (digits == 0 || digits > MAX_DIGITS || dot[1 + digits]) return;
    control->command = tr_ui_format(ui, "%.*s", (int)(dot - control->id), control->id);
    control->value = (int)strtol(dot + 1, NULL, 10);
}

static tr_control *new_button(tr_ui *ui, const char *id, tr_key key, bool primary, bool disabled) {
    tr_control *control = new_control(ui, id);
    split_number(ui, control);
    control->key = key;
    control->primary = primary;
    control->disabled = disabled;
    return control;
}

void tr_ui_button(tr_ui *ui, const char *id, const tr_button_def *def) {
    static const tr_button_def plain;
    if (!def) def = &plain;
    tr_control *control = new_button(ui, id, def->key, def->look == TR_PRIMARY, def->disabled);

    const tr_theme *theme = &ui->theme;
    const char *text = def->text ? def->text : tr_ui_say(ui, id);
    const bool bright = control->primary && !control->disabled;
    const tr_element button = {
        .skin = def->look == TR_QUIET ? TR_SKIN_QUIET : TR_SKIN_BUTTON,
        .color = bright ? theme->accent : theme->button,
        .control = control,
        .gap = 8,
        .padding = {*text ? 22 : 0, 8},
        .least = {button_height(ui), button_height(ui)},
        .stretch = *text != '\0',
    };
    add_face(ui, &button, def->icon, text, bright ? theme->ink : theme->text);
}

void tr_ui_card(tr_ui *ui, const char *id, const tr_card_def *def) {
    static const tr_card_def plain;
    if (!def) def = &plain;
    const tr_theme *theme = &ui->theme;
    const tr_vec2 padding = {theme->spacing, 1.2f * theme->spacing};
    tr_element *card = tr_box_open(ui, &def->box, TR_SKIN_CARD, 1, padding);
    card->control = new_button(ui, id, def->key, def->primary, def->disabled);
    card->text = "";
    if (!def->box.gap) card->gap /= 2;
    if (!(def->box.color.a > 0)) card->color = tr_color_mix(theme->panel, theme->button, 0.4f);
    if (def->disabled) card->opacity *= disabled_opacity;
}

static tr_element *open_groove(tr_ui *ui, tr_control *control) {
    return tr_element_open(ui, &(tr_element){.skin = TR_SKIN_GROOVE,
                                             .control = control,
                                             .text = "",
                                             .gap = groove_padding,
                                             .padding = {groove_padding, groove_padding},
                                             .stretch = true});
}

void tr_ui_choice(tr_ui *ui, const char *id, int chosen, const char *const *texts, size_t count) {
    TR_REQUIRE(count >= 1 && count <= 100, "a choice has 1 to 100 texts");
    tr_element *groove = open_groove(ui, new_range(ui, id, chosen, 0, (int)count - 1));
    for (int i = 0; i < (int)count; i++) {
        const tr_element segment = {
            .skin = i == chosen ? TR_SKIN_CHOSEN : TR_SKIN_QUIET,
            .color = i == chosen ? ui->theme.text : ui->theme.button,
            .control = new_part(ui, tr_ui_format(ui, "%d", i), i),
            .padding = {16, 4},
            .least = {part_height(ui), part_height(ui)},
            .grow = true,
        };
        add_face(ui, &segment, TR_ICON_NONE, texts[i],
                 i == chosen ? ui->theme.ink : ui->theme.muted);
        if (i == chosen) groove->text = groove->last->text;
    }
    tr_ui_end(ui);
}

static void add_step(tr_ui *ui, const char *suffix, tr_icon icon, int step, int limit) {
    const int value = ui->open->control->value;
    tr_control *control = new_part(ui, suffix, value == limit ? value : value + step);
    control->disabled = value == limit;
    const tr_element button = {.skin = TR_SKIN_CHOSEN,
                               .color = ui->theme.button,
                               .control = control,
                               .least = {part_height(ui) + 6, part_height(ui)}};
    add_face(ui, &button, icon, "", ui->theme.text);
}

void tr_ui_stepper(tr_ui *ui, const char *id, int value, int min, int max) {
    tr_element *groove = open_groove(ui, new_range(ui, id, value, min, max));
    add_step(ui, "less", TR_ICON_MINUS, -1, min);
    tr_element *number = tr_element_add_text(ui, tr_ui_format(ui, "%d", value), NULL);
    number->least.x = 2.5f * number->text_size; // so that the buttons stay put as it changes
    number->grow = true;
    groove->text = number->text;
    add_step(ui, "more", TR_ICON_PLUS, 1, max);
    tr_ui_end(ui);
}

void tr_ui_slider(tr_ui *ui, const char *id, int value, int min, int max) {
    tr_control *control = new_range(ui, id, value, min, max);
    const double range = (double)max - min;
    const tr_element slider = {
        .skin = TR_SKIN_SLIDER,
        .color = ui->theme.accent,
        .control = control,
        .text = tr_ui_format(ui, "%d", control->value),
        .fraction = range > 0 ? (float)(((double)control->value - min) / range) : 0,
        .least = {200, 34},
        .grow = true,
    };
    tr_element_add(ui, &slider);
}

void tr_ui_toggle(tr_ui *ui, const char *id, bool on) {
    tr_element_add(ui, &(tr_element){.skin = TR_SKIN_TOGGLE,
                                     .color = ui->theme.accent,
                                     .control = new_range(ui, id, on, 0, 1),
                                     .text = on ? "1" : "0",
                                     .least = {66, 36}});
}
