// A campaign's items, and the ways to come by them.
#ifndef TROUPE_RPG_GOODS_H
#define TROUPE_RPG_GOODS_H

#include <troupe/rpg/vocabulary.h>

TR_API_BEGIN

enum { TR_MAX_SLOTS = 16, TR_MAX_STACK = 9999, TR_MAX_GOLD = 999999999 };

typedef struct tr_span {
    int min, max;
} tr_span;

// Somewhere to wear an item.
typedef struct tr_slot_def {
    tr_entry entry;
    tr_text name;
} tr_slot_def;

typedef enum tr_item_use { TR_NOT_USED, TR_USED_UP, TR_USED_AGAIN } tr_item_use;

// Weapons, armour, accessories, trinkets, consumables, reusables and story items are built in.
typedef struct tr_item_type_def {
    tr_entry entry;
    tr_text name;
    const tr_slot_def *slot; // or NULL
    tr_item_use use;
    bool bound; // cannot be sold, dropped or stashed
    int stack;
} tr_item_type_def;

typedef struct tr_rarity_def {
    tr_entry entry;
    tr_text name;
    tr_color color;
    int affixes; // 0 to 2: a prefix or a suffix, or both
    int weight;  // of being rolled for a worn item that has no rarity of its own
    float price; // multiplies the item's
} tr_rarity_def;

typedef struct tr_affix_def {
    tr_entry entry;
    tr_text name; // with {item} where the item's goes
    bool suffix;
    int level;                                     // the least at which it drops
    TR_ITEMS(const tr_item_type_def *const) types; // none is all
    tr_bonuses bonuses;
} tr_affix_def;

typedef struct tr_set_tier {
    int pieces;
    tr_bonuses bonuses;
} tr_set_tier;

typedef struct tr_set_def {
    tr_entry entry;
    tr_text name;
    TR_ITEMS(const tr_set_tier) tiers; // each that is met counts
} tr_set_def;

typedef struct tr_requirement {
    const tr_stat_def *stat;
    int least;
} tr_requirement;

struct tr_item_def {
    tr_entry entry;
    tr_text name, text;
    const tr_item_type_def *type;
    const char *prefab; // on the ground, and as its icon
    tr_color color;     // for the prefab's root
    int price, stack;
    const tr_rarity_def *rarity; // or NULL
    const tr_set_def *set;       // or NULL
    int level;                   // needed to wear or use it
    TR_ITEMS(const tr_requirement) requirements;
    tr_bonuses bonuses;         // while it is worn
    const tr_skill_def *attack; // replaces the hero's own while it is worn; or NULL
    tr_condition usable;
    tr_effects effects; // of using it
    float cooldown;     // seconds
};

typedef struct tr_amount {
    const tr_item_def *item;
    int count;
} tr_amount;

typedef TR_ITEMS(const tr_amount) tr_amounts;

// One of an item, another table or gold; or with none of them, nothing.
typedef struct tr_drop {
    const tr_item_def *item;
    const tr_loot_def *table;
    bool gold;
    tr_span count;
    int weight;
    tr_span levels; // at which it can drop
    tr_condition condition;
} tr_drop;

struct tr_loot_def {
    tr_entry entry;
    TR_ITEMS(const tr_drop) always;
    tr_span rolls; // how many to draw from `chances`, by weight
    TR_ITEMS(const tr_drop) chances;
};

struct tr_vendor_def {
    tr_entry entry;
    tr_text name;
    tr_amounts stock; // a count of 0 never runs out
    float markup;     // multiplies prices
};

typedef struct tr_recipe_def {
    tr_entry entry;
    tr_amounts needs, gives;
    int gold;
    tr_condition known;
} tr_recipe_def;

TR_API_END
#endif
