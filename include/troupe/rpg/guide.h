// A guide works out what to do next in a saga, from the campaign's records alone: for a bot, or for
// hints. It finishes the quests that it can, nearest first, before it takes on a boss or a new map,
// and then heads for an ending.
#ifndef TROUPE_RPG_GUIDE_H
#define TROUPE_RPG_GUIDE_H

#include <troupe/rpg/inventory.h>
#include <troupe/rpg/talk.h>

TR_API_BEGIN

typedef struct tr_guide tr_guide;

typedef enum tr_errand_kind {
    TR_ERRAND_NONE,
    // At `placement`, which is on the hero's map, with no shut door on the way.
    TR_ERRAND_WALK, // to a place, or onto a trigger or a trap
    TR_ERRAND_TALK,
    TR_ERRAND_USE,     // once it has recharged
    TR_ERRAND_PICK_UP, // `item`
    TR_ERRAND_FIGHT,   // each `enemy` there
    TR_ERRAND_ESCORT,  // the NPC, to the place `to`
    // Anywhere.
    TR_ERRAND_USE_ITEM, // `item`
    // These come only from tr_guide_choose and tr_guide_deal.
    TR_ERRAND_CHOOSE,
    TR_ERRAND_DEAL,
} tr_errand_kind;

// Placements are the guide's own; their keys are those of the adventure's.
typedef struct tr_errand {
    tr_errand_kind kind;
    const tr_placement *placement;
    const tr_item_def *item;
    const tr_enemy_def *enemy;
    const tr_placement *to;
    const tr_choice *choice;
    tr_deal deal;
    const tr_quest_def *quest;   // that it is for; or NULL
    const tr_ending_def *ending; // likewise
} tr_errand;

// It serves any saga of that campaign and seed, and never changes one.
tr_guide *tr_guide_create(const tr_campaign *campaign, uint64_t seed);
void tr_guide_destroy(tr_guide *guide); // NULL is harmless
// The ending to choose, while it can be had. At first, and with NULL, it is the nearest.
void tr_guide_seek(tr_guide *guide, const tr_ending_def *ending);

// Ask when the last errand is over, however it went: one that keeps changing nothing is set aside.
// With no way forward it suggests what has not been tried. When all has been, it returns
// TR_ERRAND_NONE, and then starts afresh.
tr_errand tr_guide_next(tr_guide *guide, const tr_saga *saga, tr_vec3 hero);
// Instead of that, the next errand on the way to a vendor's shop, or with none, to crafting. It is
// TR_ERRAND_NONE, and changes nothing, unless that is on the hero's map.
tr_errand tr_guide_to_shop(tr_guide *guide, const tr_saga *saga, tr_vec3 hero,
                           const tr_vendor_def *vendor);
// Which of the choices on offer to take. There must be one.
size_t tr_guide_choose(tr_guide *guide, const tr_saga *saga, tr_vec3 hero, const tr_talk *talk);
// What to buy from an open vendor, or with none, to craft. False if nothing is needed.
bool tr_guide_deal(tr_guide *guide, const tr_saga *saga, tr_vec3 hero, const tr_vendor_def *vendor,
                   tr_deal *deal);

// For a player: the first errand toward the nearest goal of an active quest, or with NULL toward
// anything that the story needs. It prefers roads to magical travel, may be asked at any time, and
// allocates nothing. TR_ERRAND_NONE if it knows no way.
tr_errand tr_guide_hint(tr_guide *guide, const tr_saga *saga, tr_vec3 hero,
                        const tr_quest_def *quest);

// Whether any goal, lock, recipe or condition asks for the item.
bool tr_guide_wants(const tr_guide *guide, const tr_item_def *item);
// How many different states of the story the guide has been shown, with this one. It stops rising
// when play goes round in circles.
size_t tr_guide_progress(tr_guide *guide, const tr_saga *saga);

TR_API_END
#endif
