// What points the way in the world: a pin over the lead, and an arrow where the way to it leaves
// the screen.
#include "hud.h"

#define STRIDE 0.5f // metres between the points of the way that are looked at
#define TRACKER_FOOT 300.0f
enum { MOST_STRIDES = 400, HALVINGS = 8 };

static tr_vec3 lead_at(const rpg_game *game) {
    const rpg_lead *lead = &game->lead;
    return tr_node_alive(game->world, lead->node) ? tr_node_position(game->world, lead->node)
                                                  : lead->position;
}

// An enemy that is already fighting needs no pointing out.
static bool is_wanted(const rpg_game *game) {
    const rpg_lead *lead = &game->lead;
    const tr_actor *actor = tr_battle_actor_of(game->adventure->battle, lead->node);
    if (actor) return actor->mood != TR_MOOD_FIGHTING;
    return lead->exists && (!lead->node.slot || tr_node_alive(game->world, lead->node));
}

static float wave(const rpg_game *game) {
    return tr_sin((float)(tr_world_ticks(game->world) % 60) * 6);
}

// The part of the screen that is clear of what stays round its edges.
typedef struct clearing {
    const tr_ui *ui;
    float margin;              // in units, as are the rest
    float banner_foot, toasts; // how far in they come at the middle of the top and of the bottom
    float gains;               // how far their list reaches each way from the middle of the left
} clearing;

// Sizes are guesses, since nothing has been laid out yet.
static clearing clear_of_news(tr_ui *ui, const rpg_game *game, float margin) {
    bool banner = game->region_ticks > 0;
    for (size_t i = 0; i < game->data->toast_count; i++)
        banner |= rpg_is_banner(game->data->toasts[i].news.kind);
    return (clearing){ui, margin, banner ? 200 : 0,
                      100 + tr_min(70 * (float)rpg_toast_rows(ui, game, false), 150),
                      23 * (float)rpg_toast_rows(ui, game, true)};
}

static bool holds(const clearing *self, tr_vec3 point) {
    const tr_vec2 size = tr_ui_view(self->ui)->size;
    const float unit = tr_ui_unit(self->ui);
    tr_vec2 pixel;
    if (!tr_view_project(tr_ui_view(self->ui), point, &pixel)) return false;
    const float left = pixel.x / unit - self->margin,
                right = (size.x - pixel.x) / unit - self->margin;
    const float top = pixel.y / unit - self->margin,
                bottom = (size.y - pixel.y) / unit - self->margin;
    const bool central = fabsf(left - right) / 2 < 250 + self->margin;
    const bool by_gains = self->gains > 0 && fabsf(top - bottom) / 2 < self->gains + self->margin;
    if (central && (top < self->banner_foot || bottom < self->toasts)) return false;
    return left > (by_gains ? 230 : 20) && top > (left < 190 ? 60 : 0) &&
           right > (top < TRACKER_FOOT ? 250 : 20) && bottom > 100;
}

static tr_vec3 pin_point(const rpg_game *game) {
    return tr_add(lead_at(game), tr_v3(0, game->lead.height, 0));
}

static bool is_pin_in_view(const tr_ui *ui, const rpg_game *game) {
    const clearing open = {ui, .margin = 20};
    return holds(&open, pin_point(game)) &&
           holds(&open, tr_add(pin_point(game), tr_v3(0, 0.9f, 0)));
}

bool rpg_is_pinned(const tr_ui *ui, const rpg_game *game, tr_node node) {
    return tr_node_is(game->lead.node, node) && is_wanted(game) && is_pin_in_view(ui, game);
}

// It comes after the tags and labels, so that it rises clear of them.
void rpg_pin(tr_ui *ui, const rpg_game *game) {
    if (!is_wanted(game) || !is_pin_in_view(ui, game)) return;
    const tr_vec3 point = pin_point(game);
    tr_ui_column(ui, &(tr_box){.point = &point, .anchor = TR_TOP, .passive = true, .apart = true});
    tr_ui_canvas(ui, 40, 48);
    tr_ui_stamp(ui, (tr_vec2){0.5f, 0.5f + 0.08f * wave(game)}, TR_ICON_PIN, 42, 0,
                &(tr_style){.color = RPG_LEAD_COLOR});
    tr_ui_end(ui);
}

