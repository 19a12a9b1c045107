// A deal has two halves. The exchange changes only the pockets and the gold, which a tr_saga holds
// by value, and may stop halfway; so it is tried on a copy first. What follows it cannot fail.
#include "core/require.h"
#include "rpg/saga/steps.h"

static tr_stack *pocket_at(tr_saga *saga, tr_pocket pocket) {
    if (!tr_saga_pocket(saga, pocket)) return NULL;
    return &tr_saga_pockets(saga, pocket.holder).items[pocket.index];
}

static tr_refusal stow(tr_saga *saga, tr_holder holder, tr_stack stack) {
    return tr_pockets_stow(tr_saga_pockets(saga, holder), stack) ? TR_REFUSED_NO_ROOM : TR_ALLOWED;
}

static tr_refusal pay(tr_saga *saga, int64_t gold) {
    if (gold > saga->gold) return TR_REFUSED_GOLD;
    if (saga->gold - gold > TR_MAX_GOLD) return TR_REFUSED_PURSE_FULL;
    saga->gold -= (int)gold;
    return TR_ALLOWED;
}

static tr_refusal admits(const tr_saga *saga, tr_pocket pocket, const tr_stack *stack) {
    const tr_item_type_def *type = stack->item->type;
    if (pocket.holder == TR_IN_STASH && type->bound) return TR_REFUSED_BOUND;
    if (pocket.holder != TR_IN_WORN) return TR_ALLOWED;
    if (!type->slot || type->slot->entry.index != (size_t)pocket.index)
        return TR_REFUSED_WRONG_SLOT;
    return stack->count > 1 ? TR_REFUSED_NO_ROOM : tr_saga_fitness(saga, stack->item);
}

// Within its own holder, a stack is split into the first empty pocket.
static tr_refusal move_anywhere(tr_saga *saga, const tr_deal *deal, tr_stack moved) {
    if (deal->to.holder != deal->from.holder) return stow(saga, deal->to.holder, moved);
    const tr_pockets pockets = tr_saga_pockets(saga, deal->to.holder);
    TR_EACH (pocket, pockets) {
        if (pocket->item) continue;
        *pocket = moved;
        return TR_ALLOWED;
    }
    return TR_REFUSED_NO_ROOM;
}

// `moved` has been taken off `from` already.
static tr_refusal move(tr_saga *saga, tr_deal deal, tr_stack *from, tr_stack moved) {
    const tr_slot_def *slot = moved.item->type->slot;
    const bool wearing = deal.to.holder == TR_IN_WORN;
    if (wearing && slot && deal.to.index == TR_ANYWHERE) deal.to.index = (int)slot->entry.index;
    const tr_refusal refusal = admits(saga, deal.to, &moved);
    if (refusal) return refusal;
    if (deal.to.index == TR_ANYWHERE) return move_anywhere(saga, &deal, moved);

    tr_stack *to = pocket_at(saga, deal.to);
    if (!to || to == from) return TR_REFUSED_NOTHING;
    const int room = tr_stack_limit(to) - to->count;
    if (!wearing && room > 0 && tr_stacks_merge(to, &moved)) {
        if (deal.count > room) return TR_REFUSED_NO_ROOM;
        to->count += tr_stack_split(&moved, tr_int_within(moved.count, 0, room)).count;
        if (moved.item) *from = moved;
        return TR_ALLOWED;
    }
    const tr_stack displaced = *to;
    *to = moved;
    if (!displaced.item) return TR_ALLOWED;
    if (from->item) return wearing ? stow(saga, TR_IN_BAG, displaced) : TR_REFUSED_NO_ROOM;
    *from = displaced;
    return admits(saga, deal.from, from);
}

// A status may have moved the most that the hero can have, so only the very value counts as full.
static bool only_restores_what_is_full(const tr_saga *saga, tr_effects effects) {
    const float *most = saga->stats.of;
    const tr_scope scope = {&saga->stats, saga->level, .rank = 1};
    TR_EACH (effect, effects) {
        const bool idle = effect->kind == TR_DO_HEAL
                              ? saga->health == most[TR_MAX_HEALTH]
                              : effect->kind == TR_DO_RESTORE_MANA &&
                                    saga->mana == most[TR_MAX_MANA] &&
                                    tr_formula_value(&effect->amount, &scope) >= 0;
        if (!idle) return false;
    }
    return effects.count > 0;
}

static tr_refusal use(tr_saga *saga, tr_pocket pocket, tr_stack *dealt) {
    tr_stack *from = pocket_at(saga, pocket);
    if (!from || !from->item) return TR_REFUSED_NOTHING;
    const tr_item_def *item = from->item;
    if (item->type->use == TR_NOT_USED) return TR_REFUSED_NO_USE;
    const tr_refusal refusal = tr_saga_fitness(saga, item);
    if (refusal) return refusal;
    if (pocket.holder == TR_IN_STASH || saga->health <= 0 || !tr_holds(saga, &item->usable))
        return TR_REFUSED_NOT_NOW;
    if (saga->item_ready_at[item->entry.index] > saga->clock) return TR_REFUSED_COOLDOWN;
    if (only_restores_what_is_full(saga, item->effects)) return TR_REFUSED_NEEDLESS;
    *dealt = *from;
    if (item->type->use == TR_USED_UP) tr_stack_split(from, 1);
    return TR_ALLOWED;
}

