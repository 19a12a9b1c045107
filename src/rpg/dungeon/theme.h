// How each cell of a dungeon looks. It draws no random numbers, so a theme never moves anything.
#ifndef TR_RPG_DUNGEON_THEME_H
#define TR_RPG_DUNGEON_THEME_H

#include "rpg/dungeon/floor.h"

tr_level_cell tr_dungeon_cell(const tr_dungeon *rules, const tr_floor *floor, int x, int z);

#endif
