// The entries of a sounds.yaml.
#ifndef TR_AUDIO_SHEET_H
#define TR_AUDIO_SHEET_H

#include "audio/draft.h"

#include <troupe/record.h>

enum { TR_MAX_TRACKS = 16 };

typedef struct tr_track_entry {
    const char *instrument, *notes;
    float volume, pan;
    int transpose;
} tr_track_entry;

// It has just one of `layers`, `tracks` and `file`.
typedef struct tr_sound_entry {
    const tr_layer *layers;
    const tr_track_entry *tracks;
    size_t layer_count, track_count;
    const char *file;
    float tempo, swing;
    int steps;
    float volume, reverb, vary;
} tr_sound_entry;

extern const tr_record tr_sound_entry_record;
extern const tr_field tr_instrument_field; // fills a tr_instrument

#endif
