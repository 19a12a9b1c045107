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
                     tr_style style) {
    tr_element *added = tr_element_open(ui, widget);
    if (added->control->disabled) added->opacity *= disabled_opacity;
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
    const bool bright = (control->primary || def->look == TR_CURRENT) && !control->disabled;
    const bool small = def->small || def->look == TR_TAG;
    const float height = small ? theme->text_sizes[TR_TEXT_SMALL] + 23 : button_height(ui);
    tr_element button = {
        .skin = def->look == TR_QUIET ? TR_SKIN_QUIET : TR_SKIN_BUTTON,
        .color = bright ? theme->accent : theme->button,
        .control = control,
        .gap = small ? 5 : 8,
        .padding = {*text ? (small ? 12 : 22) : 0, 8},
        .least = {height, height},
        .stretch = *text != '\0',
    };
    if (def->look == TR_TAG)
        button = (tr_element){.skin = TR_SKIN_TAG, .control = control, .gap = 4, .padding = {8, 2}};
    button.badge = tr_badge_create(ui, def->badge);
    const tr_color plain_color = bright ? theme->ink : theme->text;
    add_face(ui, &button, def->icon, text,
             (tr_style){.size = small && *text ? TR_TEXT_SMALL : TR_TEXT_BODY,
                        .color = def->color.a > 0 ? def->color : plain_color});
}

void tr_ui_card(tr_ui *ui, const char *id, const tr_card_def *def) {
    static const tr_card_def plain;
    if (!def) def = &plain;
    const tr_theme *theme = &ui->theme;
    const tr_vec2 padding = {theme->spacing, 1.2f * theme->spacing};
    tr_element *card = tr_box_open(ui, &def->box, TR_SKIN_CARD, 1, padding);
    card->control = new_button(ui, id, def->key, def->primary, def->disabled);
    card->text = "";
    ui->last_widget = card;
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
                 (tr_style){.color = i == chosen ? ui->theme.ink : ui->theme.muted});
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
    add_face(ui, &button, icon, "", (tr_style){0});
}

static void add_stepper(tr_ui *ui, tr_control *control, const char *text) {
    tr_element *groove = open_groove(ui, control);
    groove->stretch = !control->pager;
    add_step(ui, "less", control->pager ? TR_ICON_LEFT : TR_ICON_MINUS, -1, control->min);
    tr_element *number = tr_element_add_text(ui, text, NULL);
    // So that the buttons stay put as it changes.
    number->least.x = (control->pager ? 3.5f : 2.5f) * number->text_size;
    number->grow = true;
    groove->text = number->text;
    add_step(ui, "more", control->pager ? TR_ICON_RIGHT : TR_ICON_PLUS, 1, control->max);
    tr_ui_end(ui);
}

void tr_ui_stepper(tr_ui *ui, const char *id, int value, int min, int max) {
    add_stepper(ui, new_range(ui, id, value, min, max), tr_ui_format(ui, "%d", value));
}

void tr_ui_pager(tr_ui *ui, const char *id, int page, int page_count) {
    if (page_count <= 1) return;
    tr_control *control = new_range(ui, id, page, 0, page_count - 1);
    control->pager = true;
    add_stepper(ui, control, tr_ui_format(ui, "%d / %d", control->value + 1, page_count));
}

static void add_corner(tr_ui *ui, const char *text, tr_vec2 at, tr_tone tone) {
    const tr_style style = {.tone = tone, .align = at.x < 0.5f ? TR_ALIGN_START : TR_ALIGN_END};
    if (text) tr_mark_add_caption(ui, at, text, &style, 0.9f * ui->theme.text_sizes[TR_TEXT_SMALL]);
}

void tr_ui_slot(tr_ui *ui, const char *id, const tr_ui_slot_def *def) {
    static const tr_ui_slot_def plain;
    if (!def) def = &plain;
    TR_REQUIRE(def->number >= 0 && def->number <= TR_MAX_SLOT_NUMBER, "no such slot number");
    TR_REQUIRE((unsigned)def->icon < TR_ICON_COUNT, "no such icon");
    tr_ui_slot_def kept = *def;
    kept.name = kept.key = kept.note = kept.amount = kept.badge = NULL;
    if (def->prefab) kept.prefab = tr_ui_keep_name(ui, def->prefab);
    const float side = def->side > 0 ? def->side : 52;
    const tr_element slot = {.skin = TR_SKIN_SLOT,
                             .control = new_button(ui, id, TR_KEY_NONE, false, false),
                             .text = tr_arena_text(&ui->arena, def->name ? def->name : ""),
                             .slot = tr_arena_copy(&ui->arena, &kept, 1, sizeof kept),
                             .badge = tr_badge_create(ui, def->badge),
                             .least = {side, side}};
    ui->next_mark = &tr_element_add(ui, &slot)->marks;
    if (def->key) tr_ui_dot(ui, (tr_vec2){0.17f, 0.19f}, 19, &(tr_style){.color = ui->theme.ink});
    add_corner(ui, def->key, (tr_vec2){0.1f, 0.19f}, TR_ACCENT);
    add_corner(ui, def->note, (tr_vec2){0.1f, 0.8f}, TR_MUTED);
    add_corner(ui, def->amount, (tr_vec2){0.91f, 0.8f}, TR_PLAIN);
    ui->next_mark = NULL;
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

void tr_ui_entry(tr_ui *ui, const char *id, bool chosen, float height) {
    tr_element_open(
        ui, &(tr_element){.skin = chosen ? TR_SKIN_CHOSEN : TR_SKIN_QUIET,
                          .color = chosen ? tr_color_mix(ui->theme.ink, ui->theme.accent, 0.22f)
                                          : ui->theme.button,
                          .control = new_button(ui, id, TR_KEY_NONE, false, false),
                          .text = "",
                          .gap = 6,
                          .padding = {4, 0},
                          .least.y = height,
                          .stretch = true});
}
