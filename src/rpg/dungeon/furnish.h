// Stands a dungeon's places, doors, keys, populations, torches and props on its floor.
#ifndef TR_RPG_DUNGEON_FURNISH_H
#define TR_RPG_DUNGEON_FURNISH_H

#include "core/arena.h"
#include "rpg/dungeon/floor.h"

#include <troupe/rpg/campaign.h>

typedef struct tr_furnishing {
    const tr_dungeon *rules;
    const tr_rooms *rooms;
    tr_floor *floor;
    tr_random *random;
    tr_arena *texts; // for keys
    tr_map counts;   // of the placements so far, by the hash of a key's stem
    TR_ARRAY(tr_placement) placements;
    TR_ARRAY(tr_level_object) objects;
} tr_furnishing;

// Fills the two arrays and the map. False if the rooms are too small for the populations.
bool tr_furnish(tr_furnishing *self);

#endif
