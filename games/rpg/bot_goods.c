// What the bot drinks, keeps, buys and crafts.
#include "bot.h"

enum { HEALING_POTIONS = 6, MANA_POTIONS = 3 }; // that it likes to carry
#define UPGRADE 1.05f                           // the least gain that it pays for

float rpg_bot_relief(const tr_saga *saga, tr_effects effects, tr_effect_kind remedy) {
    const tr_scope scope = {&saga->stats, saga->level, .rank = 1};
    float amount = 0;
    for (size_t i = 0; i < effects.count; i++) {
        const tr_effect_def *effect = &effects.items[i];
        if (effect->kind == TR_DO_TELEPORT) return 0;
        if (effect->kind == remedy) amount += tr_formula_value(&effect->amount, &scope);
        if (effect->kind == TR_DO_STATUS && remedy == TR_DO_HEAL)
            amount -= tr_formula_value(&effect->status->damage, &scope) * effect->status->duration;
    }
    return tr_max(amount, 0);
}

static float strength_of(const tr_saga *saga, const tr_item_def *item, tr_effect_kind remedy) {
    const bool usable =
        item && item->type->use != TR_NOT_USED && tr_saga_fitness(saga, item) == TR_ALLOWED;
    return usable ? rpg_bot_relief(saga, item->effects, remedy) : 0;
}

bool rpg_bot_is_potion(const tr_saga *saga, const tr_item_def *item) {
    return strength_of(saga, item, TR_DO_HEAL) + strength_of(saga, item, TR_DO_RESTORE_MANA) > 0;
}

static bool collects(const tr_quest_stage *stage, const tr_item_def *item) {
    for (size_t i = 0; i < stage->goals.count; i++)
        if (stage->goals.items[i].item == item) return true;
    return false;
}

// Whether the present stage of a quest, or a later one, asks for it.
static bool is_promised(const tr_saga *saga, const tr_item_def *item) {
    for (size_t i = 0; i < saga->campaign->quests.count; i++) {
        const tr_quest_def *quest = &saga->campaign->quests.items[i];
        const int progress = saga->quests[i].progress;
        for (size_t k = progress > 0 ? (size_t)progress - 1 : 0; k < quest->stages.count; k++)
            if (collects(&quest->stages.items[k], item)) return true;
    }
    return false;
}

const tr_item_def *rpg_bot_potion(const tr_saga *saga, tr_effect_kind remedy) {
    const tr_item_def *best = NULL;
    float most = 0;
    for (int i = 0; i < saga->campaign->rules.bag_size; i++) {
        const tr_item_def *item = saga->bag[i].item;
        const float strength = strength_of(saga, item, remedy);
        if (strength > most && !is_promised(saga, item)) most = strength, best = item;
    }
    return best;
}

static bool is_kept(const rpg_turn *turn, const tr_stack *stack) {
    const tr_item_def *item = stack->item;
    return item->type->bound || item->type->use == TR_USED_AGAIN ||
           (rpg_bot_is_potion(turn->saga, item) && !turn->memory->only_clicks) ||
           tr_guide_wants(turn->memory->guide, item) || rpg_bot_gain(turn, stack) > 1;
}

int rpg_bot_junk(const rpg_turn *turn) {
    const tr_stack *bag = turn->saga->bag;
    int cheapest = -1;
    for (int i = 0; i < turn->saga->campaign->rules.bag_size; i++) {
        if (!bag[i].item) continue;
        const bool cheaper =
            cheapest < 0 || tr_stack_price(&bag[i]) < tr_stack_price(&bag[cheapest]);
        if (cheaper && !is_kept(turn, &bag[i])) cheapest = i;
    }
    return cheapest;
}

int rpg_bot_free_pockets(const tr_saga *saga) {
    int count = 0;
    for (int i = 0; i < saga->campaign->rules.bag_size; i++) count += !saga->bag[i].item;
    return count;
}

static int potions_carried(const tr_saga *saga, tr_effect_kind remedy) {
    int count = 0;
    for (int i = 0; i < saga->campaign->rules.bag_size; i++)
        if (strength_of(saga, saga->bag[i].item, remedy) > 0) count += saga->bag[i].count;
    return count;
}

static bool is_upgrade(const rpg_turn *turn, const tr_item_def *item) {
    const tr_stack stack = tr_stack_of(item, 1);
    return tr_saga_item_count(turn->saga, item) == 0 && rpg_bot_gain(turn, &stack) > UPGRADE;
}

// Healing comes first, then gear, then mana. It is 0 for what is not wanted.
static float appeal_of(const rpg_turn *turn, const tr_item_def *item, int price) {
    const tr_saga *saga = turn->saga;
    const tr_stack stack = tr_stack_of(item, 1);
    const float healing = strength_of(saga, item, TR_DO_HEAL);
    if (is_upgrade(turn, item)) return price <= saga->gold * 0.8 ? rpg_bot_gain(turn, &stack) : 0;
    if (price > saga->gold / 3) return 0;
    if (healing > 0) return potions_carried(saga, TR_DO_HEAL) < HEALING_POTIONS ? 100 + healing : 0;
    const bool thirsty = potions_carried(saga, TR_DO_RESTORE_MANA) < MANA_POTIONS;
    return thirsty && strength_of(saga, item, TR_DO_RESTORE_MANA) > 0 ? 1 : 0;
}

int rpg_bot_purchase(const rpg_turn *turn, const tr_vendor_def *vendor) {
    int best = -1;
    float most = 0;
    for (size_t i = 0; i < vendor->stock.count && !turn->memory->only_clicks; i++) {
        const tr_deal deal = {TR_DEAL_BUY, .index = (int)i, .vendor = vendor};
        const float appeal = appeal_of(turn, vendor->stock.items[i].item,
                                       tr_buying_price(turn->saga->campaign, vendor, i));
        if (appeal > most && tr_deal_check(turn->saga, &deal) == TR_ALLOWED)
            most = appeal, best = deal.index;
    }
    return best;
}

static bool is_worth_crafting(const rpg_turn *turn, const tr_recipe_def *recipe) {
    if (tr_deal_check(turn->saga, &(tr_deal){TR_DEAL_CRAFT, .recipe = recipe}) != TR_ALLOWED)
        return false;
    for (size_t i = 0; i < recipe->needs.count; i++)
        if (is_promised(turn->saga, recipe->needs.items[i].item)) return false;
    for (size_t i = 0; i < recipe->gives.count; i++)
        if (is_upgrade(turn, recipe->gives.items[i].item)) return true;
    return false;
}

const tr_recipe_def *rpg_bot_recipe(const rpg_turn *turn) {
    const tr_campaign *campaign = turn->saga->campaign;
    for (size_t i = 0; i < campaign->recipes.count; i++)
        if (is_worth_crafting(turn, &campaign->recipes.items[i]))
            return &campaign->recipes.items[i];
    return NULL;
}
