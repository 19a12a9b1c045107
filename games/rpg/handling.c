// What the panels' widgets do to the saga. A press, a right click and a drag come to the same
// deals.
#include "game.h"

enum { SHELF_LENGTH = (TR_MAX_SLOT_NUMBER + 1) / RPG_SHELF_COUNT };

const char *const rpg_shelf_names[RPG_SHELF_COUNT] = {NULL,    "bag",  "worn",  "stash",
                                                      "stock", "sale", "skill", "hot"};

const char *const rpg_action_names[RPG_ACTION_COUNT] = {
    "buy",      "buy_back", "sell",     "store",    "retrieve", "use",  "wear",
    "take_off", "learn",    "unassign", "sell_one", "split",    "move", "drop"};

const char *const rpg_refusal_keys[TR_REFUSAL_COUNT] = {
    [TR_REFUSED_NOTHING] = "refused_nothing",
    [TR_REFUSED_NO_ROOM] = "refused_no_room",
    [TR_REFUSED_WRONG_SLOT] = "refused_wrong_slot",
    [TR_REFUSED_LEVEL] = "refused_level",
    [TR_REFUSED_STAT] = "refused_stat",
    [TR_REFUSED_NO_USE] = "refused_no_use",
    [TR_REFUSED_NOT_NOW] = "refused_not_now",
    [TR_REFUSED_COOLDOWN] = "refused_cooldown",
    [TR_REFUSED_BOUND] = "refused_bound",
    [TR_REFUSED_GOLD] = "refused_gold",
    [TR_REFUSED_PURSE_FULL] = "refused_purse_full",
    [TR_REFUSED_SOLD_OUT] = "refused_sold_out",
    [TR_REFUSED_UNKNOWN_RECIPE] = "refused_unknown_recipe",
    [TR_REFUSED_INGREDIENTS] = "refused_ingredients",
    [TR_REFUSED_NEEDLESS] = "refused_needless",
};

int rpg_spot_number(rpg_spot spot) {
    return spot.index < SHELF_LENGTH ? (int)spot.shelf * SHELF_LENGTH + spot.index : 0;
}

static rpg_spot spot_numbered(int number) {
    if (number < 0 || number > TR_MAX_SLOT_NUMBER) return (rpg_spot){0};
    return (rpg_spot){(rpg_shelf)(number / SHELF_LENGTH), number % SHELF_LENGTH};
}

static bool is_pocket(rpg_spot spot) {
    return spot.shelf >= RPG_ON_BAG && spot.shelf <= RPG_ON_STASH;
}

static tr_pocket pocket_of(rpg_spot spot) {
    return (tr_pocket){is_pocket(spot) ? (tr_holder)(spot.shelf - RPG_ON_BAG) : TR_IN_BAG,
                       spot.index};
}

tr_stack rpg_stack_at(const rpg_game *game, rpg_spot spot) {
    const tr_saga *saga = game->saga;
    const tr_vendor_def *vendor = game->adventure->vendor;
    const size_t index = (size_t)spot.index;
    const tr_stack *pocket = is_pocket(spot) ? tr_saga_pocket(saga, pocket_of(spot)) : NULL;
    if (pocket) return *pocket;
    if (spot.shelf == RPG_ON_STOCK && vendor && index < vendor->stock.count)
        return tr_stack_of(vendor->stock.items[index].item, 1);
    if (spot.shelf == RPG_ON_SALE && vendor && index < TR_BUY_BACK_SLOTS)
        return saga->vendors[vendor->entry.index].buy_back[index].stack;
    if (spot.shelf == RPG_ON_HOT && index < TR_HOT_BAR_SLOTS && saga->hot_bar[index].item)
        return tr_stack_of(saga->hot_bar[index].item, 1);
    return (tr_stack){0};
}

const tr_skill_def *rpg_skill_at(const rpg_game *game, rpg_spot spot) {
    const tr_campaign *campaign = game->saga->campaign;
    const size_t index = (size_t)spot.index;
    if (spot.shelf == RPG_ON_HOT && index < TR_HOT_BAR_SLOTS)
        return game->saga->hot_bar[index].skill;
    if (spot.shelf == RPG_ON_SKILL && index < campaign->skills.count)
        return &campaign->skills.items[index];
    return NULL;
}

static bool is_empty(const rpg_game *game, rpg_spot spot) {
    return !rpg_stack_at(game, spot).item && !rpg_skill_at(game, spot);
}

