// A saga is one playthrough: all that a save holds, as plain data with no world. Read its fields
// freely, and change them through the functions here, in inventory.h and in talk.h.
#ifndef TROUPE_RPG_SAGA_H
#define TROUPE_RPG_SAGA_H

#include <troupe/clock.h>
#include <troupe/random.h>
#include <troupe/rpg/campaign.h>

TR_API_BEGIN

// A list that the saga grows as needed.
#define TR_GROWING(type)                                      \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        uint32_t count, capacity;                             \
    }

typedef struct tr_affix_roll {
    const tr_affix_def *affix; // or NULL
    int luck;                  // 0 to 100
} tr_affix_roll;

// All zeros is an empty slot. Only items with no affixes stack.
typedef struct tr_stack {
    const tr_item_def *item;
    int count;
    const tr_rarity_def *rarity; // or NULL
    tr_affix_roll prefix, suffix;
} tr_stack;

// An item, or with no item gold, that lies on the ground.
typedef struct tr_spoil {
    tr_stack stack;
    tr_vec3 position;
    bool dropped; // by the hero, so that picking it up again is no deed
} tr_spoil;

// What has become of a placement, or of one enemy of a pack, or of an enemy that an effect spawned.
typedef struct tr_fate {
    const char *key;             // from tr_saga_keep_text
    const tr_enemy_def *spawned; // or NULL
    bool gone, used, open, unlocked;
    bool moved; // `position` and `wounds` are set
    tr_vec3 position;
    float wounds;     // the share of its health that is lost
    tr_time ready_at; // on the saga's clock
} tr_fate;

enum { TR_FOG_CELL = 2 }; // of a level's cells, along each side of one of the fog's

typedef struct tr_map_state {
    bool entered;
    TR_GROWING(tr_fate) fates;
    TR_GROWING(tr_spoil) spoils;
    int fog_columns, fog_rows;
    uint8_t *seen; // a byte for each cell of the fog, row by row; or NULL. The saga frees it
} tr_map_state;

typedef struct tr_quest_state {
    int progress;    // as for TR_IF_QUEST
    uint32_t ticked; // a bit for each of the stage's talk and escort goals that is met
} tr_quest_state;

typedef struct tr_sale {
    tr_stack stack;
    int paid; // for each
} tr_sale;

enum { TR_BUY_BACK_SLOTS = 12 };

typedef struct tr_vendor_state {
    int *sold;                           // of each of its stock
    tr_sale buy_back[TR_BUY_BACK_SLOTS]; // newest first
} tr_vendor_state;

typedef struct tr_hot_slot {
    const tr_skill_def *skill; // one of the two, or neither
    const tr_item_def *item;
} tr_hot_slot;

// A status on the hero. The amounts are for one stack.
typedef struct tr_affliction {
    const tr_status_def *status;
    int stacks, rank;
    float damage, shield;
    tr_time ends_at; // on the saga's clock
} tr_affliction;

typedef struct tr_whereabouts {
    const tr_map_def *map;
    const char *place; // to arrive at, from tr_saga_keep_text; NULL if `position` is set
    bool placed;       // if not, and there is no place, at the map's start
    tr_vec3 position;
    float facing;
} tr_whereabouts;

typedef struct tr_tally {
    tr_deed deed;
    const char *subject; // "" for all
    int count;
} tr_tally;

// Something to tell the player.
typedef enum tr_news_kind {
    TR_NEWS_ITEM, // `stack` was gained
    TR_NEWS_OWED, // and the bag had no room for it
    TR_NEWS_LOST, // `stack` was taken
    TR_NEWS_GOLD, // `amount`, which may be negative
    TR_NEWS_LEVEL,
    TR_NEWS_QUEST_STARTED,
    TR_NEWS_QUEST_ADVANCED,
    TR_NEWS_QUEST_DONE,
    TR_NEWS_ACHIEVEMENT,
    TR_NEWS_CHECKPOINT,
    TR_NEWS_MESSAGE, // `text`
} tr_news_kind;

enum { TR_MAX_NEWS = 64 }; // past this, the oldest is dropped

typedef struct tr_news {
    tr_news_kind kind;
    tr_stack stack;
    int amount;
    const tr_quest_def *quest;
    const tr_achievement_def *achievement;
    const tr_text *text;
} tr_news;

struct tr_saga {
    const tr_campaign *campaign;
    const tr_difficulty_def *difficulty;
    uint64_t seed;
    tr_random random; // for loot
    tr_time clock;    // of play; it stands still in menus, dialogue and cutscenes

    int level, experience; // toward the next level
    int attribute_points, skill_points, gold;
    int spent[TR_MAX_STATS]; // attribute points, by stat
    float health, mana;
    tr_stats stats; // worked out from the rest, without statuses
    tr_whereabouts where, checkpoint;
    tr_hot_slot hot_bar[TR_HOT_BAR_SLOTS];
    TR_GROWING(tr_affliction) afflictions;

