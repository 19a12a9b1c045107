#include "app/loop.h"

#include "app/frames.h"
#include "platform/gamepad.h"
#include "platform/host.h"

// Where the screen does not pace the frames, as when minimised, this does.
#define SHORTEST_FRAME (1.0 / 250)

void tr_loop(tr_session *session, tr_pilot_fn *step, void *pilot) {
    if (!session->screen.window) {
        while (step(session, pilot)) continue;
        return;
    }
    tr_frames frames = {.session = session, .step = step, .pilot = pilot};
    tr_frames_begin(&frames);
    while (!frames.over) {
        tr_frames_run_one(&frames);
        tr_host_sleep(frames.frame_began + SHORTEST_FRAME - tr_host_seconds());
    }
    tr_gamepads_close();
}
