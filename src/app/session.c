#include "app/session.h"

#include "platform/host.h"

#include <string.h>
#include <time.h>

static bool set_options(tr_assets *assets, const tr_request *request, tr_error *error) {
    for (size_t i = 0; i < request->set_count; i++) {
        const char *pair = request->sets[i];
        const size_t key_length = strcspn(pair, "=");
        char key[128];
        snprintf(key, sizeof key, "%.*s", (int)key_length, pair);
        if (!tr_assets_set_option(assets, key, pair + key_length + 1, error))
            return tr_fail(error, "--set %s: %s", pair, error->text);
    }
    return tr_assets_check_options(assets, error);
}

// An option that this release does not take is passed over: the replay then reports any harm.
static bool restore_options(tr_assets *assets, const tr_recording *start, tr_error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(start->options, key, value) {
        tr_error ignored;
        if (json_is_string(value))
            tr_assets_set_option(assets, key, json_string_value(value), &ignored);
    }
    return tr_assets_check_options(assets, error);
}

static uint64_t seed_for(const tr_request *request, const tr_recording *start) {
    if (start) return start->seed;
    if (request->has_seed) return request->seed;
    return request->verb == TR_VERB_PLAY ? (uint64_t)time(NULL) : 1;
}

static tr_language language_for(const tr_request *request) {
    if (request->has_language) return request->language;
    const bool watched = request->verb == TR_VERB_PLAY || request->watch;
    return watched && tr_host_prefers_language(tr_language_codes[TR_CHINESE]) ? TR_CHINESE
                                                                              : TR_ENGLISH;
}

int tr_session_open(tr_session *session, const tr_request *request, const tr_recording *start,
                    tr_error *error) {
    *session = (tr_session){.quality = request->quality, .seed = seed_for(request, start)};
    tr_assets *assets = &session->assets;
    if (!tr_assets_open(assets, request->game, request->content, error)) return TR_BAD_DATA;
    if (start && !restore_options(assets, start, error)) return TR_BAD_DATA;
    if (!set_options(assets, request, error)) return TR_BAD_USAGE;
    if (!tr_assets_load(assets, error) || !tr_seat_open(&session->seat, &session->director, error))
        return TR_BAD_DATA;
    session->seat.language = language_for(request);
    session->seat.width = request->width;
    session->seat.height = request->height;

    const tr_window_def window = {request->game->title, request->width, request->height, false,
                                  false};
    const bool watched = request->verb == TR_VERB_PLAY || request->watch;
    if (watched && !tr_screen_open(&session->screen, &window, error)) return TR_BAD_DATA;
    if (request->record &&
        !tr_recorder_open(&session->recorder, request->record, assets, session->seed, error))
        return TR_BAD_DATA;
    tr_director_start(&session->director, assets, session->seed);
    return TR_DONE;
}

bool tr_session_close(tr_session *session, tr_error *error) {
    tr_screen_close(&session->screen);
    tr_seat_close(&session->seat);
    tr_director_stop(&session->director);
    tr_assets_close(&session->assets);
    return tr_recorder_close(&session->recorder, error);
}

void tr_session_tick_with(tr_session *session, const tr_input *input, size_t count) {
    tr_director_tick(&session->director, input, count);
    if (session->recorder.stream)
        tr_recorder_add(&session->recorder, input, count, tr_director_hash(&session->director));
    session->seat.queue.count = 0;
}

void tr_session_tick(tr_session *session) {
    tr_seat *seat = &session->seat;
    const bool in_window = session->screen.window && !session->screen.offscreen;
    if (seat->pointing && !in_window) tr_seat_follow_pointer(seat, tr_seat_settle(seat));
    tr_session_tick_with(session, seat->queue.items, seat->queue.count);
}

bool tr_session_screenshot(tr_session *session, const char *path, tr_error *error) {
    tr_screen *screen = &session->screen;
    const tr_window_def unseen = {.title = "", .width = 16, .height = 16, .offscreen = true};
    if (!screen->window && !tr_screen_open(screen, &unseen, error)) return false;
    session->seat.ever_laid_out = false; // so that it shows the latest hover and press
    tr_seat_settle(&session->seat);
    return tr_screen_draw(screen, &session->seat, session->quality, error) &&
           tr_renderer_save_png(screen->renderer, path, error);
}
