// The frame that every panel has: tabs or a title above, and below it what can be done.
#include "hud.h"

#define WELL_HEIGHT 412

const tr_icon rpg_panel_icons[RPG_SHOP] = {TR_ICON_NONE, TR_ICON_BAG,  TR_ICON_PERSON,
                                           TR_ICON_BOLT, TR_ICON_BOOK, TR_ICON_TROPHY,
                                           TR_ICON_MAP,  TR_ICON_SAVE};

rpg_page rpg_page_of(int number, size_t item_count, size_t per_page) {
    rpg_page page = {.count = (int)((item_count + per_page - 1) / per_page)};
    page.number = number >= 0 && number < page.count ? number : 0;
    page.first = (size_t)page.number * per_page;
    page.end = page.first + per_page < item_count ? page.first + per_page : item_count;
    return page;
}

void rpg_well(tr_ui *ui, float width) {
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL,
                              .width = width,
                              .height = WELL_HEIGHT,
                              .grow = width == 0,
                              .color = TR_RGB(0x1c1721)});
}

void rpg_heading(tr_ui *ui, const char *text) {
    tr_ui_row(ui, &(tr_box){.height = 38});
    tr_ui_label(ui, text, &(tr_style){.tone = TR_MUTED});
    tr_ui_spacer(ui, TR_SPACE_NONE);
}

void rpg_prompt(tr_ui *ui, tr_icon icon, const char *text) {
    tr_ui_canvas(ui, 1, 110);
    tr_ui_icon(ui, icon, &(tr_style){TR_TEXT_BANNER, .color = TR_RGB(0x66505a)});
    tr_ui_label(ui, text, &(tr_style){.tone = TR_MUTED});
}

static void header(tr_ui *ui, const rpg_game *game) {
    const tr_vendor_def *vendor = game->adventure->vendor;
    const bool tabbed = game->panel < RPG_SHOP && !game->at_title;
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    for (rpg_panel tab = RPG_INVENTORY; tabbed && tab < RPG_SHOP; tab++)
        tr_ui_button(ui, rpg_panel_names[tab],
                     &(tr_button_def){.icon = rpg_panel_icons[tab],
                                      .look = tab == game->panel ? TR_CURRENT : TR_QUIET,
                                      .badge = rpg_badge(ui, game, tab),
                                      .small = true});
    if (!tabbed)
        tr_ui_title(ui, vendor && *rpg_text(ui, &vendor->name)
                            ? rpg_text(ui, &vendor->name)
                            : tr_ui_say(ui, rpg_panel_names[game->panel]));
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    tr_ui_button(ui, "close", &(tr_button_def){"", TR_ICON_CLOSE, .small = true});
    tr_ui_end(ui);
}

static const char *hint(tr_ui *ui, const rpg_game *game) {
    const bool learning = game->panel == RPG_SKILLS && game->saga->skill_points > 0;
    return tr_ui_say(ui, learning ? "hint_learn"
                                  : tr_ui_format(ui, "hint_%s", rpg_panel_names[game->panel]));
}

static void selection_name(tr_ui *ui, const rpg_game *game) {
    const tr_stack stack = rpg_stack_at(game, game->selected);
    const tr_skill_def *skill = rpg_skill_at(game, game->selected);
    if (game->data->notice.key)
        rpg_notice_line(ui, game);
    else if (game->moving)
        tr_ui_label(ui, tr_ui_say(ui, "hint_move"), &(tr_style){.tone = TR_ACCENT});
    else if (stack.item)
        tr_ui_label(ui, rpg_stack_name(ui, &stack), &(tr_style){.color = rpg_stack_color(&stack)});
    else if (skill)
        tr_ui_label(ui, rpg_text(ui, &skill->name), NULL);
    else
        tr_ui_label(ui, hint(ui, game), RPG_SMALL(.tone = TR_MUTED, .align = TR_ALIGN_START));
}

// A gamepad's X presses the first button, from wherever the focus is.
static void footer(tr_ui *ui, const rpg_game *game) {
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL, .height = 40});
    selection_name(ui, game);
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    bool first = true;
    for (rpg_action action = 0; action < RPG_ACTION_COUNT; action++) {
        if (!rpg_action_suits(game, action, game->selected)) continue;
        const bool likeliest = first && action <= RPG_UNASSIGN;
        tr_ui_button(ui, rpg_action_names[action],
                     &(tr_button_def){.look = likeliest ? TR_PRIMARY : TR_NORMAL,
                                      .key = likeliest ? TR_PAD_X : TR_KEY_NONE,
                                      .small = true});
        first = false;
    }
    tr_ui_end(ui);
}

void rpg_window(tr_ui *ui, const rpg_game *game) {
    static void (*const insides[RPG_PANEL_COUNT])(tr_ui *, const rpg_game *) = {
        [RPG_INVENTORY] = rpg_inventory_panel,
        [RPG_CHARACTER] = rpg_character_panel,
        [RPG_SKILLS] = rpg_skills_panel,
        [RPG_QUESTS] = rpg_quests_panel,
        [RPG_ACHIEVEMENTS] = rpg_achievements_panel,
        [RPG_MAP] = rpg_map_panel,
        [RPG_SAVES] = rpg_saves_panel,
        [RPG_SHOP] = rpg_shop_panel,
        [RPG_STASH] = rpg_stash_panel,
        [RPG_CRAFTING] = rpg_crafting_panel};
    const tr_vec2 clear_of_hot_bar = tr_ui_on_phone(ui) ? (tr_vec2){-40, 0} : (tr_vec2){0, -54};
    tr_ui_panel(ui, &(tr_box){.modal = true,
                              .width = 960,
                              .padding = TR_SPACE_LARGE,
                              .offset = game->at_title ? (tr_vec2){0, 0} : clear_of_hot_bar});
    header(ui, game);
    tr_ui_row(ui, NULL);
    insides[game->panel](ui, game);
    tr_ui_end(ui);
    footer(ui, game);
    tr_ui_end(ui);
}
