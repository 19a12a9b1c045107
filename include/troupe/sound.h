// Sound effects, music and ambience, by their names in a game's sounds.yaml. These calls only leave
// cues in the world, so they change neither its hash nor its random numbers. A name that no file
// defines is silent, and is reported once on standard error.
#ifndef TROUPE_SOUND_H
#define TROUPE_SOUND_H

#include <troupe/world.h>

TR_API_BEGIN

typedef struct tr_bank tr_bank; // the sounds that a game has loaded

typedef struct tr_sound_def {
    tr_vec3 position; // it is heard from where this is on the screen; by default, the middle
    float pitch;      // 2 is an octave up, and twice as fast. From 0.25 to 4; default 1
    float volume;     // up to 4; default 1
} tr_sound_def;

// Plays an effect once. `def` may be NULL. Of more than 32 in one tick, the first are dropped.
void tr_sound(tr_world *world, const char *name, const tr_sound_def *def);

// Each sets what loops while this world is shown, fading from what went before. NULL is silence.
// Naming what already plays changes nothing.
void tr_music(tr_world *world, const char *name);
void tr_ambience(tr_world *world, const char *name);

TR_API_END
#endif
