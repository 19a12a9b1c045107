// Gamepads. All that are plugged in, at any time, act as one.
#ifndef TR_PLATFORM_GAMEPAD_H
#define TR_PLATFORM_GAMEPAD_H

#include "input/raw.h"

union SDL_Event;

void tr_gamepads_open(void);
void tr_gamepads_close(void);
// Returns how many events it has made of SDL's: a stick's axis gives one for each of its two ways.
size_t tr_gamepad_translate(const union SDL_Event *from, tr_raw_input events[static 2]);

#endif
