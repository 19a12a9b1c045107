#include "app/speaker.h"

void tr_speaker_open(tr_speaker *speaker) {
    speaker->player = tr_sound_player_create();
    speaker->device = tr_audio_open(tr_sound_player_mixer(speaker->player));
}

void tr_speaker_close(tr_speaker *speaker) {
    tr_audio_close(speaker->device);
    tr_sound_player_destroy(speaker->player);
    *speaker = (tr_speaker){0};
}

void tr_speaker_listen(tr_speaker *speaker, tr_seat *seat) {
    if (!speaker->player) return;
    const tr_director *director = seat->director;
    const tr_settings *settings = &director->profile->settings;
    const tr_picture picture = tr_seat_picture(seat, 1);
    tr_sound_player_set_bank(speaker->player, director->art.sounds);
    tr_sound_player_set_volumes(speaker->player,
                                (tr_volumes){settings->volume, settings->music, settings->effects});
    tr_sound_player_hear(speaker->player, tr_director_shown(director)->world, &picture.view);
    if (seat->sound) tr_sound_player_play(speaker->player, seat->sound);
    seat->sound = NULL;
}
