// Plays what a seat hears.
#ifndef TR_APP_SPEAKER_H
#define TR_APP_SPEAKER_H

#include "app/seat.h"
#include "audio/player.h"
#include "platform/audio.h"

// All zeros is closed, and silent.
typedef struct tr_speaker {
    tr_sound_player *player;
    tr_audio *device; // NULL if there is none
} tr_speaker;

void tr_speaker_open(tr_speaker *speaker);
void tr_speaker_close(tr_speaker *speaker);
void tr_speaker_listen(tr_speaker *speaker, tr_seat *seat); // after each tick

#endif
