// Turns a sound's tracks into tones.
#ifndef TR_AUDIO_TUNE_H
#define TR_AUDIO_TUNE_H

#include "asset/record/yaml.h"
#include "audio/sheet.h"

typedef struct tr_tune {
    const tr_sound_entry *sound;
    const tr_yaml *tracks; // as they were written, for their lines
    const tr_instrument *instruments[TR_MAX_TRACKS];
} tr_tune;

// Shorter tracks repeat to fill the longest, whose length goes to `seconds`.
bool tr_tune_write(const tr_tune *tune, tr_source source, tr_draft *draft, float *seconds);

#endif
