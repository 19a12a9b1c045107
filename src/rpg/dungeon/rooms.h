// The shape of a dungeon before it has cells: rooms on a lattice of plots, and the links between
// neighbours. The first `spine` rooms are the way from the start to the end, in order.
#ifndef TR_RPG_DUNGEON_ROOMS_H
#define TR_RPG_DUNGEON_ROOMS_H

#include "core/map.h"
#include "core/memory.h"

#include <troupe/random.h>
#include <troupe/rpg/story.h>

typedef struct tr_spot {
    int x, z;
} tr_spot;

typedef struct tr_room {
    tr_spot plot;
    int depth; // links from the start
    int zone;  // locks on the way from the start
} tr_room;

typedef struct tr_room_link {
    uint32_t from, to;         // `from` is nearer to the start
    const tr_object_def *lock; // or NULL
} tr_room_link;

typedef struct tr_rooms {
    TR_ARRAY(tr_room) rooms;
    TR_ARRAY(tr_room_link) links;
    uint32_t spine;
    tr_spot plots;  // columns and rows of the lattice
    tr_map by_plot; // while they grow: each room, counting from 1
} tr_rooms;

// There is at least a room on each side of each lock.
tr_rooms tr_rooms_grow(const tr_dungeon *rules, tr_random *random);
void tr_rooms_free(tr_rooms *rooms);

#endif
