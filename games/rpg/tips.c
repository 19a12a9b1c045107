// Slots, and what their tooltips say of items and skills.
#include "hud.h"

static const tr_style magic = {.size = TR_TEXT_SMALL, .color = TR_RGB(0xa9c3ff)};

static void bonus_line(tr_ui *ui, const tr_stat_def *stat, float amount, bool percent,
                       const tr_style *style) {
    if (fabsf(amount) < 0.05f) return;
    tr_stat_def shown = *stat;
    shown.percent |= percent;
    tr_ui_label(ui,
                tr_ui_format(ui, "%s%s %s", amount > 0 ? "+" : "",
                             rpg_stat_value(ui, &shown, amount), rpg_text(ui, &stat->name)),
                style ? style : RPG_SMALL(.tone = amount > 0 ? TR_GOOD : TR_BAD));
}

// With no style, gains and losses get their own colours.
static void bonus_lines(tr_ui *ui, const tr_campaign *campaign, const tr_bonus_sum *sum,
                        const tr_style *style) {
    for (size_t i = 0; i < campaign->stats.count; i++) {
        bonus_line(ui, &campaign->stats.items[i], sum->plain.of[i], false, style);
        bonus_line(ui, &campaign->stats.items[i], sum->percent.of[i], true, style);
    }
}

static void number_line(tr_ui *ui, const char *key, float number, const tr_style *style) {
    const float tenths = roundf(number * 10) / 10;
    if (tenths > 0)
        tr_ui_label(ui,
                    TR_SAY(ui, key, {"n", .number = tenths, .decimals = tenths != roundf(tenths)}),
                    style);
}

static void prose(tr_ui *ui, const tr_text *text) {
    if (*rpg_text(ui, text)) tr_ui_label(ui, rpg_text(ui, text), RPG_SMALL(.tone = TR_MUTED));
}

static void need(tr_ui *ui, const char *what, bool met) {
    rpg_icon_line(ui, met ? TR_ICON_CHECK : TR_ICON_LOCK,
                  TR_SAY(ui, "needs", {"what", .text = what}),
                  RPG_SMALL(.tone = met ? TR_MUTED : TR_BAD));
}

static void need_level(tr_ui *ui, const tr_saga *saga, int level) {
    if (level > 1) need(ui, TR_SAY(ui, "level_n", {"n", .number = level}), saga->level >= level);
}

void rpg_skill_details(tr_ui *ui, const rpg_game *game, const tr_skill_def *skill) {
    const tr_saga *saga = game->saga;
    const int rank = saga->ranks[skill->entry.index];
    const tr_scope scope = {&saga->stats, saga->level, .rank = rank > 0 ? rank : 1};
    tr_ui_label(ui, rpg_text(ui, &skill->name), &(tr_style){.tone = TR_ACCENT});
    if (skill->max_rank > 0)
        tr_ui_label(ui,
                    TR_SAY(ui, skill->kind == TR_SKILL_PASSIVE ? "passive_rank" : "rank",
                           {"n", .number = rank}, {"of", .number = skill->max_rank}),
                    RPG_SMALL(.tone = TR_PLAIN));
    prose(ui, &skill->text);
    const float damage = roundf(tr_formula_value(&skill->damage, &scope));
    number_line(ui, "skill_damage", damage, &magic);
    tr_bonus_sum sum = {0};
    tr_bonus_add(&sum, skill->bonuses, &scope, 1);
    bonus_lines(ui, saga->campaign, &sum, &magic);
    number_line(ui, "mana_cost", tr_formula_value(&skill->cost, &scope),
                RPG_SMALL(.tone = TR_PLAIN));
    number_line(ui, "cooldown", skill->cooldown, RPG_SMALL(.tone = TR_PLAIN));
    const float next = roundf(
        tr_formula_value(&skill->damage, &(tr_scope){&saga->stats, saga->level, .rank = rank + 1}));
    if (rank < skill->max_rank && next != damage)
        number_line(ui, "next_damage", next, RPG_SMALL(.tone = TR_GOOD));
    if (rank > 0) return;
    need_level(ui, saga, skill->level);
    if (skill->parent)
        need(ui, rpg_text(ui, &skill->parent->name), saga->ranks[skill->parent->entry.index] > 0);
}

