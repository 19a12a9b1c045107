// A session in a window, one frame at a time: for a loop of our own, or a browser's.
#ifndef TR_APP_FRAMES_H
#define TR_APP_FRAMES_H

#include "app/loop.h"
#include "app/pacer.h"

// Fill in the first three.
typedef struct tr_frames {
    tr_session *session;
    tr_pilot_fn *step;
    void *pilot;
    tr_pacer pacer;
    tr_picture shown;
    double frame_began;
    bool over;
} tr_frames;

void tr_frames_begin(tr_frames *self); // shows the first, and opens the speaker and gamepads
// Takes input, runs the ticks that are due, and draws. Stop once it has set `over`.
void tr_frames_run_one(tr_frames *self);

#endif
