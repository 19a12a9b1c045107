// Turns the time between frames into whole ticks, and the moment between two of them to draw.
#ifndef TR_APP_PACER_H
#define TR_APP_PACER_H

#include <troupe/clock.h>

// All zeros is a pacer at the start of a tick.
typedef struct tr_pacer {
    float moment;
} tr_pacer;

// Returns how many ticks to run. A stall counts as one tick, so the game never races to catch up.
static inline int tr_pacer_advance(tr_pacer *pacer, double seconds) {
    const double longest_frame = 0.25;
    const double owed =
        pacer->moment + (seconds > longest_frame ? 1 : seconds * TR_TICKS_PER_SECOND);
    const int ticks = (int)owed;
    pacer->moment = (float)(owed - ticks);
    return ticks;
}

#endif