bool rpg_action_suits(const rpg_game *game, rpg_action action, rpg_spot spot) {
    if (is_empty(game, spot)) return false;
    const tr_stack stack = rpg_stack_at(game, spot);
    const tr_skill_def *skill = rpg_skill_at(game, spot);
    const bool in_bag = spot.shelf == RPG_ON_BAG, shopping = game->panel == RPG_SHOP;
    const bool carried = in_bag || spot.shelf == RPG_ON_WORN;
    switch (action) {
    case RPG_BUY: return spot.shelf == RPG_ON_STOCK;
    case RPG_BUY_BACK: return spot.shelf == RPG_ON_SALE;
    case RPG_SELL: return in_bag && shopping;
    case RPG_SELL_ONE: return in_bag && shopping && stack.count > 1;
    case RPG_STORE: return in_bag && game->panel == RPG_STASH;
    case RPG_RETRIEVE: return spot.shelf == RPG_ON_STASH;
    case RPG_USE: return carried && stack.item && stack.item->type->use != TR_NOT_USED;
    case RPG_WEAR: return in_bag && stack.item && stack.item->type->slot;
    case RPG_TAKE_OFF: return spot.shelf == RPG_ON_WORN;
    case RPG_LEARN:
        return spot.shelf == RPG_ON_SKILL && skill &&
               game->saga->ranks[spot.index] < skill->max_rank;
    case RPG_UNASSIGN: return spot.shelf == RPG_ON_HOT;
    case RPG_SPLIT: return is_pocket(spot) && stack.count > 1;
    case RPG_MOVE: return is_pocket(spot) && !shopping;
    case RPG_DROP: return carried && !shopping;
    default: return false;
    }
}

static void refuse(const rpg_game *game, const char *key) {
    rpg_notify(game, key, true);
    tr_sound(game->world, "ui_denied", NULL);
}

bool rpg_deal(const rpg_game *game, tr_deal deal) {
    deal.vendor = game->adventure->vendor;
    deal.position = tr_node_position(game->world, game->adventure->hero);
    const tr_refusal refusal = tr_deal_make(game->saga, &deal);
    if (refusal) {
        refuse(game, rpg_refusal_keys[refusal]);
        return false;
    }
    const bool trade = deal.kind >= TR_DEAL_BUY && deal.kind <= TR_DEAL_BUY_BACK;
    game->data->notice.key = NULL;
    if (deal.kind == TR_DEAL_CRAFT) rpg_notify(game, "crafted", false);
    tr_sound(game->world, trade ? "coins" : deal.kind == TR_DEAL_USE ? "drink" : "pick_up", NULL);
    return true;
}

// Half goes to the first empty pocket beside it.
static void split(const rpg_game *game, rpg_spot spot) {
    tr_pocket to = {pocket_of(spot).holder, 0};
    while (tr_saga_pocket(game->saga, to) && tr_saga_pocket(game->saga, to)->item) to.index++;
    if (tr_saga_pocket(game->saga, to))
        rpg_deal(game, (tr_deal){TR_DEAL_MOVE, pocket_of(spot), to,
                                 .count = rpg_stack_at(game, spot).count / 2});
    else
        refuse(game, rpg_refusal_keys[TR_REFUSED_NO_ROOM]);
}

static void learn(const rpg_game *game, const tr_skill_def *skill) {
    if (tr_saga_learn(game->saga, skill))
        tr_sound(game->world, "star", NULL);
    else if (game->saga->level < skill->level)
        refuse(game, rpg_refusal_keys[TR_REFUSED_LEVEL]);
    else
        refuse(game, game->saga->skill_points > 0 ? "refused_parent" : "refused_points");
}

static void act(rpg_game *game, rpg_action action, rpg_spot spot) {
    static const tr_deal deals[RPG_ACTION_COUNT] = {
        [RPG_BUY] = {.kind = TR_DEAL_BUY},
        [RPG_BUY_BACK] = {.kind = TR_DEAL_BUY_BACK},
        [RPG_SELL] = {.kind = TR_DEAL_SELL},
        [RPG_SELL_ONE] = {TR_DEAL_SELL, .count = 1},
        [RPG_STORE] = {TR_DEAL_MOVE, .to = {TR_IN_STASH, TR_ANYWHERE}},
        [RPG_RETRIEVE] = {TR_DEAL_MOVE, .to = {TR_IN_BAG, TR_ANYWHERE}},
        [RPG_USE] = {.kind = TR_DEAL_USE},
        [RPG_WEAR] = {.kind = TR_DEAL_WEAR},
        [RPG_TAKE_OFF] = {.kind = TR_DEAL_TAKE_OFF},
        [RPG_DROP] = {.kind = TR_DEAL_DROP},
    };
    if (!rpg_action_suits(game, action, spot)) return;
    tr_deal deal = deals[action];
    deal.from = pocket_of(spot);
    deal.index = spot.index;
    game->moving = action == RPG_MOVE && !game->moving;
    switch (action) {
    case RPG_LEARN: learn(game, rpg_skill_at(game, spot)); break;
    case RPG_UNASSIGN: tr_saga_set_hot_slot(game->saga, spot.index, (tr_hot_slot){0}); break;
    case RPG_SPLIT: split(game, spot); break;
    case RPG_MOVE: break;
    default: rpg_deal(game, deal); break;
    }
}

