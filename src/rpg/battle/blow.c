// The arithmetic of a hit.
#include <troupe/rpg/battle.h>

tr_blow tr_blow_roll(const tr_rules *rules, const tr_stats *attacker, float amount,
                     const tr_element_def *element, tr_random *random) {
    tr_blow blow = {tr_max(amount, 0), element, false};
    blow.amount *= 1 + tr_random_float(random, -rules->damage_spread, rules->damage_spread);
    blow.critical = tr_random_chance(random, attacker->of[TR_CRIT_CHANCE] / 100);
    if (blow.critical) blow.amount *= tr_max(attacker->of[TR_CRIT_DAMAGE], 100) / 100;
    return blow;
}

float tr_blow_mitigated(const tr_rules *rules, tr_blow blow, int attacker_level,
                        const tr_stats *defender) {
    float stopped = 0;
    if (!blow.element) {
        const tr_scope scope = {defender, .level = attacker_level};
        stopped = tr_clamp(tr_formula_value(&rules->mitigation, &scope), 0, 1);
    } else if (blow.element->resistance) {
        const float percent = defender->of[blow.element->resistance->entry.index];
        stopped = tr_min(percent, rules->max_resistance) / 100;
    }
    return tr_max(blow.amount * (1 - stopped), 0);
}

float tr_blow_absorbed(float amount, tr_affliction *afflictions, size_t count) {
    for (size_t i = 0; i < count && amount > 0; i++) {
        tr_affliction *each = &afflictions[i];
        const float whole = each->shield * (float)each->stacks;
        if (whole <= 0) continue;
        const float taken = tr_min(amount, whole);
        each->shield = (whole - taken) / (float)each->stacks;
        amount -= taken;
    }
    return amount;
}
