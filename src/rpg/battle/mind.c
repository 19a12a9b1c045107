// What enemies and summons choose to do.
#include "rpg/battle/show.h"

#define STROLLING_PACE 0.45f
#define FLIGHT_SECONDS 3.0f
#define BACKING_SECONDS 0.7f // after each skill, for one that keeps its distance
#define HEEL_DISTANCE 2.5f   // at which a summon is with its master
enum { LOOKING_TICKS = 8, CHOOSING_TICKS = 30 };

static void stand(tr_battle *battle, const tr_fighter *self) {
    tr_member_steer(battle->world, self->actor.node, tr_v3(0, 0, 0));
}

static bool sees(const tr_battle *battle, const tr_actor *actor, const tr_actor *other) {
    return tr_nav_clear(battle->def.nav, actor->position, other->position, 0);
}

static void engage(tr_battle *battle, tr_fighter *self, tr_fighter *foe) {
    tr_actor *actor = &self->actor;
    tr_fighter_set_dormant(battle, self, false);
    if (self->mind.route.count > 0) actor->home = actor->position;
    actor->mood = TR_MOOD_FIGHTING;
    actor->prey = &foe->actor;
    self->mind.strolling = false;
    self->mind.plan_at = 0;
}

void tr_mind_provoke(tr_battle *battle, tr_fighter *self, tr_fighter *foe) {
    if (self->actor.mood != TR_MOOD_IDLE || !foe->actor.alive) return;
    engage(battle, self, foe);
    if (self->actor.pack == 0) return;
    for (tr_fighter *each = NULL; tr_roll_next_of(battle, self, TR_PACK, &each);)
        if (each->actor.mood == TR_MOOD_IDLE) engage(battle, each, foe);
}

// Near enough counts too, when others stand on the very spot.
static bool has_reached(const tr_battle *battle, const tr_fighter *self, tr_vec3 goal) {
    const float distance = tr_level_distance(self->actor.position, goal);
    const bool stalled = tr_fighter_turn(battle, self, 60) &&
                         tr_member_speed(battle->world, self->actor.node) < 0.3f;
    return distance < (stalled ? 2 : 0.3f);
}

static void patrol(tr_battle *battle, tr_fighter *self) {
    tr_mind *mind = &self->mind;
    const tr_vec3 goal = mind->route.items[mind->leg];
    if (!tr_gait_go(battle, self, goal, STROLLING_PACE) || has_reached(battle, self, goal))
        mind->leg = (mind->leg + 1) % mind->route.count;
}

static void wander(tr_battle *battle, tr_fighter *self) {
    tr_mind *mind = &self->mind;
    const tr_actor *actor = &self->actor;
    tr_random *random = tr_world_random(battle->world);
    const bool time_is_up = tr_battle_now(battle) >= mind->until;
    if (mind->strolling && (time_is_up || has_reached(battle, self, mind->goal) ||
                            !tr_gait_go(battle, self, mind->goal, STROLLING_PACE))) {
        mind->strolling = false;
        mind->until = tr_battle_in(battle, tr_random_float(random, 1.5f, 4));
    } else if (!mind->strolling && time_is_up) {
        const tr_vec3 way = tr_yawed(tr_v3(0, 0, 1), tr_random_float(random, 0, 360));
        const float wanted = actor->def->wander * tr_random_float(random, 0.3f, 1);
        const float metres =
            tr_free_run(battle->def.nav, actor->home, way, wanted, tr_gait_radius(battle, self));
        mind->goal = tr_add(actor->home, tr_scale(way, metres));
        mind->strolling = true;
        mind->until = tr_battle_in(battle, 6);
    }
}

static void idle(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    tr_actor *foe = tr_fighter_turn(battle, self, LOOKING_TICKS)
                        ? tr_battle_nearest_foe(battle, actor, actor->def->sight)
                        : NULL;
    if (foe) {
        tr_mind_provoke(battle, self, tr_fighter_of(foe));
    } else if (actor->master) {
        if (tr_level_distance(actor->position, actor->home) > HEEL_DISTANCE)
            tr_gait_go(battle, self, actor->home, 1);
    } else if (self->mind.route.count > 0) {
        patrol(battle, self);
    } else if (actor->def->wander > 0) {
        wander(battle, self);
    }
}

