// The games that come with Troupe.
#ifndef GAMES_H
#define GAMES_H

#include <troupe/game.h>

extern const tr_game_def disks_def;

#endif
