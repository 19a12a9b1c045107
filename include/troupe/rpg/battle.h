// A battle is the fighting on one map: the hero, enemies and summons, with their skills and
// statuses. It ticks with its world, and tells time by the saga's clock. docs/rpg.md has the rules.
#ifndef TROUPE_RPG_BATTLE_H
#define TROUPE_RPG_BATTLE_H

#include <troupe/nav.h>
#include <troupe/node.h>
#include <troupe/rpg/saga.h>

TR_API_BEGIN

enum { TR_MAX_AFFLICTIONS = 8 }; // on one actor. One more replaces that which would end first

typedef enum tr_side { TR_HERO_SIDE, TR_ENEMY_SIDE } tr_side;

typedef enum tr_mood {
    TR_MOOD_IDLE, // it stands, wanders or patrols; a summon follows its master
    TR_MOOD_FIGHTING,
    TR_MOOD_FLEEING,
    TR_MOOD_RETURNING, // home, where it heals
} tr_mood;

// A skill in use.
typedef struct tr_cast {
    const tr_skill_def *skill; // NULL if there is none
    tr_actor *target;          // or NULL
    tr_vec3 point, direction;  // where it is aimed; the direction is level, and 1 long
    tr_time began_at, lands_at, ends_at;
    bool landed;
} tr_cast;

// Read it freely; only the battle writes it. It stays at one address as long as the battle, but
// once its node is gone it may become another actor.
struct tr_actor {
    tr_node node;
    tr_side side;
    const tr_enemy_def *def;   // NULL for the hero
    const tr_elite_def *elite; // or NULL
    tr_actor *master;          // of a summon; otherwise NULL
    void *user;
    int level, pack;
    size_t phase; // how many of its record's phases have begun

    bool alive, stunned;
    tr_mood mood;
    tr_actor *prey; // or NULL
    tr_vec3 position, home;
    float radius, height;
    float health, mana, shield;
    tr_time hurt_at; // when it last took damage; 0 if it has not
    tr_cast cast;

    tr_stats stats; // with statuses and auras
    tr_affliction afflictions[TR_MAX_AFFLICTIONS];
    size_t affliction_count;
};

typedef struct tr_battle_def {
    tr_saga *saga;    // both must outlive the world's last tick
    tr_nav *nav;      // an actor wider than its `max_radius` walks as if it were not
    float max_radius; // that of the nav; default 0.5
    tr_node hero;     // tr_hero_start has been given it
    void *user;       // for the two calls, which may use any function here
    // An effect other than damage, healing, mana or a status. Either actor may be NULL.
    void (*effect)(void *user, const tr_effect_def *effect, tr_actor *source, tr_actor *target);
    // The hero, an enemy or a summon has died; `killer` may be NULL. Experience, loot, deeds and
    // the record's `on_death` are left to this. A summon whose time runs out does not die.
    void (*death)(void *user, tr_actor *dead, tr_actor *killer);
} tr_battle_def;

// A world has at most one battle, and owns it. The hero's health, mana, stats, cooldowns and
// afflictions are read from the saga and written back in every tick and call, so others may change
// them there. A dead hero rises when the saga gives it health.
tr_battle *tr_battle_start(tr_world *world, const tr_battle_def *def);
tr_world *tr_battle_world(const tr_battle *battle);
// While it is frozen nothing moves, and no skill can be used. Spawning and effects still work.
void tr_battle_freeze(tr_battle *battle, bool frozen);

typedef struct tr_enemy_spawn {
    const tr_enemy_def *def;
    const tr_elite_def *elite;     // or NULL
    int level;                     // used if the record has none; default 1
    int pack;                      // those that share one, other than 0, alert each other
    tr_vec3 position;              // moved to the nearest place where it can stand
    const tr_vec3 *home;           // default: there
    float facing;                  // degrees about y
    TR_ITEMS(const tr_vec3) route; // to patrol, round and round; it must outlive the enemy
    float wounds;                  // the share of its health that is lost
    void *user;
} tr_enemy_spawn;

