// What every part of a campaign is written in: texts, formulas, conditions and effects.
#ifndef TROUPE_RPG_VOCABULARY_H
#define TROUPE_RPG_VOCABULARY_H

#include <troupe/math.h>
#include <troupe/strings.h>

TR_API_BEGIN

typedef struct tr_campaign tr_campaign;
typedef struct tr_saga tr_saga;
typedef struct tr_adventure tr_adventure;
typedef struct tr_battle tr_battle;
typedef struct tr_actor tr_actor;
typedef struct tr_flag_def tr_flag_def;
typedef struct tr_stat_def tr_stat_def;
typedef struct tr_element_def tr_element_def;
typedef struct tr_item_def tr_item_def;
typedef struct tr_loot_def tr_loot_def;
typedef struct tr_vendor_def tr_vendor_def;
typedef struct tr_skill_def tr_skill_def;
typedef struct tr_status_def tr_status_def;
typedef struct tr_enemy_def tr_enemy_def;
typedef struct tr_npc_def tr_npc_def;
typedef struct tr_object_def tr_object_def;
typedef struct tr_map_def tr_map_def;
typedef struct tr_dialogue_def tr_dialogue_def;
typedef struct tr_quest_def tr_quest_def;
typedef struct tr_cutscene_def tr_cutscene_def;
typedef struct tr_ending_def tr_ending_def;

// Items and their number, in memory that the campaign or the saga owns.
#define TR_ITEMS(type)                                        \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count;                                         \
    }

// Where something is written.
typedef struct tr_origin {
    const char *file;
    int line;
} tr_origin;

// The start of every record.
typedef struct tr_entry {
    const char *id; // in lower case; saves hold this, and never the index
    size_t index;   // among the records of its kind
    tr_origin origin;
} tr_entry;

// Never NULL in any language: a text that was left out is "".
typedef struct tr_text {
    const char *in[TR_LANGUAGE_COUNT];
} tr_text;

enum { TR_MAX_STATS = 64 };

typedef struct tr_stats {
    float of[TR_MAX_STATS]; // by the index of a tr_stat_def
} tr_stats;

// Arithmetic on numbers, `level`, `rank`, `roll` and the ids of stats. All zeros is worth 0.
typedef struct tr_formula {
    const char *text; // NULL if it was left out
    const struct tr_formula_term *terms;
    size_t term_count;
} tr_formula;

typedef struct tr_scope {
    const tr_stats *stats; // or NULL, for zeros
    int level, rank;
    float roll; // an affix's luck, from 0 to 1
} tr_scope;

float tr_formula_value(const tr_formula *formula, const tr_scope *scope); // always finite

// A stat is (its formula + the plain bonuses) * (1 + the percentages / 100).
typedef struct tr_bonus {
    const tr_stat_def *stat;
    tr_formula amount; // cannot use stats
    bool percent;
} tr_bonus;

typedef TR_ITEMS(const tr_bonus) tr_bonuses;

// What a saga counts, in all and for each subject.
typedef enum tr_deed {
    TR_DEED_KILL,    // an enemy
    TR_DEED_GAIN,    // an item, picked up or given
    TR_DEED_CONSUME, // an item, used
    TR_DEED_CRAFT,   // a recipe
    TR_DEED_BUY,     // an item
    TR_DEED_SELL,    // an item
    TR_DEED_USE,     // an object
    TR_DEED_TALK,    // an NPC
    TR_DEED_ENTER,   // a map
    TR_DEED_REACH,   // a place
    TR_DEED_CAST,    // a skill
    TR_DEED_FINISH,  // a quest
    TR_DEED_EARN,    // gold
    TR_DEED_DIE,
    TR_DEED_WEAR,  // an item, put on
    TR_DEED_LEARN, // a skill, for a point
    TR_DEED_COUNT
} tr_deed;

// A `spawn` object that has a name, or a dungeon's "start" or "end".
typedef struct tr_place {
    const tr_map_def *map; // NULL, where a record allows it, is the hero's present map
    const char *name;      // in lower case; NULL is the map's own start
} tr_place;

// A word that a C program adds to the vocabulary. YAML gives it one text and one number.
typedef struct tr_custom_word {
    const struct tr_extension *extension;
    const char *text;
    float number;
} tr_custom_word;

