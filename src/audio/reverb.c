// All-pass stages smear the input, and then four delay lines feed one another through a
// Householder matrix, losing a little level and treble each time round.
#include "audio/reverb.h"

#define DIFFUSION 0.62f
#define FEEDBACK 0.78f
#define BRIGHTNESS 0.45f
#define NOT_QUITE_SILENT 1e-18f // keeps a dying tail clear of subnormal floats, which are slow

// In frames. Primes, so that echoes seldom coincide.
static const uint32_t diffuser_delays[TR_REVERB_DIFFUSERS] = {173, 389, 641};
static const uint32_t line_delays[TR_REVERB_LINES] = {1559, 1987, 2423, 2971};

static uint32_t ago(const tr_reverb *room, uint32_t frames) {
    return (room->clock - frames) % TR_REVERB_SPAN;
}

static float diffuse(tr_reverb *room, float sample) {
    for (int i = 0; i < TR_REVERB_DIFFUSERS; i++) {
        const float delayed = room->diffusers[i][ago(room, diffuser_delays[i])];
        const float stored = room->diffusers[i][ago(room, 0)] = sample + DIFFUSION * delayed;
        sample = delayed - DIFFUSION * stored;
    }
    return sample;
}

void tr_reverb_render(tr_reverb *room, const float input[static TR_BLOCK], tr_block *block) {
    float *const echoes = room->dulled;
    for (int frame = 0; frame < TR_BLOCK; frame++, room->clock++) {
        const float fresh = diffuse(room, input[frame] + NOT_QUITE_SILENT);
        float sum = 0;
        for (int i = 0; i < TR_REVERB_LINES; i++) {
            echoes[i] = tr_lerp(echoes[i], room->lines[i][ago(room, line_delays[i])], BRIGHTNESS);
            sum += echoes[i];
        }
        for (int i = 0; i < TR_REVERB_LINES; i++)
            room->lines[i][ago(room, 0)] = fresh + FEEDBACK * (echoes[i] - sum / 2);
        block->frames[frame].left += (echoes[0] - echoes[2]) / 2;
        block->frames[frame].right += (echoes[1] - echoes[3]) / 2;
    }
}
