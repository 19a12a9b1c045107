// Takes the pictures of a replay that --screenshot, --at and --after ask for.
#ifndef TR_APP_REPLAY_PHOTOGRAPHER_H
#define TR_APP_REPLAY_PHOTOGRAPHER_H

#include "app/session.h"

// All zeros is one that has seen nothing.
typedef struct tr_photographer {
    bool counting;
    uint64_t first_tick; // from which --at counts
    int taken;
    bool done; // the last picture is taken
} tr_photographer;

// After each tick, and then once after the last. Each returns false if a picture cannot be taken.
bool tr_photographer_watch(tr_photographer *self, tr_session *session, tr_error *error);
bool tr_photographer_finish(const tr_photographer *self, tr_session *session, tr_error *error);

#endif
