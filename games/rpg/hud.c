// What is on the screen in each phase, and what stays round its edges during play.
#include "hud.h"

#define TRACKER_WIDTH 230
enum { MOST_EXPLAINED = 3 }; // with more afflictions, they are only named

static void affliction(tr_ui *ui, const tr_saga *saga, const tr_affliction *each) {
    const tr_status_def *status = each->status;
    const tr_icon icon = status->stun       ? TR_ICON_STAR
                         : each->shield > 0 ? TR_ICON_SHIELD
                         : each->damage > 0 ? TR_ICON_FLAME
                         : each->damage < 0 ? TR_ICON_PLUS
                                            : TR_ICON_BOLT;
    const char *name = rpg_text(ui, &status->name);
    if (each->stacks > 1) name = tr_ui_format(ui, "%s ×%d", name, each->stacks);
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_NONE,
                              .align = TR_ALIGN_START,
                              .color = TR_RGBA(0x141017, 0.8f)});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_icon(ui, icon, &(tr_style){.color = status->color});
    tr_ui_label(ui, name, RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_label(ui,
                TR_SAY(ui, "seconds",
                       {"n", .number = ceil((double)(each->ends_at - saga->clock) / TR_SECOND)}),
                RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    if (saga->afflictions.count <= MOST_EXPLAINED) rpg_affliction_details(ui, saga, each);
    tr_ui_end(ui);
}

static void standing(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    tr_ui_column(ui, &(tr_box){.anchor = TR_TOP_LEFT,
                               .gap = TR_SPACE_SMALL,
                               .align = TR_ALIGN_START,
                               .max_width = 270,
                               .passive = true});
    tr_ui_strip(ui, NULL);
    tr_ui_label(ui, TR_SAY(ui, "level_n", {"n", .number = saga->level}), NULL);
    tr_ui_divider(ui);
    rpg_gold(ui, saga->gold);
    tr_ui_end(ui);
    for (uint32_t i = 0; i < saga->afflictions.count; i++)
        affliction(ui, saga, &saga->afflictions.items[i]);
    tr_ui_end(ui);
}

static void other_quests(tr_ui *ui, const rpg_game *game, const tr_quest_def *tracked) {
    const tr_campaign *campaign = game->saga->campaign;
    const tr_quest_def *unread = game->data->unread;
    int count = -1;
    for (size_t i = 0; i < campaign->quests.count; i++)
        count += tr_saga_stage(game->saga, &campaign->quests.items[i]) != NULL;
    if (count == 0) return;
    rpg_icon_line(ui, TR_ICON_BOOK, TR_SAY(ui, "more_quests", {"n", .number = count}),
                  RPG_SMALL(.tone = TR_MUTED));
    if (unread && unread != tracked && tr_saga_stage(game->saga, unread))
        rpg_icon_line(ui, TR_ICON_EXCLAMATION,
                      TR_SAY(ui, "unread_quest", {"name", .text = rpg_text(ui, &unread->name)}),
                      RPG_SMALL(.tone = TR_GOOD));
}

static void tracker(tr_ui *ui, const rpg_game *game) {
    const tr_quest_def *quest = rpg_tracked(game);
    if (!quest) return;
    const char *text = rpg_text(ui, &tr_saga_stage(game->saga, quest)->text);
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_NONE,
                              .align = TR_ALIGN_START,
                              .max_width = TRACKER_WIDTH,
                              .color = TR_RGBA(0x141017, 0.75f)});
    rpg_icon_line(ui, TR_ICON_PIN, rpg_text(ui, &quest->name), RPG_SMALL(.color = RPG_LEAD_COLOR));
    if (*text) tr_ui_label(ui, text, RPG_SMALL(.tone = TR_MUTED));
    rpg_goals(ui, game->saga, quest, TR_TEXT_SMALL);
    other_quests(ui, game, quest);
    tr_ui_end(ui);
}

// Clicks go through it, and in a fight so does the eye.
static void bearings(tr_ui *ui, const rpg_game *game) {
    const tr_vec2 corner = {tr_ui_view(ui)->size.x, 0};
    tr_ui_column(ui, &(tr_box){.pixel = &corner,
                               .anchor = TR_BOTTOM_LEFT,
                               .offset = {-10, 10},
                               .gap = TR_SPACE_SMALL,
                               .align = TR_ALIGN_END,
                               .max_width = TRACKER_WIDTH,
                               .fade = 0.5f * game->danger,
                               .passive = true});
    rpg_minimap(ui, game);
    tracker(ui, game);
    tr_ui_end(ui);
}

