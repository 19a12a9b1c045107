// The graph of positions. Each column holds those that lie so many crossings from the start, so
// every line joins one column to the next. A column rides high if the boat is at the start bank.
#include "game.h"

static const tr_vec2 canvas = {540, 150};
static const tr_color bank_colors[] = {
    [RIVER_START] = TR_RGB(0x6670cc), [RIVER_GOAL] = TR_RGB(0x1f9686)};
static const float labelled_dot = 38;

typedef struct chart {
    river_survey from_start;
    tr_vec2 places[RIVER_POSITIONS];
    float dot; // across
    int columns;
} chart;

static void lay_out(chart *self, const river_setup *setup) {
    *self = (chart){.from_start = river_survey_from(setup, river_opening(setup))};
    const int *depths = self->from_start.crossings;
    int heights[RIVER_POSITIONS] = {0}, filled[RIVER_POSITIONS] = {0}, tallest = 0;
    for (int i = 0; i < RIVER_POSITIONS; i++) {
        if (depths[i] == RIVER_NO_WAY) continue;
        if (++heights[depths[i]] > tallest) tallest = heights[depths[i]];
        if (depths[i] >= self->columns) self->columns = depths[i] + 1;
    }
    const float room = tr_min(canvas.x / (float)self->columns, canvas.y / (float)tallest);
    self->dot = room >= labelled_dot ? labelled_dot : tr_clamp(room * 0.8f, 3, 16);
    const float pitch = 1 / tr_max((float)tallest, 3);
    for (int i = 0; i < RIVER_POSITIONS; i++) {
        const int column = depths[i];
        if (column == RIVER_NO_WAY) continue;
        const float slack = 1 - pitch * (float)heights[column];
        const float top = slack * (column % 2 ? 0.8f : 0.2f);
        self->places[i] = (tr_vec2){((float)column + 0.5f) / (float)self->columns,
                                    top + pitch * ((float)filled[column]++ + 0.5f)};
    }
}

static bool charted(const chart *self, river_position position) {
    return self->from_start.crossings[river_number_of(position)] != RIVER_NO_WAY;
}

static tr_vec2 place_of(const chart *self, river_position position) {
    return self->places[river_number_of(position)];
}

static void draw_crossings(tr_ui *ui, const chart *self, const river_setup *setup) {
    const tr_style faint = {.color = TR_RGBA(0xb9c0f0, tr_clamp(self->dot / 40, 0.1f, 0.6f))};
    river_position next[RIVER_MOST_LOADS];
    for (int i = 0; i < RIVER_POSITIONS; i++) {
        const river_position from = river_numbered(i);
        if (!charted(self, from) || from.boat != RIVER_START) continue;
        for (int k = river_crossings_from(setup, from, next) - 1; k >= 0; k--)
            tr_ui_line(ui, self->places[i], place_of(self, next[k]), self->dot > 10 ? 2 : 1,
                       &faint);
    }
}

// A fatal crossing leads off the chart, to a red dot below it.
static void draw_way(tr_ui *ui, const chart *self, const river_referee *referee) {
    const river_position now = river_position_of(referee);
    const bool fatal = river_judge(referee) == RIVER_OUTNUMBERED;
    const tr_style way = {.tone = TR_ACCENT}, bad = {.tone = TR_BAD};
    for (int i = 0; i < referee->log_count; i++) {
        const bool last = i + 1 == referee->log_count;
        const tr_vec2 from = place_of(self, referee->log[i].from);
        if (last && fatal) {
            const tr_vec2 astray = {from.x + 0.45f / (float)self->columns, 0.95f};
            tr_ui_line(ui, from, astray, 4, &bad);
            tr_ui_dot(ui, astray, 14, &bad);
        } else {
            tr_ui_line(ui, from, place_of(self, last ? now : referee->log[i + 1].from), 4, &way);
        }
        tr_ui_dot(ui, from, self->dot + 4, &way);
    }
    if (!fatal) tr_ui_dot(ui, place_of(self, now), self->dot + 11, &way);
}

static const char *label_of(tr_ui *ui, river_position position) {
    return tr_ui_format(ui, "%d·%d", position.waiting.priests, position.waiting.devils);
}

static void draw_positions(tr_ui *ui, const chart *self) {
    for (int i = 0; i < RIVER_POSITIONS; i++) {
        const river_position position = river_numbered(i);
        if (!charted(self, position)) continue;
        const bool goal = position.waiting.priests + position.waiting.devils == 0;
        if (goal) tr_ui_dot(ui, self->places[i], self->dot + 7, NULL);
        tr_ui_dot(ui, self->places[i], self->dot, &(tr_style){.color = bank_colors[position.boat]});
        if (self->dot == labelled_dot)
            tr_ui_caption(ui, self->places[i], label_of(ui, position), NULL);
    }
}

void river_graph_panel(tr_ui *ui, const river_referee *referee) {
    chart self;
    lay_out(&self, &referee->setup);
    tr_ui_panel(ui, &(tr_box){.anchor = TR_TOP, .padding = TR_SPACE_MEDIUM, .gap = TR_SPACE_SMALL});
    tr_ui_canvas(ui, canvas.x, canvas.y);
    draw_crossings(ui, &self, &referee->setup);
    draw_way(ui, &self, referee);
    draw_positions(ui, &self);
    tr_ui_label(ui,
                TR_SAY(ui, "graph_key", {"now", .text = label_of(ui, river_position_of(referee))}),
                &(tr_style){.size = TR_TEXT_SMALL, .tone = TR_MUTED});
    tr_ui_end(ui);
}
