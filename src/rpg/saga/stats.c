// How bonuses become stats.
#include "rpg/saga/steps.h"

void tr_bonus_add(tr_bonus_sum *sum, tr_bonuses bonuses, const tr_scope *scope, float times) {
    TR_EACH (bonus, bonuses) {
        float *total =
            &(bonus->percent ? &sum->percent : &sum->plain)->of[bonus->stat->entry.index];
        const float amount = tr_formula_value(&bonus->amount, scope) * times;
        *total = tr_clamp(*total + amount, -TR_MAX_STAT, TR_MAX_STAT);
    }
}

tr_stats tr_stats_from(const tr_campaign *campaign, int level, tr_bonuses own,
                       const tr_bonus_sum *sum) {
    tr_stats stats = {0};
    const tr_scope scope = {.stats = &stats, .level = level};
    TR_EACH (stat, campaign->stats_in_order) {
        const size_t index = (*stat)->entry.index;
        const tr_formula *formula = &(*stat)->formula;
        float percent = sum ? sum->percent.of[index] : 0;
        TR_EACH (bonus, own) {
            if (bonus->stat != *stat) continue;
            if (bonus->percent)
                percent += tr_formula_value(&bonus->amount, &scope);
            else
                formula = &bonus->amount;
        }
        const float plain = tr_formula_value(formula, &scope) + (sum ? sum->plain.of[index] : 0);
        const float value = plain * tr_clamp(1 + percent / 100, 0, TR_MAX_STAT);
        stats.of[index] = tr_clamp(value, index == TR_MAX_HEALTH ? 1 : -TR_MAX_STAT, TR_MAX_STAT);
    }
    return stats;
}

static void add_stack(tr_bonus_sum *sum, const tr_stack *stack, int level) {
    if (!stack->item) return;
    tr_bonus_add(sum, stack->item->bonuses, &(tr_scope){.level = level}, 1);
    const tr_affix_roll rolls[] = {stack->prefix, stack->suffix};
    for (size_t i = 0; i < TR_COUNT(rolls); i++) {
        const tr_scope scope = {.level = level, .roll = (float)rolls[i].luck / 100};
        if (rolls[i].affix) tr_bonus_add(sum, rolls[i].affix->bonuses, &scope, 1);
    }
}

tr_bonus_sum tr_stack_bonuses(const tr_stack *stack, int level) {
    tr_bonus_sum sum = {0};
    add_stack(&sum, stack, level);
    return sum;
}

static int pieces_before(const tr_saga *saga, const tr_set_def *set, size_t slot) {
    int pieces = 0;
    for (size_t i = 0; i < slot; i++)
        pieces += saga->worn[i].item && saga->worn[i].item->set == set;
    return pieces;
}

int tr_saga_set_pieces(const tr_saga *saga, const tr_set_def *set) {
    return pieces_before(saga, set, TR_MAX_SLOTS);
}

static void add_set(tr_bonus_sum *sum, const tr_saga *saga, const tr_set_def *set) {
    const int pieces = tr_saga_set_pieces(saga, set);
    TR_EACH (tier, set->tiers) {
        if (pieces >= tier->pieces)
            tr_bonus_add(sum, tier->bonuses, &(tr_scope){.level = saga->level}, 1);
    }
}

tr_bonus_sum tr_saga_bonuses(const tr_saga *saga) {
    tr_bonus_sum sum = {0};
    for (size_t i = 0; i < TR_MAX_STATS; i++) sum.plain.of[i] = (float)saga->spent[i];
    for (size_t i = 0; i < TR_MAX_SLOTS; i++) {
        const tr_item_def *item = saga->worn[i].item;
        add_stack(&sum, &saga->worn[i], saga->level);
        if (item && item->set && pieces_before(saga, item->set, i) == 0)
            add_set(&sum, saga, item->set);
    }
    TR_EACH (skill, saga->campaign->skills) {
        const tr_scope scope = {.level = saga->level, .rank = saga->ranks[skill->entry.index]};
        if (skill->kind == TR_SKILL_PASSIVE && scope.rank > 0)
            tr_bonus_add(&sum, skill->bonuses, &scope, 1);
    }
    return sum;
}

// A status can hold health above the saga's own maximum, so only a fall in that cuts it.
static float cut(float amount, float old_max, float max) {
    return max < old_max ? tr_min(amount, tr_max(max, 0)) : amount;
}

void tr_saga_work_out_stats(tr_saga *saga) {
    const tr_bonus_sum sum = tr_saga_bonuses(saga);
    const tr_stats stats = tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, &sum);
    saga->health = cut(saga->health, saga->stats.of[TR_MAX_HEALTH], stats.of[TR_MAX_HEALTH]);
    saga->mana = cut(saga->mana, saga->stats.of[TR_MAX_MANA], stats.of[TR_MAX_MANA]);
    saga->stats = stats;
}

void tr_saga_refresh(tr_saga *saga) {
    tr_saga_work_out_stats(saga);
    saga->health = saga->stats.of[TR_MAX_HEALTH];
    saga->mana = tr_max(saga->stats.of[TR_MAX_MANA], 0);
}
