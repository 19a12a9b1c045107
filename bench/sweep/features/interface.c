// Whole frames of the interface at 1280 by 720: declared, laid out, pointed at and turned into
// quads.
#include "sweep/sweep.h"
#include "ui/popup.h"
#include "ui/ui.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGE = 12 };

typedef struct screen {
    tr_ui *ui;
    tr_world *world;
    tr_language language;
    char *text;
    bool settled; // it does not ease in, and so puts off no glyph
    uint32_t count, step;
} screen;

static void *blank(uint32_t count) {
    screen *self = bench_allocate(1, sizeof *self);
    tr_error error;
    *self = (screen){tr_ui_create(&error), tr_world_create(NULL), .count = count};
    tr_camera_cut(self->world, &(tr_camera){.position = {0, 20, 20}});
    return self;
}

static void close_screen(void *state) {
    screen *self = state;
    tr_ui_destroy(self->ui);
    tr_world_destroy(self->world);
    free(self->text);
    free(self);
}

static double show(screen *self, void (*declare)(const screen *, tr_ui *)) {
    const tr_camera camera = tr_camera_get(self->world);
    tr_ui_begin_frame(self->ui, &(tr_ui_frame){.view = tr_view_of(&camera, 1280, 720),
                                               .language = self->language,
                                               .dt = 1.0f / 60,
                                               .settled = self->settled});
    declare(self, self->ui);
    tr_ui_end_frame(self->ui);
    tr_ui_pointer_move(self->ui, (tr_vec2){640, (float)(self->step++ % 720)});
    return (double)tr_ui_draw(self->ui).count;
}

static void *english(uint32_t letters) {
    screen *self = blank(letters);
    self->text = bench_allocate(letters + 1, 1);
    for (uint32_t i = 0; i < letters; i++)
        self->text[i] = " etaoin shrdlu etaoin cmfwyp, vbgk."[(int)(bench_noise(i, 0) * 35)];
    return self;
}

// Characters are drawn from so many different ones.
static screen *in_chinese(uint32_t letters, uint32_t variety) {
    screen *self = blank(letters);
    self->language = TR_CHINESE;
    char *next = self->text = bench_allocate(letters + 1, 3);
    for (uint32_t i = 0; i < letters; i++) {
        const uint32_t code = i % 12 == 11 ? 0xff0c : 0x4e00 + i * 7919 % variety * 7;
        *next++ = (char)(0xe0 | code >> 12);
        *next++ = (char)(0x80 | (code >> 6 & 63));
        *next++ = (char)(0x80 | (code & 63));
    }
    return self;
}

static void *chinese(uint32_t letters) { return in_chinese(letters, 800); }

static void *unseen(uint32_t letters) {
    screen *self = in_chinese(letters, letters);
    self->settled = true;
    return self;
}

static void paragraph(const screen *self, tr_ui *ui) {
    tr_ui_panel(ui, NULL);
    tr_ui_label(ui, self->text, &(tr_style){.size = TR_TEXT_SMALL});
    tr_ui_end(ui);
}

static void float_labels(const screen *self, tr_ui *ui, bool apart) {
    for (uint32_t i = 0; i < self->count; i++) {
        const tr_vec3 point = tr_mul(bench_point(i, 0, 24), tr_v3(1, 0, 1));
        tr_ui_column(ui, &(tr_box){.point = &point, .anchor = TR_TOP, .apart = apart});
        tr_ui_text(ui, "Goblin %u", (i + self->step / 60) % 1000);
        tr_ui_end(ui);
    }
}

static void labels(const screen *self, tr_ui *ui) { float_labels(self, ui, false); }
static void labels_apart(const screen *self, tr_ui *ui) { float_labels(self, ui, true); }

static void list_rows(tr_ui *ui, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) {
        tr_ui_row(ui, NULL);
        tr_ui_icon(ui, TR_ICON_SWORD, NULL);
        tr_ui_text(ui, "Sword of the %uth king", i);
        tr_ui_spacer(ui, TR_SPACE_SMALL);
        tr_ui_button(ui, tr_ui_format(ui, "buy.%u", i), &(tr_button_def){"Buy", .small = true});
        tr_ui_end(ui);
    }
}

static void long_list(const screen *self, tr_ui *ui) {
    tr_ui_panel(ui, NULL);
    list_rows(ui, 0, self->count);
    tr_ui_end(ui);
}

// It moves on by a row in every frame.
static void scrolling_list(const screen *self, tr_ui *ui) {
    const uint32_t first = self->step % self->count;
    tr_ui_panel(ui, NULL);
    list_rows(ui, first, PAGE);
    tr_ui_pager(ui, "page", (int)first, (int)self->count);
    tr_ui_end(ui);
}

static void widgets(const screen *self, tr_ui *ui) {
    tr_ui_grid(ui, 10, NULL);
    for (uint32_t i = 0; i < self->count; i++) {
        const char *id = tr_ui_format(ui, "widget%u", i);
        switch (i % 5) {
        case 0: tr_ui_button(ui, id, &(tr_button_def){"Play", .icon = TR_ICON_PLAY}); break;
        case 1: tr_ui_slider(ui, id, (int)(self->step % 100), 0, 100); break;
        case 2: tr_ui_toggle(ui, id, i % 2); break;
        case 3: tr_ui_stepper(ui, id, 5, 0, 9); break;
        default: tr_ui_slot(ui, id, &(tr_ui_slot_def){.icon = TR_ICON_COIN, .amount = "12"});
        }
    }
    tr_ui_end(ui);
}

// Rows and columns in turn, halving the leaves at each level.
static void nest(tr_ui *ui, uint32_t leaves, bool across) {
    (across ? tr_ui_row : tr_ui_column)(ui, NULL);
    if (leaves == 1) tr_ui_progress(ui, 0.5f, NULL);
    if (leaves > 1) nest(ui, leaves / 2, !across);
    if (leaves > 1) nest(ui, leaves - leaves / 2, !across);
    tr_ui_end(ui);
}

static void nested(const screen *self, tr_ui *ui) { nest(ui, self->count, false); }

static void popups(const screen *self, tr_ui *ui) {
    for (uint32_t i = 0; i < self->count; i++)
        tr_popup(self->world, bench_point(i, 0, 10), &(tr_popup_def){.number = (int)i + 1});
    tr_world_tick(self->world);
    tr_popups_declare(self->world, ui);
}

#define SHOW(declare) \
    static double show_##declare(void *state) { return show(state, declare); }
SHOW(paragraph)
SHOW(labels)
SHOW(labels_apart)
SHOW(long_list)
SHOW(scrolling_list)
SHOW(widgets)
SHOW(nested)
SHOW(popups)

#define ROW(name, item, usual, prepare, declare, fresh) \
    { "ui-" name, item, usual, prepare, show_##declare, close_screen, .used_up = (fresh) }

const sweep_feature sweep_interface[] = {
    ROW("text-english", "letters", 1000, english, paragraph, false),
    ROW("text-chinese", "letters", 500, chinese, paragraph, false),
    ROW("text-new-glyphs", "glyphs", 100, unseen, paragraph, true),
    ROW("labels", "labels", 100, blank, labels, false),
    ROW("labels-apart", "labels", 50, blank, labels_apart, false),
    ROW("list-long", "rows", 50, blank, long_list, false),
    ROW("list-scrolling", "rows", 1000, blank, scrolling_list, false),
    ROW("widgets", "widgets", 100, blank, widgets, false),
    ROW("nested", "leaves", 200, blank, nested, false),
    ROW("popups", "popups", 10, blank, popups, false),
    {0}};