// For the deals that begin by taking items out of a pocket.
static tr_refusal hand_over(tr_saga *saga, tr_deal deal, tr_stack *dealt) {
    if (deal.kind == TR_DEAL_WEAR) deal.to = (tr_pocket){TR_IN_WORN, TR_ANYWHERE};
    if (deal.kind == TR_DEAL_TAKE_OFF) deal.to = (tr_pocket){TR_IN_BAG, TR_ANYWHERE};
    if (deal.kind == TR_DEAL_TAKE_OFF && deal.from.holder != TR_IN_WORN) return TR_REFUSED_NOTHING;
    const bool parting = deal.kind == TR_DEAL_DROP || deal.kind == TR_DEAL_SELL;
    if (!parting && deal.to.holder == TR_IN_WORN) deal.count = 1;

    tr_stack *from = pocket_at(saga, deal.from);
    if (!from || !from->item || deal.count > from->count) return TR_REFUSED_NOTHING;
    *dealt = tr_stack_split(from, deal.count ? deal.count : from->count);
    if (!parting) return move(saga, deal, from, *dealt);
    if (dealt->item->type->bound) return TR_REFUSED_BOUND;
    if (deal.kind == TR_DEAL_DROP) return TR_ALLOWED;
    return pay(saga, -(int64_t)tr_selling_price(saga->campaign, dealt) * dealt->count);
}

static tr_map_state *present_map(const tr_saga *saga) {
    return &saga->maps[saga->where.map->entry.index];
}

static tr_refusal pick_up(tr_saga *saga, size_t index, tr_stack *dealt) {
    if (index >= present_map(saga)->spoils.count) return TR_REFUSED_NOTHING;
    *dealt = present_map(saga)->spoils.items[index].stack;
    return dealt->item ? stow(saga, TR_IN_BAG, *dealt) : pay(saga, -(int64_t)dealt->count);
}

static tr_refusal purchase(tr_saga *saga, tr_stack stack, int price) {
    const tr_refusal refusal = pay(saga, (int64_t)price * stack.count);
    return refusal ? refusal : stow(saga, TR_IN_BAG, stack);
}

static tr_refusal buy(tr_saga *saga, const tr_deal *deal, tr_stack *dealt) {
    const size_t index = (size_t)deal->index;
    if (index >= deal->vendor->stock.count) return TR_REFUSED_NOTHING;
    *dealt = tr_stack_of(deal->vendor->stock.items[index].item, deal->count ? deal->count : 1);
    const int left = tr_stock_left(saga, deal->vendor, index);
    if (left >= 0 && left < dealt->count) return TR_REFUSED_SOLD_OUT;
    return purchase(saga, *dealt, tr_buying_price(saga->campaign, deal->vendor, index));
}

static tr_refusal buy_back(tr_saga *saga, const tr_deal *deal) {
    if (deal->index >= TR_BUY_BACK_SLOTS) return TR_REFUSED_NOTHING;
    const tr_sale *sale = &saga->vendors[deal->vendor->entry.index].buy_back[deal->index];
    return sale->stack.item ? purchase(saga, sale->stack, sale->paid) : TR_REFUSED_NOTHING;
}

static tr_refusal craft(tr_saga *saga, const tr_recipe_def *recipe) {
    if (!tr_holds(saga, &recipe->known)) return TR_REFUSED_UNKNOWN_RECIPE;
    TR_EACH (need, recipe->needs) {
        if (tr_pockets_take(tr_saga_pockets(saga, TR_IN_BAG), need->item, need->count) > 0)
            return TR_REFUSED_INGREDIENTS;
    }
    tr_refusal refusal = pay(saga, recipe->gold);
    TR_EACH (made, recipe->gives) {
        if (!refusal) refusal = stow(saga, TR_IN_BAG, tr_stack_of(made->item, made->count));
    }
    return refusal;
}

static tr_refusal exchange(tr_saga *saga, const tr_deal *deal, tr_stack *dealt) {
    if (deal->count < 0 || deal->index < 0) return TR_REFUSED_NOTHING;
    switch (deal->kind) {
    case TR_DEAL_USE: return use(saga, deal->from, dealt);
    case TR_DEAL_PICK_UP: return pick_up(saga, (size_t)deal->index, dealt);
    case TR_DEAL_BUY: return buy(saga, deal, dealt);
    case TR_DEAL_BUY_BACK: return buy_back(saga, deal);
    case TR_DEAL_CRAFT: return craft(saga, deal->recipe);
    case TR_DEAL_SORT:
        if (deal->from.holder == TR_IN_WORN) return TR_REFUSED_NOTHING;
        tr_pockets_sort(tr_saga_pockets(saga, deal->from.holder));
        return TR_ALLOWED;
    default: return hand_over(saga, *deal, dealt);
    }
}

