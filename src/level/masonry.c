// The faces of one cell: its floor or the top of its wall, and each side that shows.
#include "level/site.h"

#include <string.h>

#define TUFTED 0.16f // the share of grassy cells

static const tr_color rock = TR_RGB(0xa39684), coping = TR_RGB(0xe6dfd0);

typedef struct block {
    tr_site *site;
    const tr_level_cell *cell;
    int column, row;
    tr_nav_floor top;
    bool shows[TR_SIDES];
    tr_random random;
} block;

// A side is a stack of lines, each of which is joined to the next.
typedef struct line {
    enum { FOOT, TOP } from;
    float rise;
    float out; // from the cell's edge
    float shade;
} line;

static tr_vec3 corner_of(const block *self, int corner) {
    const float size = self->site->level->cell_size;
    return tr_v3((float)(self->column + (corner & 1)) * size, self->top.corners[corner],
                 (float)(self->row + (corner >> 1)) * size);
}

// Where the next side shows too, the end of a line reaches out to meet that side's.
static tr_vec3 outward(const block *self, int side, int next) {
    const int both = self->shows[next];
    return tr_v3((float)(tr_sides[side].columns + both * tr_sides[next].columns), 0,
                 (float)(tr_sides[side].rows + both * tr_sides[next].rows));
}

static tr_nav_floor top_beyond(const block *self, int side) {
    return tr_site_top(self->site, self->column + tr_sides[side].columns,
                       self->row + tr_sides[side].rows);
}

// `ceiling` is the rise that no line from the foot may pass.
static void add_lines(const block *self, int side, const line *lines, size_t count, float ceiling,
                      const char *texture, tr_color color) {
    tr_sheet *sheet = tr_site_sheet(self->site, texture, true);
    const tr_nav_floor beyond = top_beyond(self, side);
    const tr_vec3 tops[] = {corner_of(self, tr_sides[side].left),
                            corner_of(self, tr_sides[side].right)};
    const float feet[] = {beyond.corners[tr_opposite(side)->right],
                          beyond.corners[tr_opposite(side)->left]};
    for (const line *at = lines; at < lines + count; at++) {
        const uint32_t first = sheet->vertices.count;
        for (int end = 0; end < 2; end++) {
            const tr_vec3 out = outward(self, side, (side + (end ? 1 : 3)) % TR_SIDES);
            tr_vec3 point = tr_add(tops[end], tr_scale(out, at->out));
            const float y = at->from == FOOT ? tr_min(feet[end] + at->rise, point.y + ceiling)
                                             : point.y + at->rise;
            point.y = tr_max(y, tr_min(feet[end], point.y));
            TR_PUSH(sheet->vertices, (tr_vertex){point, tr_shaded(color, at->shade)});
        }
        if (at > lines) tr_sheet_join(sheet, first - 2, first - 1, first + 1, first);
    }
}

// Each corner is between four cells, which are numbered as corners are.
static const tr_level_cell *cell_round(const block *self, int corner, int which) {
    const int cell =
        tr_cell_number(self->site->level->area, self->column + (corner & 1) - 1 + (which & 1),
                       self->row + (corner >> 1) - 1 + (which >> 1));
    return cell < 0 ? NULL : &self->site->level->cells[cell];
}

static float mottle(tr_vec3 at) {
    return 0.96f + 0.05f * tr_noise(1, at.x / 6, at.z / 6) +
           0.025f * tr_noise(2, at.x / 1.7f, at.z / 1.7f);
}

static void add_top(const block *self, const char *texture, bool casts, const tr_color colors[4]) {
    static const int anticlockwise[] = {0, 2, 3, 1};
    tr_vertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (tr_vertex){corner_of(self, anticlockwise[i]), colors[anticlockwise[i]]};
    tr_sheet_polygon(tr_site_sheet(self->site, texture, casts), corners, 4);
}

