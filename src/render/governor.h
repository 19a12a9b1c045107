// The `auto` quality: picks a tier and a render scale that hold the frame rate.
#ifndef TR_RENDER_GOVERNOR_H
#define TR_RENDER_GOVERNOR_H

#include "render/quality.h"

#include <stdbool.h>

enum { TR_GOVERNOR_STEPS = 6 };

typedef struct tr_governor {
    tr_quality quality; // what to draw the next frame with
    float render_scale;
    bool hard_edges;

    bool software;
    int step;
    int frames, slow_frames, fast_frames; // in the sample being taken
    float sampled;                        // its length, in seconds
    float calm;                           // how long frames have been fast
    float patience[TR_GOVERNOR_STEPS];    // how much calm it takes to try each step
} tr_governor;

tr_governor tr_governor_start(bool software_renderer);
// Takes the time from one frame to the next, with any wait for the screen.
void tr_governor_observe(tr_governor *governor, float seconds);

#endif
