// A window's mouse and keyboard.
#ifndef TR_PLATFORM_EVENTS_H
#define TR_PLATFORM_EVENTS_H

#include "input/raw.h"
#include "platform/window.h"

// Takes the next event, in the window's pixels. Returns false when there are no more.
bool tr_window_poll(const tr_window *window, tr_raw_input *event);

#endif
