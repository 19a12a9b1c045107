// What warns a hero who is near death, and advises one who has died.
#include "hud.h"

#define LOW_HEALTH 0.35f
#define EDGE_WIDTH 70.0f
enum { EDGE_BANDS = 20 };

static bool is_low(const tr_saga *saga) {
    return saga->health < LOW_HEALTH * saga->stats.of[TR_MAX_HEALTH];
}

bool rpg_would_save_hero(const tr_saga *saga, const tr_item_def *item) {
    for (size_t i = 0; is_low(saga) && i < item->effects.count; i++)
        if (item->effects.items[i].kind == TR_DO_HEAL) return true;
    return false;
}

// That of the first slot of the hot bar that would help, or NULL.
static const char *healing_key(tr_ui *ui, const rpg_game *game) {
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        const tr_item_def *item = game->saga->hot_bar[i].item;
        if (item && tr_saga_item_count(game->saga, item) > 0 &&
            rpg_would_save_hero(game->saga, item))
            return tr_ui_control_key(ui, game->world, rpg_hot_controls[i]);
    }
    return NULL;
}

// A quarter of the window. Each part of `corner` is 0 or 1.
static void red_corner(tr_ui *ui, tr_vec2 corner, float strength) {
    const tr_vec2 window = tr_ui_view(ui)->size, pixel = {corner.x * window.x, corner.y * window.y};
    const float unit = tr_ui_unit(ui);
    const tr_vec2 size = {window.x / unit / 2, window.y / unit / 2};
    tr_ui_column(ui, &(tr_box){.pixel = &pixel, .passive = true});
    tr_ui_canvas(ui, size.x, size.y);
    const tr_vec2 band = {EDGE_WIDTH / EDGE_BANDS / size.x, EDGE_WIDTH / EDGE_BANDS / size.y};
    for (int i = 0; i < EDGE_BANDS; i++) {
        const float depth = (float)i, left = 1 - depth / EDGE_BANDS;
        const tr_style style = {.color = TR_RGBA(0xe01010, strength * left * left)};
        const tr_vec2 at = {corner.x > 0 ? 1 - (depth + 1) * band.x : depth * band.x,
                            corner.y > 0 ? 1 - (depth + 1) * band.y : depth * band.y};
        tr_ui_patch(ui, (tr_vec2){at.x, 0}, (tr_vec2){at.x + band.x, 1}, &style);
        tr_ui_patch(ui, (tr_vec2){0, at.y}, (tr_vec2){1, at.y + band.y}, &style);
    }
    tr_ui_end(ui);
}

void rpg_red_edge(tr_ui *ui, const rpg_game *game) {
    static const tr_vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    const float pulse = tr_sin((float)(tr_world_ticks(game->world) % 72) * 5);
    for (size_t i = 0; is_low(game->saga) && i < TR_COUNT(corners); i++)
        red_corner(ui, corners[i], 0.65f + 0.2f * pulse);
}

const char *rpg_health_warning(tr_ui *ui, const rpg_game *game) {
    const char *key = healing_key(ui, game);
    return key ? TR_SAY(ui, "low_health", {"button", .text = key}) : NULL;
}

const char *rpg_death_tip(tr_ui *ui, const rpg_game *game) {
    const char *key = healing_key(ui, game);
    if (key) return TR_SAY(ui, "tip_heal", {"button", .text = key});
    if (rpg_badge(ui, game, RPG_CHARACTER)) return tr_ui_say(ui, "tip_attributes");
    if (rpg_badge(ui, game, RPG_SKILLS)) return tr_ui_say(ui, "tip_skills");
    return tr_ui_say(ui, rpg_badge(ui, game, RPG_INVENTORY) ? "tip_gear" : "tip_dodge");
}
