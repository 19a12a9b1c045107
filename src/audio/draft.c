#include "audio/draft.h"

static uint32_t blocks_in(float seconds) { return (uint32_t)lroundf(seconds / TR_BLOCK_SECONDS); }

// A layer with no sustain is struck, and rings out whatever the length of the note.
static float length_of(const tr_layer *layer, const tr_note *note) {
    const float struck = layer->attack + layer->decay;
    if (layer->sustain == 0) return struck;
    return (note->seconds > 0 ? note->seconds : struck) + layer->release;
}

static void add_repeat(tr_draft *draft, const tr_layer *layer, const tr_note *note, float repeat) {
    const float late = layer->scatter > 0 ? tr_random_float(&draft->random, 0, 1) : 0;
    const float detune = layer->scatter * tr_random_float(&draft->random, -1, 1);
    const float start = note->start + layer->delay + layer->every * (repeat + late);
    const float hertz = (layer->pitch > 0 ? layer->pitch : note->hertz) * layer->ratio;
    const tr_synth_tone tone = {
        .layer = layer,
        .start = blocks_in(start),
        .seconds = length_of(layer, note),
        .hertz = hertz * tr_semitones(layer->step * repeat + detune),
        .gain = tr_panned(note->volume * layer->volume * powf(1 - layer->fade, repeat), note->pan),
    };
    TR_PUSH(draft->tones, tone);
    draft->end = tr_max(draft->end, start + tone.seconds);
}

bool tr_draft_add(tr_draft *draft, const tr_instrument *instrument, tr_note note, tr_error *error) {
    for (size_t i = 0; i < instrument->layer_count; i++) {
        const tr_layer *layer = &instrument->layers[i];
        draft->total += (uint32_t)layer->count;
        if (draft->total > TR_MAX_TONES)
            return tr_fail(error, "the file has more than %d tones; use fewer notes or layers",
                           TR_MAX_TONES);
        for (int repeat = 0; repeat < layer->count; repeat++)
            add_repeat(draft, layer, &note, (float)repeat);
    }
    return true;
}

static int by_start(const void *a, const void *b) {
    const uint32_t first = ((const tr_synth_tone *)a)->start,
                   second = ((const tr_synth_tone *)b)->start;
    return (first > second) - (first < second);
}

tr_score tr_draft_finish(tr_draft *draft, float seconds, tr_arena *storage) {
    const uint32_t count = draft->tones.count;
    tr_score score = {.count = count, .length = blocks_in(seconds)};
    if (count > 0) {
        qsort(draft->tones.items, count, sizeof(tr_synth_tone), by_start);
        score.tones = tr_arena_copy(storage, draft->tones.items, count, sizeof(tr_synth_tone));
    }
    *draft = (tr_draft){.tones = draft->tones, .total = draft->total};
    draft->tones.count = 0;
    return score;
}