// A cap of paler stone overhangs it. Where walls are thick, their tops darken away from the edge.
static void add_wall(block *self) {
    static const line face[] = {{FOOT, 0, 0, 0.62f}, {FOOT, 0.9f, 0, 0.96f}, {TOP, -0.34f, 0, 1}};
    static const line cap[] = {{TOP, -0.34f, 0, 0.6f},
                               {TOP, -0.28f, 0.09f, 0.86f},
                               {TOP, -0.07f, 0.09f, 0.97f},
                               {TOP, 0, 0, 1}};
    const tr_color stone = tr_shaded(tr_color_mix(self->cell->color, coping, 0.25f),
                                     tr_random_float(&self->random, 0.86f, 0.95f));
    for (int side = 0; side < TR_SIDES; side++) {
        if (!self->shows[side]) continue;
        add_lines(self, side, face, TR_COUNT(face), cap[0].rise, self->cell->texture,
                  self->cell->color);
        add_lines(self, side, cap, TR_COUNT(cap), 0, NULL, stone);
    }
    tr_color colors[4];
    for (int corner = 0; corner < 4; corner++) {
        bool buried = true;
        for (int i = 0; i < 4; i++) {
            const tr_level_cell *near = cell_round(self, corner, i);
            buried = buried && near && near->kind == TR_CELL_WALL;
        }
        colors[corner] = tr_shaded(stone, buried ? 0.6f : 1);
    }
    add_top(self, NULL, true, colors);
}

static bool has_texture(const tr_level_cell *cell, const char *texture) {
    return strcmp(cell->texture, texture) == 0;
}

// Grass and earth run into each other, but paving has an edge.
static bool is_soft(const tr_level_cell *cell) {
    return cell->kind != TR_CELL_WALL && cell->kind != TR_CELL_VOID &&
           (has_texture(cell, "grass") || has_texture(cell, "noise"));
}

static tr_color floor_color(const block *self, int corner) {
    const tr_vec3 at = corner_of(self, corner);
    const bool soft = is_soft(self->cell);
    tr_color color = self->cell->color;
    float mixed = 0, open = 1;
    for (int i = 0; i < 4; i++) {
        const tr_level_cell *near = cell_round(self, corner, i);
        if (!near || near->kind == TR_CELL_VOID || near->kind == TR_CELL_RAMP) continue;
        const float above = near->height + near->wall_height - at.y;
        if (above > 0.3f) open = open < 1 ? open - 0.05f : 0.8f;
        if (soft && fabsf(above) < 0.01f && is_soft(near))
            color = tr_color_mix(color, near->color, 1 / ++mixed);
    }
    return tr_shaded(tr_color_mix(color, self->cell->color, 0.3f), open * mottle(at));
}

// A few petals, seen from above.
static void add_flower(block *self, tr_vec3 middle) {
    static const tr_color petals[] = {TR_RGB(0xf6efd9), TR_RGB(0xf2cd5c), TR_RGB(0xe9a6bb)};
    const tr_color color = petals[tr_random_index(&self->random, TR_COUNT(petals))];
    tr_vertex corners[5];
    for (int i = 0; i < 5; i++) {
        const tr_vec3 out = {tr_sin(72 * (float)i), -0.4f * tr_cos(72 * (float)i),
                             tr_cos(72 * (float)i)};
        corners[i] = (tr_vertex){tr_add(middle, tr_scale(out, 0.07f)), color};
    }
    tr_sheet_polygon(tr_site_sheet(self->site, "grass", false), corners, 5);
}

