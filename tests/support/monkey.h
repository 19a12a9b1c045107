#ifndef TEST_SUPPORT_MONKEY_H
#define TEST_SUPPORT_MONKEY_H

#include "support/player.h"

// Plays 100,000 ticks of random clicks and keys, in four runs that take turns with these options.
// It fails if a person or a pooled node is lost or a phase sticks, or if the game's bot cannot then
// play on to an end.
void rampage(const tr_game_def *def, const char *const *options, size_t option_count);

#endif
