// The minimap and the large map: what the hero has seen of the level, with north at the top.
#include "hud.h"

enum { MINIMAP_CELLS = 40, MOST_ACROSS = 120 }; // a larger level is shown more coarsely

static const tr_color person = TR_RGB(0xffd95c), foe = TR_RGB(0xff4f45), way_out = TR_RGB(0x6fd6ff),
                      thing = TR_RGB(0xc9f2a8), dark = TR_RGB(0x0d0a10);

// The part of the level that is shown, in cells from its top left.
typedef struct chart {
    const rpg_game *game;
    const tr_level *level;
    tr_vec2 corner, size;
    float dot; // across a mark, in units
} chart;

static tr_vec2 cell_of(const tr_level *level, tr_vec3 position) {
    return (tr_vec2){position.x / level->cell_size - (float)level->area.column,
                     position.z / level->cell_size - (float)level->area.row};
}

static tr_vec2 on_chart(const chart *self, tr_vec2 cell) {
    return (tr_vec2){(cell.x - self->corner.x) / self->size.x,
                     (cell.y - self->corner.y) / self->size.y};
}

static bool is_seen(const chart *self, int column, int row) {
    const tr_map_state *map =
        &self->game->saga->maps[self->game->adventure->site->map->entry.index];
    const tr_tiled_area area = self->level->area;
    return map->seen && column >= 0 && row >= 0 && column < area.columns && row < area.rows &&
           map->seen[row / TR_FOG_CELL * map->fog_columns + column / TR_FOG_CELL];
}

// Not set where there is nothing to show. Floors keep a little of their colour, and walls are pale.
static tr_color color_at(const chart *self, int column, int row) {
    if (!is_seen(self, column, row)) return (tr_color){0};
    const tr_level_cell *cell = &self->level->cells[row * self->level->area.columns + column];
    if (cell->kind == TR_CELL_VOID) return (tr_color){0};
    if (cell->kind == TR_CELL_WALL) return (tr_color)TR_RGB(0xb9a892);
    return tr_color_mix(cell->color, dark, cell->kind == TR_CELL_BLOCKED ? 0.68f : 0.42f);
}

