#include "platform/audio.h"

#include "platform/browser/page.h"

#include <emscripten.h>

enum { BLOCK_FRAMES = 1024 }; // as in web/sound.js

struct tr_audio {
    tr_mixer *mixer;
    tr_stereo block[BLOCK_FRAMES];
};

EMSCRIPTEN_KEEPALIVE const tr_stereo *tr_page_mix(tr_audio *audio) {
    tr_mixer_render(audio->mixer, audio->block, BLOCK_FRAMES);
    return audio->block;
}

tr_audio *tr_audio_open(tr_mixer *mixer) {
    tr_audio *audio = TR_NEW(tr_audio);
    audio->mixer = mixer;
    tr_page_play_sound(audio, TR_AUDIO_RATE);
    return audio;
}

void tr_audio_close(tr_audio *audio) {
    if (audio) tr_page_play_sound(NULL, TR_AUDIO_RATE);
    free(audio);
}
