// A player with no device, and ways to measure what it renders.
#ifndef TEST_AUDIO_BOOTH_H
#define TEST_AUDIO_BOOTH_H

#include "audio/player.h"
#include "platform/audio.h"
#include "support/test.h"

typedef struct booth {
    tr_world *world;
    tr_view view;
    tr_bank *bank;
    tr_sound_player *player;
    TR_ARRAY(tr_stereo) tape; // the last take
} booth;

static inline tr_bank *bank_of(const char *yaml) {
    tr_bank *bank = tr_bank_create(tr_read_wav);
    tr_error error;
    if (!tr_bank_add(bank, "sounds.yaml", yaml, &error)) fail_msg("%s", error.text);
    return bank;
}

// Takes over the bank. The camera is at (0, 0, 10), and sees 10 m each way at z = 0.
static inline booth booth_open(tr_bank *bank) {
    const tr_camera camera = {.position = {0, 0, 10}, .fov = 90, .min_aspect = 1};
    const booth self = {tr_world_create(NULL), tr_view_of(&camera, 100, 100), bank,
                        .player = tr_sound_player_create()};
    tr_sound_player_set_bank(self.player, bank);
    return self;
}

static inline void booth_close(booth *self) {
    tr_bank_release(self->bank);
    tr_sound_player_destroy(self->player);
    tr_world_destroy(self->world);
    free(self->tape.items);
}

// Plays on for that long, tick by tick, as a window would.
static inline void take(booth *self, double seconds) {
    const uint32_t tick = TR_AUDIO_RATE / 60, frames = (uint32_t)lround(seconds * 60) * tick;
    TR_RESERVE(self->tape, frames);
    for (self->tape.count = 0; self->tape.count < frames; self->tape.count += tick) {
        tr_sound_player_hear(self->player, self->world, &self->view);
        tr_mixer_render(tr_sound_player_mixer(self->player), self->tape.items + self->tape.count,
                        tick);
    }
}

static inline double peak(const booth *self) {
    double most = 0;
    TR_EACH (frame, self->tape) most = fmax(most, fmaxf(fabsf(frame->left), fabsf(frame->right)));
    return most;
}

// The largest change from one frame to the next: a click shows here.
static inline double steepest(const booth *self) {
    double most = 0;
    for (uint32_t i = 1; i < self->tape.count; i++)
        most = fmax(most, fabsf(self->tape.items[i].left - self->tape.items[i - 1].left));
    return most;
}

// The amplitude of one frequency in each channel, through a Hann window over the take.
static inline tr_stereo level_at(const booth *self, double hertz) {
    double sums[2][2] = {{0}};
    for (uint32_t i = 0; i < self->tape.count; i++) {
        const double weight = 2 * (1 - cos(2 * TR_PI * i / self->tape.count)) / self->tape.count;
        const double angle = 2 * TR_PI * hertz * i / TR_AUDIO_RATE;
        for (int side = 0; side < 2; side++) {
            const double sample = side ? self->tape.items[i].right : self->tape.items[i].left;
            sums[side][0] += weight * sample * cos(angle);
            sums[side][1] += weight * sample * sin(angle);
        }
    }
    return (tr_stereo){(float)hypot(sums[0][0], sums[0][1]), (float)hypot(sums[1][0], sums[1][1])};
}

#define assert_level(booth, hertz, expected, tolerance) \
    assert_near(level_at(booth, hertz).left, expected, tolerance)

#endif
