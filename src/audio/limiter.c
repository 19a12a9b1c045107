#include "audio/limiter.h"

#define RECOVERY (2 * TR_BLOCK_SECONDS) // 17 dB a second

static float peak_of(const tr_block *block) {
    float peak = 0;
    for (int i = 0; i < TR_BLOCK; i++)
        peak = tr_max(peak, tr_max(fabsf(block->frames[i].left), fabsf(block->frames[i].right)));
    return peak;
}

// The gain at each end of a block suits the blocks on both sides, so all between suits it too.
void tr_limit(tr_limiter *limiter, tr_block *block) {
    const tr_block next = *block;
    const float next_peak = peak_of(&next), peak = tr_max(next_peak, limiter->held_peak);
    const float from = TR_CEILING / tr_max(limiter->loudness, TR_CEILING);
    limiter->loudness = tr_max(tr_max(peak, TR_CEILING), limiter->loudness * (1 - RECOVERY));
    const float to = TR_CEILING / limiter->loudness;
    for (int i = 0; i < TR_BLOCK; i++) {
        const float gain = tr_lerp(from, to, (float)i / TR_BLOCK);
        const tr_stereo frame = limiter->held.frames[i];
        block->frames[i] = (tr_stereo){frame.left * gain, frame.right * gain};
    }
    limiter->held = next;
    limiter->held_peak = next_peak;
}
