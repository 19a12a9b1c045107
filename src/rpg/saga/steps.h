// The steps that a saga's public functions are made of. None of them settles, so none can set off
// another behind its caller's back.
#ifndef TR_RPG_SAGA_STEPS_H
#define TR_RPG_SAGA_STEPS_H

#include "core/hash.h"
#include "core/names.h"

#include <troupe/rpg/inventory.h>

// Every count stops here, so that the sum of two cannot overflow.
enum { TR_SAGA_MAX_COUNT = TR_MAX_GOLD };
#define TR_MAX_STAT 1e9f // either way

typedef TR_ARRAY(const tr_quest_def *) tr_quest_list;

struct tr_saga_store {
    tr_arena arena;
    tr_names texts;
    tr_map tally_by_key;          // to one more than its index
    tr_hash tally_sum;            // of all the tallies, in any order
    tr_map fate_by_key;           // to one more than its index on its map
    tr_quest_list *quests_of_npc; // those that ever wait to talk to it or to escort it
    tr_quest_list unrewarded;     // finished since the last settling
    size_t fog_read;              // cells, from its save
    tr_names missing;             // see tr_saga_missing
    // Room for a search of the dialogues.
    bool *dialogue_seen;
    const tr_dialogue_def **dialogue_queue;
};

static inline int tr_int_within(int64_t value, int min, int max) {
    return value < min ? min : value > max ? max : (int)value;
}
static inline int tr_saga_count(int64_t value) {
    return tr_int_within(value, 0, TR_SAGA_MAX_COUNT);
}
static inline int tr_saga_rounded(double value) {
    return value > TR_SAGA_MAX_COUNT ? TR_SAGA_MAX_COUNT : value > 0 ? (int)(value + 0.5) : 0;
}

void tr_saga_tell(tr_saga *saga, tr_news news);
void tr_saga_carry_out(tr_saga *saga, tr_effects effects);

void tr_saga_open_tallies(tr_saga *saga);
// Adds to one tally alone: that of `subject`, which is "" for the one of all.
void tr_saga_add_to_tally(tr_saga *saga, tr_deed deed, const char *subject, int count);
void tr_saga_count_deed(tr_saga *saga, tr_deed deed, const char *subject, int count);

void tr_saga_work_out_stats(tr_saga *saga);
void tr_saga_refresh(tr_saga *saga); // its health and mana
void tr_saga_add_experience(tr_saga *saga, int amount);
void tr_saga_add_rank(tr_saga *saga, const tr_skill_def *skill);

void tr_saga_list_quests(tr_saga *saga); // of each NPC
void tr_saga_advance(tr_saga *saga, const tr_quest_def *quest, int progress);
// The index of a talk or escort goal of the quest that waits for this NPC, or -1.
int tr_saga_awaiting(const tr_saga *saga, const tr_quest_def *quest, tr_goal_kind kind,
                     const char *npc);
void tr_saga_tick_goals(tr_saga *saga, tr_goal_kind kind, const char *npc);

// The pockets of the bag or the stash, or the slots.
typedef TR_ITEMS(tr_stack) tr_pockets;

tr_pockets tr_saga_pockets(tr_saga *saga, tr_holder holder);
bool tr_stacks_merge(const tr_stack *a, const tr_stack *b);
tr_stack tr_stack_split(tr_stack *stack, int count); // takes that many off it
// Tops up stacks, then fills empty pockets. Returns how many did not fit.
int tr_pockets_stow(tr_pockets pockets, tr_stack stack);
// Takes those without affixes first. Returns how many it could not find.
int tr_pockets_take(tr_pockets pockets, const tr_item_def *item, int count);
void tr_pockets_sort(tr_pockets pockets);

void tr_saga_add_gold(tr_saga *saga, int amount);
int tr_saga_stow_or_owe(tr_saga *saga, tr_stack stack); // returns how many are owed
void tr_saga_reward(tr_saga *saga, tr_stack stack);
void tr_saga_take(tr_saga *saga, const tr_item_def *item, int count);
void tr_saga_pay_owed(tr_saga *saga);

#endif
