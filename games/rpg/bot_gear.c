// What the bot thinks is worth wearing, raising, learning and keeping.
#include "bot.h"

#define MARGIN 1.02f // by which one thing must beat another, or it might swap them for ever

static float damage_a_second(const tr_saga *saga, const tr_stats *stats,
                             const tr_skill_def *skill) {
    const int rank = saga->ranks[skill->entry.index];
    const tr_scope scope = {stats, saga->level, .rank = rank > 1 ? rank : 1};
    return tr_formula_value(&skill->damage, &scope) /
           tr_max(skill->windup + skill->recovery, tr_max(skill->cooldown, 0.2f));
}

// The damage that the hero would deal in the time that it would last, roughly.
static float might(const tr_saga *saga, const tr_bonus_sum *sum, const tr_skill_def *attack) {
    const tr_stats stats = tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, sum);
    const float *of = stats.of;
    float damage = damage_a_second(saga, &stats, attack);
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++)
        if (saga->hot_bar[i].skill)
            damage += 0.3f * damage_a_second(saga, &stats, saga->hot_bar[i].skill);
    damage *= of[TR_ATTACK_SPEED] * (1 + of[TR_CRIT_CHANCE] * (of[TR_CRIT_DAMAGE] - 100) / 1e4f);
    const float life = (of[TR_MAX_HEALTH] + 10 * of[TR_HEALTH_REGEN]) * (1 + of[TR_ARMOR] / 60);
    return tr_max(damage, 1) * tr_max(life, 1) * (1 + of[TR_MAX_MANA] / 500);
}

static void add_stack(tr_bonus_sum *sum, const tr_stack *stack, int level, float sign) {
    const tr_bonus_sum own = tr_stack_bonuses(stack, level);
    for (int i = 0; i < TR_MAX_STATS; i++) {
        sum->plain.of[i] += sign * own.plain.of[i];
        sum->percent.of[i] += sign * own.percent.of[i];
    }
}

float rpg_bot_gain(const tr_saga *saga, const tr_stack *stack) {
    const tr_slot_def *slot = stack->item ? stack->item->type->slot : NULL;
    if (!slot || tr_saga_fitness(saga, stack->item) != TR_ALLOWED) return 0;
    const tr_stack *worn = &saga->worn[slot->entry.index];
    tr_bonus_sum sum = tr_saga_bonuses(saga);
    const tr_skill_def *attack = tr_saga_attack(saga);
    const float before = might(saga, &sum, attack);
    if (worn->item) add_stack(&sum, worn, saga->level, -1);
    if (worn->item && worn->item->attack) attack = saga->campaign->hero.attack;
    add_stack(&sum, stack, saga->level, 1);
    const float after = might(saga, &sum, stack->item->attack ? stack->item->attack : attack);
    return worn->item ? after / before / MARGIN : after / before * MARGIN;
}

const tr_stat_def *rpg_bot_attribute(const tr_saga *saga) {
    const tr_stat_def *best = NULL;
    float most = 0;
    for (size_t i = 0; saga->attribute_points > 0 && i < saga->campaign->stats.count; i++) {
        const tr_stat_def *stat = &saga->campaign->stats.items[i];
        if (!stat->attribute) continue;
        tr_bonus_sum sum = tr_saga_bonuses(saga);
        sum.plain.of[i]++;
        const float after = might(saga, &sum, tr_saga_attack(saga));
        if (after > most) most = after, best = stat;
    }
    return best;
}

// It spreads its points, and keeps two places on the hot bar for potions.
const tr_skill_def *rpg_bot_skill(const tr_saga *saga) {
    int actives = 0, lowest = INT32_MAX;
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) actives += saga->hot_bar[i].skill != NULL;
    const tr_skill_def *best = NULL;
    for (size_t i = 0; i < saga->campaign->skills.count; i++) {
        const tr_skill_def *skill = &saga->campaign->skills.items[i];
        const bool passive = skill->kind == TR_SKILL_PASSIVE;
        const int rank = saga->ranks[i], cost = 2 * rank + (passive || !skill->damage.text);
        if (rank == 0 && !passive && actives >= TR_HOT_BAR_SLOTS - 2) continue;
        if (cost < lowest && tr_saga_can_learn(saga, skill)) lowest = cost, best = skill;
    }
    return best;
}

int rpg_bot_junk(const rpg_turn *turn) {
    const tr_saga *saga = turn->saga;
    int cheapest = -1;
    for (int i = 0; i < saga->campaign->rules.bag_size; i++) {
        const tr_stack *stack = &saga->bag[i];
        const tr_item_def *item = stack->item;
        if (!item || item->type->bound || rpg_bot_heals(item) ||
            tr_guide_wants(turn->memory->guide, item) || rpg_bot_gain(saga, stack) > 1)
            continue;
        if (cheapest < 0 || tr_stack_price(stack) < tr_stack_price(&saga->bag[cheapest]))
            cheapest = i;
    }
    return cheapest;
}

int rpg_bot_free_pockets(const tr_saga *saga) {
    int count = 0;
    for (int i = 0; i < saga->campaign->rules.bag_size; i++) count += !saga->bag[i].item;
    return count;
}
