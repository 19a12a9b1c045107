// What the files that declare the RPG's interface share. None of them changes anything.
#ifndef RPG_HUD_H
#define RPG_HUD_H

#include "game.h"

// clang-format off
#define RPG_SMALL(...) (&(tr_style){.size = TR_TEXT_SMALL, __VA_ARGS__})
// clang-format on
#define RPG_HEALTH_COLOR TR_RGB(0xe23b3b)
#define RPG_MANA_COLOR TR_RGB(0x3f7df0)
#define RPG_LEAD_COLOR TR_RGB(0xffd23f)

// A campaign's text, as it was typed but for the keys that it names.
static inline const char *rpg_text(tr_ui *ui, const tr_text *text) {
    return tr_ui_with_keys(ui, text->in[tr_ui_language(ui)]);
}

// wording.c
const char *rpg_stack_name(tr_ui *ui, const tr_stack *stack); // with its count; gold too
tr_color rpg_stack_color(const tr_stack *stack);              // not set if it has no rarity
const char *rpg_enemy_name(tr_ui *ui, const tr_actor *enemy);
const char *rpg_stat_value(tr_ui *ui, const tr_stat_def *stat, float value);
const char *rpg_next_goal(tr_ui *ui, const tr_saga *saga,
                          const tr_quest_def *quest); // or its stage's text
const char *rpg_save_summary(tr_ui *ui, const tr_campaign *campaign, const tr_save_info *info);
const char *rpg_badge(tr_ui *ui, const rpg_game *game, rpg_panel tab); // or NULL
void rpg_goals(tr_ui *ui, const tr_saga *saga, const tr_quest_def *quest, tr_text_size size);
void rpg_icon_line(tr_ui *ui, tr_icon icon, const char *text, const tr_style *style);
void rpg_gold(tr_ui *ui, int amount);

// tips.c
bool rpg_tooltip(tr_ui *ui); // as tr_ui_tooltip, for the next three to fill
void rpg_skill_details(tr_ui *ui, const rpg_game *game, const tr_skill_def *skill);
void rpg_affliction_details(tr_ui *ui, const tr_saga *saga, const tr_affliction *affliction);
void rpg_item_details(tr_ui *ui, const rpg_game *game, const tr_stack *stack, rpg_spot spot);
// The slot with what it holds and its tooltip. `def` gives its size and its captions.
void rpg_slot(tr_ui *ui, const rpg_game *game, rpg_spot spot, tr_ui_slot_def def);

// window.c: the frame of every panel.

// The items of a list that one page shows.
typedef struct rpg_page {
    int number, count; // of pages
    size_t first, end;
} rpg_page;

rpg_page rpg_page_of(int number, size_t item_count, size_t per_page);
void rpg_well(tr_ui *ui, float width); // opens a sunken part of the window; 0 takes what is left
void rpg_heading(tr_ui *ui, const char *text);              // opens a row
void rpg_prompt(tr_ui *ui, tr_icon icon, const char *text); // for a well with nothing in it
void rpg_window(tr_ui *ui, const rpg_game *game);

// goods.c, sheets.c, quest_log.c, saves_panel.c and map.c: the insides of the panels.
void rpg_inventory_panel(tr_ui *ui, const rpg_game *game);
void rpg_shop_panel(tr_ui *ui, const rpg_game *game);
void rpg_stash_panel(tr_ui *ui, const rpg_game *game);
void rpg_crafting_panel(tr_ui *ui, const rpg_game *game);
void rpg_character_panel(tr_ui *ui, const rpg_game *game);
void rpg_skills_panel(tr_ui *ui, const rpg_game *game);
void rpg_quests_panel(tr_ui *ui, const rpg_game *game);
void rpg_achievements_panel(tr_ui *ui, const rpg_game *game);
void rpg_saves_panel(tr_ui *ui, const rpg_game *game);
void rpg_replace_question(tr_ui *ui, const rpg_game *game);
void rpg_map_panel(tr_ui *ui, const rpg_game *game);
void rpg_minimap(tr_ui *ui, const rpg_game *game);

// peril.c
bool rpg_would_save_hero(const tr_saga *saga, const tr_item_def *item);
void rpg_red_edge(tr_ui *ui, const rpg_game *game);
const char *rpg_health_warning(tr_ui *ui, const rpg_game *game); // or NULL
const char *rpg_death_tip(tr_ui *ui, const rpg_game *game);

// tags.c: what floats over the world.
void rpg_tags(tr_ui *ui, const rpg_game *game);
// pointers.c
bool rpg_is_pinned(const tr_ui *ui, const rpg_game *game, tr_node node);
void rpg_pin(tr_ui *ui, const rpg_game *game);
void rpg_edge_arrow(tr_ui *ui, const rpg_game *game);
// banners.c
void rpg_banners(tr_ui *ui, const rpg_game *game);
// toasts.c
void rpg_toasts(tr_ui *ui, const rpg_game *game);
int rpg_toast_rows(tr_ui *ui, const rpg_game *game, bool gains); // or else above the hot bar
void rpg_notice_line(tr_ui *ui, const rpg_game *game);

// screens.c
void rpg_title_screen(tr_ui *ui, const rpg_game *game);
void rpg_dialogue_box(tr_ui *ui, const rpg_game *game);
void rpg_subtitles(tr_ui *ui, const rpg_game *game);
void rpg_death_screen(tr_ui *ui, const rpg_game *game);
void rpg_ending_screen(tr_ui *ui, const rpg_game *game);

extern const tr_icon rpg_panel_icons[RPG_SHOP];

#endif
