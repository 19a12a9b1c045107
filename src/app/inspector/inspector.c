// Opening and closing the inspector, and what it does to ticks and frames.
#include "app/inspector/inspection.h"

#include "app/director.h"
#include "platform/host.h"

static const tr_theme theme = {
    .panel = TR_RGB(0x1c2230),
    .button = TR_RGB(0x434f69),
    .ink = TR_RGB(0x0d1017),
    .muted = TR_RGB(0x9ba7c0),
    .radius = 12,
    .spacing = 10,
    .text_sizes = {15, 15, 19, 19},
};

void tr_inspector_close(tr_inspector *inspector) {
    tr_inspection *self = inspector->open;
    if (!self) return;
    tr_ui_destroy(self->ui);
    tr_strings_destroy(self->strings);
    tr_map_free(&self->unfolded);
    free(self->rows.items);
    free(self->marks.items);
    free(self);
    inspector->open = NULL;
}

void tr_inspector_look(tr_inspector *inspector, const tr_outlook *outlook) {
    inspector->outlook = *outlook;
    tr_inspection *self = inspector->open;
    if (!self) return;
    self->outlook = *outlook;
    self->world = tr_director_shown(outlook->director)->world;
    if (tr_node_id(self->world, self->selected) != self->selected_id) self->selected = (tr_node){0};
    tr_ui_begin_frame(self->ui, &(tr_ui_frame){.view = outlook->view,
                                               .strings = {self->strings},
                                               .language = outlook->language,
                                               .theme = &theme,
                                               .settled = true});
    tr_inspection_declare(self);
    tr_ui_end_frame(self->ui);
}

tr_ui *tr_inspector_ui(const tr_inspector *inspector) {
    return inspector->open ? inspector->open->ui : NULL;
}

bool tr_inspector_paused(const tr_inspector *inspector) {
    return inspector->open && inspector->open->paused;
}

bool tr_inspector_lets_tick(tr_inspector *inspector) {
    if (!tr_inspector_paused(inspector)) return true;
    if (inspector->open->steps == 0) return false;
    inspector->open->steps--;
    return true;
}

// The selected node is highlighted for the length of the call alone.
static bool draw_with_highlight(const tr_inspection *self, tr_renderer *renderer,
                                const tr_frame *frame, tr_error *error) {
    if (!self->selected.slot) return tr_renderer_draw(renderer, frame, error);
    const tr_look own = self->world->nodes.looks[self->selected.slot];
    tr_node_set_highlight(self->world, self->selected, 1);
    tr_node_set_silhouette(self->world, self->selected, (tr_color)TR_RGBA(0xffc145, 0.6f));
    const bool drawn = tr_renderer_draw(renderer, frame, error);
    self->world->nodes.looks[self->selected.slot] = own;
    return drawn;
}

// The marks go under the game's interface, and the panels over it.
bool tr_inspector_draw(tr_inspector *inspector, tr_renderer *renderer, tr_frame frame,
                       tr_error *error) {
    tr_inspection *self = inspector->open;
    if (!self) return tr_renderer_draw(renderer, &frame, error);
    tr_draw_marks(self);
    for (size_t i = 0; i < frame.ui->count; i++) TR_PUSH(self->marks, frame.ui->quads[i]);
    const tr_draw_list marked = {self->marks.items, self->marks.count, frame.ui->atlas,
                                 frame.ui->may_lag};
    const tr_draw_list panels = tr_ui_draw(self->ui);
    frame.ui = &marked;
    frame.tools = &panels;
    const double began = tr_inspector_clock(inspector);
    const bool drawn = draw_with_highlight(self, renderer, &frame, error);
    tr_inspector_spend(inspector, TR_PART_DRAWING, began);
    self->stats = tr_renderer_stats(renderer);
    return drawn;
}

static tr_frame_time *frame_in_progress(tr_inspection *self) {
    return &self->frames[self->frame_count % TR_GRAPHED_FRAMES];
}

double tr_inspector_clock(const tr_inspector *inspector) {
    return inspector->open ? tr_host_seconds() : 0;
}

void tr_inspector_spend(tr_inspector *inspector, tr_frame_part part, double since) {
    if (inspector->open)
        frame_in_progress(inspector->open)->parts[part] +=
            (float)(1000 * (tr_host_seconds() - since));
}

void tr_inspector_next_frame(tr_inspector *inspector, double seconds) {
    tr_inspection *self = inspector->open;
    if (!self) return;
    frame_in_progress(self)->whole = (float)(1000 * seconds);
    self->frame_count++;
    *frame_in_progress(self) = (tr_frame_time){0};
}
