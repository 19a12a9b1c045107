// Live editing: loads a game's content anew when a file of it is saved. See docs/editing.md.
#ifndef TR_APP_EDITING_H
#define TR_APP_EDITING_H

#include "app/assets.h"

typedef struct tr_session tr_session;

typedef struct tr_editing {
    tr_watch *watch;          // NULL while it is off
    bool stirred;             // a file has changed, and is yet to be read
    double first_at, last_at; // when that was seen
    tr_assets waiting;        // sound, but the game could not take them yet; or all zeros
    int reloads;              // that have been taken
} tr_editing;

// Has these assets' files watched from now on, in place of any before. Call it before they load.
void tr_editing_open(tr_editing *editing, tr_assets *assets);
void tr_editing_close(tr_editing *editing);

// Between ticks. The first takes up any edit now; the second lets the editor finish saving.
void tr_editing_check(tr_session *session);
void tr_editing_check_at(tr_session *session, double seconds);

#endif
