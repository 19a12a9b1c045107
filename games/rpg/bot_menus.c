// What the bot does in the panels. Each turn it works out one chore, and makes its next press.
#include "bot.h"

#include <stdio.h>

enum { MOST_PRESSES = 20 };
#define SULK (30 * TR_SECOND) // after that many presses have changed nothing

// Select `spot`, if it is one, and press `button`, numbered `number` unless that is below 0.
typedef struct chore {
    rpg_panel panel; // none if there is nothing to do
    rpg_spot spot;
    const char *button;
    int number;
    int page; // of the panel's own list
} chore;

static chore with_pocket(rpg_panel panel, int index, const char *button) {
    return (chore){index < 0 ? RPG_NO_PANEL : panel, {RPG_ON_BAG, index}, button, -1, 0};
}

static chore purchase(int index) {
    return (chore){RPG_SHOP, {RPG_ON_STOCK, index}, "buy", -1, index / RPG_PAGE_STOCK};
}

static chore shop(const rpg_turn *turn) {
    const tr_saga *saga = turn->saga;
    const tr_vendor_def *vendor = turn->adventure->vendor;
    const int junk = rpg_bot_junk(turn);
    tr_deal deal = {TR_DEAL_SELL, {TR_IN_BAG, junk}, .vendor = vendor};
    if (tr_deal_check(saga, &deal) == TR_ALLOWED) return with_pocket(RPG_SHOP, junk, "sell");
    if (tr_guide_deal(turn->memory->guide, saga, turn->hero, vendor, &deal))
        return purchase(deal.index);
    const int wanted = rpg_bot_purchase(turn, vendor);
    return wanted < 0 ? (chore){0} : purchase(wanted);
}

static chore craft(const rpg_turn *turn) {
    tr_deal deal;
    if (!tr_guide_deal(turn->memory->guide, turn->saga, turn->hero, NULL, &deal))
        deal.recipe = rpg_bot_recipe(turn);
    if (!deal.recipe) return (chore){0};
    int row = 0;
    for (const tr_recipe_def *each = turn->saga->campaign->recipes.items; each < deal.recipe;
         each++)
        row += tr_holds(turn->saga, &each->known);
    return (chore){RPG_CRAFTING, .button = "craft", (int)deal.recipe->entry.index,
                   row / RPG_PAGE_ROWS};
}

// The last place on the hot bar that holds neither a skill nor `other`; -1 if there is none, or if
// the potion has a place already.
static int hot_slot_for(const tr_saga *saga, const tr_item_def *potion, const tr_item_def *other) {
    int spare = -1;
    for (int i = 0; potion && i < TR_HOT_BAR_SLOTS; i++) {
        const tr_hot_slot slot = saga->hot_bar[i];
        if (slot.item == potion) return -1;
        if (!slot.skill && (!slot.item || slot.item != other)) spare = i;
    }
    return spare;
}

// It keeps its best potion of each kind on the hot bar.
static chore arrange(const tr_saga *saga) {
    const tr_item_def *potions[] = {rpg_bot_potion(saga, TR_DO_HEAL),
                                    rpg_bot_potion(saga, TR_DO_RESTORE_MANA)};
    for (int i = 0; i < 2; i++) {
        const int slot = hot_slot_for(saga, potions[i], potions[1 - i]);
        if (slot >= 0)
            return (chore){RPG_INVENTORY,
                           {RPG_ON_BAG, tr_saga_find_item(saga, potions[i]).index},
                           "hot",
                           slot,
                           0};
    }
    return (chore){0};
}

static chore improve(const rpg_turn *turn) {
    const tr_saga *saga = turn->saga;
    const tr_stat_def *stat = rpg_bot_attribute(turn);
    if (stat) return (chore){RPG_CHARACTER, .button = "raise", (int)stat->entry.index, 0};
    const tr_skill_def *skill = rpg_bot_skill(turn);
    if (skill) return (chore){RPG_SKILLS, {RPG_ON_SKILL, (int)skill->entry.index}, "learn", -1, -1};
    for (int i = 0; i < saga->campaign->rules.bag_size; i++)
        if (rpg_bot_gain(turn, &saga->bag[i]) > 1 &&
            tr_deal_check(saga, &(tr_deal){TR_DEAL_WEAR, .from = {TR_IN_BAG, i}}) == TR_ALLOWED)
            return with_pocket(RPG_INVENTORY, i, "wear");
    return arrange(saga);
}

