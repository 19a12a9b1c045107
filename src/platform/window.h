// A window and its GL context, which is current from open to close.
#ifndef TR_PLATFORM_WINDOW_H
#define TR_PLATFORM_WINDOW_H

#include <troupe/error.h>

typedef struct tr_window tr_window;

typedef struct tr_warm_up tr_warm_up;

typedef struct tr_window_def {
    const char *title;
    int width, height; // in points; default 1280 by 720
    bool offscreen;    // shows nothing, and needs no display
    bool es;           // OpenGL ES 3.0 instead of OpenGL 3.3
} tr_window_def;

typedef struct tr_extent {
    int width, height;
} tr_extent;

// Starts to load the OpenGL driver on another thread, which makes opening a window quicker. It is
// NULL if that cannot be done. Use nothing else of this header until tr_warm_up_wait. End it once
// the window is open, or not wanted.
tr_warm_up *tr_warm_up_begin(void);
void tr_warm_up_wait(tr_warm_up *warm_up);
void tr_warm_up_end(tr_warm_up *warm_up);

tr_window *tr_window_open(const tr_window_def *def, tr_error *error);
void tr_window_close(tr_window *window);

tr_extent tr_window_pixels(const tr_window *window); // what is drawn
tr_extent tr_window_points(const tr_window *window); // what the pointer moves in
void tr_window_swap(tr_window *window);              // shows the frame, in step with the screen
void tr_window_set_title(tr_window *window, const char *title);
void tr_window_set_fullscreen(tr_window *window, bool fullscreen);

// Pixels to the point.
static inline float tr_window_density(const tr_window *window) {
    const int pixels = tr_window_pixels(window).width, points = tr_window_points(window).width;
    return pixels > 0 && points > 0 ? (float)pixels / (float)points : 1;
}

#endif
