// Conditions, and the effects that change a saga alone.
#include "rpg/saga/steps.h"

enum { MOST_PENDING = 20000 }; // only effects that multiply themselves come near it

static bool any_part_is(const tr_saga *saga, const tr_condition *condition, bool holding) {
    TR_EACH (part, condition->parts) {
        if (tr_holds(saga, part) == holding) return true;
    }
    return false;
}

static bool in_range(const tr_condition *condition, int value) {
    return value >= condition->min && value <= condition->max;
}

bool tr_holds(const tr_saga *saga, const tr_condition *condition) {
    switch (condition->kind) {
    case TR_IF_ALWAYS: break;
    case TR_IF_FLAG: return in_range(condition, saga->flags[condition->flag->entry.index]);
    case TR_IF_ITEM: return in_range(condition, tr_saga_item_count(saga, condition->item));
    case TR_IF_QUEST:
        return in_range(condition, saga->quests[condition->quest->entry.index].progress);
    case TR_IF_LEVEL: return in_range(condition, saga->level);
    case TR_IF_GOLD: return in_range(condition, saga->gold);
    case TR_IF_DEEDS:
        return in_range(condition, tr_saga_deeds(saga, condition->deed, condition->subject));
    case TR_IF_ALL: return !any_part_is(saga, condition, false);
    case TR_IF_ANY: return any_part_is(saga, condition, true);
    case TR_IF_NOT: return !any_part_is(saga, condition, true);
    case TR_IF_CUSTOM: return condition->custom.extension->holds(saga, &condition->custom);
    }
    return true;
}

static void give_loot(tr_saga *saga, const tr_loot_def *loot) {
    const tr_map_def *map = saga->where.map;
    tr_haul haul = {0};
    tr_loot_roll(saga, loot, map && map->level > 0 ? map->level : saga->level, 1, &haul);
    for (size_t i = 0; i < haul.count; i++) tr_saga_reward(saga, haul.items[i]);
}

static void add_to_flag(int *flag, int amount) {
    *flag = tr_int_within((int64_t)*flag + amount, -TR_SAGA_MAX_COUNT, TR_SAGA_MAX_COUNT);
}

static void carry_out(tr_saga *saga, const tr_effect_def *effect) {
    switch (effect->kind) {
    case TR_DO_SET_FLAG: saga->flags[effect->flag->entry.index] = effect->count; break;
    case TR_DO_ADD_FLAG: add_to_flag(&saga->flags[effect->flag->entry.index], effect->count); break;
    case TR_DO_GIVE: tr_saga_reward(saga, tr_stack_of(effect->item, effect->count)); break;
    case TR_DO_TAKE: tr_saga_take(saga, effect->item, effect->count); break;
    case TR_DO_GIVE_LOOT: give_loot(saga, effect->loot); break;
    case TR_DO_GOLD: tr_saga_add_gold(saga, effect->count); break;
    case TR_DO_EXPERIENCE: tr_saga_add_experience(saga, effect->count); break;
    case TR_DO_LEARN: tr_saga_add_rank(saga, effect->skill); break;
    case TR_DO_QUEST: tr_saga_advance(saga, effect->quest, effect->count); break;
    case TR_DO_OPEN: saga->opened[effect->object->entry.index] = true; break;
    case TR_DO_CHECKPOINT:
        saga->checkpoint = saga->where;
        tr_saga_tell(saga, (tr_news){.kind = TR_NEWS_CHECKPOINT});
        break;
    case TR_DO_END:
        if (!saga->ending) saga->ending = effect->ending;
        break;
    case TR_DO_IF:
        tr_saga_carry_out(saga,
                          tr_holds(saga, &effect->condition) ? effect->effects : effect->otherwise);
        break;
    default:
        if (saga->pending.count < MOST_PENDING) TR_PUSH(saga->pending, effect);
    }
}

void tr_saga_carry_out(tr_saga *saga, tr_effects effects) {
    TR_EACH (effect, effects) carry_out(saga, effect);
}

void tr_apply(tr_saga *saga, tr_effects effects) {
    tr_saga_carry_out(saga, effects);
    tr_saga_settle(saga);
}
