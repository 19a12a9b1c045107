// Turns the mix down just before it would clip, and slowly back up.
#ifndef TR_AUDIO_LIMITER_H
#define TR_AUDIO_LIMITER_H

#include "audio/score.h"

#define TR_CEILING 0.9f

// All zeros is at rest.
typedef struct tr_limiter {
    tr_block held;
    float held_peak;
    float loudness; // the level that is being brought down to the ceiling
} tr_limiter;

// Swaps the block for the one before it, with no sample beyond the ceiling.
void tr_limit(tr_limiter *limiter, tr_block *block);

#endif
