// Using a skill: whether one can, aiming it, and its wind-up and recovery.
#include "rpg/battle/show.h"

#define WISH_SECONDS 0.5f
#define LEAST_AIMING_RANGE 6.0f // in which a skill with no aim looks for a foe

// Of a skill that the fighter has.
static tr_time *ready_at(const tr_battle *battle, tr_fighter *self, const tr_skill_def *skill) {
    if (self == battle->hero) return &battle->def.saga->skill_ready_at[skill->entry.index];
    size_t index = 0;
    while (self->skills[index] != skill) index++;
    return &self->ready_at[index];
}

float tr_battle_cooldown(const tr_battle *battle, const tr_actor *actor,
                         const tr_skill_def *skill) {
    tr_fighter *self = tr_fighter_of(actor);
    if (tr_fighter_rank(battle, self, skill) == 0) return 0;
    return tr_max(tr_to_seconds(*ready_at(battle, self, skill) - tr_battle_now(battle)), 0);
}

float tr_battle_cost(const tr_battle *battle, const tr_actor *actor, const tr_skill_def *skill) {
    const tr_scope scope = tr_fighter_scope(battle, tr_fighter_of(actor), skill);
    return tr_max(tr_formula_value(&skill->cost, &scope), 0);
}

tr_readiness tr_battle_readiness(const tr_battle *battle, const tr_actor *actor,
                                 const tr_skill_def *skill) {
    tr_fighter *self = tr_fighter_of(actor);
    const float mana = self == battle->hero ? battle->def.saga->mana : actor->mana;
    if (!skill || skill->kind == TR_SKILL_PASSIVE || tr_fighter_rank(battle, self, skill) == 0)
        return TR_SKILL_UNKNOWN;
    if (!actor->alive || actor->stunned || battle->frozen) return TR_SKILL_UNABLE;
    if (*ready_at(battle, self, skill) > tr_battle_now(battle)) return TR_SKILL_COOLING;
    if (tr_battle_cost(battle, actor, skill) > mana) return TR_SKILL_TOO_COSTLY;
    return actor->cast.skill ? TR_SKILL_BUSY : TR_SKILL_READY;
}

// The point is kept within the skill's range, and on this side of any wall.
static void aim(tr_battle *battle, tr_fighter *self, const tr_vec3 *point) {
    const tr_nav *nav = battle->def.nav;
    tr_cast *cast = &self->actor.cast;
    const tr_vec3 here = self->actor.position;
    const tr_quat rotation = tr_node_rotation(battle->world, self->actor.node);
    float metres = point ? tr_level_distance(here, *point) : cast->skill->range / 2;
    cast->direction = point && metres > 0.01f
                          ? tr_level_way(here, *point)
                          : tr_normalize(tr_level_vector(tr_rotate(rotation, tr_v3(0, 0, 1))));
    metres = tr_min(metres, cast->skill->range);
    if (cast->skill->kind == TR_SKILL_AREA)
        metres = tr_free_run(nav, here, cast->direction, metres, 0);
    cast->point = tr_add(here, tr_scale(cast->direction, metres));
    cast->point.y = tr_nav_height(nav, cast->point);
    tr_gait_face(battle, self, cast->direction);
}

static float pace_of(const tr_actor *actor) {
    return tr_clamp(actor->stats.of[TR_ATTACK_SPEED] / 100, 0.1f, 10);
}

static void count_deed(tr_battle *battle, const tr_skill_def *skill) {
    tr_champion_save(battle);
    tr_saga_note(battle->def.saga, TR_DEED_CAST, skill->entry.id, 1);
    tr_champion_load(battle);
}

tr_readiness tr_cast_try(tr_battle *battle, tr_fighter *self, const tr_skill_def *skill,
                         tr_actor *target, const tr_vec3 *point) {
    tr_actor *actor = &self->actor;
    const tr_readiness readiness = tr_battle_readiness(battle, actor, skill);
    if (readiness != TR_SKILL_READY) return readiness;
    if (target && !target->alive) target = NULL;
    if (!target && !point)
        target = tr_battle_nearest_foe(battle, actor, tr_max(skill->range + 1, LEAST_AIMING_RANGE));

    actor->mana = tr_max(actor->mana - tr_battle_cost(battle, actor, skill), 0);
    *ready_at(battle, self, skill) = tr_battle_in(battle, skill->cooldown);
    actor->cast = (tr_cast){
        .skill = skill,
        .target = target,
        .began_at = tr_battle_now(battle),
        .lands_at = tr_battle_in(battle, skill->windup / pace_of(actor)),
        .ends_at = tr_battle_in(battle, (skill->windup + skill->recovery) / pace_of(actor))};
    aim(battle, self, target ? &target->position : point);
    tr_show_windup(battle, self);
    if (self == battle->hero && skill != battle->attack) count_deed(battle, skill);
    return readiness;
}

// A plain attack neither displaces a skill that waits, nor outlasts it.
static void wish_for(tr_battle *battle, const tr_skill_def *skill, tr_actor *target,
                     const tr_vec3 *point) {
    const tr_cast *cast = &battle->hero->actor.cast;
    if (skill == battle->attack && battle->wish.skill && battle->wish.skill != skill) return;
    const tr_time from = skill != battle->attack && cast->skill == battle->attack
                             ? cast->ends_at
                             : tr_battle_now(battle);
    battle->wish = (tr_wish){skill, target, point ? *point : tr_v3(0, 0, 0), point != NULL,
                             from + tr_from_seconds(WISH_SECONDS)};
}

tr_readiness tr_battle_use(tr_battle *battle, tr_actor *actor, const tr_skill_def *skill,
                           tr_actor *target, const tr_vec3 *point) {
    tr_fighter *self = tr_fighter_of(actor);
    if (self != battle->hero) {
        if (actor->alive) tr_fighter_set_dormant(battle, self, false);
        return tr_cast_try(battle, self, skill, target, point);
    }
    tr_champion_load(battle);
    const tr_readiness readiness = tr_cast_try(battle, self, skill, target, point);
    tr_champion_save(battle);
    if (readiness == TR_SKILL_BUSY) wish_for(battle, skill, target, point);
    return readiness;
}

void tr_cast_stop(tr_battle *battle, tr_fighter *self) {
    tr_cast *cast = &self->actor.cast;
    if (!cast->skill) return;
    if (cast->skill->kind == TR_SKILL_DASH && cast->landed) self->shove.metres = 0;
    cast->skill = NULL;
    cast->target = NULL;
    tr_show_cast_over(battle, self);
}

void tr_cast_tick(tr_battle *battle, tr_fighter *self) {
    tr_cast *cast = &self->actor.cast;
    const tr_time now = tr_battle_now(battle);
    const tr_skill_def *skill = cast->skill;
    if (!skill) return;
    if (cast->target && !cast->target->alive) cast->target = NULL;
    // An enemy keeps to its aim, so that it can be dodged.
    if (!cast->landed && cast->target && self->actor.side == TR_HERO_SIDE)
        aim(battle, self, &cast->target->position);
    if (!cast->landed && now >= cast->lands_at) {
        cast->landed = true;
        tr_show_landing(battle, self);
        tr_hazard_release(battle, self);
        tr_harm_run(battle, skill->on_self, self, skill, self);
        if (skill->fatal && self->actor.alive) tr_harm_kill(battle, self, NULL);
    }
    if (cast->landed && now >= cast->ends_at) tr_cast_stop(battle, self);
}
