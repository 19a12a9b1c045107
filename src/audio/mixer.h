// Sums voices into stereo. One thread gives orders and another may render; neither waits for the
// other, and rendering neither allocates nor frees.
#ifndef TR_AUDIO_MIXER_H
#define TR_AUDIO_MIXER_H

#include "audio/bank.h"
#include "audio/cues.h"

enum { TR_MAX_EFFECTS = 32 }; // one more, and the oldest fades out in 5 ms

typedef struct tr_mixer tr_mixer;

// An effect plays once. On another bus, a patch loops, and what was there fades out in a second.
typedef struct tr_order {
    tr_bus bus;
    const tr_patch *patch; // NULL only stops a loop
    float speed, volume, pan;
} tr_order;

tr_mixer *tr_mixer_create(void);
void tr_mixer_destroy(tr_mixer *mixer); // once nothing renders it

// Returns false if 128 orders are already waiting to be rendered.
bool tr_mixer_order(tr_mixer *mixer, tr_order order);
void tr_mixer_set_gain(tr_mixer *mixer, tr_bus bus, float gain); // each starts at 1
// At TR_AUDIO_RATE.
void tr_mixer_render(tr_mixer *mixer, tr_stereo *frames, size_t count);

#endif
