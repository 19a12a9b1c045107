#include "audio/synth.h"

#define DECAY_FLOOR 0.001f  // a decay covers 60 dB
#define HIGHEST_STEP 0.45f  // in cycles a frame: just short of where a tone would fold back
#define AUDIBLE_STEP 0.375f // from here up to there, it fades out

static float envelope(const tr_synth_tone *tone, float age) {
    const tr_layer *layer = tone->layer;
    const float decayed = tr_clamp((age - layer->attack) / layer->decay, 0, 1);
    const float struck = (powf(DECAY_FLOOR, decayed) - DECAY_FLOOR) / (1 - DECAY_FLOOR);
    const float left = layer->sustain > 0 ? (tone->seconds - age) / layer->release : 1;
    return tr_smoothstep(0, layer->attack, age) * tr_lerp(layer->sustain, 1, struck) *
           tr_smoothstep(0, 1, left);
}

static float wrapped(float phase) { return phase - (float)(int)phase; }

// From -1 to 1, in step with the sine of the phase.
static float zigzag(float phase) { return 1 - 4 * fabsf(wrapped(phase + 0.25f) - 0.5f); }

static float sine(float phase) {
    const float x = zigzag(phase), squared = x * x;
    return x * (1.570791f + squared * (-0.645892f + squared * (0.079434f - squared * 0.004333f)));
}

// A jump or a corner at phase 0 has harmonics too high to sample, which would fold back as a harsh
// whine. These two round it off over the frame on each side (polyBLEP and polyBLAMP).
static float nearness(float phase, float step) {
    return tr_max(0, 1 - tr_min(phase, 1 - phase) / step);
}

static float rounded_jump(float phase, float step) {
    const float near = nearness(phase, step);
    return phase < 0.5f ? near * near : -near * near;
}

static float rounded_corner(float phase, float step) {
    const float near = nearness(phase, step);
    return near * near * near * step * (4.0f / 3);
}

static float saw(float phase, float step) { return 2 * phase - 1 + rounded_jump(phase, step); }

static float triangle(float phase, float step) {
    return zigzag(phase) + rounded_corner(wrapped(phase + 0.25f), step) -
           rounded_corner(wrapped(phase + 0.75f), step);
}

static uint32_t next_bits(uint32_t *state) { return *state = *state * 1664525 + 1013904223; }

static float square(float phase, float step) {
    return saw(wrapped(phase + 0.5f), step) - saw(phase, step);
}

// No sample's phase depends on the last one's, so that the loops vectorise.
static void oscillate(tr_oscillator *self, float step, float samples[static TR_BLOCK]) {
    const float start = self->phase;
    self->phase = wrapped(start + TR_BLOCK * step);
    for (int i = 0; i < TR_BLOCK; i++) samples[i] = wrapped(start + (float)i * step);
    float *const end = samples + TR_BLOCK;
    switch (self->tone->layer->wave) {
    case TR_SINE:
        for (float *at = samples; at < end; at++) *at = sine(*at);
        break;
    case TR_TRIANGLE:
        for (float *at = samples; at < end; at++) *at = triangle(*at, step);
        break;
    case TR_SQUARE:
        for (float *at = samples; at < end; at++) *at = square(*at, step);
        break;
    case TR_SAW:
        for (float *at = samples; at < end; at++) *at = saw(*at, step);
        break;
    case TR_NOISE:
        for (float *at = samples; at < end; at++)
            *at = (float)next_bits(&self->noise) * 0x1p-31f - 1;
        break;
    }
}

// A two-pole state-variable filter, in the trapezoidal form that stays stable as it sweeps.
static void filter(tr_oscillator *self, float hertz, float samples[static TR_BLOCK]) {
    const tr_layer *layer = self->tone->layer;
    const float rate = tanf((float)TR_PI * tr_min(hertz / TR_AUDIO_RATE, HIGHEST_STEP));
    const float damping = 1 / layer->resonance, scale = 1 / (1 + rate * (rate + damping));
    float band_memory = self->band, low_memory = self->low;
    for (int i = 0; i < TR_BLOCK; i++) {
        const float high = (samples[i] - (rate + damping) * band_memory - low_memory) * scale;
        const float band = band_memory + rate * high, low = low_memory + rate * band;
        band_memory = band + rate * high;
        low_memory = low + rate * band;
        samples[i] = layer->filter == TR_LOW_PASS    ? low
                     : layer->filter == TR_BAND_PASS ? band * damping
                                                     : high;
    }
    self->band = band_memory;
    self->low = low_memory;
}

// Returns whether the tone goes on.
static bool sound(tr_oscillator *self, float speed, tr_block *block) {
    const tr_synth_tone *tone = self->tone;
    const tr_layer *layer = tone->layer;
    const float glided = tr_min(1, self->age / (layer->glide > 0 ? layer->glide : tone->seconds));
    const float waver =
        layer->vibrato.y > 0 ? layer->vibrato.y * tr_sin(360 * layer->vibrato.x * self->age) : 0;
    const float hertz = tone->hertz * speed * tr_semitones(layer->slide * glided + waver);
    const float step = tr_min(hertz / TR_AUDIO_RATE, HIGHEST_STEP);
    float samples[TR_BLOCK];
    oscillate(self, step, samples);
    if (layer->filter)
        filter(self, layer->cutoff * speed * tr_semitones(layer->sweep * glided), samples);

    self->age += TR_BLOCK_SECONDS * speed;
    const float level =
        envelope(tone, self->age) * (1 - tr_smoothstep(AUDIBLE_STEP, HIGHEST_STEP, step));
    const float before = self->level;
    const tr_stereo gain = tone->gain;
    for (int i = 0; i < TR_BLOCK; i++) {
        const float sample = samples[i] * tr_lerp(before, level, (float)i / TR_BLOCK);
        block->frames[i].left += sample * gain.left;
        block->frames[i].right += sample * gain.right;
    }
    self->level = level;
    return self->age < tone->seconds;
}

// Starts those that are due by `clock`, from the tone at `next` on.
static void start_tones(tr_synth *synth, uint32_t *next, double clock) {
    const tr_score *score = synth->score;
    while (*next < score->count && score->tones[*next].start <= clock) {
        const tr_synth_tone *tone = &score->tones[(*next)++];
        const uint32_t bits = next_bits(&synth->seed);
        if (synth->count < TR_MAX_OSCILLATORS)
            synth->oscillators[synth->count++] = (tr_oscillator){tone, .noise = bits ^ bits >> 15};
    }
}

static void keep_time(tr_synth *synth) {
    const uint32_t length = synth->score->length;
    if (synth->loops && synth->clock >= length) {
        synth->clock -= length;
        synth->overrun = synth->next;
        synth->next = 0;
        synth->looped = true;
    }
    if (synth->looped) start_tones(synth, &synth->overrun, synth->clock + length);
    start_tones(synth, &synth->next, synth->clock);
    synth->clock += synth->speed;
}

bool tr_synth_render(tr_synth *synth, tr_block *block) {
    keep_time(synth);
    for (uint32_t i = synth->count; i-- > 0;)
        if (!sound(&synth->oscillators[i], synth->speed, block))
            synth->oscillators[i] = synth->oscillators[--synth->count];
    return synth->loops || synth->count > 0 || synth->next < synth->score->count;
}
