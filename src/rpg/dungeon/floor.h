// A dungeon's cells: its rooms and corridors, carved out of rock.
#ifndef TR_RPG_DUNGEON_FLOOR_H
#define TR_RPG_DUNGEON_FLOOR_H

#include "rpg/dungeon/rooms.h"

typedef enum tr_patch_kind { TR_ROCK, TR_IN_ROOM, TR_IN_CORRIDOR, TR_PILLAR } tr_patch_kind;

typedef struct tr_floor_cell {
    tr_patch_kind kind;
    uint32_t room;       // if it is in one
    bool lane;           // nothing solid may stand here
    bool taken, blocked; // by something; by something solid
    bool decor;          // that is a prop or a torch
} tr_floor_cell;

typedef struct tr_chamber {
    tr_spot corner, size, middle;
} tr_chamber;

typedef struct tr_doorway {
    const tr_object_def *lock;
    tr_spot cell;
    float facing;
} tr_doorway;

typedef struct tr_floor {
    tr_spot size;
    tr_floor_cell *cells;
    tr_chamber *chambers;          // by room
    TR_ARRAY(tr_doorway) doorways; // in the order of the locks
} tr_floor;

// The number of cells that it would have.
size_t tr_floor_area(const tr_rooms *rooms, tr_span room_size);
// Rooms are 5 cells or more across. Two cells of rock lie all round.
tr_floor tr_floor_carve(const tr_rooms *rooms, tr_span room_size, tr_random *random);
void tr_floor_free(tr_floor *floor);

static inline tr_floor_cell *tr_floor_at(const tr_floor *floor, int x, int z) {
    return &floor->cells[z * floor->size.x + x];
}

static inline bool tr_floor_is_open(const tr_floor_cell *cell) {
    return (cell->kind == TR_IN_ROOM || cell->kind == TR_IN_CORRIDOR) && !cell->blocked;
}

#endif