static void menu_button(tr_ui *ui, const char *id, tr_icon icon, const char *key,
                        const char *badge) {
    tr_ui_button(ui, id, &(tr_button_def){"", icon, .small = true, .badge = badge});
    if (!tr_ui_tooltip(ui, NULL)) return;
    tr_ui_label(ui,
                key && !tr_ui_by_touch(ui) ? tr_ui_format(ui, "%s (%s)", tr_ui_say(ui, id), key)
                                           : tr_ui_say(ui, id),
                RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_end(ui);
}

static void menu_buttons(tr_ui *ui, const rpg_game *game) {
    tr_ui_grid(ui, 4,
               &(tr_box){.anchor = TR_BOTTOM_RIGHT, .gap = TR_SPACE_SMALL, .offset = {0, 6}});
    for (rpg_panel tab = RPG_INVENTORY; tab < RPG_SHOP; tab++) {
        const char *name = rpg_panel_names[tab];
        menu_button(ui, name, rpg_panel_icons[tab],
                    tab == RPG_SAVES ? NULL : tr_ui_control_key(ui, game->world, name),
                    rpg_badge(ui, game, tab));
    }
    menu_button(ui, "pause", TR_ICON_PAUSE, NULL, NULL);
    tr_ui_end(ui);
    tr_ui_row(ui, &(tr_box){.anchor = TR_BOTTOM_LEFT, .offset = {0, 6}});
    menu_button(ui, "rules", TR_ICON_QUESTION, NULL, NULL);
    tr_ui_end(ui);
}

static void hot_slot(tr_ui *ui, const rpg_game *game, int index) {
    const tr_battle *battle = game->adventure->battle;
    const tr_actor *hero = tr_battle_hero(battle);
    const tr_hot_slot slot = game->saga->hot_bar[index];
    tr_ui_slot_def def = {.side = 56,
                          .key = tr_ui_control_key(ui, game->world, rpg_hot_controls[index])};
    if (slot.item) {
        const int count = tr_saga_item_count(game->saga, slot.item);
        def.amount = tr_ui_format(ui, "%d", count);
        def.dim = count == 0;
        if (count > 0 && rpg_would_save_hero(game->saga, slot.item)) def.badge = "!";
    } else if (slot.skill) {
        const float cost = tr_battle_cost(battle, hero, slot.skill);
        const float left = tr_battle_cooldown(battle, hero, slot.skill);
        def.dim = cost > game->saga->mana;
        if (def.dim && left <= 1) def.note = tr_ui_format(ui, "%.0f", (double)cost);
        if (left > 0) def.shade = left / tr_max(slot.skill->cooldown, left);
        if (left > 1) def.amount = TR_SAY(ui, "seconds", {"n", .number = ceilf(left)});
    }
    rpg_slot(ui, game, (rpg_spot){RPG_ON_HOT, index}, def);
}

static void orb(tr_ui *ui, float amount, float most, tr_color color) {
    tr_ui_orb(ui, amount / tr_max(most, 1), 100, tr_ui_format(ui, "%.0f", (double)amount),
              &(tr_style){.color = color});
}

// It stays within reach under a panel, so that things can be put on it.
static void hot_bar(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const tr_stats *stats = &tr_battle_hero(game->adventure->battle)->stats;
    const tr_vec2 foot = {tr_ui_view(ui)->size.x / 2, tr_ui_view(ui)->size.y};
    const int needed = tr_saga_experience_needed(saga);
    tr_ui_row(ui, &(tr_box){.pixel = &foot,
                            .anchor = TR_TOP,
                            .offset = {0, -8},
                            .gap = TR_SPACE_SMALL,
                            .menu = game->panel != RPG_NO_PANEL});
    orb(ui, ceilf(saga->health), stats->of[TR_MAX_HEALTH], (tr_color)RPG_HEALTH_COLOR);
    tr_ui_column(ui, NULL); // so that the panel is no taller than it needs
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_SMALL, .gap = TR_SPACE_SMALL});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) hot_slot(ui, game, i);
    tr_ui_end(ui);
    tr_ui_progress(ui, needed ? (float)saga->experience / (float)needed : 1,
                   RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_end(ui);
    tr_ui_end(ui);
    orb(ui, floorf(saga->mana), stats->of[TR_MAX_MANA], (tr_color)RPG_MANA_COLOR);
    tr_ui_end(ui);
}

// A phone has no room for it under a panel.
static void hot_bar_at_side(tr_ui *ui, const rpg_game *game) {
    tr_ui_panel(ui, &(tr_box){.anchor = TR_CENTER_RIGHT,
                              .padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_SMALL,
                              .menu = true});
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) hot_slot(ui, game, i);
    tr_ui_end(ui);
}

void rpg_hud(tr_ui *ui, const void *state) {
    const rpg_game *game = state;
    tr_ui_curtain(ui, game->at_title ? 0 : game->adventure->darkness,
                  tr_smoothstep(0, 1, game->letterbox));
    switch (rpg_phase_of(game)) {
    case RPG_TITLE:
        if (game->panel)
            rpg_window(ui, game);
        else
            rpg_title_screen(ui, game);
        break;
    case RPG_PLAYING:
        rpg_red_edge(ui, game);
        rpg_tags(ui, game);
        standing(ui, game);
        bearings(ui, game);
        menu_buttons(ui, game);
        hot_bar(ui, game);
        rpg_edge_arrow(ui, game);
        rpg_toasts(ui, game);
        break;
    case RPG_DIALOGUE:
        rpg_dialogue_box(ui, game);
        rpg_toasts(ui, game);
        break;
    case RPG_MENU:
        if (game->panel) rpg_window(ui, game);
        if (tr_ui_on_phone(ui))
            hot_bar_at_side(ui, game);
        else
            hot_bar(ui, game);
        if (game->replacing) rpg_replace_question(ui, game);
        break;
    case RPG_CUTSCENE: rpg_subtitles(ui, game); break;
    case RPG_DEAD: rpg_death_screen(ui, game); break;
    case RPG_ENDED: rpg_ending_screen(ui, game); break;
    }
}