static void go_home(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    const bool there = actor->master
                           ? tr_level_distance(actor->position, actor->home) < HEEL_DISTANCE
                           : has_reached(battle, self, actor->home);
    if (!there && tr_gait_go(battle, self, actor->home, 1)) return;
    if (!there) actor->home = actor->position;
    actor->mood = TR_MOOD_IDLE;
    self->mind.has_fled = false;
    if (actor->master) return;
    if (actor->phase > 0) tr_fighter_set_phase(battle, self, 0);
    tr_show_restoring(battle, self, TR_MAX_HEALTH, actor->stats.of[TR_MAX_HEALTH] - actor->health);
    actor->health = actor->stats.of[TR_MAX_HEALTH];
}

static bool has_summons(const tr_battle *battle, const tr_fighter *self,
                        const tr_skill_def *skill) {
    for (tr_fighter *each = NULL; tr_roll_next_of(battle, self, TR_SUMMONS, &each);)
        if (each->summoned_by == skill) return true;
    return false;
}

// Whether it is aimed at a foe, rather than used wherever one is seen.
static bool is_attack(const tr_skill_def *skill) {
    return skill->kind <= TR_SKILL_DASH && tr_skill_harms(skill);
}

static bool is_worth_using(const tr_battle *battle, const tr_fighter *self,
                           const tr_skill_def *skill, float distance) {
    const tr_actor *actor = &self->actor;
    const float reach =
        is_attack(skill) ? tr_skill_reach(self, skill, actor->prey->radius) : actor->def->sight;
    return distance <= reach && tr_battle_readiness(battle, actor, skill) == TR_SKILL_READY &&
           !(skill->kind == TR_SKILL_AURA && tr_hazard_has_aura(battle, self, skill)) &&
           !(skill->kind == TR_SKILL_SUMMON && (actor->master || has_summons(battle, self, skill)));
}

// Of the others on its side that it sees within a skill's reach, the one with the least share of
// its health; or NULL if none is hurt.
static tr_actor *neediest_ally(const tr_battle *battle, const tr_fighter *self,
                               const tr_skill_def *skill) {
    tr_actor *neediest = NULL;
    float least = 1;
    const tr_zone zone = tr_zone_round(self->actor.position, tr_skill_reach(self, skill, 0));
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, self->actor.side, zone, &each);) {
        tr_actor *ally = &each->actor;
        const float share = ally->health / ally->stats.of[TR_MAX_HEALTH];
        if (each == self || share >= least ||
            tr_level_distance(self->actor.position, ally->position) >
                tr_skill_reach(self, skill, ally->radius) ||
            !sees(battle, &self->actor, ally))
            continue;
        least = share;
        neediest = ally;
    }
    return neediest;
}

static bool use_a_skill(tr_battle *battle, tr_fighter *self, float distance) {
    for (size_t i = 0; i < self->skill_count; i++) {
        const tr_skill_def *skill = self->skills[i];
        if (!is_worth_using(battle, self, skill, distance)) continue;
        const bool aids = skill->on_allies.count > 0 && !is_attack(skill);
        tr_actor *target = aids ? neediest_ally(battle, self, skill) : self->actor.prey;
        if (aids && !target) continue;
        return sees(battle, &self->actor, target) &&
               tr_cast_try(battle, self, skill, target, NULL) == TR_SKILL_READY;
    }
    return false;
}

// How near it comes: for all its attacks, or if it keeps its distance, for one.
static float station(const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    float shortest = INFINITY, longest = 0;
    for (size_t i = 0; i < self->skill_count; i++) {
        if (!is_attack(self->skills[i])) continue;
        const float reach = tr_skill_reach(self, self->skills[i], actor->prey->radius);
        shortest = tr_min(shortest, reach);
        longest = tr_max(longest, reach);
    }
    const float wary = actor->def->keep_away + 1.5f;
    if (longest == 0) return wary;
    return actor->def->keep_away > 0 ? tr_clamp(wary, shortest, longest) : shortest;
}

