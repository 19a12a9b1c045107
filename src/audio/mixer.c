#include "audio/mixer.h"

#include "audio/limiter.h"
#include "audio/reverb.h"
#include "audio/synth.h"

enum { MAX_ORDERS = 128, MAX_VOICES = TR_MAX_EFFECTS + 16 }; // with loops, and those fading out

// How far a level moves in a block.
#define QUICK_FADE (TR_BLOCK_SECONDS / 0.005f)
#define CROSS_FADE (TR_BLOCK_SECONDS / 1.0f)
#define GAIN_CHANGE (TR_BLOCK_SECONDS / 0.05f)

typedef struct voice {
    tr_order order; // has no patch while the voice is free
    uint64_t serial;
    float presence, fade; // from 0 to 1, and its change in a block, which is negative once stopped
    float gain;           // at the end of the last block
    union {
        tr_synth synth;
        tr_playhead playhead;
    };
} voice;

struct tr_mixer {
    tr_order orders[MAX_ORDERS];
    _Atomic uint32_t ordered, obeyed;
    _Atomic float wanted_gains[TR_BUS_COUNT];

    // The rest belongs to the thread that renders.
    float gains[TR_BUS_COUNT];
    voice voices[MAX_VOICES];
    uint32_t voice_count;
    uint64_t started;
    tr_reverb room;
    tr_limiter limiter;
    tr_block block;
    size_t unread; // frames at the end of that block
};

tr_mixer *tr_mixer_create(void) {
    tr_mixer *mixer = TR_NEW(tr_mixer);
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) mixer->wanted_gains[bus] = 1;
    return mixer;
}

// After this the patch may be freed at any moment.
static void let_go(const tr_patch *patch) {
    if (patch) --*patch->playing;
}

void tr_mixer_destroy(tr_mixer *mixer) {
    for (voice *each = mixer->voices; each < mixer->voices + MAX_VOICES; each++)
        let_go(each->order.patch);
    for (uint32_t i = mixer->obeyed; i != mixer->ordered; i++)
        let_go(mixer->orders[i % MAX_ORDERS].patch);
    free(mixer);
}

bool tr_mixer_order(tr_mixer *mixer, tr_order order) {
    if (mixer->ordered - mixer->obeyed == MAX_ORDERS) return false;
    if (order.patch) ++*order.patch->playing;
    mixer->orders[mixer->ordered % MAX_ORDERS] = order;
    mixer->ordered++;
    return true;
}

void tr_mixer_set_gain(tr_mixer *mixer, tr_bus bus, float gain) { mixer->wanted_gains[bus] = gain; }

static void steal_effect(tr_mixer *mixer) {
    voice *oldest = NULL;
    int count = 0;
    for (voice *each = mixer->voices; each < mixer->voices + MAX_VOICES; each++) {
        if (!each->order.patch || each->order.bus != TR_EFFECTS || each->fade < 0) continue;
        if (!oldest || each->serial < oldest->serial) oldest = each;
        count++;
    }
    if (count == TR_MAX_EFFECTS) oldest->fade = -QUICK_FADE;
}

// A loop that was already on its way out is hurried, so that they cannot pile up.
static void stop_loops(tr_mixer *mixer, tr_bus bus) {
    for (voice *each = mixer->voices; each < mixer->voices + MAX_VOICES; each++)
        if (each->order.patch && each->order.bus == bus)
            each->fade = each->fade < 0 ? -QUICK_FADE : -CROSS_FADE;
}

static void start_voice(tr_mixer *mixer, tr_order order) {
    voice *self = mixer->voices;
    while (self->order.patch) self++;
    const tr_patch *patch = order.patch;
    const bool loops = order.bus != TR_EFFECTS;
    *self = (voice){order, ++mixer->started, .presence = loops ? 0 : 1, .fade = CROSS_FADE,
                    .gain = loops ? 0 : mixer->gains[order.bus]};
    if (patch->clip)
        self->playhead = (tr_playhead){patch->clip, order.speed, .loops = loops};
    else
        self->synth = (tr_synth){&patch->score, order.speed, loops, .seed = (uint32_t)self->serial};
    mixer->voice_count++;
}

// With every voice taken, orders wait the few blocks until one has faded.
static void obey_orders(tr_mixer *mixer) {
    for (uint32_t waiting = mixer->ordered - mixer->obeyed;
         waiting > 0 && mixer->voice_count < MAX_VOICES; waiting--, mixer->obeyed++) {
        const tr_order order = mixer->orders[mixer->obeyed % MAX_ORDERS];
        if (order.bus == TR_EFFECTS)
            steal_effect(mixer);
        else
            stop_loops(mixer, order.bus);
        if (order.patch) start_voice(mixer, order);
    }
}

static void move_gains(tr_mixer *mixer) {
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        const float wanted = mixer->wanted_gains[bus], now = mixer->gains[bus];
        mixer->gains[bus] =
            mixer->voice_count ? tr_clamp(wanted, now - GAIN_CHANGE, now + GAIN_CHANGE) : wanted;
    }
}

static void mix_voice(tr_mixer *mixer, voice *self, float send[static TR_BLOCK]) {
    const tr_patch *patch = self->order.patch;
    tr_block dry = {0};
    const bool goes_on = patch->clip ? tr_playhead_render(&self->playhead, &dry)
                                     : tr_synth_render(&self->synth, &dry);
    self->presence = tr_clamp(self->presence + self->fade, 0, 1);
    const float before = self->gain;
    self->gain = mixer->gains[self->order.bus] * tr_sin(90 * self->presence);
    const tr_stereo side = tr_panned(patch->volume * self->order.volume, self->order.pan);
    for (int i = 0; i < TR_BLOCK; i++) {
        const float gain = tr_lerp(before, self->gain, (float)i / TR_BLOCK);
        const float left = dry.frames[i].left * gain * side.left;
        const float right = dry.frames[i].right * gain * side.right;
        mixer->block.frames[i].left += left;
        mixer->block.frames[i].right += right;
        send[i] += (left + right) / 2 * patch->reverb;
    }
    if (goes_on && self->presence > 0) return;
    self->order.patch = NULL;
    mixer->voice_count--;
    let_go(patch);
}

static void mix_block(tr_mixer *mixer) {
    move_gains(mixer);
    obey_orders(mixer);
    float send[TR_BLOCK] = {0};
    mixer->block = (tr_block){0};
    for (voice *each = mixer->voices; each < mixer->voices + MAX_VOICES; each++)
        if (each->order.patch) mix_voice(mixer, each, send);
    tr_reverb_render(&mixer->room, send, &mixer->block);
    tr_limit(&mixer->limiter, &mixer->block);
    mixer->unread = TR_BLOCK;
}

void tr_mixer_render(tr_mixer *mixer, tr_stereo *frames, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (mixer->unread == 0) mix_block(mixer);
        frames[i] = mixer->block.frames[TR_BLOCK - mixer->unread--];
    }
}
