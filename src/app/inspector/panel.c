// The inspector's main panel: its buttons, its tabs, and the list that scrolls.
#include "app/inspector/inspection.h"

#include "app/director.h"

static const float row_height = 25, bar_width = 8;
static const tr_style muted = {.tone = TR_MUTED};

// What a tab lists.
typedef struct listing {
    void (*gather)(tr_inspection *self);
    void (*declare_row)(const tr_inspection *self, int index);
    const char *counted; // the key of the line under it
} listing;

static const listing listings[] = {
    [TR_TAB_NODES] = {tr_list_nodes, tr_declare_node_row, "node_count"},
    [TR_TAB_ACTIONS] = {tr_list_runs, tr_declare_run_row, "run_count"},
    [TR_TAB_POOLS] = {tr_list_pools, tr_declare_pool_row, "pool_count"},
};

// A character of three bytes or more is about twice as wide as a letter.
const char *tr_cut_text(tr_ui *ui, const char *text, int letters) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        letters -= *byte >= 0xe0 ? 2 : (*byte & 0xc0) != 0x80;
        if (letters < 0 || *byte == '\n')
            return tr_ui_format(ui, "%.*s…", (int)((const char *)byte - text), text);
    }
    return text;
}

void tr_ui_fact(tr_ui *ui, const char *key, const char *value) {
    tr_ui_label(ui, tr_ui_say(ui, key), &muted);
    tr_ui_label(ui, value, NULL);
}

void tr_open_listed(const tr_inspection *self, int index) {
    const tr_node node = self->rows.items[index].node;
    tr_ui_entry(self->ui, tr_ui_format(self->ui, "inspector.row.%d", index - self->scroll),
                node.slot && tr_node_is(node, self->selected), row_height);
}

static void settle_scroll(tr_inspection *self) {
    for (int i = 0; self->revealing && i < (int)self->rows.count; i++) {
        if (!self->selected.slot || !tr_node_is(self->rows.items[i].node, self->selected)) continue;
        if (i < self->scroll || i >= self->scroll + TR_LIST_ROWS)
            self->scroll = i - TR_LIST_ROWS / 2;
        break;
    }
    self->revealing = false;
    const int last = (int)self->rows.count - TR_LIST_ROWS;
    if (self->scroll > last) self->scroll = last;
    if (self->scroll < 0) self->scroll = 0;
}

static void scroll_bar(const tr_inspection *self) {
    const float count = (float)self->rows.count, length = tr_max(TR_LIST_ROWS / count, 0.06f);
    const float top = (float)self->scroll / (count - TR_LIST_ROWS) * (1 - length);
    tr_ui_entry(self->ui, TR_SCROLL_BAR, false, 0);
    tr_ui_canvas(self->ui, bar_width, TR_LIST_ROWS * row_height);
    tr_ui_patch(self->ui, (tr_vec2){0.35f, 0}, (tr_vec2){0.65f, 1},
                &(tr_style){.color = TR_RGB(0x323b50)});
    tr_ui_patch(self->ui, (tr_vec2){0, top}, (tr_vec2){1, top + length}, &muted);
    tr_ui_end(self->ui);
}

// Only the rows in sight are declared.
static void list(tr_inspection *self, const listing *kind) {
    tr_ui *ui = self->ui;
    self->rows.count = 0;
    kind->gather(self);
    settle_scroll(self);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE});
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .grow = true});
    for (int i = self->scroll; i < (int)self->rows.count && i < self->scroll + TR_LIST_ROWS; i++)
        kind->declare_row(self, i);
    tr_ui_end(ui);
    if (self->rows.count > TR_LIST_ROWS) scroll_bar(self);
    tr_ui_end(ui);
    const size_t count = self->tab == TR_TAB_NODES ? tr_node_count(self->world) : self->rows.count;
    tr_ui_label(ui, TR_SAY(ui, kind->counted, {"n", .number = (double)count}), &muted);
}

static void switch_button(tr_ui *ui, const char *name, tr_key key, bool on) {
    const char *text = tr_ui_say(ui, name);
    tr_ui_column(ui, &(tr_box){.grow = true});
    tr_ui_button(ui, tr_ui_format(ui, "inspector.%s", name),
                 &(tr_button_def){tr_ui_format(ui, "%s F%d", text, (int)key - TR_KEY_F1 + 1),
                                  .look = on ? TR_CURRENT : TR_NORMAL, .key = key, .small = true});
    tr_ui_end(ui);
}

static void heading(const tr_inspection *self) {
    tr_ui *ui = self->ui;
    tr_ui_row(ui, NULL);
    tr_ui_title(ui, tr_ui_say(ui, "title"));
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui,
                TR_SAY(ui, "tick_number", {"n", .number = (double)self->outlook.director->ticks}),
                self->paused ? &(tr_style){.tone = TR_ACCENT} : &muted);
    tr_ui_button(ui, "inspector.close",
                 &(tr_button_def){"", TR_ICON_CLOSE, TR_QUIET, TR_KEY_F3, .small = true});
    tr_ui_end(ui);
}

static void switches(const tr_inspection *self) {
    tr_ui *ui = self->ui;
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    switch_button(ui, "pick", TR_KEY_F4, tr_is_picking(self));
    switch_button(ui, "pause", TR_KEY_F6, self->paused);
    switch_button(ui, "step", TR_KEY_F7, false);
    tr_ui_end(ui);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    switch_button(ui, "colliders", TR_KEY_F8, self->colliders);
    switch_button(ui, "paths", TR_KEY_F9, self->paths);
    tr_ui_end(ui);
}

void tr_inspection_declare(tr_inspection *self) {
    tr_ui *ui = self->ui;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_TOP_LEFT,
                              .width = TR_PANEL_WIDTH,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL});
    heading(self);
    switches(self);
    TR_UI_CHOICE(ui, "inspector.tab", (int)self->tab, tr_ui_say(ui, "nodes"),
                 tr_ui_say(ui, "actions"), tr_ui_say(ui, "pools"), tr_ui_say(ui, "frames"));
    if (self->tab == TR_TAB_FRAMES)
        tr_declare_frames(self);
    else
        list(self, &listings[self->tab]);
    tr_ui_end(ui);
    if (self->selected.slot) tr_declare_properties(self);
}
