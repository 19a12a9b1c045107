#include "platform/audio.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

enum { BUFFER_FRAMES = 512 }; // 11 ms

struct tr_audio {
    SDL_AudioDeviceID device;
};

static void fill(void *mixer, Uint8 *bytes, int size) {
    tr_mixer_render(mixer, (tr_stereo *)bytes, (size_t)size / sizeof(tr_stereo));
}

static SDL_AudioDeviceID open_device(tr_mixer *mixer) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
    const SDL_AudioSpec wanted = {.freq = TR_AUDIO_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = mixer};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!device) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

// ALSA and the sound servers' libraries each complain on standard error as SDL tries them.
static SDL_AudioDeviceID open_device_quietly(tr_mixer *mixer) {
    const int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (kept >= 0) dup2(nowhere, STDERR_FILENO);
    const SDL_AudioDeviceID device = open_device(mixer);
    dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
    return device;
}

tr_audio *tr_audio_open(tr_mixer *mixer) {
    const SDL_AudioDeviceID device = open_device_quietly(mixer);
    if (!device) return NULL;
    tr_audio *audio = TR_NEW(tr_audio);
    audio->device = device;
    SDL_PauseAudioDevice(device, false);
    return audio;
}

void tr_audio_close(tr_audio *audio) {
    if (!audio) return;
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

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
