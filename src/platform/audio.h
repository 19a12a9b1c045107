// The audio device, and WAV files.
#ifndef TR_PLATFORM_AUDIO_H
#define TR_PLATFORM_AUDIO_H

#include "audio/mixer.h"

typedef struct tr_audio tr_audio;

// Renders the mixer on a thread of its own until it is closed. With no device it returns NULL and
// prints nothing; the mixer can still be given orders.
tr_audio *tr_audio_open(tr_mixer *mixer);
void tr_audio_close(tr_audio *audio); // NULL is harmless

tr_wav_fn tr_read_wav;

#endif
