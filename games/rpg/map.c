// The minimap and the large map: what the hero has seen of the level, with north at the top.
#include "hud.h"

#define MINIMAP_ZOOM 4.0f   // units to a cell
enum { MOST_ACROSS = 120 }; // a larger level is shown more coarsely

static const tr_color person = TR_RGB(0xf5a9e0), wanted = TR_RGB(0xffd95c), foe = TR_RGB(0xff4f45),
                      way_out = TR_RGB(0x6fd6ff), thing = TR_RGB(0xc9f2a8), dark = TR_RGB(0x0d0a10);

// The part of the level that is shown, in cells from its top left.
typedef struct chart {
    const rpg_game *game;
    const tr_level *level;
    tr_vec2 corner, size;
    tr_vec2 units;
    float dot;    // across a mark, in units
    float margin; // the share of it, at each edge, that the way keeps out of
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

// A cell's colour, and how it is mixed with another.
typedef enum shade { OUTSIDE, UNSEEN, VOID, WATER, SOLID, GROUND } shade;
typedef struct tint {
    shade shade;
    tr_color color;
} tint;

static tint tint_at(const chart *self, int column, int row) {
    const tr_tiled_area area = self->level->area;
    if (column < 0 || row < 0 || column >= area.columns || row >= area.rows)
        return (tint){.shade = OUTSIDE};
    if (!is_seen(self, column, row)) return (tint){UNSEEN, TR_RGB(0x2e2735)};
    const tr_level_cell *cell = &self->level->cells[row * area.columns + column];
    if (cell->kind == TR_CELL_VOID) return (tint){VOID, dark};
    if (cell->form == TR_AS_WATER) return (tint){WATER, cell->color};
    const bool solid = cell->kind == TR_CELL_WALL || cell->kind == TR_CELL_BLOCKED;
    return (tint){solid ? SOLID : GROUND, cell->color};
}

// The ground that can be walked on is bright, and all else is in shade.
static tr_color color_of(tint cell) {
    if (cell.shade < WATER) return cell.color;
    if (cell.shade == GROUND) return tr_color_mix(cell.color, (tr_color)TR_RGB(0xb9a892), 0.35f);
    return tr_color_mix(cell.color, dark, cell.shade == WATER ? 0.25f : 0.68f);
}

static bool same(tint a, tint b) {
    return a.shade == b.shade && a.color.r == b.color.r && a.color.g == b.color.g &&
           a.color.b == b.color.b && a.color.a == b.color.a;
}

// Each run of like cells is one patch.
static void draw_ground(tr_ui *ui, const chart *self) {
    const int step = 1 + (int)tr_max(self->size.x, self->size.y) / MOST_ACROSS;
    const int left = (int)floorf(self->corner.x), right = (int)ceilf(self->corner.x + self->size.x);
    for (int row = (int)floorf(self->corner.y); (float)row < self->corner.y + self->size.y;
         row += step)
        for (int start = left, end = left; start < right; start = end) {
            const tint run = tint_at(self, start, row);
            do end += step;
            while (end < right && same(run, tint_at(self, end, row)));
            if (run.shade != OUTSIDE)
                tr_ui_patch(ui, on_chart(self, (tr_vec2){(float)start, (float)row}),
                            on_chart(self, (tr_vec2){(float)end, (float)(row + step)}),
                            &(tr_style){.color = color_of(run)});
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

// Away from the middle if there is room.
static void name_way_out(tr_ui *ui, const chart *self, tr_vec2 at, const char *name) {
    const tr_align align =
        at.x < 0.21f || (at.x > 0.5f && at.x < 0.79f) ? TR_ALIGN_START : TR_ALIGN_END;
    at.x += (align == TR_ALIGN_START ? 12.0f : -12.0f) / self->units.x;
    static const tr_vec2 outline[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 2}};
    for (size_t i = 0; i < TR_COUNT(outline); i++)
        tr_ui_caption(
            ui, (tr_vec2){at.x + outline[i].x / self->units.x, at.y + outline[i].y / self->units.y},
            name, &(tr_style){.color = dark, .align = align});
    tr_ui_caption(ui, at, name, &(tr_style){.color = way_out, .align = align});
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
    const tr_npc_mark mark =
        what->npc ? tr_npc_mark_of(self->game->saga, what->npc) : TR_NPC_UNMARKED;
    const tr_color color = mark                       ? wanted
                           : what->npc                ? person
                           : kind == TR_OBJECT_PORTAL ? way_out
                                                      : thing;
    tr_vec2 at;
    const float size = mark                       ? 14 / self->dot
                       : kind == TR_OBJECT_PORTAL ? 1.5f
                       : what->npc                ? 1
                                                  : 0.75f;
    if (!draw_mark(ui, self, position, color, size, &at)) return;
    if (mark) tr_ui_caption(ui, at, mark == TR_NPC_WANTED ? "?" : "!", &(tr_style){.color = dark});
    if (kind == TR_OBJECT_PORTAL && self->game->panel)
        name_way_out(ui, self, at, rpg_text(ui, &what->object->name));
}

static bool is_on_chart(tr_vec2 at, float margin) {
    return tr_min(at.x, at.y) >= margin && tr_max(at.x, at.y) <= 1 - margin;
}

// A dotted way, through the fog too. It ends in a pin, or in an arrow where it leaves the chart.
static void draw_lead(tr_ui *ui, const chart *self, tr_vec3 hero) {
    const rpg_lead *lead = &self->game->lead;
    const tr_style style = {.color = RPG_LEAD_COLOR};
    const float gap = self->level->cell_size * self->size.x / self->units.x * 1.3f * self->dot;
    float along = gap;
    tr_vec3 from = hero;
    for (size_t i = 0; i < lead->turn_count; from = lead->turns[i++]) {
        const tr_vec3 way = tr_sub(lead->turns[i], from);
        while (along < tr_length(way)) {
            const tr_vec2 at = on_chart(
                self, cell_of(self->level, tr_add(from, tr_scale(tr_normalize(way), along))));
            if (!is_on_chart(at, self->margin)) {
                tr_ui_stamp(ui, at, TR_ICON_ARROW, 18, tr_atan2(way.x, -way.z), &style);
                return;
            }
            tr_ui_dot(ui, at, 0.45f * self->dot + 2, &(tr_style){.color = dark});
            tr_ui_dot(ui, at, 0.45f * self->dot, &style);
            along += gap;
        }
        along -= tr_length(way);
    }
    const tr_vec2 at = on_chart(self, cell_of(self->level, lead->position));
    const float side = 3.2f * self->dot;
    tr_ui_stamp(ui, (tr_vec2){at.x, at.y - 0.45f * side / self->units.y}, TR_ICON_PIN, side, 0,
                &style);
}

static void draw(tr_ui *ui, const chart *self) {
    const tr_adventure *adventure = self->game->adventure;
    const tr_actor *hero = tr_battle_hero(adventure->battle);
    tr_vec2 at;
    tr_ui_canvas(ui, self->units.x, self->units.y);
    draw_ground(ui, self);
    for (size_t i = 0; i < adventure->fixtures.count; i++)
        draw_fixture(ui, self, &adventure->fixtures.items[i]);
    for (const tr_actor *each = NULL; (each = tr_battle_next(adventure->battle, each));)
        if (each->side == TR_ENEMY_SIDE && tr_distance(each->position, hero->position) < 16)
            draw_mark(ui, self, each->position, foe, each->def->boss ? 1.6f : 0.75f, &at);

    if (self->game->lead.exists) draw_lead(ui, self, hero->position);
    const tr_vec3 ahead =
        tr_rotate(tr_node_rotation(adventure->world, adventure->hero), tr_v3(0, 0, 1));
    tr_ui_stamp(ui, on_chart(self, cell_of(self->level, hero->position)), TR_ICON_ARROW,
                2.4f * self->dot, tr_atan2(ahead.x, -ahead.z), NULL);
}

void rpg_minimap(tr_ui *ui, const rpg_game *game) {
    const tr_level *level = game->adventure->site->level;
    const tr_vec2 hero = cell_of(level, tr_node_position(game->world, game->adventure->hero));
    const tr_vec2 units = {140, 112}, cells = {units.x / MINIMAP_ZOOM, units.y / MINIMAP_ZOOM};
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_NONE,
                              .color = TR_RGBA(0x141017, 0.88f)});
    tr_ui_label(ui, rpg_text(ui, &game->adventure->site->map->name), RPG_SMALL(.tone = TR_PLAIN));
    draw(ui,
         &(chart){
             game, level, {hero.x - cells.x / 2, hero.y - cells.y / 2}, cells, units, 6, 0.08f});
    tr_ui_end(ui);
}

