// The page's canvas is the one window, and the page decides its size.
#include "platform/window.h"

#include "core/memory.h"
#include "platform/browser/page.h"

struct tr_window {
    bool fullscreen; // as last asked for
};

tr_warm_up *tr_warm_up_begin(void) { return NULL; }
void tr_warm_up_wait(tr_warm_up *warm_up) { (void)warm_up; }
void tr_warm_up_end(tr_warm_up *warm_up) { (void)warm_up; }

tr_window *tr_window_open(const tr_window_def *def, tr_error *error) {
    if (def->offscreen || !tr_page_open_canvas()) {
        tr_fail(error, "there is no WebGL 2 canvas to draw on; use a browser that has one");
        return NULL;
    }
    tr_page_set_title(def->title);
    return TR_NEW(tr_window);
}

void tr_window_close(tr_window *window) { free(window); }

tr_extent tr_window_pixels(const tr_window *window) {
    (void)window;
    return (tr_extent){tr_page_width(), tr_page_height()};
}

tr_extent tr_window_points(const tr_window *window) {
    const tr_extent pixels = tr_window_pixels(window);
    const float density = tr_page_density();
    return (tr_extent){(int)((float)pixels.width / density), (int)((float)pixels.height / density)};
}

// The browser shows a frame once the program has returned to it.
void tr_window_swap(tr_window *window) { (void)window; }

void tr_window_set_title(tr_window *window, const char *title) {
    (void)window;
    tr_page_set_title(title);
}

void tr_window_set_fullscreen(tr_window *window, bool fullscreen) {
    if (window->fullscreen != fullscreen) tr_page_set_fullscreen(fullscreen);
    window->fullscreen = fullscreen;
}