// Three blades, each a face of a pyramid that has been pulled apart at its tip.
static void add_tuft(block *self, tr_color color) {
    const float size = self->site->level->cell_size;
    tr_vec3 root = corner_of(self, 0);
    root.x += size * tr_random_float(&self->random, 0.2f, 0.8f);
    root.z += size * tr_random_float(&self->random, 0.2f, 0.8f);
    const float turn = tr_random_float(&self->random, 0, 120);
    const bool flowers = tr_noise(5, root.x / 5, root.z / 5) > 0.35f; // in patches
    for (int blade = 0; blade < 3; blade++) {
        const float angle = turn + 120 * (float)blade;
        const tr_vec3 out = {tr_sin(angle), 0, tr_cos(angle)},
                      across = {0.05f * out.z, 0, -0.05f * out.x};
        const tr_vec3 foot = tr_add(root, tr_scale(out, -0.02f));
        tr_vec3 tip = tr_add(root, tr_scale(out, -0.17f));
        tip.y += tr_random_float(&self->random, 0.16f, 0.3f);
        const tr_vertex corners[] = {{tr_sub(foot, across), color},
                                     {tr_add(foot, across), color},
                                     {tip, tr_shaded(color, 1.25f)}};
        tr_sheet_polygon(tr_site_sheet(self->site, "grass", false), corners, 3);
        if (flowers) add_flower(self, tip);
    }
}

// A kerb shows where the level ends. Any other drop is a cliff, with a lip of what lies on it.
static void add_drop(const block *self, int side) {
    static const line footing[] = {{FOOT, 0, 0.26f, 0.62f}, {TOP, -0.05f, 0.26f, 0.95f}};
    static const line kerb[] = {{TOP, -0.05f, 0.26f, 0.8f},
                                {TOP, 0.1f, 0.28f, 0.9f},
                                {TOP, 0.16f, 0.22f, 1},
                                {TOP, 0.16f, 0.05f, 1},
                                {TOP, 0, 0, 0.75f}};
    static const line face[] = {
        {FOOT, 0, 0, 0.62f}, {FOOT, 0.6f, 0, 0.95f}, {TOP, -0.18f, 0, 0.9f}};
    static const line lip[] = {{TOP, -0.18f, 0, 0.6f},
                               {TOP, -0.14f, 0.06f, 0.8f},
                               {TOP, -0.04f, 0.06f, 0.95f},
                               {TOP, 0, 0, 1}};
    const tr_level_cell *beyond = tr_level_cell_at(
        self->site->level, self->column + tr_sides[side].columns, self->row + tr_sides[side].rows);
    if (beyond->kind == TR_CELL_VOID) {
        add_lines(self, side, footing, TR_COUNT(footing), 0, "stone", rock);
        add_lines(self, side, kerb, TR_COUNT(kerb), 0, "bricks", tr_color_mix(rock, coping, 0.45f));
    } else {
        add_lines(self, side, face, TR_COUNT(face), lip[0].rise, "stone", rock);
        add_lines(self, side, lip, TR_COUNT(lip), 0, NULL, tr_shaded(self->cell->color, 0.93f));
    }
}

static void add_floor(block *self) {
    const tr_level_cell *cell = self->cell;
    for (int side = 0; side < TR_SIDES; side++)
        if (self->shows[side]) add_drop(self, side);
    tr_color colors[4];
    for (int corner = 0; corner < 4; corner++) colors[corner] = floor_color(self, corner);
    const float highest = tr_max(self->top.corners[0], self->top.corners[3]);
    add_top(self, cell->texture, highest > self->site->lowest, colors);
    if (cell->kind != TR_CELL_RAMP && has_texture(cell, "grass") &&
        tr_random_chance(&self->random, TUFTED))
        add_tuft(self, colors[0]);
}

void tr_site_add_cell(tr_site *site, int column, int row) {
    block self = {.site = site,
                  .cell = tr_level_cell_at(site->level, column, row),
                  .column = column,
                  .row = row,
                  .top = tr_site_top(site, column, row),
                  .random = tr_random_at(column, row)};
    if (self.cell->kind == TR_CELL_VOID) return;
    for (int side = 0; side < TR_SIDES; side++) {
        const tr_nav_floor beyond = top_beyond(&self, side);
        const tr_side *edge = &tr_sides[side], *back = tr_opposite(side);
        self.shows[side] = self.top.corners[edge->left] > beyond.corners[back->right] + 1e-3f ||
                           self.top.corners[edge->right] > beyond.corners[back->left] + 1e-3f;
    }
    if (self.cell->kind == TR_CELL_WALL)
        add_wall(&self);
    else
        add_floor(&self);
}
