// The pages of an Ogg file, as RFC 3533 lays them out.
#ifndef TR_AUDIO_OGG_H
#define TR_AUDIO_OGG_H

#include <troupe/api.h>

// Whether every page up to the end of the stream is there, and matches its checksum. stb_vorbis
// checks neither, and can crash on a damaged file.
bool tr_ogg_is_whole(const uint8_t *bytes, size_t size);

#endif
