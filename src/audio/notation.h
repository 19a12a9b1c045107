// Tracks of notes, written as docs/sound.md describes: "C4 - E4+G4 . | x x! F#4? -".
#ifndef TR_AUDIO_NOTATION_H
#define TR_AUDIO_NOTATION_H

#include "audio/draft.h"

enum { TR_MAX_STEPS = 4096, TR_MAX_CHORD = 6 };

// A note or a chord.
typedef struct tr_chord {
    uint32_t step, steps;
    float volume;
    uint32_t key_count;
    int keys[TR_MAX_CHORD]; // semitones above A4
} tr_chord;

// All zeros is empty; release it with free(chords.items).
typedef struct tr_part {
    TR_ARRAY(tr_chord) chords;
    uint32_t steps;
} tr_part;

// The error names a bar, but no file.
bool tr_part_parse(const char *text, tr_part *part, tr_error *error);

#endif
