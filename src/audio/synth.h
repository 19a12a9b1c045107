// Plays a score a block at a time, as it is heard, so nothing is rendered ahead or stored.
#ifndef TR_AUDIO_SYNTH_H
#define TR_AUDIO_SYNTH_H

#include "audio/score.h"

enum { TR_MAX_OSCILLATORS = 48 }; // while all are busy, new tones are left out

typedef struct tr_oscillator {
    const tr_synth_tone *tone;
    uint32_t noise;
    float age, phase, level;
    float band, low; // the filter's memory
} tr_oscillator;

// Set the first four members, and leave the rest as zeros.
typedef struct tr_synth {
    const tr_score *score;
    float speed; // scales pitch and time together
    bool loops;
    uint32_t seed; // of the noise

    double clock; // in blocks of the score
    bool looped;
    uint32_t next;    // tone to start
    uint32_t overrun; // the same for the last time round, whose delayed tones fall in this one
    uint32_t count;
    tr_oscillator oscillators[TR_MAX_OSCILLATORS];
} tr_synth;

// Adds the next block to `block`. Returns whether there is more to come.
bool tr_synth_render(tr_synth *synth, tr_block *block);

#endif
