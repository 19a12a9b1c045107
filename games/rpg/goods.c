// The panels for items: each has the bag at its right.
#include "hud.h"

#define SIDE 48
#define HALF_WIDTH 450
enum { COLUMNS = 8 };

static void open_grid(tr_ui *ui) {
    tr_ui_grid(ui, COLUMNS, &(tr_box){.gap = TR_SPACE_SMALL, .width = 426});
}

// Blank cells keep a short row's slots in their columns.
static void close_grid(tr_ui *ui, size_t filled) {
    for (; filled < COLUMNS; filled++) tr_ui_canvas(ui, SIDE, SIDE);
    tr_ui_end(ui);
}

static void pockets(tr_ui *ui, const rpg_game *game, rpg_shelf shelf) {
    const tr_rules *rules = &game->saga->campaign->rules;
    const bool bag = shelf == RPG_ON_BAG;
    const rpg_page page =
        rpg_page_of(bag ? game->bag_page : game->page,
                    (size_t)(bag ? rules->bag_size : rules->stash_size), RPG_PAGE_POCKETS);
    rpg_well(ui, HALF_WIDTH);
    rpg_heading(ui, tr_ui_say(ui, rpg_shelf_names[shelf]));
    if (bag) rpg_gold(ui, game->saga->gold);
    tr_ui_button(ui, bag ? "sort" : "sort_stash",
                 &(tr_button_def){tr_ui_say(ui, "sort"), .small = true});
    tr_ui_end(ui);
    open_grid(ui);
    for (size_t i = page.first; i < page.end; i++)
        rpg_slot(ui, game, (rpg_spot){shelf, (int)i}, (tr_ui_slot_def){.side = SIDE});
    close_grid(ui, page.end - page.first);
    tr_ui_pager(ui, bag ? "bag_page" : "page", page.number, page.count);
    if (bag && game->saga->owed.count > 0)
        tr_ui_label(ui, TR_SAY(ui, "owed", {"n", .number = game->saga->owed.count}),
                    RPG_SMALL(.tone = TR_ACCENT));
    tr_ui_end(ui);
}

static void worn_slots(tr_ui *ui, const rpg_game *game) {
    const tr_campaign *campaign = game->saga->campaign;
    const size_t count = campaign->slots.count;
    tr_ui_grid(ui, count > 9 ? 4 : count > 6 ? 3 : 2, NULL);
    for (size_t i = 0; i < count; i++) {
        tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
        rpg_slot(ui, game, (rpg_spot){RPG_ON_WORN, (int)i},
                 (tr_ui_slot_def){.side = count > 9 ? 40 : 60});
        tr_ui_label(ui, rpg_text(ui, &campaign->slots.items[i].name), RPG_SMALL(.tone = TR_MUTED));
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

void rpg_inventory_panel(tr_ui *ui, const rpg_game *game) {
    static const struct {
        tr_core_stat stat;
        tr_icon icon;
    } summary[] = {
        {TR_DAMAGE, TR_ICON_SWORD}, {TR_ARMOR, TR_ICON_SHIELD}, {TR_MAX_HEALTH, TR_ICON_PLUS}};
    const tr_campaign *campaign = game->saga->campaign;
    rpg_well(ui, HALF_WIDTH);
    rpg_heading(ui, rpg_text(ui, &campaign->hero.name));
    tr_ui_label(ui, TR_SAY(ui, "level_n", {"n", .number = game->saga->level}), NULL);
    tr_ui_end(ui);
    tr_ui_row(ui, &(tr_box){.height = 296, .gap = TR_SPACE_LARGE});
    if (campaign->slots.count <= 9) tr_ui_portrait(ui, campaign->hero.prefab, (tr_color){0}, 170);
    worn_slots(ui, game);
    tr_ui_end(ui);
    tr_ui_divider(ui);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_LARGE, .height = 30});
    for (size_t i = 0; i < TR_COUNT(summary); i++) {
        const tr_stat_def *stat = &campaign->stats.items[summary[i].stat];
        rpg_icon_line(ui, summary[i].icon,
                      tr_ui_format(ui, "%s %s", rpg_text(ui, &stat->name),
                                   rpg_stat_value(ui, stat, game->saga->stats.of[summary[i].stat])),
                      RPG_SMALL(.tone = TR_PLAIN));
    }
    tr_ui_end(ui);
    tr_ui_end(ui);
    pockets(ui, game, RPG_ON_BAG);
}

void rpg_stash_panel(tr_ui *ui, const rpg_game *game) {
    pockets(ui, game, RPG_ON_STASH);
    pockets(ui, game, RPG_ON_BAG);
}

static void offer(tr_ui *ui, const rpg_game *game, size_t index) {
    const tr_vendor_def *vendor = game->adventure->vendor;
    const int left = tr_stock_left(game->saga, vendor, index);
    const int price = tr_buying_price(game->saga->campaign, vendor, index);
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
    rpg_slot(ui, game, (rpg_spot){RPG_ON_STOCK, (int)index},
             (tr_ui_slot_def){.side = SIDE,
                              .dim = left == 0,
                              .amount = left > 1 ? tr_ui_format(ui, "%d", left) : NULL});
    tr_ui_label(ui, left == 0 ? tr_ui_say(ui, "sold") : tr_ui_format(ui, "%d", price),
                RPG_SMALL(.tone = left == 0                  ? TR_MUTED
                                  : price > game->saga->gold ? TR_BAD
                                                             : TR_ACCENT));
    tr_ui_end(ui);
}

