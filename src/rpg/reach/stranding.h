// Ways to be stranded in a campaign whose every goal can be reached from the start.
#ifndef TR_RPG_REACH_STRANDING_H
#define TR_RPG_REACH_STRANDING_H

#include "rpg/reach/blame.h"

// Reports a hero with no speed, each escort cut off from its goal, and each map with no way out.
void tr_blame_strandings(tr_blame *blame);

#endif
