#include "platform/audio.h"

#include <SDL.h>

static bool convert(const SDL_AudioSpec *spec, const Uint8 *data, Uint32 size, int16_t *samples,
                    uint32_t frames) {
    SDL_AudioStream *stream =
        SDL_NewAudioStream(spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 2, spec->freq);
    const bool converted =
        stream && SDL_AudioStreamPut(stream, data, (int)size) == 0 &&
        SDL_AudioStreamGet(stream, samples, (int)(frames * sizeof *samples * 2)) >= 0;
    SDL_FreeAudioStream(stream);
    return converted;
}

bool tr_read_wav(const void *bytes, size_t size, tr_clip_format *format, int16_t *samples,
                 tr_error *error) {
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    SDL_AudioSpec spec;
    Uint8 *data = NULL;
    Uint32 data_size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), true, &spec, &data, &data_size))
        return tr_fail(error, "%s", SDL_GetError());
    const uint32_t frame_size = SDL_AUDIO_BITSIZE(spec.format) / 8U * spec.channels;
    *format = (tr_clip_format){(uint32_t)spec.freq, spec.channels, data_size / frame_size};
    const bool read = !samples || convert(&spec, data, data_size, samples, format->frames);
    SDL_FreeWAV(data);
    return read || tr_fail(error, "%s", SDL_GetError());
}
