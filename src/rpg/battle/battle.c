// The battle as a system of its world: the order of a tick, and its hash.
#include "core/require.h"
#include "rpg/battle/show.h"
#include "scene/system.h"

#define WAKING_DISTANCE 30.0f // from the hero: past the edge of the picture
#define SLEEPING_MARGIN 4.0f

static bool may_sleep(const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    return actor->alive && actor->mood == TR_MOOD_IDLE && !actor->master &&
           !actor->def->behaviour && !actor->cast.skill && actor->affliction_count == 0 &&
           self->shove.metres == 0 && self->guise.flash == 0;
}

static bool sleeps(tr_battle *battle, tr_fighter *self) {
    if (!tr_fighter_turn(battle, self, 8)) return self->dormant;
    const float near =
        tr_max(WAKING_DISTANCE, self->actor.def->sight) + (self->dormant ? 0 : SLEEPING_MARGIN);
    const bool far = tr_level_distance(self->actor.position, battle->hero->actor.position) > near;
    tr_fighter_set_dormant(battle, self, far && may_sleep(self));
    return self->dormant;
}

// What time alone does to a fighter.
static void age(tr_battle *battle, tr_fighter *self) {
    tr_actor *actor = &self->actor;
    const bool is_hero = self == battle->hero;
    if (!is_hero && sleeps(battle, self)) return;
    const bool over = self->ends_at > 0 && tr_battle_now(battle) >= self->ends_at;
    if (!is_hero && (over || !tr_node_alive(battle->world, actor->node))) {
        if (over && actor->alive) tr_show_vanishing(battle, self);
        tr_battle_remove(battle, actor);
        return;
    }
    tr_fighter_place(battle, self, tr_node_position(battle->world, actor->node));
    tr_gait_slide(battle, self);
    if (actor->alive) tr_status_tick(battle, self);
}

static void act(tr_battle *battle, tr_fighter *self) {
    if (self->dormant) return;
    if (self->actor.alive) tr_cast_tick(battle, self);
    if (self->actor.alive && !battle->frozen)
        (self == battle->hero ? tr_champion_tick : tr_mind_tick)(battle, self);
    tr_show_tick(battle, self);
}

// A death or an effect may freeze the battle part of the way through.
static void for_all(tr_battle *battle, void (*step)(tr_battle *, tr_fighter *)) {
    for (size_t side = 0; side < TR_COUNT(battle->rosters); side++)
        for (uint32_t i = 0; i < battle->rosters[side].count && !battle->frozen; i++)
            if (!battle->rosters[side].items[i]->gone) step(battle, battle->rosters[side].items[i]);
}

static void tick(tr_world *world, void *system) {
    (void)world;
    tr_battle *battle = system;
    const tr_time now = tr_battle_now(battle);
    battle->seconds = tr_to_seconds(now - battle->last_tick);
    tr_champion_load(battle);
    tr_show_hero(battle);
    if (battle->seconds > 0) {
        for_all(battle, age);
        for_all(battle, act);
        tr_hazard_tick(battle);
    }
    tr_champion_save(battle);
    battle->last_tick = now;
}

static uint64_t number_of(const tr_actor *actor) {
    return actor ? ((uint64_t)tr_fighter_of(actor)->index + 1) * 2 + actor->side : 0;
}

static tr_hash fold_skill(tr_hash hash, const tr_skill_def *skill, tr_time time) {
    return tr_hash_int(tr_hash_int(hash, skill ? skill->entry.index + 1 : 0), (uint64_t)time);
}

