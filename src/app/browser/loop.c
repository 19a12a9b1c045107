// In a browser the page owns the loop, and calls the functions of exports.h.
#include "app/loop.h"

#include "app/browser/exports.h"
#include "app/drive.h"
#include "app/overlays.h"
#include "platform/browser/page.h"
#include "platform/gamepad.h"

#include <emscripten.h>

static const char *link_name(const tr_session *session, const tr_game_def *game) {
    return game == session->request.program->suite.launcher ? "" : tr_game_name(game);
}

EMSCRIPTEN_KEEPALIVE bool tr_page_frame(tr_frames *frames) {
    tr_session *session = frames->session;
    tr_frames_run_one(frames);
    if (!frames->over) {
        if (!session->director.change.launches)
            tr_page_show_game(link_name(session, session->assets.game),
                              session->profile.saves.in_use);
        return true;
    }
    tr_error error;
    tr_gamepads_close();
    if (!tr_session_close(session, &error)) fprintf(stderr, "%s\n", error.text);
    return false;
}

EMSCRIPTEN_KEEPALIVE void tr_page_suspend(tr_frames *frames) {
    tr_session *session = frames->session;
    if (frames->step) return;
    tr_seat_feed(&session->seat, &frames->shown, (tr_raw_input){.kind = TR_RAW_BLUR});
    tr_session_tick(session);
    TR_PUSH(session->seat.queue, (tr_input){TR_INPUT_COMMAND, .command = "suspend"});
    tr_session_tick(session);
}

EMSCRIPTEN_KEEPALIVE void tr_page_lose_context(tr_frames *frames) {
    tr_screen_lose(&frames->session->screen);
}

EMSCRIPTEN_KEEPALIVE bool tr_page_renew_context(tr_frames *frames) {
    tr_error error;
    return tr_screen_renew(&frames->session->screen, &error);
}

EMSCRIPTEN_KEEPALIVE void tr_page_note_fullscreen(tr_frames *frames, bool fullscreen) {
    tr_settings_obey(&frames->session->profile,
                     &(tr_input){TR_INPUT_COMMAND, .command = "fullscreen", .amount = fullscreen});
}

EMSCRIPTEN_KEEPALIVE void tr_page_note_files(tr_frames *frames) {
    frames->session->profile.saves.listed = false;
}

EMSCRIPTEN_KEEPALIVE void tr_page_launch(tr_frames *frames, char *name) {
    tr_session *session = frames->session;
    tr_error unknown;
    const tr_game_def *game = tr_program_game(session->request.program, name, &unknown);
    free(name);
    tr_scene_change *change = &session->director.change;
    const char *target = game ? link_name(session, game) : "";
    if (change->pending)
        change->launches = target;
    else
        tr_director_change(&session->director, (tr_scene_change){.launches = target},
                           &tr_menu_fade);
}

EMSCRIPTEN_KEEPALIVE int tr_page_import_save(tr_frames *frames, char *bytes, size_t size) {
    tr_session *session = frames->session;
    const int slot =
        tr_shelf_import(&session->profile.saves, (tr_file){.bytes = bytes, .size = size},
                        tr_game_name(session->assets.game), session->assets.data);
    free(bytes);
    return slot;
}

EMSCRIPTEN_KEEPALIVE char *tr_page_drive(tr_frames *frames, char *line) {
    json_t *reply = tr_drive_line(frames->session, line);
    char *text = json_dumps(reply, JSON_COMPACT);
    json_decref(reply);
    free(line);
    return text;
}

void tr_loop(tr_session *session, tr_pilot_fn *step, void *pilot) {
    if (!session->screen.window) {
        while (step(session, pilot)) continue;
        return;
    }
    const tr_suite_def *suite = &session->request.program->suite;
    for (size_t i = 0; suite->launcher && i < suite->game_count; i++)
        tr_page_add_link(tr_game_name(suite->games[i]), suite->games[i]->title);
    tr_frames frames = {.session = session, .step = step, .pilot = pilot};
    tr_frames_begin(&frames);
    tr_page_run(&frames);
    // This leaves C's stack as it is, with the frames, the session and the request on it.
    emscripten_exit_with_live_runtime();
}