static void after_use(tr_saga *saga, const tr_item_def *item) {
    saga->item_ready_at[item->entry.index] = saga->clock + tr_from_seconds(item->cooldown);
    tr_saga_count_deed(saga, TR_DEED_CONSUME, item->entry.id, 1);
    tr_saga_carry_out(saga, item->effects);
}

static void after_pick_up(tr_saga *saga, size_t index, tr_stack stack) {
    tr_map_state *map = present_map(saga);
    tr_spoil *spoil = &map->spoils.items[index];
    if (!stack.item)
        tr_saga_count_deed(saga, TR_DEED_EARN, NULL, stack.count);
    else if (!spoil->dropped)
        tr_saga_count_deed(saga, TR_DEED_GAIN, stack.item->entry.id, stack.count);
    tr_saga_tell(saga, stack.item ? (tr_news){.kind = TR_NEWS_ITEM, .stack = stack}
                                  : (tr_news){.kind = TR_NEWS_GOLD, .amount = stack.count});
    memmove(spoil, spoil + 1, (--map->spoils.count - index) * sizeof *spoil);
}

static void after_trade(tr_saga *saga, const tr_deal *deal, tr_stack stack) {
    enum { LAST = TR_BUY_BACK_SLOTS - 1 };
    tr_vendor_state *vendor = &saga->vendors[deal->vendor->entry.index];
    tr_sale *sales = vendor->buy_back;
    const size_t index = (size_t)deal->index;
    if (deal->kind == TR_DEAL_BUY) {
        vendor->sold[index] = tr_saga_count((int64_t)vendor->sold[index] + stack.count);
        tr_saga_count_deed(saga, TR_DEED_BUY, stack.item->entry.id, stack.count);
    } else if (deal->kind == TR_DEAL_SELL) {
        memmove(sales + 1, sales, LAST * sizeof *sales);
        sales[0] = (tr_sale){stack, tr_selling_price(saga->campaign, &stack)};
        tr_saga_count_deed(saga, TR_DEED_SELL, stack.item->entry.id, stack.count);
    } else {
        memmove(sales + index, sales + index + 1, (LAST - index) * sizeof *sales);
        sales[LAST] = (tr_sale){0};
    }
}

static void after_craft(tr_saga *saga, const tr_recipe_def *recipe) {
    tr_saga_count_deed(saga, TR_DEED_CRAFT, recipe->entry.id, 1);
    TR_EACH (made, recipe->gives) {
        const tr_stack stack = tr_stack_of(made->item, made->count);
        tr_saga_tell(saga, (tr_news){.kind = TR_NEWS_ITEM, .stack = stack});
    }
}

static bool is_trade(tr_deal_kind kind) {
    return kind == TR_DEAL_BUY || kind == TR_DEAL_SELL || kind == TR_DEAL_BUY_BACK;
}

static bool puts_on(const tr_deal *deal) {
    return deal->kind == TR_DEAL_WEAR ||
           (deal->kind == TR_DEAL_MOVE && deal->to.holder == TR_IN_WORN);
}

tr_refusal tr_deal_check(const tr_saga *saga, const tr_deal *deal) {
    TR_REQUIRE(deal->vendor || !is_trade(deal->kind), "a trade needs a vendor");
    TR_REQUIRE(deal->recipe || deal->kind != TR_DEAL_CRAFT, "crafting needs a recipe");
    tr_saga copy = *saga;
    tr_stack dealt;
    return exchange(&copy, deal, &dealt);
}

tr_refusal tr_deal_make(tr_saga *saga, const tr_deal *deal) {
    tr_stack dealt = {0};
    tr_refusal refusal = tr_deal_check(saga, deal);
    if (!refusal) refusal = exchange(saga, deal, &dealt);
    if (refusal) return refusal;
    if (deal->kind == TR_DEAL_USE) after_use(saga, dealt.item);
    if (puts_on(deal)) tr_saga_count_deed(saga, TR_DEED_WEAR, dealt.item->entry.id, 1);
    if (deal->kind == TR_DEAL_PICK_UP) after_pick_up(saga, (size_t)deal->index, dealt);
    if (deal->kind == TR_DEAL_CRAFT) after_craft(saga, deal->recipe);
    if (deal->kind == TR_DEAL_DROP)
        TR_PUSH(present_map(saga)->spoils, (tr_spoil){dealt, deal->position, .dropped = true});
    if (is_trade(deal->kind)) after_trade(saga, deal, dealt);
    tr_saga_settle(saga);
    return TR_ALLOWED;
}
