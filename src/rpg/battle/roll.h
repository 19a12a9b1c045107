// Finds some of a side's fighters without a look at all of them: those near a point, or those of
// one band. Both come in the order of the roster, and stay right if it changes on the way.
#ifndef TR_RPG_BATTLE_ROLL_H
#define TR_RPG_BATTLE_ROLL_H

#include "core/map.h"
#include "core/memory.h"

#include <troupe/rpg/battle.h>

typedef struct tr_fighter tr_fighter;

// The ground is cut into strips along each axis, which repeat after so many. A fighter has one bit
// on a page, in each strip that its body touches.
enum { TR_STRIPS = 64, TR_PAGE_FIGHTERS = 64 };

typedef struct tr_zone {
    uint64_t strips[2]; // along x and z
} tr_zone;

typedef struct tr_roll_page {
    uint64_t in_strip[2][TR_STRIPS];
    uint64_t gone;
} tr_roll_page;

// A band is a pack, by its number, or the summons of a master, by its index.
typedef enum tr_band_kind { TR_PACK, TR_SUMMONS, TR_BAND_KINDS } tr_band_kind;

typedef struct tr_roll {
    TR_ARRAY(tr_roll_page) pages;
    tr_map leaders; // by band: 1 + the index of its first
} tr_roll;

// What a fighter keeps for the roll.
typedef struct tr_roll_entry {
    tr_zone zone;
    uint32_t next[TR_BAND_KINDS]; // 1 + an index
} tr_roll_entry;

// Once it has its radius, pack and master; and as it goes.
void tr_roll_add(tr_battle *battle, tr_fighter *self);
void tr_roll_remove(tr_battle *battle, tr_fighter *self);
void tr_roll_free(tr_roll *roll);
// Takes the place of the first fighter that has gone and is spare, or else one past the last.
uint32_t tr_roll_vacancy(tr_battle *battle, tr_side side);
// The only way to change an actor's position.
void tr_fighter_place(tr_battle *battle, tr_fighter *self, tr_vec3 position);

// It holds every body that comes within `reach`, and some others.
tr_zone tr_zone_round(tr_vec3 center, float reach);
// These step through the living, as tr_roster_next does.
bool tr_roll_next_in(const tr_battle *battle, tr_side side, tr_zone zone, tr_fighter **each);
bool tr_roll_next_of(const tr_battle *battle, const tr_fighter *self, tr_band_kind kind,
                     tr_fighter **each); // its pack, or its summons

#endif
