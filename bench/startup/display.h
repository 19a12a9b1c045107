// What a player sees and does on an X server that shows one window of 1280 by 720, or none.
#ifndef BENCH_STARTUP_DISPLAY_H
#define BENCH_STARTUP_DISPLAY_H

#include <X11/Xlib.h>
#include <stdbool.h>

enum { DISPLAY_TITLE_SIZE = 64 };

// The colour of a pixel that lies low in the window. It is 0, black, until a frame is shown.
unsigned long display_pixel(Display *display);
void display_title(Display *display, char title[static DISPLAY_TITLE_SIZE]);
void display_tap(Display *display, KeySym key);

#endif
