// How each cell of a dungeon looks. It draws no random numbers, so a theme never moves anything.
#ifndef TR_RPG_DUNGEON_THEME_H
#define TR_RPG_DUNGEON_THEME_H

#include "rpg/dungeon/floor.h"

// The cells must be all zeros. They are row by row.
void tr_dungeon_dress(const tr_dungeon *rules, const tr_floor *floor, tr_level_cell *cells);

#endif