// Two of the hot bar's own slots swap.
static void assign(const rpg_game *game, rpg_spot from, int index) {
    if (index < 0 || index >= TR_HOT_BAR_SLOTS) return;
    const tr_hot_slot old = game->saga->hot_bar[index];
    const tr_hot_slot slot = {rpg_skill_at(game, from), rpg_stack_at(game, from).item};
    if (!tr_saga_set_hot_slot(game->saga, index, slot))
        refuse(game, "refused_hot_bar");
    else if (from.shelf == RPG_ON_HOT)
        tr_saga_set_hot_slot(game->saga, from.index, old);
}

static void carry(rpg_game *game, rpg_spot from, rpg_spot to) {
    const bool offered = from.shelf == RPG_ON_STOCK || from.shelf == RPG_ON_SALE;
    if (is_empty(game, from)) return;
    if (to.shelf == RPG_ON_HOT && !offered)
        assign(game, from, to.index);
    else if (is_pocket(from) && is_pocket(to))
        rpg_deal(game, (tr_deal){TR_DEAL_MOVE, pocket_of(from), .to = pocket_of(to)});
    else if (offered && to.shelf == RPG_ON_BAG)
        act(game, from.shelf == RPG_ON_STOCK ? RPG_BUY : RPG_BUY_BACK, from);
    else if (to.shelf == RPG_ON_STOCK || to.shelf == RPG_ON_SALE)
        act(game, RPG_SELL, from);
    else if (!to.shelf)
        act(game, from.shelf == RPG_ON_HOT ? RPG_UNASSIGN : RPG_DROP, from);
    game->selected = (rpg_spot){0};
}

static void press(rpg_game *game, rpg_spot spot) {
    const rpg_spot selected = game->selected;
    const bool assigns = spot.shelf == RPG_ON_HOT && selected.shelf && selected.shelf != RPG_ON_HOT;
    if (assigns || game->moving)
        carry(game, selected, spot);
    else
        game->selected = spot;
    game->moving = false;
}

static void obey_slots(rpg_game *game) {
    const tr_world *world = game->world;
    int value = 0;
    for (rpg_shelf shelf = RPG_ON_BAG; shelf < RPG_SHELF_COUNT; shelf++)
        if (tr_command_value(world, rpg_shelf_names[shelf], &value))
            press(game, (rpg_spot){shelf, value});
    for (rpg_action action = 0; action < RPG_ACTION_COUNT; action++)
        if (tr_command(world, rpg_action_names[action])) act(game, action, game->selected);
    if (tr_command_value(world, TR_SLOT_DRAGGED, &value))
        carry(game, spot_numbered(tr_dragged_from(value)), spot_numbered(tr_dragged_to(value)));
    if (tr_command_value(world, TR_SLOT_CLICKED, &value)) {
        const rpg_spot spot = spot_numbered(value);
        rpg_action action = 0;
        while (action < RPG_UNASSIGN && !rpg_action_suits(game, action, spot)) action++;
        act(game, action, spot);
    }
    if (is_empty(game, game->selected)) game->selected = (rpg_spot){0};
    game->moving &= game->selected.shelf != RPG_NO_SHELF;
}

void rpg_obey_panel(rpg_game *game) {
    const tr_world *world = game->world;
    const tr_campaign *campaign = game->saga->campaign;
    int index = 0;
    obey_slots(game);
    tr_command_value(world, "page", &game->page);
    tr_command_value(world, "bag_page", &game->bag_page);
    tr_command_value(world, "replace", &game->replacing);
    if (tr_command_value(world, "quest", &game->quest) &&
        (size_t)game->quest < campaign->quests.count &&
        tr_saga_stage(game->saga, &campaign->quests.items[game->quest]))
        game->data->picked = &campaign->quests.items[game->quest];
    if (tr_command(world, "sort") || tr_command(world, "sort_stash")) {
        rpg_deal(game,
                 (tr_deal){TR_DEAL_SORT,
                           .from.holder = tr_command(world, "sort") ? TR_IN_BAG : TR_IN_STASH});
        game->selected = (rpg_spot){0};
    }
    if (tr_command_value(world, "craft", &index) && (size_t)index < campaign->recipes.count)
        rpg_deal(game, (tr_deal){TR_DEAL_CRAFT, .recipe = &campaign->recipes.items[index]});
    if (tr_command_value(world, "raise", &index) && (size_t)index < campaign->stats.count)
        tr_saga_raise_attribute(game->saga, &campaign->stats.items[index]);
}
