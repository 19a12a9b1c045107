// The list of saved games.
#include "hud.h"

#include <stdlib.h>
#include <string.h>

// saving.c writes the summary.
const char *rpg_save_summary(tr_ui *ui, const tr_campaign *campaign, const tr_save_info *info) {
    if (info->newer || !info->exists)
        return tr_ui_say(ui, info->newer ? "slot_newer" : "slot_empty");
    char *rest = NULL;
    const long level = strtol(info->summary + strcspn(info->summary, " "), &rest, 10);
    const long minutes = strtol(rest, &rest, 10);
    const char *id = rest + (*rest == ' ');
    const tr_map_def *map = tr_campaign_find(campaign, TR_MAPS, id);
    return TR_SAY(ui, "slot_summary", {"map", .text = map ? rpg_text(ui, &map->name) : id},
                  {"level", .number = (double)level}, {"minutes", .number = (double)minutes});
}

static void slot_row(tr_ui *ui, const rpg_game *game, int slot) {
    const tr_save_info info = tr_save_in(game->world, slot);
    const char *key = slot == RPG_AUTOSAVE     ? "autosave"
                      : slot == RPG_QUICK_SAVE ? "quick_save"
                      : slot < RPG_SAVE_SLOTS  ? "slot_n"
                                               : "slot_kept";
    tr_ui_strip(ui, &(tr_box){.height = 64});
    tr_ui_icon(ui, TR_ICON_SAVE,
               &(tr_style){TR_TEXT_TITLE, .tone = info.exists ? TR_ACCENT : TR_MUTED});
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .grow = true});
    tr_ui_label(ui, TR_SAY(ui, key, {"n", .number = slot - RPG_QUICK_SAVE}), NULL);
    tr_ui_label(ui, rpg_save_summary(ui, game->saga->campaign, &info), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    if (slot == tr_save_newest(game->world))
        tr_ui_label(ui, tr_ui_say(ui, "newest"), RPG_SMALL(.tone = TR_GOOD));
    if (slot != RPG_AUTOSAVE && slot < RPG_SAVE_SLOTS && !game->at_title)
        tr_ui_button(
            ui, tr_ui_format(ui, "%s.%d", info.exists ? "replace" : "save", slot),
            &(tr_button_def){tr_ui_say(ui, "save"), .disabled = info.newer, .small = true});
    tr_ui_button(ui, tr_ui_format(ui, "load.%d", slot),
                 &(tr_button_def){tr_ui_say(ui, "load"), .disabled = !info.exists || info.newer,
                                  .small = true});
    tr_ui_end(ui);
}

void rpg_saves_panel(tr_ui *ui, const rpg_game *game) {
    int slots[TR_SAVE_SLOTS];
    size_t count = 0;
    for (int slot = 0; slot < TR_SAVE_SLOTS; slot++)
        if (slot < RPG_SAVE_SLOTS || tr_save_in(game->world, slot).exists) slots[count++] = slot;
    const rpg_page page = rpg_page_of(game->page, count, RPG_SAVE_SLOTS);
    rpg_well(ui, 0);
    rpg_heading(ui, tr_ui_say(ui, page.number == 0 ? "save_slots" : "saves_kept"));
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    for (size_t i = page.first; i < page.end; i++) slot_row(ui, game, slots[i]);
    tr_ui_end(ui);
}

void rpg_replace_question(tr_ui *ui, const rpg_game *game) {
    if (game->replacing < 0 || game->replacing >= RPG_SAVE_SLOTS) return;
    const tr_save_info info = tr_save_in(game->world, game->replacing);
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 440});
    tr_ui_title(ui, tr_ui_say(ui, "replace_it"));
    tr_ui_label(ui, rpg_save_summary(ui, game->saga->campaign, &info),
                &(tr_style){.tone = TR_MUTED});
    tr_ui_grid(ui, 2, NULL);
    tr_ui_button(ui, "cancel", NULL);
    tr_ui_button(ui, tr_ui_format(ui, "save.%d", game->replacing),
                 &(tr_button_def){tr_ui_say(ui, "replace"), TR_ICON_SAVE, .look = TR_PRIMARY});
    tr_ui_end(ui);
    tr_ui_end(ui);
}