static void sale(tr_ui *ui, const rpg_game *game, int index) {
    const rpg_spot spot = {RPG_ON_SALE, index};
    const tr_stack stack = rpg_stack_at(game, spot);
    const double price =
        (double)game->saga->vendors[game->adventure->vendor->entry.index].buy_back[index].paid *
        stack.count;
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
    rpg_slot(ui, game, spot, (tr_ui_slot_def){.side = SIDE});
    tr_ui_label(ui, stack.item ? tr_ui_format(ui, "%.0f", price) : " ",
                RPG_SMALL(.tone = price > game->saga->gold ? TR_BAD : TR_ACCENT));
    tr_ui_end(ui);
}

void rpg_shop_panel(tr_ui *ui, const rpg_game *game) {
    const rpg_page page =
        rpg_page_of(game->page, game->adventure->vendor->stock.count, RPG_PAGE_STOCK);
    rpg_well(ui, HALF_WIDTH);
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_SMALL, .height = 190});
    rpg_heading(ui, tr_ui_say(ui, "stock"));
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    open_grid(ui);
    for (size_t i = page.first; i < page.end; i++) offer(ui, game, i);
    close_grid(ui, page.end - page.first);
    tr_ui_end(ui);
    rpg_heading(ui, tr_ui_say(ui, "sale"));
    tr_ui_end(ui);
    open_grid(ui);
    for (int i = 0; i < TR_BUY_BACK_SLOTS; i++) sale(ui, game, i);
    close_grid(ui, TR_BUY_BACK_SLOTS);
    tr_ui_end(ui);
    pockets(ui, game, RPG_ON_BAG);
}

static int count_in_bag(const tr_saga *saga, const tr_item_def *item) {
    int count = 0;
    for (size_t i = 0; i < TR_COUNT(saga->bag); i++)
        if (saga->bag[i].item == item) count += saga->bag[i].count;
    return count;
}

static const char *have_of(tr_ui *ui, int have, int need) {
    return tr_ui_format(ui, "%d/%d", have < need ? have : need, need);
}

// As pictures in a row, or by name in a tooltip.
static void ingredients(tr_ui *ui, const tr_saga *saga, const tr_recipe_def *recipe, bool named) {
    for (size_t i = 0; i < recipe->needs.count; i++) {
        const tr_amount *need = &recipe->needs.items[i];
        const int have = count_in_bag(saga, need->item);
        tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE});
        tr_ui_portrait(ui, need->item->prefab, need->item->color, 26);
        tr_ui_label(ui,
                    tr_ui_format(ui, "%s %s", named ? rpg_text(ui, &need->item->name) : "",
                                 have_of(ui, have, need->count)),
                    RPG_SMALL(.tone = have >= need->count ? TR_GOOD : TR_BAD));
        tr_ui_end(ui);
    }
    if (recipe->gold > 0)
        rpg_icon_line(ui, TR_ICON_COIN, tr_ui_format(ui, "%d", recipe->gold),
                      RPG_SMALL(.tone = saga->gold >= recipe->gold ? TR_GOOD : TR_BAD));
}

static void recipe_row(tr_ui *ui, const rpg_game *game, const tr_recipe_def *recipe) {
    const bool possible = !tr_deal_check(game->saga, &(tr_deal){TR_DEAL_CRAFT, .recipe = recipe});
    const tr_amount *first = recipe->gives.items;
    const tr_stack product =
        recipe->gives.count ? tr_stack_of(first->item, first->count) : (tr_stack){0};
    tr_ui_row(ui, &(tr_box){.height = 52});
    if (product.item) tr_ui_portrait(ui, product.item->prefab, product.item->color, SIDE);
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .grow = true});
    for (size_t i = 0; i < recipe->gives.count; i++) {
        const tr_stack stack = tr_stack_of(first[i].item, first[i].count);
        tr_ui_label(ui, rpg_stack_name(ui, &stack), &(tr_style){.color = rpg_stack_color(&stack)});
    }
    tr_ui_grid(ui, 4, &(tr_box){.gap = TR_SPACE_SMALL});
    ingredients(ui, game->saga, recipe, false);
    tr_ui_end(ui);
    tr_ui_end(ui);
    tr_ui_button(ui, tr_ui_format(ui, "craft.%zu", recipe->entry.index),
                 &(tr_button_def){tr_ui_say(ui, "craft"), possible ? TR_ICON_NONE : TR_ICON_LOCK,
                                  possible ? TR_CURRENT : TR_QUIET, .small = true});
    if (product.item && rpg_tooltip(ui)) {
        rpg_item_details(ui, game, &product, (rpg_spot){0});
        tr_ui_spacer(ui, TR_SPACE_SMALL);
        ingredients(ui, game->saga, recipe, true);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

void rpg_crafting_panel(tr_ui *ui, const rpg_game *game) {
    const tr_campaign *campaign = game->saga->campaign;
    size_t known = 0, passed = 0;
    for (size_t i = 0; i < campaign->recipes.count; i++)
        known += tr_holds(game->saga, &campaign->recipes.items[i].known);
    const rpg_page page = rpg_page_of(game->page, known, RPG_PAGE_ROWS);
    rpg_well(ui, HALF_WIDTH);
    rpg_heading(ui, tr_ui_say(ui, known ? "recipes" : "no_recipes"));
    tr_ui_end(ui);
    for (size_t i = 0; i < campaign->recipes.count && passed < page.end; i++) {
        const tr_recipe_def *recipe = &campaign->recipes.items[i];
        if (tr_holds(game->saga, &recipe->known) && passed++ >= page.first)
            recipe_row(ui, game, recipe);
    }
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    pockets(ui, game, RPG_ON_BAG);
}