void rpg_affliction_details(tr_ui *ui, const tr_saga *saga, const tr_affliction *affliction) {
    const float stacks = (float)affliction->stacks, damage = affliction->damage * stacks;
    tr_bonus_sum sum = {0};
    tr_bonus_add(&sum, affliction->status->bonuses,
                 &(tr_scope){.level = saga->level, .rank = affliction->rank}, stacks);
    bonus_lines(ui, saga->campaign, &sum, NULL);
    number_line(ui, "status_damage", damage, RPG_SMALL(.tone = TR_BAD));
    number_line(ui, "status_healing", -damage, RPG_SMALL(.tone = TR_GOOD));
    number_line(ui, "status_shield", roundf(affliction->shield * stacks),
                RPG_SMALL(.tone = TR_GOOD));
}

static void use_lines(tr_ui *ui, const tr_saga *saga, const tr_item_def *item) {
    const tr_scope scope = {&saga->stats, saga->level, .rank = 1};
    for (size_t i = 0; i < item->effects.count; i++) {
        const tr_effect_def *effect = &item->effects.items[i];
        if (effect->kind == TR_DO_HEAL || effect->kind == TR_DO_RESTORE_MANA)
            number_line(ui, effect->kind == TR_DO_HEAL ? "heals" : "restores",
                        roundf(tr_formula_value(&effect->amount, &scope)), &magic);
        if (effect->kind == TR_DO_STATUS)
            tr_ui_label(ui, rpg_text(ui, &effect->status->name), &magic);
    }
    number_line(ui, "cooldown", item->cooldown, RPG_SMALL(.tone = TR_PLAIN));
}

static void set_lines(tr_ui *ui, const tr_saga *saga, const tr_set_def *set) {
    const int worn = tr_saga_set_pieces(saga, set);
    for (size_t i = 0; i < set->tiers.count; i++) {
        const tr_set_tier *tier = &set->tiers.items[i];
        const tr_style *style = RPG_SMALL(.tone = worn >= tier->pieces ? TR_GOOD : TR_MUTED);
        tr_ui_label(ui,
                    TR_SAY(ui, "set_tier", {"set", .text = rpg_text(ui, &set->name)},
                           {"n", .number = worn}, {"of", .number = tier->pieces}),
                    style);
        tr_bonus_sum sum = {0};
        tr_bonus_add(&sum, tier->bonuses, &(tr_scope){.level = saga->level, .rank = 1}, 1);
        bonus_lines(ui, saga->campaign, &sum, style);
    }
}

static void comparison(tr_ui *ui, const tr_saga *saga, tr_bonus_sum sum, const tr_stack *worn) {
    const tr_bonus_sum old = tr_stack_bonuses(worn, saga->level);
    bool differs = false;
    for (size_t i = 0; i < saga->campaign->stats.count; i++) {
        sum.plain.of[i] -= old.plain.of[i];
        sum.percent.of[i] -= old.percent.of[i];
        differs |= sum.plain.of[i] != 0 || sum.percent.of[i] != 0;
    }
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    tr_ui_label(ui,
                TR_SAY(ui, differs ? "compared_with" : "same_as",
                       {"name", .text = rpg_stack_name(ui, worn)}),
                RPG_SMALL(.tone = TR_PLAIN));
    bonus_lines(ui, saga->campaign, &sum, NULL);
}

static void price_line(tr_ui *ui, const rpg_game *game, const tr_stack *stack, rpg_spot spot) {
    const tr_saga *saga = game->saga;
    const tr_vendor_def *vendor = game->adventure->vendor;
    const bool offered = spot.shelf == RPG_ON_STOCK || spot.shelf == RPG_ON_SALE;
    double price = (double)tr_selling_price(saga->campaign, stack) * stack->count;
    if (spot.shelf == RPG_ON_STOCK)
        price = tr_buying_price(saga->campaign, vendor, (size_t)spot.index);
    if (spot.shelf == RPG_ON_SALE)
        price = (double)saga->vendors[vendor->entry.index].buy_back[spot.index].paid * stack->count;
    if (!offered && stack->item->type->bound) return;
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    rpg_icon_line(ui, TR_ICON_COIN,
                  TR_SAY(ui, offered ? "costs" : "sells_for", {"n", .number = price}),
                  RPG_SMALL(.tone = offered && price > saga->gold ? TR_BAD : TR_ACCENT));
}