static chore next_chore(const rpg_turn *turn) {
    const tr_saga *saga = turn->saga;
    if (turn->game->panel == RPG_SHOP) return shop(turn);
    if (turn->game->panel == RPG_CRAFTING) return craft(turn);
    if (turn->game->panel == RPG_STASH) return (chore){0};
    const tr_errand *errand = &turn->memory->outing.errand;
    if (errand->kind == TR_ERRAND_USE_ITEM &&
        tr_saga_deeds(saga, TR_DEED_CONSUME, errand->item->entry.id) == turn->memory->outing.deeds)
        return with_pocket(RPG_INVENTORY, tr_saga_find_item(saga, errand->item).index, "use");
    const chore task = turn->memory->only_clicks ? (chore){0} : improve(turn);
    if (task.panel || rpg_bot_free_pockets(saga) > 1) return task;
    return with_pocket(RPG_INVENTORY, rpg_bot_junk(turn), "drop");
}

static bool press(const rpg_turn *turn, const char *name, int number) {
    char id[48];
    snprintf(id, sizeof id, number < 0 ? "%s" : "%s.%d", name, number);
    return tr_bot_press(turn->bot, id);
}

// With a page below 0, it turns pages until it finds the spot.
static void work_at(const rpg_turn *turn, chore task) {
    const rpg_game *game = turn->game;
    const rpg_spot spot = task.spot;
    const int bag_page = spot.shelf == RPG_ON_BAG ? spot.index / RPG_PAGE_POCKETS : game->bag_page;
    if (game->panel != task.panel)
        press(turn, rpg_panel_names[task.panel], -1);
    else if (game->bag_page != bag_page)
        press(turn, game->bag_page < bag_page ? "bag_page.more" : "bag_page.less", -1);
    else if (spot.shelf != RPG_ON_BAG && task.page >= 0 && game->page != task.page)
        press(turn, game->page < task.page ? "page.more" : "page.less", -1);
    else if (!spot.shelf ||
             (game->selected.shelf == spot.shelf && game->selected.index == spot.index))
        press(turn, task.button, task.number);
    else if (!press(turn, rpg_shelf_names[spot.shelf], spot.index))
        press(turn, "page.more", -1);
}

bool rpg_bot_arrange_hot_bar(const rpg_turn *turn) {
    if (!arrange(turn->saga).panel) return false;
    turn->memory->idle_in_menus = false;
    return rpg_bot_use_menus(turn);
}

bool rpg_bot_use_menus(const rpg_turn *turn) {
    rpg_bot_memory *memory = turn->memory;
    const bool open = turn->adventure->phase == TR_IN_MENU;
    if (turn->adventure->service && !turn->game->panel) return true; // it is about to open
    const bool changed = memory->revision != turn->saga->revision;
    if (changed) memory->presses = 0;
    memory->revision = turn->saga->revision;
    if (!open && memory->idle_in_menus && !changed &&
        memory->outing.errand.kind != TR_ERRAND_USE_ITEM)
        return false;
    const chore task = turn->saga->clock < memory->menus_resume ? (chore){0} : next_chore(turn);
    memory->idle_in_menus = !task.panel;
    if (!task.panel && !open) return false;
    rpg_bot_stand(turn);
    rpg_bot_wait(turn, 0.1f);
    if (task.panel)
        work_at(turn, task);
    else
        press(turn, "close", -1);
    if (++memory->presses > MOST_PRESSES) {
        memory->presses = 0;
        memory->menus_resume = turn->saga->clock + SULK;
    }
    return true;
}
