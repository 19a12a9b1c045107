// A score in the making.
#ifndef TR_AUDIO_DRAFT_H
#define TR_AUDIO_DRAFT_H

#include "audio/score.h"
#include "core/arena.h"
#include "core/memory.h"

#include <troupe/error.h>
#include <troupe/random.h>

enum { TR_MAX_TONES = 100000 }; // in one file
#define TR_CONCERT_A 440.0f

typedef struct tr_instrument {
    const tr_layer *layers;
    size_t layer_count;
} tr_instrument;

typedef struct tr_note {
    float start;
    float seconds; // 0 holds each layer for its attack and decay
    float hertz, volume, pan;
} tr_note;

// All zeros is empty. One serves for all of a file's sounds; release it with free(tones.items).
typedef struct tr_draft {
    TR_ARRAY(tr_synth_tone) tones;
    float end;      // of the last of them
    uint32_t total; // with those of the scores finished
    tr_random random;
} tr_draft;

// Adds a tone for each repeat of each layer.
bool tr_draft_add(tr_draft *draft, const tr_instrument *instrument, tr_note note, tr_error *error);
// Moves the tones to a score of that length, which belongs to `storage`.
tr_score tr_draft_finish(tr_draft *draft, float seconds, tr_arena *storage);

#endif
