// What a fighter can do: its stats, skills and phase.
#include "rpg/battle/show.h"

int tr_fighter_rank(const tr_battle *battle, const tr_fighter *self, const tr_skill_def *skill) {
    if (self != battle->hero) {
        for (size_t i = 0; i < self->skill_count; i++)
            if (self->skills[i] == skill) return 1;
        return 0;
    }
    const int learnt = battle->def.saga->ranks[skill->entry.index];
    return learnt > 0 ? learnt : skill == tr_saga_attack(battle->def.saga);
}

tr_scope tr_fighter_scope(const tr_battle *battle, const tr_fighter *self,
                          const tr_skill_def *skill) {
    const int rank = skill ? tr_fighter_rank(battle, self, skill) : 0;
    return (tr_scope){&self->actor.stats, self->actor.level, .rank = rank > 0 ? rank : 1};
}

// Of statuses and auras. Returns whether there were any.
static bool add_passing_bonuses(const tr_fighter *self, tr_bonus_sum *sum) {
    const tr_actor *actor = &self->actor;
    bool any = actor->affliction_count > 0;
    for (size_t i = 0; i < actor->affliction_count; i++) {
        const tr_affliction *each = &actor->afflictions[i];
        tr_bonus_add(sum, each->status->bonuses,
                     &(tr_scope){.level = actor->level, .rank = each->rank}, (float)each->stacks);
    }
    for (const tr_boon *boon = self->boons; boon < self->boons + TR_MAX_BOONS; boon++) {
        if (!boon->skill) continue;
        tr_bonus_add(sum, boon->skill->bonuses,
                     &(tr_scope){.level = boon->level, .rank = boon->rank}, 1);
        any = true;
    }
    return any;
}

static void reckon_hero(tr_battle *battle, tr_actor *hero) {
    const tr_saga *saga = battle->def.saga;
    tr_bonus_sum sum = tr_saga_bonuses(saga);
    hero->stats = add_passing_bonuses(battle->hero, &sum)
                      ? tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, &sum)
                      : saga->stats;
    hero->health = tr_min(hero->health, hero->stats.of[TR_MAX_HEALTH]);
    tr_agent_set_speed(battle->world, hero->node, tr_max(hero->stats.of[TR_MOVE_SPEED], 0));
}

// It keeps its share of health, so that a bonus to the most neither begins a phase nor kills.
static void reckon_other(tr_battle *battle, tr_fighter *self) {
    const tr_saga *saga = battle->def.saga;
    tr_actor *actor = &self->actor;
    const tr_scope scope = {.level = actor->level, .rank = 1};
    tr_bonus_sum sum = {0};
    if (actor->side == TR_ENEMY_SIDE && saga->difficulty)
        tr_bonus_add(&sum, saga->difficulty->enemy_bonuses, &scope, 1);
    if (actor->elite) tr_bonus_add(&sum, actor->elite->bonuses, &scope, 1);
    for (size_t i = 0; i < actor->phase; i++)
        tr_bonus_add(&sum, actor->def->phases.items[i].bonuses, &scope, 1);
    for (size_t i = 0; i < self->skill_count; i++)
        if (self->skills[i]->kind == TR_SKILL_PASSIVE)
            tr_bonus_add(&sum, self->skills[i]->bonuses, &scope, 1);
    add_passing_bonuses(self, &sum);

    const float was = actor->stats.of[TR_MAX_HEALTH];
    actor->stats = tr_stats_from(saga->campaign, actor->level, actor->def->stats, &sum);
    const float most = actor->stats.of[TR_MAX_HEALTH] = tr_max(actor->stats.of[TR_MAX_HEALTH], 1);
    if (was > 0 && most != was) actor->health = actor->health / was * most;
    tr_member_set_speed(battle->world, actor->node, tr_max(actor->stats.of[TR_MOVE_SPEED], 0));
}

void tr_fighter_reckon(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    if (self == battle->hero)
        reckon_hero(battle, actor);
    else
        reckon_other(battle, self);
    actor->mana = tr_min(actor->mana, actor->stats.of[TR_MAX_MANA]);
    actor->stunned = false;
    actor->shield = 0;
    for (size_t i = 0; i < actor->affliction_count; i++) {
        const tr_affliction *each = &actor->afflictions[i];
        actor->stunned |= each->status->stun && !(actor->def && actor->def->boss);
        actor->shield += each->shield * (float)each->stacks;
    }
    if (actor->stunned) tr_cast_stop(battle, self);
    tr_show_tint(battle, self);
}

static void add_skills(tr_fighter *self, const tr_skill_def *const *skills, size_t count) {
    for (size_t i = 0; i < count && self->skill_count < TR_COUNT(self->skills); i++) {
        self->ready_at[self->skill_count] = 0;
        self->skills[self->skill_count++] = skills[i];
    }
}

void tr_fighter_set_phase(tr_battle *battle, tr_fighter *self, size_t phase) {
    tr_actor *actor = &self->actor;
    const tr_boss_phase *phases = actor->def->phases.items;
    actor->phase = phase;
    while (phase > 0 && phases[phase - 1].skills.count == 0) phase--;
    self->skill_count = 0;
    if (actor->elite && actor->elite->skill) add_skills(self, &actor->elite->skill, 1);
    if (phase > 0)
        add_skills(self, phases[phase - 1].skills.items, phases[phase - 1].skills.count);
    else
        add_skills(self, actor->def->skills.items, actor->def->skills.count);
    tr_fighter_reckon(battle, self);
}

size_t tr_fighter_due_phase(const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    size_t phase = actor->phase;
    while (phase < actor->def->phases.count &&
           actor->health < actor->def->phases.items[phase].below * actor->stats.of[TR_MAX_HEALTH])
        phase++;
    return phase;
}
