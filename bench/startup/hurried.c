// The games as `troupe` has them, but with some seconds of play between frames, so that a bot's
// whole game can be watched. The linker sends the main loop's calls of tr_frames_run_one here.
#include "app/frames.h"
#include "games.h"

enum { SECONDS_APART = 4 };

// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_tr_frames_run_one(tr_frames *frames);
void __wrap_tr_frames_run_one(tr_frames *frames);

void __wrap_tr_frames_run_one(tr_frames *frames) {
    for (int tick = 0; frames->step && !frames->over && tick < SECONDS_APART * TR_TICKS_PER_SECOND;
         tick++)
        frames->over = !frames->step(frames->session, frames->pilot);
    __real_tr_frames_run_one(frames);
}
// NOLINTEND(bugprone-reserved-identifier)

int main(int argc, char **argv) { return tr_main_suite(argc, argv, &troupe_suite); }
