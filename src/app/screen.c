#include "app/screen.h"

bool tr_screen_open(tr_screen *screen, const tr_window_def *def, tr_error *error) {
    *screen = (tr_screen){.window = tr_window_open(def, error), .offscreen = def->offscreen};
    if (!screen->window || !tr_screen_renew(screen, error)) {
        tr_screen_close(screen);
        return false;
    }
    screen->governor = tr_governor_start(tr_renderer_is_software(screen->renderer));
    return true;
}

void tr_screen_close(tr_screen *screen) {
    tr_screen_lose(screen);
    tr_window_close(screen->window);
    *screen = (tr_screen){0};
}

bool tr_screen_renew(tr_screen *screen, tr_error *error) {
    screen->renderer = tr_renderer_create(error);
    return screen->renderer != NULL;
}

void tr_screen_lose(tr_screen *screen) {
    tr_renderer_destroy(screen->renderer);
    screen->renderer = NULL;
}

bool tr_screen_draw(tr_screen *screen, tr_seat *seat, tr_error *error) {
    const tr_settings *settings = &seat->director->profile->settings;
    const tr_quality quality = settings->quality;
    if (!screen->offscreen && screen->fullscreen != settings->fullscreen)
        tr_window_set_fullscreen(screen->window, screen->fullscreen = settings->fullscreen);
    const tr_draw_list ui = tr_ui_draw(seat->ui);
    tr_frame frame = {
        .world = tr_director_shown(seat->director)->world,
        .content = seat->director->art.content,
        .moment = seat->laid_out.moment,
        .width = seat->width,
        .height = seat->height,
        .quality = quality,
        .ui = &ui,
        .fade = tr_director_fade(seat->director),
        .offscreen = screen->offscreen,
    };
    if (quality == TR_QUALITY_AUTO) {
        frame.quality = screen->offscreen ? TR_QUALITY_HIGH : screen->governor.quality;
        frame.render_scale = screen->offscreen ? 1 : screen->governor.render_scale;
        frame.hard_edges = screen->governor.hard_edges;
    }
    return tr_inspector_draw(&seat->inspector, screen->renderer, frame, error);
}