static void fight(tr_battle *battle, tr_fighter *self) {
    const tr_actor *actor = &self->actor, *prey = actor->prey;
    const float distance = tr_level_distance(actor->position, prey->position);
    const float near = station(self);
    const bool crowded = distance < tr_min(actor->def->keep_away, near - 0.5f);
    const bool backing =
        actor->cast.ends_at > 0 &&
        tr_battle_now(battle) < actor->cast.ends_at + tr_from_seconds(BACKING_SECONDS);
    if (crowded && backing && tr_gait_retreat(battle, self, prey->position)) return;
    if (use_a_skill(battle, self, distance)) return;
    if (crowded && tr_gait_retreat(battle, self, prey->position)) return;
    if (actor->def->rooted || (distance <= near && sees(battle, actor, prey)))
        tr_gait_face(battle, self, tr_level_way(actor->position, prey->position));
    else if (prey == &battle->hero->actor)
        tr_member_chase(battle->world, actor->node);
    else
        tr_gait_go(battle, self, prey->position, 1);
}

// Turns to the nearest foe, and gives up on one that is dead, out of reach or too far from home.
static void reconsider(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    if (!actor->prey->alive || tr_fighter_turn(battle, self, CHOOSING_TICKS)) {
        tr_actor *nearest = tr_battle_nearest_foe(battle, actor, actor->def->sight);
        if (nearest)
            actor->prey = nearest;
        else if (!actor->prey->alive ||
                 !(sees(battle, actor, actor->prey) ||
                   tr_nav_reachable(battle->def.nav, actor->position, actor->prey->position,
                                    tr_gait_radius(battle, self))))
            actor->prey = NULL;
    }
    const float leash = actor->def->leash;
    const tr_actor *stray = actor->def->rooted && actor->prey ? actor->prey : actor;
    if (tr_level_distance(stray->position, actor->home) > leash) actor->prey = NULL;
    if (actor->prey) return;
    const bool at_ease = actor->master && tr_level_distance(actor->position, actor->home) <= leash;
    actor->mood = at_ease ? TR_MOOD_IDLE : TR_MOOD_RETURNING;
    self->mind.plan_at = 0;
}

static void take_heart_or_fright(const tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    if (actor->mood == TR_MOOD_FLEEING && tr_battle_now(battle) >= self->mind.until)
        actor->mood = TR_MOOD_FIGHTING;
    if (self->mind.has_fled ||
        actor->health >= actor->def->flee_below * actor->stats.of[TR_MAX_HEALTH])
        return;
    actor->mood = TR_MOOD_FLEEING;
    self->mind.has_fled = true;
    self->mind.until = tr_battle_in(battle, FLIGHT_SECONDS);
}

static bool extension_thinks(tr_battle *battle, tr_actor *actor) {
    const tr_extension *behaviour = actor->def->behaviour;
    if (!behaviour || !behaviour->think) return false;
    tr_champion_save(battle);
    const bool thought = behaviour->think(battle, actor);
    tr_champion_load(battle);
    return thought || !actor->alive || battle->frozen || actor->cast.skill;
}

void tr_mind_tick(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    if (actor->master) actor->home = actor->master->position;
    if (actor->cast.skill || actor->stunned || self->shove.metres > 0) {
        tr_gait_face(battle, self, actor->cast.skill ? actor->cast.direction : tr_v3(0, 0, 0));
        return;
    }
    stand(battle, self);
    if (extension_thinks(battle, actor)) return;
    if (actor->prey) take_heart_or_fright(battle, self);
    if (actor->prey) reconsider(battle, self);
    if (actor->mood == TR_MOOD_IDLE)
        idle(battle, self);
    else if (!actor->prey)
        go_home(battle, self);
    else if (actor->mood == TR_MOOD_FIGHTING ||
             !tr_gait_retreat(battle, self, actor->prey->position))
        fight(battle, self);
    if (actor->def->rooted) tr_member_hold(battle->world, actor->node);
}
