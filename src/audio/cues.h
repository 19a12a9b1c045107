// What a world has asked to be heard, until a player takes it.
#ifndef TR_AUDIO_CUES_H
#define TR_AUDIO_CUES_H

#include <troupe/sound.h>

enum { TR_MAX_CUES = 32, TR_MAX_SOUND_NAME = 47 };

// A name that is too long is cut one byte past the limit, so that it matches none.
typedef struct tr_sound_name {
    char text[TR_MAX_SOUND_NAME + 2];
} tr_sound_name;

typedef struct tr_cue {
    tr_sound_name name;
    tr_sound_def def;
} tr_cue;

typedef enum tr_bus { TR_MUSIC, TR_AMBIENCE, TR_EFFECTS, TR_BUS_COUNT } tr_bus;

// Takes the oldest cue, or returns false.
bool tr_cue_take(tr_world *world, tr_cue *cue);
// The name of the world's music or ambience, or "".
const char *tr_cue_loop(const tr_world *world, tr_bus bus);

#endif
