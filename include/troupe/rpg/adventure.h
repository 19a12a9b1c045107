// An adventure is a saga being played on one map, in a world: the level, the hero and its control,
// NPCs, objects, enemies, things on the ground, dialogue and cutscenes. Read its fields freely.
#ifndef TROUPE_RPG_ADVENTURE_H
#define TROUPE_RPG_ADVENTURE_H

#include <troupe/rpg/hero.h>
#include <troupe/rpg/talk.h>

TR_API_BEGIN

// Time and fighting stand still in all but the first.
typedef enum tr_adventure_phase {
    TR_EXPLORING,
    TR_TALKING,
    TR_WATCHING, // a cutscene
    TR_IN_MENU,
    TR_FALLEN,
    TR_ENDED,
    TR_LEAVING, // for the saga's `where`: stop this adventure, and start one in a new world
} tr_adventure_phase;

// What an effect has opened a menu for.
typedef enum tr_service { TR_NO_SERVICE, TR_SHOP, TR_STASH, TR_CRAFTING } tr_service;

// An NPC or an object of the site. Its node is named as the placement, and tagged "npc" or "event".
typedef struct tr_fixture {
    const tr_placement *placement;
    tr_node node; // none while it is not present, and once it is broken
    bool open;    // as its node shows it
    bool ready;   // it can be used now, as far as its own state goes
    bool stood_on;
    float threshold; // how near the hero must now walk to take a portal with no click
} tr_fixture;

struct tr_adventure {
    tr_world *world;
    tr_saga *saga;
    tr_site *site;
    tr_nav *nav;
    tr_battle *battle;
    tr_node hero; // named "hero"
    tr_adventure_phase phase;

    TR_ITEMS(tr_fixture) fixtures;
    // One for each of the spoils in the saga's state of this map, named by its item's id, or
    // "gold", and tagged "item". Gold is also picked up by walking near it. Any past
    // TR_MAX_POPULATION get theirs as others are picked up.
    TR_GROWING(tr_node) spoil_nodes;

    tr_talk talk;        // while talking
    const tr_line *line; // that a cutscene is showing; or NULL
    float darkness;      // of a cutscene's fade, from 0 to 1
    tr_service service;  // in a menu
    const tr_vendor_def *vendor;

    struct tr_adventure_store *store;
};

// Builds the saga's present map in an empty world, whose prefabs must be the campaign's.
tr_adventure *tr_adventure_start(tr_world *world, tr_saga *saga);
// Call it just before the world is destroyed. The saga goes on.
void tr_adventure_stop(tr_adventure *adventure);
// In each tick, after any of the calls below.
void tr_adventure_tick(tr_adventure *adventure);
// Brings the saga up to date with the world, for a save. Returns false, and does nothing, while
// something that a save cannot hold is going on, such as a dialogue or a cutscene.
bool tr_adventure_record(tr_adventure *adventure);

// Each does nothing in a phase that it does not suit.
void tr_adventure_open_menu(tr_adventure *adventure);
void tr_adventure_go_on(tr_adventure *adventure);                // past the line that is showing
void tr_adventure_choose(tr_adventure *adventure, size_t offer); // among its choices on offer
// Closes a menu or a dialogue, or skips a cutscene, leaving all as if it had been watched.
void tr_adventure_dismiss(tr_adventure *adventure);
void tr_adventure_respawn(tr_adventure *adventure);

// Puts a stack, or with no item that much gold, on the ground near a point.
void tr_adventure_spill(tr_adventure *adventure, tr_stack stack, tr_vec3 near);
// What a node is, or NULL. The spoil is valid until the next tick.
const tr_fixture *tr_adventure_fixture(const tr_adventure *adventure, tr_node node);
const tr_spoil *tr_adventure_spoil(const tr_adventure *adventure, tr_node node);

// Published when the bag has no room for the spoil `node`, and when the hero cannot use the object
// `node` and it has no refusal of its own to say.
#define TR_BAG_FULL "bag_full"
#define TR_CANNOT_USE "cannot_use"

TR_API_END
#endif
