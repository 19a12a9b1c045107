#include "startup/display.h"

#include <X11/Xutil.h>
#include <stdio.h>

enum { PIXEL_X = 640, PIXEL_Y = 700 };

unsigned long display_pixel(Display *display) {
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), PIXEL_X, PIXEL_Y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long color = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return color;
}

static Window window_of(Display *display) {
    const Window root = DefaultRootWindow(display);
    Window window = None;
    XTranslateCoordinates(display, root, root, PIXEL_X, PIXEL_Y, &(int){0}, &(int){0}, &window);
    return window;
}

void display_title(Display *display, char title[static DISPLAY_TITLE_SIZE]) {
    XTextProperty name = {0};
    XGetWMName(display, window_of(display), &name);
    snprintf(title, DISPLAY_TITLE_SIZE, "%s", name.value ? (const char *)name.value : "");
    XFree(name.value);
}

void display_tap(Display *display, KeySym key) {
    const Window window = window_of(display);
    XEvent event = {.xkey = {.window = window, .keycode = XKeysymToKeycode(display, key)}};
    for (event.type = KeyPress; event.type <= KeyRelease; event.type++)
        XSendEvent(display, window, False, KeyPressMask | KeyReleaseMask, &event);
    XFlush(display);
}