void rpg_item_details(tr_ui *ui, const rpg_game *game, const tr_stack *stack, rpg_spot spot) {
    const tr_saga *saga = game->saga;
    const tr_item_def *item = stack->item;
    const char *type = rpg_text(ui, &item->type->name);
    tr_ui_label(ui, rpg_stack_name(ui, stack), &(tr_style){.color = rpg_stack_color(stack)});
    tr_ui_label(ui,
                stack->rarity
                    ? tr_ui_format(ui, "%s · %s", rpg_text(ui, &stack->rarity->name), type)
                    : type,
                RPG_SMALL(.tone = TR_MUTED));
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    const tr_bonus_sum sum = tr_stack_bonuses(stack, saga->level);
    bonus_lines(ui, saga->campaign, &sum, &magic);
    use_lines(ui, saga, item);
    if (item->set) set_lines(ui, saga, item->set);
    prose(ui, &item->text);
    need_level(ui, saga, item->level);
    for (size_t i = 0; i < item->requirements.count; i++) {
        const tr_requirement *each = &item->requirements.items[i];
        need(ui, tr_ui_format(ui, "%s %d", rpg_text(ui, &each->stat->name), each->least),
             saga->stats.of[each->stat->entry.index] >= (float)each->least);
    }
    const tr_stack *worn = item->type->slot ? &saga->worn[item->type->slot->entry.index] : NULL;
    if (worn && worn->item && spot.shelf != RPG_ON_WORN) comparison(ui, saga, sum, worn);
    if (spot.shelf != RPG_ON_HOT) price_line(ui, game, stack, spot);
}

bool rpg_tooltip(tr_ui *ui) {
    return tr_ui_tooltip(ui, &(tr_box){.gap = TR_SPACE_NONE,
                                       .align = TR_ALIGN_START,
                                       .max_width = 320,
                                       .color = TR_RGB(0x3a3043)});
}

static void show_skill(tr_ui *ui, const tr_skill_def *skill, tr_ui_slot_def *def) {
    static const tr_icon icons[] = {
        [TR_SKILL_STRIKE] = TR_ICON_SWORD,  [TR_SKILL_PROJECTILE] = TR_ICON_BOLT,
        [TR_SKILL_AREA] = TR_ICON_FLAME,    [TR_SKILL_DASH] = TR_ICON_WIND,
        [TR_SKILL_SUMMON] = TR_ICON_PERSON, [TR_SKILL_AURA] = TR_ICON_TARGET,
        [TR_SKILL_PASSIVE] = TR_ICON_SHIELD};
    def->prefab = skill->icon;
    def->icon = icons[skill->kind];
    if (!skill->icon) def->color = skill->color;
    def->frame = skill->color.a > 0 || !skill->element ? skill->color : skill->element->color;
    def->name = rpg_text(ui, &skill->name);
}

static void show_stack(tr_ui *ui, const tr_saga *saga, const tr_stack *stack, tr_ui_slot_def *def) {
    const tr_item_def *item = stack->item;
    def->prefab = item->prefab;
    def->color = item->color;
    def->frame = stack->rarity && (stack->rarity->affixes > 0 || item->rarity)
                     ? stack->rarity->color
                     : (tr_color){0};
    def->name = rpg_stack_name(ui, stack);
    def->dim |= tr_saga_fitness(saga, item) != TR_ALLOWED;
    if (!def->amount && stack->count > 1) def->amount = tr_ui_format(ui, "%d", stack->count);
    if (item->cooldown > 0)
        def->shade = (float)(saga->item_ready_at[item->entry.index] - saga->clock) /
                     (float)TR_SECOND / item->cooldown;
}

void rpg_slot(tr_ui *ui, const rpg_game *game, rpg_spot spot, tr_ui_slot_def def) {
    const tr_stack stack = rpg_stack_at(game, spot);
    const tr_skill_def *skill = rpg_skill_at(game, spot);
    if (skill) show_skill(ui, skill, &def);
    if (stack.item) show_stack(ui, game->saga, &stack, &def);
    if (spot.shelf == RPG_ON_BAG && game->better[spot.index]) def.badge = "▲";
    if (game->panel) def.number = rpg_spot_number(spot);
    def.chosen = game->selected.shelf == spot.shelf && game->selected.index == spot.index;
    tr_ui_slot(ui, tr_ui_format(ui, "%s.%d", rpg_shelf_names[spot.shelf], spot.index), &def);
    if ((!skill && !stack.item) || spot.shelf == RPG_ON_SKILL) return; // its panel describes it
    if (!rpg_tooltip(ui)) return;
    if (skill)
        rpg_skill_details(ui, game, skill);
    else
        rpg_item_details(ui, game, &stack, spot);
    tr_ui_end(ui);
}
