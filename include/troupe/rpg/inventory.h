// What the hero does with items. Every deal happens whole or not at all.
#ifndef TROUPE_RPG_INVENTORY_H
#define TROUPE_RPG_INVENTORY_H

#include <troupe/rpg/saga.h>

TR_API_BEGIN

typedef enum tr_holder { TR_IN_BAG, TR_IN_WORN, TR_IN_STASH } tr_holder;

// Where one stack can be. A worn one's index is that of its tr_slot_def.
typedef struct tr_pocket {
    tr_holder holder;
    int index;
} tr_pocket;

enum { TR_ANYWHERE = -1 }; // as the index of a move's `to`

typedef enum tr_deal_kind {
    TR_DEAL_MOVE,     // `count` from `from` to `to`: it also splits, merges, swaps and stashes
    TR_DEAL_WEAR,     // `from`, in its own slot
    TR_DEAL_TAKE_OFF, // `from`, into the bag
    TR_DEAL_USE,      // `from`
    TR_DEAL_DROP,     // `count` of `from`, as a new last spoil of the hero's map, at `position`
    TR_DEAL_PICK_UP,  // the spoil at `index` on the hero's map; later ones move down by one
    TR_DEAL_SORT,     // `from.holder`, merging stacks
    TR_DEAL_BUY,      // `count` of the stock at `index` of `vendor`
    TR_DEAL_SELL,     // `count` of `from` to `vendor`
    TR_DEAL_BUY_BACK, // the whole sale at `index` of `vendor`
    TR_DEAL_CRAFT,    // `recipe` once, from what is in the bag
} tr_deal_kind;

typedef struct tr_deal {
    tr_deal_kind kind;
    tr_pocket from, to;
    int count; // 0 is the whole stack; or one, when buying
    int index;
    const tr_vendor_def *vendor;
    const tr_recipe_def *recipe;
    tr_vec3 position;
} tr_deal;

typedef enum tr_refusal {
    TR_ALLOWED,
    TR_REFUSED_NOTHING, // there is no such pocket or offer, or not so many in it
    TR_REFUSED_NO_ROOM,
    TR_REFUSED_WRONG_SLOT, // it is not worn there, or not at all
    TR_REFUSED_LEVEL,
    TR_REFUSED_STAT, // one of its requirements
    TR_REFUSED_NO_USE,
    TR_REFUSED_NOT_NOW, // its `usable` does not hold
    TR_REFUSED_COOLDOWN,
    TR_REFUSED_BOUND, // a story item
    TR_REFUSED_GOLD,
    TR_REFUSED_PURSE_FULL,
    TR_REFUSED_SOLD_OUT,
    TR_REFUSED_UNKNOWN_RECIPE,
    TR_REFUSED_INGREDIENTS,
    TR_REFUSED_NEEDLESS, // it would only restore what is full
    TR_REFUSAL_COUNT
} tr_refusal;

tr_refusal tr_deal_make(tr_saga *saga, const tr_deal *deal);
tr_refusal tr_deal_check(const tr_saga *saga, const tr_deal *deal); // only asks

// NULL if there is no such pocket.
const tr_stack *tr_saga_pocket(const tr_saga *saga, tr_pocket pocket);
// The first that holds the item, in the bag or else worn. Its index is TR_ANYWHERE if none does.
tr_pocket tr_saga_find_item(const tr_saga *saga, const tr_item_def *item);
int tr_saga_item_count(const tr_saga *saga, const tr_item_def *item); // as for TR_IF_ITEM
// TR_ALLOWED if the hero has the level and the stats for it.
tr_refusal tr_saga_fitness(const tr_saga *saga, const tr_item_def *item);
int tr_saga_set_pieces(const tr_saga *saga, const tr_set_def *set); // that are worn

// A reward of any size: an item, or with no item gold. What the bag cannot hold is owed.
void tr_saga_give(tr_saga *saga, tr_stack stack);
// Lays an item or gold on the ground, as the map's last spoil.
void tr_saga_spill(tr_saga *saga, const tr_map_def *map, tr_stack stack, tr_vec3 position);

tr_stack tr_stack_of(const tr_item_def *item, int count); // with the item's rarity and no affixes
int tr_stack_limit(const tr_stack *stack);                // the most that one pocket holds
// Of the item and its affixes, when worn by a hero of this level. Compare two stat by stat.
tr_bonus_sum tr_stack_bonuses(const tr_stack *stack, int level);
// With its affixes, cut at a whole character to fit `size` bytes. Returns `name`.
const char *tr_stack_name(const tr_stack *stack, tr_language language, char *name, size_t size);

// Each is for one item. A vendor never asks less than any vendor pays.
int tr_stack_price(const tr_stack *stack);
int tr_selling_price(const tr_campaign *campaign, const tr_stack *stack);
int tr_buying_price(const tr_campaign *campaign, const tr_vendor_def *vendor, size_t index);
int tr_stock_left(const tr_saga *saga, const tr_vendor_def *vendor, size_t index); // -1: no end

enum { TR_MAX_HAUL = 64 };

// Items, and gold as stacks with no item. Rolling stops when it is full.
typedef struct tr_haul {
    tr_stack items[TR_MAX_HAUL];
    size_t count;
} tr_haul;

// Adds a roll of the table to `haul`, drawing on the saga's `random`; it gives the hero nothing.
// `times` multiplies the rolls among its chances, and is 1 for plain loot.
void tr_loot_roll(tr_saga *saga, const tr_loot_def *loot, int level, float times, tr_haul *haul);

TR_API_END
#endif