    tr_stack worn[TR_MAX_SLOTS], bag[TR_MAX_BAG], stash[TR_MAX_BAG];
    TR_GROWING(tr_stack) owed; // rewards that move into the bag as soon as it has room

    // By the index of a record.
    int *flags, *ranks;
    tr_time *skill_ready_at, *item_ready_at;
    bool *opened; // objects, by TR_DO_OPEN
    bool *achieved;
    tr_quest_state *quests;
    tr_vendor_state *vendors;
    tr_map_state *maps;
    TR_GROWING(tr_tally) tallies;
    const tr_ending_def *ending; // NULL until there is one

    // No part of a save.
    TR_GROWING(const tr_effect_def *) pending; // effects for the adventure to carry out, in order
    TR_GROWING(tr_news) news;                  // for the interface to take
    uint32_t revision; // goes up with each change that a condition could see

    char *unplaced; // JSON of what a loaded save held that the campaign now lacks; or NULL
    struct tr_saga_store *store;
};

// A new game: the hero at the campaign's start, with its `on_start` effects applied.
tr_saga *tr_saga_create(const tr_campaign *campaign, const tr_difficulty_def *difficulty,
                        uint64_t seed);
// One in which nothing has happened and the hero has nothing, for a save to fill.
tr_saga *tr_saga_create_blank(const tr_campaign *campaign);
void tr_saga_destroy(tr_saga *saga);        // NULL is harmless
uint64_t tr_saga_hash(const tr_saga *saga); // of all that a save holds; quick enough for each tick
const char *tr_saga_keep_text(tr_saga *saga, const char *text); // a copy that lasts as long

bool tr_holds(const tr_saga *saga, const tr_condition *condition); // whether it is true now
// Carries out the effects that change the saga alone, and adds the rest to `pending`.
void tr_apply(tr_saga *saga, tr_effects effects);
// Works out the stats, pays what is owed, and starts, advances and awards whatever is due. Every
// function that changes a saga ends with this.
void tr_saga_settle(tr_saga *saga);

// Counts a deed. `subject` is as in tr_condition, or NULL. TR_DEED_TALK also meets talk goals.
void tr_saga_note(tr_saga *saga, tr_deed deed, const char *subject, int count);
int tr_saga_deeds(const tr_saga *saga, tr_deed deed, const char *subject); // so far counted
void tr_saga_gain_experience(tr_saga *saga, int amount);
int tr_saga_experience_needed(const tr_saga *saga); // 0 at the highest level
// Counts a death, takes the toll, heals the hero, and puts it at its checkpoint.
void tr_saga_respawn(tr_saga *saga);

// Each returns false, and changes nothing, if the rules do not allow it.
bool tr_saga_raise_attribute(tr_saga *saga, const tr_stat_def *stat);
bool tr_saga_can_learn(const tr_saga *saga, const tr_skill_def *skill);
bool tr_saga_learn(tr_saga *saga, const tr_skill_def *skill); // a new active one joins the hot bar
bool tr_saga_set_hot_slot(tr_saga *saga, int index, tr_hot_slot slot);
const tr_skill_def *tr_saga_attack(const tr_saga *saga); // the weapon's, or the hero's own
const tr_item_def *tr_saga_weapon(const tr_saga *saga);  // the worn item that gives that, or NULL

// Bonuses add up in one of these, from which stats are worked out.
typedef struct tr_bonus_sum {
    tr_stats plain, percent;
} tr_bonus_sum;

void tr_bonus_add(tr_bonus_sum *sum, tr_bonuses bonuses, const tr_scope *scope, float times);
// `own` replaces the formulas of the stats that it names.
tr_stats tr_stats_from(const tr_campaign *campaign, int level, tr_bonuses own,
                       const tr_bonus_sum *sum);
tr_bonus_sum tr_saga_bonuses(const tr_saga *saga); // of attributes, gear, sets and passive skills

const tr_quest_stage *tr_saga_stage(const tr_saga *saga,
                                    const tr_quest_def *quest); // NULL unless active
// Of the goal at this index in the quest's present stage. It is met at the goal's `count`, or 1.
int tr_saga_goal_progress(const tr_saga *saga, const tr_quest_def *quest, size_t index);
// The goal by which an NPC is being escorted, or NULL; and its arrival.
const tr_goal *tr_saga_escort(const tr_saga *saga, const tr_npc_def *npc);
void tr_saga_escorted(tr_saga *saga, const tr_npc_def *npc);

// A map's fate of this key, added if it is new. It is valid until another is added.
tr_fate *tr_saga_fate(tr_saga *saga, const tr_map_def *map, const char *key);
const tr_fate *tr_saga_find_fate(const tr_saga *saga, const tr_map_def *map,
                                 const char *key); // or NULL

TR_API_END
#endif
