// The inside of a battle, which all its files share.
#ifndef TR_RPG_BATTLE_FIGHTER_H
#define TR_RPG_BATTLE_FIGHTER_H

#include "core/hash.h"
#include "core/map.h"
#include "core/memory.h"
#include "rpg/battle/roll.h"
#include "rpg/target.h"

#include <troupe/crowd.h>
#include <troupe/rpg/battle.h>

enum { TR_MAX_BOONS = 4, TR_REMEMBERED_VOLLEYS = 16 };

// What an aura gives, for as long as it keeps renewing it.
typedef struct tr_boon {
    const tr_skill_def *skill; // or NULL
    int level, rank;
    tr_time ends_at;
} tr_boon;

// A knock-back or a dash.
typedef struct tr_shove {
    tr_vec3 direction;
    float speed, metres; // those that are left
} tr_shove;

typedef struct tr_mind {
    TR_ITEMS(const tr_vec3) route;
    size_t leg;   // of the route
    tr_vec3 goal; // of a stroll
    bool strolling;
    bool has_fled;   // in this fight
    tr_time until;   // the end of a rest, a stroll or a flight
    tr_vec3 corner;  // the next on its way round walls
    tr_time plan_at; // when to look for that again
} tr_mind;

typedef struct tr_guise {
    tr_color color; // as it was made
    tr_vec3 scale;
    float flash;   // falls to 0 after a hit, from 1 or through a hit-stop from more
    float dripped; // damage over time that no popup has shown yet
    tr_node telegraph;
    tr_node lobbed; // holds what is in the air, on its way to an area
    tr_node marks;  // of its statuses
    tr_hash marked; // which those were

    // Of the hero, as they were last shown.
    const tr_item_def *weapon;
    tr_node held;
    int level;
} tr_guise;

struct tr_fighter {
    tr_actor actor;
    uint32_t index; // in its side's roster
    bool gone;      // its node is, and once nothing points to it, it can be used again
    bool dormant;   // idle and far off: it is out of the crowd, and does not tick
    uint64_t gone_on_tick;
    int hazard_count; // of which it is the source
    tr_time ends_at;  // of a summon or a corpse; 0 is never

    // Its own, and an elite's. The hero's are in the saga.
    const tr_skill_def *skills[TR_MAX_ENEMY_SKILLS + 1];
    tr_time ready_at[TR_MAX_ENEMY_SKILLS + 1];
    size_t skill_count;
    size_t phases_seen; // whose effects have happened
    const tr_skill_def *summoned_by;

    tr_boon boons[TR_MAX_BOONS];
    uint32_t volleys[TR_REMEMBERED_VOLLEYS], volley_count; // the last that hit it
    uint32_t blast;                                        // the last volley of areas that did
    tr_time blasted_at;
    tr_shove shove;
    tr_mind mind;
    tr_guise guise;
    tr_roll_entry roll;
};

// What a skill leaves in play: a projectile, a lasting area, an aura or a dash.
typedef struct tr_hazard {
    const tr_skill_def *skill; // NULL once it is over
    tr_fighter *source;
    uint32_t volley; // shared by all from one use of a skill
    tr_vec3 position, direction;
    float metres; // that a projectile has left to fly
    int pierce;
    tr_time hits_at, ends_at;
    tr_node node;
} tr_hazard;

// A skill that the hero asked for while it was busy.
typedef struct tr_wish {
    const tr_skill_def *skill; // or NULL
    tr_actor *target;
    tr_vec3 point;
    bool has_point;
    tr_time ends_at;
} tr_wish;

struct tr_battle {
    tr_battle_def def;
    tr_world *world;
    tr_crowd crowd;
    bool frozen;
    tr_time last_tick; // on the saga's clock
    float seconds;     // since then

    TR_ARRAY(tr_fighter *) rosters[2]; // by side. Walk them by index, as any hit may add to them
    tr_roll rolls[2];                  // likewise
    tr_map by_slot;                    // of a node: twice the index, plus the side, plus 1
    int present;                       // fighters that are not gone
    TR_ARRAY(tr_hazard) hazards;
    uint32_t volley_count;

    tr_fighter *hero;
    tr_stats saga_stats;        // as they were last read
    const tr_skill_def *attack; // for which enemies' target ranges are set
    tr_wish wish;
};