static void legend_line(tr_ui *ui, const char *key, tr_icon icon, tr_color color) {
    rpg_icon_line(ui, icon, tr_ui_say(ui, key), RPG_SMALL(.color = color));
}

void rpg_map_panel(tr_ui *ui, const rpg_game *game) {
    const tr_vec2 units = {686, 388};
    const tr_level *level = game->adventure->site->level;
    const tr_vec2 cells = {(float)level->area.columns, (float)level->area.rows};
    const float zoom = tr_min(units.x / cells.x, units.y / cells.y);
    const tr_vec2 size = {units.x / zoom, units.y / zoom};
    rpg_well(ui, 710);
    draw(ui, &(chart){
                 game, level, {(cells.x - size.x) / 2, (cells.y - size.y) / 2}, size, units, 9, 0});
    tr_ui_stamp(ui, (tr_vec2){0.975f, 0.04f}, TR_ICON_ARROW, 18, 0, &(tr_style){.tone = TR_MUTED});
    tr_ui_caption(ui, (tr_vec2){0.975f, 0.095f}, tr_ui_say(ui, "north"),
                  &(tr_style){.tone = TR_MUTED});
    tr_ui_end(ui);
    rpg_well(ui, 190);
    tr_ui_label(ui, rpg_text(ui, &game->adventure->site->map->name),
                &(tr_style){.tone = TR_ACCENT});
    tr_ui_divider(ui);
    legend_line(ui, "legend_hero", TR_ICON_ARROW, (tr_color){0});
    legend_line(ui, "legend_lead", TR_ICON_PIN, (tr_color)RPG_LEAD_COLOR);
    legend_line(ui, "legend_npc", TR_ICON_CIRCLE, person);
    legend_line(ui, "legend_quest", TR_ICON_EXCLAMATION, wanted);
    legend_line(ui, "legend_enemy", TR_ICON_CIRCLE, foe);
    legend_line(ui, "legend_portal", TR_ICON_CIRCLE, way_out);
    legend_line(ui, "legend_object", TR_ICON_CIRCLE, thing);
    const tr_quest_def *quest = rpg_tracked(game);
    if (quest) {
        tr_ui_divider(ui);
        tr_ui_label(ui, rpg_next_goal(ui, game->saga, quest),
                    RPG_SMALL(.color = RPG_LEAD_COLOR, .align = TR_ALIGN_START));
    }
    tr_ui_end(ui);
}
