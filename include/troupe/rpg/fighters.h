// A campaign's stats, skills, statuses and enemies.
#ifndef TROUPE_RPG_FIGHTERS_H
#define TROUPE_RPG_FIGHTERS_H

#include <troupe/rpg/goods.h>

TR_API_BEGIN

// The stats that the rules read, by index. A campaign can change their formulas, and add others.
typedef enum tr_core_stat {
    TR_MAX_HEALTH,
    TR_MAX_MANA,
    TR_HEALTH_REGEN, // a second
    TR_MANA_REGEN,
    TR_DAMAGE,
    TR_ARMOR,
    TR_CRIT_CHANCE,  // percent
    TR_CRIT_DAMAGE,  // percent of the plain damage
    TR_ATTACK_SPEED, // percent; 100 is the skill's own pace
    TR_MOVE_SPEED,   // metres a second
    TR_CORE_STAT_COUNT
} tr_core_stat;

struct tr_stat_def {
    tr_entry entry;
    tr_text name;
    tr_formula formula;
    bool attribute; // the player spends points on it
    bool percent;   // it is shown with a % sign
};

struct tr_element_def {
    tr_entry entry;
    tr_text name;
    tr_color color;
    const tr_stat_def *resistance; // a percentage; or NULL. Damage of no element meets armour
};

typedef enum tr_skill_kind {
    TR_SKILL_STRIKE,     // hits the target, or all within `range` and `arc` if that is above 0
    TR_SKILL_PROJECTILE, // `count` of them over `arc`, at `speed`, each passing through `pierce`
    TR_SKILL_AREA,    // all within `radius` of a point within `range`; with no range, of the user
    TR_SKILL_DASH,    // `range` metres at `speed`, hitting all within `radius` on the way
    TR_SKILL_SUMMON,  // `count` of `summons`, who fight for the user for `duration`
    TR_SKILL_AURA,    // for `duration`: `bonuses` to the user's side within `radius`, and hits the
                      // other
    TR_SKILL_PASSIVE, // `bonuses`, once learnt
} tr_skill_kind;

struct tr_skill_def {
    tr_entry entry;
    tr_text name, text;
    tr_skill_kind kind;
    int max_rank;               // above 0, it is in the hero's tree
    int level;                  // needed to learn it
    const tr_skill_def *parent; // likewise; or NULL
    tr_formula cost;
    float cooldown, windup, recovery;
    float range, radius, arc, speed, knockback;
    float duration, interval; // an area that lasts, or an aura, hits again at this interval
    int count, pierce;
    float scatter; // of several areas, the first is where it is aimed, and the rest this far round
    bool fatal;    // its user dies as it acts
    tr_formula damage;
    const tr_element_def *element; // or NULL
    tr_effects on_hit, on_self;
    tr_effects on_allies; // the others of its user's side, in an area or an aura
    tr_bonuses bonuses;
    const tr_enemy_def *summons;
    const char *icon, *projectile; // prefabs; or NULL
    const char *motion, *sound;    // or NULL
    tr_color color;
};

// What a status does to one of its kind that is there already.
typedef enum tr_stacking {
    TR_STACKING_REFRESH, // starts its time again, and keeps the stronger
    TR_STACKING_ADD,     // the same, and adds a stack, up to `max_stacks`
    TR_STACKING_EXTEND,  // adds its time
    TR_STACKING_IGNORE,
} tr_stacking;

// Slow and haste are bonuses to speed. The formulas are worked out for whoever causes it.
struct tr_status_def {
    tr_entry entry;
    tr_text name;
    float duration;
    tr_stacking stacking;
    int max_stacks;
    tr_formula damage; // a second; below 0 it heals
    const tr_element_def *element;
    tr_formula shield; // damage that it absorbs before it breaks
    bool stun;
    tr_bonuses bonuses;
    tr_color color;
};

enum { TR_MAX_ENEMY_SKILLS = 8 }; // in one phase

// It begins when health falls below a share, from 0 to 1.
typedef struct tr_boss_phase {
    float below;
    TR_ITEMS(const tr_skill_def *const) skills; // none keeps the last ones
    tr_bonuses bonuses;
    tr_effects effects;
} tr_boss_phase;

struct tr_enemy_def {
    tr_entry entry;
    tr_text name;
    const char *prefab;
    tr_color color;
    float scale, radius;
    int level;                                  // 0 takes that of the map
    tr_bonuses stats;                           // replace the stats' own formulas
    TR_ITEMS(const tr_skill_def *const) skills; // it uses the first that is ready and in range
    float sight, leash; // metres at which it notices, and from home at which it goes back
    float wander;       // metres from home, when idle with no route to patrol
    float keep_away;    // metres that it tries to keep from its prey
    float flee_below;   // a share of its health
    bool boss;          // cannot be stunned or knocked back
    bool rooted;        // neither walks nor is moved
    TR_ITEMS(const tr_boss_phase) phases;
    const tr_extension *behaviour; // or NULL
    tr_formula experience;
    const tr_loot_def *loot; // or NULL
    tr_effects on_death;
};

typedef struct tr_elite_def {
    tr_entry entry;
    tr_text name; // with {enemy} where the enemy's goes
    tr_bonuses bonuses;
    const tr_skill_def *skill; // one more that it has; or NULL
    tr_color color;
    float reward; // multiplies experience and rolls of loot
} tr_elite_def;

typedef struct tr_difficulty_def {
    tr_entry entry;
    tr_text name;
    tr_bonuses enemy_bonuses;
    float experience; // multiplies it
} tr_difficulty_def;

TR_API_END
#endif
