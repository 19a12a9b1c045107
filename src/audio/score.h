// What the synthesiser plays. Effects and tunes alike come down to one list of timed tones.
#ifndef TR_AUDIO_SCORE_H
#define TR_AUDIO_SCORE_H

#include <troupe/math.h>

enum {
    TR_AUDIO_RATE = 48000, // frames a second
    TR_BLOCK = 32,         // frames, between which envelopes, sweeps and gains are worked out
};
#define TR_BLOCK_SECONDS ((float)TR_BLOCK / TR_AUDIO_RATE)

typedef struct tr_stereo {
    float left, right;
} tr_stereo;

typedef struct tr_block {
    tr_stereo frames[TR_BLOCK];
} tr_block;

typedef enum tr_wave { TR_SINE, TR_TRIANGLE, TR_SQUARE, TR_SAW, TR_NOISE } tr_wave;
typedef enum tr_tone_filter {
    TR_UNFILTERED,
    TR_LOW_PASS,
    TR_BAND_PASS,
    TR_HIGH_PASS
} tr_tone_filter;

// One oscillator, with its filter and envelope. The fields in audio/sheet.c give the units.
typedef struct tr_layer {
    tr_wave wave;
    float volume, pitch, ratio, slide, glide;
    tr_vec2 vibrato;
    float attack, decay, sustain, release;
    tr_tone_filter filter;
    float cutoff, sweep, resonance;
    float delay, every, step, fade, scatter;
    int count;
} tr_layer;

typedef struct tr_synth_tone {
    const tr_layer *layer;
    uint32_t start; // in blocks
    float seconds;  // to the end of its release
    float hertz;
    tr_stereo gain;
} tr_synth_tone;

typedef struct tr_score {
    const tr_synth_tone *tones; // by start
    uint32_t count;
    uint32_t length; // in blocks. A loop starts again here, while its last tones ring on
} tr_score;

static inline float tr_semitones(float count) { return exp2f(count / 12); }

// From -1 at the left to 1 at the right, with constant power. The middle leaves a level as it is.
static inline tr_stereo tr_panned(float gain, float pan) {
    return (tr_stereo){gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)};
}

#endif
