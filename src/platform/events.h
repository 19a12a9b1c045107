// A window's mouse, keyboard, touch screen and gamepads.
#ifndef TR_PLATFORM_EVENTS_H
#define TR_PLATFORM_EVENTS_H

#include "input/raw.h"
#include "platform/window.h"

enum { TR_MOST_POLLED = 2 };

// Takes the next few events, in the window's pixels, and returns how many; 0 when there are no
// more.
size_t tr_window_poll(const tr_window *window, tr_raw_input events[static TR_MOST_POLLED]);

#endif
