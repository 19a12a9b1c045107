#include "app/session.h"

#include "app/overlays.h"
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

// A choice that is newer than the recording takes its first value, whatever its default. An option
// that this release does not take is passed over: the replay then reports any harm.
static bool restore_options(tr_assets *assets, const tr_recording *start, tr_error *error) {
    const tr_record *record = assets->game->options;
    for (size_t i = 0; record && i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        tr_error ignored;
        if (field->names) tr_assets_set_option(assets, field->key, field->names[0], &ignored);
    }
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

static void open_profile(tr_session *session) {
    const tr_request *request = &session->request;
    const char *folder = request->home;
    if (!folder && request->verb == TR_VERB_PLAY) {
        char *own = session->data_folder;
        tr_host_data_folder(request->program->suite.name, own, sizeof session->data_folder);
        if (*own) own[strlen(own) - 1] = 0;
        folder = *own ? own : NULL;
        if (!folder)
            fprintf(stderr,
                    "There is no data folder, so nothing will be saved; name one with --home\n");
    }
    tr_profile *profile = &session->profile;
    tr_profile_open(profile, folder);
    if (request->verb == TR_VERB_PLAY) tr_scribe_use_thread(&profile->scribe);
    profile->keeps_results = request->verb != TR_VERB_REPLAY;
    if (request->language != TR_SYSTEM_LANGUAGE) profile->settings.language = request->language;
    if (request->has_quality) profile->settings.quality = request->quality;
}

static bool is_watched(const tr_request *request) {
    return request->verb == TR_VERB_PLAY || request->watch;
}

static bool open_seat(tr_session *session, tr_error *error) {
    const tr_request *request = &session->request;
    tr_seat *seat = &session->seat;
    if (!tr_seat_open(seat, &session->director, error)) return false;
    seat->width = request->width;
    seat->height = request->height;
    seat->piloted = request->verb == TR_VERB_AUTOPLAY || request->verb == TR_VERB_REPLAY;
    seat->watched = is_watched(request);
    if (seat->watched && tr_host_prefers_language(tr_language_codes[TR_CHINESE]))
        seat->system_language = TR_CHINESE;
    return true;
}

static void start_game(tr_session *session) {
    const tr_game_def *launcher = session->request.program->suite.launcher;
    session->assets.has_launcher = launcher && session->assets.game != launcher;
    tr_bindings_load(&session->profile.bindings, session->assets.game,
                     &session->profile.stored_settings);
    tr_shelf_turn_to(&session->profile.saves, tr_game_name(session->assets.game), "");
    session->profile.saves.version = 1;
    session->profile.saves.sort = NULL;
    session->profile.saves.in_use = false;
    tr_director_start(&session->director, &session->assets, &session->profile, session->seed);
}

static bool open_window(tr_session *session, tr_warm_up *warm_up, tr_error *error) {
    if (!session->seat.watched || session->screen.window) return true;
    const tr_request *request = &session->request;
    tr_warm_up_wait(warm_up);
    return tr_screen_open(
        &session->screen,
        &(tr_window_def){request->game->title, request->width, .height = request->height}, error);
}

// The window comes last, to give its driver time; but no file is replaced until there is one.
static int open_all(tr_session *session, const tr_request *request, const tr_recording *start,
                    tr_warm_up *warm_up, tr_error *error) {
    *session = (tr_session){.request = *request, .seed = seed_for(request, start)};
    tr_assets *assets = &session->assets;
    if (!tr_assets_open(assets, request->game, request->content, error)) return TR_BAD_DATA;
    open_profile(session);
    tr_preferences_load(&session->profile, assets);
    if (start && !restore_options(assets, start, error)) return TR_BAD_DATA;
    if (!set_options(assets, request, error)) return TR_BAD_USAGE;
    if (request->verb == TR_VERB_PLAY || request->verb == TR_VERB_DRIVE)
        tr_editing_open(&session->editing, assets);
    if (!tr_assets_load(assets, error) || !open_seat(session, error)) return TR_BAD_DATA;
    if (request->record &&
        !(open_window(session, warm_up, error) &&
          tr_recorder_open(&session->recorder, request->record, assets, session->seed, error)))
        return TR_BAD_DATA;
    start_game(session);
    return open_window(session, warm_up, error) ? TR_DONE : TR_BAD_DATA;
}

int tr_session_open(tr_session *session, const tr_request *request, const tr_recording *start,
                    tr_error *error) {
    tr_warm_up *warm_up = is_watched(request) ? tr_warm_up_begin() : NULL;
    const int status = open_all(session, request, start, warm_up, error);
    tr_warm_up_end(warm_up);
    return status;
}

bool tr_session_close(tr_session *session, tr_error *error) {
    tr_speaker_close(&session->speaker);
    tr_screen_close(&session->screen);
    tr_seat_close(&session->seat);
    tr_director_stop(&session->director);
    tr_assets_close(&session->assets);
    tr_editing_close(&session->editing);
    tr_profile_close(&session->profile);
    return tr_recorder_close(&session->recorder, error);
}

// A game that cannot load leaves the present one running.
static void launch(tr_session *session, const char *name) {
    const tr_program *program = session->request.program;
    tr_error error = {"this program has no launcher"};
    const tr_game_def *game =
        *name ? tr_program_game(program, name, &error) : program->suite.launcher;
    tr_assets next = {0};
    const bool opened = game && tr_assets_open(&next, game, session->request.content, &error);
    tr_editing editing = {0};
    if (opened) tr_preferences_load(&session->profile, &next);
    if (opened) tr_editing_open(&editing, &next);
    if (!opened || !tr_assets_load(&next, &error)) {
        tr_notice_post(&session->profile.notice, "notice_unstarted", name, &error);
        tr_assets_close(&next);
        tr_editing_close(&editing);
        return;
    }
    if (!tr_recorder_close(&session->recorder, &error))
        tr_notice_post(&session->profile.notice, "notice_unsaved", session->recorder.path, &error);
    const int fade_ticks = session->director.fade_ticks;
    session->seed += session->director.ticks;
    tr_director_stop(&session->director);
    tr_assets_close(&session->assets);
    tr_editing_close(&session->editing);
    session->assets = next;
    session->editing = editing;
    start_game(session);
    session->director.darkness = session->director.fade_ticks = fade_ticks;
    tr_seat_reset(&session->seat);
    if (session->seat.watched) tr_window_set_title(session->screen.window, game->title);
}

static void change_settings(tr_session *session) {
    tr_profile *profile = &session->profile;
    const tr_scene_def *panel = tr_director_top(&session->director)->def;
    TR_EACH (event, session->seat.queue) {
        if (panel == &tr_settings_scene) tr_settings_obey(profile, event);
        if (panel == &tr_settings_scene) tr_preferences_obey(profile, &session->assets, event);
        if (panel == &tr_bindings_scene) tr_bindings_obey(&profile->bindings, event);
        if (event->kind == TR_INPUT_KEY_DOWN && event->key == TR_KEY_F11)
            tr_settings_obey(profile, &(tr_input){TR_INPUT_COMMAND, .command = "fullscreen",
                                                  .amount = !profile->settings.fullscreen});
    }
    if (!session->seat.dragging) tr_settings_save(profile);
}

// Input does not arrive while a scene is on its way out, so no file is touched then.
static tr_loaded load_if_asked(tr_session *session, tr_file *storage) {
    TR_EACH (event, session->seat.queue) {
        if (event->kind != TR_INPUT_COMMAND || session->director.change.pending) continue;
        const bool newest = strcmp(event->command, "continue") == 0;
        if (!newest && (strcmp(event->command, "load") != 0 || event->amount < 0)) continue;
        tr_scribe_wait(&session->profile.scribe);
        return tr_shelf_load(&session->profile.saves, newest ? TR_NEWEST_SAVE : event->amount,
                             storage);
    }
    return (tr_loaded){0};
}

void tr_session_tick_with(tr_session *session, const tr_input *input, size_t count,
                          tr_loaded loaded) {
    session->director.loaded = loaded;
    const double began = tr_inspector_clock(&session->seat.inspector);
    tr_director_tick(&session->director, input, count);
    tr_inspector_spend(&session->seat.inspector, TR_PART_TICK, began);
    session->director.loaded = (tr_loaded){0};
    if (session->recorder.stream && loaded.text) tr_recorder_add_save(&session->recorder, &loaded);
    if (session->recorder.stream)
        tr_recorder_add(&session->recorder, input, count, tr_director_hash(&session->director));
    tr_speaker_listen(&session->speaker, &session->seat);
    session->seat.queue.count = 0;
}

void tr_session_tick(tr_session *session) {
    tr_seat *seat = &session->seat;
    if (seat->pointing && !seat->watched) tr_seat_follow_pointer(seat, tr_seat_settle(seat));
    change_settings(session);
    tr_file save = {0};
    tr_session_tick_with(session, seat->queue.items, seat->queue.count,
                         load_if_asked(session, &save));
    free(save.bytes);
    const char *launching = session->director.launching;
    session->director.launching = NULL;
    if (launching) launch(session, launching);
}

bool tr_session_screenshot(tr_session *session, const char *path, tr_error *error) {
    tr_screen *screen = &session->screen;
    const tr_window_def unseen = {.title = "", .width = 16, .height = 16, .offscreen = true};
    if (!screen->window && !tr_screen_open(screen, &unseen, error)) return false;
    session->seat.ever_laid_out = false; // so that it shows the latest hover and press
    tr_seat_settle(&session->seat);
    return tr_screen_draw(screen, &session->seat, error) &&
           tr_renderer_save_png(screen->renderer, path, error);
}
