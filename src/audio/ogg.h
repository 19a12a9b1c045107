// Decodes Ogg Vorbis, through libvorbis. Of a chain of streams, it takes the first.
#ifndef TR_AUDIO_OGG_H
#define TR_AUDIO_OGG_H

#include "audio/clip.h"

typedef struct tr_ogg tr_ogg;

// The bytes must outlive it. Returns NULL on failure, and the error is a cause alone.
tr_ogg *tr_ogg_open(char *bytes, size_t size, tr_clip_format *format, tr_error *error);
void tr_ogg_close(tr_ogg *ogg); // NULL is harmless
// Writes the next frames, as stereo, and leaves alone any that the stream fails to give. It must
// have no more than TR_MAX_CLIP_CHANNELS.
void tr_ogg_read(tr_ogg *ogg, int16_t *samples, uint32_t frames);

#endif
