// A sound from a WAV or Ogg Vorbis file.
#ifndef TR_AUDIO_CLIP_H
#define TR_AUDIO_CLIP_H

#include "asset/content.h"
#include "audio/score.h"

#include <stdatomic.h>

enum { TR_MIN_CLIP_RATE = 8000, TR_MAX_CLIP_RATE = 192000, TR_MAX_CLIP_CHANNELS = 6 };

typedef struct tr_clip_format {
    uint32_t rate, channels, frames;
} tr_clip_format;

// Checks a WAV file and gives its format. Unless `samples` is NULL, also writes all of its frames
// there, as stereo. The error is a cause alone.
typedef bool tr_wav_fn(const void *bytes, size_t size, tr_clip_format *format, int16_t *samples,
                       tr_error *error);

typedef struct tr_clip {
    tr_clip_format format;
    int16_t *samples;         // stereo
    _Atomic uint32_t decoded; // frames. The audio thread reads no others
    bool wanted;              // it has been played
    // Until all is decoded:
    char *bytes;
    size_t size;
    tr_wav_fn *read_wav;
    struct tr_ogg *ogg;
} tr_clip;

// Reads and checks a file of the content folder, but makes no samples. Close it even if this fails.
bool tr_clip_open(tr_clip *clip, const tr_content *content, const char *name, tr_wav_fn *read_wav,
                  tr_error *error);
void tr_clip_close(tr_clip *clip);
// Decodes all of a WAV file, or the next half second of an Ogg file.
void tr_clip_decode(tr_clip *clip);

// Set the first three members, and leave the position at 0.
typedef struct tr_playhead {
    const tr_clip *clip;
    float speed;
    bool loops;
    double position; // in the clip's frames
} tr_playhead;

// Adds the next block to `block`. Returns whether there is more to come.
bool tr_playhead_render(tr_playhead *head, tr_block *block);

#endif
