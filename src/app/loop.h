// Running a session to its end.
#ifndef TR_APP_LOOP_H
#define TR_APP_LOOP_H

#include "app/session.h"

// Something other than a person at the controls. It runs one tick, or returns false at its end.
typedef bool tr_pilot_fn(tr_session *session, void *pilot);

// In the session's window at the speed of the clock, until that is closed; with no window, as fast
// as possible. With no pilot, which needs a window, a person plays. In a browser, the page
// takes over a session that has a window, and this never returns.
void tr_loop(tr_session *session, tr_pilot_fn *step, void *pilot);

// Each returns false, with the reason, if the run failed.
bool tr_autoplay(tr_session *session, tr_error *error);
bool tr_replay(tr_session *session, const tr_recording *recording, const char *path,
               tr_error *error);

#endif
