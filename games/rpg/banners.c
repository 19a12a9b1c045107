// What is announced at the top of the screen: a region, a quest's start or end, and a new level.
#include "hud.h"

enum { FADE_TICKS = 24 };

static float fade_of(int ticks_left) {
    const int age = RPG_BANNER_TICKS - ticks_left + FADE_TICKS / 2;
    return 1 - (float)(age < ticks_left ? age : ticks_left) / FADE_TICKS;
}

static void flourish(tr_ui *ui) {
    const tr_style gold = {.tone = TR_ACCENT};
    tr_ui_canvas(ui, 300, 14);
    tr_ui_patch(ui, (tr_vec2){0, 0.43f}, (tr_vec2){0.45f, 0.57f}, &gold);
    tr_ui_patch(ui, (tr_vec2){0.55f, 0.43f}, (tr_vec2){1, 0.57f}, &gold);
    tr_ui_stamp(ui, (tr_vec2){0.5f, 0.5f}, TR_ICON_STAR, 16, 0, &gold);
}

static void region(tr_ui *ui, const rpg_game *game) {
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_MEDIUM,
                              .color = TR_RGBA(0x141017, 0.72f),
                              .gap = TR_SPACE_NONE,
                              .align = TR_ALIGN_CENTER,
                              .fade = fade_of(game->region_ticks)});
    tr_ui_banner(ui, rpg_text(ui, &game->adventure->site->map->name));
    flourish(ui);
    tr_ui_end(ui);
}

static void tidings(tr_ui *ui, const rpg_toast *toast) {
    const tr_news *news = &toast->news;
    const bool done = news->kind == TR_NEWS_QUEST_DONE;
    const tr_tone tone = done ? TR_GOOD : TR_ACCENT;
    tr_ui_strip(ui, &(tr_box){.padding = TR_SPACE_LARGE,
                              .fade = fade_of(toast->ticks_left),
                              .color = TR_RGBA(0x141017, 0.88f)});
    tr_ui_icon(ui,
               done          ? TR_ICON_CHECK
               : news->quest ? TR_ICON_EXCLAMATION
                             : TR_ICON_STAR,
               &(tr_style){TR_TEXT_TITLE, .tone = tone});
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START});
    tr_ui_label(ui,
                tr_ui_say(ui, done          ? "quest_done"
                              : news->quest ? "news_quest"
                                            : "news_level"),
                RPG_SMALL(.tone = tone));
    tr_ui_title(ui, news->quest ? rpg_text(ui, &news->quest->name)
                                : TR_SAY(ui, "level_n", {"n", .number = news->amount}));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void rpg_banners(tr_ui *ui, const rpg_game *game) {
    if (game->region_ticks > 0) region(ui, game);
    for (size_t i = 0; game->region_ticks == 0 && i < game->data->toast_count; i++) {
        if (!rpg_is_banner(game->data->toasts[i].news.kind)) continue;
        tidings(ui, &game->data->toasts[i]);
        return;
    }
}
