// Hits, effects, wounds and death.
#include "rpg/battle/show.h"

#include <troupe/pick.h>

#define KNOCKBACK_SECONDS 0.18f

static tr_actor *actor_or_none(tr_fighter *self) { return self ? &self->actor : NULL; }

void tr_harm_kill(tr_battle *battle, tr_fighter *victim, tr_fighter *killer) {
    tr_world *world = battle->world;
    tr_actor *actor = &victim->actor;
    tr_cast_stop(battle, victim);
    actor->alive = false;
    actor->health = 0;
    actor->prey = NULL;
    actor->affliction_count = 0;
    tr_fighter_reckon(battle, victim);
    tr_roster_dismiss(battle, victim, NULL);
    if (victim == battle->hero) {
        tr_hero_set_fallen(world, true);
    } else {
        victim->ends_at = tr_battle_in(battle, TR_CORPSE_SECONDS);
        tr_member_remove(world, actor->node);
        tr_target_remove(world, actor->node);
        tr_collider_set(world, actor->node, NULL);
    }
    tr_show_death(battle, victim);
    if (!battle->def.death) return;
    tr_champion_save(battle);
    battle->def.death(battle->def.user, actor, actor_or_none(killer));
    tr_champion_load(battle);
}

static void begin_due_phases(tr_battle *battle, tr_fighter *self) {
    const size_t due = tr_fighter_due_phase(self);
    if (due == self->actor.phase) return;
    tr_fighter_set_phase(battle, self, due);
    tr_show_phase(battle, self);
    while (self->actor.alive && self->phases_seen < due)
        tr_harm_run(battle, self->actor.def->phases.items[self->phases_seen++].effects, self, NULL,
                    self);
}

void tr_harm_wound(tr_battle *battle, tr_fighter *victim, float amount, tr_fighter *source) {
    tr_actor *actor = &victim->actor;
    actor->health -= tr_blow_absorbed(amount, actor->afflictions, actor->affliction_count);
    actor->hurt_at = tr_battle_now(battle);
    tr_status_drop_broken(battle, victim);
    if (actor->health <= 0)
        tr_harm_kill(battle, victim, source);
    else if (actor->def)
        begin_due_phases(battle, victim);
}

static void disturb(tr_battle *battle, tr_fighter *victim, tr_fighter *source) {
    if (victim == battle->hero) return;
    tr_fighter_set_dormant(battle, victim, false);
    if (source && source->actor.side != victim->actor.side) tr_mind_provoke(battle, victim, source);
}

static void deal(tr_battle *battle, tr_blow blow, tr_fighter *source, tr_fighter *victim,
                 tr_vec3 away) {
    const tr_rules *rules = &battle->def.saga->campaign->rules;
    blow.amount = tr_blow_mitigated(rules, blow, (source ? source : victim)->actor.level,
                                    &victim->actor.stats);
    tr_show_hit(battle, victim, blow, source, away);
    tr_harm_wound(battle, victim, blow.amount, source);
}

void tr_harm_hit(tr_battle *battle, tr_fighter *source, const tr_skill_def *skill,
                 tr_fighter *victim, tr_vec3 away) {
    const tr_scope scope = tr_fighter_scope(battle, source, skill);
    const float amount = tr_formula_value(&skill->damage, &scope);
    const tr_enemy_def *def = victim->actor.def;
    disturb(battle, victim, source);
    if (skill->knockback > 0 && !(def && (def->boss || def->rooted)))
        victim->shove = (tr_shove){away, skill->knockback / KNOCKBACK_SECONDS, skill->knockback};
    if (amount > 0)
        deal(battle,
             tr_blow_roll(&battle->def.saga->campaign->rules, scope.stats, amount, skill->element,
                          tr_world_random(battle->world)),
             source, victim, away);
    tr_harm_run(battle, skill->on_hit, source, skill, victim);
}

static void restore(tr_battle *battle, tr_fighter *target, tr_core_stat most, float amount) {
    tr_actor *actor = &target->actor;
    float *now = most == TR_MAX_HEALTH ? &actor->health : &actor->mana;
    const float after = tr_clamp(*now + amount, 0, actor->stats.of[most]);
    tr_show_restoring(battle, target, most, after - *now);
    *now = after;
}

static bool acts_on_target(const tr_effect_def *effect) {
    return effect->kind >= TR_DO_DAMAGE && effect->kind <= TR_DO_STATUS;
}

static void affect(tr_battle *battle, const tr_effect_def *effect, tr_fighter *source,
                   const tr_skill_def *skill, tr_fighter *target) {
    if (!target->actor.alive) return;
    const tr_scope scope = tr_fighter_scope(battle, source ? source : target, skill);
    const float amount = tr_formula_value(&effect->amount, &scope);
    disturb(battle, target, source);
    if (effect->kind == TR_DO_DAMAGE && amount > 0)
        deal(battle, (tr_blow){amount, effect->element, false}, source, target, tr_v3(0, 0, 0));
    if (effect->kind == TR_DO_HEAL) restore(battle, target, TR_MAX_HEALTH, tr_max(amount, 0));
    if (effect->kind == TR_DO_RESTORE_MANA) restore(battle, target, TR_MAX_MANA, amount);
    if (effect->kind == TR_DO_STATUS) tr_status_give(battle, target, effect->status, &scope);
}

bool tr_battle_affect(tr_battle *battle, const tr_effect_def *effect, tr_actor *source,
                      tr_actor *target) {
    if (!acts_on_target(effect)) return false;
    tr_champion_load(battle);
    affect(battle, effect, tr_fighter_of(source), NULL,
           target ? tr_fighter_of(target) : battle->hero);
    tr_champion_save(battle);
    return true;
}

void tr_harm_run(tr_battle *battle, tr_effects effects, tr_fighter *source,
                 const tr_skill_def *skill, tr_fighter *target) {
    for (size_t i = 0; i < effects.count; i++) {
        const tr_effect_def *effect = &effects.items[i];
        if (acts_on_target(effect)) {
            affect(battle, effect, source, skill, target);
        } else if (effect->kind == TR_DO_IF) {
            const bool holds = tr_holds(battle->def.saga, &effect->condition);
            tr_harm_run(battle, holds ? effect->effects : effect->otherwise, source, skill, target);
        } else if (battle->def.effect) {
            tr_champion_save(battle);
            battle->def.effect(battle->def.user, effect, &source->actor, &target->actor);
            tr_champion_load(battle);
        }
    }
}