static inline tr_fighter *tr_fighter_of(const tr_actor *actor) { return (tr_fighter *)actor; }
static inline tr_time tr_battle_now(const tr_battle *battle) { return battle->def.saga->clock; }
static inline tr_time tr_battle_in(const tr_battle *battle, float seconds) {
    return tr_battle_now(battle) + tr_from_seconds(tr_clamp(seconds, 0, TR_MAX_SECONDS));
}
// True in one tick of every `period`, and in different ones for different fighters.
static inline bool tr_fighter_turn(const tr_battle *battle, const tr_fighter *self,
                                   uint32_t period) {
    return (tr_world_ticks(battle->world) + self->index) % period == 0;
}
static inline tr_side tr_other_side(const tr_fighter *self) {
    return self->actor.side == TR_HERO_SIDE ? TR_ENEMY_SIDE : TR_HERO_SIDE;
}
static inline float tr_level_distance(tr_vec3 a, tr_vec3 b) {
    return tr_length(tr_level_vector(tr_sub(a, b)));
}
static inline tr_vec3 tr_level_way(tr_vec3 from, tr_vec3 to) {
    return tr_normalize(tr_level_vector(tr_sub(to, from)));
}
static inline tr_vec3 tr_yawed(tr_vec3 direction, float degrees) {
    return tr_rotate(tr_quat_euler(tr_v3(0, degrees, 0)), direction);
}

// champion.c: the hero. The saga holds its state, so save it before any code outside the battle
// runs, and load it afterwards.
void tr_champion_start(tr_battle *battle);
void tr_champion_load(tr_battle *battle);
void tr_champion_save(tr_battle *battle);
void tr_champion_tick(tr_battle *battle, tr_fighter *self);

// roster.c
// The living of one side: for (tr_fighter *each = NULL; tr_roster_next(battle, side, &each);)
bool tr_roster_next(const tr_battle *battle, tr_side side, tr_fighter **each);
tr_fighter *tr_roster_enlist(tr_battle *battle, tr_side side, tr_node node);
void tr_roster_summon(tr_battle *battle, tr_fighter *master, const tr_skill_def *skill);
// Those that `skill` summoned, or with none, all of them.
void tr_roster_dismiss(tr_battle *battle, const tr_fighter *master, const tr_skill_def *skill);
void tr_fighter_make_target(tr_battle *battle, const tr_fighter *self);
void tr_fighter_set_dormant(tr_battle *battle, tr_fighter *self, bool dormant);

// stats.c
int tr_fighter_rank(const tr_battle *battle, const tr_fighter *self, const tr_skill_def *skill);
tr_scope tr_fighter_scope(const tr_battle *battle, const tr_fighter *self,
                          const tr_skill_def *skill); // which may be NULL
// Works out again all that follows from its afflictions, boons and phase.
void tr_fighter_reckon(tr_battle *battle, tr_fighter *self);
void tr_fighter_set_phase(tr_battle *battle, tr_fighter *self, size_t phase);
size_t tr_fighter_due_phase(const tr_fighter *self);

// status.c
void tr_status_give(tr_battle *battle, tr_fighter *self, const tr_status_def *status,
                    const tr_scope *cause);
void tr_status_bless(tr_battle *battle, tr_fighter *self, tr_boon boon);
void tr_status_drop_broken(tr_battle *battle, tr_fighter *self); // shields
void tr_status_tick(tr_battle *battle, tr_fighter *self);

// harm.c
// All that a skill does to one foe, who is knocked along `away`.
void tr_harm_hit(tr_battle *battle, tr_fighter *source, const tr_skill_def *skill,
                 tr_fighter *victim, tr_vec3 away);
// Takes an amount that is past armour and resistance from shields, and then from health.
void tr_harm_wound(tr_battle *battle, tr_fighter *victim, float amount, tr_fighter *source);
void tr_harm_kill(tr_battle *battle, tr_fighter *victim, tr_fighter *killer);
void tr_harm_run(tr_battle *battle, tr_effects effects, tr_fighter *source,
                 const tr_skill_def *skill, tr_fighter *target);

// cast.c
tr_readiness tr_cast_try(tr_battle *battle, tr_fighter *self, const tr_skill_def *skill,
                         tr_actor *target, const tr_vec3 *point);
void tr_cast_tick(tr_battle *battle, tr_fighter *self);
void tr_cast_stop(tr_battle *battle, tr_fighter *self);

// hazard.c
void tr_hazard_release(tr_battle *battle, tr_fighter *self); // what its cast does as it lands
bool tr_hazard_has_aura(const tr_battle *battle, const tr_fighter *self, const tr_skill_def *skill);
void tr_hazard_tick(tr_battle *battle);

// mind.c
void tr_mind_tick(tr_battle *battle, tr_fighter *self);
void tr_mind_provoke(tr_battle *battle, tr_fighter *self, tr_fighter *foe);

// gait.c
float tr_gait_radius(const tr_battle *battle, const tr_fighter *self); // as the nav sees it
// Returns false if there is no way. `pace` is a share of its speed.
bool tr_gait_go(tr_battle *battle, tr_fighter *self, tr_vec3 goal, float pace);
bool tr_gait_retreat(tr_battle *battle, tr_fighter *self, tr_vec3 from);   // false if cornered
void tr_gait_face(tr_battle *battle, tr_fighter *self, tr_vec3 direction); // and stand firm
void tr_gait_slide(tr_battle *battle, tr_fighter *self);                   // by its shove

#endif
