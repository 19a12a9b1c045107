// One small room, which all voices share.
#ifndef TR_AUDIO_REVERB_H
#define TR_AUDIO_REVERB_H

#include "audio/score.h"

enum { TR_REVERB_LINES = 4, TR_REVERB_DIFFUSERS = 3, TR_REVERB_SPAN = 4096 };

// All zeros is silent.
typedef struct tr_reverb {
    float diffusers[TR_REVERB_DIFFUSERS][TR_REVERB_SPAN];
    float lines[TR_REVERB_LINES][TR_REVERB_SPAN];
    float dulled[TR_REVERB_LINES];
    uint32_t clock;
} tr_reverb;

// Adds the room's answer to `block`.
void tr_reverb_render(tr_reverb *room, const float input[static TR_BLOCK], tr_block *block);

#endif
