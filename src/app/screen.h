// A window, or an offscreen stand-in for one, that shows what a seat sees.
#ifndef TR_APP_SCREEN_H
#define TR_APP_SCREEN_H

#include "app/seat.h"
#include "platform/window.h"
#include "render/governor.h"
#include "render/renderer.h"

// All zeros is closed.
typedef struct tr_screen {
    tr_window *window;
    tr_renderer *renderer;
    tr_governor governor;
    bool offscreen, fullscreen;
} tr_screen;

bool tr_screen_open(tr_screen *screen, const tr_window_def *def, tr_error *error);
void tr_screen_close(tr_screen *screen);
// When the GL context is lost, and when it is back. Draw nothing in between.
void tr_screen_lose(tr_screen *screen);
bool tr_screen_renew(tr_screen *screen, tr_error *error);
// Draws the picture that the seat's interface was last declared for. Offscreen, auto is high.
bool tr_screen_draw(tr_screen *screen, tr_seat *seat, tr_error *error);

#endif
