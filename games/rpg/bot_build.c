// What the bot thinks is worth wearing, raising and learning, for the tree of skills that it
// follows.
#include "bot.h"

#define MARGIN 1.02f        // by which one thing must beat another, or it might swap them for ever
#define FIGHT_SECONDS 20.0f // of the fight by which it judges
#define CROWD 1.6f          // foes that a wide skill hits at once
#define FITTING_WEAPON 1.4f // the worth of one that fights at the build's own range

static const tr_skill_def *root_of(const tr_skill_def *skill) {
    while (skill->parent) skill = skill->parent;
    return skill;
}

bool rpg_bot_is_root(const tr_skill_def *skill) {
    return skill->max_rank > 0 && !skill->parent && skill->kind != TR_SKILL_PASSIVE;
}

bool rpg_bot_is_ranged(const tr_skill_def *skill) {
    return skill && skill->kind != TR_SKILL_DASH && skill->range > 5;
}

static float seconds_to_use(const tr_skill_def *skill, const tr_stats *stats) {
    return tr_max(skill->windup + skill->recovery, 0.2f) * 100 /
           tr_max(stats->of[TR_ATTACK_SPEED], 10);
}

static float damage_of(const tr_skill_def *skill, const tr_scope *scope) {
    const bool wide = skill->kind == TR_SKILL_AREA || skill->arc > 120 || skill->count > 1;
    return tr_formula_value(&skill->damage, scope) * (wide ? CROWD : 1);
}

// Skills take what time and mana they can, the later ones first, and the weapon has the rest.
static float damage_in_a_fight(const rpg_turn *turn, const tr_stats *stats,
                               const tr_skill_def *attack) {
    const tr_saga *saga = turn->saga;
    tr_scope scope = {stats, saga->level, .rank = 1};
    const float weapon =
        damage_of(attack, &scope) / tr_max(seconds_to_use(attack, stats), attack->cooldown);
    float seconds = FIGHT_SECONDS, damage = 0;
    float mana = stats->of[TR_MAX_MANA] + FIGHT_SECONDS * stats->of[TR_MANA_REGEN];
    for (size_t i = saga->campaign->skills.count; i-- > 0;) {
        const tr_skill_def *skill = &saga->campaign->skills.items[i];
        if (saga->ranks[i] == 0 && skill != turn->memory->build) continue;
        scope.rank = saga->ranks[i] > 0 ? saga->ranks[i] : 1;
        const float each = seconds_to_use(skill, stats), blow = damage_of(skill, &scope);
        const float cost = tr_max(tr_formula_value(&skill->cost, &scope), 0.01f);
        if (blow <= weapon * each) continue;
        const float uses = tr_min(FIGHT_SECONDS / tr_max(skill->cooldown, each),
                                  tr_min(seconds / each, mana / cost));
        damage += uses * blow;
        seconds -= uses * each;
        mana -= uses * cost;
    }
    return damage + seconds * weapon;
}

// The damage that the hero would deal in the time that it would last, roughly.
static float might(const rpg_turn *turn, const tr_bonus_sum *sum, const tr_skill_def *attack) {
    const tr_saga *saga = turn->saga;
    const tr_stats stats = tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, sum);
    const float *of = stats.of;
    const float damage = damage_in_a_fight(turn, &stats, attack) *
                         (1 + of[TR_CRIT_CHANCE] * (of[TR_CRIT_DAMAGE] - 100) / 1e4f);
    const float life = (of[TR_MAX_HEALTH] + 10 * of[TR_HEALTH_REGEN]) * (1 + of[TR_ARMOR] / 120);
    const bool fits = rpg_bot_is_ranged(attack) == rpg_bot_is_ranged(turn->memory->build);
    return tr_max(damage, 1) * tr_max(life, 1) * (fits ? FITTING_WEAPON : 1);
}

static void add_stack(tr_bonus_sum *sum, const tr_stack *stack, int level, float sign) {
    const tr_bonus_sum own = tr_stack_bonuses(stack, level);
    for (int i = 0; i < TR_MAX_STATS; i++) {
        sum->plain.of[i] += sign * own.plain.of[i];
        sum->percent.of[i] += sign * own.percent.of[i];
    }
}

float rpg_bot_gain(const rpg_turn *turn, const tr_stack *stack) {
    const tr_saga *saga = turn->saga;
    const tr_slot_def *slot = stack->item ? stack->item->type->slot : NULL;
    if (!slot || turn->memory->only_clicks || tr_saga_fitness(saga, stack->item) != TR_ALLOWED)
        return 0;
    const tr_stack *worn = &saga->worn[slot->entry.index];
    if (!worn->item) return 2;
    tr_bonus_sum sum = tr_saga_bonuses(saga);
    const tr_skill_def *attack = tr_saga_attack(saga);
    const float before = might(turn, &sum, attack);
    add_stack(&sum, worn, saga->level, -1);
    if (worn->item->attack) attack = saga->campaign->hero.attack;
    add_stack(&sum, stack, saga->level, 1);
    return might(turn, &sum, stack->item->attack ? stack->item->attack : attack) / before / MARGIN;
}

const tr_stat_def *rpg_bot_attribute(const rpg_turn *turn) {
    const tr_saga *saga = turn->saga;
    const tr_stat_def *best = NULL;
    float most = 0;
    for (size_t i = 0; saga->attribute_points > 0 && i < saga->campaign->stats.count; i++) {
        const tr_stat_def *stat = &saga->campaign->stats.items[i];
        if (!stat->attribute) continue;
        tr_bonus_sum sum = tr_saga_bonuses(saga);
        sum.plain.of[i]++;
        const float after = might(turn, &sum, tr_saga_attack(saga));
        if (after > most) most = after, best = stat;
    }
    return best;
}

// It spreads its points over its own tree, and keeps two places on the hot bar for potions. Of
// other trees it learns only passive skills.
const tr_skill_def *rpg_bot_skill(const rpg_turn *turn) {
    enum { FOREIGN = 100 };
    const tr_saga *saga = turn->saga;
    int actives = 0, lowest = INT32_MAX;
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) actives += saga->hot_bar[i].skill != NULL;
    const tr_skill_def *best = NULL;
    for (size_t i = 0; i < saga->campaign->skills.count; i++) {
        const tr_skill_def *skill = &saga->campaign->skills.items[i];
        const bool passive = skill->kind == TR_SKILL_PASSIVE;
        const bool own = root_of(skill) == turn->memory->build;
        const int rank = saga->ranks[i];
        if (rank == 0 && !passive && (!own || actives >= TR_HOT_BAR_SLOTS - 2)) continue;
        const int cost = 2 * rank + !skill->damage.text + (own ? 0 : FOREIGN);
        if (cost < lowest && tr_saga_can_learn(saga, skill)) lowest = cost, best = skill;
    }
    return best;
}
