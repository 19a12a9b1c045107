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
