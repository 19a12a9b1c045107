// Dungeons from a seed. docs/rpg.md has the rules.
#ifndef TR_RPG_DUNGEON_DUNGEON_H
#define TR_RPG_DUNGEON_DUNGEON_H

#include "core/arena.h"

#include <troupe/rpg/campaign.h>

// All that a site is made from.
typedef struct tr_dungeon_layout {
    tr_level_def level;
    TR_ITEMS(tr_placement) placements;
} tr_dungeon_layout;

// The layout is kept in `arena`. Rooms grow past the rules' size if their populations need the
// space. False if the level would then have too many cells.
bool tr_dungeon_lay_out(const tr_map_def *map, uint64_t seed, tr_arena *arena,
                        tr_dungeon_layout *layout);

#endif