static bool same(tr_color a, tr_color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

// Each run of like cells is one patch.
static void draw_ground(tr_ui *ui, const chart *self) {
    const int step = 1 + (int)tr_max(self->size.x, self->size.y) / MOST_ACROSS;
    const int left = (int)floorf(self->corner.x), right = (int)ceilf(self->corner.x + self->size.x);
    for (int row = (int)floorf(self->corner.y); (float)row < self->corner.y + self->size.y;
         row += step)
        for (int start = left, end = left; start < right; start = end) {
            const tr_color color = color_at(self, start, row);
            while (end < right && same(color, color_at(self, end, row))) end += step;
            if (color.a > 0)
                tr_ui_patch(ui, on_chart(self, (tr_vec2){(float)start, (float)row}),
                            on_chart(self, (tr_vec2){(float)end, (float)(row + step)}),
                            &(tr_style){.color = color});
        }
}

// Returns whether it is on the chart, and where.
static bool draw_mark(tr_ui *ui, const chart *self, tr_vec3 position, tr_color color, float size,
                      tr_vec2 *at) {
    const tr_vec2 cell = cell_of(self->level, position);
    *at = on_chart(self, cell);
    if (!is_seen(self, (int)cell.x, (int)cell.y) || tr_min(at->x, at->y) < 0.01f ||
        tr_max(at->x, at->y) > 0.99f)
        return false;
    tr_ui_dot(ui, *at, size * self->dot + 3, &(tr_style){.color = dark});
    tr_ui_dot(ui, *at, size * self->dot, &(tr_style){.color = color});
    return true;
}

static void draw_fixture(tr_ui *ui, const chart *self, const tr_fixture *fixture) {
    const tr_population *what = &fixture->placement->what;
    const tr_object_kind kind = what->object ? what->object->kind : TR_OBJECT_SHRINE;
    const bool hidden =
        kind == TR_OBJECT_TRAP || kind == TR_OBJECT_TRIGGER || kind == TR_OBJECT_BREAKABLE;
    if (!tr_node_alive(self->game->world, fixture->node) || hidden ||
        (what->object && !fixture->ready))
        return;
    const tr_vec3 position = tr_node_position(self->game->world, fixture->node);
    const tr_color color = what->npc ? person : kind == TR_OBJECT_PORTAL ? way_out : thing;
    const tr_npc_mark mark =
        what->npc ? tr_npc_mark_of(self->game->saga, what->npc) : TR_NPC_UNMARKED;
    tr_vec2 at;
    const float size = mark                       ? 14 / self->dot
                       : kind == TR_OBJECT_PORTAL ? 1.5f
                       : what->npc                ? 1
                                                  : 0.75f;
    if (draw_mark(ui, self, position, color, size, &at) && mark)
        tr_ui_caption(ui, at, mark == TR_NPC_WANTED ? "?" : "!", &(tr_style){.color = dark});
}

static void draw(tr_ui *ui, const chart *self, tr_vec2 units) {
    const tr_adventure *adventure = self->game->adventure;
    const tr_actor *hero = tr_battle_hero(adventure->battle);
    tr_vec2 at;
    tr_ui_canvas(ui, units.x, units.y);
    draw_ground(ui, self);
    for (size_t i = 0; i < adventure->fixtures.count; i++)
        draw_fixture(ui, self, &adventure->fixtures.items[i]);
    for (const tr_actor *each = NULL; (each = tr_battle_next(adventure->battle, each));)
        if (each->side == TR_ENEMY_SIDE && tr_distance(each->position, hero->position) < 16)
            draw_mark(ui, self, each->position, foe, each->def->boss ? 1.6f : 0.75f, &at);

    const tr_vec3 ahead = tr_rotate(tr_node_rotation(adventure->world, adventure->hero),
                                    tr_v3(0, 0, 1.4f * self->dot));
    at = on_chart(self, cell_of(self->level, tr_node_position(adventure->world, adventure->hero)));
    tr_ui_dot(ui, at, 1.3f * self->dot + 3, &(tr_style){.color = dark});
    tr_ui_line(ui, at, (tr_vec2){at.x + ahead.x / units.x, at.y + ahead.z / units.y}, 2.5f, NULL);
    tr_ui_dot(ui, at, 1.3f * self->dot, NULL);
}

void rpg_minimap(tr_ui *ui, const rpg_game *game) {
    const tr_level *level = game->adventure->site->level;
    const tr_vec2 hero = cell_of(level, tr_node_position(game->world, game->adventure->hero));
    const float half = MINIMAP_CELLS / 2.0f;
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL, .color = TR_RGBA(0x141017, 0.88f)});
    draw(ui,
         &(chart){game, level, {hero.x - half, hero.y - half}, {MINIMAP_CELLS, MINIMAP_CELLS}, 6},
         (tr_vec2){160, 160});
    tr_ui_end(ui);
}

static void legend_line(tr_ui *ui, const char *key, tr_color color) {
    rpg_icon_line(ui, TR_ICON_CIRCLE, tr_ui_say(ui, key), RPG_SMALL(.color = color));
}

void rpg_map_panel(tr_ui *ui, const rpg_game *game) {
    const tr_vec2 units = {686, 388};
    const tr_level *level = game->adventure->site->level;
    const tr_vec2 cells = {(float)level->area.columns, (float)level->area.rows};
    const float zoom = tr_min(units.x / cells.x, units.y / cells.y);
    const tr_vec2 size = {units.x / zoom, units.y / zoom};
    rpg_well(ui, 710);
    draw(ui, &(chart){game, level, {(cells.x - size.x) / 2, (cells.y - size.y) / 2}, size, 9},
         units);
    tr_ui_end(ui);
    rpg_well(ui, 190);
    tr_ui_label(ui, rpg_text(ui, &game->adventure->site->map->name),
                &(tr_style){.tone = TR_ACCENT});
    tr_ui_divider(ui);
    legend_line(ui, "legend_hero", (tr_color){0});
    legend_line(ui, "legend_npc", person);
    legend_line(ui, "legend_enemy", foe);
    legend_line(ui, "legend_portal", way_out);
    legend_line(ui, "legend_object", thing);
    tr_ui_end(ui);
}
