// The hero's levels, attributes and skills, and its deaths.
#include "rpg/saga/steps.h"

int tr_saga_experience_needed(const tr_saga *saga) {
    const tr_rules *rules = &saga->campaign->rules;
    if (saga->level >= rules->max_level) return 0;
    const tr_scope scope = {.level = saga->level};
    return tr_saga_rounded(tr_max(tr_formula_value(&rules->experience, &scope), 1));
}

void tr_saga_add_experience(tr_saga *saga, int amount) {
    const tr_rules *rules = &saga->campaign->rules;
    const int old_level = saga->level;
    saga->experience = tr_saga_count((int64_t)saga->experience + amount);
    int needed;
    while ((needed = tr_saga_experience_needed(saga)) > 0 && saga->experience >= needed) {
        saga->experience -= needed;
        saga->level++;
        saga->attribute_points = tr_saga_count(saga->attribute_points + rules->attribute_points);
        saga->skill_points = tr_saga_count(saga->skill_points + rules->skill_points);
    }
    if (needed == 0) saga->experience = 0;
    if (saga->level == old_level) return;
    tr_saga_tell(saga, (tr_news){.kind = TR_NEWS_LEVEL, .amount = saga->level});
    if (saga->health > 0) tr_saga_refresh(saga);
}

void tr_saga_gain_experience(tr_saga *saga, int amount) {
    tr_saga_add_experience(saga, amount);
    tr_saga_settle(saga);
}

void tr_saga_respawn(tr_saga *saga) {
    tr_saga_add_gold(saga, -tr_saga_rounded((double)saga->gold * saga->campaign->rules.death_toll));
    tr_saga_count_deed(saga, TR_DEED_DIE, NULL, 1);
    saga->afflictions.count = 0;
    saga->where = saga->checkpoint;
    tr_saga_refresh(saga);
    tr_saga_settle(saga);
}

bool tr_saga_raise_attribute(tr_saga *saga, const tr_stat_def *stat) {
    if (!stat->attribute || saga->attribute_points < 1) return false;
    saga->attribute_points--;
    saga->spent[stat->entry.index]++;
    tr_saga_settle(saga);
    return true;
}

bool tr_saga_can_learn(const tr_saga *saga, const tr_skill_def *skill) {
    return saga->skill_points > 0 && saga->level >= skill->level &&
           saga->ranks[skill->entry.index] < skill->max_rank &&
           (!skill->parent || saga->ranks[skill->parent->entry.index] > 0);
}

void tr_saga_add_rank(tr_saga *saga, const tr_skill_def *skill) {
    int *rank = &saga->ranks[skill->entry.index];
    if (*rank > 0 && *rank >= skill->max_rank) return;
    if (++*rank > 1 || skill->kind == TR_SKILL_PASSIVE) return;
    for (tr_hot_slot *slot = saga->hot_bar; slot < saga->hot_bar + TR_HOT_BAR_SLOTS; slot++) {
        if (slot->skill || slot->item) continue;
        slot->skill = skill;
        return;
    }
}

bool tr_saga_learn(tr_saga *saga, const tr_skill_def *skill) {
    if (!tr_saga_can_learn(saga, skill)) return false;
    saga->skill_points--;
    tr_saga_add_rank(saga, skill);
    tr_saga_note(saga, TR_DEED_LEARN, skill->entry.id, 1);
    return true;
}

bool tr_saga_set_hot_slot(tr_saga *saga, int index, tr_hot_slot slot) {
    if (index < 0 || index >= TR_HOT_BAR_SLOTS) return false;
    if (slot.item && (slot.skill || slot.item->type->use == TR_NOT_USED)) return false;
    if (slot.skill &&
        (slot.skill->kind == TR_SKILL_PASSIVE || saga->ranks[slot.skill->entry.index] == 0))
        return false;
    saga->hot_bar[index] = slot;
    return true;
}

const tr_item_def *tr_saga_weapon(const tr_saga *saga) {
    for (size_t i = 0; i < TR_MAX_SLOTS; i++)
        if (saga->worn[i].item && saga->worn[i].item->attack) return saga->worn[i].item;
    return NULL;
}

const tr_skill_def *tr_saga_attack(const tr_saga *saga) {
    const tr_item_def *weapon = tr_saga_weapon(saga);
    return weapon ? weapon->attack : saga->campaign->hero.attack;
}