typedef enum tr_condition_kind {
    TR_IF_ALWAYS,
    TR_IF_FLAG,  // `flag` is from `min` to `max`
    TR_IF_ITEM,  // the hero has that many of `item`: carried, worn or owed, but not stashed
    TR_IF_QUEST, // the progress of `quest`: 0 unstarted, N in its Nth stage, one more when done
    TR_IF_LEVEL,
    TR_IF_GOLD,
    TR_IF_DEEDS, // the count of `deed`, for `subject` or, if that is NULL, in all. Kills are these
    TR_IF_ALL,
    TR_IF_ANY,
    TR_IF_NOT, // none of `parts`
    TR_IF_CUSTOM,
} tr_condition_kind;

// All zeros always holds.
typedef struct tr_condition {
    tr_condition_kind kind;
    int min, max; // both included
    const tr_flag_def *flag;
    const tr_item_def *item;
    const tr_quest_def *quest;
    tr_deed deed;
    const char *subject; // an id, or for a place "MAP/NAME"
    TR_ITEMS(const struct tr_condition) parts;
    tr_custom_word custom;
    tr_origin origin;
} tr_condition;

typedef enum tr_effect_kind {
    // These change the saga alone.
    TR_DO_SET_FLAG, // `flag` to `count`
    TR_DO_ADD_FLAG,
    TR_DO_GIVE,      // `count` of `item`; what the bag cannot hold is owed
    TR_DO_TAKE,      // as many as the hero has, up to `count`
    TR_DO_GIVE_LOOT, // a roll of `loot`
    TR_DO_GOLD,      // `count`, which may be negative; it stops at 0
    TR_DO_EXPERIENCE,
    TR_DO_LEARN,      // a rank of `skill`, at no cost
    TR_DO_QUEST,      // takes `quest` to the progress `count`, unless it is already that far
    TR_DO_OPEN,       // every `object` of that record, on any map, needing no key
    TR_DO_CHECKPOINT, // the hero will respawn where it is now
    TR_DO_END,        // with `ending`
    TR_DO_IF,         // `effects` if `condition` holds, and else `otherwise`
    // These act on the effect's target, which is the hero unless a skill or a trap says otherwise.
    TR_DO_DAMAGE, // `amount` of `element`, or of none
    TR_DO_HEAL,
    TR_DO_RESTORE_MANA,
    TR_DO_STATUS,
    // These need the adventure.
    TR_DO_SPAWN,    // `count` of `enemy` at `place`, or beside the source
    TR_DO_TELEPORT, // to `place`
    TR_DO_SAY,      // `text`, as a passing message
    TR_DO_SOUND,    // plays `sound` once
    TR_DO_MUSIC,    // loops `sound`, until the hero leaves the map
    TR_DO_TALK,     // opens `dialogue`
    TR_DO_CUTSCENE,
    TR_DO_SHOP, // opens `vendor`
    TR_DO_STASH,
    TR_DO_CRAFT,
    TR_DO_CUSTOM,
} tr_effect_kind;

typedef TR_ITEMS(const struct tr_effect_def) tr_effects;

typedef struct tr_effect_def {
    tr_effect_kind kind;
    int count;
    tr_formula amount;
    tr_text text;
    const char *sound;
    tr_place place;
    const tr_flag_def *flag;
    const tr_item_def *item;
    const tr_loot_def *loot;
    const tr_skill_def *skill;
    const tr_quest_def *quest;
    const tr_object_def *object;
    const tr_ending_def *ending;
    const tr_element_def *element;
    const tr_status_def *status;
    const tr_enemy_def *enemy;
    const tr_dialogue_def *dialogue;
    const tr_cutscene_def *cutscene;
    const tr_vendor_def *vendor;
    tr_condition condition;
    tr_effects effects, otherwise;
    tr_custom_word custom;
    tr_origin origin;
} tr_effect_def;

// A C program's own condition, effect or enemy behaviour: it sets one of the three functions.
typedef struct tr_extension {
    const char *name, *help;
    bool (*holds)(const tr_saga *saga, const tr_custom_word *word);
    void (*apply)(tr_adventure *adventure, const tr_custom_word *word);
    // In each tick, instead of the built-in behaviour, unless it returns false.
    bool (*think)(tr_battle *battle, tr_actor *enemy);
} tr_extension;

TR_API_END
#endif
