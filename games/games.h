// The games that come with Troupe, and the launcher in front of them.
#ifndef GAMES_H
#define GAMES_H

#include <troupe/game.h>

extern const tr_game_def disks_def;
extern const tr_game_def fruit_def;
extern const tr_game_def river_def;
extern const tr_game_def rpg_def;
extern const tr_suite_def troupe_suite;

#endif