// The last point in the open on a stretch of the way. False if the whole stretch is in the open.
static bool find_exit(const clearing *open, tr_vec3 from, tr_vec3 to, tr_vec3 *exit) {
    const int strides = (int)tr_min(tr_distance(from, to) / STRIDE + 1, MOST_STRIDES);
    *exit = from;
    for (int i = 1; i <= strides; i++) {
        tr_vec3 next = tr_mix(from, to, (float)i / (float)strides);
        if (holds(open, next)) {
            *exit = next;
            continue;
        }
        for (int k = 0; k < HALVINGS; k++) {
            const tr_vec3 middle = tr_mix(*exit, next, 0.5f);
            *(holds(open, middle) ? exit : &next) = middle;
        }
        return true;
    }
    return false;
}

static void arrow(tr_ui *ui, const rpg_game *game, tr_vec2 pixel, float degrees) {
    const float nudge = 0.06f * wave(game);
    const float metres =
        tr_distance(tr_node_position(game->world, game->adventure->hero), lead_at(game));
    tr_ui_column(ui, &(tr_box){.pixel = &pixel,
                               .gap = TR_SPACE_NONE,
                               .align = TR_ALIGN_CENTER,
                               .max_width = 150,
                               .passive = true});
    tr_ui_canvas(ui, 52, 52);
    tr_ui_stamp(ui, (tr_vec2){0.5f + nudge * tr_sin(degrees), 0.5f - nudge * tr_cos(degrees)},
                TR_ICON_ARROW, 44, degrees, &(tr_style){.color = RPG_LEAD_COLOR});
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_NONE,
                              .color = TR_RGBA(0x141017, 0.72f)});
    if (game->lead.name)
        tr_ui_label(ui, rpg_text(ui, game->lead.name), RPG_SMALL(.color = RPG_LEAD_COLOR));
    tr_ui_label(ui, TR_SAY(ui, "metres", {"n", .number = metres}), RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void arrow_on_ground(tr_ui *ui, const rpg_game *game, tr_vec3 at, tr_vec3 way) {
    const tr_view *view = tr_ui_view(ui);
    tr_vec2 pixel = {0, 0}, ahead = {0, 0};
    tr_view_project(view, at, &pixel);
    tr_view_project(view, tr_add(at, tr_scale(tr_normalize(way), 0.2f)), &ahead);
    arrow(ui, game, pixel, tr_atan2(ahead.x - pixel.x, pixel.y - ahead.y));
}

// For a camera that cannot see the hero's feet, as in chase view. Up is straight ahead.
static void arrow_as_compass(tr_ui *ui, const rpg_game *game, tr_vec3 way) {
    const tr_view *view = tr_ui_view(ui);
    const tr_vec3 ahead = {view->right.z, 0, -view->right.x};
    const float degrees = tr_atan2(tr_dot(way, view->right), tr_dot(way, ahead));
    const float radius = 0.24f * tr_min(view->size.y, 0.7f * view->size.x);
    arrow(ui, game,
          (tr_vec2){view->size.x / 2 + radius * tr_sin(degrees),
                    view->size.y / 2 - radius * tr_cos(degrees)},
          degrees);
}

void rpg_edge_arrow(tr_ui *ui, const rpg_game *game) {
    if (!is_wanted(game) || is_pin_in_view(ui, game)) return;
    const clearing open = clear_of_news(ui, game, 64);
    tr_vec3 from = tr_node_position(game->world, game->adventure->hero), exit;
    if (!holds(&open, from)) {
        arrow_as_compass(ui, game, tr_sub(game->lead.turns[0], from));
        return;
    }
    for (size_t i = 0; i < game->lead.turn_count; from = game->lead.turns[i++]) {
        const bool last = i + 1 == game->lead.turn_count;
        const tr_vec3 to = last ? lead_at(game) : game->lead.turns[i];
        if (!find_exit(&open, from, to, &exit) && !last) continue;
        arrow_on_ground(ui, game, exit, tr_sub(to, from));
        return;
    }
}