static tr_hash fold_fighter(tr_hash hash, const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    const tr_mind *mind = &self->mind;
    hash = tr_hash_vec3(hash, tr_v3(actor->health, actor->mana, self->shove.metres));
    hash = tr_hash_int(hash, number_of(actor->prey) << 32 | actor->phase << 8 | actor->mood << 3 |
                                 (unsigned)(mind->has_fled << 2 | mind->strolling << 1) |
                                 actor->alive);
    if (self->dormant) return hash;
    hash = tr_hash_vec3(tr_hash_vec3(tr_hash_vec3(hash, actor->home), mind->goal), mind->corner);
    hash = tr_hash_int(tr_hash_int(hash, mind->leg), (uint64_t)(mind->until ^ self->ends_at));
    hash =
        fold_skill(tr_hash_vec3(hash, actor->cast.point), actor->cast.skill, actor->cast.ends_at);
    for (size_t i = 0; i < self->skill_count; i++)
        hash = fold_skill(hash, self->skills[i], self->ready_at[i]);
    for (const tr_boon *boon = self->boons; boon < self->boons + TR_MAX_BOONS; boon++)
        if (boon->skill) hash = fold_skill(hash, boon->skill, boon->ends_at);
    for (size_t i = 0; i < actor->affliction_count; i++) {
        const tr_affliction *each = &actor->afflictions[i];
        hash = tr_hash_int(tr_hash_int(hash, each->status->entry.index), (uint64_t)each->ends_at);
        hash = tr_hash_vec3(hash, tr_v3(each->damage, each->shield, (float)each->stacks));
    }
    return hash;
}

static tr_hash fold(const tr_world *world, const void *system, tr_hash hash) {
    (void)world;
    const tr_battle *battle = system;
    for (size_t side = 0; side < TR_COUNT(battle->rosters); side++)
        TR_EACH (each, battle->rosters[side])
            if (!(*each)->gone) hash = fold_fighter(hash, *each);
    TR_EACH (each, battle->hazards) {
        hash = fold_skill(tr_hash_vec3(hash, each->position), each->skill, each->hits_at);
        hash = tr_hash_int(hash, number_of(&each->source->actor) << 32 | (uint32_t)each->pierce);
    }
    return tr_hash_int(fold_skill(hash, battle->wish.skill, battle->wish.ends_at), battle->frozen);
}

static void destroy(void *system) {
    tr_battle *battle = system;
    for (size_t side = 0; side < TR_COUNT(battle->rosters); side++) {
        TR_EACH (each, battle->rosters[side]) free(*each);
        free((void *)battle->rosters[side].items);
        tr_roll_free(&battle->rolls[side]);
    }
    free(battle->hazards.items);
    tr_map_free(&battle->by_slot);
}

// It comes before the hero's control, which can then begin a swing as soon as the last has ended.
static const tr_system_def battle_system = {.size = sizeof(tr_battle),
                                            .order = TR_ORDER_LOGIC + 7,
                                            .tick = tick,
                                            .hash = fold,
                                            .destroy = destroy};

tr_battle *tr_battle_start(tr_world *world, const tr_battle_def *def) {
    TR_REQUIRE(def->saga && def->nav && tr_node_alive(world, def->hero),
               "a battle needs a saga, a nav and a hero");
    TR_REQUIRE(!tr_system_find(world, &battle_system), "a world has at most one battle");
    tr_battle *battle = tr_system_get(world, &battle_system);
    *battle = (tr_battle){.def = *def,
                          .world = world,
                          .crowd = tr_crowd_create(world, def->nav),
                          .last_tick = def->saga->clock};
    if (def->max_radius <= 0) battle->def.max_radius = 0.5f;
    tr_champion_start(battle);
    return battle;
}

tr_world *tr_battle_world(const tr_battle *battle) { return battle->world; }

static void halt(tr_battle *battle, tr_fighter *self) {
    tr_fighter_place(battle, self, tr_node_position(battle->world, self->actor.node));
    tr_member_hold(battle->world, self->actor.node);
    tr_show_halt(battle, self);
}

void tr_battle_freeze(tr_battle *battle, bool frozen) {
    if (frozen) {
        for_all(battle, halt);
        battle->wish.skill = NULL;
    }
    battle->frozen = frozen;
}