// Its node is named by the record's id and tagged "enemy", and is a hostile target for hero.h.
tr_actor *tr_battle_spawn(tr_battle *battle, const tr_enemy_spawn *spawn);
// Whether it has TR_MAX_POPULATION actors beside the hero, corpses too. Summons then fail.
bool tr_battle_is_full(const tr_battle *battle);
// Takes away an enemy or a summon at once, with no death.
void tr_battle_remove(tr_battle *battle, tr_actor *actor);

tr_actor *tr_battle_hero(const tr_battle *battle);
// Steps through the living, the hero first: start from NULL, and stop at NULL.
tr_actor *tr_battle_next(const tr_battle *battle, const tr_actor *after);
// The living actor that a node is, or is part of; or NULL.
tr_actor *tr_battle_actor_of(const tr_battle *battle, tr_node node);
// The nearest living foe within `range` of an actor, with no wall between; or NULL.
tr_actor *tr_battle_nearest_foe(const tr_battle *battle, const tr_actor *actor, float range);

typedef enum tr_readiness {
    TR_SKILL_READY,
    TR_SKILL_UNKNOWN, // the actor does not have it, or it is passive
    TR_SKILL_UNABLE,  // the actor is dead or stunned, or the battle is frozen
    TR_SKILL_COOLING,
    TR_SKILL_TOO_COSTLY,
    TR_SKILL_BUSY, // with another
} tr_readiness;

// The first reason, in the order above, that a skill cannot be used now.
tr_readiness tr_battle_readiness(const tr_battle *battle, const tr_actor *actor,
                                 const tr_skill_def *skill);
float tr_battle_cooldown(const tr_battle *battle, const tr_actor *actor,
                         const tr_skill_def *skill); // seconds left
float tr_battle_cost(const tr_battle *battle, const tr_actor *actor, const tr_skill_def *skill);
// Begins a skill if it is ready, aimed at `target`, or else at `point`. If both are NULL, it aims
// at the nearest foe, or else straight ahead. An aim beyond its range gives only the direction.
// When the hero is merely busy, the skill is kept for a moment, and begins if the hero is free.
tr_readiness tr_battle_use(tr_battle *battle, tr_actor *actor, const tr_skill_def *skill,
                           tr_actor *target, const tr_vec3 *point);

// Carries out damage, healing, mana or a status on `target`, which NULL makes the hero, and returns
// true. For any other kind of effect it does nothing and returns false. Formulas are worked out for
// `source`; with none, as for a trap or a potion, for the target.
bool tr_battle_affect(tr_battle *battle, const tr_effect_def *effect, tr_actor *source,
                      tr_actor *target);

// For an extension's `think`: how an enemy moves in this tick. With neither, it stands.
void tr_battle_approach(tr_battle *battle, tr_actor *actor, tr_vec3 goal); // round walls
void tr_battle_steer(tr_battle *battle, tr_actor *actor, tr_vec3 direction);

// Whether standing at a point would be hit by what an enemy is winding up, or by a lasting area.
bool tr_battle_threatens(const tr_battle *battle, tr_vec3 point);

// The arithmetic of a hit, in order.
typedef struct tr_blow {
    float amount;
    const tr_element_def *element; // or NULL
    bool critical;
} tr_blow;

// Varies an amount by the rules' spread, and may make it critical.
tr_blow tr_blow_roll(const tr_rules *rules, const tr_stats *attacker, float amount,
                     const tr_element_def *element, tr_random *random);
// What is left of it after armour or resistance.
float tr_blow_mitigated(const tr_rules *rules, tr_blow blow, int attacker_level,
                        const tr_stats *defender);
// What is left of an amount after the shields among some afflictions, which it wears down.
float tr_blow_absorbed(float amount, tr_affliction *afflictions, size_t count);

TR_API_END
#endif
