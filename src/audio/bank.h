// The sounds of a game, by name. Loading checks everything, but makes no samples.
#ifndef TR_AUDIO_BANK_H
#define TR_AUDIO_BANK_H

#include "audio/clip.h"
#include "core/names.h"

#include <troupe/sound.h>

// `read_wav` is tr_read_wav, from platform/audio.h.
tr_bank *tr_bank_create(tr_wav_fn *read_wav);
// Safe at any time, and with NULL: a player keeps a bank for as long as it needs it.
void tr_bank_release(tr_bank *bank);

// Each adds a sounds.yaml, whose names replace earlier ones, or changes nothing and fails. The bank
// needs neither the content nor the text afterward.
bool tr_bank_load(tr_bank *bank, tr_content *content, const char *name, tr_error *error);
bool tr_bank_add(tr_bank *bank, const char *name, const char *yaml, tr_error *error);

const tr_names *tr_bank_names(const tr_bank *bank); // of its sounds, in lower case

// The rest is for the player and the mixer.

typedef struct tr_patch {
    tr_score score;
    tr_clip *clip; // if there is one, it plays instead
    float volume, reverb;
    float vary;           // semitones each way, from one play to the next
    _Atomic int *playing; // counts its bank's voices
} tr_patch;

tr_bank *tr_bank_retain(tr_bank *bank);
bool tr_bank_is_playing(const tr_bank *bank);
const tr_patch *tr_bank_find(const tr_bank *bank, const char *name); // in any letter case, or NULL
// Decodes the start of each file, and a little more of those that have been played.
void tr_bank_decode(tr_bank *bank);

#endif
