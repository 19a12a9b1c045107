// The tabs of figures: pools, and the time that frames take.
#include "app/inspector/inspection.h"

#include "scene/pool.h"

enum { AVERAGED_FRAMES = 30 };

static const tr_style muted = {.tone = TR_MUTED};
static const struct {
    const char *key;
    tr_style style;
} parts[TR_PART_COUNT] = {
    {"tick", {.color = TR_RGB(0x74e094)}},
    {"interface", {.color = TR_RGB(0xffc145)}},
    {"drawing", {.color = TR_RGB(0x6cb4ff)}},
};

void tr_list_pools(tr_inspection *self) {
    for (uint32_t number = 1; number <= tr_pool_count(self->world); number++)
        TR_PUSH(self->rows,
                (tr_listed){tr_pool_facts_of(self->world, (tr_pool){number}).newest, number});
}

void tr_declare_pool_row(const tr_inspection *self, int index) {
    tr_ui *ui = self->ui;
    const tr_pool pool = {self->rows.items[index].number};
    const tr_pool_facts facts = tr_pool_facts_of(self->world, pool);
    const int active = tr_pool_active(self->world, pool);
    const int created = tr_pool_created(self->world, pool), room = facts.cap ? facts.cap : created;
    tr_open_listed(self, index);
    tr_ui_label(ui,
                *facts.name ? tr_cut_text(ui, facts.name, 14)
                            : TR_SAY(ui, "pool_number", {"n", .number = pool.number}),
                NULL);
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui,
                tr_ui_format(ui, "%d / %d%s", active, created,
                             facts.cap ? tr_ui_format(ui, " / %d", facts.cap) : ""),
                &muted);
    tr_ui_column(ui, &(tr_box){.width = 60});
    tr_ui_progress(ui, room ? (float)active / (float)room : 0,
                   &(tr_style){TR_TEXT_SMALL, .tone = active == facts.cap ? TR_BAD : TR_GOOD});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

// 1 is the last that ended.
static const tr_frame_time *frame_at(const tr_inspection *self, int age) {
    const uint64_t number = self->frame_count + TR_GRAPHED_FRAMES - (uint64_t)age;
    return &self->frames[number % TR_GRAPHED_FRAMES];
}

static float work_in(const tr_frame_time *frame) {
    return frame->parts[TR_PART_TICK] + frame->parts[TR_PART_INTERFACE] +
           frame->parts[TR_PART_DRAWING];
}

// Milliseconds at the top of the graph: a frame at 60 a second, doubled or halved to fit.
static float ceiling_of(const tr_inspection *self) {
    float most = 0, ceiling = 1000.0f / 60 / 16;
    for (int age = 1; age < TR_GRAPHED_FRAMES; age++)
        most = tr_max(most, tr_max(work_in(frame_at(self, age)), frame_at(self, age)->whole));
    while (ceiling < most && ceiling < 100) ceiling *= 2;
    return ceiling;
}

static void graph(const tr_inspection *self) {
    static const tr_style back = {.color = TR_RGB(0x0d1017)}, rest = {.color = TR_RGB(0x323b50)};
    tr_ui *ui = self->ui;
    const float ceiling = ceiling_of(self), width = 1.0f / (TR_GRAPHED_FRAMES - 1);
    tr_ui_canvas(ui, TR_PANEL_WIDTH - 20, 130);
    tr_ui_patch(ui, (tr_vec2){0, 0}, (tr_vec2){1, 1}, &back);
    for (int age = 1; age < TR_GRAPHED_FRAMES; age++) {
        const tr_frame_time *frame = frame_at(self, age);
        const float left = 1 - (float)age * width;
        tr_ui_patch(ui, (tr_vec2){left, 1 - frame->whole / ceiling}, (tr_vec2){left + width, 1},
                    &rest);
        float bottom = 1;
        for (int part = 0; part < TR_PART_COUNT; part++) {
            const float top = bottom - frame->parts[part] / ceiling;
            tr_ui_patch(ui, (tr_vec2){left, top}, (tr_vec2){left + width, bottom},
                        &parts[part].style);
            bottom = top;
        }
    }
    tr_ui_line(ui, (tr_vec2){0, 0.5f}, (tr_vec2){1, 0.5f}, 1, &muted);
    for (int half = 0; half < 2; half++)
        tr_ui_caption(ui, (tr_vec2){0.02f, 0.09f + 0.5f * (float)half},
                      TR_SAY(ui, "ms", {"n", .number = ceiling / (1 + (float)half), .decimals = 1}),
                      &(tr_style){.align = TR_ALIGN_START});
}

static tr_frame_time average_of(const tr_inspection *self) {
    const int count = (int)tr_min((float)self->frame_count, AVERAGED_FRAMES);
    tr_frame_time average = {0};
    for (int age = 1; age <= count; age++) {
        average.whole += frame_at(self, age)->whole / (float)count;
        for (int part = 0; part < TR_PART_COUNT; part++)
            average.parts[part] += frame_at(self, age)->parts[part] / (float)count;
    }
    return average;
}

static void figure(tr_ui *ui, const char *key, const tr_style *style, const char *value) {
    tr_ui_row(ui, NULL);
    tr_ui_label(ui, tr_ui_say(ui, key), style);
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui, value, NULL);
    tr_ui_end(ui);
}

static const char *milliseconds(tr_ui *ui, float time) {
    return TR_SAY(ui, "ms", {"n", .number = time, .decimals = 2});
}

void tr_declare_frames(const tr_inspection *self) {
    tr_ui *ui = self->ui;
    const tr_frame_time average = average_of(self);
    graph(self);
    if (average.whole > 0) {
        figure(ui, "frame_rate", &muted, tr_ui_format(ui, "%.0f", (double)(1000 / average.whole)));
        figure(ui, "waiting", &muted,
               milliseconds(ui, tr_max(average.whole - work_in(&average), 0)));
    }
    for (int part = TR_PART_COUNT; part-- > 0;)
        figure(ui, parts[part].key, &parts[part].style, milliseconds(ui, average.parts[part]));
    tr_ui_divider(ui);
    figure(ui, "nodes", &muted, tr_ui_format(ui, "%zu", tr_node_count(self->world)));
    if (self->stats.draw_calls == 0) return; // under `drive`, until a screenshot
    figure(ui, "draw_calls", &muted, tr_ui_format(ui, "%zu", self->stats.draw_calls));
    figure(ui, "triangles", &muted, tr_ui_format(ui, "%zu", self->stats.triangles));
    figure(
        ui, "in_view", &muted,
        tr_ui_format(ui, "%zu / %zu", self->stats.drawn, self->stats.drawn + self->stats.culled));
}
