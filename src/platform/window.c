#include "platform/window.h"

#include "core/memory.h"

#include <SDL.h>

// For LeakSanitizer: D-Bus and EGL leak as they start, and what Mesa keeps in its globals looks
// lost once it is unloaded, which also leaves a suppression no name to match.
#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>
#define IGNORING_LEAKS(call) (__lsan_disable(), (call), __lsan_enable())
#define KEEP_MESA_LOADED() dlopen("libgallium_dri.so", RTLD_LAZY | RTLD_NOLOAD)
#else
#define IGNORING_LEAKS(call) (call)
#define KEEP_MESA_LOADED() (void)0
#endif

struct tr_window {
    SDL_Window *handle;
    SDL_GLContext context;
};

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

static bool start_driver(void) {
    int status = 0;
    IGNORING_LEAKS(status = SDL_InitSubSystem(SDL_INIT_VIDEO));
    return status == 0;
}

// Left alone, SDL probes drivers that print complaints, and then settles for an invisible one.
static bool start_visible_video(void) {
#ifdef __linux__
    const bool x11 = is_set("DISPLAY"), wayland = is_set("WAYLAND_DISPLAY");
    if (!x11 && !wayland && !is_set("SDL_VIDEODRIVER")) return false;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, wayland ? "x11,wayland" : "x11");
    SDL_setenv("XCOMPOSEFILE", "/dev/null", false); // Xlib is slow to read it, and no text is typed
#endif
    if (!start_driver()) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

static bool start_offscreen_video(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const bool started = start_driver();
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

static bool start_video(bool offscreen, tr_error *error) {
    if (offscreen)
        return start_offscreen_video() ||
               tr_fail(error, "cannot draw offscreen (%s); install SDL 2.24 or later",
                       SDL_GetError());
    return start_visible_video() ||
           tr_fail(error, "there is no display to open a window on; run from a desktop, set "
                          "DISPLAY to a running X server, or use xvfb-run");
}

static void choose_context(bool es) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the renderer brings its own
}

static void create_handle_and_context(tr_window *window, const tr_window_def *def) {
    choose_context(def->es);
    window->handle =
        SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         def->width > 0 ? def->width : 1280, def->height > 0 ? def->height : 720,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) window->context = SDL_GL_CreateContext(window->handle);
}

typedef int x_error_handler(void *display, void *event);
typedef x_error_handler *x_error_handler_setter(x_error_handler *handler);

static int ignore_x_error(void *display, void *event) {
    (void)display, (void)event;
    return 0;
}

typedef struct hush {
    void *xlib;
    x_error_handler_setter *set_handler;
    x_error_handler *usual;
} hush;

// With no driver, Mesa prints its own complaints and Xlib ends the program before SDL can fail.
static hush begin_hush(void) {
    SDL_setenv("LIBGL_DEBUG", "quiet", false);
    SDL_setenv("EGL_LOG_LEVEL", "fatal", false);
    const bool x11 = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    hush self = {.xlib = x11 ? SDL_LoadObject("libX11.so.6") : NULL};
    if (self.xlib)
        self.set_handler =
            (x_error_handler_setter *)SDL_LoadFunction(self.xlib, "XSetErrorHandler");
    if (self.set_handler) self.usual = self.set_handler(ignore_x_error);
    return self;
}

static void end_hush(hush self) {
    if (self.set_handler) self.set_handler(self.usual);
    SDL_UnloadObject(self.xlib);
}

// SDL counts the users of its video and of the driver, so a window takes over both from this.
struct tr_warm_up {
    SDL_Thread *thread;
    hush hush;
    bool loaded;
};

static int load_driver(void *warm_up) {
    IGNORING_LEAKS(((tr_warm_up *)warm_up)->loaded = SDL_GL_LoadLibrary(NULL) == 0);
    KEEP_MESA_LOADED();
    return 0;
}

// Only X11 is known to let another thread do this.
tr_warm_up *tr_warm_up_begin(void) {
    if (!start_visible_video()) return NULL;
    tr_warm_up *warm_up = TR_NEW(tr_warm_up);
    warm_up->hush = begin_hush();
    choose_context(false);
    if (warm_up->hush.xlib) warm_up->thread = SDL_CreateThread(load_driver, "driver", warm_up);
    return warm_up;
}

void tr_warm_up_wait(tr_warm_up *warm_up) {
    if (!warm_up) return;
    SDL_WaitThread(warm_up->thread, NULL);
    warm_up->thread = NULL;
}

void tr_warm_up_end(tr_warm_up *warm_up) {
    if (!warm_up) return;
    tr_warm_up_wait(warm_up);
    if (warm_up->loaded) SDL_GL_UnloadLibrary();
    end_hush(warm_up->hush);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(warm_up);
}

tr_window *tr_window_open(const tr_window_def *def, tr_error *error) {
    if (!start_video(def->offscreen, error)) return NULL;
    tr_window *window = TR_NEW(tr_window);
    const hush quiet = begin_hush();
    IGNORING_LEAKS(create_handle_and_context(window, def));
    end_hush(quiet);
    KEEP_MESA_LOADED();
    if (!window->context) {
        tr_fail(error,
                "cannot start OpenGL %s (%s); install a graphics driver, such as Debian's "
                "libgl1, libegl1 and libgl1-mesa-dri",
                def->es ? "ES 3.0" : "3.3", SDL_GetError());
        tr_window_close(window);
        return NULL;
    }
    SDL_GL_SetSwapInterval(!def->offscreen);
    return window;
}

void tr_window_close(tr_window *window) {
    if (!window) return;
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

tr_extent tr_window_pixels(const tr_window *window) {
    tr_extent size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

tr_extent tr_window_points(const tr_window *window) {
    tr_extent size;
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return size;
}

void tr_window_swap(tr_window *window) { SDL_GL_SwapWindow(window->handle); }

void tr_window_set_title(tr_window *window, const char *title) {
    SDL_SetWindowTitle(window->handle, title);
}

void tr_window_set_fullscreen(tr_window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
