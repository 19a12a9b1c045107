// A run of the program: the game being played, and the seat, profile and screen that outlast it.
#ifndef TR_APP_SESSION_H
#define TR_APP_SESSION_H

#include "app/editing.h"
#include "app/replay/recording.h"
#include "app/request.h"
#include "app/speaker.h"

typedef struct tr_session {
    tr_request request;
    char data_folder[TR_MAX_PATH];
    tr_profile profile;
    tr_seat seat;
    tr_screen screen;     // opened when first needed
    tr_speaker speaker;   // open in a window
    tr_recorder recorder; // of the first game

    tr_assets assets;
    tr_editing editing;
    tr_director director;
    uint64_t seed;
} tr_session;

// Starts the request's game, from the recording's start if one is given, and returns an exit
// status. The session must not move. Close it whatever the status.
int tr_session_open(tr_session *session, const tr_request *request, const tr_recording *start,
                    tr_error *error);
// Returns false if its recording could not be written.
bool tr_session_close(tr_session *session, tr_error *error);

// One tick, with the input that the seat has queued, which can also change a setting, load a
// save or launch another game; or with this input instead, which cannot.
void tr_session_tick(tr_session *session);
void tr_session_tick_with(tr_session *session, const tr_input *input, size_t count,
                          tr_loaded loaded);

// Writes the end of the last tick as a PNG.
bool tr_session_screenshot(tr_session *session, const char *path, tr_error *error);
// The reply to the drive protocol's `state`.
json_t *tr_session_state(tr_session *session);
// Whether the game's own fields in that hold KEY=VALUE.
bool tr_session_holds(const tr_session *session, const char *pair);

#endif
