// Turns a world's cues into sound. There is one for each window.
#ifndef TR_AUDIO_PLAYER_H
#define TR_AUDIO_PLAYER_H

#include "audio/mixer.h"

#include <troupe/camera.h>

typedef struct tr_sound_player tr_sound_player;

// Each is from 0 to 100, and starts at 100. Ambience counts as an effect.
typedef struct tr_volumes {
    int master, music, effects;
} tr_volumes;

tr_sound_player *tr_sound_player_create(void);
void tr_sound_player_destroy(tr_sound_player *player); // close its device first; NULL is harmless
// What the device renders: tr_audio_open(tr_sound_player_mixer(player)).
tr_mixer *tr_sound_player_mixer(tr_sound_player *player);

// The last bank's effects play to their end. With a NULL bank, all is silent and nothing is
// reported. Both of these are cheap enough to call every tick.
void tr_sound_player_set_bank(tr_sound_player *player, tr_bank *bank);
void tr_sound_player_set_volumes(tr_sound_player *player, tr_volumes volumes);

// Call this after each tick, paused or not, for the world that is shown. It takes the world's
// cues, and follows its music and ambience.
void tr_sound_player_hear(tr_sound_player *player, tr_world *world, const tr_view *view);
// Plays an effect from the middle, as for the interface.
void tr_sound_player_play(tr_sound_player *player, const char *name);

#endif
