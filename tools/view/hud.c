// The viewer's lists and figures.
#include "viewer.h"

static const tr_style muted = {TR_TEXT_SMALL, .tone = TR_MUTED};

// The viewer has no content folder of its own to keep a string table in.
static const char *say(const tr_ui *ui, const char *english, const char *chinese) {
    return tr_ui_language(ui) == TR_CHINESE ? chinese : english;
}

static const char *metres(tr_ui *ui, float length) {
    return tr_ui_format(ui, fabsf(length) < 1000 ? "%.3g" : "%.0f", (double)length);
}

static void open_list(tr_ui *ui, tr_anchor anchor, const char *heading, int count) {
    tr_ui_panel(ui, &(tr_box){.anchor = anchor,
                              .width = 210,
                              .max_width = 240,
                              .gap = TR_SPACE_SMALL,
                              .padding = TR_SPACE_MEDIUM});
    tr_ui_label(ui, tr_ui_format(ui, "%s · %d", heading, count), &muted);
}

static void list_item(tr_ui *ui, const char *id, int index, const char *text, bool chosen) {
    tr_ui_button(ui, tr_ui_format(ui, "%s.%d", id, index),
                 &(tr_button_def){text, .look = chosen ? TR_CURRENT : TR_QUIET, .small = true});
}

static int pages_for(int count) { return (count + VIEW_PAGE - 1) / VIEW_PAGE; }

static void list_subjects(tr_ui *ui, const viewer *self) {
    const int count = (int)self->data->subject_count, first = self->subject_page * VIEW_PAGE;
    open_list(ui, TR_TOP_LEFT, say(ui, "Prefabs", "预制体"), count);
    for (int i = first; i < count && i < first + VIEW_PAGE; i++)
        list_item(ui, "prefab", i, self->data->subjects[i], i == self->subject);
    tr_ui_pager(ui, "prefabs", self->subject_page, pages_for(count));
    tr_ui_end(ui);
}

// Item 0 is the rest pose.
static void list_clips(tr_ui *ui, const viewer *self) {
    const int first = self->clip_page * VIEW_PAGE;
    open_list(ui, TR_TOP_RIGHT, say(ui, "Clips", "动作"), self->clip_count);
    for (int i = first; i <= self->clip_count && i < first + VIEW_PAGE; i++)
        list_item(ui, "clip", i, i ? self->clips[i - 1] : say(ui, "At rest", "静止"),
                  i == self->clip + 1);
    tr_ui_pager(ui, "clips", self->clip_page, pages_for(self->clip_count + 1));
    tr_ui_end(ui);
}

static void figure(tr_ui *ui, const char *caption, const char *value) {
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
    tr_ui_label(ui, value, NULL);
    tr_ui_label(ui, caption, &muted);
    tr_ui_end(ui);
}

static void figures(tr_ui *ui, const viewer *self) {
    const tr_measure *measure = &self->stage.measure;
    const tr_vec3 size = tr_sub(measure->max, measure->min);
    const char *unit = say(ui, "m", "米");
    tr_ui_strip(ui, &(tr_box){.anchor = TR_BOTTOM, .gap = TR_SPACE_HUGE});
    figure(ui, say(ui, "Width × height × depth", "宽 × 高 × 深"),
           tr_ui_format(ui, "%s × %s × %s %s", metres(ui, size.x), metres(ui, size.y),
                        metres(ui, size.z), unit));
    figure(ui, say(ui, "Triangles", "三角形"), tr_ui_format(ui, "%zu", measure->triangles));
    figure(ui, say(ui, "Nodes", "节点"), tr_ui_format(ui, "%zu", measure->nodes));
    figure(ui, say(ui, "A square", "每格"),
           tr_ui_format(ui, "%s %s", metres(ui, self->stage.cell), unit));
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_button(ui, "turn",
                 &(tr_button_def){"", self->orbit.turning ? TR_ICON_PAUSE : TR_ICON_PLAY,
                                  .key = TR_KEY_SPACE, .small = true});
    tr_ui_button(ui, "reset", &(tr_button_def){"", TR_ICON_RESTART, .key = 'r', .small = true});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

// The distance to the grid's rim, at the nearer end of each axis.
static void mark_scale(tr_ui *ui, const view_stage *stage) {
    static const tr_color colors[] = {TR_RGB(0xffb0a6), TR_RGB(0xaed0ff)};
    const tr_vec3 eye = tr_ui_view(ui)->eye;
    for (int is_z = 0; is_z < 2; is_z++) {
        const float reach = copysignf((float)stage->cells * stage->cell, is_z ? eye.z : eye.x);
        const tr_vec3 at = tr_scale(tr_v3(is_z ? 0 : reach, 0, is_z ? reach : 0), stage->scale);
        tr_ui_column(ui, &(tr_box){.point = &at});
        tr_ui_label(
            ui,
            tr_ui_format(ui, "%s = %s %s", is_z ? "z" : "x", metres(ui, reach), say(ui, "m", "米")),
            &(tr_style){TR_TEXT_SMALL, .color = colors[is_z]});
        tr_ui_end(ui);
    }
}

void view_hud(tr_ui *ui, const void *state) {
    const viewer *self = state;
    mark_scale(ui, &self->stage);
    tr_ui_column(ui, &(tr_box){.anchor = TR_TOP, .max_width = 460, .gap = TR_SPACE_NONE});
    tr_ui_title(ui, self->data->subjects[self->subject]);
    if (!self->options->still)
        tr_ui_label(ui, say(ui, "Drag to turn, and scroll to zoom", "拖动旋转，滚轮缩放"), &muted);
    tr_ui_end(ui);
    if (self->data->subject_count > 1) list_subjects(ui, self);
    if (self->clip_count > 0) list_clips(ui, self);
    figures(ui, self);
}
