// What acts on a fighter over time: statuses, auras' boons and regeneration.
#include "rpg/battle/fighter.h"

static void stack(tr_affliction *there, const tr_affliction *added, tr_time now) {
    const tr_status_def *status = there->status;
    if (status->stacking == TR_STACKING_IGNORE) return;
    if (status->stacking == TR_STACKING_EXTEND) {
        there->ends_at += added->ends_at - now;
        return;
    }
    if (status->stacking == TR_STACKING_ADD && there->stacks < status->max_stacks) there->stacks++;
    if (fabsf(added->damage) > fabsf(there->damage)) there->damage = added->damage;
    if (added->rank > there->rank) there->rank = added->rank;
    there->shield = tr_max(there->shield, added->shield);
    there->ends_at = added->ends_at;
}

static tr_affliction *room_for_affliction(tr_actor *actor) {
    if (actor->affliction_count < TR_MAX_AFFLICTIONS)
        return &actor->afflictions[actor->affliction_count++];
    tr_affliction *soonest = actor->afflictions;
    for (size_t i = 1; i < TR_MAX_AFFLICTIONS; i++)
        if (actor->afflictions[i].ends_at < soonest->ends_at) soonest = &actor->afflictions[i];
    return soonest;
}

void tr_status_give(tr_battle *battle, tr_fighter *self, const tr_status_def *status,
                    const tr_scope *cause) {
    tr_actor *actor = &self->actor;
    const tr_affliction added = {.status = status,
                                 .stacks = 1,
                                 .rank = cause->rank,
                                 .damage = tr_formula_value(&status->damage, cause),
                                 .shield = tr_max(tr_formula_value(&status->shield, cause), 0),
                                 .ends_at = tr_battle_in(battle, status->duration)};
    size_t index = 0;
    while (index < actor->affliction_count && actor->afflictions[index].status != status) index++;
    if (index < actor->affliction_count)
        stack(&actor->afflictions[index], &added, tr_battle_now(battle));
    else
        *room_for_affliction(actor) = added;
    tr_fighter_reckon(battle, self);
}

void tr_status_bless(tr_battle *battle, tr_fighter *self, tr_boon boon) {
    tr_boon *place = NULL;
    for (tr_boon *each = self->boons; each < self->boons + TR_MAX_BOONS; each++) {
        if (each->skill == boon.skill) {
            if (boon.ends_at > each->ends_at) each->ends_at = boon.ends_at;
            return;
        }
        if (!each->skill) place = each;
    }
    if (!place) return;
    *place = boon;
    tr_fighter_reckon(battle, self);
}

// Returns whether it took any away.
static bool drop_afflictions(tr_actor *actor, tr_time ended_by) {
    const size_t count = actor->affliction_count;
    actor->affliction_count = 0;
    actor->shield = 0;
    for (size_t i = 0; i < count; i++) {
        const tr_affliction each = actor->afflictions[i];
        const bool broken = each.status->shield.term_count > 0 && each.shield <= 0;
        if (broken || each.ends_at <= ended_by) continue;
        actor->afflictions[actor->affliction_count++] = each;
        actor->shield += each.shield * (float)each.stacks;
    }
    return actor->affliction_count != count;
}

void tr_status_drop_broken(tr_battle *battle, tr_fighter *self) {
    if (drop_afflictions(&self->actor, 0)) tr_fighter_reckon(battle, self);
}

static void drop_ended(tr_battle *battle, tr_fighter *self) {
    const tr_time now = tr_battle_now(battle);
    bool changed = drop_afflictions(&self->actor, now);
    for (tr_boon *boon = self->boons; boon < self->boons + TR_MAX_BOONS; boon++) {
        if (!boon->skill || boon->ends_at > now) continue;
        boon->skill = NULL;
        changed = true;
    }
    if (changed) tr_fighter_reckon(battle, self);
}

static void regain(float *now, float amount, float most) {
    if (amount > 0) *now = tr_min(*now + amount, most);
}

void tr_status_tick(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    const float *stats = actor->stats.of;
    const tr_rules *rules = &battle->def.saga->campaign->rules;
    float healing = stats[TR_HEALTH_REGEN] * battle->seconds, damage = 0;
    for (size_t i = 0; i < actor->affliction_count; i++) {
        const tr_affliction *each = &actor->afflictions[i];
        const float seconds =
            tr_clamp(tr_to_seconds(each->ends_at - battle->last_tick), 0, battle->seconds);
        const tr_blow blow = {each->damage * (float)each->stacks * seconds, each->status->element,
                              false};
        if (blow.amount < 0) healing -= blow.amount;
        if (blow.amount > 0) damage += tr_blow_mitigated(rules, blow, actor->level, &actor->stats);
    }
    if (actor->health > 0) regain(&actor->health, healing, stats[TR_MAX_HEALTH]);
    regain(&actor->mana, stats[TR_MANA_REGEN] * battle->seconds, stats[TR_MAX_MANA]);
    self->guise.dripped += damage;
    if (damage > 0) tr_harm_wound(battle, self, damage, NULL);
    drop_ended(battle, self);
}
